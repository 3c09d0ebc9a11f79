/** The Ship sheet's bill of materials. Every line has the same formulas, and shows what one of its part takes. */

import { keysOf } from "../../../lib/records";
import type { Ruling } from "../../../lib/rules/rulings";
import { fixed, gated, result, text, working } from "../../../workbook/layout/cells";
import { input, InputCell, type Inputs } from "../../../workbook/layout/inputs";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { formatFor, STYLES } from "../../../workbook/layout/styles";
import { listKeyOf, lookUp } from "../../../workbook/layout/words";
import type { Style } from "../../../workbook/model/book";
import { FITTINGS, partsOf, type Fitting, type FittingKey, type Part } from "../../catalogue/fittings";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { COMPONENTS } from "../../catalogue/source";
import { CHOSEN_ROWS } from "../rules/catalogued";
import { CHOSEN_PARTS } from "../rules/components";
import { DESIGN_FIELDS, type DesignKey } from "../rules/design";
import { CHOSEN_IN, COUNTED_BY } from "./aboard";
import { ofPart } from "./scope";
import { shipNameOf } from "./shipNames";
import { NO_PART, SHIP_WORDS } from "./words";

export function entry(key: DesignKey, ...styles: Style[]): InputCell {
  const cell = input(shipNameOf(key), DESIGN_FIELDS[key], undefined, ...styles);
  return key in CHOSEN_ROWS ? { ...cell, findsItself: true } : cell;
}

const isChosen = (key: FittingKey): key is keyof typeof CHOSEN_PARTS => key in CHOSEN_PARTS;

export const MEASURES = [
  { each: "F", all: "I", heading: "Volume", unit: "cubic yards", range: "LineVolumes" },
  { each: "G", all: "J", heading: "Mass", unit: "tons", range: "LineMasses" },
  { each: "H", all: "K", heading: "Cost", unit: "£", range: "LineCosts" },
];

const LABELS: Partial<Record<Part, string>> = {
  galley: "People aboard, and galley",
  galleyExtension: "Galley extensions",
  cargo: "Cargo: tons, and yd³ a ton",
};

/** What Explain calls the lines that are not named after their input. */
const TITLES: Partial<Record<Part, string>> = {
  galley: "Galley",
  galleyExtension: "Galley extensions",
  supplies: "Supplies",
  cargo: "Cargo",
};

const QUIET: Style = { format: '[=0]"·";General' };
const EACH: Style = { colour: STYLES.note.colour };

export const quietly = (unit: string): Style => ({
  format: formatFor(unit, { quietZero: true, ...(unit === "tons" && { places: 2 }) }),
});

/** `unitOf` gives the cell that holds what one of it takes. */
export function totals(
  sheet: Planner,
  title: string,
  number: string,
  ruling?: Ruling,
  unitOf = (each: string) => each,
): void {
  const meaning = { source: COMPONENTS, rulings: ruling && [ruling] };
  sheet.put("E", result(undefined, number, { label: `${title}: number`, ...meaning }, QUIET));
  for (const { each, all, heading, unit } of MEASURES) {
    const formula = gated("ShipOK", `$${sheet.at("E")}*${sheet.at(unitOf(each))}`);
    sheet.put(
      all,
      result(undefined, formula, { label: `${title}: ${heading.toLowerCase()}`, unit, ...meaning }, quietly(unit)),
    );
  }
}

function inputCells(key: FittingKey, part: Part): Record<string, PlannedCell> {
  if (part === "galleyExtension") return { "B:D": text("") };
  if (part === "cargo") return { B: entry(key), "C:D": entry("cargoYardsPerTon") };
  const remark = part === "galley" ? "Blank: 1 a berth" : "";
  return FITTINGS[key].field.kind.type === "choice"
    ? { "B:D": entry(key) }
    : { B: entry(key), "C:D": text(remark, STYLES.note, { indent: false, align: "center" }) };
}

function partLine(
  sheet: Planner,
  inputs: Inputs,
  key: FittingKey,
  { key: part, label }: { key: Part; label: string },
): void {
  const { field, ruling }: Fitting = FITTINGS[key];
  const title = TITLES[part] ?? field.label;
  inputs.line({ A: text(LABELS[part] ?? field.label), ...inputCells(key, part) });
  const [typed, name] = [..."BM"].map((column) => sheet.at(column));
  sheet.put(
    "M",
    isChosen(key)
      ? working(`${title}: its part`, lookUp(SHIP_WORDS, sheet.at("N"), typed!, "part"), CHOSEN_IN[key])
      : fixed(`${title}: its part`, label),
  );
  if (isChosen(key)) sheet.put("N", fixed(`${title}: its list`, listKeyOf(SHIP_WORDS, DESIGN_FIELDS[key].kind)));
  for (const { each, heading, unit } of MEASURES) {
    const formula = part === "cargo" && heading === "Volume" ? "CargoStowage" : ofPart(`$${name}`, heading);
    const format = unit === "£" ? formatFor(unit, { quietZero: true }) : QUIET.format;
    sheet.put(
      each,
      result(
        undefined,
        formula,
        { label: `${title}: ${heading.toLowerCase()} of one`, unit, source: COMPONENTS },
        EACH,
        { format },
      ),
    );
  }
  totals(
    sheet,
    title,
    isChosen(key) ? `IF(${name}="${NO_PART}",0,1)` : (COUNTED_BY[part] ?? `N(${typed})`),
    ruling && SHIP_RULINGS[ruling],
  );
}

export const UNITS = { E: "Number", F: "yd³ each", G: "Tons each", H: "£ each", I: "yd³", J: "Tons", K: "Cost" };

export function partsList(sheet: Planner, inputs: Inputs, layOutExtras: () => void): void {
  sheet.heading({ A: "Components", "B:D": "<Number or type", ...UNITS, M: "<In the catalogue", N: "<Its words" }, 13);
  const first = sheet.row + 1;
  for (const key of keysOf(FITTINGS))
    for (const part of partsOf(key).slice(0, isChosen(key) ? 1 : undefined)) partLine(sheet, inputs, key, part);
  layOutExtras();
  for (const { all, range } of MEASURES) sheet.nameRows(range, all, first);
  sheet.calm(`I${first}:K${sheet.row}`);
  sheet.calm(`E${first}:E${sheet.row}`);
}
