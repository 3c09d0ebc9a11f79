/**
 * The Itinerary sheet's workings. Flight has a row for each row of Legs. A leg starts from the row above, which sorting
 * or inserting would upset, so the user types in Legs and never here.
 */
import { entriesOf, keysOf } from "../../../lib/records";
import { capitalised } from "../../../lib/text/words";
import { fixed, gated, text, working } from "../../../workbook/layout/cells";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { layOutWorkingTable, type WorkingColumn } from "../../../workbook/layout/workingTable";
import { absolute, addressOf } from "../../../workbook/model/address";
import { cellUnder, inRow } from "../../../workbook/model/tables";
import type { ChosenShip } from "../../fleet/sheets/chosenShip";
import { ACCOUNT_LINES, stepOfLine } from "../rules/account";
import { LEG_FIELDS } from "../rules/itinerary";
import { LEG_STEPS, SHORT_STEPS } from "../rules/steps";
import { LEG_TITLES, MEANT, own, stepColumn, type Finder, type Finders } from "./legColumns";
import { END_TITLES, endColumns, ROUTE_TITLES, routeColumns } from "./routesTable";
import { ENDS, stepCell, type Key } from "./scope";
import { ANSWERS, MOST_LEGS } from "./tour";

/** The steps call the ship's facts TourMass and so on, as this sheet does. */
export const onItinerary = (ship: ChosenShip) => (name: string) => {
  const fact = name.replace(/^Tour/, "").replace(/^Mass$/, "ShipMass");
  if (/^Tour(First|Second|Third|Fourth|AllTelescopes)$/.test(name)) return name;
  return name.startsWith("Tour")
    ? ship.fact(fact)
    : { Crew: "ItineraryCrew", Hands: "Hands", Purse: "ItineraryPurse" }[name];
};

const CLASSES = ["First", "Second", "Third", "Fourth"];
const SHORTS = keysOf(SHORT_STEPS).map(capitalised);

/** Columns that are copies of their neighbours, each with the rate or limit that stands above it. */
const RATES: Record<string, string> = {
  NextSupplies: "TourSupplyWeeks",
  NextCharge: "TourEnduranceWeeks",
  NextCrystals: "TourCrystalLifeMonths",
  ...Object.fromEntries(CLASSES.map((each) => [`${each}Fares`, `${each}ClassFare`])),
  Freight: "FreightRate",
  CannotLeave: "TourMaxAcceleration",
  CannotArrive: "TourMaxAcceleration",
  ...Object.fromEntries(CLASSES.map((each) => [`${each}Over`, `Tour${each}`])),
};
const COPIES = [...Object.keys(RATES), "ShortOfCharge", "ShortOfCrystals"];

/** The row of rates, counted as Flight's own rows are. */
const RATE_ROW = -4;
/** A gap, a title, the columns' words and their headings. Flight also has its totals, rates and order of checks. */
const [ROWS_ABOVE, MORE_ABOVE_FLIGHT] = [4, 3];

/** The columns that it adds stand side by side, so they are shown as a range. */
const withRangeSums = (column: WorkingColumn): WorkingColumn => ({
  ...column,
  cell(...place) {
    const cell = column.cell(...place);
    return { ...cell, formula: cell.formula!.replace(/SUM\(\[@(\w+)\],[^)]*\[@(\w+)\]\)/, "SUM([@[$1]:[$2]])") };
  },
});

