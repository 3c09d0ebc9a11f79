/** What every workbook of ours says about itself. */
import { InputError, tidy, type Field } from "../../lib/fields/kinds";
import { upTo } from "../../lib/maths/numbers";
import { grouped, memoisedFor } from "../../lib/records";
import { OUT_OF_ORDER, outOfOrder, type Constant, type ConstantMap, type HouseRules } from "../../lib/rules/constants";
import { checkFormat, WORKBOOK_FORMAT } from "../../lib/versions";
import { CellError, describeSpot, spotNamed } from "../edits/change";
import { addressOf } from "./address";
import { isOrphan, sameName, type Book } from "./book";
import { Names, type Target } from "./names";
import { readNamed } from "./readCells";
import { columnOf, tableNamed } from "./tables";

export type Edition = "add-in" | "plain";

export class NoTemplateError extends InputError {
  constructor() {
    super("This workbook has no Astrowright template in it.");
  }
}

export class NeedsUpgradeError extends InputError {
  constructor() {
    super("An earlier Astrowright saved this workbook. Choose Upgrade, above, and then try again.");
  }
}

/** The workbook has no sheets or rules for a game. They can be added. */
export class MissingGameError extends InputError {
  /** `needs` is one of that game's defined names. */
  constructor(readonly needs: string) {
    super("This game's sheets and rules have not been added to the workbook yet.");
  }
}

/** Any one will do, so that a workbook with a sheet deleted is still known. */
const MARKS = ["WorkbookFormat", "RulesOK", "AuditStatus"];

/** These remain when the sheets that hold the MARKS are deleted. */
const OTHER_NAMES = ["ShipOK", "TravelOK", "FleetTable", "Fleet"];

/** A deleted sheet leaves its names behind. Once all have gone, the template can be built again. */
export function hasTemplate({ names }: Pick<Book, "names">): boolean {
  const among = (ours: string[]) => names.filter(({ name }) => ours.some((each) => sameName(name, each)));
  return among(MARKS).length > 0 && !among([...MARKS, ...OTHER_NAMES]).every(isOrphan);
}

/** Rejects a later release's format. Undefined without the About sheet, but the workbook can still be read. */
export function formatOf(names: Names): number | undefined {
  const format = names.cell("WorkbookFormat");
  if (format) checkFormat("this workbook", format.value, WORKBOOK_FORMAT);
  return format && Number(format.value);
}

export const isOlder = (book: Book) => (formatOf(new Names(book)) ?? WORKBOOK_FORMAT) < WORKBOOK_FORMAT;

export function checkUpgraded(book: Book): void {
  if (isOlder(book)) throw new NeedsUpgradeError();
}

/** Whether a field came after this workbook's format, so that it has no cell for it. */
export function predates(names: Names, { since = 1 }: Pick<Field, "since">): boolean {
  return since > (formatOf(names) ?? 1);
}

export function editionOf(names: Names): Edition {
  // Without the About sheet, check a cell that calls one of our functions in the add-in edition.
  const calling = names.cell("JourneyDays") ?? names.cell("CoreMass");
  const stated = names.cell("WorkbookEdition")?.value;
  return (stated ? stated === "plain" : calling?.formula && !/ASTRO/i.test(calling.formula)) ? "plain" : "add-in";
}

/** Whether the workbook has the game that a constant belongs to. A name or two may be deleted, or be the user's own. */
export function hasGameOf(names: Names, { siblings = [] }: Pick<Constant, "siblings">): boolean {
  const hasMost = (expected: typeof siblings) =>
    expected.length > 0 && 2 * expected.filter(({ name }) => names.definition(name)).length >= expected.length;
  // Without the About sheet the format is taken to be 1, which had few of some games' constants.
  return hasMost(siblings.filter((constant) => !predates(names, constant))) || hasMost(siblings);
}

/**
 * A reference to a constant's cell. One in a Table is found by its row's name, since a sort leaves the defined name behind.
 * Undefined if its row has been deleted.
 */
export function whereIs(names: Names, { name, cell }: Pick<Constant, "name" | "cell">): string | undefined {
  if (!cell || (formatOf(names) ?? (tableNamed(names.book, cell.list) ? 3 : 2)) < 3) return name;
  const [rows, column] = ["Name", cell.heading].map((heading) => names.target(columnOf(cell.list, heading)));
  if (!rows || !column) return undefined;
  const [row, again] = rowsByName(rows).get(tidy(cell.row)) ?? [];
  if (row === undefined) return undefined;
  const spot = { sheet: column.sheet.name, address: addressOf(again ?? row, column.area.left) };
  if (again) throw new CellError(`The table ${cell.list} has two rows called ${cell.row}. Rename one.`, spot);
  return describeSpot(spot);
}

const rowsByName = memoisedFor(({ sheet, area }: Target) =>
  grouped(
    upTo(area.bottom - area.top + 1).map((row) => area.top + row),
    (row) => tidy(String(sheet.cells[addressOf(row, area.left)]?.value)),
  ),
);

/** The same, for a constant that must be there. */
export function cellOfConstant(names: Names, constant: Pick<Constant, "name" | "cell">): string {
  const { list, row, heading } = constant.cell ?? {};
  const where = whereIs(names, constant);
  if (where) return where;
  throw new InputError(
    `The table ${list} has lost its row "${row}" or its column ${heading}. Tools > Audit can say more.`,
  );
}

/** Those of these constants that the workbook has changed. A workbook with no template has none. */
export function readHouseRules(book: Book, constants: ConstantMap): HouseRules {
  if (!hasTemplate(book)) return {};
  const names = new Names(book);
  formatOf(names);
  const house: HouseRules = {};
  const games = new Map<unknown, boolean>();
  for (const constant of constants.values()) {
    if (!games.has(constant.siblings)) games.set(constant.siblings, hasGameOf(names, constant));
    if (!games.get(constant.siblings) || (predates(names, constant) && !names.target(constant.name))) continue;
    // A club may delete a planet, but not a part that the Ship sheet lists.
    if (constant.cell?.list === "Places" && !whereIs(names, constant)) continue;
    const value = readNamed(names, cellOfConstant(names, constant), constant) as number;
    if (value !== constant.value) house[constant.name] = value;
  }
  const band = outOfOrder(constants, house);
  if (band) {
    const spot = spotNamed(names, band.name);
    throw new CellError(`${band.label}, in cell ${describeSpot(spot)}, ${OUT_OF_ORDER}.`, spot);
  }
  return house;
}
