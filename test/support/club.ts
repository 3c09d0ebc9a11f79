import { readClubTemplate } from "../../src/features/club/clubTemplate";
import { RESULT_WORDS } from "../../src/features/encounters/sheets/resultsSheet";
import { designOf } from "../../src/features/ship/rules/design";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { GAMES_BY_FOLDER } from "../../src/features/template/games";
import { storeResults, workbookFor } from "../../src/features/template/template";
import { PLACES } from "../../src/features/travel/sheets/places";
import { constantsIn } from "../../src/lib/rules/constants";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { after, amending } from "./copies";

/** It takes no room and weighs nothing, so it adds just its cost to a ship's price. */
export const part = (name, cost, more) => ({ name, volume: 0, mass: 0, cost, ...more });

/** As the book prints it. */
export const ASTRONEF_PRICE = 177_082;

export const [ETHER_RULE] = constantsIn(GAMES_BY_FOLDER.ether.constants).values();

export const LEEDS = {
  club: { name: "Leeds Aeronauts", version: "1.10" },
  houseRules: { LifeboatCost: 1000 },
  catalogue: {
    hulls: [{ name: "aluminium cigar", like: "cigar", structureShare: 0.06, price: 1400 }],
    makes: [{ name: "Vickers", like: "Rolls Royce", base: 1800, share: 0.2 }],
    parts: [part("=Gilding*", 600), part("Bunting", 5)],
  },
};

export const withParts = (parts, rules = LEEDS) => ({ ...rules, catalogue: { ...rules.catalogue, parts } });

/** The Astronef, with these extras too. */
export const shipUnder = (rules, ...extras) =>
  designOf({ ...ASTRONEF, ...rules, extras: [...ASTRONEF.extras, ...extras] });

export const bookOf = (design, ...changes) => storeResults(after(workbookFor(design, "plain", []), ...changes));

export const templateOf = (rules, ...changes) => readClubTemplate(bookOf(shipUnder(rules), ...changes));

export const addingPlaces =
  (...rows) =>
  (book) =>
    new ListInBook(book, PLACES).add(rows);

export const changingPlace = (name, changes) =>
  amending(
    PLACES,
    PLACES.examples.findIndex((row) => row.name === name),
    changes,
  );

export const rewording = (words) => amending(RESULT_WORDS, 0, { words });

/** A report's rows under a heading, each on a line, and then its notes. */
export function under(title, { sections }) {
  const { rows = [], notes = [] } = sections.find(({ heading }) => heading[0] === title) ?? {};
  return [...rows.map((row) => row.join(" | ")), ...notes];
}
