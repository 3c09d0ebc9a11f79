/**
 * The Itinerary sheet's workings: two Tables with a row for each row of Legs. Course finds the places and the days, and
 * Flight what they use and earn. A leg starts from the row above, which sorting or inserting would upset, so the user
 * types in Legs and never here.
 */

import { toCol } from "@borgar/fx";
import { YES_OR_NO } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { capitalised } from "../../../lib/text/words";
import { fixed, gated, text, working } from "../../../workbook/layout/cells";
import { ROW_IN_TABLE } from "../../../workbook/layout/columns";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import { meaningOf } from "../../../workbook/layout/words";
import { inRow } from "../../../workbook/model/tables";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL } from "../../catalogue/source";
import type { ChosenShip } from "../../fleet/sheets/chosenShip";
import { LEG_STEPS, SHORT_STEPS, TRAVEL_STEPS } from "../rules/steps";
import { atEnd, datedAngle, ENDS, isLunar, stepCell, type Key } from "./scope";
import { MOST_LEGS } from "./tour";
import { WORDS } from "./words";

interface Column {
  heading: string;
  words: string;
  /** `above` gives a cell of the row above, and is missing for the first leg. */
  cell(cellOf: (name: string) => string | undefined, above?: (heading: string) => string): PlannedCell;
}

const MEANT = { source: TRAVEL, rulings: [TRAVEL_RULINGS.itinerary] };

const own = (heading: string, words: string, formula: string): Column => ({
  heading,
  words,
  cell: () => ({ ...MEANT, formula }),
});

const step = (key: Key, heading = capitalised(key), only?: (name: string) => string | undefined): Column => ({
  heading,
  words: TRAVEL_STEPS[key].words,
  cell: (cellOf) => stepCell(key, only ?? cellOf),
});

const carried = (heading: string, words: string, from: string, atFirst: string): Column => ({
  heading,
  words,
  cell: (_, above) => ({ ...MEANT, formula: above?.(from) ?? atFirst }),
});

const typed = (heading: string) => `INDEX(Legs[${heading}],[@Row])`;
const read = (heading: string, from: string, words: string) =>
  own(heading, words, `IF([@IsFlown],N(${typed(from)}),0)`);
const ofPlace = (heading: string, row: string) => `INDEX(Places[${heading}],[@${row}])`;
const isAny = (heading: string, name: string) =>
  ENDS.map((end) => `${ofPlace(heading, `${end}Planet`)}="${name}"`).join();

