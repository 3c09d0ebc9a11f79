/** Reading a campaign from the workbook, and the rows that carry it on. */
import { attempt } from "../../../core/attempt";
import type { Day } from "../../../core/dates";
import { healing, isNamed, rowsAbout, together, woundsOf, type Dated, type Due } from "../../../core/journal";
import { InputError } from "../../../core/kinds";
import type { Book } from "../../../spreadsheet/book";
import { readRowsOf, type Addition } from "../../../spreadsheet/journal/journal";
import { journalOf } from "../../../spreadsheet/journal/list";
import { readList } from "../../../spreadsheet/list";
import { hasTemplate, isOlder, readHouseRules } from "../../../spreadsheet/ours";
import { conditionOf, GAME, JOURNAL_FIELDS, type ShipRow } from "../rules/campaign/condition";
import { isDead, type Hand } from "../rules/campaign/crew";
import type { Happening } from "../rules/campaign/happening";
import { entering, rowOf, type InPlay } from "../rules/campaign/rows";
import { FIGURES, rulesWith, type Rules } from "../rules/figures";
import type { Design } from "../rules/ship/design";
import { shipName } from "../rules/ship/record";
import { SAMPLES } from "../rules/ship/samples";
import { CREW, SHIPS_IN_PLAY } from "./campaignSheet";
import { readFleet } from "./fleet";
import { nameOn, readDesign, shipSheets } from "./readDesign";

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
  const crew = readList(book, CREW).map((hand) => ({ ...hand, wounds: woundsOf(journal, GAME, hand.name) }));
  return { journal, ships: readList(book, SHIPS_IN_PLAY), crew };
}

/** She is in play from the row that gives her engines. Others may be named in the journal, and have no stores. */
export function conditionIn({ journal }: Pick<Campaign, "journal">, name: string) {
  const isBegun = rowsAbout(journal, GAME, name).some(({ workingPairs = 0 }) => workingPairs > 0);
  return isBegun ? conditionOf(journal, name) : undefined;
}

/** The journal knows a ship by her name. One with a sheet comes before one of the Fleet, and that before the book's. */
export function designNamed(book: Book, name: string): Design | undefined {
  const isHer = (design: Design) => isNamed(shipName(design), name);
  const onSheet = shipSheets(book).find((sheet) => isNamed(nameOn(book, sheet), name));
  if (onSheet) return readDesign(book, onSheet);
  const inFleet = attempt(() => readFleet(book).ships).value?.find(({ design }) => isHer(design));
  const published = SAMPLES.find(({ design }) => isHer(design));
  return inFleet?.design ?? (published && { ...published.design, houseRules: readHouseRules(book, FIGURES) });
}

export function inPlay(book: Book, campaign: Campaign, name: string): InPlay {
  const [design, condition] = [designNamed(book, name), conditionIn(campaign, name)];
  if (!design)
    throw new InputError(
      `No ship on a sheet or in the Fleet is called ${name}. If she has been renamed, rename her on the Campaign and Journal sheets too.`,
    );
  if (!condition) throw new InputError(`The journal has no row that gives ${name} her engines. Put her in play.`);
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

/** A designed ship that is not yet in play enters it, on the date and at the place of the other. */
export function applying(book: Book, happenings: Happening[], today: Day): Addition[] {
  const campaign = readCampaign(book);
  const rules = rulesWith(readHouseRules(book, FIGURES));
  const names = happenings.flatMap(({ who, isPerson }) => (isPerson ? [] : who));
  const { day = today, place = "Earth" } = names.map((name) => conditionIn(campaign, name)).find(Boolean) ?? {};
  const designs = new Map(names.map((name) => [name, designNamed(book, name)]));
  const firsts = [...designs].flatMap(([name, design]) =>
    design && !conditionIn(campaign, name) ? entering(design, day, place, 0, rules) : [],
  );
  const begun = firsts.map((row) => ({ ...row, day: Math.floor(day), row: 0 }));
  const now = { ...campaign, journal: [...campaign.journal, ...begun] };
  const rows = happenings.map((each) =>
    rowOf(each, !each.isPerson && designs.get(each.who) ? inPlay(book, now, each.who) : undefined, day, rules),
  );
  return [...firsts.flatMap((first) => puttingInPlay(campaign, first)), [SHIPS_JOURNAL, rows]];
}

/** Those aboard another ship in play keep to her date. */
export function crewHealing(campaign: Campaign, ship: string | undefined, until: Day, { voyage }: Rules): Due {
  const isHere = (hand: Hand) => isNamed(hand.ship, ship) || !hand.ship || !conditionIn(campaign, hand.ship);
  const living = campaign.crew.filter((hand) => isHere(hand) && !isDead(hand, voyage));
  return together(living.map(({ name }) => healing(campaign.journal, GAME, name, until, voyage.hurts.days)));
}
