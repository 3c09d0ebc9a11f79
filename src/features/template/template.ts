/** The template, described once. Both editions and both writers start here. */
import { entriesOf, keysOf, mapValues, memoisedFor } from "../../lib/records";
import { WORKBOOK_FORMAT } from "../../lib/versions";
import type { Entries } from "../../workbook/edits/change";
import { Calculator } from "../../workbook/formula/calculator";
import { callsOurs } from "../../workbook/formula/syntax";
import { toPlainFormula } from "../../workbook/functions/plainFormulas";
import { takeBlanksAsZero } from "../../workbook/layout/blanks";
import { fitWords } from "../../workbook/layout/fitWords";
import type { PlannedCell, SheetPlan } from "../../workbook/layout/plan";
import { formulaIn, type Template } from "../../workbook/layout/plan";
import { Planner } from "../../workbook/layout/planner";
import { absolute, addressOf, areaOf, qualified } from "../../workbook/model/address";
import type { Book, Cell, DefinedName, Sheet } from "../../workbook/model/book";
import { eachCell } from "../../workbook/model/cellAccess";
import { type Edition, formatOf } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import type { RuleSet } from "../../workbook/model/ruleSet";
import { offeredPeople } from "../campaign/sheets/campaignSheet";
import { ClubRules } from "../catalogue/rows";
import { CHOOSERS, sourceName } from "../fleet/sheets/chosenShip";
import { type Design } from "../ship/rules/design";
import { catalogueSheet, offeredNames } from "../ship/sheets/catalogueSheet";
import { FACTS } from "../ship/sheets/facts";
import { shipEntries } from "../ship/sheets/shipNames";
import { CALLS } from "./allGames";
import { foldersOf, GAMES, gamesFor, gamesIn, withFutures } from "./games";
import { ROSTER, withExamplePeople } from "./roster";
import { aboutSheet } from "./sheets/aboutSheet";
import { rulesSheet } from "./sheets/rulesSheet";

export const SHIP_SHEET = "Ship";

/** The names that a sheet of the template defines, if the sheet is called `sheetName`. */
export function namesOn(plan: SheetPlan, sheetName = plan.name): DefinedName[] {
  const cells = entriesOf(plan.cells).flatMap(([address, { name }]) => (name ? [[name, address] as const] : []));
  const at = ([name, range]: readonly [string, string]) => ({ name, refersTo: qualified(sheetName, absolute(range)) });
  return [
    ...[...cells, ...entriesOf(plan.ranges)].map(at),
    ...entriesOf(plan.tables).map((each) => ({ ...at(each), table: {} })),
  ];
}

/** The Card and Itinerary sheets each follow one Ship sheet, by a name that the pane may point at another. */
export const POINTERS = keysOf(CHOOSERS).map(sourceName);

function pointersTo(sheets: SheetPlan[]): DefinedName[] {
  const facts = sheets
    .flatMap((plan) => (FACTS in plan.ranges ? namesOn(plan) : []))
    .find(({ name }) => name === FACTS);
  return facts ? POINTERS.map((name) => ({ ...facts, name })) : [];
}

/** The names that the drop-downs offer, if the sheet has the catalogue or the Roster. */
export function offersOn(
  { name, tables }: SheetPlan,
  sheetName = name,
  areaFor = (table: string) => (table in tables ? areaOf(tables[table]!) : undefined),
): DefinedName[] {
  const roster = areaFor(ROSTER.name);
  return [...offeredNames(sheetName, areaFor), ...(roster ? [offeredPeople(sheetName, roster)] : [])];
}

export function templateOf({ format, sheets }: Pick<Template, "format" | "sheets">): Template {
  return {
    format,
    sheets,
    names: [
      ...sheets.flatMap((plan) => namesOn(plan)),
      ...pointersTo(sheets),
      ...sheets.flatMap((plan) => offersOn(plan)),
    ],
  };
}

function withPlainFormulas(plan: SheetPlan): SheetPlan {
  for (const cell of Object.values(plan.cells))
    if (cell.formula && callsOurs(cell.formula)) cell.plain ??= toPlainFormula(CALLS, cell.formula, true);
  return plan;
}

