/** A club's template as a new workbook. It is built from what is public, so nothing else can get in. */
import { tidy } from "../../lib/fields/kinds";
import { entriesOf } from "../../lib/records";
import { WORKBOOK_FORMAT } from "../../lib/versions";
import { applied } from "../../workbook/edits/applied";
import { entriesEdits, joined, type Edit } from "../../workbook/edits/change";
import { withRows } from "../../workbook/layout/lists";
import type { Template } from "../../workbook/layout/plan";
import type { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import type { Book } from "../../workbook/model/book";
import type { Edition } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { publicCatalogue } from "../fleet/sheets/secretItems";
import { readSecrets } from "../fleet/sheets/secrets";
import { under } from "../ship/rules/design";
import { BLANK_SHIP } from "../ship/rules/samples";
import { gamesIn } from "../template/games";
import { designEntries, filledTemplate, laidOut, storeResults, templateOf, withCatalogue } from "../template/template";
import { LEGS } from "../travel/sheets/tour";
import { byName, CLUB_LISTS, holding } from "./clubLists";
import { readClubTemplate, type ClubTemplate } from "./clubTemplate";

export const WHAT_IS_SAVED =
  "It has the name, the version, every game's house rules, the catalogue and the places with their Note columns, and the words for results. It has none of your ships, journal, logs or sheets, and no row that only a secret ship uses.";

/** The example journeys must not call at a place that the club has deleted. */
function journeysAmong(book: Book, { places }: ClubTemplate): Edit[] {
  const [names, legs, known] = [new Names(book), new ListInBook(book, LEGS), byName(CLUB_LISTS.places, places)];
  const isKnown = (place: unknown) => known.has(tidy(String(place)));
  const ends = entriesOf({ TravelFrom: places[0], TravelTo: places.at(-1), ItineraryFrom: places[0] })
    .filter(([name]) => !isKnown(names.cell(name)?.value))
    .map(([name, place]) => [name, place?.name]);
  const stops = LEGS.examples.filter(({ to }) => isKnown(to));
  return [
    ...entriesEdits(names, Object.fromEntries(ends)),
    ...legs.filledRows.flatMap((row, index) => legs.amend(row, stops[index] ?? {})),
  ];
}

/** A workbook with the source's games, these rules and one ship, not yet calculated. `rowsFor` lengthens other Tables. */
export function underClubRules(
  source: Book,
  club: ClubTemplate,
  edition: Edition,
  design = BLANK_SHIP,
  rowsFor = (_: List) => 0,
): Book {
  const lists = entriesOf(CLUB_LISTS).map(([key, of]) => ({ of, rows: club[key] }));
  // The usual rows keep their places, since constants' names point at them.
  const rowsOf = (list: List) => {
    const { of, rows = [] } = lists.find((each) => each.of.list === list) ?? {};
    return of ? byName(of, [...list.examples, ...rows]).size + list.rows - list.examples.length : rowsFor(list);
  };
  const sheets = withRows(rowsOf, () => laidOut(gamesIn(new Names(source))));
  const made = withCatalogue(templateOf({ format: WORKBOOK_FORMAT, sheets }), club);
  const book = filledTemplate(edition, designEntries(under(design, club)), made);
  const writes = lists.map(({ of, rows }) => holding(book, of, rows).writes());
  return applied(book, joined([...writes, { edits: journeysAmong(book, club) }]));
}

/** It has the same games as the workbook, a blank ship, and the published ships in its Fleet. */
export function clubWorkbook(source: Book, edition: Edition, from?: Template): Book {
  const club = readClubTemplate(source, from);
  const { catalogue } = publicCatalogue(source, club.catalogue, readSecrets(source));
  return storeResults(underClubRules(source, { ...club, catalogue }, edition));
}