function course(ship: ChosenShip): Column[] {
  const thrust = ship.fact("MaxAcceleration");
  const canCall = (heading: string, end: string) =>
    step("canCall", heading, (name) => (name === "Thrust" ? thrust : inRow(end + name)));
  return [
    own("Row", "Its row in Legs.", ROW_IN_TABLE("Course", "Row")),
    own("IsFlown", "It has a destination.", `IF([@Row]>ROWS(Legs[To]),FALSE,${typed("Place")}>0)`),
    own("Number", "Legs so far.", "SUMPRODUCT((Course[Row]<=[@Row])*Course[IsFlown])"),
    carried(
      "FromRow",
      "Its start, among the places. Bad input stops here.",
      "ToRow",
      gated("ItineraryOK", "ItineraryStart"),
    ),
    own(
      "ToRow",
      "Its end. A row with none stays where it is.",
      `IF(AND(ItineraryOK,[@IsFlown]),${typed("Place")},[@FromRow])`,
    ),
    own(
      "Acceleration",
      "In g: as typed, or else 0.5.",
      `IF([@IsFlown],IF(${typed("g")}="",Cruising,${typed("g")}),Cruising)`,
    ),
    carried("Leaves", "The day it leaves, counted from 1970.", "Ready", "ItineraryDateDay"),
    ...ENDS.flatMap((end) => [
      own(`${end}Place`, `${end}: its name.`, ofPlace("Key", `${end}Row`)),
      own(`${end}Needs`, "The g that a call there needs.", ofPlace("Call", `${end}Row`)),
      own(`${end}Planet`, "Its planet's row.", ofPlace("Planet", `${end}Row`)),
      own(`${end}Orbit`, "Million miles from the Sun.", ofPlace("Orbit", `${end}Planet`)),
      own(`${end}Ecc`, "The orbit's eccentricity.", `N(${ofPlace("Ecc", `${end}Planet`)})`),
      ...(["mean", "anom", "centre", "direction"] as const).map((key) =>
        step(key, end + capitalised(key), atEnd(end, "[@Leaves]", inRow)),
      ),
    ]),
    own("IsSamePlace", "It goes nowhere.", "[@FromRow]=[@ToRow]"),
    own("IsLocal", "It stays by one planet.", "[@FromPlanet]=[@ToPlanet]"),
    own("IsLunar", "It is the Earth-Moon run.", isLunar("[@FromPlace]", "[@ToPlace]")),
    own("IsByJupiter", "Either end is at Jupiter.", `OR(${isAny("Key", "Jupiter")})`),
    canCall("CanLeave", "From"),
    canCall("CanArrive", "To"),
    step("apart"),
    own(
      "Dated",
      "A planet with no direction counts as farthest.",
      datedAngle("[@FromPlanet]", "[@ToPlanet]", "[@Apart]"),
    ),
    own("Angle", "Degrees apart.", "IF([@IsLocal],0,[@Dated])"),
    ...(
      [
        "distance",
        "crossing",
        "days",
        "paidDays",
        "weeks",
        "modifiers",
        "difficulty",
        "shortOfThrust",
        "cannotLeave",
        "cannotArrive",
      ] as const
    ).map((key) => step(key)),
    read("Stay", "Stay", "Days in port."),
    own("Arrives", "The day it arrives.", "[@Leaves]+[@Days]"),
    own("Ready", "The day it can leave again.", "[@Arrives]+[@Stay]"),
    own("Route", "In words.", '[@FromPlace]&" to "&[@ToPlace]'),
  ];
}

const SHORTS = keysOf(SHORT_STEPS).map(capitalised);

function flight(ship: ChosenShip, earlier: Column[]): Column[] {
  const fromCourse = (heading: string) => own(heading, "From Course.", `INDEX(Course[${heading}],[@Row])`);
  const will = (heading: string, from: string) =>
    own(heading, `${from}, at the leg's end.`, `IF([@IsFlown],${meaningOf(WORDS, YES_OR_NO, typed(from))},FALSE)`);
  const isInCourse = (key: string) => earlier.some(({ heading }) => heading === capitalised(key));
  const shorts = `ROUND(${inRow(SHORTS[0]!, SHORTS.at(-1)!)},9)`;
  return [
    own("Row", "Its row in Legs.", ROW_IN_TABLE("Flight", "Row")),
    ...["IsFlown", "Days", "Weeks", "PaidDays", "Stay"].map(fromCourse),
    own("IsLast", "No leg follows.", "INDEX(Course[Number],[@Row])=MAX(Course[Number])"),
    will("WillResupply", "Resupply"),
    will("WillRecharge", "Recharge"),
    will("WillRenew", "New crystals"),
    ...["First", "Second", "Third", "Fourth"].map((each) => read(each, each, `${each}-class passengers.`)),
    read("Tons", "Freight", "Tons of freight."),
    carried("Supplies", "Weeks of supplies on leaving.", "NextSupplies", ship.fact("SupplyWeeks")),
    carried("Charge", "Weeks of charge on leaving.", "NextCharge", ship.fact("EnduranceWeeks")),
    carried("Crystals", "Months of crystal life on leaving.", "NextCrystals", ship.fact("CrystalLifeMonths")),
    ...keysOf(LEG_STEPS).flatMap((key) => (isInCourse(key) ? [] : step(key))),
    own(
      "MoneyLeft",
      "The purse, and the profit so far.",
      "N(ItineraryPurse)+SUMPRODUCT((Flight[Row]<=[@Row])*Flight[Profit])",
    ),
    ...keysOf(SHORT_STEPS).map((key) => (isInCourse(key) ? fromCourse(capitalised(key)) : step(key))),
    own(
      "Fails",
      "The first of those that is above 0, or else 99.",
      `IF([@IsFlown],MIN(99,SUMPRODUCT(MIN(ShortOrder+99*(${shorts}<=0)))),99)`,
    ),
    own(
      "By",
      "By how much, rounded up.",
      `IF([@Fails]<99,ROUNDUP(ROUND(INDEX(${inRow(SHORTS[0]!, SHORTS.at(-1)!)},[@Fails]),9),2),0)`,
    ),
    own(
      "Failure",
      "In words.",
      'IF([@Fails]<99,INDEX(ShortWords,[@Fails],1)&[@By]&INDEX(ShortWords,[@Fails],IF([@By]=1,3,2)),"")',
    ),
  ];
}

