/**
 * Excel Tables, which Univer lacks. Each is kept as a name, so that Univer moves it with its rows. A cell keeps its
 * structured references as they were typed, and the engine is shown addresses in their place.
 */

import { upTo } from "../../../src/lib/maths/numbers";
import { grouped } from "../../../src/lib/records";
import { absolute, contains, qualified, rangeOf, type Area } from "../../../src/workbook/model/address";
import { isEmpty, sameName, type DefinedName } from "../../../src/workbook/model/book";
import { areaIn, withStructured, type TablePlace } from "../../../src/workbook/model/tables";
import type { GridSheet } from "./sheet";

const PREFIX = "_table.";

export const nameInUniver = ({ name, table }: Pick<DefinedName, "name" | "table">) => (table ? PREFIX + name : name);

export const fromUniverName = (name: string) =>
  name.startsWith(PREFIX) ? { name: name.slice(PREFIX.length), table: {} } : { name };

const headingsOn = (sheet: GridSheet, area: Area) =>
  sheet.cellsIn({ ...area, bottom: area.top })[0]!.map(({ value = "" }) => String(value));

/** Gives a formula with addresses, for the tables as they are now. */
export function addressing(tables: TablePlace[], sheetNamed: (name: string) => GridSheet | undefined) {
  const live = tables.flatMap((table) => {
    const sheet = sheetNamed(table.sheet);
    return sheet ? { ...table, id: sheet.id, headings: headingsOn(sheet, table.area) } : [];
  });
  const bare =
    live.length > 0 &&
    new RegExp(`"[^"]*"|\\[.*?\\]|(?<![\\w.!'])(${live.map(({ name }) => name).join("|")})(?![\\w.(![' ])`, "gi");
  const templates = new Map<string, string>();
  /** A null character stands for the formula's own row. */
  function templateOf(formula: string, own?: (typeof live)[number]): string {
    const spelt = bare ? formula.replace(bare, (match, name?: string) => (name ? `${name}[]` : match)) : formula;
    return withStructured(spelt, (reference) => {
      const table = reference.table ? live.find(({ name }) => sameName(name, reference.table)) : own;
      const area = table && areaIn(table, table.headings, reference, table.body.top);
      if (!area) return "#REF!";
      const range = absolute(rangeOf(area));
      return reference.sections.includes("this row") ? range.replace(/\$\d+/g, "\0") : qualified(table.sheet, range);
    });
  }
  return (formula: string, sheetId: string, row: number, column: number) => {
    const own = formula.includes("[")
      ? live.find(({ id, area }) => id === sheetId && contains(area, row, column))
      : undefined;
    const key = `${own?.name} ${formula}`;
    if (!templates.has(key)) templates.set(key, templateOf(formula, own));
    return templates.get(key)!.replaceAll("\0", String(row + 1));
  };
}

/** As Excel does, gives a Table's new rows the formats of the row above, and the formula that most of each column has. */
export function fillRows(sheet: GridSheet, { body }: TablePlace, top: number, bottom: number): void {
  const others = sheet.cellsIn(body).filter((_, row) => body.top + row < top || body.top + row > bottom);
  const formulas = upTo(body.right - body.left + 1).map(
    (column) =>
      [...grouped(others, (row) => row[column]?.formula)].find(([, rows]) => 2 * rows.length > others.length)?.[0],
  );
  const area = { ...body, top, bottom };
  sheet.restyle([area], (_, column) => sheet.styleAt(top > body.top ? top - 1 : bottom + 1, column));
  sheet.write([area], (row, column) => {
    const formula = formulas[column - body.left];
    return formula && isEmpty(sheet.cellAt(row, column)) ? { formula } : undefined;
  });
}

/** A Table's new column gets a heading of its own. */
export function headColumns(sheet: GridSheet, { area }: TablePlace): void {
  const headings = headingsOn(sheet, area);
  const free = (number: number): string =>
    headings.includes(`Column${number}`) ? free(number + 1) : `Column${number}`;
  if (!headings.includes("")) return;
  sheet.write([{ ...area, bottom: area.top }], (_, column) =>
    headings[column - area.left] ? undefined : { value: (headings[column - area.left] = free(1)) },
  );
}
