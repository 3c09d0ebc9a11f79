/** The two lists that belong to a club's rules beside its catalogue: the places, and the words for results. */
import { InputError, tidy } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import { capitalised } from "../../lib/text/words";
import { WORKBOOK_FORMAT } from "../../lib/versions";
import { joined, type Writes } from "../../workbook/edits/change";
import type { Line } from "../../workbook/edits/lines";
import { headingOf } from "../../workbook/layout/columns";
import type { Template } from "../../workbook/layout/plan";
import type { List } from "../../workbook/lists/definition";
import { hasList, ListInBook } from "../../workbook/lists/listInBook";
import type { Book, Scalar } from "../../workbook/model/book";
import { isOlder } from "../../workbook/model/identity";
import type { Rules } from "../catalogue/constants";
import { excerpts } from "../compare/excerpts";
import { comparable } from "../compare/item";
import { readResultWords, RESULT_WORDS } from "../encounters/sheets/resultsSheet";
import type { Difference } from "../ship/rules/insight";
import { rowsUnder } from "../travel/rules/places";
import { PLACES, readPlaces, ruleFor } from "../travel/sheets/places";

export type ListRow = Record<string, Scalar | undefined>;

interface ClubList {
  list: List;
  noun: string;
  /** The keys that tell its rows apart. */
  naming: string[];
  /** The key of its column of free text. */
  prose: string;
}

export const CLUB_LISTS = {
  places: { list: PLACES, noun: "place", naming: ["name"], prose: "note" },
  resultWords: { list: RESULT_WORDS, noun: "result", naming: ["table", "result"], prose: "words" },
} satisfies Record<string, ClubList>;

const nameIn = ({ naming }: ClubList, row: ListRow) => naming.map((key) => row[key]).join(" ");

/** Of two rows with one name, the first is the one in use. */
export function byName(of: ClubList, rows: ListRow[]): Map<string, ListRow> {
  const found = new Map<string, ListRow>();
  for (const row of rows) if (!found.has(tidy(nameIn(of, row)))) found.set(tidy(nameIn(of, row)), row);
  return found;
}

export const USUAL_PLACES = byName(CLUB_LISTS.places, PLACES.examples);

/** A planet that needs what the Rules sheet says has a blank. */
function placesIn(book: Book, rules: Rules): ListRow[] {
  if (!isOlder(book) && !hasList(book, PLACES))
    throw new InputError("The table of places is missing from this workbook. Tools > Audit can say more.");
  return (readPlaces(book, rules) ?? rowsUnder(rules)).map((row) => {
    const rule = ruleFor(row.name);
    return rule && row.needs === rules[rule] ? { ...row, needs: undefined } : row;
  });
}

/** Our own words from an earlier release count as today's, as they do in an upgrade. */
function reworded(of: ClubList, rows: ListRow[], made?: Template): ListRow[] {
  if (!made || made.format === WORKBOOK_FORMAT) return rows;
  const old = made.sheets.flatMap(({ lists }) => lists).find(({ name }) => name === of.list.formerName);
  const [then, now] = [byName(of, old?.examples ?? []), byName(of, of.list.examples)];
  return rows.map((row) => {
    const [was, is] = [then, now].map((examples) => examples.get(tidy(nameIn(of, row))));
    return is && row[of.prose] === was?.[of.prose] ? { ...row, [of.prose]: is[of.prose] } : row;
  });
}

export const readClubLists = (book: Book, rules: Rules, made?: Template) => ({
  places: reworded(CLUB_LISTS.places, placesIn(book, rules), made),
  resultWords: reworded(CLUB_LISTS.resultWords, readResultWords(book), made),
});

/** Each row that differs, with the cells that do. */
export function listDifferences(of: ClubList, from: ListRow[], to: ListRow[]): Difference[] {
  const [before, after] = [byName(of, from), byName(of, to)];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [was, is] = [before.get(name), after.get(name)];
    const keys = keysOf(of.list.fields).filter(
      (key) => !of.naming.includes(key) && comparable(was?.[key] ?? "") !== comparable(is?.[key] ?? ""),
    );
    if (was && is && keys.length === 0) return [];
    const shown = (row?: ListRow) =>
      row ? keys.map((key) => `${headingOf(of.list, key)} ${row[key] ?? "blank"}`).join(", ") : "none";
    const [first, second] = was && is ? excerpts(shown(was), shown(is)) : [shown(was), shown(is)];
    return { label: `${capitalised(of.noun)}: ${nameIn(of, (is ?? was)!)}`, from: first, to: second };
  });
}

/** How a list comes to hold just these rows. One that stays keeps its place, with any name or note on it. */
export function holding(book: Book, of: ClubList, rows: ListRow[]): { insert: Line[]; writes(): Writes } {
  const table = new ListInBook(book, of.list);
  const wanted = byName(of, rows);
  const edits = table.filledRows.flatMap((at) => {
    const name = tidy(nameIn(of, table.read(at)));
    const row = wanted.get(name);
    wanted.delete(name);
    return row ? table.amend(at, row) : table.emptying(at);
  });
  return { insert: table.roomFor(wanted.size), writes: () => joined([{ edits }, table.add([...wanted.values()])]) };
}