function flightColumns(ship: ChosenShip, { inFlight, inRoutes, inEnds }: Finders): WorkingColumn[] {
  const isColumn = (name: string) => columns.some(({ heading }) => heading === name);
  const named = (name: string) => onItinerary(ship)(name) ?? (isColumn(name) ? inRow(name) : undefined);
  /** A copy reads by address whatever differs from its neighbour's. */
  const inCopy =
    (heading: string) =>
    (name: string, leg: number): string | undefined => {
      const rate = inFlight(heading, RATE_ROW).replace(/\d/, "$$$&");
      const end = { CanLeave: "From", CanArrive: "To" }[name];
      if (end) {
        const cells = { Place: inFlight(end, leg), Needs: inFlight(`${end}Needs`, leg) } as Record<string, string>;
        return stepCell("canCall", (each) => cells[each] ?? rate).formula;
      }
      if (name === RATES[heading]) return rate;
      return isColumn(name) && name !== "PaidDays" ? inFlight(name, leg) : named(name);
    };
  const step = (key: Key) =>
    COPIES.includes(capitalised(key))
      ? stepColumn(key, inCopy(capitalised(key)))
      : withRangeSums(stepColumn(key, named));
  const carried = (heading: string, words: string, from: string, atFirst: string) =>
    own(heading, words, (leg) => (leg > 0 ? inFlight(from, leg - 1) : atFirst));
  const typed = (heading: string, words: string) =>
    own(heading, words, (_, cell) => `IF([@IsFlown],N(${cellUnder("Legs", ["g", "Place"], cell, "[@Row]")}),0)`);
  const ofRoute = (heading: string) => own(heading, "From Routes.", (leg) => inRoutes(heading, leg));

  const columns: WorkingColumn[] = [
    { heading: "Row", words: "Its row in Legs.", cell: (leg) => ({ value: leg + 1 }) },
    own("IsFlown", "It has a destination.", "IFERROR(INDEX(Legs[Place],[@Row])>0,FALSE)"),
    own(
      "Number",
      "Legs so far.",
      (leg) => `COUNTIF(${absolute(inFlight("IsFlown", 0))}:${inFlight("IsFlown", leg)},TRUE)`,
    ),
    own("IsLast", "No leg follows.", "[@Number]=ItineraryLegs"),
    typed("Place", "Its destination's row among the places."),
    typed("g", "As typed, or 0."),
    typed("Stay", "Days in port."),
    ...CLASSES.map((each) => typed(each, `${each}-class passengers.`)),
    typed("Tons", "Tons of freight."),
    ...entriesOf(ANSWERS).map(([key, heading]) => typed(heading, `${LEG_FIELDS[key].label}: 1 for yes.`)),
    carried("FromRow", "Its start. Bad input stops here.", "ToRow", gated("ItineraryOK", "StartRow")),
    own("ToRow", "Its end. A row with none stays put.", "IF([@IsFlown]*ItineraryOK,[@Place],[@FromRow])"),
    own("Acceleration", "In g: as typed, or else 0.5.", "IF([@g]>0,[@g],Cruising)"),
    carried("Leaves", "The day it leaves, counted from 1970.", "Ready", "ItineraryDateDay"),
    ...[...ENDS, "IsLunar", "IsByJupiter", "Angle", "Days", "PaidDays"].map(ofRoute),
    ...ENDS.map((end, at) => own(`${end}Needs`, "Call, from Ends.", (leg) => inEnds("Call", 2 * leg + at))),
    own("Arrives", "The day it arrives.", "[@Leaves]+[@Days]"),
    own("Ready", "The day it can leave again.", "[@Arrives]+[@Stay]"),
    carried("Supplies", "Weeks of supplies on leaving.", "NextSupplies", ship.fact("SupplyWeeks")),
    carried("Charge", "Weeks of charge on leaving.", "NextCharge", ship.fact("EnduranceWeeks")),
    carried("Crystals", "Months of crystal life on leaving.", "NextCrystals", ship.fact("CrystalLifeMonths")),
    ...keysOf(LEG_STEPS)
      .filter((key) => key !== "paidDays")
      .map(step),
    step("difficulty"),
    own("MoneyLeft", "The purse, and the profit so far.", (leg) => {
      const [first, last] = [0, leg].map((each) => inFlight("Profit", each));
      return `N(ItineraryPurse)+SUM(${absolute(first!)}:${last})`;
    }),
    ...keysOf(SHORT_STEPS).map(step),
    own(
      "Fails",
      "The first of those that is above 0. If none is, 99 or more.",
      `IF([@IsFlown],SUMPRODUCT(MIN(ShortOrder+99*(ROUND(${inRow(SHORTS[0]!, SHORTS.at(-1)!)},9)<=0))),99)`,
    ),
  ];
  return columns;
}

/** The name of the cell above Flight that adds up a line of the account. */
export const totalOf = (key: keyof typeof ACCOUNT_LINES) => `All${capitalised(stepOfLine(key))}`;

function layOutAbove(sheet: Planner, ship: ChosenShip, inFlight: Finder): void {
  const letterOf = (heading: string) => inFlight(heading, 0).replace(/\d+/, "");
  sheet.line({ A: text("Totals, for the account", STYLES.working) });
  for (const [key, label] of entriesOf(ACCOUNT_LINES)) {
    const heading = capitalised(stepOfLine(key));
    const total = gated("ItineraryOK", `SUM(${inFlight(heading, 0)}:${inFlight(heading, MOST_LEGS - 1)})`);
    sheet.put(letterOf(heading), working(`${label} of every leg`, total, totalOf(key), { ...MEANT, unit: "£" }));
  }
  sheet.line({ A: text("A column's rate, or the ship's limit", STYLES.working) });
  for (const [heading, rate] of entriesOf(RATES))
    sheet.put(letterOf(heading), working(`The rate or limit for ${heading}`, onItinerary(ship)(rate) ?? rate));
  sheet.line({ A: text("The order of the checks (ShortOrder)", STYLES.working) });
  SHORTS.forEach((heading, index) => sheet.put(letterOf(heading), fixed(`The place of ${heading}`, index + 1)));
  sheet.plan.ranges.ShortOrder = sheet.at(`${letterOf(SHORTS[0]!)}:${letterOf(SHORTS.at(-1)!)}`);
  sheet.plan.ranges.Shortfalls = `${inFlight(SHORTS[0]!, 0)}:${inFlight(SHORTS.at(-1)!, MOST_LEGS - 1)}`;
}

export function layOutFlight(sheet: Planner, ship: ChosenShip): void {
  const finder =
    (columns: () => WorkingColumn[], first: number): Finder =>
    (heading, row) =>
      addressOf(
        first + row,
        columns().findIndex((column) => column.heading === heading),
      );
  const flightTop = sheet.row + ROWS_ABOVE + MORE_ABOVE_FLIGHT;
  const routesTop = flightTop + LEG_TITLES.length + ROWS_ABOVE;
  const finders: Finders = {
    inFlight: finder(() => flight, flightTop),
    inRoutes: finder(() => routes, routesTop),
    inEnds: finder(() => ends, routesTop + ROUTE_TITLES.length + ROWS_ABOVE),
  };
  const [flight, routes, ends] = [flightColumns(ship, finders), routeColumns(finders), endColumns(finders)];
  const title = (words: string) => (sheet.gap(), sheet.heading({ "A:K": words }));
  title("Flight: the working of each leg, not printed");
  layOutAbove(sheet, ship, finders.inFlight);
  layOutWorkingTable(sheet, "Flight", flight, LEG_TITLES);
  title("Routes: how far each leg is, and how long it takes");
  layOutWorkingTable(sheet, "Routes", routes, ROUTE_TITLES);
  title("Ends: where the planets stand as each leg leaves");
  layOutWorkingTable(sheet, "Ends", ends, END_TITLES);
}
