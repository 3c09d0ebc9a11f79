/** Ships side by side, each following its own sheet or its row of the Fleet. */
import { toCol } from "@borgar/fx";
import { entryFor, tidy, type Field, type Option } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { withUnit } from "../../../lib/text/units";
import { literal } from "../../../workbook/formula/syntax";
import { text, working } from "../../../workbook/layout/cells";
import { type PlannedCell } from "../../../workbook/layout/plan";
import { type Planner } from "../../../workbook/layout/planner";
import { formatFor, STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import type { Book } from "../../../workbook/model/book";
import { type Style } from "../../../workbook/model/book";
import { DESIGN_FIELDS, under, type Design } from "../../ship/rules/design";
import { keyOfName } from "../../ship/rules/names";
import { RESULTS, shipResult } from "../../ship/rules/result";
import { readClubRules } from "../../ship/sheets/clubRules";
import { FACT_NAMES, FACTS } from "../../ship/sheets/facts";
import { shipNameOf } from "../../ship/sheets/shipNames";
import { COMPARED, sameShip } from "../rules/sideBySide";
import { readFleet } from "./fleet";
import { countInFleet, factInFleet, layOutExtras, rowInFleet } from "./fleetFacts";
import { headingFor } from "./fleetTable";
import { closeTable, nameOnShip, putOnSheet, tableSheet } from "./liveTable";

export interface Compared {
  design: Design;
  /** The ship's own sheet, if it has one. */
  sheet?: string;
  isInFleet?: boolean;
}

/** Where the table finds a ship. */
interface Source {
  /** The formula for one of its facts, or its value. */
  cellFor(name: string): PlannedCell;
  where: string;
}

/** A page is scaled to its width, and this is wide enough to bring every line onto one. */
const LEAST_COLUMNS = 6;

const INPUTS = entriesOf<Record<string, Field>>(DESIGN_FIELDS).filter(([, { kind }]) => kind.type !== "text");

/** The ship is found by name, so the Fleet may be sorted. Its facts are listed below the table. */
function fromFleet(sheet: Planner, name: string): Source {
  sheet.gap();
  sheet.heading({ "A:D": `${name}, in the Fleet` });
  const line = (label: string, cell: PlannedCell) => (
    sheet.line({ A: text(label, STYLES.working), B: cell }),
    absolute(sheet.at("B"))
  );
  const typed = line("Name in the Fleet", text(name, STYLES.working, { format: "@" }));
  const matches = line("Ships of that name", working("", countInFleet(typed)));
  const found = line("Its row", working("", rowInFleet(typed)));
  const row = line(
    "The same, if it has a price",
    working("", `IF(${matches}=1,IF(INDEX(Fleet[Status],${found})="ok",${found},NA()),NA())`),
  );
  const list = line("Its list of extras", working("", `INDEX(Fleet[Extras],${row})&""`));
  const cells = new Map([
    ["ExtrasList", list],
    ["FleetRow", row],
  ]);
  const cellOf = (each: string) => cells.get(each)!;
  // The facts and the lines of what is aboard refer to each other, so the facts get their rows first.
  const rows = FACT_NAMES.filter((each) => each !== "ShipOK").map((each) => {
    cells.set(each, line(headingFor(each) ?? each, text("")));
    return [each, sheet.row] as const;
  });
  for (const [each, range] of entriesOf(layOutExtras(sheet, cellOf))) cells.set(each, absolute(range));
  for (const [each, at] of rows) sheet.plan.cells[`B${at}`] = working("", factInFleet(each, row, `A${at}`, cellOf));
  return { cellFor: (each) => ({ formula: cells.get(each) }), where: "Fleet" };
}

function sourceOf(book: Book, sheet: Planner, { design, sheet: own, isInFleet }: Compared): Source {
  if (own) {
    const facts = nameOnShip(book, own, FACTS);
    return { cellFor: (name) => ({ formula: `VLOOKUP("${name}",${facts},2,FALSE)` }), where: "Ship sheet" };
  }
  // A published ship is live too, while the Fleet has it unchanged.
  const [same, again] = readFleet(book).ships.filter(
    (ship) => tidy(ship.design.name ?? "") === tidy(design.name ?? ""),
  );
  if (design.name && same && !again && (isInFleet || sameShip(same.design, design)))
    return fromFleet(sheet, design.name);
  const extras = design.extras.map(({ count, name = "Extra" }) => (count === 1 ? name : `${count} × ${name}`));
  const values: Record<string, unknown> = {
    ...design,
    ...shipResult(under(design, readClubRules(book))),
    extrasAboard: extras.join(", "),
  };
  for (const [key, field] of INPUTS) values[key] = entryFor(field, values[key] as Option);
  return {
    cellFor: (name) => ({ value: values[keyOfName(name)] === null ? "n/a" : (values[keyOfName(name)] as Option) }),
    where: isInFleet ? "Fleet, not live" : "Published, not live",
  };
}

function comparisonSheet(book: Book, ships: Compared[]): Planner {
  const about =
    "A ship follows its own sheet, or the row of the Fleet that has its name. Any other is given as values.";
  const sheet = tableSheet(
    "Comparison",
    literal("Forgotten Futures"),
    about,
    Math.max(LEAST_COLUMNS, ships.length + 1),
  );
  // The Fleet's ships stand under the table, so its cells are filled once they have their places.
  const lines: { row: number; cellFor(source: Source): PlannedCell }[] = [];
  const line = (label: PlannedCell, cellFor: (source: Source) => PlannedCell, height?: number) => {
    sheet.line({ A: label }, height);
    lines.push({ row: sheet.row, cellFor });
  };
  const fact =
    (name: string, ...styles: Style[]) =>
    (source: Source) => ({ ...source.cellFor(name), style: Object.assign({}, STYLES.result, ...styles) });
  const heading = (title: string) => line(text(title, STYLES.heading), () => text("", STYLES.column), 15);

  line(text("", STYLES.heading), fact("ShipName", STYLES.column, { wrap: true }), 26);
  line(text("", STYLES.note), ({ where }) => text(where, STYLES.note, { align: "right", indent: false }));
  sheet.plan.frozenRows = sheet.row;
  for (const [title, keys] of entriesOf(COMPARED)) {
    heading(title);
    for (const key of keysOf(keys))
      line(text(withUnit(RESULTS[key])), fact(shipNameOf(key), { format: formatFor(RESULTS[key].unit) }));
  }
  heading("As designed");
  // The sheet is live, so an input that is blank today needs a row too.
  for (const [key, field] of INPUTS)
    line(
      text(key === "people" ? "People aboard, if typed" : withUnit(field)),
      fact(shipNameOf(key), field.optional ? { format: '[=0]"";General' } : {}),
    );
  line(text("Extras"), fact("ExtrasAboard", { wrap: true, valign: "top" }), 64);
  closeTable(sheet);

  ships.forEach((ship, index) => {
    const source = sourceOf(book, sheet, ship);
    sheet.plan.widths[index + 1] = 20;
    for (const { row, cellFor } of lines) sheet.plan.cells[`${toCol(index + 1)}${row}`] = cellFor(source);
  });
  return sheet;
}

export const comparisonTable = (book: Book, ships: Compared[]) => putOnSheet(book, () => comparisonSheet(book, ships));
