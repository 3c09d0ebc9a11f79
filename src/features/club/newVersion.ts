/** What a member's workbook would hold with a new version of the club's template, and what that would change. */
import { InputError, tidy } from "../../lib/fields/kinds";
import { counted, formatNumber, listOf, quoted, someOf } from "../../lib/text/words";
import { rowProblems } from "../../workbook/lists/rowChecks";
import type { Book } from "../../workbook/model/book";
import { checkUpgraded } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import type { Report } from "../audit/report";
import { BOOK_CELLS } from "../catalogue/entries";
import { isNewRow, overlaid, rowChanges, rowsAfter, type RowChange } from "../catalogue/rowChanges";
import { checked, inBook } from "../catalogue/rowChecks";
import { MOST_ROWS, NOUNS, rowsIn, TABLE_KEYS, type Catalogue } from "../catalogue/rows";
import { gamesFor, gamesIn } from "../template/games";
import { PLACES } from "../travel/sheets/places";
import { byName, CLUB_LISTS, USUAL_PLACES, type ListRow } from "./clubLists";
import { readClubTemplate, titleOf, type ClubTemplate } from "./clubTemplate";
import {
  BESIDE_PLACES,
  changedRules,
  listSections,
  nameOf,
  nameSection,
  pricesSection,
  rowsSection,
  rulesSection,
  type Sides,
} from "./differences";
import { priced, shipsInFleet, shipsOnSheets, usersAmong } from "./ships";

/** Nothing in a workbook says whether such a row is the member's own, or one that the club has since dropped. */
const isOnlyMine = ({ table, from, to }: RowChange) => !to && !inBook(table, from!.name);

/** A built-in place that the club has deleted goes, unless a place of the member's is its moon. */
function keptPlaces(mine: ListRow[], clubs: ListRow[]): ListRow[] {
  const known = byName(CLUB_LISTS.places, clubs);
  const others = [...byName(CLUB_LISTS.places, mine)].filter(([name]) => !known.has(name));
  const planets = others.flatMap(([name, { moonOf = "" }]) => (USUAL_PLACES.has(name) ? [] : tidy(String(moonOf))));
  const kept = others.flatMap(([name, row]) => (!USUAL_PLACES.has(name) || planets.includes(name) ? [row] : []));
  const all = [...clubs, ...kept];
  rowProblems(PLACES, all).forEach((problem, index) => {
    if (problem)
      throw new InputError(
        `Your place ${quoted(all[index]!.name)} would not fit the new table of places: its Moon of ${problem[1]}. Change that first.`,
      );
  });
  return kept;
}

function checkRoom(catalogue: Catalogue | undefined): void {
  for (const table of TABLE_KEYS) {
    const rows = BOOK_CELLS[table].length + rowsIn(catalogue, table).filter(({ name }) => !inBook(table, name)).length;
    if (rows > MOST_ROWS)
      throw new InputError(
        `With your own, there would be ${counted(rows, NOUNS[table])}: the limit is ${formatNumber(MOST_ROWS)}. Delete some of yours first.`,
      );
  }
}

/** The member's own rows are all kept, unless `deleted` has them. */
export function rulesAfter(book: Book, club: ClubTemplate, deleted: RowChange[] = []) {
  checkUpgraded(book);
  const mine = readClubTemplate(book);
  const changes = rowChanges(mine.catalogue, club.catalogue);
  const going = new Set(deleted.map(({ label }) => label));
  const keptRows = changes.filter((change) => isOnlyMine(change) && !going.has(change.label));
  const catalogue = checked(
    overlaid(club.catalogue, rowsAfter(keptRows.map(({ table, from }) => ({ table, to: from })))),
  );
  checkRoom(catalogue);
  const places = keptPlaces(mine.places, club.places);
  const present = gamesIn(new Names(book));
  return {
    mine,
    after: { ...club, catalogue, places: [...club.places, ...places] },
    rules: changedRules(mine, club, BESIDE_PLACES),
    games: gamesFor(club.houseRules).filter((game) => !present.includes(game)),
    writtenRows: changes.filter((change) => !isOnlyMine(change)),
    deletedRows: changes.filter((change) => isOnlyMine(change) && going.has(change.label)),
    keptRows,
    keptPlaces: places,
  };
}

