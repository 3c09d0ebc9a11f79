/** The Places sheet, and the rules as a workbook has them with it. */
import { nameOf } from "../../../lib/rules/constants";
import { listsSheet } from "../../../workbook/layout/lists";
import { list } from "../../../workbook/lists/definition";
import { readList } from "../../../workbook/lists/readList";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate, readHouseRules } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { CONSTANTS, rulesWith, USUAL_RULES, type Rules } from "../../catalogue/constants";
import { WORLDBOOK } from "../../catalogue/source";
import { PLACE_FIELDS, type PlaceRow } from "../../catalogue/travelTables";
import { PLANET_NAMES, rowsUnder } from "../rules/places";

const NOTES: Record<string, string> = {
  Earth: "The engines must give more than this.",
  Jupiter: "What a call needs is a house default.",
  Pluto: "Its orbit is a house default.",
};

/** The cells that follow the Rules sheet. */
const LINKS: Record<string, Record<string, string>> = {
  Earth: { needs: "LiftOffAcceleration" },
  Moon: { orbit: "MoonDistance" },
  Jupiter: { needs: "JovianAcceleration" },
};

const isPlanet = (name: string) => PLANET_NAMES.some((planet) => planet === name);
const ROWS = rowsUnder(USUAL_RULES);

export const PLACES = list({
  name: "PlaceTable",
  title: "Planets and moons",
  about:
    "Add your own. An orbit is round the Sun, or a moon's round its planet. A moon has its planet's position and, unless you give another, its g. The four elements give a direction on a date; without the first two, a place counts as farthest. To change a planet's orbit, use the Rules sheet.",
  fields: PLACE_FIELDS,
  examples: ROWS.map((row) => ({
    ...row,
    note: NOTES[row.name] ?? (isPlanet(row.name) || row.name === "Moon" ? undefined : "A house default."),
  })),
  links: ROWS.map(({ name }) => ({ ...(isPlanet(name) && { orbit: nameOf(name, "orbit") }), ...LINKS[name] })),
  rows: ROWS.length + 8,
  distinct: "name",
  parent: { key: "moonOf", noun: "planet" },
});

export const placesSheet = () =>
  listsSheet("Places", "Places", WORLDBOOK.title, [18, 12, 13, 10, 14, 17, 12, 14, 34], [PLACES]);

/** A workbook that has no such table uses the built-in places. */
export function readPlaces(book: Book): PlaceRow[] | undefined {
  if (!hasTemplate(book) || !new Names(book).target(PLACES.name)) return undefined;
  return readList(book, PLACES);
}

export const readTravelRules = (book: Book): Rules => ({
  ...rulesWith(readHouseRules(book, CONSTANTS)),
  places: readPlaces(book),
});
