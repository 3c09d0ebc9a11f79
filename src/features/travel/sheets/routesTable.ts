/**
 * Routes works out how far and how long each leg is, and Ends finds its two planets. Their last rows are for the Travel
 * sheet's journey, which takes only the angle on its date from here.
 */
import type { WorkingColumn } from "../../../workbook/layout/workingTable";
import { inRow } from "../../../workbook/model/tables";
import { DEGREES } from "../rules/journey";
import { PLACE_COLUMNS, SKY_COLUMNS } from "./ends";
import { LEG_TITLES, own, stepColumn, type Finders } from "./legColumns";
import { ENDS, isLunar, stepCell } from "./scope";
import { MOST_LEGS } from "./tour";

export const ROUTE_TITLES = [...LEG_TITLES, "Travel sheet"];
export const END_TITLES = ROUTE_TITLES.flatMap((route) => [`${route}, start`, `${route}, end`]);

/** The journey's cells on the Travel sheet. */
const OF_JOURNEY = { FromRow: "FromRow", ToRow: "ToRow", Acceleration: "JourneyG", Leaves: "JourneyDay" };

export function routeColumns({ inFlight, inRoutes, inEnds }: Finders): WorkingColumn[] {
  const ofEnd = (heading: string, end: number, from: string) =>
    own(heading, `${from}, from Ends.`, (route) => inEnds(from, 2 * route + end));
  const ofBoth = (heading: string, from: string) => ENDS.map((end, at) => ofEnd(end + heading, at, from));
  const angle = own("Angle", "Degrees apart. With no direction, farthest.", (route) => {
    const [from, to] = ENDS.map((end) => inRoutes(`${end}Direction`, route));
    const { formula } = stepCell("apart", (name) => (name === "FromDirection" ? from : to));
    return `IF([@IsLocal],0,IF(COUNT(${from},${to})=2,${formula},${DEGREES.opposition}))`;
  });
  const cellOf = (name: string) => (columns.some(({ heading }) => heading === name) ? inRow(name) : undefined);
  const columns: WorkingColumn[] = [
    { heading: "Route", cell: (route) => ({ value: ROUTE_TITLES[route] }) },
    ...Object.entries(OF_JOURNEY).map(([heading, name]) =>
      own(heading, "From Flight, or the Travel sheet.", (route) =>
        route < MOST_LEGS ? inFlight(heading, route) : name,
      ),
    ),
    ...ofBoth("", "Key"),
    ...ofBoth("Planet", "Planet name"),
    own("IsSamePlace", "It goes nowhere.", "[@FromRow]=[@ToRow]"),
    own("IsLocal", "It stays by one planet.", "[@FromPlanet]=[@ToPlanet]"),
    own("IsLunar", "It is the Earth-Moon run.", isLunar("[@From]", "[@To]")),
    own(
      "IsByJupiter",
      "Ruling: an end is Jupiter or any of its moons.",
      'OR([@FromPlanet]="Jupiter",[@ToPlanet]="Jupiter")',
    ),
    ofEnd("FromOrbit", 0, "Orbit"),
    ofEnd("EndOrbit", 1, "Orbit"),
    ...ofBoth("Moon", "From planet"),
    own("ToOrbit", "A local leg adds the gap between its moons.", "[@EndOrbit]+[@IsLocal]*ABS([@FromMoon]-[@ToMoon])"),
    ...ofBoth("Direction", "Direction"),
    {
      ...angle,
      cell: (route, at) => ({ ...angle.cell(route, at), name: route < MOST_LEGS ? undefined : "DatedAngle" }),
    },
    ...(["distance", "crossing", "days", "paidDays"] as const).map((key) => stepColumn(key, cellOf)),
  ];
  return columns;
}

export const endColumns = ({ inRoutes }: Finders): WorkingColumn[] => [
  { heading: "End", cell: (row) => ({ value: END_TITLES[row] }) },
  own("Row", "Among the places, from Routes.", (row) => inRoutes(`${ENDS[row % 2]}Row`, row >> 1)),
  own("Day", "The day it leaves.", (row) => inRoutes("Leaves", row >> 1)),
  ...PLACE_COLUMNS,
  own("Planet name", "Its own, unless it is a moon.", "INDEX(Places[Key],[@Planet])"),
  ...SKY_COLUMNS,
];
