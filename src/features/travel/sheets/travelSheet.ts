/** The Travel sheet, in place of TRAVTIME.WK1: one journey, and both tables at any acceleration. */
import { toCol } from "@borgar/fx";
import { nameOf } from "../../../lib/rules/constants";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { literal } from "../../../workbook/formula/syntax";
import { guardedBy, NO_RESULT, remarkCell, result, text } from "../../../workbook/layout/cells";
import { formulaFor } from "../../../workbook/layout/columns";
import { DATE_AS_TEXT, DATE_STEPS, type Step } from "../../../workbook/layout/dateSteps";
import { input, Inputs, linked } from "../../../workbook/layout/inputs";
import { type PlannedCell, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { formatFor, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL, WORLDBOOK } from "../../catalogue/source";
import { peakSpeedFormula, separationFormula } from "../functions/formulas";
import { CRUISING_ACCELERATION, DEGREES, LUNAR_RUN_NOTE } from "../rules/journey";
import { PLANET_NAMES } from "../rules/places";
import { JOURNEY_FIELDS } from "./journey";
import { isEnough, JOURNEY_TESTS, nameLink, numberLink, TRAVEL_SHIP } from "./travelShip";
import { angleFormula, direction, isLunar, meanLongitude, PLACE_STEPS, placeTyped } from "./travelSteps";
import { TRAVEL_WORDS } from "./words";

const guarded = guardedBy("TravelOK");
const { travelTime, alignment: alignmentRuling, moon, places, pluto } = TRAVEL_RULINGS;

const [START, END] = [(key: string) => nameOf("TravelFrom", key), (key: string) => nameOf("TravelTo", key)];

/** A row for each step, each named for the input and its key. */
function layOutSteps(inputs: Inputs, input: string, title: string, last: string, steps: Step[], given: string): void {
  for (const [key, label, formula] of steps) {
    const worked = formulaFor(formula, (each) => (each === "given" ? given : nameOf(input, each)));
    inputs.working(
      ["A", `B:${last}`],
      nameOf(input, key),
      `${title}, ${label}`,
      worked,
      key === DATE_AS_TEXT ? { asStored: true } : {},
    );
  }
}

/** `known` is the test that the input passes. */
export function layOutDate(inputs: Inputs, input: string, last: string, known: string): void {
  layOutSteps(inputs, input, "Date", last, [...DATE_STEPS, ["known", "is valid", known]], input);
}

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
  ask("TravelFrom", "Earth", "Any place on the Places sheet.");
  ask("TravelTo", "Mars", "");
  ask(
    "TravelAcceleration",
    CRUISING_ACCELERATION,
    "Merchants average 0.5 g, and warships 0.75 to 1. Sets the tables too.",
  );
  ask(
    "TravelAlignment",
    "",
    "Conjunction (nearest), opposition (farthest) or degrees. If blank: from the date, or nearest.",
  );
  ask("TravelDate", "", "Such as 24 September 1909, or 1889-03-04.");

  sheet.gap();
  answer(
    "JourneyDistance",
    "Distance",
    "million miles",
    guarded(separationFormula("FromOrbit", "ToOrbit", "JourneyAngle")),
    remark("Note on the alignment", 'IF(TravelOK,"million miles, at "&ROUND(JourneyAngle,0)&" degrees apart","")'),
    [alignmentRuling, moon, places],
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
    "C:K": remarkCell("Type another ship's values here, or pick one in the pane. Each Ship sheet has this check too."),
  });
  for (const { cell, field, input: shipInput } of JOURNEY_TESTS)
    inputs.line({
      A: text(field.label),
      B: linked(input(cell, field), numberLink("ShipOK", shipInput)),
      "C:K": remarkCell(),
    });
  inputs.close();
  for (const test of JOURNEY_TESTS) {
    const { name, label, cell, needs, key } = test;
    const needed =
      key === "maxAcceleration"
        ? `${needs}&" g"&${[START, END].map((its) => `IF(AND(N(${its("needs")})>0,${its === END ? `${START("row")}<>${END("row")}` : "TRUE"}),", and "&IF(${its("place")}="Earth","over ","")&${its("needs")}&" at "&${its("place")},"")`).join("&")}&"."`
        : `ROUNDUP(${needs},2)&" weeks."`;
    answer(
      name,
      label,
      "",
      guarded(`IF(${cell}="","${NO_RESULT}",IF(${isEnough(test, cell)},"Yes","No"))`),
      remark(
        label,
        `IF(TravelOK,IF(${cell}="","This value is blank. Check the ship's sheet.","The journey needs "&${needed}),"")`,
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
  const inputs = new Inputs(sheet, "Travel", "M", TRAVEL_WORDS);
  sheet.title("A:F", "Travel Times", "G:K", WORLDBOOK.title);
  const allWell = 'IF(HouseRuleCount>0,"Note. House rules in use.","Every input is valid.")';
  const overruled = "Note. The alignment is as typed. Clear it, and it will follow the date.";
  inputs.banner("A:K", `IF(AND(TravelDateIsDate,NOT(FollowsDate)),"${overruled}",${allWell})`);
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
  working("IsLunarRun", "Is the lunar run", isLunar(START, END));
  working("FromOrbit", "Orbit of the start", START("orbit"), "million miles");
  const isLocal = `${START("planetRow")}=${END("planetRow")}`;
  const nextDoor = `FromOrbit+ABS(${START("fromPlanet")}-${END("fromPlanet")})`;
  working("ToOrbit", "Orbit of the end", `IF(${isLocal},${nextDoor},${END("orbit")})`, "million miles");
  const typed = `IF(ISNUMBER(TravelAlignment),TravelAlignment,IF(TravelAlignmentChosen="opposition",${DEGREES.opposition},${DEGREES.conjunction}))`;
  const dated = angleFormula(START("direction"), END("direction"));
  working("JourneyAngle", "Degrees apart", `IF(${isLocal},0,IF(FollowsDate,${dated},${typed}))`, "degrees");

  const follows = 'IFERROR(AND(TRIM(TravelAlignment)="",TravelDateText<>""),FALSE)';
  inputs.working(["A", "B:K"], "FollowsDate", "The alignment follows the date", follows);
  layOutDate(inputs, "TravelDate", "K", "OR({isDate},NOT(FollowsDate))");
  const own = (key: string) => `{${key}}`;
  const onTheDay: Step[] = [
    ["known", "is valid", "{isPlace}"],
    [
      "mean",
      "mean longitude that day",
      `IF(AND({isPlace},TravelDateIsDate),${meanLongitude(own, "TravelDateDay")},"")`,
    ],
    ["direction", "direction that day", direction(own, "{mean}")],
  ];
  for (const name of ["TravelFrom", "TravelTo"] as const)
    layOutSteps(inputs, name, JOURNEY_FIELDS[name].label, "K", [...PLACE_STEPS, ...onTheDay], placeTyped(name));
  return sheet.plan;
}
