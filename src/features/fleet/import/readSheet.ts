/** A list of ships in a workbook that is not ours. */
import type { XlsxFile } from "../../../hosts/xlsx/read";
import { InputError, isBlank } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { memoised } from "../../../lib/records";
import { listOf } from "../../../lib/text/words";
import { areaOf } from "../../../workbook/model/address";
import { isEmpty, isError, type Cell, type Sheet } from "../../../workbook/model/book";
import { dateAsText } from "../../../workbook/model/dates";
import { isList, MOST_COLUMNS, MOST_SHIPS, mostHeadings, PREAMBLE, TOO_LONG } from "./headings";
import type { Entry, ListLine } from "./otherRows";

function entryOf({ value, formula, date }: Cell): Entry {
  if (isError(value)) return value.error;
  if (date && typeof value === "number") return dateAsText(value);
  return value ?? (formula === undefined ? undefined : "a formula with no saved result");
}

/** The words in a number format such as `0 "months"`, or its currency. */
const unitShownBy = memoised((format) => {
  const [positive = ""] = format.replace(/[_*].|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|general|e[+-]/gi, "$1").split(";");
  return positive.replace(/[^\p{L}\p{Sc}³ ]/gu, "").trim();
});

/** A merged cell's value holds for all its rows, and what lies hidden under it does not count. */
function fillMerges(lines: ListLine[], merges: string[]): void {
  const byRow = new Map(lines.map(({ number, cells }) => [number - 1, cells]));
  const rows = [...byRow.keys()];
  const filling: [cells: Entry[], column: number, Entry][] = [];
  for (const { top, left, bottom, right } of merges.map(areaOf).filter(({ left }) => left < MOST_COLUMNS)) {
    const shown = byRow.get(top)?.[left];
    const covered = bottom - top < rows.length ? upTo(bottom - top + 1).map((row) => top + row) : rows;
    for (const row of covered.filter((each) => each >= top && each <= bottom)) {
      const cells = byRow.get(row)?.fill(undefined, left + Number(row === top), right + 1);
      if (cells && row > top) filling.push([cells, left, shown]);
    }
  }
  // A row with nothing of its own is only the lower half of a tall one.
  for (const [cells, column, shown] of filling.filter(([cells]) => !cells.every(isBlank))) cells[column] = shown;
}

/** Reads no further than the `most` rows that have something in them. */
function linesOf(file: XlsxFile, sheet: Sheet, most: number): ListLine[] {
  const lines = new Map<number, ListLine>();
  const merges = file.visit(sheet, {
    cell(row, column, cell, format) {
      if (isEmpty(cell) || cell.value === "") return;
      const line = lines.get(row) ?? { number: row + 1, cells: [] };
      lines.set(row, line);
      line.cells[Math.min(column, MOST_COLUMNS)] = entryOf(cell);
      const unit = typeof cell.value === "number" && !cell.date && format && unitShownBy(format);
      if (unit && column < MOST_COLUMNS) (line.units ??= [])[column] = unit;
    },
    isEnough: () => lines.size > most,
  });
  const sorted = [...lines.values()].sort((a, b) => a.number - b.number);
  fillMerges(sorted, merges);
  return sorted;
}

/** The sheet in view if it has a list's headings, or else the one with most. Never one that is hidden. */
export function listIn(file: XlsxFile): { lines: ListLine[]; remarks: string[] } {
  const { sheets, activeSheet } = file.book;
  const found = sheets
    .map((sheet) => {
      const top = linesOf(file, sheet, PREAMBLE).map(({ cells }) => cells);
      return { sheet, isList: isList(top), score: mostHeadings(top) };
    })
    .map((each) => ({ ...each, isInView: each.isList && each.sheet.name === activeSheet }))
    .sort((a, b) => +b.isInView - +a.isInView || +b.isList - +a.isList || b.score - a.score);
  const chosen = found.find(({ sheet }) => !sheet.hidden);
  const others = found.filter((each) => each !== chosen && (each.isList || each.score > 2)).map(({ sheet }) => sheet);
  const hidden = others.find(({ hidden }) => hidden);
  if (!chosen || (chosen.score < 2 && hidden))
    throw new InputError(`The list is on a hidden sheet, ${(hidden ?? sheets[0])?.name}. Unhide it and try again.`);

  const lines = linesOf(file, chosen.sheet, MOST_SHIPS + PREAMBLE);
  if (lines.length > MOST_SHIPS + PREAMBLE) throw new InputError(TOO_LONG);
  const skipped = listOf(
    others.map(({ name, hidden }) => (hidden ? `${name} (hidden)` : name)),
    "and",
  );
  return {
    lines,
    remarks: others.length > 0 ? [`Read the sheet ${chosen.sheet.name}, and skipped ${skipped}.`] : [],
  };
}
