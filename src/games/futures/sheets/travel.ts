/** The Travel sheet, in place of TRAVTIME.WK1: one journey, and both tables at any acceleration. */
import { toCol } from "@borgar/fx";
import { nameOf } from "../../../core/figures";
import { DAYS_IN_A_WEEK } from "../../../core/units";
import { literal } from "../../../spreadsheet/formula/syntax";
import { chosen } from "../../../spreadsheet/layout/choices";
import { input, Inputs, linked } from "../../../spreadsheet/layout/inputs";
import {
  guardedBy,
  NO_FIGURE,
  Planner,
  remarkCell,
  result,
  text,
  type PlannedCell,
  type SheetPlan,
} from "../../../spreadsheet/layout/plan";
import { formatFor, LEFT, RIGHT, STYLES } from "../../../spreadsheet/layout/styles";
import { peakSpeedFormula, separationFormula } from "../formulas";
import { TRAVEL_RULINGS } from "../rules/rulings";
import { TRAVEL, WORLDBOOK } from "../rules/source";
import { CRUISING_ACCELERATION, DEGREES, LUNAR_RUN_NOTE, PLACE, PLANET_NAMES } from "../rules/travel/journey";
import { JOURNEY_FIELDS } from "./journey";
import { figureLink, isEnough, JOURNEY_TESTS, nameLink, TRAVEL_SHIP } from "./travelShip";
import { FUTURES_WORDS } from "./words";

const guarded = guardedBy("TravelOK");
const { travelTime, alignment: alignmentRuling, moon, pluto } = TRAVEL_RULINGS;

const ORBIT_ROWS = PLACE.options.map(({ value }) => (value === "Moon" ? "Earth" : value));

function journey(sheet: Planner, inputs: Inputs): void {
  const ask = (name: keyof typeof JOURNEY_FIELDS, value: string | number, remark: string) => {
    const field = JOURNEY_FIELDS[name];
    inputs.line({ A: text(field.label), B: input(name, field, value || undefined), "C:K": remarkCell(remark) });
  };
  const answer = (
    name: string,
    label: string,
    unit: string,
    formula: string,
    remark: PlannedCell = remarkCell(unit),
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
  ask("TravelFrom", "Earth", "");
  ask("TravelTo", "Mars", "");
  ask(
    "TravelAcceleration",
    CRUISING_ACCELERATION,
    "Merchants average 0.5 g, and warships 0.75 to 1. Sets the tables too.",
  );
  ask("TravelAlignment", "conjunction", "Conjunction is nearest and opposition farthest. Or type the degrees apart.");
  ask("TravelDate", "", "For the record. The pane's orrery turns a date into degrees.");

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
    remarkCell("Accelerating half way, and braking the rest"),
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
    remarkCell("weeks, with no stay and at the same alignment"),
  );

  sheet.gap();
  sheet.line(
    {
      "A:K": result(
        undefined,
        '"Can "&IF(TravelShipName="","this ship",TravelShipName)&" make it there and back?"',
        { label: "The ship in question" },
        STYLES.heading,
        LEFT,
      ),
    },
    15,
  );
  inputs.line({
    A: text(TRAVEL_SHIP.label),
    B: linked(input("TravelShipName", TRAVEL_SHIP), nameLink("ShipName")),
    "C:K": remarkCell(
      "Type another ship's figures here, or pick her in the pane. Each Ship sheet judges its own, too.",
    ),
  });
  for (const { cell, field, input: hers } of JOURNEY_TESTS)
    inputs.line({
      A: text(field.label),
      B: linked(input(cell, field), figureLink("ShipOK", hers)),
      "C:K": remarkCell(),
    });
  inputs.close();
  for (const test of JOURNEY_TESTS) {
    const { name, label, cell, needs, key } = test;
    const needed =
      key === "maxAcceleration"
        ? `${needs}&" g"&IF(CallsAtEarth,", and over "&LiftOffAcceleration&" to leave Earth","")&IF(CallsAtJupiter,", and "&JovianAcceleration&" at Jupiter","")&"."`
        : `ROUNDUP(${needs},2)&" weeks."`;
    answer(
      name,
      label,
      "",
      guarded(`IF(${cell}="","${NO_FIGURE}",IF(${isEnough(test, cell)},"Yes","No"))`),
      remark(
        label,
        `IF(TravelOK,IF(${cell}="","Her figure is blank. Is there a problem on her sheet?","The journey needs "&${needed}),"")`,
      ),
      [],
    );
  }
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
  const sheet = new Planner("Travel", [24, 20, ...PLANET_NAMES.map(() => 9), 2, 80]);
  const inputs = new Inputs(sheet, "Travel", "M", FUTURES_WORDS);
  sheet.title("A:F", "Travel Times", "G:K", WORLDBOOK.title);
  inputs.banner("A:K", 'IF(HouseRuleCount>0,"Note. House rules in use.","Every input is possible.")');
  sheet.plan.frozenRows = sheet.row;
  journey(sheet, inputs);
  table(sheet, "conjunction", "Days at conjunction, when the planets are nearest");
  table(sheet, "opposition", "Days at opposition, when the planets are farthest");
  sheet.gap();
  sheet.smallPrint(
    "A:K",
    "Orbits are in millions of miles from the Sun. * Pluto's is a house default, and the worldbook denies that the planet exists.",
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
  for (const place of ["Earth", "Jupiter"])
    working(`CallsAt${place}`, `Calls at ${place}`, `OR(TravelFromChosen="${place}",TravelToChosen="${place}")`);
  return sheet.plan;
}
