/** The template, described once. Both editions and both writers start here. */
import { InputError } from "../rules/kinds";
import { entriesOf } from "../rules/records";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS, type Design } from "../rules/ship/design";
import { absolute, qualified } from "./address";
import type { Book, Cell, DefinedName, Scalar, Sheet } from "./book";
import { plainFormula } from "./calls/twins";
import { Calculator } from "./formula/calculator";
import { aboutSheet } from "./sheets/about";
import { auditSheet } from "./sheets/audit";
import { etherSheet } from "./sheets/ether";
import { entryFor } from "./sheets/inputs";
import { inventionsSheet } from "./sheets/inventions";
import { fleetSheet, listSheets } from "./sheets/lists";
import type { PlannedCell, SheetPlan } from "./sheets/plan";
import { rulesSheet } from "./sheets/rules";
import { shipSheet } from "./sheets/ship";
import { travelSheet } from "./sheets/travel";
import { wordsSheet } from "./sheets/words";
import { extraNameOf, shipNameOf } from "./shipNames";

export type Edition = "add-in" | "plain";

export const SHIP_SHEET = "Ship";

/** What to put in input cells, by name. Undefined leaves a cell blank. */
export type Entries = Record<string, Scalar | undefined>;

export interface Template extends Book<PlannedCell> {
  sheets: SheetPlan[];
}

/** The names that a sheet of the template defines, were it called `sheetName`. */
export function namesOn(plan: SheetPlan, sheetName = plan.name): DefinedName[] {
  const cells = entriesOf(plan.cells).flatMap(([address, { name }]) => (name ? [[name, address] as const] : []));
  return [...cells, ...entriesOf(plan.ranges)].map(([name, range]) => ({
    name,
    refersTo: qualified(sheetName, absolute(range)),
  }));
}

let described: Template | undefined;

export function template(): Template {
  if (!described) {
    const audited = [shipSheet(), travelSheet(), etherSheet()];
    const sheets = [
      aboutSheet(),
      ...audited,
      fleetSheet(),
      inventionsSheet(),
      ...listSheets(),
      auditSheet(audited),
      rulesSheet(),
      wordsSheet(),
    ];
    described = { sheets, names: sheets.flatMap((plan) => namesOn(plan)) };
  }
  return described;
}

export function planOf(sheetName: string): SheetPlan {
  return template().sheets.find(({ name }) => name === sheetName)!;
}

export function formulaIn(edition: Edition, formula: string): string {
  return edition === "plain" ? plainFormula(formula, true) : formula;
}

/** A design as the Ship sheet's inputs, every one of them, so that writing these leaves nothing of an earlier ship. */
export function shipEntries(design: Design): Entries {
  if (design.extras.length > MOST_EXTRAS) {
    throw new InputError(
      `The Ship sheet has room for ${MOST_EXTRAS} extras, and this design has ${design.extras.length}.`,
    );
  }
  const entries: Entries = {};
  for (const [key, field] of entriesOf(DESIGN_FIELDS)) entries[shipNameOf(key)] = entryFor(field, design[key]);
  for (let index = 0; index < MOST_EXTRAS; index++) {
    for (const [key] of entriesOf(EXTRA_FIELDS)) entries[extraNameOf(index, key)] = design.extras[index]?.[key];
  }
  return entries;
}

export function designEntries(design: Design): Entries {
  return { ...shipEntries(design), ...design.houseRules };
}

/** Protection would block the cure for #NAME?, so only the plain edition has it. A sheet of lists must be free to grow. */
export function isProtectedIn(edition: Edition, { lists, cells }: SheetPlan): boolean {
  return (
    edition === "plain" &&
    (lists.length === 0 || Object.values(cells).some(({ formula, listed }) => formula && !listed))
  );
}

function filledSheet(plan: SheetPlan, edition: Edition, entries: Entries): Sheet {
  const { ranges: _, lists: __, cells, ...layout } = plan;
  const cellFor = ({ name, value, formula, style }: PlannedCell): Cell => {
    if (formula !== undefined) return { formula: formulaIn(edition, formula), style };
    return { value: name && name in entries ? entries[name] : value, style };
  };
  return {
    ...layout,
    cells: Object.fromEntries(entriesOf(cells).map(([address, cell]) => [address, cellFor(cell)])),
    protected: isProtectedIn(edition, plan),
  };
}

/** The template in one edition with its inputs filled in. Formulas have no results yet. */
export function filledTemplate(edition: Edition, entries: Entries): Book {
  const sheets = template().sheets.map((plan) => filledSheet(plan, edition, { ...entries, WorkbookEdition: edition }));
  return { sheets, names: [...template().names], activeSheet: SHIP_SHEET };
}

/** One more ship for a workbook that has the template: a Ship sheet with names of its own, as copying it would give. */
export function anotherShip(design: Design, edition: Edition, sheetName: string): Book {
  const plan = planOf(SHIP_SHEET);
  return {
    sheets: [{ ...filledSheet(plan, edition, shipEntries(design)), name: sheetName }],
    names: namesOn(plan, sheetName).map((name) => ({ ...name, scope: sheetName })),
    activeSheet: sheetName,
  };
}

/** Stores each formula's result, so that a file reads right before anything recalculates it. */
export function calculated(book: Book): Book {
  const calculator = new Calculator(book);
  for (const sheet of book.sheets) {
    for (const [address, cell] of entriesOf(sheet.cells)) {
      if (cell.formula !== undefined) cell.value = calculator.valueAt(sheet, address) ?? 0;
    }
  }
  return book;
}

export function workbookFor(design: Design, edition: Edition): Book {
  return calculated(filledTemplate(edition, designEntries(design)));
}