const gameSheets = (game: RuleSet) =>
  takeBlanksAsZero([...game.sheets(), rulesSheet(game)])
    .map(withPlainFormulas)
    .map(Planner.withWidths)
    .map(fitWords);

/** A game's own sheets are the same whichever others the workbook has. */
export const sheetsOf = memoisedFor(gameSheets);

const about = () => aboutSheet(GAMES.map(({ source }) => source));

/** The template's sheets, made anew, so that they may be altered. */
export const laidOut = (games: RuleSet[]) =>
  [about(), ...games.flatMap(gameSheets)].map((plan) => withExamplePeople(plan, games));

let first: SheetPlan | undefined;
const described = new Map<string, Template>();

/** The current template, for a workbook of these games. */
export function template(wanted: readonly RuleSet[] = GAMES): Template {
  const known = described.get(foldersOf(wanted));
  if (known) return known;
  const games = withFutures(wanted);
  const plans = [(first ??= about()), ...games.flatMap((game) => sheetsOf(game))];
  const sheets = plans.map((plan) => withExamplePeople(plan, games));
  const made = templateOf({ format: WORKBOOK_FORMAT, sheets });
  described.set(foldersOf(games), made);
  return made;
}

/** The current template, for the games that a workbook has. `openWorkbook` gives an older workbook's. */
export const templateFor = (book: Book) => template(gamesIn(new Names(book)));

export function planOf(sheetName: string, games?: RuleSet[]): SheetPlan {
  return template(games).sheets.find(({ name }) => name === sheetName)!;
}

export function designEntries(design: Design): Entries {
  return {
    ...shipEntries(design),
    ...design.houseRules,
    ClubName: design.club?.name,
    ClubVersion: design.club?.version,
  };
}

/** Protection would block the fix for #NAME?, so only the plain edition has it. */
export const isProtectedIn = (edition: Edition, { isLocked }: SheetPlan) => edition === "plain" && !!isLocked;

export function filledSheet(plan: SheetPlan, edition: Edition, entries: Entries): Sheet {
  const { ranges: _, lists: __, tables: ___, isLocked: ____, cells, ...layout } = plan;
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
export function anotherShip(design: Design, edition: Edition, sheetName: string, campaignId?: number): Book {
  const plan = planOf(SHIP_SHEET, []);
  return {
    sheets: [{ ...filledSheet(plan, edition, { ...shipEntries(design), CampaignId: campaignId }), name: sheetName }],
    names: namesOn(plan, sheetName).map((name) => ({ ...name, scope: sheetName })),
    activeSheet: sheetName,
  };
}

/** Stores each formula's result, so that a file reads right before anything recalculates it. */
export function storeResults(book: Book): Book {
  const calculator = new Calculator(book, CALLS, undefined, Infinity);
  for (const sheet of book.sheets)
    eachCell(sheet.cells, (cell, row, column) => {
      if (cell.formula !== undefined) cell.value = calculator.valueAt(sheet, addressOf(row, column)) ?? 0;
    });
  return book;
}

/** The template, with a club's rows on its Catalogue sheet. It is for filling in, and not for auditing against. */
export function withCatalogue(made: Template, { catalogue }: ClubRules): Template {
  if (!catalogue) return made;
  const own = fitWords(Planner.withWidths(catalogueSheet(catalogue)));
  return templateOf({ ...made, sheets: made.sheets.map((plan) => (plan.name === own.name ? own : plan)) });
}

/** The workbook has these games, and any whose rules the design changes. */
export function workbookFor(design: Design, edition: Edition, games: RuleSet[] = GAMES): Book {
  return storeResults(
    filledTemplate(
      edition,
      designEntries(design),
      withCatalogue(template([...games, ...gamesFor(design.houseRules)]), design),
    ),
  );
}

/** Auditing a workbook against another format's template would report false faults, and fix them wrongly. */
export function checkMadeFrom(names: Names, { format }: Template): void {
  const own = formatOf(names) ?? format;
  if (own !== format) throw new Error(`A workbook of format ${own} was given the template of format ${format}.`);
}
