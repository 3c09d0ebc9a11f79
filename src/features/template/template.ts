/** The template, described once. Both editions and both writers start here. */
import { entriesOf, mapValues } from "../../lib/records";
import { WORKBOOK_FORMAT } from "../../lib/versions";
import type { Entries } from "../../workbook/edits/change";
import { Calculator } from "../../workbook/formula/calculator";
import { callsOurs } from "../../workbook/formula/syntax";
import { toPlainFormula } from "../../workbook/functions/plainFormulas";
import { takeBlanksAsZero } from "../../workbook/layout/blanks";
import type { PlannedCell, SheetPlan } from "../../workbook/layout/plan";
import { type Template } from "../../workbook/layout/plan";
import { absolute, qualified } from "../../workbook/model/address";
import type { Book, Cell, DefinedName, Sheet } from "../../workbook/model/book";
import { type Edition, formatOf } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import type { RuleSet } from "../../workbook/model/ruleSet";
import { type Design } from "../ship/rules/design";
import { shipEntries } from "../ship/sheets/shipNames";
import { CALLS, groupsOf } from "./allGames";
import { foldersOf, GAMES, gamesFor, gamesIn, withFutures } from "./games";
import { aboutSheet } from "./sheets/aboutSheet";
import { auditSheet } from "./sheets/auditSheet";
import { rulesSheet } from "./sheets/rulesSheet";

export const SHIP_SHEET = "Ship";

/** The names that a sheet of the template defines, if the sheet is called `sheetName`. */
export function namesOn(plan: SheetPlan, sheetName = plan.name): DefinedName[] {
  const cells = entriesOf(plan.cells).flatMap(([address, { name }]) => (name ? [[name, address] as const] : []));
  return [...cells, ...entriesOf(plan.ranges)].map(([name, range]) => ({
    name,
    refersTo: qualified(sheetName, absolute(range)),
  }));
}

const FIRST_SHEETS = [
  "Ship",
  "Card",
  "Travel",
  "Itinerary",
  "Places",
  "Ether flyer",
  "Fleet",
  "Campaign",
  "Journal",
  "Inventions",
  "Catalogue",
  "Duel",
  "Fighters",
];

export function templateOf({ format, sheets }: Pick<Template, "format" | "sheets">): Template {
  return { format, sheets, names: sheets.flatMap((plan) => namesOn(plan)) };
}

function withPlainFormulas(plan: SheetPlan): SheetPlan {
  for (const cell of Object.values(plan.cells))
    if (cell.formula && callsOurs(cell.formula)) cell.plain = toPlainFormula(CALLS, cell.formula, true);
  return plan;
}

const gameSheets = new Map<RuleSet, SheetPlan[]>();

/** A game's own sheets are the same whichever others the workbook has. */
export function sheetsOf(game: RuleSet): SheetPlan[] {
  const sheets = gameSheets.get(game) ?? takeBlanksAsZero(game.sheets()).map(withPlainFormulas);
  gameSheets.set(game, sheets);
  return sheets;
}

const described = new Map<string, Template>();

/** The current template, for a workbook of these games. */
export function template(wanted: readonly RuleSet[] = GAMES): Template {
  const known = described.get(foldersOf(wanted));
  if (known) return known;
  const games = withFutures(wanted);
  const place = ({ name }: SheetPlan) => FIRST_SHEETS.indexOf(name) >>> 0;
  const own = games.flatMap(sheetsOf).sort((a, b) => place(a) - place(b));
  const sheets = [
    aboutSheet(
      games.map(({ source }) => source),
      own,
    ),
    ...own,
    auditSheet(games, own),
    rulesSheet(
      groupsOf(games),
      games.flatMap(({ keyed = [] }) => keyed),
      games.flatMap(({ words = [] }) => words),
    ),
  ];
  const made = templateOf({ format: WORKBOOK_FORMAT, sheets });
  described.set(foldersOf(games), made);
  return made;
}

/** The current template, for the games that a workbook has. `openWorkbook` gives an older workbook's. */
export const templateFor = (book: Book) => template(gamesIn(new Names(book)));

export function planOf(sheetName: string, games?: RuleSet[]): SheetPlan {
  return template(games).sheets.find(({ name }) => name === sheetName)!;
}

export function formulaIn(edition: Edition, { formula, plain = formula }: PlannedCell): string | undefined {
  return edition === "plain" ? plain : formula;
}

export function designEntries(design: Design): Entries {
  return { ...shipEntries(design), ...design.houseRules };
}

/** Protection would block the fix for #NAME?, so only the plain edition has it. A sheet of lists must be free to grow. */
export function isProtectedIn(edition: Edition, { lists }: SheetPlan): boolean {
  return edition === "plain" && lists.length === 0;
}

export function filledSheet(plan: SheetPlan, edition: Edition, entries: Entries): Sheet {
  const { ranges: _, lists: __, cells, ...layout } = plan;
  const cellFor = (planned: PlannedCell): Cell => {
    const { name, value, style, link } = planned;
    if (name && Object.hasOwn(entries, name) && planned.formula === undefined) return { value: entries[name], style };
    const formula = formulaIn(edition, planned) ?? link;
    return formula === undefined ? { value, style } : { formula, style };
  };
  return {
    ...layout,
    cells: mapValues(cells, cellFor),
    protected: isProtectedIn(edition, plan),
  };
}

/** The template in one edition with its inputs filled in. Formulas have no results yet. */
export function filledTemplate(edition: Edition, entries: Entries, from = template()): Book {
  const sheets = from.sheets.map((plan) => filledSheet(plan, edition, { ...entries, WorkbookEdition: edition }));
  return { sheets, names: from.names, activeSheet: SHIP_SHEET };
}

/** One more ship for a workbook that has the template: a Ship sheet with names of its own, as copying it would give. */
export function anotherShip(design: Design, edition: Edition, sheetName: string): Book {
  const plan = planOf(SHIP_SHEET, []);
  return {
    sheets: [{ ...filledSheet(plan, edition, shipEntries(design)), name: sheetName }],
    names: namesOn(plan, sheetName).map((name) => ({ ...name, scope: sheetName })),
    activeSheet: sheetName,
  };
}

/** Stores each formula's result, so that a file reads right before anything recalculates it. */
export function storeResults(book: Book): Book {
  const calculator = new Calculator(book, CALLS, undefined, Infinity);
  for (const sheet of book.sheets) {
    for (const address of Object.keys(sheet.cells)) {
      const cell = sheet.cells[address]!;
      if (cell.formula !== undefined) cell.value = calculator.valueAt(sheet, address) ?? 0;
    }
  }
  return book;
}

/** The workbook has these games, and any whose rules the design changes. */
export function workbookFor(design: Design, edition: Edition, games: RuleSet[] = GAMES): Book {
  return storeResults(
    filledTemplate(edition, designEntries(design), template([...games, ...gamesFor(design.houseRules)])),
  );
}

/** Auditing a workbook against another format's template would report false faults, and fix them wrongly. */
export function checkMadeFrom(names: Names, { format }: Template): void {
  const own = formatOf(names) ?? format;
  if (own !== format) throw new Error(`A workbook of format ${own} was given the template of format ${format}.`);
}
