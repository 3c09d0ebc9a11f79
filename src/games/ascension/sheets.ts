/** The Ascension sheet. */
import { oneOf, whole } from "../../lib/fields/kinds";
import { listsSheet } from "../../workbook/layout/lists";
import { list } from "../../workbook/lists/definition";
import { readList } from "../../workbook/lists/readList";
import type { Book } from "../../workbook/model/book";
import { hasTemplate, readHouseRules } from "../../workbook/model/identity";
import type { OnBadCell } from "../../workbook/model/readCells";
import { CONSTANTS } from "./rules/constants";
import { EXAMPLE_STARSHIPS, STARSHIP_FIELDS, UNPRICED, type Counts } from "./rules/forces";
import type { ScenarioSetup } from "./rules/scenario";

export const STARSHIPS = list({
  name: "Starships",
  formerName: "StarshipTable",
  title: "Ships",
  about:
    "The historical forces. Positions, beams (lasers and spines) and armour are house defaults. The planet is at 0, 0, and the station starts 14 inches north.",
  fields: STARSHIP_FIELDS,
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

export const readScenarioSetup = (book: Book, mark?: OnBadCell): ScenarioSetup => ({
  ships: readList(book, STARSHIPS, mark),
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
    "Starships",
    [16, 12, 8, 8, 8, 9, 7, 8, 10, 10, 8, 12],
    [STARSHIPS, PRICES],
  );
