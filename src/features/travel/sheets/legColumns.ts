/** The kinds of column in the Itinerary sheet's Tables of workings. */
import { upTo } from "../../../lib/maths/numbers";
import { capitalised } from "../../../lib/text/words";
import type { WorkingColumn } from "../../../workbook/layout/workingTable";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL } from "../../catalogue/source";
import { TRAVEL_STEPS } from "../rules/steps";
import { stepCell, type Key } from "./scope";
import { MOST_LEGS } from "./tour";

export const MEANT = { source: TRAVEL, rulings: [TRAVEL_RULINGS.itinerary] };
export const LEG_TITLES = upTo(MOST_LEGS).map((leg) => `Leg ${leg + 1}`);

/** The address of a cell in one of the Tables. Its row is counted from 0. */
export type Finder = (heading: string, row: number) => string;
export type Finders = Record<"inFlight" | "inRoutes" | "inEnds", Finder>;

export const own = (
  heading: string,
  words: string,
  formula: string | ((row: number, own: string) => string),
): WorkingColumn => ({
  heading,
  words,
  cell: (...place) => ({ ...MEANT, formula: typeof formula === "string" ? formula : formula(...place) }),
});

/** Each leg starts from the last, so calls of the add-in would have to wait for one another twelve times over. */
export const stepColumn = (key: Key, cellOf: (name: string, row: number) => string | undefined): WorkingColumn => ({
  heading: capitalised(key),
  words: TRAVEL_STEPS[key].words,
  cell(row) {
    const { plain, ...cell } = stepCell(key, (name) => cellOf(name, row));
    return { ...cell, formula: plain ?? cell.formula };
  },
});
