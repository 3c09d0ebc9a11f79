/** The rows and edits that carry a campaign on. */
import { type Day } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { editOf, type Change } from "../../../workbook/edits/change";
import { type List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { type Book } from "../../../workbook/model/book";
import { rulesOf, type Rules } from "../../catalogue/constants";
import { readClubRules } from "../../ship/sheets/clubRules";
import { GAME, WRECKED, type ShipRow } from "../rules/condition";
import { isDead, type CrewMember } from "../rules/crew";
import { type CampaignEvent } from "../rules/events";
import { healing, isNamed, rowsAbout, together, type Due } from "../rules/journal";
import { firstRow, rowOf } from "../rules/rows";
import { passTime } from "../rules/time";
import { campaignShip, conditionIn, designNamed, readCampaign, SHIPS_JOURNAL, type Campaign } from "./campaign";
import { CAMPAIGN_SHIPS, CREW } from "./campaignSheet";
import { type Addition } from "./journalRows";

/** The ship's first journal row and its line on the Campaign sheet, if either is missing. */
export function rowsToAddShip(campaign: Campaign, first: ShipRow): Addition[] {
  const { who: name = "" } = first;
  return [
    [CAMPAIGN_SHIPS, campaign.ships.some((ship) => isNamed(ship.name, name)) ? [] : [{ name }]],
    [SHIPS_JOURNAL, conditionIn(campaign, name) ? [] : [first]],
  ];
}

/** Events happen on the later of the ships' dates. The other ship moves on to that date, or joins the campaign then. */
export function rowsForEvents(book: Book, events: CampaignEvent[], today: Day): Addition[] {
  const campaign = readCampaign(book);
  const rules = rulesOf(readClubRules(book));
  const names = events.flatMap(({ who, isPerson }) => (isPerson ? [] : who));
  const designs = new Map(names.map((name) => [name, designNamed(book, name)]));
  const known = names.flatMap((name) => conditionIn(campaign, name) ?? []).sort((a, b) => b.day - a.day);
  const { day = today, place = "Earth" } = known[0] ?? {};
  const firsts = [...designs].flatMap(([name, design]) =>
    design && !conditionIn(campaign, name) ? firstRow(design, day, place, 0, rules, "is met near") : [],
  );
  const waits = known.flatMap(({ name, day: own, place: at, weeksInFlight }) =>
    Math.floor(own) < Math.floor(day) && designs.get(name) && at !== WRECKED
      ? passTime(campaignShip(book, campaign, name), Math.floor(day) - Math.floor(own), weeksInFlight > 0, rules).rows
      : [],
  );
  const added = [...firsts, ...waits].map((row) => ({ ...row, day: Math.floor(day), row: 0 }));
  const now = { ...campaign, journal: [...campaign.journal, ...added] };
  const rows = events.map((each) =>
    rowOf(each, !each.isPerson && designs.get(each.who) ? campaignShip(book, now, each.who) : undefined, day, rules),
  );
  return [...firsts.flatMap((first) => rowsToAddShip(campaign, first)), [SHIPS_JOURNAL, [...waits, ...rows]]];
}

/** Changes the name in the campaign's ships, the crew and the journal. */
export function renameShip(book: Book, from: string, to: string): Change {
  const { ships, journal } = readCampaign(book);
  if (ships.some(({ name }) => isNamed(name, to))) throw new InputError(`${to} is already in the campaign.`);
  const editsIn = (list: List, key: string, rows?: number[]) => {
    const table = new ListInBook(book, list);
    const matching = (rows ?? table.filledRows).filter((row) =>
      isNamed(String(table.find(row, key)?.cell?.value), from),
    );
    return matching.map((row) => editOf(table.spotOf(row, key), { value: to }));
  };
  const rows = rowsAbout(journal, GAME, from).map(({ row }) => row);
  return {
    title: `renaming ${from} in the campaign`,
    edits: [...editsIn(CAMPAIGN_SHIPS, "name"), ...editsIn(CREW, "ship"), ...editsIn(SHIPS_JOURNAL, "who", rows)],
  };
}

/** Those aboard another ship that is still flying follow that ship's date. */
export function crewHealing(campaign: Campaign, ship: string | undefined, until: Day, { voyage }: Rules): Due {
  const isHere = (member: CrewMember) =>
    isNamed(member.ship, ship) || (conditionIn(campaign, member.ship ?? "")?.place ?? WRECKED) === WRECKED;
  const living = campaign.crew.filter((member) => isHere(member) && !isDead(member, voyage));
  return together(living.map(({ name }) => healing(campaign.journal, GAME, name, until, voyage.hurts.days)));
}
