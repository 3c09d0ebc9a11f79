/** A change to a workbook, as data. The workbook's logic decides on one, and `excel/` carries it out. */
import { InputError } from "../rules/kinds";
import { qualified, type Spot } from "./address";
import type { Book, Cell, DefinedName, Scalar } from "./book";
import type { Names } from "./names";

/** New contents for a block of cells that begins at the spot. Null leaves a cell alone, and `{}` empties it. */
export interface Edit extends Spot {
  cells: (Cell | null)[][];
}

export interface Change {
  /** New sheets, with their names. */
  add?: Book;
  /** Names to define, or to point elsewhere. */
  names?: DefinedName[];
  edits?: Edit[];
  /** Whether each of these sheets is protected afterwards. Any protection is lifted for the edits. */
  protection?: Record<string, boolean>;
  select?: Spot;
}

export function editOf({ sheet, address }: Spot, cell: Cell): Edit {
  return { sheet, address, cells: [[cell]] };
}

export function spotOf(names: Names, name: string, from = ""): Spot {
  const target = names.target(name, from);
  if (!target)
    throw new InputError(
      `The name ${name} is missing from this workbook, or its cell was deleted. The Audit tab can say more.`,
    );
  return { sheet: target.sheet.name, address: target.address };
}

export function describeSpot({ sheet, address }: Spot): string {
  return qualified(sheet, address);
}

/** Types values into named cells. A cell that already shows its value is left alone, formula and all. */
export function entriesEdits(names: Names, entries: Record<string, Scalar | undefined>, from = ""): Edit[] {
  return Object.entries(entries).flatMap(([name, value]) =>
    (names.cell(name, from)?.value ?? "") === (value ?? "") ? [] : [editOf(spotOf(names, name, from), { value })],
  );
}

/** The change would cost the user something. Ask, and if they say `yes`, decide again knowing that they agreed. */
export class Question extends InputError {
  constructor(
    message: string,
    readonly yes: string,
  ) {
    super(message);
  }
}
