/** Adding to the journal. Each time, the pane also writes down whatever a later sort, rename or edit would lose. */
import { attempt } from "../../../lib/attempt";
import { Day, dayOf, isoDate } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { grouped } from "../../../lib/records";
import { Change, Edit, editOf, inBlocks, joined, Writes } from "../../../workbook/edits/change";
import { Write } from "../../../workbook/edits/write";
import { heightOf } from "../../../workbook/layout/planner";
import { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { withRoomIn } from "../../../workbook/lists/room";
import { qualified } from "../../../workbook/model/address";
import { Book, Scalar } from "../../../workbook/model/book";
import { checkUpgraded } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { Home } from "../../fleet/sheets/campaignIds";
import { shipResult } from "../../ship/rules/result";
import { ShipRow } from "../rules/condition";
import { LAST_IN_ORDER, rowsAbout, totalOf, type Dated } from "../rules/journal";
import { recorded } from "../rules/recorded";
import { allNames, called, Named } from "../rules/roster";
import { sealed } from "../rules/seals";
import { sessionsIn } from "../rules/sessionLog";
import { spareHealing } from "../rules/wounds";
import { designAt, homesOf, recordOfDesign } from "./campaign";
import { CAMPAIGN_SHIPS, PEOPLE } from "./campaignSheet";
import { checkedJournal, readKept, type Kept } from "./journalRows";
import { EVENT_WIDTH, JOURNAL, WHO_WIDTH } from "./journalTable";

/** Rows for a list: the journal, or another that goes with it. */
export type Addition = [list: List, rows: object[]];

/** One for each list. */
export const gathered = (additions: Addition[]): Addition[] =>
  [...grouped(additions, ([list]) => list.name).values()].map((own) => [own[0]![0], own.flatMap(([, rows]) => rows)]);

/** Writes one column of the journal, by row. */
function inColumn(book: Book, key: string, values: [row: number, value: Scalar][]): Edit[] {
  const table = new ListInBook(book, JOURNAL);
  return inBlocks(table.sheet.name, new Map(values.map(([row, value]) => [table.spotOf(row, key).address, { value }])));
}

const placeAmong = (index: number) => Math.min(index + 1, LAST_IN_ORDER - 1);

/** Numbers one day's rows as they stand. */
export const numbered = (rows: Dated[]) =>
  rows.flatMap(({ row, order }, index): [number, number][] =>
    order === placeAmong(index) ? [] : [[row, placeAmong(index)]],
  );

export const keepingOrder = (book: Book, day: Day): Change => ({
  title: "numbering a day's rows",
  edits: inColumn(book, "order", numbered(checkedJournal(book).journal.filter((row) => row.day === day))),
});

function withOrder(book: Book, journal: Dated[], added: ShipRow[]): { rows: ShipRow[]; edits: Edit[] } {
  const days = grouped(journal, ({ day }) => isoDate(day));
  const arriving = grouped(added, ({ date }) => isoDate(dayOf(date)!));
  const needsNumbers = (date: string, rows: Dated[]) =>
    arriving.has(date) || (rows.length > 1 && rows.some(({ order }) => order === undefined));
  const numbers = [...days].flatMap(([date, rows]) => (needsNumbers(date, rows) ? numbered(rows) : []));
  const orders = new Map(
    [...arriving].flatMap(([date, rows]) =>
      rows.map((row, index) => [row, placeAmong((days.get(date)?.length ?? 0) + index)] as const),
    ),
  );
  return { rows: added.map((row) => ({ ...row, order: orders.get(row) })), edits: inColumn(book, "order", numbers) };
}

/** Each name goes under Names so far, so that typing over it later loses no row. */
function keepingNames(book: Book): Edit[] {
  return [CAMPAIGN_SHIPS, PEOPLE].flatMap((list: List) => {
    const table = new ListInBook(book, list);
    return table.filledRows.flatMap((row) => {
      const entry = table.read(row) as Named;
      return allNames(entry) === entry.names ? [] : editOf(table.spotOf(row, "names"), { value: allNames(entry) });
    });
  });
}

/** The Campaign sheet's own formulas see only the first Ship sheet and the Fleet. */
export function linkTo(book: Book, { sheet }: Home, id: number): string | undefined {
  if (!sheet || !new Names(book).definition("TotalCost", sheet)?.scope) return undefined;
  return `IFERROR(IF(${qualified(sheet, "CampaignId")}=${id},${qualified(sheet, "TotalCost")},0),0)`;
}

/** Programs differ on which sheets' names need quotes. */
const unquoted = (formula = "") => formula.replaceAll("'", "");

/** Records the design of a ship that was entered by hand, and links each ship to its sheet. */
function keepingDesigns(book: Book, { journal }: Kept, skipped: (name: string) => boolean): Edit[] {
  const [ships, rows] = [new ListInBook(book, CAMPAIGN_SHIPS), new ListInBook(book, JOURNAL)];
  return ships.filledRows.flatMap((at) => {
    const ship = ships.read(at);
    const [[home, another], own] = [homesOf(book, ship), rowsAbout(journal, ship.name)];
    if (!home || another || skipped(ship.name)) return [];
    const [formula, { spot, cell }] = [linkTo(book, home, ship.id!), ships.find(at, "link")!];
    const link = formula && unquoted(formula) !== unquoted(cell?.formula) ? [editOf(spot, { formula })] : [];
    const design = own[0] && !recordOfDesign(journal, ship.name) && attempt(() => designAt(book, home)).value;
    if (!design) return link;
    const price = totalOf(own, "price")
      ? []
      : [editOf(rows.spotOf(own[0]!.row, "price"), { value: shipResult(design).totalCost })];
    return [...link, ...price, editOf(rows.spotOf(own[0]!.row, "design"), { value: recorded(design) })];
  });
}

/** Healing goes with the wounds that it healed. */
function withoutSpareHealing(book: Book, journal: Dated[]): Edit[] {
  const table = new ListInBook(book, JOURNAL);
  return [...spareHealing(journal)].map(([row, value]) =>
    value === 0 ? table.emptying(row) : editOf(table.spotOf(row, "wounds"), { value }),
  );
}

/** A row of the journal is made as tall as its words. */
function addingRows(book: Book, rows: ShipRow[]): Writes {
  const table = new ListInBook(book, JOURNAL);
  const heights = rows.map(({ event = "", who = "" }, index) => [
    table.nextRow + index + 1,
    Math.max(heightOf(event || " ", EVENT_WIDTH), heightOf(who, WHO_WIDTH)),
  ]);
  return joined([table.add(rows), { layouts: [{ sheet: table.sheet.name, heights: Object.fromEntries(heights) }] }]);
}

/** Refuses a row about anyone who would not be on the Campaign sheet. */
export function adding(book: Book, additions: Addition[]): Writes {
  checkUpgraded(book);
  const [kept, all] = [readKept(book), new Map(gathered(additions))];
  const entering = (list: List) =>
    ((all.get(list) ?? []) as Named[]).map((entry) => ({ ...entry, names: allNames(entry) }));
  const roster = [...kept.ships, ...kept.people, ...entering(CAMPAIGN_SHIPS), ...entering(PEOPLE)];
  const added = (all.get(JOURNAL) ?? []) as ShipRow[];
  for (const who of [
    ...added.flatMap((row) => row.who ?? []),
    ...roster.slice(kept.ships.length + kept.people.length).map(({ name }) => name),
  ])
    if (!called(roster, who))
      throw new InputError(
        `Just one ship or person on the Campaign sheet must have the name ${who}, as its Name or under Names so far.`,
      );
  const spare = spareHealing(kept.journal);
  const { rows, edits } = withOrder(
    book,
    kept.journal.filter(({ row }) => spare.get(row) !== 0),
    sealed(added, kept.journal),
  );
  const isRecorded = (name: string) => added.some(({ who, design }) => design && who === name);
  return joined([
    {
      edits: [
        ...edits,
        ...keepingNames(book),
        ...keepingDesigns(book, kept, isRecorded),
        ...withoutSpareHealing(book, kept.journal),
      ],
    },
    ...[...all].map(([list, own]) =>
      list === JOURNAL
        ? addingRows(book, rows)
        : new ListInBook(book, list).add(list === CAMPAIGN_SHIPS || list === PEOPLE ? entering(list) : own),
    ),
  ]);
}

/** `decide` and `more` are given the workbook as it is when the button is pressed. */
export function addRows(
  write: Write,
  title: string,
  decide: (book: Book) => Addition[],
  more?: (book: Book) => Edit[],
): Promise<Change> {
  return withRoomIn(
    write,
    (book) => gathered(decide(book)).map(([list, rows]) => [list, rows.length]),
    (book) => ({ title, ...joined([adding(book, decide(book)), { edits: more?.(book) }]) }),
    title,
  );
}

/** Empties these rows. The healing of their wounds goes with them. */
export function clearRows(book: Book, rows: number[]): Change {
  const table = new ListInBook(book, JOURNAL);
  const rest = readKept(book).journal.filter(({ row }) => !rows.includes(row));
  return {
    title: "removing rows from the journal",
    edits: [...rows.map((row) => table.emptying(row)), ...withoutSpareHealing(book, rest)],
  };
}

/** Gives the rows that have no session the next number. */
export function endSession(book: Book): Change {
  const { journal } = readKept(book);
  const { open } = sessionsIn(journal);
  const spare = spareHealing(journal);
  const rows = journal.filter(({ row, session }) => session === undefined && spare.get(row) !== 0);
  if (rows.length === 0) throw new InputError("Nothing has happened since the last session ended.");
  return {
    title: `ending session ${open}`,
    ...joined([
      adding(book, []),
      {
        edits: inColumn(
          book,
          "session",
          rows.map(({ row }) => [row, open]),
        ),
      },
    ]),
  };
}
