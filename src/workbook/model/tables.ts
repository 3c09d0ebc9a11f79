/** Excel Tables, and the structured references that point into them. */

import { parseStructRef, stringifyStructRef } from "@borgar/fx";
import { upTo } from "../../lib/maths/numbers";
import { memoised, memoisedFor } from "../../lib/records";
import { addressOf, areaOf, contains, referenceOf, type Area, type Spot } from "./address";
import { sameName, type Book, type DefinedName, type Sheet } from "./book";

/** The plainest of Excel's styles, used without its stripes. The cells have formats of their own. */
export const TABLE_STYLE = "TableStyleLight1";

export interface TablePlace {
  name: string;
  sheet: string;
  /** With its headings and any totals. */
  area: Area;
  /** Its rows of data. */
  body: Area;
}

const placesOf = memoisedFor((names: readonly DefinedName[]) =>
  names.flatMap(({ name, refersTo, table }): TablePlace[] => {
    const reference = table && referenceOf(refersTo);
    if (!reference?.sheet || !("area" in reference)) return [];
    const { sheet, area } = reference;
    return [
      { name, sheet, area, body: { ...area, top: area.top + 1, bottom: area.bottom - (table?.hasTotals ? 1 : 0) } },
    ];
  }),
);

export const tablesIn = ({ names }: Pick<Book, "names">) => placesOf(names);

export const tableNamed = (book: Pick<Book, "names">, name: string) =>
  tablesIn(book).find((table) => sameName(table.name, name));

export function tableAt(book: Pick<Book, "names">, { sheet, address }: Spot): TablePlace | undefined {
  const { top, left } = areaOf(address);
  return tablesIn(book).find((table) => contains(table.area, top, left) && sameName(table.sheet, sheet));
}

export const headingsOf = ({ cells }: Sheet, { top, left, right }: Area) =>
  upTo(right - left + 1).map((column) => String(cells[addressOf(top, left + column)]?.value ?? ""));

/** A Table's headings must all be there, and all be different. Excel renames them like this. */
export function distinctHeadings(headings: string[]): string[] {
  const taken = new Set<string>();
  return headings.map((heading) => {
    let name = heading || "Column1";
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = (heading || "Column") + number;
    taken.add(name.toLowerCase());
    return name;
  });
}

/** Takes apart `Fleet[Mass]` or `[@Mass]`, whose table is "". */
export const structuredOf = memoised((text) => {
  const parsed = text.endsWith("]") ? parseStructRef(text) : undefined;
  return parsed && !parsed.context?.length
    ? { table: parsed.table ?? "", columns: parsed.columns ?? [], sections: parsed.sections ?? [] }
    : undefined;
}, 10_000);

export type Structured = NonNullable<ReturnType<typeof structuredOf>>;

/** The cells meant, as seen from a row of the sheet. Undefined if a column, or that row, is not in the table. */
export function areaIn({ area, body }: TablePlace, headings: string[], { columns, sections }: Structured, row = -1) {
  const places = columns.map((column) => headings.findIndex((heading) => sameName(heading, column)));
  const rows = {
    "this row": row >= body.top && row <= body.bottom ? [row] : [NaN],
    headers: [area.top],
    data: [body.top, body.bottom],
    totals: area.bottom > body.bottom ? [area.bottom] : [NaN],
    all: [area.top, area.bottom],
  };
  const lines = (sections.length > 0 ? sections : ["data"]).flatMap((section) => rows[section as keyof typeof rows]);
  if (places.includes(-1) || lines.includes(NaN)) return undefined;
  const sides = places.length > 0 ? places.map((place) => area.left + place) : [area.left, area.right];
  return { top: Math.min(...lines), bottom: Math.max(...lines), left: Math.min(...sides), right: Math.max(...sides) };
}

/** Text, a quoted sheet, or a structured reference, which alone has a group. */
const STRUCTURED = /"[^"]*"|'(?:[^']|'')*'!|([\p{L}\p{N}_.\\]*\[(?:'.|[^[\]']|\[(?:'.|[^[\]'])*\])*\])/gu;

export function withStructured(formula: string, spell: (reference: Structured) => string): string {
  return formula.replace(STRUCTURED, (whole, text?: string, at = 0) => {
    // `[1]Sheet!A1` is in another workbook.
    const reference = text && !/[\p{L}\p{N}_!]/u.test(formula[at + whole.length] ?? "") && structuredOf(text);
    return reference ? spell(reference) : whole;
  });
}

/** As a file must hold it, `Fleet[[#This Row],[Mass]]`, for a formula in the table `own`. */
export const longSpelling = memoised((own) =>
  memoised(
    (formula) =>
      withStructured(formula, (each) => stringifyStructRef({ ...each, table: each.table || own }, { thisRow: true })),
    1000,
  ),
);

/** As Excel shows it there: `[@Mass]`. */
export const shortSpelling = memoised((own) =>
  memoised(
    (formula) =>
      withStructured(formula, (each) => {
        const isOwnRow = each.sections.includes("this row") && sameName(each.table, own);
        return stringifyStructRef({
          ...each,
          table: isOwnRow ? "" : each.table || (each.sections.includes("this row") ? "" : own),
        });
      }),
    1000,
  ),
);

/** A formula with one spelling for its references to Tables, whichever program gave it. */
export function asShown(book: Pick<Book, "names">, spot: Spot, formula: string): string {
  return formula.includes("[") ? shortSpelling(tableAt(book, spot)?.name ?? "")(formula) : formula;
}

/** `[@Mass]` */
export const inRow = (...headings: string[]) => stringifyStructRef({ columns: headings, sections: ["this row"] });

/**
 * A formula for the cell under a heading, in a row of a Table that is counted from 1. `ends` are the first and last
 * columns to search, since LibreOffice 7.4 cannot read `Fleet[#All]`.
 */
export const cellUnder = (table: string, ends: string[], heading: string, row: string) =>
  `HLOOKUP(${heading},${stringifyStructRef({ table, columns: ends, sections: ["all"] })},${row}+1,0)`;

/** `Fleet[Mass]` */
export const columnOf = (table: string, ...headings: string[]) => stringifyStructRef({ table, columns: headings });
