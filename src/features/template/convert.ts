/** Turning the open workbook into the other edition, in place. */
import { entriesOf } from "../../lib/records";
import { counted, someOf } from "../../lib/text/words";
import { describeSpot, editOf, inBlocks, spotNamed, type Change, type Edit } from "../../workbook/edits/change";
import { Calculator, ifKnown } from "../../workbook/formula/calculator";
import { callsOurs, TooLarge, treeOf, Unknown, visibleSpelling } from "../../workbook/formula/syntax";
import { sameResult } from "../../workbook/formula/values";
import { toPlainFormula } from "../../workbook/functions/plainFormulas";
import { absolute, qualified } from "../../workbook/model/address";
import {
  isBusy,
  isError,
  isSameEntry,
  sheetNamed,
  type Book,
  type Cell,
  type DefinedName,
  type Sheet,
} from "../../workbook/model/book";
import { checkUpgraded, hasTemplate, NoTemplateError, type Edition } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { plainTables } from "../fleet/sheets/liveTable";
import { CALLS } from "./allGames";
import { editionOfFormula, expectedFormula, sameFormula } from "./compareFormulas";
import { listOwnFormulas, placeOf, readOwnFormulas, typedFor, type OwnFormula } from "./ownFormulas";
import { placements } from "./placement";
import { isProtectedIn, templateFor } from "./template";

const LONGEST_FORMULA = 8000;
const TOO_LONG = "its plain formula is too long for a cell";

const nameWhere = ({ name, scope }: DefinedName) => `The name ${scope ? qualified(scope, name) : name}`;

export interface Conversion extends Change {
  /** How many of the user's own formulas were made plain or restored. */
  own: number;
  /** Those that were not, and why. */
  left: { where: string; why: string }[];
}

/** A name's formula is in no cell. */
type Place = { sheet: string; address?: string };

type OwnPart = Omit<Conversion, "title">;

/** A user's formula without our functions. Throws `Unknown`, saying why, if the result would change. */
function plainVersion({ formula, value }: Cell, { sheet, address }: Place, calculator: Calculator): string {
  if (!ifKnown(() => treeOf(formula!))) throw new Unknown("its formula could not be read");
  let plain: string;
  try {
    plain = toPlainFormula(CALLS, formula!);
  } catch (error) {
    if (error instanceof TooLarge) throw new Unknown(TOO_LONG);
    throw error instanceof Unknown ? new Unknown(`${error.message} has no plain formula`) : error;
  }
  if (plain.length > LONGEST_FORMULA) throw new Unknown(TOO_LONG);
  const calculated = ifKnown(() => calculator.evaluate(treeOf(plain), sheet, address));
  const hasResult = value !== undefined && !isBusy(value) && !(isError(value) && value.error === "#NAME?");
  if (hasResult && calculated !== undefined && !sameResult(value, calculated))
    throw new Unknown("its plain formula would give a different result");
  return plain;
}

/** Makes the user's own calls plain, once they have agreed, and keeps what they typed on a sheet. */
function madePlain(book: Book, templateCells: Set<Cell>, isLocked: (sheet: Sheet) => boolean): OwnPart {
  const calculator = new Calculator(book, CALLS, () => "stored");
  const [edits, names, left, formulas]: [Edit[], DefinedName[], Conversion["left"], OwnFormula[]] = [[], [], [], []];
  const convert = (where: string, cell: Cell, place: Place, write: (plain: string) => unknown, link?: string) => {
    try {
      const plain = plainVersion(cell, place, calculator);
      write(plain);
      formulas.push({ where, typed: visibleSpelling(cell.formula ?? ""), plain, link });
    } catch (error) {
      if (!(error instanceof Unknown)) throw error;
      left.push({ where, why: error.message });
    }
  };
  for (const sheet of book.sheets) {
    for (const [address, cell] of entriesOf(sheet.cells)) {
      if (templateCells.has(cell) || !callsOurs(cell.formula ?? "")) continue;
      const spot = { sheet: sheet.name, address };
      const [where, link] = [describeSpot(spot), qualified(sheet.name, absolute(address))];
      if (isLocked(sheet)) left.push({ where, why: "its sheet is protected" });
      else convert(where, cell, spot, (formula) => edits.push(editOf(spot, { formula })), link);
    }
  }
  for (const name of book.names.filter(({ refersTo }) => callsOurs(refersTo)))
    convert(nameWhere(name), { formula: name.refersTo }, { sheet: name.scope ?? "" }, (refersTo) =>
      names.push({ ...name, refersTo }),
    );
  if (formulas.length === 0) return { own: 0, left };

  const list = listOwnFormulas(formulas, book);
  return {
    edits: [...edits, ...(list.edits ?? [])],
    names: [...names, ...(list.names ?? [])],
    add: list.add,
    own: formulas.length,
    left,
    question: {
      message: `This turns ${counted(formulas.length, "ASTRO formula")} of your own into plain formulas: ${someOf(formulas.map(({ where }) => where))}. What you typed is kept on ${list.add ? "a new sheet," : "the sheet"} ${list.sheet}, and is restored when you convert back.`,
      yes: "Convert",
    },
  };
}

