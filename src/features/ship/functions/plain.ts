/** A function's plain formula, from the step that it works out. */

import type { Field } from "../../../lib/fields/kinds";
import { choice, type ChoiceKind } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { rowsOf } from "../../../lib/rules/constants";
import type { Steps } from "../../../lib/rules/steps";
import { capitalised } from "../../../lib/text/words";
import { derived } from "../../../workbook/formula/derive";
import { literal } from "../../../workbook/formula/syntax";
import { byWord, respelled, type Given } from "../../../workbook/functions/given";
import { columnOf } from "../../../workbook/model/tables";
import { CONSTANTS } from "../../catalogue/constants";
import { constantsInRows } from "../../catalogue/entries";
import { FACTORS } from "../../catalogue/factors";
import { inBook } from "../../catalogue/rowChecks";
import type { TableKey } from "../../catalogue/rows";
import { CATALOGUE_FIELDS } from "../../catalogue/rows";
import { BODY_BANDS, ENGINE_MAKE, HULL, PARTS } from "../../catalogue/shipTables";
import { keyOfName } from "../rules/names";
import { SHIP_STEPS } from "../rules/steps";
import { itsHeading, RESOLVED, rowCalled } from "../sheets/catalogueColumns";

type Bound = Record<string, string | number>;

/** One of the book's parts, by its name or its key. */
export const PART_NAME = choice(...entriesOf(PARTS.rows).map(([part, { label }]) => [label, label, part] as const));

const SPELLINGS: Record<TableKey, ChoiceKind<string>> = { hulls: HULL, makes: ENGINE_MAKE, parts: PART_NAME };

/** The figure, or the `kind`, of the row that an argument names. */
export function rowCell(
  given: Given,
  table: TableKey,
  parameter: string,
  key: string,
  spelt = SPELLINGS[table],
): string {
  if (!given.hasTables)
    return byWord(given, parameter, spelt, (name) => {
      if (key === "kind") return literal(name);
      const constant = key === "price" ? "HullPrice" : new Map(constantsInRows(CONSTANTS).get(name)).get(key)?.name;
      return constant ? given.rule(constant) : (inBook(table, name)?.[key] ?? 0);
    });
  const row = rowCalled(capitalised(table), respelled(given, parameter, spelt));
  const cell = (heading: string, at = row) => `INDEX(${columnOf(capitalised(table), heading)},${at})`;
  if (key === "kind") return cell("Kind");
  const { label } = (CATALOGUE_FIELDS[table] as Record<string, Field>)[key]!;
  return RESOLVED[table].includes(key)
    ? cell(itsHeading(label))
    : cell(label, `IF(${cell(label)}="",${cell("From")},${row})`);
}

const BANDS = rowsOf(BODY_BANDS);

/** An array cannot hold formulas, so bands from a user's own range are tried in turn. */
function bandValue(given: Given, name: string): string | undefined {
  const bands = BANDS.map((row) => row.map((constant) => given.rule(constant.name)));
  if (name === "BaseBody")
    return given.hasTables || typeof bands[0]![0] === "number"
      ? undefined
      : bands.reduce(
          (below, [tons, body], at) => (at ? `IF(ROUND(shipMass,9)>=${tons},${body},${below})` : `${body}`),
          "",
        );
  return given.hasTables ? name : `{${bands.map((band) => band[name === "BandTons" ? 0 : 1])}}`;
}

/** A formula for anything that is not an argument. */
export function valueOf(given: Given, name: string): string | number | undefined {
  const [owner, column] = name.split(".");
  if (column)
    return owner === "Hull" ? rowCell(given, "hulls", "hull", column) : rowCell(given, "makes", "make", column);
  if (["BaseBody", "BandTons", "BandBodies"].includes(name)) return bandValue(given, name);
  return CONSTANTS.has(name) ? given.rule(name) : FACTORS[name]?.[1];
}

/** `bound` gives a formula for names of the step. A name that is also a parameter's, with a capital, needs none. */
export const plainFrom =
  (steps: Steps, key: string, bound: Bound | ((given: Given) => Bound) = {}) =>
  (given: Given) => {
    const meanings = typeof bound === "function" ? bound(given) : bound;
    const parameterFor = (name: string) => name.replace(/^./, (first) => first.toLowerCase());
    return derived(steps[key]!.formula, {
      own: (name) =>
        (meanings[name] ?? (given.has(parameterFor(name)) ? parameterFor(name) : valueOf(given, name)))?.toString(),
      stepOf: (name) => steps[keyOfName(name)],
    });
  };

export const plainStep = (key: keyof typeof SHIP_STEPS, bound?: Parameters<typeof plainFrom>[2]) =>
  plainFrom(SHIP_STEPS, key, bound);
