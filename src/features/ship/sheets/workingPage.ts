/** The Ship sheet's second page: every step from the parts to the price, each beside its rule and its formula. */

import { upTo } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { stepsFrom, type RuleStep } from "../../../lib/rules/steps";
import { placesFor } from "../../../lib/text/units";
import { inBothEditions } from "../../../workbook/formula/derive";
import { gated, result, text } from "../../../workbook/layout/cells";
import { formulaIn } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { CLOSE_ROWS, linesOf } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import type { Style } from "../../../workbook/model/book";
import { COMPONENTS, ENGINES, HULLS, WORLDBOOK } from "../../catalogue/source";
import { shipNameOf } from "../rules/names";
import { BUILD_STEPS, COUNT_STEPS, CREW_STEPS, SHIP_STEPS } from "../rules/steps";
import { ABOARD_STEPS } from "./aboard";
import { placeFrame, SHIP_FRAME } from "./drawingFrame";
import { meaningOfStep, scopeOf } from "./scope";

/** Every step has a name of its own here, except the counts that only a warning uses. */
export const ON_SHIP = scopeOf((name) => (/^All(AirLocks|Lifeboats|Telescopes)$/.test(name) ? undefined : name), {
  ...SHIP_STEPS,
  ...ABOARD_STEPS,
});

const part = stepsFrom(COMPONENTS);
const whileValid = (step: RuleStep) => ({ ...step, formula: gated("ShipOK", step.formula) });

/** The rules add these up from the design, and the sheet from its lines. */
const STEPS: Record<string, RuleStep> = {
  berths: part("Berths", "people", "SUMPRODUCT(BerthNumbers,LineBerths)", "Number × berths, for cabins and extras."),
  ...COUNT_STEPS,
  peopleAboard: whileValid(COUNT_STEPS.peopleAboard),
  volume: part("Volume", "cubic yards", "SUM(LineVolumes)", "The lines of page 1, added up."),
  componentMass: part("Mass of components", "tons", "SUM(LineMasses)", "Likewise."),
  componentCost: part("Cost of components", "£", "SUM(LineCosts)", "Likewise."),
  ...BUILD_STEPS,
  hullRow: stepsFrom(HULLS)("The hull's row", "", gated("ShipOK", "HullFound"), "In the catalogue."),
  makeRow: stepsFrom(ENGINES)("The make's row", "", gated("ShipOK", "EngineMakeFound"), "In the catalogue."),
  navigationEngineModifier: whileValid(ABOARD_STEPS.navigationEngineModifier),
  partsCrew: ABOARD_STEPS.partsCrew,
  extrasCrew: part(
    "Crew of the extras",
    "people",
    gated("ShipOK", "SUMPRODUCT(ExtraNumbers,ExtraCrews)"),
    "Number × crew.",
  ),
  ...CREW_STEPS,
  earliestYear: ABOARD_STEPS.earliestYear,
};

/** The printed steps end here, and the drawing follows. */
const LAST_PRINTED = "monthlyCost";

const SHORT_UNITS: Record<string, string> = {
  "cubic yards": "yd³",
  inches: "in",
  ounces: "oz",
  people: "",
  Effect: "",
};

/** The value carries its unit, which leaves more room for the rule. */
function formatOf(unit: string): string {
  if (unit === "£" || unit === "$") return `[>=1000000000]"${unit}"0.00E+00;"${unit}"#,##0`;
  if (unit === "modifier") return "+0;-0;0";
  const suffix = `" ${SHORT_UNITS[unit] ?? unit}"`;
  return placesFor(unit) === undefined ? "General" : `[>=100000]0.00E+00${suffix};#,##0.00${suffix}`;
}

const WRAPPED: Style = { ...LEFT, wrap: true, valign: "top" };
const [WORDS, FORMULA] = ["D:G", "H:K"];
/** Letters in a line of each. */
const [WORDS_WIDTH, FORMULA_WIDTH] = [43, 46];

function line(sheet: Planner, key: string, step: RuleStep): void {
  const [name, cell] = [shipNameOf(key), inBothEditions(step, ON_SHIP)];
  const words = step.remark ? `${step.words} Ruling: ${step.remark}.` : step.words;
  const spellings = [cell.formula, formulaIn("plain", cell)!].map((formula) => linesOf(`=${formula}`, FORMULA_WIDTH));
  const lines = Math.max(linesOf(words, WORDS_WIDTH), ...spellings);
  const look: Style = { valign: "top", ...(/^(total|monthly)Cost$/.test(key) && { bold: true }) };
  sheet.line(
    {
      A: text(name, look),
      B: { ...result(name, cell.formula, meaningOfStep(step), look, { format: formatOf(step.unit) }), ...cell },
      C: text(step.source.replace(`${WORLDBOOK.cite} `, ""), STYLES.note, {
        valign: "top",
        align: "center",
        indent: false,
      }),
      [WORDS]: text(words, WRAPPED),
    },
    lines * 12.1,
  );
  sheet.put(FORMULA, {
    ...result(undefined, `FORMULATEXT(${sheet.at("B")})`, { label: `The formula of ${name}` }, WRAPPED, {
      colour: STYLES.note.colour,
      indent: true,
    }),
    varies: true,
  });
}

function drawing(sheet: Planner): void {
  sheet.heading({ "A:D": "The drawing", "E:K": "" }, 14);
  const top = sheet.row;
  upTo(Math.ceil((SHIP_FRAME.height + 2) / CLOSE_ROWS)).forEach(() => sheet.line());
  placeFrame(sheet, SHIP_FRAME, `A${top + 1}:K${sheet.row}`, `E${top}`, STYLES.column);
}

/** Ends the printed pages. The steps that do not lead to a cost follow them. */
export function workingPage(sheet: Planner): void {
  const top = sheet.row + 1;
  sheet.line(
    {
      "A:K": result(
        undefined,
        '"The working: "&IF(ShipName="","this ship",ShipName)',
        { label: "Title of the working" },
        STYLES.title,
        LEFT,
        { size: 12 },
      ),
    },
    18,
  );
  sheet.heading({ A: "Step", B: "Value", C: "Section", [WORDS]: "<Rule", [FORMULA]: "<Formula" }, 14);
  const first = sheet.row + 1;
  for (const [key, step] of entriesOf(STEPS)) {
    line(sheet, key, step);
    if (key !== LAST_PRINTED) continue;
    drawing(sheet);
    sheet.printTo("K", { breaks: [top] });
    sheet.heading({ "A:K": "Further steps, not printed" });
  }
  sheet.nameRows("WorkingFormulas", "H", first);
  sheet.calm(`B${first}:B${sheet.row}`);
}
