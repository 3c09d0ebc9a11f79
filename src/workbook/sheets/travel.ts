/** The Travel sheet, in place of TRAVTIME.WK1: one journey, and both tables at any acceleration. */
import { toCol } from "@borgar/fx";
import { nameOf } from "../../rules/figures";
import type { Field } from "../../rules/kinds";
import { TEXT } from "../../rules/kinds";
import { TRAVEL_RULINGS } from "../../rules/rulings";
import { ACCELERATION } from "../../rules/ship/design";
import { SOURCES, TRAVEL } from "../../rules/sources";
import {
  ALIGNMENT,
  CRUISING_ACCELERATION,
  DAYS_IN_A_WEEK,
  DEGREES,
  LUNAR_RUN_NOTE,
  PLACE,
  PLANET_NAMES,
} from "../../rules/travel/journey";
import { peakSpeedFormula, separationFormula } from "../calls/travel";
import { literal } from "../formula/syntax";
import { input, Inputs } from "./inputs";
import { guardedBy, note, Planner, result, text, type PlannedCell, type SheetPlan } from "./plan";
import { chosen } from "./shipFormulas";
import { formatFor, LEFT, RIGHT, STYLES } from "./styles";

const guarded = guardedBy("TravelOK");
const { travelTime, alignment: alignmentRuling, moon, pluto } = TRAVEL_RULINGS;

const ORBIT_ROWS = PLACE.options.map(({ value }) => (value === "Moon" ? "Earth" : value));

function journey(sheet: Planner, inputs: Inputs): void {
  const ask = (name: string, field: Field, value: string | number, remark: string) =>
    inputs.line({ A: text(field.label), B: input(name, field, value || undefined), "C:K": note(remark) });
  const answer = (
    name: string,
    label: string,
    unit: string,
    formula: string,
    remark: PlannedCell = note(unit),
    rulings = [travelTime],
  ) =>
    sheet.line({
      A: text(label),
      B: result(name, formula, { label, unit, source: TRAVEL, rulings }, { bold: true }),
      "C:K": remark,
    });
  const remark = (label: string, formula: string) => result(undefined, formula, { label }, STYLES.note, LEFT);

  sheet.gap();
  sheet.heading({ "A:K": "One journey" });
  ask("TravelFrom", { label: "From", kind: PLACE }, "Earth", "");
  ask("TravelTo", { label: "To", kind: PLACE }, "Mars", "");
  ask(
    "TravelAcceleration",
    { label: "Average acceleration, g", kind: ACCELERATION, unit: "g" },
    CRUISING_ACCELERATION,
    "Merchants average 0.5 g, and warships 0.75 to 1. Sets the tables too.",
  );
  ask(
    "TravelAlignment",
    { label: "Alignment", kind: ALIGNMENT, blank: "conjunction", orNumber: "a number of degrees" },
    "conjunction",
    "Conjunction is nearest and opposition farthest. Or type the degrees apart.",
  );
  ask(
    "TravelDate",
    { label: "Campaign date", kind: TEXT, optional: true },
    "",
    "For the record. The pane's orrery turns a date into degrees.",
  );
  inputs.close();

  sheet.gap();
  answer(
    "JourneyDistance",
    "Distance",
    "million miles",
    guarded(separationFormula("FromOrbit", "ToOrbit", "JourneyAngle")),
    undefined,
    [alignmentRuling, moon],
  );
  answer(
    "JourneyDays",
    "Time in days",
    "days",
    guarded("ASTRO.TRAVELDAYS(FromOrbit,ToOrbit,TravelAcceleration,JourneyAngle,Gravity)"),
    note("Accelerating half way, and braking the rest"),
  );
  answer(
    "JourneyHours",
    "Time in hours",
    "hours",
    guarded("JourneyDays*24"),
    remark("Note on the lunar run", `IF(TravelOK,IF(IsLunarRun,${literal(LUNAR_RUN_NOTE)},""),"")`),
  );
  answer(
    "JourneyPeakSpeed",
    "Peak speed",
    "miles a second",
    guarded(peakSpeedFormula("JourneyDistance", "TravelAcceleration", "Gravity")),
  );
  answer(
    "RoundTripWeeks",
    "There and back",
    "weeks",
    guarded(`2*JourneyDays/${DAYS_IN_A_WEEK}`),
    note("weeks, with no stay and at the same alignment"),
  );

  sheet.gap();
  sheet.line(
    {
      "A:K": result(
        undefined,
        '"Can "&IF(ShipName="","this ship",ShipName)&" make it there and back?"',
        { label: "The ship in question" },
        STYLES.heading,
        LEFT,
      ),
    },
    15,
  );
  const both = guardedBy("AND(TravelOK,ShipOK)");
  const verdict = (name: string, label: string, has: string, needs: string, words: string) =>
    answer(
      name,
      label,
      "",
      both(`IF(${has}>=${needs},"Yes","No")`),
      remark(label, `IF(ShipOK,"She has "&(${has}+0)&" ${words}.","See the problem on the Ship sheet.")`),
      [],
    );
  verdict("SuppliesLast", "Supplies last", "SupplyWeeks", "RoundTripWeeks", "weeks of supplies");
  verdict("CoresLast", "Cores last", "EnduranceWeeks", "RoundTripWeeks", "weeks of charge");
  verdict("EnginesSuffice", "Engines suffice", "MaxAcceleration", "TravelAcceleration", "g at the most");
}

