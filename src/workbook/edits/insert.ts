/** Inserting a live formula at the user's cell, alone or under labelled cells that hold its arguments. */
import { InputError, type Option } from "../../lib/fields/kinds";
import type { FromRules, LiveCall } from "../../lib/rules/calculation";
import { ifKnown } from "../formula/calculator";
import { NAMESPACE } from "../formula/syntax";
import type { Calls } from "../functions/call";
import { toPlainFormula } from "../functions/plainFormulas";
import { formatFor } from "../layout/styles";
import { logAreas } from "../logs/logSheet";
import { addressOf, areaOf, gridOf, overlap, rangeOf, type Area, type Spot } from "../model/address";
import { isEmpty, sheetNamed, type Book, type Cell, type Sheet } from "../model/book";
import { checkUpgraded, editionOf } from "../model/identity";
import { Names } from "../model/names";
import { describeSpot, type Change, type NewCell } from "./change";

/** A plain workbook must work without the add-in, so it gets the plain formula if there is one. */
export function inEditionOf(book: Book, calls: Calls): (formula: string) => string {
  const isPlain = editionOf(new Names(book)) === "plain";
  return (formula) => (isPlain && ifKnown(() => toPlainFormula(calls, formula))) || formula;
}

/** Shows an answer as the pane does. A whole number is left General, so that it is not rounded if it stops being whole. */
function formatOf({ unit, value }: LiveCall): string {
  if (unit === "chance") return "0.0%";
  if (unit === "£" || unit === "$" || unit === "modifier") return formatFor(unit);
  return typeof value === "string" || Number.isInteger(value) ? "General" : formatFor(unit, { places: 2 });
}

/** A named cell is likely an input, whose format must stay. A protected sheet cannot be formatted. */
function mayFormat(book: Book, sheet: Sheet, address: string): boolean {
  const names = new Names(book);
  const isNamed = book.names.some(({ refersTo }) => {
    const target = names.target(refersTo);
    return target?.sheet === sheet && overlap(target.area, areaOf(address));
  });
  return !sheet.protected && !isNamed;
}

/** The last argument of a call: the workbook's range of the function's rules, if it has that game's. */
export function rulesArgument(book: Book, calls: Calls, id: string): string | undefined {
  const range = calls.get(id)?.ruleBook?.range;
  // An older workbook's range lacks most of the rules, so the formula would silently ignore them.
  if (range) checkUpgraded(book);
  return range && new Names(book).target(range) && range;
}

function labelled(book: Book, calls: Calls, { id, label, given }: LiveCall, { top, left }: Area): Cell[][] {
  const range = rulesArgument(book, calls, id);
  const names = new Names(book);
  const cellFor = (each: Option | FromRules): Cell =>
    typeof each !== "object"
      ? { value: each }
      : names.target(each.constant)
        ? { formula: each.constant }
        : { value: each.value };
  const rows: Cell[][] = [];
  const references = given.map(([heading, argument]) => {
    if (argument === null) return "";
    const cells = [argument].flat().map(cellFor);
    const row = top + rows.push([{ value: heading }, ...cells]) - 1;
    return rangeOf({ top: row, bottom: row, left: left + 1, right: left + cells.length });
  });
  if (range) references[calls.get(id)!.parameters.length - 1] = range;
  const formula = `${NAMESPACE}.${id}(${references.join(",").replace(/,+$/, "")})`;
  return [...rows, [{ value: label }, { formula }]];
}

/** Refuses a place where a cell would be hidden, or would block a log. */
function checkPlace(book: Book, sheet: Sheet, area: Area, written: string[]): void {
  for (const range of sheet.merges ?? []) {
    const merge = areaOf(range);
    const hidden = written.find((address) => overlap(merge, areaOf(address)) && !range.startsWith(`${address}:`));
    if (hidden)
      throw new InputError(
        `This needs ${rangeOf(area)}, and ${hidden} is hidden in the merged cells ${range}. Choose a place with no merged cells.`,
      );
  }
  if (logAreas(book, sheet).some((log) => overlap(log, area)))
    throw new InputError("The log needs these columns. Choose a cell to the right of it, or on another sheet.");
}

/** Characters, for a number such as £1,234,567,890. */
const NUMBER_WIDTH = 16;

/** Widths for the block's columns. Only otherwise empty columns are resized. */
function widthsFor(sheet: Sheet, rows: Cell[][], left: number): number[] {
  const used = new Set(
    Object.keys(sheet.cells).flatMap((address) => (isEmpty(sheet.cells[address]) ? [] : areaOf(address).left)),
  );
  const widths: number[] = [];
  for (const row of sheet.protected ? [] : rows)
    row.forEach(({ value = "" }, column) => {
      const needed = Math.min(Math.ceil(String(value).length * 1.1) + 2, 80);
      if (!used.has(left + column)) widths[left + column] = Math.max(widths[left + column] ?? NUMBER_WIDTH, needed);
    });
  return widths;
}

export function insertFormula(book: Book, at: Spot, what: LiveCall | string, calls: Calls): Change & { select: Spot } {
  const { top, left } = areaOf(at.address);
  const rows = typeof what === "string" ? [[{ formula: what }]] : labelled(book, calls, what, areaOf(at.address));
  const width = Math.max(...rows.map(({ length }) => length));
  const area = { top, left, bottom: top + rows.length - 1, right: left + width - 1 };

  const sheet = sheetNamed(book, at.sheet)!;
  const written = gridOf(area).flatMap((row, r) => row.filter((_, c) => rows[r]?.[c]));
  checkPlace(book, sheet, area, written);
  const [filled, ...others] = written.filter((address) => !isEmpty(sheet.cells[address]));
  const where = filled && describeSpot({ sheet: at.sheet, address: others.length > 0 ? rangeOf(area) : filled });

  const inEdition = inEditionOf(book, calls);
  const entered = ({ formula, value }: Cell): NewCell => ({ formula: formula && inEdition(formula), value });
  const block = rows.map((row) =>
    Array.from({ length: width }, (_, column) => (row[column] ? entered(row[column]) : null)),
  );
  const select = { sheet: at.sheet, address: addressOf(area.bottom, rows.length > 1 ? left + 1 : left) };
  if (typeof what !== "string" && mayFormat(book, sheet, select.address)) block.at(-1)![1]!.format = formatOf(what);
  const widths = typeof what === "string" ? undefined : widthsFor(sheet, rows, left);
  // Where the column cannot be widened, a long label wraps.
  if (widths && !widths[left])
    for (const [row, [label]] of block.entries())
      if (label && mayFormat(book, sheet, addressOf(top + row, left))) label.wrap = true;
  return {
    layouts: widths?.length ? [{ sheet: sheet.name, widths }] : undefined,
    title: `inserting ${typeof what === "string" ? "a formula" : what.label} at ${describeSpot(select)}`,
    edits: [{ ...at, cells: block }],
    select,
    question: where ? { message: `${where} is not empty. Replace what is there?`, yes: "Replace" } : undefined,
  };
}
