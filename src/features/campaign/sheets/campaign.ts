/** Reading a campaign from the workbook, and the rows that carry it on. */
import type { Day } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { editOf, type Change } from "../../../workbook/edits/change";
import { ListInBook, readList, type List } from "../../../workbook/lists/list";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate, isOlder, readHouseRules } from "../../../workbook/model/identity";
import { FIGURES, rulesWith, type Rules } from "../../catalogue/constants";
import { readFleet } from "../../fleet/sheets/fleet";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { SAMPLES } from "../../ship/rules/samples";
import { nameOn, readDesign, shipSheets } from "../../ship/sheets/readDesign";
import { conditionOf, GAME, JOURNAL_FIELDS, WRECKED, type ShipRow } from "../rules/condition";
import { isDead, type Hand } from "../rules/crew";
import type { Happening } from "../rules/events";
import { healing, isNamed, rowsAbout, together, woundsOf, type Dated, type Due } from "../rules/journal";
import { entering, rowOf, type InPlay } from "../rules/rows";
import { passTime } from "../rules/time";
import { CREW, SHIPS_IN_PLAY } from "./campaignSheet";
import { orderProblems } from "./journalChecks";
import { readRowsOf, type Addition } from "./journalRows";
import { journalOf } from "./journalTable";

export const SHIPS_JOURNAL = journalOf(JOURNAL_FIELDS);

export interface Campaign {
  journal: Dated<ShipRow>[];
  /** Those that the Campaign sheet lists. */
  ships: { name: string; hands?: number }[];
  crew: Hand[];
}

export const NO_CAMPAIGN: Campaign = { journal: [], ships: [], crew: [] };

export function readCampaign(book: Book): Campaign {
  if (!hasTemplate(book) || isOlder(book)) return NO_CAMPAIGN;
  const journal = readRowsOf(book, SHIPS_JOURNAL);
  const [doubt] = orderProblems(new ListInBook(book, SHIPS_JOURNAL), journal);
  if (doubt) throw doubt;
  const crew = readList(book, CREW).map((hand) => ({ ...hand, wounds: woundsOf(journal, GAME, hand.name) }));
  return { journal, ships: readList(book, SHIPS_IN_PLAY), crew };
}

/** A ship is in play from the row that gives it engines or stores. Others may be named in the journal, and have none. */
export function conditionIn({ journal }: Pick<Campaign, "journal">, name: string) {
  const rows = rowsAbout(journal, GAME, name);
  if (!rows.some(({ workingPairs = 0, supplies = 0, charge = 0 }) => Math.max(workingPairs, supplies, charge) > 0))
    return undefined;
  return conditionOf(journal, name);
}

/** The journal knows a ship by her name. One with a sheet comes before one of the Fleet, and that before the book's. */
export function designNamed(book: Book, name: string): Design | undefined {
  const isHer = (design: Design) => isNamed(shipName(design), name);
  const onSheet = shipSheets(book).find((sheet) => isNamed(nameOn(book, sheet), name));
  if (onSheet) return readDesign(book, onSheet);
  const inFleet = readFleet(book).ships.find(({ design }) => isHer(design));
  const published = SAMPLES.find(({ design }) => isHer(design));
  return inFleet?.checked() ?? (published && { ...published.design, houseRules: readHouseRules(book, FIGURES) });
}

export function inPlay(book: Book, campaign: Campaign, name: string): InPlay {
  const [design, condition] = [designNamed(book, name), conditionIn(campaign, name)];
  if (!design)
    throw new InputError(
      `No ship on a sheet or in the Fleet is called ${name}. If she has been renamed, give her new name below.`,
    );
  if (!condition)
    throw new InputError(
      `The journal has no row that gives ${name} engines or stores. Put her in play or, if you have changed this name by hand, type the old one again and rename her below.`,
    );
  return { design, condition, hands: campaign.ships.find((ship) => isNamed(ship.name, name))?.hands };
}

/** Her first row if she has none, and her line on the Campaign sheet if she lacks that. */
export function puttingInPlay(campaign: Campaign, first: ShipRow): Addition[] {
  const { who: name = "" } = first;
  return [
    [SHIPS_IN_PLAY, campaign.ships.some((ship) => isNamed(ship.name, name)) ? [] : [{ name }]],
    [SHIPS_JOURNAL, conditionIn(campaign, name) ? [] : [first]],
  ];
}

/** It happens on the later of the ships' dates, and the other is brought up to that, or enters play then. */
export function applying(book: Book, happenings: Happening[], today: Day): Addition[] {
  const campaign = readCampaign(book);
  const rules = rulesWith(readHouseRules(book, FIGURES));
  const names = happenings.flatMap(({ who, isPerson }) => (isPerson ? [] : who));
  const designs = new Map(names.map((name) => [name, designNamed(book, name)]));
  const known = names.flatMap((name) => conditionIn(campaign, name) ?? []).sort((a, b) => b.day - a.day);
  const { day = today, place = "Earth" } = known[0] ?? {};
  const firsts = [...designs].flatMap(([name, design]) =>
    design && !conditionIn(campaign, name) ? entering(design, day, place, 0, rules, "is met near") : [],
  );
  const waits = known.flatMap(({ name, day: own, place: at, weeksInFlight }) =>
    Math.floor(own) < Math.floor(day) && designs.get(name) && at !== WRECKED
      ? passTime(inPlay(book, campaign, name), Math.floor(day) - Math.floor(own), weeksInFlight > 0, rules).rows
      : [],
  );
  const added = [...firsts, ...waits].map((row) => ({ ...row, day: Math.floor(day), row: 0 }));
  const now = { ...campaign, journal: [...campaign.journal, ...added] };
  const rows = happenings.map((each) =>
    rowOf(each, !each.isPerson && designs.get(each.who) ? inPlay(book, now, each.who) : undefined, day, rules),
  );
  return [...firsts.flatMap((first) => puttingInPlay(campaign, first)), [SHIPS_JOURNAL, [...waits, ...rows]]];
}

/** Her name in every row that has it: the ships in play, her crew's and the journal's. */
export function renaming(book: Book, from: string, to: string): Change {
  if (readCampaign(book).ships.some(({ name }) => isNamed(name, to))) throw new InputError(`${to} is in play already.`);
  const editsIn = (list: List, key: string, rows?: number[]) => {
    const table = new ListInBook(book, list);
    const hers = (rows ?? table.filledRows).filter((row) => isNamed(String(table.find(row, key)?.cell?.value), from));
    return hers.map((row) => editOf(table.spotOf(row, key), { value: to }));
  };
  const rows = rowsAbout(readCampaign(book).journal, GAME, from).map(({ row }) => row);
  return {
    title: `renaming ${from} in the campaign`,
    edits: [...editsIn(SHIPS_IN_PLAY, "name"), ...editsIn(CREW, "ship"), ...editsIn(SHIPS_JOURNAL, "who", rows)],
  };
}

/** Those aboard another ship that is still flying keep to her date. */
export function crewHealing(campaign: Campaign, ship: string | undefined, until: Day, { voyage }: Rules): Due {
  const isHere = (hand: Hand) =>
    isNamed(hand.ship, ship) || (conditionIn(campaign, hand.ship ?? "")?.place ?? WRECKED) === WRECKED;
  const living = campaign.crew.filter((hand) => isHere(hand) && !isDead(hand, voyage));
  return together(living.map(({ name }) => healing(campaign.journal, GAME, name, until, voyage.hurts.days)));
}
