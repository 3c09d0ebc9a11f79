/** Turning the open workbook into the other edition, in place. */
import { entriesOf } from "../rules/records";
import { sameResult } from "./audit/audit";
import { editionOfFormula, expectedFormula } from "./audit/compare";
import { placements } from "./audit/locate";
import { isError, type Book, type Cell, type DefinedName } from "./book";
import { plainFormula } from "./calls/twins";
import { describeSpot, editOf, spotOf, type Change, type Edit } from "./change";
import { Calculator, ifKnown } from "./formula/calculator";
import { callsOurs, treeOf, Unknown } from "./formula/syntax";
import { checkWorkbookFormat, hasTemplate, NoTemplateError } from "./readDesign";
import { isProtectedIn, type Edition } from "./template";

const LONGEST_FORMULA = 8000;

export interface Conversion extends Change {
  /** How many of the user's own formulas became plain. */
  own: number;
  /** Those that still need the add-in, and why. */
  left: { where: string; why: string }[];
}

/** A user's formula without our functions. Throws `Unknown`, saying why, rather than change its answer. */
function plainVersion({ formula, value }: Cell, sheet: string, calculator: Calculator): string {
  if (!ifKnown(() => treeOf(formula!))) throw new Unknown("its formula could not be read");
  let plain: string;
  try {
    plain = plainFormula(formula!);
  } catch (error) {
    throw error instanceof Unknown ? new Unknown(`${error.message} has no plain twin`) : error;
  }
  if (plain.length > LONGEST_FORMULA) throw new Unknown("its plain twin is too long for a cell");
  const worked = ifKnown(() => calculator.evaluate(treeOf(plain), sheet));
  const wasWorked = value !== undefined && !(isError(value) && value.error === "#NAME?");
  if (wasWorked && worked !== undefined && !sameResult(value, worked))
    throw new Unknown("its plain twin would give another answer");
  return plain;
}

export function conversion(book: Book, to: Edition): Conversion {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const calculator = new Calculator(book, () => "stored");
  checkWorkbookFormat(calculator.names);
  const placed = placements(calculator.names);
  const edits: Edit[] = [editOf(spotOf(calculator.names, "WorkbookEdition"), { value: to })];
  const templates = new Set<Cell>();

  for (const placement of placed) {
    for (const { planned, address, cell } of placement.cells()) {
      const from =
        planned.formula && callsOurs(planned.formula) && editionOfFormula(placement, planned.formula, cell?.formula);
      if (from) templates.add(cell!);
      if (from && from !== to)
        edits.push(
          editOf(
            { sheet: placement.sheet.name, address },
            { formula: expectedFormula(placement, planned.formula!, to) },
          ),
        );
    }
  }
  const protection = Object.fromEntries(placed.map(({ sheet, plan }) => [sheet.name, isProtectedIn(to, plan)]));
  const result = { edits, protection, names: [] as DefinedName[], own: 0, left: [] as Conversion["left"] };
  if (to === "add-in") return result;

  const convert = (where: string, work: () => unknown) => {
    try {
      work();
      result.own++;
    } catch (error) {
      if (!(error instanceof Unknown)) throw error;
      result.left.push({ where, why: error.message });
    }
  };
  for (const sheet of book.sheets) {
    for (const [address, cell] of entriesOf(sheet.cells)) {
      if (templates.has(cell) || !callsOurs(cell.formula ?? "")) continue;
      const spot = { sheet: sheet.name, address };
      convert(describeSpot(spot), () => {
        if (sheet.protected && !(sheet.name in protection)) throw new Unknown("its sheet is protected");
        edits.push(editOf(spot, { formula: plainVersion(cell, sheet.name, calculator) }));
      });
    }
  }
  for (const name of book.names.filter(({ refersTo }) => callsOurs(refersTo))) {
    convert(`The name ${name.name}`, () =>
      result.names.push({ ...name, refersTo: plainVersion({ formula: name.refersTo }, name.scope ?? "", calculator) }),
    );
  }
  return result;
}
