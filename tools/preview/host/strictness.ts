/** Where Excel is strict, so is the preview. The facts are from Microsoft's documentation and users' reports. */
import { ifKnown } from "../../../src/workbook/formula/calculator";
import { treeOf } from "../../../src/workbook/formula/syntax";
import type { Cell } from "../../../src/workbook/model/book";

import { isDesktop, playing } from "./profiles";

export class HostError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(code: string, message: string): never {
  throw new HostError(code, message);
}

export const invalid = (message: string) => refuse("InvalidArgument", message);
export const missing = (what: string) => refuse("ItemNotFound", `The requested resource doesn't exist: ${what}.`);
export const duplicate = (what: string) =>
  refuse("ItemAlreadyExists", `A resource with the same name already exists: ${what}.`);
export const unsupported = (what: string) => refuse("NotImplemented", `The preview does not implement ${what}.`);

export function checkSheetName(name: string): void {
  if (name === "" || name.length > 31 || /[[\]:*?/\\]|^'|'$/.test(name)) invalid(`"${name}" cannot be a sheet's name.`);
}

export function checkDefinedName(name: string): void {
  if (!/^[\p{L}_\\][\p{L}\d_.]*$/u.test(name) || /^([a-z]{1,3}\d+|r\d*c\d*|r|c)$/i.test(name))
    invalid(`"${name}" cannot be a name.`);
}

/** Gives the entry for each cell of a range. One value fills the range; an array must have its shape. */
export function shaped(given: unknown, rows: number, columns: number): (row: number, column: number) => unknown {
  if (!Array.isArray(given)) return () => given;
  if (given.length !== rows || given.some((row) => !Array.isArray(row) || row.length !== columns)) {
    invalid("The number of rows or columns in the input array doesn't match the size or dimensions of the range.");
  }
  return (row, column) => given[row][column];
}

const DAY = 86_400_000;

/** What Excel makes of an entry: it reads text as if it were typed. Null leaves the cell alone. */
export function entered(entry: unknown, isTextFormat: boolean): Cell | undefined {
  if (entry === null || entry === undefined) return undefined;
  if (typeof entry === "number" || typeof entry === "boolean") return { value: entry };
  if (typeof entry !== "string" || entry.length > 32_768) return invalid("A cell cannot hold this.");
  if (entry === "") return {};
  if (entry.startsWith("'")) return { value: entry.slice(1) };
  if (isTextFormat) return { value: entry };
  if (/^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i.test(entry)) return { value: Number(entry) };
  if (/^(true|false)$/i.test(entry)) return { value: entry.toLowerCase() === "true" };
  if (/^\d{4}-\d\d-\d\d$/.test(entry)) return { value: (Date.parse(entry) - Date.UTC(1899, 11, 30)) / DAY };
  if (!/^[=+-]./.test(entry)) return { value: entry };
  const formula = entry.replace(/^=/, "");
  if (formula.length > 8192 || !ifKnown(() => treeOf(formula)))
    invalid(`This is not a valid formula: ${entry.slice(0, 80)}`);
  return { formula };
}

export function checkInFocus(code = "InvalidSelection"): void {
  if (playing.isInBackground && isDesktop()) refuse(code, "The current selection is invalid for this operation.");
}

/** For a call that Excel cannot undo. */
export function clearUndo(): void {
  if (playing.undoGroup) refuse("UndoNotSupported", "This operation cannot be undone.");
  playing.undoSteps = 0;
}
