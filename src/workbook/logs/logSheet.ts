/** The layout of a game's log sheet: a row of values for each roll or move, chained by a checksum. */
import { toCol } from "@borgar/fx";
import type { Entry } from "../../lib/dice/session";
import { ANY_NUMBER, InputError, isBlank } from "../../lib/fields/kinds";
import { checksumOf } from "../../lib/maths/checksum";
import { greatestOf, upTo } from "../../lib/maths/numbers";
import { CellError } from "../edits/change";
import { text } from "../layout/cells";
import { type SheetPlan } from "../layout/plan";
import { heightOf, Planner } from "../layout/planner";
import { LEFT, STYLES } from "../layout/styles";
import { addressOf, areaOf, LAST_ROW, rangeOf, type Area } from "../model/address";
import { isEmpty, isError, type Book, type Cell, type Print, type Sheet, type Style } from "../model/book";
import { Names, type Target } from "../model/names";

const COLUMNS = [
  ["step", "Step", 6],
  ["turn", "Turn", 6],
  ["who", "Who", 16],
  ["what", "What", 38],
  ["dice", "Dice", 10],
  ["modifiers", "Modifiers", 36],
  ["outcome", "Outcome", 80],
  ["source", "Rolled by", 10],
  ["move", "For replay", 11],
  ["check", "Check", 10],
] as const;

type Texts = Record<(typeof COLUMNS)[number][0], string>;

/** A log's defined name: its game, and its number. */
export const LOG_NAME = /^(.*)Log(\d+)$/i;

export const LOG_WIDTH = COLUMNS.length;
/** The last two columns are only for the pane. */
const READABLE_WIDTH = LOG_WIDTH - 2;
export const HEADING_ROW = 3;
const LONGEST_CELL = 32_000;
/** A whole entry fills six cells or more. */
const FEWEST_CELLS = 4;

/** Chains each row to those above it, so that an edited, deleted or moved row is detected. */
const chained = (previous: string, values: unknown[]) => checksumOf([previous, ...values]);

/** Rows for entries that follow `before` others, the last of which had this check. */
export function rowsFor(entries: Entry[], before: number, previous: string): { rows: Cell[][]; check: string } {
  let check = previous;
  const rows = entries.map((entry, index) => {
    const values = COLUMNS.flatMap(([key]) => (key === "check" ? [] : key === "step" ? before + index : entry[key]));
    if (values.some((value) => String(value).length > LONGEST_CELL))
      throw new InputError("This is too much for one row of the log. Try smaller forces.");
    check = chained(check, values);
    return [...values, check].map((value, column): Cell => {
      const base: Style = column < READABLE_WIDTH ? { ...STYLES.label, wrap: true } : STYLES.working;
      return { value, style: { ...base, ...LEFT, valign: "top" } };
    });
  });
  return { rows, check };
}

/** The heights of those of these rows that wrap, the first of which is to be the sheet's row `top`, from 0. */
export function heightsFor(rows: Cell[][], top: number): Record<number, number> {
  const heights = rows.map((cells) =>
    greatestOf(
      COLUMNS.map(([, , width], column) =>
        cells[column]?.style?.wrap ? heightOf(String(cells[column].value), width) : 0,
      ),
    ),
  );
  return Object.fromEntries(
    heights.flatMap((height, row) => (height > heightOf("x", 1) ? [[top + row + 1, height]] : [])),
  );
}

/** Whole columns, so that the page follows the log as it grows and shrinks. */
export function pageFor(left: number): Print {
  const area = rangeOf({ top: 0, bottom: LAST_ROW, left, right: left + READABLE_WIDTH - 1 });
  return { area, landscape: true, breaks: [] };
}

export function logSheet(title: string, rows: Cell[][]): SheetPlan {
  const sheet = new Planner(
    title,
    COLUMNS.map(([, , width]) => width),
  );
  sheet.title("A:F", title, "G:H", "Kept by the add-in");
  sheet.smallPrint(
    "A:H",
    "The pane resumes from these rows, so do not edit them. Notes of your own can go beside or beneath them.",
  );
  sheet.line(
    Object.fromEntries(COLUMNS.map(([, heading], column) => [toCol(column), text(heading, STYLES.column, LEFT)])),
    15,
  );
  sheet.plan.frozenRows = HEADING_ROW;
  sheet.plan.print = pageFor(0);
  rows.forEach((cells, row) =>
    cells.forEach((cell, column) => (sheet.plan.cells[addressOf(HEADING_ROW + row, column)] = cell)),
  );
  Object.assign(sheet.plan.heights, heightsFor(rows, HEADING_ROW));
  return sheet.plan;
}

