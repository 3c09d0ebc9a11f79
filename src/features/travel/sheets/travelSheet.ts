/** The Travel sheet, in place of TRAVTIME.WK1: one journey, both tables at any acceleration, and the places. */

import { toCol } from "@borgar/fx";
import { nameOf } from "../../../lib/rules/constants";
import { literal } from "../../../workbook/formula/syntax";
import { fixed, gated, remarkCell, result, text } from "../../../workbook/layout/cells";
import { layOutDates } from "../../../workbook/layout/dateSteps";
import { input, Inputs, linked, workingLine } from "../../../workbook/layout/inputs";
import { layOutList } from "../../../workbook/layout/lists";
import { wordsLine } from "../../../workbook/layout/phrases";
import type { PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { CLOSE_ROWS, Planner } from "../../../workbook/layout/planner";
import { formatFor, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { layOutWorkingTable, type WorkingColumn } from "../../../workbook/layout/workingTable";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL, WORLDBOOK } from "../../catalogue/source";
import { CRUISING_ACCELERATION, DEGREES, LUNAR_RUN_NOTE } from "../rules/journey";
import { PLANET_NAMES } from "../rules/places";
import { END_COLUMNS } from "./ends";
import { JOURNEY_FIELDS } from "./journey";
import { PLACES, rowOfPlace } from "./places";
import { datedAngle, ENDS, isLunar, stepCell, type Key } from "./scope";
import { isEnough, JOURNEY_TESTS, nameLink, numberLink, TRAVEL_SHIP } from "./travelShip";
import { WORDS } from "./words";

const { travelTime, alignment: alignmentRuling, moon, pluto } = TRAVEL_RULINGS;

const NAMES: Record<string, string> = {
  Angle: "JourneyAngle",
  Distance: "JourneyDistance",
  Crossing: "JourneyDays",
  Acceleration: "JourneyG",
};
const onTravel = (key: Key) => stepCell(key, (name) => NAMES[name] ?? name);

const remark = (label: string, formula: string) => result(undefined, formula, { label }, STYLES.note, LEFT);

function journey(sheet: Planner, inputs: Inputs): void {
  const ask = (name: keyof typeof JOURNEY_FIELDS, value: string | number, words: string) => {
    const field = JOURNEY_FIELDS[name];
    inputs.line({ A: text(field.label), B: input(name, field, value || undefined), "C:K": remarkCell(words) });
  };
  const answer = (name: string, label: string, cell: PlannedCell, beside: PlannedCell = remarkCell(cell.unit)) =>
    sheet.line({ A: text(label), B: { ...result(name, "", cell, { bold: true }), ...cell, label }, "C:K": beside });

  ask("TravelFrom", "Earth", "Any place in the table below.");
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
  const first = sheet.row + 1;
  answer(
    "JourneyDistance",
    "Distance",
    onTravel("distance"),
    remark("Note on the alignment", 'IF(TravelOK,"million miles, at "&ROUND(JourneyAngle,0)&" degrees apart","")'),
  );
  answer(
    "JourneyDays",
    "Time in days",
    onTravel("crossing"),
    remarkCell("Accelerating half way, and braking the rest"),
  );
  const hours = { formula: "JourneyDays*HoursPerDay", unit: "hours", source: TRAVEL };
  answer(
    "JourneyHours",
    "Time in hours",
    hours,
    remark("Note on the lunar run", 'IF(IFERROR(IsLunarRun,FALSE),LunarNote,"")'),
  );
  answer("JourneyPeakSpeed", "Peak speed", onTravel("peakSpeed"));
  answer(
    "RoundTripWeeks",
    "There and back",
    onTravel("roundTripWeeks"),
    remarkCell("weeks, with no stay and at the same alignment"),
  );
  sheet.calm(`B${first}:B${sheet.row}`);

  sheet.heading({ "A:K": "Can this ship make it there and back?" });
  inputs.line({
    A: text(TRAVEL_SHIP.label),
    "B:F": linked(input("TravelShipName", TRAVEL_SHIP), nameLink("ShipName")),
    "G:K": remarkCell("Type another ship's values here, or pick one in the pane."),
  });
  for (const test of JOURNEY_TESTS) {
    const { name, label, cell, field, needs, key } = test;
    const needed = key === "maxAcceleration" ? 'JourneyG&" g"&HardPhrase&"."' : `ROUNDUP(${needs},2)&" weeks."`;
    // The ship's value has a short name here, or the engines' test would be too long to read.
    const has = `B${sheet.row + 1}`;
    inputs.line({
      A: text(field.label),
      B: linked(input(cell, field), numberLink("ShipOK", test.input)),
      "C:D": text(label, RIGHT),
      E: result(
        name,
        `IFS(${has}="","–",${isEnough(test, has)},"Yes",TRUE,"No")`,
        { label, source: TRAVEL },
        { bold: true },
      ),
      "F:K": remark(`What is needed: ${label.toLowerCase()}`, `IF(TravelOK,"The journey needs "&${needed},"")`),
    });
  }
  sheet.calm(`E${sheet.row - 2}:E${sheet.row}`);
}

/** At these two alignments the distance is the orbits' difference, or their sum. */
const DISTANCES = {
  conjunction: (from: string, to: string) => `ABS(${from}-${to})`,
  opposition: (from: string, to: string) => `${from}+${to}`,
};

function table(sheet: Planner, alignment: keyof typeof DEGREES, title: string): void {
  const columnOf = (index: number) => toCol(index + 2);
  const planets = PLANET_NAMES.map((planet, index) => [
    columnOf(index),
    { ...fixed(`The planet ${planet}`, planet), style: STYLES.column },
  ]);
  sheet.line({ "A:B": text(title, STYLES.heading), ...Object.fromEntries(planets) }, 15);
  const orbit = (planet: string, cell: string) =>
    result(
      undefined,
      `INDEX(Places[Orbit],MATCH(${cell},Places[Key],0))`,
      { label: `${planet}'s orbit`, unit: "million miles", source: TRAVEL },
      STYLES.note,
      RIGHT,
      { format: "#,##0.0", indent: false },
    );
  sheet.line({ A: text(""), B: remarkCell("Orbit", RIGHT, { indent: false }) });
  PLANET_NAMES.forEach((planet, index) =>
    sheet.put(columnOf(index), orbit(planet, `${columnOf(index)}${sheet.row - 1}`)),
  );
  const top = sheet.row;
  for (const from of PLANET_NAMES) {
    sheet.line({ A: { ...fixed(`The planet ${from}`, from), style: STYLES.label } });
    sheet.put("B", { ...orbit(from, ""), formula: `${columnOf(PLANET_NAMES.indexOf(from))}${top}` });
    PLANET_NAMES.forEach((to, index) => {
      const [FromOrbit, ToOrbit] = [`$${sheet.at("B")}`, `${columnOf(index)}$${top}`];
      const cells: Record<string, string> = {
        FromOrbit,
        ToOrbit,
        Angle: literal(alignment),
        Distance: DISTANCES[alignment](FromOrbit, ToOrbit),
        Acceleration: "JourneyG",
      };
      const rulings = [travelTime, alignmentRuling, ...([from, to].includes("Pluto") ? [pluto] : [])];
      const days = {
        ...stepCell("crossing", (name) => cells[name]),
        label: `${from} to ${to} at ${alignment}`,
        rulings,
      };
      sheet.put(
        columnOf(index),
        from === to
          ? text("·", RIGHT)
          : { ...result(undefined, "", days, { format: formatFor("days", { places: 1 }) }), ...days },
      );
    });
  }
  sheet.calm((sheet.plan.ranges[nameOf(alignment, "days")] = `C${top + 1}:K${sheet.row}`));
}

function workings(sheet: Planner): void {
  const line = (name: string, label: string, formula: string) =>
    workingLine(sheet, name, label, formula, { source: TRAVEL, rulings: [moon] });
  sheet.gap();
  sheet.heading({ "A:B": "Workings" });
  line("JourneyG", "Acceleration", gated("TravelOK", "TravelAcceleration"));

  line(
    "FollowsDate",
    "The alignment follows the date",
    'IFERROR(AND(TRIM(TravelAlignment)="",TravelDateText<>""),FALSE)',
  );
  line("TravelDateKnown", "The date is valid", "OR(TravelDateIsDate,NOT(FollowsDate))");
  layOutDates(sheet, ["TravelDate", "ItineraryDate"]);
  sheet.beside("Z");
  sheet.heading({ "A:B": "The journey's workings" });
  const NAMED: Record<string, string> = {
    Row: "Row",
    Key: "Place",
    Call: "Needs",
    Planet: "Planet",
    "From planet": "Offset",
    Direction: "Direction",
  };
  const columns: WorkingColumn[] = [
    { heading: "End", words: "", cell: (row) => ({ value: ENDS[row] }) },
    { heading: "Typed", words: "", cell: (row) => ({ formula: `Travel${ENDS[row]}Chosen` }) },
    { heading: "Found", words: "", cell: () => ({ formula: rowOfPlace("[@Typed]") }) },
    { heading: "Known", words: "", cell: (row) => ({ formula: "[@Found]>0", name: `Travel${ENDS[row]}Known` }) },
    { heading: "Row", words: "", cell: () => ({ formula: gated("TravelOK", "[@Found]") }) },
    { heading: "Day", words: "", cell: () => ({ formula: "N(TravelDateDay)" }) },
    ...END_COLUMNS,
  ];
  const named = columns.map(({ heading, words, cell }): WorkingColumn => ({
    heading,
    words,
    cell: (row, own) => ({ ...(NAMED[heading] && { name: ENDS[row] + NAMED[heading] }), ...cell(row, own) }),
  }));
  layOutWorkingTable(sheet, "JourneyEnds", named, ["The start", "The end"], false);
  sheet.line();
  line("IsLocal", "One planet and its moons", "FromPlanet=ToPlanet");
  line("IsLunarRun", "Is the lunar run", isLunar("FromPlace", "ToPlace"));
  wordsLine(sheet, "LunarNote", "The note on the lunar run", LUNAR_RUN_NOTE);
  line("FromOrbit", "Orbit of the start", "INDEX(Places[Orbit],FromPlanet)");
  line("MoonsApart", "Between two moons", "ABS(FromOffset-ToOffset)");
  line("ToOrbit", "Orbit of the end", "IF(IsLocal,FromOrbit+MoonsApart,INDEX(Places[Orbit],ToPlanet))");
  line("DatedAngle", "Degrees on the date", datedAngle("FromDirection", "ToDirection"));
  line(
    "TypedAngle",
    "Degrees as typed",
    `IF(ISNUMBER(TravelAlignment),TravelAlignment,IF(TravelAlignmentChosen="opposition",${DEGREES.opposition},0))`,
  );
  line("JourneyAngle", "Degrees apart", "IF(IsLocal,0,IF(FollowsDate,DatedAngle,TypedAngle))");
  line(
    "HardEnd",
    "The end that needs more",
    'IF(OR(FromNeeds>ToNeeds,AND(FromNeeds=ToNeeds,FromPlace="Earth")),FromPlace,ToPlace)',
  );
  line("HardNeeds", "What it needs", "MAX(FromNeeds,ToNeeds)");
  line(
    "HardPhrase",
    "The same, in words",
    'IF(HardNeeds>0,", and "&IF(HardEnd="Earth","over ","")&HardNeeds&" at "&HardEnd,"")',
  );
  wordsLine(
    sheet,
    "AsTyped",
    "If the date is overruled",
    "Note. The alignment is as typed. Clear it to follow the date.",
  );
  line("TravelNote", "The banner", "IF(AND(TravelDateIsDate,NOT(FollowsDate)),AsTyped,AllWell)");
}

export function travelSheet(): SheetPlan {
  const sheet = new Planner("Travel", [20, 12, ...PLANET_NAMES.slice(1).map(() => 9.7), 10.3], CLOSE_ROWS);
  const inputs = new Inputs(sheet, "Travel", WORDS);
  sheet.title("A:F", "Travel Times", "G:K", WORLDBOOK.title);
  inputs.banner("A:K", "TravelNote", "JourneyDays");
  sheet.plan.frozenRows = sheet.row;
  journey(sheet, inputs);
  sheet.line();
  table(sheet, "conjunction", "Days at conjunction (nearest)");
  sheet.line();
  table(sheet, "opposition", "Days at opposition (farthest)");
  layOutList(sheet, PLACES, "K");
  sheet.printColumns("K");

  // Nothing may stand under the table, or share its rows, so the workings are in blocks at its upper right.
  sheet.beside("M");
  inputs.checks(["RulesProblem"]);
  workings(sheet);
  return sheet.plan;
}
