/** The rows that bring a vessel into the campaign, damage it and repair it. */

import { Day, isoDate } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { Edit, editOf } from "../../../workbook/edits/change";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { Book } from "../../../workbook/model/book";
import { Rounds, ShipRow, conditionOf } from "../rules/condition";
import { Fought, HULL, amountOf } from "../rules/damage";
import { isNamed } from "../rules/journal";
import { freeName } from "../rules/roster";
import { freeId } from "./campaignEdits";
import { CAMPAIGN_SHIPS } from "./campaignSheet";
import { Addition } from "./journalEdits";
import { Entered, readJournal, readRoster } from "./journalRows";
import { JOURNAL } from "./journalTable";
import { Vessel, VesselGame, VesselRow, countIn, entryWithId, readVessels } from "./vessels";

export interface VesselWrites {
  additions: Addition[];
  edits: Edit[];
}

/** The first row has the words and the hull. Each further item needs a row of its own. */
function counting(first: ShipRow, hullDamage: number, items: Rounds[]): ShipRow[] {
  const { date, who, game, kind } = first;
  const [one, ...rest] = items.filter(({ rounds }) => rounds !== 0);
  return [
    { ...first, hullDamage: hullDamage || undefined, ...one },
    ...rest.map((item) => ({ date, who, game, kind: kind === "Wreck" ? "Result" : kind, ...item })),
  ];
}

/** Puts vessels on the Campaign sheet, each with a name and an ID that nobody else has. */
function entrance(book: Book, { game, list, noun }: VesselGame) {
  const [{ ships, people }, table] = [readRoster(book), new ListInBook(book, list)];
  const [added, edits] = [[] as Entered[], [] as Edit[]];
  function enter(wanted: string): string {
    const [row, another] = table.filledRows.filter((each) =>
      isNamed(String(table.find(each, "name")?.cell?.value ?? ""), wanted),
    );
    if (row === undefined || another !== undefined)
      throw new InputError(`Just one ${noun} in the table "${list.title}" must be called ${wanted}.`);
    const name = freeName([...ships, ...people, ...added], wanted.trim());
    const id = freeId([...ships, ...added], name);
    added.push({ name, id, game });
    edits.push(editOf(table.spotOf(row, "id"), { value: id }));
    return name;
  }
  const withRows = (rows: ShipRow[]): VesselWrites => ({
    additions: [
      [CAMPAIGN_SHIPS, added],
      [JOURNAL, rows],
    ],
    edits,
  });
  return { enter, withRows };
}

/** As it is now. One in the campaign is found by its ID. */
export function vesselNow(book: Book, game: VesselGame, { id, name }: VesselRow): Vessel {
  const vessel = readVessels(book, game, () => {}).find(({ given }) => (id ? given.id === id : given.name === name));
  if (!vessel) throw new InputError(`${name} is no longer in the table "${game.list.title}".`);
  if (vessel.fault) throw vessel.fault;
  return vessel;
}

/** Says where a vessel is. It joins the campaign if it has not. */
export function placing(book: Book, game: VesselGame, row: VesselRow, day: Day, place: string): VesselWrites {
  const [{ entry }, { enter, withRows }] = [vesselNow(book, game, row), entrance(book, game)];
  const who = entry?.name ?? enter(row.name);
  return withRows([
    { date: isoDate(day), who, kind: "Start", event: `${who} is at ${place}.`, place, game: game.game },
  ]);
}

/** By its ID. With none, it is the row that still has its name and its values. */
function finder(book: Book, game: VesselGame) {
  const [{ ships }, vessels] = [readRoster(book), readVessels(book, game, () => {})];
  return ({ id, name, marks }: Fought): { entry?: Entered } | undefined => {
    if (id) return ((entry) => entry && { entry })(entryWithId(ships, game, id));
    const isMarked = (given: object) => entriesOf(marks).every(([key, value]) => Reflect.get(given, key) === value);
    const vessel = vessels.find(({ given }) => isNamed(given.name, name) && isMarked(given));
    if (vessel?.fault) throw vessel.fault;
    return vessel;
  };
}

const itemsChanged = ({ before, after }: Fought) =>
  keysOf({ ...before, ...after }).filter((item) => amountOf(before, item) !== amountOf(after, item));

const isChanged = (fought: Fought) => fought.isWrecked || itemsChanged(fought).length > 0;

/** Those that a battle damaged, but that cannot be found now. */
export function lostTrackOf(book: Book, game: VesselGame, all: Fought[]): string[] {
  const find = finder(book, game);
  return all.flatMap((fought) => (isChanged(fought) && !find(fought) ? fought.name : []));
}

/**
 * Adds what a battle did to what the journal has now. A vessel that it damaged joins the campaign, at the place of one
 * that is in it already.
 */
export function afterBattle(book: Book, game: VesselGame, event: string, all: Fought[], day: Day): VesselWrites {
  const [journal, find, { enter, withRows }] = [readJournal(book), finder(book, game), entrance(book, game)];
  const found = all.map((fought) => {
    const vessel = find(fought);
    return { fought, vessel, condition: vessel?.entry && conditionOf(journal, vessel.entry.name) };
  });
  const met = found.find(({ condition }) => condition?.place)?.condition?.place;
  const common = { date: isoDate(day), kind: "Result", game: game.game } as const;
  const rows = found.flatMap(({ fought, vessel, condition }): ShipRow[] => {
    if (!vessel?.entry && !isChanged(fought)) return [];
    if (!vessel) return [{ ...common, event: fought.words }];
    const change = (item: string) => {
      const [now, taken] = [countIn(condition, item), amountOf(fought.after, item) - amountOf(fought.before, item)];
      return taken && Math.max(0, Math.max(0, now) + taken) - now;
    };
    const first: ShipRow = {
      ...common,
      who: vessel.entry?.name ?? enter(fought.name),
      kind: fought.isWrecked ? "Wreck" : "Result",
      event: fought.words,
      place: condition ? undefined : met,
    };
    const items = itemsChanged(fought).filter((item) => item !== HULL);
    return counting(
      first,
      change(HULL),
      items.map((item) => ({ weapon: item, rounds: change(item) })),
    );
  });
  return withRows([{ ...common, event }, ...rows]);
}

/** What the pane can repair: each item with its sum, strays included. */
export const repairable = ({ damage, strays }: Vessel): (Rounds & { isHull?: boolean })[] => [
  ...entriesOf(damage).map(([weapon, rounds]) => ({ weapon, rounds, isHull: weapon === HULL })),
  ...strays,
];

/** On the vessel's own date. With no `item` it repairs everything. A wreck returns to service if it is given a `place`. */
export function repairRows(vessel: Vessel, { game }: VesselGame, item?: string, place?: string): ShipRow[] {
  const chosen = repairable(vessel).filter(({ weapon }) => item === undefined || weapon === item);
  if (!vessel.condition || (chosen.length === 0 && !place))
    throw new InputError(`${vessel.given.name} does not need that repair now.`);
  const { name: who, day } = vessel.condition;
  const what = item === undefined ? "is fully repaired" : `is repaired (${item || "no Item"})`;
  const event = `${who} ${what}${place ? `, and returns to service at ${place}` : ""}.`;
  return counting(
    { date: isoDate(day), who, kind: "Repair", event, place, game },
    -(chosen.find(({ isHull }) => isHull)?.rounds ?? 0),
    chosen.flatMap(({ weapon, rounds, isHull }) => (isHull ? [] : { weapon, rounds: -rounds })),
  );
}
