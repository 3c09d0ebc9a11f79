/** The columns that find a place, and where its planet stands on a day. A route has a row of them for each end. */
import { keysOf } from "../../../lib/records";
import { capitalised } from "../../../lib/text/words";
import type { WorkingColumn } from "../../../workbook/layout/workingTable";
import { cellUnder, inRow } from "../../../workbook/model/tables";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { SKY_STEPS } from "../rules/steps";
import { stepCell } from "./scope";

const rulings = [TRAVEL_RULINGS.places];

const OF_PLACE = {
  Key: "The place's name.",
  Call: "The g that a call there needs.",
  Planet: "Its planet's row.",
  "From planet": "A moon's orbit, or 0.",
};

const OF_PLANET = {
  Orbit: "Its planet's, in millions of miles.",
  Longitude: "In 2000.",
  Motion: "Degrees a century.",
  Ecc: "The orbit's eccentricity.",
  Perihelion: "Where it is nearest the Sun.",
};

const IS_DATED = 'INDEX(Places[Dated],[@Planet])<>""';

/** They follow the column Row, which is the place's. */
export const PLACE_COLUMNS = Object.entries(OF_PLACE).map(([heading, words]): WorkingColumn => ({
  heading,
  words,
  cell: (_, own) => ({ rulings, formula: cellUnder("Places", ["Call", "From planet"], own, "[@Row]") }),
}));

/** They follow those, and the column Day. */
export const SKY_COLUMNS: WorkingColumn[] = [
  ...Object.entries(OF_PLANET).map(([heading, words]): WorkingColumn => ({
    heading,
    words,
    cell: (_, own) => ({ rulings, formula: `N(${cellUnder("Places", ["Orbit", "Ecc"], own, "[@Planet]")})` }),
  })),
  ...keysOf(SKY_STEPS).map((key): WorkingColumn => {
    const { formula, ...meaning } = stepCell(key, (name) => (/^Day[A-Zs]/.test(name) ? undefined : inRow(name)));
    return {
      heading: capitalised(key),
      words: SKY_STEPS[key].words,
      cell: () => ({ ...meaning, formula: key === "direction" ? `IF(${IS_DATED},${formula},"")` : formula }),
    };
  }),
];
