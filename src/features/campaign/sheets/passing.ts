/** Moving a campaign's date on: for one ship and its crew, and for the people of every other game. */
import { Day, dayOf, isoDate } from "../../../lib/dates/dates";
import { LAST_YEAR } from "../../../lib/dates/years";
import { InputError } from "../../../lib/fields/kinds";
import { counted } from "../../../lib/text/words";
import type { Book } from "../../../workbook/model/book";
import { OnBadCell } from "../../../workbook/model/readCells";
import type { Rules } from "../../catalogue/constants";
import { distanceBetween } from "../../travel/rules/journey";
import { degreesApart } from "../../travel/rules/orrery";
import { readTravelRules } from "../../travel/sheets/places";
import { readTour } from "../../travel/sheets/tour";
import { lastDay, together } from "../rules/journal";
import { rulesFor } from "../rules/recorded";
import type { CampaignShip } from "../rules/rows";
import { flyLeg, passTime, type Passage } from "../rules/time";
import { campaignShip, readCampaign } from "./campaign";
import { crewHealing } from "./campaignEdits";
import type { AsTimePasses, Marking } from "./journalRows";

/** A place that is half typed is left out, and stops only a journey to it. */
export const readRulesForPlay = (book: Book, onBadCell: OnBadCell = () => {}) => readTravelRules(book, onBadCell);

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
): Passage & Marking {
  const until = Math.floor(passage.until);
  if (dayOf(isoDate(until)) === undefined) throw new InputError(`The journal's dates end in ${LAST_YEAR}.`);
  const healed = crewHealing(campaign, ship, until, rules);
  const due = others.map((game) => game(book, until));
  const { rows, notices } = together([healed, ...due]);
  const edits = due.flatMap((each) => each.edits ?? []);
  return { ...passage, rows: [...passage.rows, ...rows], notices: [...passage.notices, ...notices], edits };
}

/** Time passes for everyone during a passage that is no ship's of this game. */
export const forEveryone = (book: Book, passage: Passage, others: AsTimePasses[]) =>
  withEveryone({ book, campaign: readCampaign(book), rules: readRulesForPlay(book) }, undefined, passage, others);

/** Millions of miles between two places on a day. */
export function distanceOn(book: Book, from: string, to: string, day: Day): number {
  const rules = readRulesForPlay(book);
  return distanceBetween(from, to, degreesApart(from, to, Math.floor(day), rules), rules);
}

function forShip(
  book: Book,
  name: string,
  others: AsTimePasses[],
  work: (ship: CampaignShip, rules: Rules) => Passage,
) {
  const campaign = readCampaign(book);
  const [ship, rules] = [campaignShip(book, campaign, name), readRulesForPlay(book)];
  return withEveryone({ book, campaign, rules }, name, work(ship, rulesFor(ship.design, rules)), others);
}

interface Waiting {
  /** With none, the days are counted from the journal's last date. */
  ship?: string;
  days: number;
  isAloft: boolean;
}

export function timePassing(book: Book, { ship, days, isAloft }: Waiting, others: AsTimePasses[]): Passage & Marking {
  if (ship) return forShip(book, ship, others, (current, rules) => passTime(current, days, isAloft, rules));
  const campaign = readCampaign(book);
  const from = lastDay(campaign.journal);
  if (from === undefined) throw new InputError("The journal is empty, so there is no date to count from.");
  if (!Number.isInteger(days)) throw new InputError("With no ship chosen, give a whole number of days.");
  const rows = [
    {
      date: isoDate(from + days),
      kind: "Wait" as const,
      event: `${counted(days, "day")} ${days === 1 ? "passes" : "pass"}.`,
    },
  ];
  return forEveryone(book, { rows, until: from + days, notices: [], objections: [] }, others);
}

/** `leg` counts from 0. */
export const legFlown = (book: Book, ship: string, leg: number, makesStay: boolean, others: AsTimePasses[]) =>
  forShip(book, ship, others, (current, rules) => {
    const planned = readTour(book, rules).legs[leg];
    if (!planned) throw new InputError("The itinerary no longer has that leg.");
    return flyLeg(current, planned, leg + 1, makesStay, rules);
  });