/** The steps call the ship's facts TourMass and so on, as this sheet does. */
export const onItinerary = (ship: ChosenShip) => (name: string) => {
  const fact = name
    .replace(/^Tour/, "")
    .replace(/^(First|Second|Third|Fourth)$/, "$1Class")
    .replace(/^Mass$/, "ShipMass");
  return name.startsWith("Tour")
    ? ship.fact(fact)
    : { Crew: "ItineraryCrew", Hands: "ItineraryHands", Purse: "ItineraryPurse" }[name];
};

function layOutTable(sheet: Planner, ship: ChosenShip, name: string, columns: Column[]): void {
  const across = (cellFor: (column: Column) => PlannedCell) =>
    Object.fromEntries(columns.map((column, index) => [toCol(index), cellFor(column)]));
  const letterOf = (heading: string) => toCol(columns.findIndex((column) => column.heading === heading));
  const cellOf = (each: string) =>
    onItinerary(ship)(each) ?? (columns.some(({ heading }) => heading === each) ? inRow(each) : undefined);
  sheet.gap();
  sheet.heading({ "A:K": name });
  if (name === "Flight") {
    sheet.line({ A: text("The order of the checks (ShortOrder)", STYLES.working) });
    SHORTS.forEach((heading, index) => sheet.put(letterOf(heading), fixed(`The place of ${heading}`, index + 1)));
    sheet.plan.ranges.ShortOrder = sheet.at(`${letterOf(SHORTS[0]!)}:${letterOf(SHORTS.at(-1)!)}`);
  }
  sheet.line(
    across(({ words }) => text(words, STYLES.note, { wrap: true, indent: false, size: 8, valign: "top" })),
    56,
  );
  sheet.line(
    across(({ heading }) => ({
      ...fixed(`The heading ${heading}`, heading),
      style: { ...STYLES.column, ...LEFT, size: 9, wrap: true },
    })),
    26,
  );
  const top = sheet.row;
  for (const leg of upTo(MOST_LEGS)) {
    const above = leg > 0 ? (heading: string) => `${letterOf(heading)}${top + leg}` : undefined;
    sheet.line(
      across(({ heading, cell }) => {
        const { formula = "", label = heading, ...meaning } = cell(cellOf, above);
        return working(
          `Leg ${leg + 1}: ${label.replace(/^./, (first) => first.toLowerCase())}`,
          formula,
          undefined,
          meaning,
        );
      }),
    );
  }
  sheet.plan.tables[name] = `A${top}:${toCol(columns.length - 1)}${sheet.row}`;
}

export function layOutFlight(sheet: Planner, ship: ChosenShip): void {
  const first = course(ship);
  layOutTable(sheet, ship, "Course", first);
  layOutTable(sheet, ship, "Flight", flight(ship, first));
}