export interface Preview extends Report {
  changes: number;
  /** The ships that have a price now, and would have none. */
  losing: string[];
  /** The rows that the template lacks, and that no ship needs. */
  unused: RowChange[];
}

const SIDES: Sides = ["Now", "New"];

const RULES_NOTE =
  "The template's house rules replace all of yours. To keep one of your own, type it again afterwards.";
const CLASH_NOTE = "The template's row replaces yours of the same name. To keep one of your own too, rename it first.";
const KEPT_NOTE =
  "The template lacks these. They are your own, or it has dropped them. A check against it lists each one.";

export function previewOf(book: Book, club: ClubTemplate, deletesUnused = false): Preview {
  const { mine, after, rules, games, writtenRows, keptRows, keptPlaces: places } = rulesAfter(book, club);
  const ships = [...shipsOnSheets(book), ...shipsInFleet(book)].map((ship) => priced(ship, { value: mine }, after));
  const usersOf = usersAmong(ships, mine, after);
  // A ship that cannot be read may use any row.
  const isKnown = ships.every(({ design }) => design);
  const unused = keptRows.filter((change) => isKnown && usersOf(change.table, nameOf(change)).length === 0);
  const [deleted, kept] = deletesUnused ? [unused, keptRows.filter((row) => !unused.includes(row))] : [[], keptRows];
  const rows = (title: string, changes: RowChange[]) => rowsSection(title, changes, usersOf, SIDES);
  const noted = <S extends { rows: unknown[] }>(section: S, note: string) => ({
    ...section,
    notes: section.rows.length > 0 ? [note] : [],
  });
  const sections = [
    nameSection(mine, club, SIDES),
    noted(rulesSection(rules, SIDES), RULES_NOTE),
    noted(
      rows(
        "Changed rows",
        writtenRows.filter((change) => !isNewRow(change)),
      ),
      CLASH_NOTE,
    ),
    rows("New rows", writtenRows.filter(isNewRow)),
    rows("Deleted rows", deleted),
    ...listSections(mine, after, SIDES),
  ];
  const changes = sections.flatMap((section) => section.rows).length;
  const moving = ships.filter(
    ({ prices: [now, then] }) => now.value !== undefined && then.value !== undefined && now.value !== then.value,
  );
  const losing = ships.flatMap(({ title, prices: [now, then] }) => (!now.error && then.error ? title : []));
  const keeping = [
    ...kept.map((change) => [
      change.label,
      someOf(usersOf(change.table, nameOf(change)), 3) || (isKnown ? "no ship" : "not known"),
    ]),
    ...places.map(({ name }) => [`Place: ${name}`, ""]),
  ];
  const stranded = [...new Set(kept.flatMap((change) => usersOf(change.table, nameOf(change))))];
  const titles = games.map(({ source }) => source.title);
  const lead = [
    `Taking ${titleOf(club)} makes ${counted(changes, "change")}, and changes the price of ${counted(moving.length, "ship")}.`,
    ...(games.length > 0 ? [`It adds the sheets for ${listOf(titles, "and")}.`] : []),
    ...(losing.length > 0 ? [`${someOf(losing)} would have no price.`] : []),
    ...(!isKnown && keptRows.length > 0
      ? [
          `${someOf(ships.flatMap(({ title, design }) => (design ? [] : title)))} cannot be read, so no row can be deleted as unused.`,
        ]
      : []),
    ...(stranded.length > 0
      ? [
          `${someOf(stranded)} would still use rows that this version lacks, and would fail a check against it. If a row was renamed, pick its new name.`,
        ]
      : []),
  ];
  return {
    title: "A new version of the club's template",
    lead: changes > 0 ? lead : [`This workbook already has all of ${titleOf(club)}.`],
    sections: [
      ...sections,
      noted({ heading: ["Kept", "Used by"], rows: keeping }, KEPT_NOTE),
      pricesSection(changes > 0 ? ships : [], SIDES, ["has no price now", "would have no price"]),
    ],
    footnotes: [],
    changes,
    losing,
    unused,
  };
}
