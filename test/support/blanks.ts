import { ASTRONEF } from "../../src/games/futures/rules/ship/samples";
import { FLEET } from "../../src/games/futures/sheets/fleetTable";
import { ListInBook } from "../../src/spreadsheet/list";
import { designEntries, filledTemplate, template } from "../../src/template/template";
import { cellsOf } from "./books";
import { copyOf } from "./edits";

const KEPT = ["Invention1Research", "Device1First", "Device1Second", "Device1Base", "FourthClass"];

/** A workbook with `blank` in every input that may be blank, but for a few that keep its sums busy, and in the Fleet's gaps. */
export function withBlanks(edition, blank) {
  const book = copyOf(filledTemplate(edition, { ...designEntries(ASTRONEF), Device1Base: 3 }));
  const cellsOn = (sheet) => book.sheets.find(({ name }) => name === sheet).cells;
  for (const { sheet, address, cell } of cellsOf(template())) {
    const { name, field } = cell;
    if (name && (field?.optional || field?.blank !== undefined) && !KEPT.includes(name))
      cellsOn(sheet)[address] = { ...blank };
  }
  const fleet = new ListInBook(book, FLEET);
  for (const { sheet, address } of fleet.rows.flatMap((row) => fleet.inputsOn(row)))
    if (!cellsOn(sheet)[address]?.value) cellsOn(sheet)[address] = { ...blank };
  return book;
}

export const EMPTY_TEXT = { formula: '""', value: "" };

/** What each formula of the template shows. */
export const resultsIn = (book) =>
  cellsOf(template())
    .filter(({ cell }) => cell.formula)
    .map(({ sheet, address }) => [
      `${sheet}!${address}`,
      book.sheets.find(({ name }) => name === sheet).cells[address]?.value ?? "",
    ]);
