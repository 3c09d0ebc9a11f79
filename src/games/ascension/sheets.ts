/** The Ascension sheet. */
import { VESSELS_ABOUT, vesselColumns } from "../../features/campaign/sheets/vesselColumns";
import { VESSEL_FIELDS, VesselGame, fitToFight } from "../../features/campaign/sheets/vessels";
import { oneOf, whole } from "../../lib/fields/kinds";
import { entriesOf, recordOf } from "../../lib/records";
import { listsSheet } from "../../workbook/layout/lists";
import { list } from "../../workbook/lists/definition";
import { readList } from "../../workbook/lists/readList";
import type { Book } from "../../workbook/model/book";
import { hasTemplate, readHouseRules } from "../../workbook/model/identity";
import type { OnBadCell } from "../../workbook/model/readCells";
import { CONSTANTS } from "./rules/constants";
import { EXAMPLE_STARSHIPS, STARSHIP_FIELDS, UNPRICED, type Counts } from "./rules/forces";
import { BEAMS_LOST } from "./rules/lasting";
import type { ScenarioSetup } from "./rules/scenario";

const GAME = "Starships";

/** Their keys must differ from those of the beams themselves. */
const LOST_COLUMNS = recordOf(entriesOf(BEAMS_LOST).map(([quarter, item]) => [`${quarter}Lost`, item]));

export const STARSHIPS = list({
  name: "Starships",
  formerName: "StarshipTable",
  title: "Ships",
  about: `The historical forces. Positions, beams (lasers and spines) and armour are house defaults. The planet is at 0, 0, and the station starts 14 inches north. ${VESSELS_ABOUT}`,
  fields: { ...STARSHIP_FIELDS, ...VESSEL_FIELDS },
  worked: { results: [], workings: vesselColumns("Starships", GAME, LOST_COLUMNS) },
  examples: EXAMPLE_STARSHIPS,
  rows: 22,
});

export const PRICES = list({
  name: "Prices",
  formerName: "PriceTable",
  title: "Unpriced classes",
  about: "Their points are in the base game. Until you type them, a fleet's total is marked incomplete.",
  fields: {
    name: { label: "Class", kind: oneOf(UNPRICED) },
    points: { label: "Points", kind: whole(1, 100_000), optional: true },
  },
  examples: UNPRICED.map((name) => ({ name })),
  rows: UNPRICED.length,
});

export const STARSHIP_GAME: VesselGame = {
  game: GAME,
  noun: "ship",
  list: STARSHIPS,
  places: ["Ascension"],
  itemsOf: () => Object.values(BEAMS_LOST),
};

export const readScenarioSetup = (book: Book, mark?: OnBadCell): ScenarioSetup => ({
  ships: fitToFight(book, STARSHIP_GAME, readList(book, STARSHIPS, mark), mark),
  houseRules: readHouseRules(book, CONSTANTS),
});

export function readPrices(book: Book, mark?: OnBadCell): Counts {
  return Object.fromEntries(
    (hasTemplate(book) ? readList(book, PRICES, mark) : []).map(({ name, points }) => [name, points]),
  );
}

export const ascensionSheet = () =>
  listsSheet(
    "Ascension",
    "The Battle of Ascension",
    GAME,
    [16, 12, 8, 8, 8, 9, 7, 8, 10, 10, 8, 12],
    [STARSHIPS, PRICES],
  );
