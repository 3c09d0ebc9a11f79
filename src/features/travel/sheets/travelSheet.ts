/** The Travel sheet, in place of TRAVTIME.WK1: one journey, both tables at any acceleration, and the places. */

import { toCol } from "@borgar/fx";
import { nameOf } from "../../../lib/rules/constants";
import { fixed, gated, remarkCell, result, text } from "../../../workbook/layout/cells";
import { wasRead, type OtherDate } from "../../../workbook/layout/dateSteps";
import { input, Inputs, linked, workingLine } from "../../../workbook/layout/inputs";
import { layOutList } from "../../../workbook/layout/lists";
import { layOutPhrases, type Phrase } from "../../../workbook/layout/phrases";
import type { PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { CLOSE_ROWS, Planner } from "../../../workbook/layout/planner";
import { formatFor, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { layOutWorkingTable, type WorkingColumn } from "../../../workbook/layout/workingTable";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL, WORLDBOOK } from "../../catalogue/source";
import { CRUISING_ACCELERATION, DEGREES, LUNAR_RUN_NOTE } from "../rules/journey";
import { PLANET_NAMES } from "../rules/places";
import { PLACE_COLUMNS } from "./ends";
import { JOURNEY_FIELDS } from "./journey";
import { PLACES, rowOfPlace } from "./places";
import { ENDS, isLunar, stepCell, type Key } from "./scope";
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

export const TRAVEL_DATE: OtherDate = { input: "TravelDate", entry: "TravelEntry", echo: "TravelRead" };

const remark = (label: string, phrase: string) => result(undefined, phrase, { label }, STYLES.note, LEFT);

const REMARKS: Phrase[] = [
  {
    name: "AngleNote",
    label: "The alignment",
    when: "TravelOK",
    words: "million miles, at {ROUND(JourneyAngle,0)} degrees apart",
  },
  { name: "LunarNote", label: "The lunar run", when: "IsLunarRun", words: LUNAR_RUN_NOTE },
  {
    name: "WeeksNote",
    label: "Weeks needed",
    when: "TravelOK",
    words: "The journey needs {ROUNDUP(RoundTripWeeks,2)} weeks.",
  },
  {
    name: "ThrustNote",
    label: "Thrust needed",
    when: "TravelOK",
    words: "The journey needs {JourneyG} g{HardPhrase}.",
  },
  {
    name: "HardPhrase",
    label: "An end needs thrust",
    when: "HardNeeds",
    words: ', and {IF(HardEnd="Earth","over ","")&HardNeeds} at {HardEnd}',
  },
  {
    name: "AsTyped",
    label: "The date is overruled",
    when: "AND(TravelDateIsDate,NOT(FollowsDate))",
    words: "Note. The alignment is as typed. Clear it to follow the date.",
  },
];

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
  answer("JourneyDistance", "Distance", onTravel("distance"), remark("Note on the alignment", "AngleNote"));
  answer(
    "JourneyDays",
    "Time in days",
    onTravel("crossing"),
    remarkCell("Accelerating half way, and braking the rest"),
  );
  const hours = { formula: "JourneyDays*HoursPerDay", unit: "hours", source: TRAVEL };
  answer("JourneyHours", "Time in hours", hours, remark("Note on the lunar run", "LunarNote"));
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
    "G:K": remarkCell("Type another ship's values, or pick one in the pane."),
  });
  for (const test of JOURNEY_TESTS) {
    const { name, label, cell, field, key } = test;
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
      "F:K": remark(`What is needed: ${label.toLowerCase()}`, key === "maxAcceleration" ? "ThrustNote" : "WeeksNote"),
    });
  }
  sheet.calm(`E${sheet.row - 2}:E${sheet.row}`);
}

