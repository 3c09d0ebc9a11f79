/**
 * The Itinerary sheet's workings. Flight has a row for each row of Legs, and Ends has two: where the leg starts and ends.
 * A leg starts from the row above, which sorting or inserting would upset, so the user types in Legs and never here.
 */
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { capitalised } from "../../../lib/text/words";
import { fixed, gated, text } from "../../../workbook/layout/cells";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { layOutWorkingTable, type WorkingColumn } from "../../../workbook/layout/workingTable";
import { absolute, addressOf } from "../../../workbook/model/address";
import { cellUnder, columnOf, inRow } from "../../../workbook/model/tables";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL } from "../../catalogue/source";
import type { ChosenShip } from "../../fleet/sheets/chosenShip";
import { LEG_FIELDS } from "../rules/itinerary";
import { LEG_STEPS, SHORT_STEPS, TRAVEL_STEPS } from "../rules/steps";
import { END_COLUMNS } from "./ends";
import { datedAngle, ENDS, isLunar, stepCell, type Key } from "./scope";
import { ANSWERS, MOST_LEGS } from "./tour";

const MEANT = { source: TRAVEL, rulings: [TRAVEL_RULINGS.itinerary] };

/** The steps call the ship's facts TourMass and so on, as this sheet does. */
export const onItinerary = (ship: ChosenShip) => (name: string) => {
  if (name === "TourTelescopes") return "TourAllTelescopes";
  const fact = name
    .replace(/^Tour/, "")
    .replace(/^(First|Second|Third|Fourth)$/, "$1Class")
    .replace(/^Mass$/, "ShipMass");
  return name.startsWith("Tour")
    ? ship.fact(fact)
    : { Crew: "ItineraryCrew", Hands: "Hands", Purse: "ItineraryPurse" }[name];
};

const own = (
  heading: string,
  words: string,
  formula: string | ((row: number, own: string) => string),
): WorkingColumn => ({
  heading,
  words,
  cell: (...place) => ({ ...MEANT, formula: typeof formula === "string" ? formula : formula(...place) }),
});

const SHORTS = keysOf(SHORT_STEPS).map(capitalised);
const ALL_SHORTS = inRow(SHORTS[0]!, SHORTS.at(-1)!);

/** The address of a cell in one of the two tables. */
type Finder = (heading: string, row: number) => string;

function flight(ship: ChosenShip, inFlight: Finder, inEnds: Finder): WorkingColumn[] {
  const cellOf = (name: string) =>
    onItinerary(ship)(name) ?? (columns.some(({ heading }) => heading === name) ? inRow(name) : undefined);
  const step = (key: Key): WorkingColumn => ({
    heading: capitalised(key),
    words: TRAVEL_STEPS[key].words,
    // Each leg starts from the last, so calls of the add-in would have to wait for one another twelve times over.
    cell() {
      const { plain, ...cell } = stepCell(key, cellOf);
      return { ...cell, formula: plain ?? cell.formula };
    },
  });
  const carried = (heading: string, words: string, from: string, atFirst: string) =>
    own(heading, words, (leg) => (leg > 0 ? inFlight(from, leg - 1) : atFirst));
  const typed = (heading: string, words: string) =>
    own(heading, words, (_, cell) => `IF([@IsFlown],N(${cellUnder("Legs", ["g", "Place"], cell, "[@Row]")}),0)`);
  const ofEnd = (heading: string, end: number, from: string) =>
    own(heading, `${from}, from Ends.`, (leg) => inEnds(from, 2 * leg + end));
  const isJupiter = (end: string) => `INDEX(Places[Key],[@${end}Planet])="Jupiter"`;
  const columns: WorkingColumn[] = [
    { heading: "Row", words: "Its row in Legs.", cell: (leg) => ({ value: leg + 1 }) },
    own("IsFlown", "It has a destination.", "IF([@Row]>ROWS(Legs[To]),FALSE,INDEX(Legs[Place],[@Row])>0)"),
    own("Number", "Legs so far.", "SUMPRODUCT((Flight[Row]<=[@Row])*Flight[IsFlown])"),
    own("IsLast", "No leg follows.", "[@Number]=ItineraryLegs"),
    typed("Place", "Its destination's row among the places."),
    typed("g", "As typed, or 0."),
    typed("Stay", "Days in port."),
    ...["First", "Second", "Third", "Fourth"].map((each) => typed(each, `${each}-class passengers.`)),
    typed("Tons", "Tons of freight."),
    ...entriesOf(ANSWERS).map(([key, heading]) => typed(heading, `${LEG_FIELDS[key].label}: 1 for yes.`)),
    carried("FromRow", "Its start. Bad input stops here.", "ToRow", gated("ItineraryOK", "StartRow")),
    own("ToRow", "Its end. A row with none stays put.", "IF([@IsFlown]*ItineraryOK,[@Place],[@FromRow])"),
    own("Acceleration", "In g: as typed, or else 0.5.", "IF([@g]>0,[@g],Cruising)"),
    carried("Leaves", "The day it leaves, counted from 1970.", "Ready", "ItineraryDateDay"),
    ...ENDS.flatMap((end, at) => [
      ofEnd(end, at, "Key"),
      ...["Planet", "Direction"].map((heading) => ofEnd(end + heading, at, heading)),
    ]),
    own("IsSamePlace", "It goes nowhere.", "[@FromRow]=[@ToRow]"),
    own("IsLocal", "It stays by one planet.", "[@FromPlanet]=[@ToPlanet]"),
    ofEnd("FromOrbit", 0, "Orbit"),
    ofEnd("EndOrbit", 1, "Orbit"),
    ...ENDS.map((end, at) => ofEnd(`${end}Moon`, at, "From planet")),
    own("ToOrbit", "A local leg adds the gap between its moons.", "[@EndOrbit]+[@IsLocal]*ABS([@FromMoon]-[@ToMoon])"),
    own("IsLunar", "It is the Earth-Moon run.", isLunar("[@From]", "[@To]")),
    own("IsByJupiter", "Ruling: an end is Jupiter or any of its moons.", `OR(${ENDS.map(isJupiter)})`),
    own("Angle", "Degrees apart. With no direction, farthest.", (leg) => {
      const [from, to] = ENDS.map((end) => inFlight(`${end}Direction`, leg));
      return `IF([@IsLocal],0,${datedAngle(from!, to!)})`;
    }),
    ...(["distance", "crossing", "days"] as const).map(step),
    own("Arrives", "The day it arrives.", "[@Leaves]+[@Days]"),
    own("Ready", "The day it can leave again.", "[@Arrives]+[@Stay]"),
    carried("Supplies", "Weeks of supplies on leaving.", "NextSupplies", ship.fact("SupplyWeeks")),
    carried("Charge", "Weeks of charge on leaving.", "NextCharge", ship.fact("EnduranceWeeks")),
    carried("Crystals", "Months of crystal life on leaving.", "NextCrystals", ship.fact("CrystalLifeMonths")),
    ...keysOf(LEG_STEPS).map(step),
    step("difficulty"),
    own("MoneyLeft", "The purse, and the profit so far.", (leg) => {
      const [first, last] = [0, leg].map((each) => inFlight("Profit", each));
      return `N(ItineraryPurse)+SUM(${absolute(first!)}:${last})`;
    }),
    ...keysOf(SHORT_STEPS).map((key) =>
      key.startsWith("cannot") ? ofEnd(capitalised(key), Number(key === "cannotArrive"), "Lacks") : step(key),
    ),
    own(
      "Fails",
      "The first of those that is above 0. If none is, 99 or more.",
      `IF([@IsFlown],SUMPRODUCT(MIN(ShortOrder+99*(ROUND(${ALL_SHORTS},9)<=0))),99)`,
    ),
  ];
  return columns;
}

