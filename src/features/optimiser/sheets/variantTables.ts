/** Tables whose every row is one ship with some inputs changed: What if, and the optimiser's trade-offs. */
import { toCol } from "@borgar/fx";
import { entryFor, type Field, type Option } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { withUnit } from "../../../lib/text/units";
import { text } from "../../../workbook/layout/cells";
import { input, validationFor } from "../../../workbook/layout/inputs";
import { STYLES } from "../../../workbook/layout/styles";
import type { Book } from "../../../workbook/model/book";
import {
  addChart,
  closeTable,
  nameOnShip,
  putOnSheet,
  shipCell,
  shipOnSheet,
  tableSheet,
} from "../../fleet/sheets/liveTable";
import { DESIGN_FIELDS, type Design, type DesignKey } from "../../ship/rules/design";
import { RESULTS, type ResultKey } from "../../ship/rules/result";

interface Variants {
  title: string;
  about: string;
  inputs: DesignKey[];
  /** A value for each input. */
  rows: (Option | undefined)[][];
  results: ResultKey[];
  /** Its points are the last two columns. */
  chart?: string;
}

function variantsSheet(book: Book, ship: string, { title, about, inputs, rows, results, chart }: Variants) {
  const named = (name: string) => nameOnShip(book, ship, name);
  const fields = inputs.map((key): Field => DESIGN_FIELDS[key]);
  const headings = [...fields, ...results.map((key) => RESULTS[key])].map(withUnit);
  const sheet = tableSheet(title, `${named("ShipName")}&""`, about, headings.length, !!chart);
  const live = shipOnSheet(book, ship, sheet);
  const across = <T>(cells: T[]) => Object.fromEntries(cells.map((cell, column) => [toCol(column), cell]));
  sheet.line(across(headings.map((heading) => text(heading, STYLES.column, { wrap: true }))), 38);
  const top = sheet.row;
  for (const values of rows) {
    const changes = inputs.map((key, column): [string, string] => [key, `$${toCol(column)}${sheet.row + 1}`]);
    sheet.line(
      across([
        ...fields.map((field, column) => input("", field, entryFor(field, values[column]))),
        ...results.map((key) => shipCell(key, live, changes)),
      ]),
    );
  }
  const axes = headings.map((title, column) => ({
    title,
    range: `${toCol(column)}${top + 1}:${toCol(column)}${sheet.row}`,
  }));
  sheet.plan.validations = fields.flatMap((field, column) => validationFor(axes[column]!.range, field));
  if (chart) addChart(sheet, top, { title: chart, x: axes.at(-2)!, y: axes.at(-1)! });
  closeTable(sheet);
  return sheet;
}

export function whatIfTable(book: Book, ship: string, key: DesignKey, result: ResultKey, values: Option[]) {
  const { label, kind } = DESIGN_FIELDS[key];
  return putOnSheet(book, () =>
    variantsSheet(book, ship, {
      title: "What if",
      about: "Each row is the ship as it is on its sheet, with one input changed. You may type over the boxed values.",
      inputs: [key],
      rows: values.map((value) => [value]),
      results: [result],
      chart: kind.type === "number" ? `${RESULTS[result].label} against ${label.toLowerCase()}` : undefined,
    }),
  );
}

/** `current` is the ship on the sheet. An input that no design changes has no column, and follows that sheet. */
export function tradeOffTable(book: Book, ship: string, current: Design, designs: Design[]) {
  const inputs = keysOf(DESIGN_FIELDS).filter((key) => designs.some((design) => design[key] !== current[key]));
  return putOnSheet(book, () =>
    variantsSheet(book, ship, {
      title: "Trade-offs",
      about:
        inputs.length === 0
          ? "The optimiser found nothing better than the ship as it is on its sheet."
          : "Each row is the ship as it is on its sheet, with the choices in its boxes. They were the best that the optimiser found, and may not be once the ship or the rules have changed.",
      inputs,
      rows: designs.map((design) => inputs.map((key) => design[key])),
      results: ["totalCost", "monthlyCost"],
      chart: designs.length > 1 ? "Price against running cost" : undefined,
    }),
  );
}
