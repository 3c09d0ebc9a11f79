/** The Ship sheet's bill of materials. Every line has the same formulas, and shows what one of its part takes. */

import type { Field } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import type { Ruling } from "../../../lib/rules/rulings";
import { fixed, gated, result, text, working } from "../../../workbook/layout/cells";
import { input, type Inputs } from "../../../workbook/layout/inputs";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { formatFor, STYLES } from "../../../workbook/layout/styles";
import { listKeyOf, lookUp } from "../../../workbook/layout/words";
import type { Style } from "../../../workbook/model/book";
import { FITTINGS, partsOf, type Fitting, type FittingKey, type Part } from "../../catalogue/fittings";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { COMPONENTS } from "../../catalogue/source";
import { CHOSEN_PARTS } from "../rules/components";
import { DESIGN_FIELDS, EXTRA_ENTRIES, MOST_EXTRAS, type DesignKey } from "../rules/design";
import { ofPart } from "./scope";
import { extraNameOf, shipNameOf } from "./shipNames";
import { NO_PART, SHIP_WORDS } from "./words";

export const entry = (key: DesignKey, ...styles: Style[]) =>
  input(shipNameOf(key), DESIGN_FIELDS[key], undefined, ...styles);

/** The name that says how many of a part are aboard, where that is not its input. */
export const COUNTED_BY: Partial<Record<Part, string>> = {
  galley: "Galleys",
  galleyExtension: "GalleyExtensions",
  supplies: "PersonWeeks",
  ram: "RamsChosen",
};

/** The name that holds the part which an input chooses. */
export const CHOSEN_IN = {
  controlRoom: "ControlPart",
  navigationEngine: "NavigationPart",
  radio: "RadioPart",
} as const;

const isChosen = (key: FittingKey): key is keyof typeof CHOSEN_PARTS => key in CHOSEN_PARTS;

const MEASURES = [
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

function totals(sheet: Planner, title: string, number: string, ruling?: Ruling): void {
  const meaning = { source: COMPONENTS, rulings: ruling && [ruling] };
  sheet.put("E", result(undefined, number, { label: `${title}: number`, ...meaning }, QUIET));
  for (const { each, all, heading, unit } of MEASURES) {
    const format = formatFor(unit, { quietZero: true, ...(unit === "tons" && { places: 2 }) });
    const formula = gated("ShipOK", `$${sheet.at("E")}*N(${sheet.at(each)})`);
    sheet.put(
      all,
      result(undefined, formula, { label: `${title}: ${heading.toLowerCase()}`, unit, ...meaning }, { format }),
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
  const [typed, number, name, year] = [..."BEMN"].map((column) => sheet.at(column));
  sheet.put(
    "M",
    isChosen(key)
      ? working(`${title}: its part`, lookUp(SHIP_WORDS, sheet.at("P"), typed!, "part"), CHOSEN_IN[key])
      : fixed(`${title}: its part`, label),
  );
  if (isChosen(key)) sheet.put("P", fixed(`${title}: its list`, listKeyOf(SHIP_WORDS, DESIGN_FIELDS[key].kind)));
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
  sheet.put("N", working(`${title}: first made`, ofPart(`$${name}`, "Year")));
  sheet.put("O", working(`${title}, if not yet made`, `IF(AND(${number}>0,${year}>N(ShipYear)),${name},"")`));
}

const EXTRA_COLUMNS = { name: "A", count: "B", berths: "C", crew: "D", volume: "F", mass: "G", cost: "H" };

/** How a card lists an extra. */
export const extraPhrase = (number: string, name: string) =>
  `IF(${number}>0,IF(${number}>1,${number}&" × ","")&IF(${name}="","Extra",${name}),"")`;

function extraLine(sheet: Planner, inputs: Inputs, index: number): void {
  const title = `Extra ${index + 1}`;
  const cells = entriesOf(EXTRA_COLUMNS).map(([key, column]) => {
    const field: Field = { ...EXTRA_ENTRIES[key], label: `${title}: ${EXTRA_ENTRIES[key].label.toLowerCase()}` };
    return [column, input(extraNameOf(index, key), field)];
  });
  inputs.line(Object.fromEntries(cells));
  const typed = sheet.at("B");
  totals(
    sheet,
    title,
    `IF(${typed}="",IF(SUM(${sheet.at("C:D")},${sheet.at("F:H")})>0,1,0),${typed})`,
    SHIP_RULINGS.extras,
  );
  sheet.put("M", working(`${title}, in words`, extraPhrase(sheet.at("E"), sheet.at("A"))));
}

export function partsList(sheet: Planner, inputs: Inputs): void {
  const units = { E: "Number", F: "yd³ each", G: "Tons each", H: "£ each", I: "yd³", J: "Tons", K: "Cost" };
  sheet.heading(
    {
      A: "Components",
      "B:D": "<Number or type",
      ...units,
      M: "<In the catalogue",
      N: "<First made",
      O: "<If too new",
      P: "<Its words",
    },
    14,
  );
  const first = sheet.row + 1;
  for (const key of keysOf(FITTINGS))
    for (const part of partsOf(key).slice(0, isChosen(key) ? 1 : undefined)) partLine(sheet, inputs, key, part);
  for (const [name, column] of entriesOf({ LineNumbers: "E", LineYears: "N", LineLateParts: "O" }))
    sheet.nameRows(name, column, first);

  sheet.heading({ A: "Extras", B: "How many", C: "Berths", D: "Crew", "E:K": "", M: "<In words" }, 14);
  const firstExtra = sheet.row + 1;
  for (const index of upTo(MOST_EXTRAS)) extraLine(sheet, inputs, index);
  for (const [name, column] of entriesOf({
    ExtraNumbers: "E",
    ExtraBerths: "C",
    ExtraCrews: "D",
    ExtraVolumes: "F",
    ExtraMasses: "G",
    ExtraCosts: "H",
    ExtraPhrases: "M",
  }))
    sheet.nameRows(name, column, firstExtra);
  for (const { all, range } of MEASURES) sheet.nameRows(range, all, first);
  sheet.calm(`I${first}:K${sheet.row}`);
  sheet.calm(`E${first}:E${sheet.row}`);
}