/** Each log's name, and its first heading. A name of the user's own that looks like a log's has none. */
export function logsIn(book: Book): [name: string, Target][] {
  const names = new Names(book);
  return book.names.flatMap(({ name, scope }): [string, Target][] => {
    const target = !scope && LOG_NAME.test(name) ? names.target(name) : undefined;
    return target?.sheet.cells[target.address]?.value === COLUMNS[0][1] ? [[name, target]] : [];
  });
}

/** Tells a log from another workbook's of the same name, by the check of its seed and setup. It never throws. */
export function identityOf(book: Book, name: string): string {
  const target = new Names(book).target(name);
  return `${name} ${target && textsOn(target.sheet, target.area.top + 1, target.area.left).check}`;
}

/** The part of a sheet that its logs have, or will grow into. */
export const logAreas = (book: Book, sheet: Sheet): Area[] =>
  logsIn(book).flatMap(([, { sheet: own, area }]) =>
    own === sheet ? { ...area, bottom: Infinity, right: area.left + LOG_WIDTH - 1 } : [],
  );

/** Normalises a row: a value may be retyped as text or as a number, and dice may have any spacing. */
function textsOn({ cells }: Sheet, row: number, left: number): Texts {
  const texts = COLUMNS.map(([key], column) => {
    const { value = "" } = cells[addressOf(row, left + column)] ?? {};
    const shown = isError(value) ? value.error : String(value);
    if (key === "dice") return [key, [...shown.replace(/[\s,;+]/g, "")].join(" ")];
    return [key, key === "step" || key === "turn" ? String(ANY_NUMBER.read(shown) ?? shown) : shown];
  });
  return Object.fromEntries(texts);
}

/** A damaged entry still has its check, or its step and its turn. Any other row is a note of the user's. */
function isEntry(texts: Texts): boolean {
  const { step, turn, who, check } = texts;
  const isNumbered = /^\d+,\d+$/.test(`${step},${turn}`) && ANY_NUMBER.read(who) === undefined;
  const filled = Object.values(texts).filter((each) => !isBlank(each));
  return filled.length >= FEWEST_CELLS && (isNumbered || /^c[\da-z]{1,7}$/.test(check));
}

export interface LogRows {
  sheet: Sheet;
  left: number;
  rows: { row: number; entry: Entry; check: string }[];
}

export function readRows(book: Book, name: string): LogRows {
  const target = new Names(book).target(name);
  if (!target) throw new InputError("This log's sheet has been deleted.");
  const { sheet, area } = target;
  const damaged = (row: number, why: string, fix: string) =>
    new CellError(`The log on the sheet ${sheet.name} is damaged at row ${row + 1}: ${why} ${fix}`, {
      sheet: sheet.name,
      address: addressOf(row, area.left),
    });

  let check = "";
  const rows = [...new Set(Object.keys(sheet.cells).map((address) => areaOf(address).top))]
    .filter((row) => row > area.top)
    .sort((a, b) => a - b)
    .map((row) => ({ row, texts: textsOn(sheet, row, area.left) }))
    .filter(({ texts }) => isEntry(texts))
    .map(({ row, texts: { check: logged, ...texts } }, index) => {
      check = chained(check, Object.values(texts));
      if (check !== logged)
        throw damaged(
          row,
          texts.step === String(index) ? "the row was edited." : `step ${index} should come next.`,
          index === 0
            ? "That step holds the forces, so fix it, or start a new game."
            : `Fix it, or clear the log from row ${row + 1} down to resume after step ${index - 1}.`,
        );
      const { step: _, turn, source, ...words } = texts;
      return { row, check, entry: { ...words, turn: Number(turn), source: source as Entry["source"] } };
    });
  if (rows.length === 0) throw damaged(area.top + 1, "its first entry is gone.", "Put it back, or start a new game.");
  return { sheet, left: area.left, rows };
}

/** The first row after `last` that starts `count` rows with no notes on them. */
export function freeRowAfter({ sheet, left }: LogRows, last: number, count = 1): number {
  const isFree = (row: number) =>
    upTo(LOG_WIDTH).every((column) => isEmpty(sheet.cells[addressOf(row, left + column)]));
  let row = last + 1;
  while (!upTo(count).every((ahead) => isFree(row + ahead))) row++;
  return row;
}
