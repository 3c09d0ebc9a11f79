/** Excel passes some cells as objects: errors, formatted numbers and other data types. */
import { invalid } from "./arguments";

/** The fields that we read of an `Excel.CellValue` or a `CustomFunctions.Error`. */
interface CellValue {
  type?: string;
  basicValue?: unknown;
  elements?: unknown;
  errorType?: string;
  code?: string;
  message?: string;
}

const SIMPLE_TYPES = ["Double", "FormattedNumber", "String", "Boolean"];

/** The errors that `CustomFunctions.Error` can hold, by a cell value's `errorType`. */
const ERROR_CODES = new Map([
  ["Value", "#VALUE!"],
  ["NotAvailable", "#N/A"],
  ["Div0", "#DIV/0!"],
  ["Num", "#NUM!"],
  ["Null", "#NULL!"],
  ["Name", "#NAME?"],
  ["Ref", "#REF!"],
]);

function errorIn({ code, errorType = "", basicValue, message }: CellValue): CustomFunctions.Error {
  const shown = String(code ?? ERROR_CODES.get(errorType) ?? basicValue ?? "an error");
  return [...ERROR_CODES.values()].includes(shown)
    ? new CustomFunctions.Error(shown as CustomFunctions.ErrorCode, message || undefined)
    : invalid(`An argument is ${shown}.`);
}

/** Most ranges are plain, and a long one is slow to copy. */
function isPlain(given: unknown): boolean {
  return typeof given !== "object" || given === null || (Array.isArray(given) && given.every(isPlain));
}

/** An argument as plain values. Throws the first error in it. What has no plain value, such as an entity, is kept. */
export function unwrapped(given: unknown): unknown {
  if (typeof given !== "object" || given === null) return given;
  if (Array.isArray(given)) return given.every(isPlain) ? given : given.map(unwrapped);
  const cell: CellValue = given;
  if (cell.type === "Error" || cell.code !== undefined) throw errorIn(cell);
  if (cell.type === "Empty") return null;
  if (cell.type === "Array") return unwrapped(cell.elements);
  return cell.type && SIMPLE_TYPES.includes(cell.type) ? cell.basicValue : given;
}