/** `across` is the row of orbits that both tables read, which this gives. Column L has each row's angle. */
function table(sheet: Planner, alignment: keyof typeof DEGREES, title: string, across = sheet.row + 2): number {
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
  sheet.line({ A: text(""), B: remarkCell("Orbit", RIGHT, { indent: false }), L: text("Degrees", STYLES.working) });
  PLANET_NAMES.forEach((planet, index) =>
    sheet.put(columnOf(index), orbit(planet, `${columnOf(index)}${sheet.row - 1}`)),
  );
  const top = sheet.row;
  for (const from of PLANET_NAMES) {
    sheet.line({ A: { ...fixed(`The planet ${from}`, from), style: STYLES.label } });
    sheet.put("B", { ...orbit(from, ""), formula: `${columnOf(PLANET_NAMES.indexOf(from))}${top}` });
    sheet.put("L", fixed(`Degrees apart, from ${from} at ${alignment}`, DEGREES[alignment]));
    PLANET_NAMES.forEach((to, index) => {
      const [FromOrbit, ToOrbit, Angle] = [`$${sheet.at("B")}`, `${columnOf(index)}$${across}`, `$${sheet.at("L")}`];
      const cells: Record<string, string> = {
        FromOrbit,
        ToOrbit,
        Angle,
        // At these two angles the distance is the orbits' difference, or their sum.
        Distance: `ABS(${FromOrbit}-${ToOrbit}*COS(RADIANS(${Angle})))`,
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
  return across;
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
    'IFERROR(IF(TRIM(TravelAlignment)="",TRIM(TravelDate)<>""),TRUE)',
  );
  line("TravelDateKnown", "The date is not known to be wrong", "IFERROR(OR(TravelDateIsDate,NOT(FollowsDate)),TRUE)");
  // An Excel date's number depends on the workbook's date system.
  workingLine(sheet, "TravelEntry", "The journey, as typed", "TravelFrom&TravelTo&TravelDate", { varies: true });
  line("JourneyDay", "Its day, for Routes", "N(TravelDateDay)");
  layOutPhrases(sheet, "Remarks", REMARKS);
  line("TravelNote", "The banner", 'IF(AsTyped="",AllWell,AsTyped)');
  sheet.beside("Z");
  sheet.heading({ "A:B": "The journey's workings" });
  const NAMED: Record<string, string> = {
    Row: "Row",
    Key: "Place",
    Call: "Needs",
    Planet: "Planet",
    "From planet": "Moon",
  };
  const columns: WorkingColumn[] = [
    { heading: "End", cell: (row) => ({ value: ENDS[row] }) },
    { heading: "Typed", cell: (row) => ({ formula: `Travel${ENDS[row]}Chosen` }) },
    { heading: "Found", cell: () => ({ formula: rowOfPlace("[@Typed]") }) },
    { heading: "Known", cell: (row) => ({ formula: "[@Found]>0", name: `Travel${ENDS[row]}Known` }) },
    { heading: "Row", cell: () => ({ formula: gated("TravelOK", "[@Found]") }) },
    ...PLACE_COLUMNS,
    {
      heading: "Orbit",
      cell: (row) => ({ formula: "INDEX(Places[Orbit],[@Planet])", name: row ? "EndOrbit" : "FromOrbit" }),
    },
  ];
  const named = columns.map(({ heading, cell }): WorkingColumn => ({
    heading,
    cell: (row, own) => ({ ...(NAMED[heading] && { name: ENDS[row] + NAMED[heading] }), ...cell(row, own) }),
  }));
  layOutWorkingTable(sheet, "JourneyEnds", named, ["The start", "The end"]);
  sheet.line();
  line("IsLocal", "One planet and its moons", "FromPlanet=ToPlanet");
  line("IsLunarRun", "Is the lunar run", isLunar("FromPlace", "ToPlace"));
  line("ToOrbit", "The end's orbit, plus any gap between moons", "EndOrbit+IsLocal*ABS(FromMoon-ToMoon)");
  line(
    "TypedAngle",
    "Degrees as typed",
    `IFERROR(IF(TravelAlignmentChosen="opposition",${DEGREES.opposition},0),TravelAlignment)`,
  );
  line("JourneyAngle", "Degrees apart", "IF(IsLocal,0,IF(FollowsDate,DatedAngle,TypedAngle))");
  line(
    "HardEnd",
    "The end that needs more",
    'IF(OR(FromNeeds>ToNeeds,AND(FromNeeds=ToNeeds,FromPlace="Earth")),FromPlace,ToPlace)',
  );
  line("HardNeeds", "What it needs", "MAX(FromNeeds,ToNeeds)");
}

export function travelSheet(): SheetPlan {
  const sheet = new Planner("Travel", [20, 12, ...PLANET_NAMES.slice(1).map(() => 9.6), 11.1], CLOSE_ROWS);
  const inputs = new Inputs(sheet, "Travel", WORDS);
  sheet.title("A:F", "Travel Times", "G:K", WORLDBOOK.title);
  inputs.banner("A:K", "TravelNote", "JourneyDays");
  sheet.plan.frozenRows = sheet.row;
  journey(sheet, inputs);
  sheet.line();
  const across = table(sheet, "conjunction", "Days at conjunction (nearest)");
  sheet.line();
  table(sheet, "opposition", "Days at opposition (farthest)", across);
  layOutList(sheet, PLACES, "K");
  sheet.printColumns("K");

  // Nothing may stand under the table, or share its rows, so the workings are in blocks at its upper right.
  sheet.beside("M");
  inputs.checks([`IF(FollowsDate,IF(${wasRead(TRAVEL_DATE)},"",NotRead),"")`, "RulesProblem"]);
  workings(sheet);
  return sheet.plan;
}
