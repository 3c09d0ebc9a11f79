/** What can be wrong with one cell of the template. */
import { attempt } from "../../lib/attempt";
import { InputError, type Field } from "../../lib/fields/kinds";
import { OUT_OF_ORDER } from "../../lib/rules/constants";
import { editOf } from "../../workbook/edits/change";
import { visibleSpelling } from "../../workbook/formula/syntax";
import type { PlannedCell } from "../../workbook/layout/plan";
import { type Spot } from "../../workbook/model/address";
import { isEmpty, type Cell } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { readCell } from "../../workbook/model/readCells";
import { sameFormula } from "../template/compareFormulas";
import { shownValue, type Finding } from "./findings";

type Found = Omit<Finding, keyof Spot>;

const brief = (formula: string) => (formula.length > 160 ? `=${formula.slice(0, 160)}…` : `=${formula}`);

/** Typing over a cell may change its number format too, as a date or a percentage does. */
const formatOf = ({ style }: PlannedCell) => style?.format ?? "General";

/** `formula` is what the cell should hold, if that is still known. */
export function formulaFinding(planned: PlannedCell, cell: Cell | undefined, spot: Spot, formula?: string): Found {
  const fix = formula === undefined ? undefined : editOf(spot, { formula, format: formatOf(planned) });
  const should = formula === undefined ? "" : ` The template has ${brief(formula)}`;
  return cell?.formula === undefined
    ? {
        kind: "overtyped formula",
        text: `${planned.label} is ${shownValue(cell?.value)}, with no formula.${should}`,
        fix,
      }
    : {
        kind: "changed formula",
        text: `${planned.label} is ${brief(visibleSpelling(cell.formula))}.${should}`,
        fix,
      };
}

const USUAL = { printed: "the book has", ruling: "our ruling is", "house default": "the house default is" };

export function inputFinding(
  names: Names,
  field: Field,
  planned: PlannedCell,
  cell: Cell | undefined,
  spot: Spot,
): Found | undefined {
  const { label = field.label, constant } = planned;
  const { value, error } = attempt(() => readCell(label, field, cell));
  if (error && !(error instanceof InputError)) throw error;
  if (error) {
    // Restoring an empty constant loses nothing.
    const fix =
      constant && isEmpty(cell) ? editOf(spot, { value: constant.value, format: formatOf(planned) }) : undefined;
    return { kind: "invalid input", text: error.message, constant, fix };
  }
  if (!constant) return undefined;
  const above = constant.notBelow && names.cell(constant.notBelow)?.value;
  if (typeof above === "number" && Number(value) < above)
    return { kind: "invalid input", text: `${label} is ${value}, and ${OUT_OF_ORDER}.`, constant };
  if (value === constant.value) return undefined;
  return {
    kind: "house rule",
    text: `${label} is ${value}; ${USUAL[constant.authority ?? "printed"]} ${constant.value}.`,
    constant,
  };
}

/** LibreOffice saves TRUE as the formula `TRUE()`. */
export function holdsConstant({ value }: PlannedCell, cell: Cell | undefined): boolean {
  if (cell?.formula === undefined) return cell?.value === value;
  return typeof value === "boolean" && sameFormula(String(value), cell.formula, "");
}

export function constantFinding(planned: PlannedCell, cell: Cell | undefined, spot: Spot): Found | undefined {
  if (holdsConstant(planned, cell)) return undefined;
  const now = cell?.formula === undefined ? shownValue(cell?.value) : brief(cell.formula);
  return {
    kind: "changed constant",
    text: `${planned.label} is ${now}. The template has ${shownValue(planned.value)}.`,
    fix: editOf(spot, { value: planned.value, format: formatOf(planned) }),
  };
}
