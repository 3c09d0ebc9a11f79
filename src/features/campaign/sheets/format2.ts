/** Format 2's journal knew ships and people only by name, and went by a row's words. This reads it as today's. */
import { Field, tidy } from "../../../lib/fields/kinds";
import { entriesOf, grouped, recordOf } from "../../../lib/records";
import { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { gridOf } from "../../../workbook/model/address";
import { Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import type { Home } from "../../fleet/sheets/campaignIds";
import { readFleet } from "../../fleet/sheets/fleet";
import { shipName } from "../../ship/rules/record";
import { nameOn, shipSheets } from "../../ship/sheets/readDesign";
import { GAME, ShipRow } from "../rules/condition";
import { LAST_IN_ORDER, gain, isNamed, type Dated } from "../rules/journal";
import { Named, answersTo, called } from "../rules/roster";
import { SPACE_1889 } from "../rules/wounds";
import type { Kept } from "./journalRows";
import { JOURNAL, dated } from "./journalTable";

type OldRow = Dated<ShipRow & { workingPairs?: number }>;

const FIELDS: Record<string, Field> = JOURNAL.fields;

export const OLD_JOURNAL: List = {
  ...JOURNAL,
  fields: {
    ...recordOf(entriesOf(FIELDS).filter(([, { since }]) => since !== 3)),
    workingPairs: gain("Working pairs"),
  },
};

/** The first column of one of the other games' lists. */
function namesIn(book: Book, list: string): string[] {
  const { sheet, area } = new Names(book).target(list) ?? {};
  const addresses = area
    ? gridOf({ ...area, top: area.top + 1, bottom: area.bottom - 1, right: area.left }).flat()
    : [];
  return addresses.map((address) => String(sheet?.cells[address]?.value ?? "").trim()).filter(Boolean);
}

export const fightersIn = (book: Book) => namesIn(book, "CombatantTable");

export const peopleOfOtherGames = (book: Book) => [
  ...fightersIn(book),
  ...namesIn(book, "InventorTable"),
  ...namesIn(book, "BackgroundTable"),
  String(new Names(book).cell("InventorName")?.value ?? ""),
];

const hasStores = ({ workingPairs = 0, supplies = 0, charge = 0, game = "" }: OldRow) =>
  Math.max(workingPairs, supplies, charge) > 0 && (!game.trim() || isNamed(game, GAME));

function kindOf({ place, source = "", event, wounds = 0, game, leg }: OldRow, isFirst: boolean): ShipRow["kind"] {
  const paid = (["Royalties", "Income"] as const).find((each) => isNamed(source, each) || isNamed(event, each));
  if (paid) return paid;
  if (place?.trim() === "Wrecked") return "Wreck";
  if (source.startsWith("Secret roll")) return "Crystal roll";
  if (isFirst) return "Start";
  if (wounds < 0 && game) return "Healing";
  const named = (["Starting money", "Experiments"] as const).find((each) => source.startsWith(each));
  return named ?? (source ? "Result" : leg === undefined ? undefined : "Flight");
}

/** The last day on which someone's rows give a place, if those differ and show signs of having been sorted. */
function dayInDoubt(rows: OldRow[]): number[] {
  const placed = rows.filter(({ place }) => place?.trim());
  const sameDay = placed.filter(({ day }) => day === placed.at(-1)?.day);
  if (sameDay.every(({ place }) => isNamed(place, sameDay[0]?.place))) return [];
  const entering = rows.find(({ workingPairs = 0 }) => workingPairs > 0);
  const isAfterLater = ({ day, row }: OldRow) => rows.some((other) => other.day > day && other.row < row);
  return sameDay.some((each, index) => isAfterLater(each) || (each === entering && index > 0)) ? [sameDay[0]!.day] : [];
}

/** `given` are in order of date. Each keeps its `workingPairs`, which no sum reads. */
export function asTodays(book: Book, given: OldRow[], crew: Named[]): OldRow[] {
  const byName = [...grouped(given, ({ who = "" }) => tidy(who) || undefined).values()];
  const firsts = new Set(byName.map((rows) => rows.find(hasStores)));
  const inDoubt = new Set(byName.flatMap(dayInDoubt));
  const fighters = fightersIn(book).filter((name) => !called(crew, name));
  const counts = new Map<number, number>();
  return given.map((row) => {
    const { day, who, wounds, game, source, workingPairs = 0 } = row;
    const kind = kindOf(row, firsts.has(row));
    const order = counts.set(day, (counts.get(day) ?? 0) + 1).get(day)!;
    return {
      ...row,
      kind,
      place: kind === "Wreck" ? undefined : row.place,
      pairsLost: (firsts.has(row) ? Math.max(0, -workingPairs) : -workingPairs) || undefined,
      order: inDoubt.has(day) || order >= LAST_IN_ORDER ? undefined : order,
      session: 1,
      secret: kind === "Crystal roll" || undefined,
      game: wounds && !game?.trim() && fighters.some((name) => isNamed(name, who)) ? SPACE_1889 : game,
      source: isNamed(source, kind) ? undefined : source,
    };
  });
}

/** Each name once, that is not on the roster. */
export function unlisted(rows: Dated[], roster: Named[]): Named[] {
  const names = [...grouped(rows, ({ who = "" }) => tidy(who) || undefined).values()].map(([first]) =>
    first!.who!.trim(),
  );
  return names.flatMap((name) => (roster.some((entry) => answersTo(entry, name)) ? [] : { name }));
}

/** `read` gives a row's cells. */
export function oldRows(table: ListInBook<List["fields"]>, read = (row: number): object => table.read(row)): OldRow[] {
  return table.filledRows.map((row) => dated(table, row, read(row) as ShipRow)).sort((a, b) => a.day - b.day);
}

/** Any name was as good as another, and a ship was in the campaign from the row that gave it stores. */
export function oldJournal(book: Book, { ships: listed, people }: Omit<Kept, "journal">) {
  const table = new ListInBook(book, OLD_JOURNAL);
  const rows = asTodays(book, oldRows(table), people);
  const ships = [
    ...listed,
    ...unlisted(
      rows.filter(({ kind }) => kind === "Start"),
      [...listed, ...people],
    ),
  ];
  return { table, rows, ships, people, others: unlisted(rows, [...ships, ...people]) };
}

/** It took the first ship of that name on a sheet, or else in the Fleet. */
export function homeNamed(book: Book, name: string): Home | undefined {
  const sheet = shipSheets(book).find((each) => isNamed(nameOn(book, each), name));
  const row = sheet ? undefined : readFleet(book).ships.find(({ design }) => isNamed(shipName(design), name))?.row;
  return sheet || row !== undefined ? { sheet, row } : undefined;
}
