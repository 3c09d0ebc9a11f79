/** The Ship sheet: the design record of section 3.5 on one page. The second has the notes and the review. */
import type { Field } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { type Ruling } from "../../../lib/rules/rulings";
import { guardedBy, remarkCell, result, text } from "../../../workbook/layout/cells";
import { input, Inputs } from "../../../workbook/layout/inputs";
import { layOutKeyed } from "../../../workbook/layout/keyed";
import { type PlannedCell, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { BAR_COLOUR, formatFor, INDENTED, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { areaOf, rangeOf } from "../../../workbook/model/address";
import type { Style } from "../../../workbook/model/book";
import { FITTINGS, type Fitting, type FittingKey } from "../../catalogue/fittings";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { COMPONENTS, WORLDBOOK } from "../../catalogue/source";
import type { Load } from "../rules/components";
import { DESIGN_FIELDS, EXTRA_ENTRIES, MOST_EXTRAS, type DesignKey } from "../rules/design";
import { GAME_STATS } from "../rules/record";
import { RESULTS, type ResultKey } from "../rules/result";
import { SHIP_DESIGN } from "./keyed";
import {
  bandEdgeHighlight,
  EDGE_SHOWN,
  EXTRA_RANGES,
  extraFormula,
  LINE_INPUTS,
  LINE_RANGES,
  lineFormula,
  RESULT_FORMULAS,
  RULING_OF,
  WORKINGS,
} from "./shipFormulas";
import { extraNameOf, shipNameOf } from "./shipNames";
import { review, type Section } from "./shipReview";
import { warningsCell, warningWorkings } from "./shipWarnings";
import { SHIP_WORDS } from "./words";

const guarded = guardedBy("ShipOK");

const MEASURES = [
  ["H", "volume", "cubic yards"],
  ["I", "mass", "tons"],
  ["J", "cost", "£"],
] as const;
const EXTRA_COLUMNS = { name: "A", count: "B", volume: "C", mass: "D", cost: "E", berths: "F", crew: "G" };
const TONS: Style = { format: formatFor("tons", { places: 2 }) };
const TOTAL_LABEL: Style = { ...STYLES.total, ...LEFT };

const entry = (key: DesignKey, ...styles: Style[]) => input(shipNameOf(key), DESIGN_FIELDS[key], undefined, ...styles);
const labelOf = (key: DesignKey) => text(DESIGN_FIELDS[key].label);

function resultCell(key: ResultKey, ...styles: Style[]): PlannedCell {
  const ruling = RULING_OF[key];
  return result(
    shipNameOf(key),
    guarded(RESULT_FORMULAS[key]),
    { ...RESULTS[key], rulings: ruling && [ruling] },
    ...styles,
  );
}

/** Repeats a result, with words around its number. */
function echo(key: ResultKey, format: string, ...styles: Style[]): PlannedCell {
  return result(undefined, shipNameOf(key), RESULTS[key], ...styles, { format });
}

/** A line's volume, mass and cost. */
function load(
  label: string,
  formulaFor: (measure: keyof Load) => string,
  ruling?: Ruling,
): Record<string, PlannedCell> {
  const cells = MEASURES.map(([column, measure, unit]) => {
    const meaning = { label: `${label}: ${measure}`, unit, source: COMPONENTS, rulings: ruling && [ruling] };
    const format = formatFor(unit, { quietZero: true, ...(measure === "mass" && { places: 2 }) });
    return [column, result(undefined, guarded(formulaFor(measure)), meaning, { format })];
  });
  return Object.fromEntries(cells);
}

/** Bars behind the costs from the row `first` to the current one, all to the scale of the total price. */
function costBars(sheet: Planner, first = sheet.row): void {
  (sheet.plan.bars ??= []).push({
    range: rangeOf(areaOf(`J${first}:J${sheet.row}`)),
    most: "TotalCost",
    colour: BAR_COLOUR,
  });
}

function head(sheet: Planner, inputs: Inputs): void {
  sheet.title("A:E", "Spaceship Design Record", "F:J", WORLDBOOK.title);
  inputs.banner("A:J", "ShipSummary");
  const headline = (key: ResultKey, format: string, align = LEFT) => echo(key, format, STYLES.headline, align);
  sheet.line(
    {
      "A:B": headline("totalCost", '[>=1000000000000]"Total cost £"0.00E+00;"Total cost £"#,##0'),
      "C:G": headline("monthlyCost", '[>=1000000000000]"£"0.00E+00" a month";"£"#,##0" a month to run"'),
      "H:J": {
        ...headline("mass", '[>=1000000000]0.00E+00" tons";#,##0.0" tons"', RIGHT),
        formula: `IF(IFERROR(${bandEdgeHighlight("ShipMass").formula},FALSE),ROUND(ShipMass,${EDGE_SHOWN})&" tons",ShipMass)`,
      },
    },
    20,
  );
  sheet.plan.frozenRows = sheet.row;
  sheet.gap();
  for (const [left, right] of [
    ["name", "type"],
    ["owner", "flag"],
    ["base", "year"],
  ] as const) {
    inputs.line({
      A: labelOf(left),
      "B:E": entry(left),
      "F:G": text(DESIGN_FIELDS[right].label, INDENTED, RIGHT),
      "H:J": entry(right, LEFT),
    });
  }
}

/** The lines that are not named after their input. */
const LINE_TITLES: Partial<Record<FittingKey, string>> = {
  people: "Galley",
  supplyWeeks: "Supplies",
  cargoTons: "Cargo",
};

function componentLine(key: FittingKey): Record<string, PlannedCell> {
  const { field, remark, ruling }: Fitting = FITTINGS[key];
  return {
    A: key === "people" ? text("People aboard (sizes galley)") : labelOf(key),
    B: entry(key),
    ...(key === "cargoTons"
      ? { "C:F": remarkCell("Cubic yards per ton (optional)", RIGHT), G: entry("cargoYardsPerTon") }
      : { "C:G": remarkCell(remark) }),
    ...load(LINE_TITLES[key] ?? field.label, (measure) => lineFormula(key, measure), ruling && SHIP_RULINGS[ruling]),
  };
}

function components(sheet: Planner, inputs: Inputs): void {
  sheet.gap();
  sheet.heading({ A: "Internal components", B: "Number or type", "C:G": "", H: "Cubic yards", I: "Tons", J: "Cost" });
  const first = sheet.row + 1;
  for (const key of LINE_INPUTS) inputs.line(componentLine(key));
  extras(sheet, inputs);
  for (const [column, measure] of MEASURES) sheet.nameRows(LINE_RANGES[measure], column, first);
  sheet.line({
    "A:G": text("Subtotal of components", TOTAL_LABEL),
    H: resultCell("volume", STYLES.total),
    I: resultCell("componentMass", STYLES.total, TONS),
    J: resultCell("componentCost", STYLES.total),
  });
  costBars(sheet);
}

function extras(sheet: Planner, inputs: Inputs): void {
  sheet.heading({
    A: "Extras",
    B: "Number",
    C: "Yards each",
    D: "Tons each",
    E: "£ each",
    F: "Berths",
    G: "Crew",
    "H:J": "",
  });
  const first = sheet.row + 1;
  for (const index of upTo(MOST_EXTRAS)) {
    const title = `Extra ${index + 1}`;
    const cells = keysOf(EXTRA_ENTRIES).map((key) => {
      const field: Field = { ...EXTRA_ENTRIES[key], label: `${title}: ${EXTRA_ENTRIES[key].label.toLowerCase()}` };
      return [EXTRA_COLUMNS[key], input(extraNameOf(index, key), field)];
    });
    inputs.line({
      ...Object.fromEntries(cells),
      ...load(title, (measure) => extraFormula(index, measure), SHIP_RULINGS.extras),
    });
  }
  for (const [key, name] of entriesOf(EXTRA_RANGES)) sheet.nameRows(name, EXTRA_COLUMNS[key], first);
}

function hullAndEngines(sheet: Planner, inputs: Inputs): void {
  const line = (key: DesignKey, label: string, remark: string, mass: PlannedCell, cost: PlannedCell) =>
    inputs.line({ A: text(label), B: entry(key), "C:H": remarkCell(remark), I: mass, J: cost });
  const none = text("");

  sheet.heading({ "A:H": "Hull", I: "Tons", J: "Cost" });
  line("hull", "Shape", "Structure: the girders", resultCell("structureWeight", TONS), none);
  line("armoured", "Armoured", "Plating; a brick is always armoured", resultCell("platingWeight", TONS), none);
  sheet.line({
    "A:H": text("Subtotal of hull", TOTAL_LABEL),
    I: resultCell("hullWeight", STYLES.total, TONS),
    J: resultCell("hullCost", STYLES.total),
  });
  costBars(sheet);

  sheet.heading({ "A:I": "Engines", J: "Cost" });
  line("maxAcceleration", "Maximum acceleration, g", "Sets the size of the amplifier crystals", none, none);
  const crystals = '"The cost is for "&Engines&" fitted and "&SpareCrystals&" spare"';
  inputs.line({
    A: text("Spare crystals"),
    B: entry("spareCrystals", { format: '0" spare"' }),
    "C:H": result(undefined, guardedBy("ShipOK", "")(crystals), { label: "Crystals" }, STYLES.note),
    I: none,
    J: resultCell("allCrystalsCost"),
  });
  const first = sheet.row;
  line("enduranceWeeks", "Core endurance, weeks", "All graviton cores, charged", none, resultCell("allCoresCost"));
  line("engineMake", "Make", "All engine machinery", none, resultCell("allMachineryCost"));
  costBars(sheet, first);
  inputs.close();

  const grand: Style = { ...STYLES.total, size: 11, fill: STYLES.heading.fill };
  sheet.line(
    {
      "A:G": text("Grand totals", grand, LEFT, { font: STYLES.heading.font }),
      H: echo("volume", formatFor("cubic yards"), grand),
      I: resultCell("mass", grand, TONS),
      J: resultCell("totalCost", grand),
    },
    17,
  );
  sheet.plan.highlights.push({ ...bandEdgeHighlight("ShipMass"), range: sheet.at("I") });
  sheet.line({ "A:I": remarkCell("In dollars", RIGHT), J: resultCell("totalDollars") });
}

const BODY_LABEL = result(
  undefined,
  'IF(LightWarning="","BODY","BODY (too light for the table)")',
  { label: "Note beside BODY", rulings: [SHIP_RULINGS.body] },
  LEFT,
);

function gameStatistics(sheet: Planner): void {
  const blocks = [
    ["A", "B"],
    ["C:F", "G"],
    ["H:I", "J"],
  ] as const;
  const rows = GAME_STATS.length / blocks.length;
  sheet.heading({ "A:J": "Game statistics" });
  for (const row of upTo(rows)) {
    sheet.line();
    blocks.forEach(([labelColumns, valueColumns], block) => {
      const key = GAME_STATS[block * rows + row]!;
      const { label, unit } = RESULTS[key];
      const withUnit = ["", "£", "people", "modifier"].includes(unit) ? label : `${label}, ${unit}`;
      sheet.put(labelColumns, key === "body" ? BODY_LABEL : text(withUnit, block > 0 ? INDENTED : LEFT));
      sheet.put(valueColumns, resultCell(key, { bold: true }));
    });
  }
}

export function shipSheet(journey: Section): SheetPlan {
  const sheet = new Planner("Ship", [25, 20, 10, 10, 12, 8, 14, 13, 13, 17, 2, 80, 3, 3, 3, 3, 3]);
  const inputs = new Inputs(sheet, "Ship", "L", SHIP_WORDS);
  head(sheet, inputs);
  components(sheet, inputs);
  hullAndEngines(sheet, inputs);
  gameStatistics(sheet);
  sheet.heading({ "A:J": "Warnings" });
  sheet.line({ "A:J": warningsCell() }, 62);

  sheet.heading({ "A:J": "Notes and illustrations" });
  const secondPage = sheet.row;
  sheet.line({ "A:J": entry("notes", { wrap: true, valign: "top" }) }, 200);
  review(sheet, journey);
  sheet.printTo("J", { breaks: [secondPage] });
  sheet.gap();
  sheet.heading({ "A:B": "Referee's notes", "C:J": "<Not printed, or in any card, post or link" });
  sheet.line({ "A:J": entry("refereeNotes", { wrap: true, valign: "top" }) }, 90);

  inputs.workings(["A", "B", "C:D", "E:J"]);
  const working = (name: string, label: string, formula: string, meaning?: PlannedCell) =>
    inputs.working(["A", "B:J"], name, label, formula, meaning);
  for (const [name, label, formula, unit] of WORKINGS) working(name, label, guarded(formula), { unit });
  sheet.line({
    A: text(RESULTS.machineryCost.label, STYLES.working),
    "B:J": resultCell("machineryCost", STYLES.working),
  });
  warningWorkings(sheet, working);
  layOutKeyed(sheet, SHIP_DESIGN, "J");
  return sheet.plan;
}
