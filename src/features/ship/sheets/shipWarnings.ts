/** The Ship sheet's warnings, in the same words as the rules use. */
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { literal } from "../../../workbook/formula/syntax";
import { guardedBy, remarkCell, result, text } from "../../../workbook/layout/cells";
import { type PlannedCell } from "../../../workbook/layout/plan";
import { type Planner } from "../../../workbook/layout/planner";
import { CAUTION, LEFT, STYLES } from "../../../workbook/layout/styles";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { PARTS } from "../../catalogue/shipTables";
import { TEMPLATE } from "../../catalogue/source";
import { LIGHT_NOTE } from "../rules/hull";
import { WARNINGS } from "../rules/warnings";
import { COUNT_FORMULAS, IS_LIGHT, ofMake, WARNING_TESTS } from "./shipFormulas";
import { shipNameOf } from "./shipNames";

const MEANING = { source: TEMPLATE, rulings: [SHIP_RULINGS.warnings] };
const quiet = guardedBy("ShipOK", "");
const warningName = (kind: string) => nameOf(kind, "warning");

/** "Needs {count}." becomes `"Needs "&Count&"."`. */
function sentence(message: string): string {
  const pieces = message.split(/\{(\w+)\}/);
  return pieces.map((piece, index) => (index % 2 ? shipNameOf(piece) : literal(piece))).join("&");
}

export function warningsCell(): PlannedCell {
  const all = keysOf(WARNINGS).map(warningName).join('&" "&');
  const formula = `IF(ShipOK,IF(WarningCount=0,"None.",TRIM(${all})),ShipProblem)`;
  return result("Warnings", formula, { label: "Warnings", ...MEANING }, LEFT, {
    size: 9,
    wrap: true,
    valign: "top",
    colour: CAUTION.colour,
  });
}

export function warningWorkings(
  sheet: Planner,
  working: (name: string, label: string, formula: string, meaning?: PlannedCell) => void,
): void {
  // Each row adds its part to the list so far, which keeps every formula short.
  sheet.line({ "A:J": remarkCell("Parts not yet made in the ship's year, as a running list") });
  let soFar = "";
  const addIfLate = (label: string, words: string, aboard: string[], year: string) => {
    const late = `IF(AND(${["ShipYear>0", ...aboard, `${year}>ShipYear`].join(",")}),"; "&${words},"")`;
    sheet.line({
      A: text(label, STYLES.working),
      "B:J": result(undefined, quiet(soFar + late), { label: `Late parts, as far as ${label}` }, STYLES.working),
    });
    soFar = `${sheet.at("B")}&`;
  };
  for (const [part, { label }] of entriesOf(PARTS.rows))
    addIfLate(label, literal(label), [`${COUNT_FORMULAS[part]}>0`], nameOf(part, "year"));
  addIfLate("Engine make", "EngineMakeChosen", [], ofMake("year"));
  const list = sheet.at("B");
  working("LateParts", "Parts not yet made", `MID(${list},3,LEN(${list}))`);

  const first = sheet.row + 1;
  entriesOf(WARNINGS).forEach(([kind, { message }], index) =>
    working(
      warningName(kind),
      `Warning ${index + 1}`,
      quiet(`IF(${WARNING_TESTS[kind]},${sentence(message)},"")`),
      MEANING,
    ),
  );
  sheet.nameRows("WarningList", "B", first);
  working("LightWarning", "Note on BODY", quiet(`IF(${IS_LIGHT},${literal(LIGHT_NOTE)},"")`));
  working("WarningCount", "Number of warnings", 'COUNTIF(WarningList,"?*")');
  const warnings =
    'IF(WarningCount=0,"No warnings.","Warnings: "&WarningCount&", listed at the bottom of this sheet.")';
  const houseRules = 'IF(HouseRuleCount>0," House rules in use. "," ")';
  const note = 'IF(WarningCount+HouseRuleCount>0,"Note. ","")';
  const audit = '"Audit of "&IF(ShipName="","this ship",ShipName)&": "';
  const failing = `"Problem. "&${audit}&INDEX(ShipChecked,MATCH("NO",ShipVerdicts,0))&" differs from its check, on the second page. Has a formula been changed?"`;
  working(
    "ShipSummary",
    "Summary",
    `IF(ShipFailures>0,${failing},${[note, warnings, houseRules, audit].join("&")}&"all checks agree.")`,
  );
}
