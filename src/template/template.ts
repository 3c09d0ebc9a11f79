/** The template, described once. Both editions and both writers start here. */
import { WORKBOOK_FORMAT } from "../core/formats";
import { entriesOf } from "../core/records";
import { type Design } from "../games/futures/rules/ship/design";
import { shipEntries } from "../games/futures/sheets/shipNames";
import { absolute, qualified } from "../spreadsheet/address";
import type { Book, Cell, DefinedName, Sheet } from "../spreadsheet/book";
import type { Entries } from "../spreadsheet/changes/change";
import { Calculator } from "../spreadsheet/formula/calculator";
import { callsOurs } from "../spreadsheet/formula/syntax";
import { plainFormula } from "../spreadsheet/formula/twins";
import { takeBlanksAsZero } from "../spreadsheet/layout/blanks";
import type { PlannedCell, SheetPlan } from "../spreadsheet/layout/plan";
import { Names } from "../spreadsheet/names";
import { type Edition, formatOf } from "../spreadsheet/ours";
import { CALLS, GROUPS } from "./catalogue";
import { GAMES } from "./games";
import { aboutSheet } from "./sheets/about";
import { auditSheet } from "./sheets/audit";
import { rulesSheet } from "./sheets/rules";
import { wordsSheet } from "./sheets/words";

export const SHIP_SHEET = "Ship";

export interface Template extends Book<PlannedCell> {
  format: number;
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

const FIRST_SHEETS = ["Ship", "Travel", "Ether flyer", "Fleet", "Inventions", "Catalogue", "Duel", "Fighters"];

export function templateOf({ format, sheets }: Pick<Template, "format" | "sheets">): Template {
  return { format, sheets, names: sheets.flatMap((plan) => namesOn(plan)) };
}

let described: Template | undefined;

/** Today's. */
export function template(): Template {
  if (!described) {
    const place = ({ name }: SheetPlan) => FIRST_SHEETS.indexOf(name) >>> 0;
    const own = GAMES.flatMap((game) => game.sheets()).sort((a, b) => place(a) - place(b));
    const sheets = [
      aboutSheet(GAMES.map(({ source }) => source)),
      ...own,
      auditSheet(GAMES, own),
      rulesSheet(GROUPS),
      wordsSheet(GAMES.flatMap(({ words = [] }) => words)),
    ];
    takeBlanksAsZero(sheets);
    for (const cell of sheets.flatMap(({ cells }) => Object.values(cells)))
      if (cell.formula && callsOurs(cell.formula)) cell.plain = plainFormula(CALLS, cell.formula, true);
    described = templateOf({ format: WORKBOOK_FORMAT, sheets });
  }
  return described;
}

export function planOf(sheetName: string): SheetPlan {
  return template().sheets.find(({ name }) => name === sheetName)!;
}

export function formulaIn(edition: Edition, { formula, plain = formula }: PlannedCell): string | undefined {
  return edition === "plain" ? plain : formula;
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

export function filledSheet(plan: SheetPlan, edition: Edition, entries: Entries): Sheet {
  const { ranges: _, lists: __, cells, ...layout } = plan;
  const cellFor = (planned: PlannedCell): Cell => {
    const { name, value, style } = planned;
    const formula = formulaIn(edition, planned);
    return formula === undefined
      ? { value: name && name in entries ? entries[name] : value, style }
      : { formula, style };
  };
  return {
    ...layout,
    cells: Object.fromEntries(entriesOf(cells).map(([address, cell]) => [address, cellFor(cell)])),
    protected: isProtectedIn(edition, plan),
  };
}

/** The template in one edition with its inputs filled in. Formulas have no results yet. */
export function filledTemplate(edition: Edition, entries: Entries, from = template()): Book {
  const sheets = from.sheets.map((plan) => filledSheet(plan, edition, { ...entries, WorkbookEdition: edition }));
  return { sheets, names: [...from.names], activeSheet: SHIP_SHEET };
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
export function storeResults(book: Book): Book {
  const calculator = new Calculator(book, CALLS);
  for (const sheet of book.sheets) {
    for (const [address, cell] of entriesOf(sheet.cells)) {
      if (cell.formula !== undefined) cell.value = calculator.valueAt(sheet, address) ?? 0;
    }
  }
  return book;
}

export function workbookFor(design: Design, edition: Edition): Book {
  return storeResults(filledTemplate(edition, designEntries(design)));
}

/** Judging a workbook by another format's template would find faults that are not there, and mend them wrongly. */
export function checkMadeFrom(names: Names, { format }: Template): void {
  const own = formatOf(names) ?? format;
  if (own !== format) throw new Error(`A workbook of format ${own} was given the template of format ${format}.`);
}