function table(sheet: Planner, alignment: keyof typeof DEGREES, title: string): void {
  const columnOf = (index: number) => toCol(index + 2);
  sheet.gap();
  sheet.heading({ "A:K": title });
  sheet.line({
    A: text("From", STYLES.column, LEFT),
    B: text("Orbit", STYLES.column),
    ...Object.fromEntries(
      PLANET_NAMES.map((planet, index) => [
        columnOf(index),
        text(planet === "Pluto" ? "Pluto *" : planet, STYLES.column),
      ]),
    ),
  });
  for (const from of PLANET_NAMES) {
    const orbit = nameOf(from, "orbit");
    sheet.line({
      A: text(from === "Pluto" ? "Pluto *" : from),
      B: result(
        undefined,
        orbit,
        { label: `${from}'s orbit`, unit: "million miles", source: TRAVEL },
        STYLES.working,
        RIGHT,
        { format: formatFor("tons") },
      ),
    });
    PLANET_NAMES.forEach((to, index) => {
      const formula = guarded(
        `ASTRO.TRAVELDAYS(${orbit},${nameOf(to, "orbit")},TravelAcceleration,"${alignment}",Gravity)`,
      );
      const rulings = [travelTime, alignmentRuling, ...([from, to].includes("Pluto") ? [pluto] : [])];
      const meaning = { label: `${from} to ${to} at ${alignment}`, unit: "days", source: TRAVEL, rulings };
      sheet.put(
        columnOf(index),
        from === to
          ? text("·", RIGHT)
          : result(undefined, formula, meaning, { format: formatFor("days", { places: 1 }) }),
      );
    });
  }
  sheet.plan.ranges[nameOf(alignment, "days")] = `C${sheet.row - PLANET_NAMES.length + 1}:K${sheet.row}`;
}

export function travelSheet(): SheetPlan {
  const sheet = new Planner("Travel", [24, 14, ...PLANET_NAMES.map(() => 9), 2, 80]);
  const inputs = new Inputs(sheet, "Travel", "M");
  sheet.title("A:F", "Travel Times", "G:K", SOURCES.worldbook.title);
  inputs.banner("A:K", 'IF(HouseRuleCount>0,"Note. House rules in use.","Every input is possible.")');
  sheet.plan.frozenRows = sheet.row;
  journey(sheet, inputs);
  table(sheet, "conjunction", "Days at conjunction, when the planets are nearest");
  table(sheet, "opposition", "Days at opposition, when the planets are farthest");
  sheet.gap();
  sheet.paragraph(
    "A:K",
    "Orbits are in millions of miles from the Sun. * Pluto's is a house default, and the worldbook denies that the planet exists.",
    { size: 9, italic: true },
  );
  sheet.printTo("K");

  inputs.workings(["A", "B", "C:D", "E:K"]);
  const working = (name: string, label: string, formula: string, unit?: string) =>
    inputs.working(["A", "B:K"], name, label, guarded(formula), { unit, source: TRAVEL, rulings: [moon] });
  const ends = (a: string, b: string) => `AND(TravelFromChosen="${a}",TravelToChosen="${b}")`;
  working("IsLunarRun", "Is the lunar run", `OR(${ends("Earth", "Moon")},${ends("Moon", "Earth")})`);
  working("FromOrbit", "Orbit of the start", chosen("TravelFrom", ORBIT_ROWS, "orbit"), "million miles");
  working(
    "ToOrbit",
    "Orbit of the end",
    `IF(IsLunarRun,FromOrbit+MoonDistance,${chosen("TravelTo", ORBIT_ROWS, "orbit")})`,
    "million miles",
  );
  const typed = `IF(ISNUMBER(TravelAlignment),TravelAlignment,IF(TravelAlignmentChosen="opposition",${DEGREES.opposition},${DEGREES.conjunction}))`;
  working("JourneyAngle", "Degrees apart", `IF(OR(IsLunarRun,TravelFromOption=TravelToOption),0,${typed})`, "degrees");
  return sheet.plan;
}
