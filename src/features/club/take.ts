/** Writing a club's name, or a new version of its template, into the open workbook. */
import { entriesOf } from "../../lib/records";
import { applied } from "../../workbook/edits/applied";
import { entriesEdits, joined, keepingProtection, type Change, type Writes } from "../../workbook/edits/change";
import type { Write } from "../../workbook/edits/write";
import type { Book } from "../../workbook/model/book";
import { checkUpgraded } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { rowsAfter, type RowChange } from "../catalogue/rowChanges";
import type { ClubRules } from "../catalogue/rows";
import { houseRuleEdits } from "../ship/sheets/applyDesign";
import { roomForRows, rowRemovals, rowWrites } from "../ship/sheets/catalogueEdits";
import { sheetsFor } from "../template/addGame";
import { addingExamplePeople } from "../template/roster";
import { sheetsOf } from "../template/template";
import { CLUB_LISTS, holding } from "./clubLists";
import { titleOf, type ClubTemplate } from "./clubTemplate";
import { rulesAfter } from "./newVersion";

export function naming(book: Book, club: ClubRules["club"]): Change {
  checkUpgraded(book);
  const edits = entriesEdits(new Names(book), { ClubName: club?.name, ClubVersion: club?.version });
  return { title: "naming the club's rules", edits };
}

/** The rows to insert, and what to write once they are there. Whatever else would stop it stops it at once. */
function taking(book: Book, club: ClubTemplate, deleted: RowChange[]) {
  const { after, rules, games, writtenRows, deletedRows } = rulesAfter(book, club, deleted);
  const added = sheetsFor(book, games.flatMap(sheetsOf));
  const rulesFor = (isAdded: boolean) =>
    Object.fromEntries(
      rules.filter(({ name }) => !!new Names(added).definition(name) === isAdded).map(({ name, to }) => [name, to]),
    );
  const cells: Writes[] = [
    naming(book, club.club),
    addingExamplePeople(book, games),
    { edits: houseRuleEdits(book, rulesFor(false)) },
    { edits: rowRemovals(book, rowsAfter(deletedRows.map(({ table, from }) => ({ table, to: from })))) },
    games.length > 0 ? { add: applied(added, { edits: entriesEdits(new Names(added), rulesFor(true)) }) } : {},
  ];
  const rows = rowsAfter(writtenRows);
  const lists = entriesOf(CLUB_LISTS).map(([key, of]) => holding(book, of, after[key]));
  return {
    insert: [...roomForRows(book, rows), ...lists.flatMap(({ insert }) => insert)],
    writes: () => joined([...cells, rowWrites(book, rows), ...lists.map(({ writes }) => writes())]),
  };
}

/** One Undo takes it all back. `deleted` are rows that the template lacks, and that are not to be kept. */
export async function takeVersion(write: Write, club: ClubTemplate, deleted: RowChange[] = []): Promise<void> {
  const unlocking = (book: Book, writes: Writes, joinsLast = false): Change => {
    const sheets = [...(writes.insert ?? []), ...(writes.edits ?? [])].map(({ sheet }) => sheet);
    return { ...writes, title: `taking ${titleOf(club)}`, protection: keepingProtection(book, sheets), joinsLast };
  };
  const { change } = await write((book) => {
    const { insert, writes } = taking(book, club, deleted);
    return unlocking(book, insert.length > 0 ? { insert } : writes());
  }, {});
  if (change.insert) await write((book) => unlocking(book, taking(book, club, deleted).writes(), true), {});
}
