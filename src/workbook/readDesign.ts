/** Reading a design back from a workbook. It goes by names alone, so moved cells and renamed sheets do not matter. */
import { FIGURES } from "../rules/book";
import type { HouseRules } from "../rules/figures";
import { checkFormat, WORKBOOK_FORMAT } from "../rules/formats";
import { InputError, readField, refusal, type Field, type Option } from "../rules/kinds";
import { upTo } from "../rules/numbers";
import { entriesOf } from "../rules/records";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS, type Design, type Extra } from "../rules/ship/design";
import { referenceOf, type Spot } from "./address";
import { isError, sameName, type Book, type Cell } from "./book";
import { describeSpot, spotOf } from "./change";
import { Names } from "./names";
import { extraNameOf, shipNameOf } from "./shipNames";

/** A problem that one cell is to blame for. */
export class CellError extends InputError {
  constructor(
    message: string,
    readonly spot: Spot,
  ) {
    super(message);
  }
}

export class NoTemplateError extends InputError {
  constructor() {
    super("This workbook has no Astrowright template in it.");
  }
}

/** Reads a cell as its check on the sheet does: where a number is wanted, text will not do, even "4". */
export function readCell(what: string, field: Field, cell: Cell | undefined): Option | undefined {
  const value = cell?.value;
  if (cell?.formula !== undefined && value === undefined)
    throw new InputError(`${what} holds a formula with no saved result.`);
  if (isError(value)) throw new InputError(`${what} shows ${value.error}.`);
  if (field.orNumber && typeof value === "number") return value;
  if (field.kind.type === "number" && typeof value === "string" && (value !== "" || cell?.formula !== undefined)) {
    const isNumeral = field.kind.read(value) !== undefined;
    throw new InputError(
      isNumeral ? `${what} is a number stored as text. Type it again.` : refusal(what, field.kind, value),
    );
  }
  return readField(what, field, value);
}

/** The same, with a refusal that says where the cell is. */
export function readAt(spot: Spot, field: Field, cell: Cell | undefined): Option | undefined {
  try {
    return readCell(`${field.label}, in cell ${describeSpot(spot)},`, field, cell);
  } catch (error) {
    throw error instanceof InputError ? new CellError(error.message, spot) : error;
  }
}

/** Reads the cell that a name points at, as seen from a sheet. */
export function readNamed(names: Names, name: string, field: Field, from = ""): Option | undefined {
  return readAt(spotOf(names, name, from), field, names.cell(name, from));
}

/** The sheets that hold a ship: the template's own first, then any copies of it. */
export function shipSheets(book: Pick<Book, "names">): string[] {
  const homes = book.names
    .filter(({ name }) => ["ShipOK", "TotalCost", "EnginePairs"].some((ours) => sameName(name, ours)))
    .toSorted((a, b) => Number(!!a.scope) - Number(!!b.scope))
    .flatMap(({ refersTo }) => referenceOf(refersTo)?.sheet ?? []);
  // Two of the three, so that one damaged name does not lose a ship and a user's own TotalCost does not make one.
  return [...new Set(homes)].filter((sheet) => homes.indexOf(sheet) !== homes.lastIndexOf(sheet));
}

/** The ship the user is looking at, or else the one they last looked at, or else the first. */
export function shipInView(book: Pick<Book, "names" | "activeSheet">, lastSeen?: string): string {
  const sheets = shipSheets(book);
  const chosen =
    [book.activeSheet, lastSeen].find((sheet) => sheet !== undefined && sheets.includes(sheet)) ?? sheets[0];
  if (!chosen) throw new NoTemplateError();
  return chosen;
}

export function hasTemplate(book: Pick<Book, "names">): boolean {
  return shipSheets(book).length > 0 || book.names.some(({ name }) => sameName(name, "WorkbookFormat"));
}

export function checkWorkbookFormat(names: Names): void {
  const format = names.cell("WorkbookFormat");
  // Without its About sheet a workbook is still worth reading.
  if (format) checkFormat("this workbook", format.value, WORKBOOK_FORMAT);
}

export function editionOf(names: Names): "add-in" | "plain" {
  return names.cell("WorkbookEdition")?.value === "plain" ? "plain" : "add-in";
}

export function readHouseRules(names: Names): HouseRules {
  checkWorkbookFormat(names);
  const house: HouseRules = {};
  for (const figure of FIGURES.values()) {
    const value = readNamed(names, figure.name, figure) as number;
    if (value !== figure.value) house[figure.name] = value;
  }
  return house;
}

export function readFields(fields: Record<string, Field>, read: (key: string, field: Field) => Option | undefined) {
  const values = entriesOf(fields).map(([key, field]) => [key, read(key, field)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

export function readDesign(book: Book, sheet = shipInView(book)): Design {
  const names = new Names(book);
  const houseRules = readHouseRules(names);
  const choices = readFields(DESIGN_FIELDS, (key, field) => readNamed(names, shipNameOf(key), field, sheet));
  const extras = upTo(MOST_EXTRAS)
    // The user may have deleted a spare row.
    .filter((index) => Object.keys(EXTRA_FIELDS).some((key) => names.target(extraNameOf(index, key), sheet)))
    .map(
      (index) =>
        readFields(EXTRA_FIELDS, (key, field) => readNamed(names, extraNameOf(index, key), field, sheet)) as Extra,
    )
    .filter((extra) => Object.values(extra).some(Boolean));
  return { ...choices, extras, houseRules } as Design;
}