function ends(ship: ChosenShip, inFlight: Finder): WorkingColumn[] {
  const cells: Record<string, string> = {
    Place: "[@Key]",
    Needs: "[@Call]",
    FromNeeds: "[@Call]",
    Thrust: ship.fact("MaxAcceleration"),
  };
  const canCall = stepCell("canCall", (name) => cells[name]).formula;
  return [
    { heading: "End", words: "", cell: (row) => ({ value: END_TITLES[row] }) },
    own("Row", "Among the places, from Flight.", (row) => inFlight(`${ENDS[row % 2]}Row`, row >> 1)),
    own("Day", "The day the leg leaves.", (row) => inFlight("Leaves", row >> 1)),
    ...END_COLUMNS,
    {
      heading: "Lacks",
      words: "The g needed, if the engines lack it. Leaving Earth takes more than its gravity.",
      cell: () => stepCell("cannotLeave", (name) => (name === "CanLeave" ? canCall : cells[name])),
    },
  ];
}

const LEG_TITLES = upTo(MOST_LEGS).map((leg) => `Leg ${leg + 1}`);
const END_TITLES = LEG_TITLES.flatMap((leg) => [`${leg}, start`, `${leg}, end`]);

/** A gap, a title, the order of the checks, the columns' words and their headings. */
const ROWS_ABOVE = 5;

export function layOutFlight(sheet: Planner, ship: ChosenShip): void {
  const top = sheet.row + ROWS_ABOVE;
  const finder =
    (columns: () => WorkingColumn[], first: number): Finder =>
    (heading, row) =>
      addressOf(
        first + row,
        columns().findIndex((column) => column.heading === heading),
      );
  const inFlight = finder(() => legs, top);
  const inEnds = finder(() => both, top + MOST_LEGS + ROWS_ABOVE - 1);
  const [legs, both]: [WorkingColumn[], WorkingColumn[]] = [flight(ship, inFlight, inEnds), ends(ship, inFlight)];
  sheet.gap();
  sheet.heading({ "A:K": "Flight: the working of each leg, not printed" });
  sheet.line({ A: text("The order of the checks (ShortOrder)", STYLES.working) });
  const letters = SHORTS.map((heading) => inFlight(heading, 0).replace(/\d+/, ""));
  letters.forEach((letter, index) => sheet.put(letter, fixed(`The place of ${SHORTS[index]}`, index + 1)));
  sheet.plan.ranges.ShortOrder = sheet.at(`${letters[0]}:${letters.at(-1)}`);
  layOutWorkingTable(sheet, "Flight", legs, LEG_TITLES);
  sheet.gap();
  sheet.heading({ "A:K": "Ends: where the planets stand as each leg leaves" });
  layOutWorkingTable(sheet, "Ends", both, END_TITLES);
}

/** The first failing leg's shortfalls. */
export const SHORTS_OF_FLIGHT = columnOf("Flight", SHORTS[0]!, SHORTS.at(-1)!);
