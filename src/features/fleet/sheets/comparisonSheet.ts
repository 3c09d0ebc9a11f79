/** Ships side by side, each following its own sheet or its row of the Fleet. */
import { toCol } from "@borgar/fx";
import { entryFor, tidy } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { withUnit } from "../../../lib/text/units";
import { literal } from "../../../workbook/formula/syntax";
import { result, text } from "../../../workbook/layout/cells";
import { valueOrBlank } from "../../../workbook/layout/keyed";
import { type PlannedCell } from "../../../workbook/layout/plan";
import { type Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import type { Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { DESIGN_FIELDS, EXTRA_FIELDS, MOST_EXTRAS, type Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { RESULTS } from "../../ship/rules/result";
import { extraKey, rowOf } from "../../ship/rules/row";
import { DESIGN_KEYS } from "../../ship/sheets/keyed";
import { shipNameOf } from "../../ship/sheets/shipNames";
import { COMPARED } from "../rules/sideBySide";
import { readFleet } from "./fleet";
import { IN_FLEET } from "./fleetSheet";
import { closeTable, nameOnShip, putOnSheet, shipCell, shipOnSheet, tableSheet, type LiveShip } from "./liveTable";

export interface Compared {
  design: Design;
  /** The ship's own sheet, if it has one. */
  sheet?: string;
  isInFleet?: boolean;
}

/** Where the table finds a ship. */
interface Source extends LiveShip {
  /** A formula for the price, where that is not to be calculated again. */
  price?: string;
  /** Undefined if the ship has no such input. */
  cellOf(key: string): string | undefined;
  where: string;
}

/** A page is scaled to its width, and this is wide enough to bring every line onto one. */
const LEAST_COLUMNS = 8;

/** Lays out a design as keys and values. */
function keyedDesign(sheet: Planner, cells: [key: string, cell: PlannedCell][], where: string): Source {
  const first = sheet.row + 1;
  const addresses = new Map<string, string>();
  for (const [key, cell] of cells) {
    sheet.line({ A: text(key, STYLES.working), B: { ...cell, style: STYLES.working } });
    addresses.set(key, absolute(sheet.at("B")));
  }
  return { design: absolute(`A${first}:B${sheet.row}`), cellOf: (key) => addresses.get(key), where };
}

/** The ship is found by name, so the Fleet may be sorted. */
function fromFleet(sheet: Planner, design: Design): Source {
  sheet.line({
    A: text("Name in the Fleet", STYLES.working),
    B: text(design.name ?? "", STYLES.working, { format: "@" }),
  });
  const name = absolute(sheet.at("B"));
  sheet.line({
    A: text("Row in that table", STYLES.working),
    B: { formula: `IF(${IN_FLEET.duplicates(name)}=1,${IN_FLEET.row(name)},NA())`, style: STYLES.working },
  });
  const found = absolute(sheet.at("B"));
  sheet.line({
    A: text("The same, if it is valid", STYLES.working),
    B: { formula: `IF(${IN_FLEET.cell(found, "status")}="ok",${found},NA())`, style: STYLES.working },
  });
  const row = absolute(sheet.at("B"));
  const source = keyedDesign(
    sheet,
    DESIGN_KEYS.map(([key]) => [key, { formula: valueOrBlank(IN_FLEET.cell(row, key)) }]),
    "Fleet",
  );
  return { ...source, price: IN_FLEET.cell(row, "totalCost") };
}

function sourceOf(book: Book, sheet: Planner, { design, sheet: own, isInFleet }: Compared): Source {
  if (own) {
    const named = (name: string) => nameOnShip(book, own, name);
    return {
      ...shipOnSheet(book, own),
      cellOf: (key) => (new Names(book).target(shipNameOf(key), own) ? named(shipNameOf(key)) : undefined),
      where: "Ship sheet",
    };
  }
  sheet.gap();
  sheet.heading({ "A:D": `The design of ${shipName(design)}` });
  const sameNamed = isInFleet
    ? readFleet(book).ships.filter((ship) => tidy(ship.design.name ?? "") === tidy(design.name ?? ""))
    : [];
  if (design.name && sameNamed.length === 1) return fromFleet(sheet, design);
  const row = rowOf(design);
  const cells = DESIGN_KEYS.flatMap(([key, field]): [string, PlannedCell][] =>
    row[key] === undefined ? [] : [[key, { value: entryFor(field, row[key]) }]],
  );
  return keyedDesign(sheet, cells, isInFleet ? "Fleet, not live" : "Published");
}

/** "2 × Hammock". An extra with no number is one item. */
function extraCell({ cellOf }: Source, index: number): PlannedCell {
  const [name, count, ...values] = keysOf(EXTRA_FIELDS).map((key) => cellOf(extraKey(index, key)) ?? '""');
  const isThere = `${[name, count, ...values].join("&")}<>""`;
  const number = `IF(${count}="",IF(${values.map((cell) => `N(${cell})`).join("+")}>0,1,0),${count})`;
  return result(undefined, `IF(${isThere},${number}&" × "&IF(${name}="","Extra",${name}),"")`, {});
}

function comparisonSheet(book: Book, ships: Compared[]): Planner {
  const about =
    "A ship follows its own sheet, or the row of the Fleet that has its name. Any other is written out below.";
  const sheet = tableSheet(
    "Comparison",
    literal("Forgotten Futures"),
    about,
    Math.max(LEAST_COLUMNS, ships.length + 1),
  );
  // The designs stand under the table, so its cells are filled once they have their places.
  const lines: { row: number; cellFor(source: Source): PlannedCell }[] = [];
  const line = (label: PlannedCell, cellFor: (source: Source) => PlannedCell, height?: number) => {
    sheet.line({ A: label }, height);
    lines.push({ row: sheet.row, cellFor });
  };
  const entry = (key: string) => (source: Source) => {
    const cell = source.cellOf(key);
    return result(undefined, cell ? valueOrBlank(cell) : '""', {});
  };
  const heading = (title: string) => line(text(title, STYLES.heading), () => text("", STYLES.column), 15);

  line(
    text("", STYLES.heading),
    (source) => ({ ...entry("name")(source), style: { ...STYLES.column, wrap: true } }),
    26,
  );
  line(text("", STYLES.note), ({ where }) => text(where, STYLES.note, { align: "right", indent: false }));
  sheet.plan.frozenRows = sheet.row;
  for (const [title, keys] of entriesOf(COMPARED)) {
    heading(title);
    for (const key of keysOf(keys))
      line(text(withUnit(RESULTS[key])), (source) =>
        key === "totalCost" && source.price ? result(undefined, source.price, RESULTS[key]) : shipCell(key, source),
      );
  }
  heading("As designed");
  // The sheet is live, so an input that is blank today needs a row too.
  for (const [key, field] of entriesOf(DESIGN_FIELDS))
    if (field.kind.type !== "text")
      line(text(key === "people" ? "People aboard, if typed" : withUnit(field)), entry(key));
  for (const index of upTo(MOST_EXTRAS)) line(text(`Extra ${index + 1}`), (source) => extraCell(source, index));
  closeTable(sheet);

  ships.forEach((ship, index) => {
    const source = sourceOf(book, sheet, ship);
    sheet.plan.widths[index + 1] = 20;
    for (const { row, cellFor } of lines) sheet.plan.cells[`${toCol(index + 1)}${row}`] = cellFor(source);
  });
  return sheet;
}

export const comparisonTable = (book: Book, ships: Compared[]) => putOnSheet(book, () => comparisonSheet(book, ships));
