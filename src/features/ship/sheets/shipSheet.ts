/** The Ship sheet. Its first page is the design record of section 3.5, and its second has the working and the drawing. */

import { upTo } from "../../../lib/maths/numbers";
import { keysOf, mapValues } from "../../../lib/records";
import { derived } from "../../../workbook/formula/derive";
import { remarkCell, result, text } from "../../../workbook/layout/cells";
import { input, Inputs, validate, workingLine } from "../../../workbook/layout/inputs";
import type { PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { CLOSE_ROWS, Planner } from "../../../workbook/layout/planner";
import { BAR_COLOUR, formatFor, INDENTED, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import type { Style } from "../../../workbook/model/book";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { WORLDBOOK } from "../../catalogue/source";
import { CHOSEN_ROWS } from "../rules/catalogued";
import { CAMPAIGN_ID, DESIGN_FIELDS, type DesignKey } from "../rules/design";
import { GAME_STATS } from "../rules/record";
import { RESULTS, type ResultKey } from "../rules/result";
import { ROW_FIELDS } from "../rules/row";
import { layOutAboard } from "./aboard";
import { frameWorkings, SHIP_FRAME } from "./drawingFrame";
import { ExtraLines } from "./extraLines";
import { FACTS, layOutFacts } from "./facts";
import { entry, partsList } from "./partsList";
import { bandEdgeHighlight, chosenRow } from "./scope";
import { shipNameOf } from "./shipNames";
import { warningsCell, warningWorkings } from "./shipWarnings";
import { SHIP_WORDS } from "./words";
import { ON_SHIP, workingPage } from "./workingPage";

/** The inputs by key, for ASTRO.SHIP. */
export const SHIP_DESIGN = "ShipDesign";

/** No result depends on text, and the notes may be long, or private. */
const KEY_BY_NAME = new Map(
  Object.entries(ROW_FIELDS).flatMap(([key, { kind }]) =>
    kind.type !== "text" || /name$/i.test(key) ? [[shipNameOf(key), key]] : [],
  ),
);

const TONS: Style = { format: formatFor("tons", { places: 2 }) };

/** Repeats a result of the working. */
const echo = (key: ResultKey, ...styles: Style[]) => result(undefined, shipNameOf(key), RESULTS[key], ...styles);

function head(sheet: Planner, inputs: Inputs): void {
  sheet.title("A:F", "Spaceship Design Record", "G:K", WORLDBOOK.title);
  inputs.banner("A:K", 'TEXTJOIN(" ",TRUE,Phrases)', "TotalCost");
  const headline = (key: ResultKey, format: string, align = LEFT) => echo(key, STYLES.headline, align, { format });
  sheet.line(
    {
      "A:C": headline("totalCost", '[>=1000000000000]"Total cost £"0.00E+00;"Total cost £"#,##0'),
      "D:H": headline("monthlyCost", '[>=1000000000000]"£"0.00E+00" a month";"£"#,##0" a month to run"'),
      "I:K": headline("mass", '[>=1000000000]0.00E+00" tons";#,##0.0" tons"', RIGHT),
    },
    16,
  );
  sheet.plan.highlights.push({
    ...bandEdgeHighlight(absolute(sheet.at("I"))),
    format: '#,##0.00####" tons"',
    range: sheet.at("I"),
  });
  sheet.calm(sheet.at("A:K"));
  sheet.plan.frozenRows = sheet.row;
  const label = (key: DesignKey, ...styles: Style[]) => text(DESIGN_FIELDS[key].label, ...styles);
  for (const [left, right] of [
    ["name", "year"],
    ["type", "flag"],
    ["owner", "base"],
  ] as const)
    inputs.line({
      A: label(left),
      "B:H": entry(left),
      I: label(right, RIGHT, { indent: true }),
      "J:K": entry(right, LEFT),
    });
}

function hullAndEngines(sheet: Planner, inputs: Inputs): void {
  const first = sheet.row + 1;
  /** A cost, with a bar behind it and its share of the price beside it. */
  const priced = (key: ResultKey, ...styles: Style[]) => {
    const cost = sheet.put("K", echo(key, ...styles));
    const label = `${RESULTS[key].label}: share of the price`;
    sheet.put(
      "H",
      result(undefined, `IF(TotalCost=0,0,${cost}/TotalCost)`, { label }, ...styles, {
        format: "0%",
        italic: true,
        bold: false,
      }),
    );
    (sheet.plan.bars ??= []).push({ range: cost, most: "TotalCost", colour: BAR_COLOUR });
  };
  sheet.line({
    "A:G": text("All components", STYLES.total, LEFT),
    I: echo("volume", STYLES.total),
    J: echo("componentMass", STYLES.total, TONS),
  });
  priced("componentCost", STYLES.total);

  sheet.heading({ "A:D": "Hull and engines", "E:H": "Share of the price", "I:K": "" }, 13);
  const line = (key: DesignKey, label: string, remark: string, cost?: ResultKey, mass: PlannedCell = text("")) => {
    inputs.line({
      A: text(label),
      "B:D": entry(key),
      "E:G": remarkCell(remark),
      H: text(""),
      I: text(""),
      J: mass,
      K: text(""),
    });
    if (cost) priced(cost);
  };
  line("hull", "Hull", "Structure and plating", "hullCost", echo("hullWeight", TONS));
  line("armoured", "Armoured", "A brick always is");
  line("maxAcceleration", "Maximum acceleration, g", "Sets the crystals' size");
  line("spareCrystals", "Spare crystals", "All crystals, with spares", "allCrystalsCost");
  line("enduranceWeeks", "Core endurance, weeks", "All cores, charged", "allCoresCost");
  line("engineMake", "Engine make", "All machinery", "allMachineryCost");

  const grand: Style = { ...STYLES.total, size: 11, fill: STYLES.heading.fill };
  sheet.line(
    {
      "A:D": text("Grand totals", grand, LEFT, { font: STYLES.heading.font }),
      "E:H": echo("totalDollars", grand, { bold: false, italic: true, size: 10 }),
      I: echo("volume", grand),
      J: echo("mass", grand, TONS),
      K: echo("totalCost", grand),
    },
    14,
  );
  sheet.plan.highlights.push({ ...bandEdgeHighlight(absolute(sheet.at("J"))), range: sheet.at("J") });
  sheet.calm(`E${first}:K${sheet.row}`);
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
    ["H:J", "K"],
  ] as const;
  const [first, rows] = [sheet.row + 1, GAME_STATS.length / blocks.length];
  for (const row of upTo(rows)) {
    sheet.line();
    blocks.forEach(([labelColumns, valueColumn], block) => {
      const key = GAME_STATS[block * rows + row]!;
      const { label, unit } = RESULTS[key];
      const withUnit = ["", "£", "people", "modifier"].includes(unit) ? label : `${label}, ${unit}`;
      sheet.put(labelColumns, key === "body" ? BODY_LABEL : text(withUnit, block > 0 ? INDENTED : LEFT));
      sheet.put(valueColumn, echo(key, { bold: true }));
    });
  }
  sheet.calm(`B${first}:K${sheet.row}`);
}

/** `more` lays out a section that another feature adds, below the printed pages. */
export function shipSheet(more: (sheet: Planner) => void): SheetPlan {
  const sheet = new Planner("Ship", [24, 12, 7, 7, 8, 9, 10, 10, 10, 10, 13, 2, 30], CLOSE_ROWS);
  const inputs = new Inputs(sheet, "Ship", SHIP_WORDS, true);
  const beside = (label: string) => text(label, STYLES.heading, { valign: "top", wrap: true });
  head(sheet, inputs);
  const extras = new ExtraLines(sheet, inputs);
  partsList(sheet, inputs, () => extras.layOutFirst());
  hullAndEngines(sheet, inputs);
  gameStatistics(sheet);
  sheet.line({ A: beside("Warnings"), "B:K": warningsCell() }, 38);
  sheet.line({ A: beside("Notes"), "B:K": entry("notes", { wrap: true, valign: "top" }) }, 38);
  workingPage(sheet);
  extras.layOutRest();

  sheet.gap();
  sheet.line(
    {
      A: beside("Referee's notes: not printed, or in any card, post or link"),
      "B:K": entry("refereeNotes", { wrap: true, valign: "top" }),
    },
    90,
  );
  sheet.line({
    A: text(DESIGN_FIELDS.secret.label),
    B: entry("secret"),
    "C:K": remarkCell("Type yes to keep the whole ship from the players"),
  });
  sheet.line({
    A: text(CAMPAIGN_ID.label),
    B: input("CampaignId", CAMPAIGN_ID),
    "C:K": remarkCell("The ID of this ship on the Campaign sheet, if it is in play"),
  });
  validate(sheet, sheet.at("B"), CAMPAIGN_ID);
  more(sheet);
  inputs.checks(["RulesProblem"], { name: SHIP_DESIGN, keyOf: ({ name }) => KEY_BY_NAME.get(name) });
  warningWorkings(sheet);
  workingLine(sheet, "ExtrasAboard", "The extras", 'TEXTJOIN(", ",TRUE,ExtraPhrases)');
  for (const key of keysOf(CHOSEN_ROWS)) {
    const [name, { label }] = [shipNameOf(key), DESIGN_FIELDS[key]];
    const found = chosenRow(key, name, (table) => `MATCH(${name}Chosen,${table}[Usable],0)`);
    workingLine(sheet, `${name}Found`, `${label}: its row`, found);
    workingLine(sheet, `${name}Known`, `${label} is in the catalogue`, `ISNUMBER(${name}Found)`);
  }
  const firstFact = layOutFacts(sheet);
  const { ranges, firstCounted, firstExtra, from } = layOutAboard(
    sheet,
    (formula) => derived(formula, ON_SHIP),
    extras.cellsAboard,
  );
  Object.assign(sheet.plan.ranges, ranges, {
    BerthNumbers: from(firstCounted, "B"),
    LineBerths: from(firstCounted, "K"),
    ...mapValues(
      { ExtraNumbers: "B", ExtraAids: "G", ExtraBerths: "K", ExtraCrews: "N", ExtraPhrases: "O" },
      (letter) => from(firstExtra, letter),
    ),
  });
  // Other sheets find an extra's number and part among the facts.
  sheet.nameRows(FACTS, "A:C", firstFact);
  frameWorkings(sheet, SHIP_FRAME, String);
  return { ...sheet.plan, isLocked: true };
}
