/** The Ship sheet's formulas, rewritten for a row of the Fleet. In one, `{key}` is the row's cell under that key. */
import type { Field } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { literal, printed, rewritten, treeOf, type Node } from "../../../workbook/formula/syntax";
import { callsIn } from "../../../workbook/functions/call";
import { toPlainFormula } from "../../../workbook/functions/plainFormulas";
import { blanksAsZero, isSpareNumber } from "../../../workbook/layout/blanks";
import { CONSTANTS } from "../../catalogue/constants";
import { ENGINE_CALLS } from "../../ship/functions/engines";
import { SHIP_CALLS } from "../../ship/functions/ship";
import type { Load } from "../../ship/rules/components";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS } from "../../ship/rules/design";
import { extraKey, ROW_FIELDS } from "../../ship/rules/row";
import {
  EXTRA_RANGES,
  extraFormula,
  LINE_INPUTS,
  LINE_RANGES,
  lineFormula,
  RESULT_FORMULAS,
  WORKINGS,
} from "../../ship/sheets/shipFormulas";
import { extraNameOf, shipNameOf } from "../../ship/sheets/shipNames";

const CALLS = callsIn([SHIP_CALLS, ENGINE_CALLS]);
const EXTRAS = upTo(MOST_EXTRAS);
const FIELDS = entriesOf<Record<string, Field>>(DESIGN_FIELDS);
const CHOICES = FIELDS.flatMap(([key, { kind }]) =>
  kind.type === "choice" ? { key, name: shipNameOf(key), kind } : [],
);

/** A row's inputs, by their names on the Ship sheet. */
const INPUT_COLUMNS = new Map([
  ...FIELDS.map(([key]) => [shipNameOf(key), key] as const),
  ...CHOICES.map(({ key, name }) => [`${name}Option`, `${key}Option`] as const),
  ...EXTRAS.flatMap((index) =>
    keysOf(EXTRA_FIELDS).map((key) => [extraNameOf(index, key), extraKey(index, key)] as const),
  ),
]);

const SPARE = new Set([...INPUT_COLUMNS].flatMap(([name, key]) => (isSpareNumber(ROW_FIELDS[key]) ? name : [])));

/** What each name on the Ship sheet works out. A row writes it in full where it has no column for it. */
const SHIP_FORMULAS = new Map([
  ...entriesOf(RESULT_FORMULAS).map(([key, formula]) => [shipNameOf(key), formula] as const),
  ...WORKINGS.map(([name, , formula]) => [name, formula] as const),
  ...CHOICES.map(({ name, kind }) => {
    const meanings = kind.options.map(({ value }) => literal(value));
    return [`${name}Chosen`, `CHOOSE(${name}Option,${meanings.join(",")})`] as const;
  }),
]);

const linesOf = (measure: keyof Load) => [
  ...LINE_INPUTS.map((input) => lineFormula(input, measure)),
  ...EXTRAS.map((index) => extraFormula(index, measure)),
];

/** A row has no ranges to add up, so its lines and its extras are written term by term. */
function termByTerm(formula: string): string {
  const keyOf = <K extends string>(ranges: Record<K, string>, name: string) =>
    keysOf(ranges).find((key) => ranges[key] === name) ?? cannotWrite(name);
  return formula
    .replace(/\bSUM\((\w+)\)/g, (_, name: string) => `(${linesOf(keyOf(LINE_RANGES, name)).join("+")})`)
    .replace(/\bSUMPRODUCT\(ExtraCounts,(\w+)\)\+SUMPRODUCT\(.*?,\1\)/g, (_, name: string) =>
      EXTRAS.map((index) => extraFormula(index, keyOf(EXTRA_RANGES, name))).join("+"),
    );
}

/** Left as it is, the name would give every row the value of the ship on the Ship sheet. */
function cannotWrite(name: string): never {
  throw new Error(`A row of the Fleet has nothing to put for ${name}.`);
}

/** A formula of the Ship sheet, in a row that has columns for these of its names. It needs no add-in. */
export function rowFormula(shipFormula: string, worked: readonly string[]): string {
  const columns = new Map([...INPUT_COLUMNS, ...worked.map((key) => [shipNameOf(key), key] as const)]);
  const inRow = (formula: string): Node =>
    rewritten(treeOf(blanksAsZero(termByTerm(toPlainFormula(CALLS, formula, true)), SPARE)), (node) => {
      if (node.type !== "ReferenceIdentifier" || CONSTANTS.has(node.value)) return node;
      const column = columns.get(node.value);
      return column
        ? { ...node, value: `{${column}}` }
        : inRow(SHIP_FORMULAS.get(node.value) ?? cannotWrite(node.value));
    });
  return printed(inRow(shipFormula));
}
