/** Reading a cell as the field that it is for. */

import { isYear, yearAlone } from "../../lib/dates/years";
import { type Field, type Option, accept, InputError, readField, refusal } from "../../lib/fields/kinds";
import { DATE_BY_MISTAKE } from "../../lib/fields/numerals";
import { entriesOf } from "../../lib/records";
import { CellError, describeSpot, spotNamed } from "../edits/change";
import type { Spot } from "./address";
import { type Cell, isEmpty, isError } from "./book";
import { dateAsText } from "./dates";
import { Names } from "./names";

/** Empty, or a formula that gives "". */
export const showsNothing = (cell: Cell | undefined) => isEmpty(cell) || cell?.value === "";

/** Called for each invalid cell of a table, whose row is skipped. Without it, an invalid cell fails the whole table. */
export type OnBadCell = (fault: CellError) => void;

export function tryRead<T>(read: () => T, onBadCell?: OnBadCell): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!onBadCell || !(error instanceof CellError)) throw error;
    return void onBadCell(error);
  }
}

/** Reads a cell as its check on the sheet does: where a number is wanted, text is invalid, even "4". */
export function readCell(what: string, field: Field, cell: Cell | undefined): Option | undefined {
  const value = cell?.value;
  if (cell?.formula !== undefined && value === undefined)
    throw new InputError(`${what} holds a formula with no saved result.`);
  if (isError(value)) throw new InputError(`${what} shows ${value.error}.`);
  // A date typed under a Table may be given its column's Text format. The sheets still count it.
  const isDate = cell?.date || (field.kind.type === "text" && !!field.kind.respelled && !isYear(value));
  if (isDate && typeof value === "number") {
    if (field.kind.type === "text") return readField(what, field, dateAsText(value));
    throw new InputError(`${what} holds a date or a time. ${DATE_BY_MISTAKE}`);
  }
  if (field.orNumber && typeof value === "number") return accept(what, field.orNumber, value);
  if (field.asDate && isYear(value)) throw new InputError(`${what} has no day or month. ${yearAlone(value)}`);
  if (field.kind.type === "number" && typeof value === "string" && value !== "") {
    const isNumeral = field.kind.read(value) !== undefined;
    throw new InputError(
      isNumeral ? `${what} is a number stored as text. Type it again.` : refusal(what, field.kind, value),
    );
  }
  const spelt = field.asDate ?? field.kind;
  const respelled = spelt.type === "text" && spelt.respelled?.(String(value));
  if (respelled && respelled !== String(value))
    throw new InputError(`${what} is spelled in a way that the sheet's formulas cannot read. Type it as ${respelled}.`);
  if (field.known && typeof value === "string" && value.trim()) return field.kind.read(value) ?? value.trim();
  return readField(what, field, value);
}

/** Passes `read` a description of the cell, and attaches any input error to that cell. */
export function withCellError<T>(spot: Spot, { label }: Field, read: (what: string) => T): T {
  try {
    return read(`${label}, in cell ${describeSpot(spot)},`);
  } catch (error) {
    throw error instanceof InputError ? new CellError(error.message, spot) : error;
  }
}

export const readAt = (spot: Spot, field: Field, cell: Cell | undefined): Option | undefined =>
  withCellError(spot, field, (what) => readCell(what, field, cell));

/** Reads the cell that a name points at, as seen from a sheet. */
export function readNamed(names: Names, name: string, field: Field, from = ""): Option | undefined {
  return readAt(spotNamed(names, name, from), field, names.cell(name, from));
}

export function readFields(fields: Record<string, Field>, read: (key: string, field: Field) => Option | undefined) {
  const values = entriesOf(fields).map(([key, field]) => [key, read(key, field)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
