/** Moving a campaign's date on: for one ship and its crew, and for the people of every other game. */
import { dayOf, isoDate } from "../../../lib/dates/dates";
import { LAST_YEAR } from "../../../lib/dates/years";
import { InputError } from "../../../lib/fields/kinds";
import { counted } from "../../../lib/text/words";
import type { Book } from "../../../workbook/model/book";
import type { Rules } from "../../catalogue/constants";
import { readTravelRules } from "../../travel/sheets/places";
import { readTour } from "../../travel/sheets/tour";
import { lastDay, together } from "../rules/journal";
import type { CampaignShip } from "../rules/rows";
import { flyLeg, passTime, type Passage } from "../rules/time";
import { campaignShip, readCampaign } from "./campaign";
import { crewHealing } from "./campaignEdits";
import type { AsTimePasses } from "./journalRows";

interface Reading {
  book: Book;
  campaign: ReturnType<typeof readCampaign>;
  rules: Rules;
}

function withEveryone(
  { book, campaign, rules }: Reading,
  ship: string | undefined,
  passage: Passage,
  others: AsTimePasses[],
): Passage {
  const until = Math.floor(passage.until);
  if (dayOf(isoDate(until)) === undefined) throw new InputError(`The journal's dates end in ${LAST_YEAR}.`);
  const healed = crewHealing(campaign, ship, until, rules);
  const { rows, notices } = together([healed, ...others.map((game) => game(book, until))]);
  return { ...passage, rows: [...passage.rows, ...rows], notices: [...passage.notices, ...notices] };
}

function forShip(
  book: Book,
  name: string,
  others: AsTimePasses[],
  work: (ship: CampaignShip, rules: Rules) => Passage,
) {
  const campaign = readCampaign(book);
  const [ship, rules] = [campaignShip(book, campaign, name), readTravelRules(book)];
  return withEveryone({ book, campaign, rules }, name, work(ship, rules), others);
}

interface Waiting {
  /** With none, the days are counted from the journal's last date. */
  ship?: string;
  days: number;
  isAloft: boolean;
}

export function timePassing(book: Book, { ship, days, isAloft }: Waiting, others: AsTimePasses[]): Passage {
  if (ship) return forShip(book, ship, others, (current, rules) => passTime(current, days, isAloft, rules));
  const campaign = readCampaign(book);
  const from = lastDay(campaign.journal);
  if (from === undefined) throw new InputError("The journal is empty, so there is no date to count from.");
  if (!Number.isInteger(days)) throw new InputError("With no ship chosen, give a whole number of days.");
  const rows = [{ date: isoDate(from + days), event: `${counted(days, "day")} ${days === 1 ? "passes" : "pass"}.` }];
  return withEveryone(
    { book, campaign, rules: readTravelRules(book) },
    ship,
    { rows, until: from + days, notices: [], objections: [] },
    others,
  );
}

/** `leg` counts from 0. */
export const legFlown = (book: Book, ship: string, leg: number, makesStay: boolean, others: AsTimePasses[]) =>
  forShip(book, ship, others, (current, rules) => {
    const planned = readTour(book, rules).legs[leg];
    if (!planned) throw new InputError("The itinerary no longer has that leg.");
    return flyLeg(current, planned, leg + 1, makesStay, rules);
  });
