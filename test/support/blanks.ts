import { FLEET } from "../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { designEntries, filledTemplate, template } from "../../src/features/template/template";
import { DEVICES, INVENTIONS } from "../../src/games/prism/sheets/ledgerLists";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { cellsOf } from "./books";
import { copyOf } from "./edits";

const KEPT = ["FourthClass"];

/** A workbook with `blank` in every input that may be blank, but for a few that keep its sums busy, and in the gaps of the worked lists. */
export function withBlanks(edition, blank) {
  const book = copyOf(filledTemplate(edition, designEntries(ASTRONEF)));
  const cellsOn = (sheet) => book.sheets.find(({ name }) => name === sheet).cells;
  for (const { sheet, address, cell } of cellsOf(template())) {
    const { name, field } = cell;
    if (name && !cell.constant && (field?.optional || field?.blank !== undefined) && !KEPT.includes(name))
      cellsOn(sheet)[address] = { ...blank };
  }
  const tables = [FLEET, INVENTIONS, DEVICES].map((list) => new ListInBook(book, list));
  for (const { sheet, address } of tables.flatMap((table) => table.rows.flatMap((row) => table.inputsOn(row))))
    if (!cellsOn(sheet)[address]?.value) cellsOn(sheet)[address] = { ...blank };
  return book;
}

export const EMPTY_TEXT = { formula: '""', value: "" };

const INPUTS = new Set(cellsOf(template()).flatMap(({ cell }) => (cell.field && cell.name) || []));

/** What each formula of the template shows. One that only repeats an input shows that input's kind of blank. */
export const resultsIn = (book) =>
  cellsOf(template())
    .filter(({ cell }) => cell.formula && !INPUTS.has(cell.formula))
    .map(({ sheet, address }) => [
      `${sheet}!${address}`,
      book.sheets.find(({ name }) => name === sheet).cells[address]?.value ?? "",
    ]);
