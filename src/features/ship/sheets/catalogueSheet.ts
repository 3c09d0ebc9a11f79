/** The Catalogue sheet: the parts, hulls and engine makes, each a Table. */

import { NAME, TEXT, type Field } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { rowsOf, type Table } from "../../../lib/rules/constants";
import { listsSheet } from "../../../workbook/layout/lists";
import { INDENTED } from "../../../workbook/layout/styles";
import type { List } from "../../../workbook/lists/definition";
import {
  ENGINE_MAKES,
  HULL_QUALITIES,
  HULL_WEIGHTS,
  NAVIGATION_ENGINES,
  PARTS as PART_VALUES,
} from "../../catalogue/shipTables";
import { WORLDBOOK } from "../../catalogue/source";

/** Any row may leave the columns of `optional` blank. */
function listFrom(title: string, about: string, tables: Table[], optional?: Table): List {
  const all = [...tables, ...(optional ? [optional] : [])];
  const columns = all.flatMap((table) => entriesOf(table.columns).map(([key, column]) => ({ key, table, ...column })));
  const examples = entriesOf(tables[0]!.rows).map(([row, { label, name = label }]) => ({
    name,
    ...Object.fromEntries(
      columns.map(({ key, table }) => [key, table.rows[row]?.values[Object.keys(table.columns).indexOf(key)]]),
    ),
    note: all.map((table) => table.rows[row]?.note).find(Boolean),
  }));
  const fields = columns.map(({ key, table, label, unit, kind }): [string, Field] => [
    key,
    { label, unit, kind, ...(table === optional && { optional: true }) },
  ]);
  return {
    name: tables[0]!.list!,
    title,
    about,
    fields: {
      name: { label: "Name", kind: NAME },
      ...Object.fromEntries(fields),
      note: { label: "Note", kind: TEXT, optional: true },
    },
    headings: Object.fromEntries(columns.map(({ key, label, heading = label }) => [key, heading])),
    styles: { note: { ...INDENTED, italic: true, border: undefined, fill: undefined } },
    examples,
    rows: examples.length,
    constants: all.flatMap(rowsOf).flat(),
    distinct: "name",
    essential: true,
  };
}

export const HULLS = listFrom(
  "Hulls, section 3.3.2",
  "Structure is tons for each ton of components. Plating is tons for each ton of structure and each cubic yard, and Armour multiplies it. Speed multiplies air speed. Body adds to BODY, and so does Reinforced if the ship has armour or a ram.",
  [HULL_WEIGHTS, HULL_QUALITIES],
);

export const MAKES = listFrom(
  "Engine makes, section 3.3.3",
  "One engine's machinery costs Base, in pounds, plus Share of one crystal and one core. Repair and Navigation add to those Difficulties.",
  [ENGINE_MAKES],
);

export const PARTS = listFrom(
  "Parts, section 3.3.1",
  "For one of each: cubic yards, tons, pounds and the year it was first made. Type over any number to make a house rule. The Rules sheet has the book's.",
  [PART_VALUES],
  NAVIGATION_ENGINES,
);

export const catalogueSheet = () =>
  listsSheet("Catalogue", "Catalogue", WORLDBOOK.title, [26, 9, 7, 8, 10, 10, 6.5, 10, 33.5], [HULLS, MAKES, PARTS]);
