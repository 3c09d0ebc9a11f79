/** The Ship sheet's second page. Every copy of the sheet carries its own, so no ship depends on another. */
import { guardedBy, remarkCell, result, text } from "../../../workbook/layout/cells";
import { preciseFormat, verdictCell } from "../../../workbook/layout/checks";
import { type Planner } from "../../../workbook/layout/planner";
import { BAR_COLOUR, FAULT, INDENTED, LEFT, STYLES } from "../../../workbook/layout/styles";
import { RESULTS } from "../rules/result";
import { checkOf, SHIP_CHECKS } from "./crossChecks";
import { shipNameOf } from "./shipNames";

const guarded = guardedBy("ShipOK");

const SPENDING = [
  ["allCrystalsCost", "Crystals"],
  ["allCoresCost", "Cores"],
  ["allMachineryCost", "Engine machinery"],
  ["hullCost", "The hull"],
  ["componentCost", "Components and extras"],
] as const;

function spending(sheet: Planner): void {
  sheet.gap();
  sheet.heading({ A: "Where the money goes", B: "Cost", "C:J": "<Share of the price" });
  const first = sheet.row + 1;
  for (const [key, label] of SPENDING) {
    const share = guarded(`IF(TotalCost=0,0,${shipNameOf(key)}/TotalCost)`);
    sheet.line(
      {
        A: text(label),
        B: result(undefined, shipNameOf(key), RESULTS[key]),
        "C:J": result(undefined, share, { label: `${label}: share of the price` }, INDENTED, { format: "0%" }),
      },
      17,
    );
  }
  (sheet.plan.bars ??= []).push({ range: `C${first}:C${sheet.row}`, most: "1", colour: BAR_COLOUR });
}

function checks(sheet: Planner): void {
  sheet.gap();
  sheet.heading({ A: "Audit", B: "Result", "C:D": "Check", E: "Agrees", "F:J": "<How it is checked" });
  const first = sheet.row + 1;
  for (const [key, how, formula] of SHIP_CHECKS) {
    const { label, unit, source } = RESULTS[key];
    sheet.line({
      A: text(label),
      B: result(undefined, shipNameOf(key), RESULTS[key], preciseFormat(unit)),
      "C:D": result(checkOf(key), guarded(formula), { label: `Check of ${label}`, unit, source }, preciseFormat(unit)),
      E: verdictCell(label, shipNameOf(key), checkOf(key)),
      "F:J": remarkCell(how),
    });
  }
  sheet.nameRows("ShipChecked", "A", first);
  sheet.nameRows("ShipVerdicts", "E", first);
  sheet.plan.highlights.push({ range: `A${first}:J${sheet.row}`, formula: `$E${first}="NO"`, ...FAULT });
  sheet.line({
    "A:D": text("Checks that fail", STYLES.total, LEFT),
    E: result("ShipFailures", 'COUNTIF(ShipVerdicts,"NO")', { label: "Checks that fail" }, STYLES.total),
    "F:J": text("", STYLES.total),
  });
}

/** Lays out a section that another feature adds. */
export type Section = (sheet: Planner) => void;

export function review(sheet: Planner, journey: Section): void {
  spending(sheet);
  journey(sheet);
  checks(sheet);
}
