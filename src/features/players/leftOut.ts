/** What a workbook keeps from the players, in words for the referee. */
import { attempt } from "../../lib/attempt";
import { isBlank } from "../../lib/fields/kinds";
import { isMarked } from "../../lib/fields/secret";
import { counted, someOf } from "../../lib/text/words";
import { List } from "../../workbook/lists/definition";
import { ListInBook, placeOfList } from "../../workbook/lists/listInBook";
import { logsIn } from "../../workbook/logs/logSheet";
import { Book, Sheet } from "../../workbook/model/book";
import { hasTemplate } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { KINDS } from "../campaign/rules/journal";
import { JOURNAL } from "../campaign/sheets/journalTable";
import { FLEET } from "../fleet/sheets/fleetTable";
import { readSecrets } from "../fleet/sheets/secrets";
import { shipName } from "../ship/rules/record";
import { nameOn, shipSheets } from "../ship/sheets/readDesign";
import { REVISIONS } from "../template/sheets/revisionsSheet";
import { templateFor } from "../template/template";
import { PublicContents } from "./contents";

/** It reads cells as they are, so that a fault in one row hides nothing. */
function rowsOf(book: Book, list: List): ((key: string) => unknown)[] {
  const table = attempt(() => new ListInBook(book, list)).value;
  return table?.filledRows.map((row) => (key) => table.find(row, key)?.cell?.value) ?? [];
}

function withNotes(book: Book): string[] {
  const names = new Names(book);
  const onSheets = shipSheets(book).filter((sheet) => !isBlank(names.cell("RefereeNotes", sheet)?.value));
  const inFleet = rowsOf(book, FLEET).filter((at) => !isBlank(at("refereeNotes")));
  return [
    ...new Set([
      ...onSheets.map((sheet) => nameOn(book, sheet)),
      ...inFleet.map((at) => shipName({ name: String(at("name") ?? "") })),
    ]),
  ];
}

/** Every sheet that no name of the template points at, less those that are listed as something else. */
function ownSheets(book: Book, listed: (string | undefined)[]): string[] {
  const names = new Names(book);
  const ours = new Set(templateFor(book).names.map(({ name }) => names.target(name)?.sheet.name));
  const isOwn = ({ name }: Sheet) => !ours.has(name) && ![...listed, ...shipSheets(book)].includes(name);
  return book.sheets.filter((sheet) => isOwn(sheet) && Object.keys(sheet.cells).length > 0).map(({ name }) => name);
}

/** Empty if the workbook holds no secret. */
export function secretsHeldBy(book: Book): string[] {
  if (!hasTemplate(book)) return [];
  const { ships, people, covers, masked } = readSecrets(book);
  const journal = rowsOf(book, JOURNAL);
  const isRoll = (at: (key: string) => unknown) => KINDS.read(at("kind")) === "Crystal roll";
  const isKept = (at: (key: string) => unknown) => isMarked(at("secret")) || isRoll(at) || covers(at("who"));
  const mentions = journal.filter((at) => !isKept(at) && masked(String(at("event"))) !== String(at("event")));
  const logs = [...new Set(logsIn(book).map(([, { sheet }]) => sheet.name))];
  const line = (words: string, all: string[]) => all.length > 0 && `${words}: ${someOf(all, 12)}`;
  const count = ({ length }: unknown[], words: (count: number) => string) => length > 0 && words(length);
  return [
    line("The referee's notes on", withNotes(book)),
    line("Secret ships", ships),
    line("Secret people", people),
    count(journal.filter(isKept), (rows) => `${counted(rows, "row")} of the journal`),
    count(
      mentions,
      (rows) => `Secret names in ${counted(rows, "other row")}, which say "an unknown ship" or "a stranger"`,
    ),
    journal.some((at) => isRoll(at) || at("crystalLuck")) && "The crystals' real life",
    line("Dice seeds and logs", logs),
    count(rowsOf(book, REVISIONS), (rows) => counted(rows, "revision")),
    line("Your own sheets", ownSheets(book, [...logs, placeOfList(new Names(book), REVISIONS)?.sheet.name])),
  ].filter((each) => each !== false);
}

export const WHAT_IS_PUBLIC =
  "It has the other ships with their Notes, the other people and journal rows, the itinerary, the other games' tables, and your rules, catalogue and places.";

export const leftOutOf = (book: Book, { secretRows }: PublicContents) => [
  ...secretsHeldBy(book),
  ...(secretRows.length > 0 ? [`Catalogue rows that only secret ships use: ${someOf(secretRows, 12)}`] : []),
  "Any sheet, column, comment, picture or margin note that you added. Your formulas in inputs become values",
];
