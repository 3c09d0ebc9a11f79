/** The columns that check the inputs of a list's row. */

import type { Field, NumberKind } from "../../lib/fields/kinds";
import { entriesOf } from "../../lib/records";
import { literal } from "../formula/syntax";
import type { Worked } from "../lists/definition";
import { mayBeBlank } from "./blanks";
import { FAULT, STYLES } from "./styles";

export const NO_LIMIT = 1e9;

/** A number is valid if it is the middle one of itself and its limits. */
export function isInRange(cell: string, field: Field, { min = -NO_LIMIT, max = NO_LIMIT, whole }: NumberKind): string {
  const nearest = `MEDIAN(${literal(min)},${cell},${literal(max)})`;
  const isValid = `${cell}=${whole ? `INT(${nearest})` : nearest}`;
  return `IFERROR(${mayBeBlank(field) ? `OR(${cell}="",${isValid})` : isValid},FALSE)`;
}

/** It shows the heading of a cell that fails the test. */
export const check = (key: string, heading: string, test: string): Worked => ({
  key: `${key}Check`,
  label: `Check of ${heading.toLowerCase()}`,
  heading: `Check ${heading
    .toLowerCase()
    .replace(/[,(].*/, "")
    .trim()}`,
  formula: `IF(${test},"",${literal(heading)})`,
});

export const numberChecks = (fields: Record<string, Field>, headings: Record<string, string> = {}) =>
  entriesOf(fields).flatMap(([key, field]) =>
    field.kind.type === "number"
      ? check(key, headings[key] ?? field.label, isInRange(`{${key}}`, field, field.kind))
      : [],
  );

/** Columns that count a row's bad numbers, from the key `first` to `last`, against the limits above a list. */
export function blockCounts(limits: string, first: string, last: string): Worked[] {
  const cells = `{${first}}:{${last}}`;
  return [
    {
      key: "outside",
      label: "Numbers out of range, or text",
      heading: "Outside",
      formula: `SUMPRODUCT((${limits}Most>0)*(${cells}<>"")*((${cells}<${limits}Least)+(${cells}>${limits}Most)))`,
    },
    {
      key: "fractions",
      label: "Fractions of whole things",
      heading: "Fractions",
      formula: `SUMPRODUCT(${limits}Whole*ISNUMBER(1/MOD(${cells},1)))`,
    },
  ];
}

/** The checks, after a column that lists those that fail. A row for which `isUnused` holds has no problem. */
export function withProblem(checks: Worked[], isUnused?: string): Worked[] {
  const failing = `TEXTJOIN(", ",TRUE,{${checks[0]!.key}}:{${checks.at(-1)!.key}})`;
  const problem: Worked = {
    key: "problem",
    label: "Inputs to correct",
    heading: "To correct",
    formula: isUnused ? `IF(IFERROR(${isUnused},FALSE),"",${failing})` : failing,
    style: { ...STYLES.check, size: 10, fill: undefined, border: undefined },
    highlight: { formula: '{problem}<>""', ...FAULT },
  };
  return [problem, ...checks];
}

/** A sentence about the first row of a table that has a problem, or else "". */
export function firstProblem(table: string): string {
  const column = `${table}[To correct]`;
  return `IFERROR("In the table ${table}, correct "&VLOOKUP("?*",${column},1,0)&".","")`;
}
