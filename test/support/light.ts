import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { GAMES_BY_FOLDER } from "../../src/features/template/games";
import { designEntries, filledTemplate, storeResults, template } from "../../src/features/template/template";
import { absolute, qualified } from "../../src/workbook/model/address";

/** Univer takes seconds over these, at every opening and every new name. */
const LONG_SHEETS = ["Card", "Travel", "Itinerary", "Fleet", "Campaign", "Journal", "Inventions", "Rules"];

function valuesOnly({ name: sheet, cells, widths }, named) {
  const kept = Object.entries(cells).flatMap(([address, { value = "", formula }]) => {
    if (value !== "") return [[address, { value }]];
    // To a formula that names it, "" is not the same as a blank.
    return formula && named.has(qualified(sheet, absolute(address))) ? [[address, { formula: '""', value }]] : [];
  });
  return { name: sheet, widths, cells: Object.fromEntries(kept) };
}

/** The workbook with only the stored values of its long sheets, except those in `live`. Not for a test that audits. */
export function lightened(book, live = []) {
  const named = new Set(book.names.map(({ refersTo }) => refersTo));
  const isLong = ({ name }) => LONG_SHEETS.includes(name) && !live.includes(name);
  return { ...book, sheets: book.sheets.map((sheet) => (isLong(sheet) ? valuesOnly(sheet, named) : sheet)) };
}

/** The Astronef's workbook, lightened. `games` are folders' names, and `entries` are values by name. */
export function lightBook({ games = [], live, entries, edition = "add-in" } = {}) {
  const made = template(games.map((folder) => GAMES_BY_FOLDER[folder]));
  return lightened(storeResults(filledTemplate(edition, { ...designEntries(ASTRONEF), ...entries }, made)), live);
}