/** Restores the user's own calls, unless their plain formulas have been edited. */
function restoreOwnCalls(book: Book, isLocked: (sheet: Sheet) => boolean): OwnPart {
  const { formulas, kept } = readOwnFormulas(book);
  const [edits, names, left]: [Edit[], DefinedName[], Conversion["left"]] = [[], [], []];
  const lookup = new Names(book);
  const namesByPlace = new Map(book.names.map((name) => [nameWhere(name), name]));
  for (const listed of formulas) {
    const where = placeOf(lookup, listed);
    if (where === undefined) {
      left.push({ where: listed.where, why: "its cell has been deleted" });
      continue;
    }
    const name = namesByPlace.get(where);
    const cell = name ? undefined : lookup.target(where);
    const now = name?.refersTo ?? cell?.sheet.cells[cell.address]?.formula;
    if (sameFormula(listed.typed, now, cell?.sheet.name ?? "")) continue;
    const typed = typedFor(listed, now, cell?.sheet.name ?? "");
    if (typed === undefined) left.push({ where, why: "it has been changed" });
    else if (name) names.push({ ...name, refersTo: typed });
    else if (cell && isLocked(cell.sheet)) left.push({ where, why: "its sheet is protected" });
    else if (cell) edits.push(editOf({ sheet: cell.sheet.name, address: cell.address }, { formula: typed }));
  }
  const isAsWritten = ({ name, cells }: Sheet) =>
    entriesOf(sheetNamed(book, name)?.cells ?? {}).every(([address, cell]) => isSameEntry(cell, cells[address]));
  const canRemove = left.length === 0 && kept?.sheets.every(isAsWritten);
  return { edits, names, own: edits.length + names.length, left, remove: canRemove ? kept : undefined };
}

export function convertEdition(book: Book, to: Edition): Conversion {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  checkUpgraded(book);
  const placed = placements(names, templateFor(book));
  const edits: Edit[] = [editOf(spotNamed(names, "WorkbookEdition"), { value: to })];
  const templateCells = new Set<Cell>();

  for (const placement of placed) {
    const { name: sheet, cells } = placement.sheet;
    const listed = placement
      .lists(book)
      .flatMap((table) => table.rows.flatMap(table.formulasOn))
      .map(({ spot: { address }, planned }) => ({ planned, address, cell: cells[address] }));
    const converted = new Map<string, Cell>();
    for (const { planned, address, cell } of [...placement.cells(), ...listed]) {
      const from = planned.plain && editionOfFormula(placement, planned, cell?.formula, address);
      if (!from || !cell) continue;
      templateCells.add(cell);
      if (from !== to) converted.set(address, { formula: expectedFormula(placement, planned, to) });
    }
    edits.push(...inBlocks(sheet, converted));
  }
  const protection = Object.fromEntries(placed.map(({ sheet, plan }) => [sheet.name, isProtectedIn(to, plan)]));
  const isLocked = (sheet: Sheet) => !!sheet.protected && !(sheet.name in protection);
  // The pane's live tables stay plain from then on, which works in either edition.
  const tables = to === "plain" ? plainTables(book) : { edits: [], done: [] };
  for (const cell of tables.done) templateCells.add(cell);
  const own = to === "plain" ? madePlain(book, templateCells, isLocked) : restoreOwnCalls(book, isLocked);
  return {
    ...own,
    title: `converting to the ${to} edition`,
    coversTemplate: true,
    edits: [...edits, ...tables.edits, ...(own.edits ?? [])],
    protection,
  };
}
