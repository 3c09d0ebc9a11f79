/** A cell keeps its structured references as they were typed, and Univer's engine is shown addresses in their place. */

import { absolute, contains, qualified, rangeOf } from "../../../src/workbook/model/address";
import { sameName } from "../../../src/workbook/model/book";
import { areaIn, withStructured, type TablePlace } from "../../../src/workbook/model/tables";

export interface LiveTable extends TablePlace {
  sheetId: string;
  headings: string[];
}

/** A formula as the engine is to see it. */
export type Translate = (formula: string, sheetId: string, row: number, column: number) => string;

/** Stands for the formula's own row. */
const ROW = "\0";

/** Text, a quoted sheet, what is in brackets, a word that leads to more, or a word by itself, which alone has a group. */
const WORD =
  /"[^"]*"|'(?:[^']|'')*'!|\[(?:'.|[^[\]']|\[(?:'.|[^[\]'])*\])*\]|[\p{L}\p{N}_.\\$]+(?=[[(!])|([\p{L}\p{N}_.\\$]+)/gu;

/** For the Tables as they are now. */
export function addressing(tables: LiveTable[]): Translate {
  const named = new Map(tables.map((table) => [table.name.toLowerCase(), table]));
  const templates = new Map<string, string>();

  function templateOf(formula: string, own?: LiveTable): string {
    const spelt = formula.replace(WORD, (match, word = "") => (named.has(word.toLowerCase()) ? `${word}[]` : match));
    return withStructured(spelt, (reference) => {
      const table = reference.table ? named.get(reference.table.toLowerCase()) : own;
      const area = table && areaIn(table, table.headings, reference, table.body.top);
      if (!area) return "#REF!";
      const range = absolute(rangeOf(area));
      if (!reference.sections.includes("this row")) return qualified(table.sheet, range);
      const inRow = range.replace(/\$\d+/g, ROW);
      return sameName(table.sheet, own?.sheet) ? inRow : qualified(table.sheet, inRow);
    });
  }

  return (formula, sheetId, row, column) => {
    const own = formula.includes("[")
      ? tables.find((table) => table.sheetId === sheetId && contains(table.area, row, column))
      : undefined;
    const key = own ? `${own.name} ${formula}` : formula;
    const template = templates.get(key) ?? templateOf(formula, own);
    templates.set(key, template);
    return template.replaceAll(ROW, String(row + 1));
  };
}
