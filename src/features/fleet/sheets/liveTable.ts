/** What the live tables that the pane puts on sheets have in common. */
import { toCol } from "@borgar/fx";
import { upTo } from "../../../lib/maths/numbers";
import { inBlocks, type Change, type Edit } from "../../../workbook/edits/change";
import { fittedInto } from "../../../workbook/edits/fitting";
import { literal, NAMESPACE } from "../../../workbook/formula/syntax";
import { result, text } from "../../../workbook/layout/cells";
import { type PlannedCell } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { absolute, qualified } from "../../../workbook/model/address";
import { sameName, sheetNamed, type Book, type Cell, type Chart } from "../../../workbook/model/book";
import { checkUpgraded, editionOf, hasTemplate, NoTemplateError } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { RESULTS, type ResultKey } from "../../ship/rules/result";
import { SHIP_DESIGN } from "../../ship/sheets/shipSheet";
import { plainTable } from "./plainLiveTable";

/** Each such sheet has this name of its own, by which a conversion finds it. */
export const TABLE_MARK = "ShipTable";

const COLUMN_WIDTH = 15;
const CHART = { columns: 6, rows: 22 };

/** A name of the ship on `sheet`, as another sheet must write it. */
export function nameOnShip(book: Book, sheet: string, name: string): string {
  return new Names(book).definition(name, sheet)?.scope ? qualified(sheet, name) : name;
}

/** A ship that a table reads. */
export interface LiveShip {
  design: string;
  /** A formula that must be TRUE for any result to be shown. */
  guard?: string;
}

/** Its results stop while its own sheet shows another price than the rules give. That check takes a row of `table`. */
export function shipOnSheet(book: Book, sheet: string, table: Planner): LiveShip {
  const design = nameOnShip(book, sheet, SHIP_DESIGN);
  const label = (words: string) => text(words, STYLES.note, { indent: false });
  table.line({
    A: label("Price by the rules, and on its sheet"),
    B: shipCell("totalCost", { design }),
    C: result(undefined, nameOnShip(book, sheet, "TotalCost"), RESULTS.totalCost),
  });
  return { design, guard: `ABS(${absolute(table.at("B"))}-${absolute(table.at("C"))})<0.5` };
}

/** `changes` gives the cell that holds each changed input. */
export function shipCell(
  key: ResultKey,
  { design, guard }: LiveShip,
  changes: [key: string, cell: string][] = [],
): PlannedCell {
  const given = [literal(key), design, "HouseRules", ...changes.flatMap(([input, cell]) => [literal(input), cell])];
  const call = `${NAMESPACE}.SHIP(${given.join(",")})`;
  return result(undefined, guard ? `IF(${guard},${call},NA())` : call, RESULTS[key]);
}

/** Begins a sheet whose table has so many columns. `subtitle` is a formula. */
export function tableSheet(title: string, subtitle: string, about: string, columns: number, hasChart = false): Planner {
  const width = Math.max(4, columns + (hasChart ? CHART.columns : 0));
  const sheet = new Planner(
    title,
    upTo(width).map((column) => (column === 0 ? 30 : COLUMN_WIDTH)),
  );
  const last = toCol(width - 1);
  sheet.title("A:B", title, `C:${last}`, "");
  sheet.plan.cells.C1 = { formula: subtitle, style: STYLES.subtitle };
  sheet.smallPrint(`A:${last}`, about);
  return sheet;
}

/** Sets a chart beside the table that has just been laid out from the row `heading`. */
export function addChart(sheet: Planner, heading: number, chart: Omit<Chart, "range" | "colour">): void {
  const { length } = sheet.plan.widths;
  const range = `${toCol(length - CHART.columns)}${heading}:${toCol(length - 1)}${heading + CHART.rows}`;
  sheet.plan.charts = [{ ...chart, range, colour: STYLES.title.fill }];
  while (sheet.row < heading + CHART.rows) sheet.line();
}

/** Ends what is printed. Workings go below this line. */
export function closeTable(sheet: Planner): void {
  const last = toCol(sheet.plan.widths.length - 1);
  sheet.gap();
  sheet.smallPrint(
    `A:${last}`,
    "Every result is live, and follows the rules and the catalogue. An error means an invalid input, or a changed formula on a ship's sheet: see its banner.",
  );
  sheet.printTo(last, { landscape: !!sheet.plan.charts });
}

/** Adds the sheet that `layOut` gives, in the workbook's own edition. */
export function putOnSheet(book: Book, layOut: () => Planner): Change & { sheet: string } {
  if (!hasTemplate(book)) throw new NoTemplateError();
  checkUpgraded(book);
  const { ranges: _, lists: __, tables: ___, ...plan } = layOut().plan;
  const mark = { name: TABLE_MARK, refersTo: qualified(plan.name, absolute("A1")), scope: plan.name };
  const add = fittedInto(book, { sheets: [plan], names: [mark] });
  const sheet = add.sheets[0]!;
  if (editionOf(new Names(book)) === "plain")
    for (const [address, cell] of plainTable(sheet))
      sheet.cells[address] = { style: sheet.cells[address]?.style, ...cell };
  return {
    title: `making the sheet ${sheet.name}`,
    add,
    select: { sheet: sheet.name, address: "A1" },
    sheet: sheet.name,
  };
}

/** What a conversion to the plain edition writes on these sheets, and the cells that those edits replace. */
export function plainTables(book: Book): { edits: Edit[]; done: Cell[] } {
  const sheets = book.names.flatMap(
    ({ name, scope }) => (scope && sameName(name, TABLE_MARK) && sheetNamed(book, scope)) || [],
  );
  const tables = sheets.filter((sheet) => !sheet.protected).map((sheet) => ({ sheet, cells: plainTable(sheet) }));
  return {
    edits: tables.flatMap(({ sheet, cells }) => inBlocks(sheet.name, cells)),
    done: tables.flatMap(({ sheet, cells }) => [...cells.keys()].flatMap((address) => sheet.cells[address] ?? [])),
  };
}
