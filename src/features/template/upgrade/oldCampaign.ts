/** Format 2's campaign, with a kind for each row, everyone on the Campaign sheet, and each ship joined to its design. */
import { attempt } from "../../../lib/attempt";
import { shownDate } from "../../../lib/dates/dates";
import { entryFor } from "../../../lib/fields/kinds";
import { entriesOf, keysOf, mapValues, recordOf } from "../../../lib/records";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { areaOf, Spot } from "../../../workbook/model/address";
import { Book, Scalar } from "../../../workbook/model/book";
import { readAt } from "../../../workbook/model/readCells";
import { STOCKS } from "../../campaign/rules/condition";
import { inOrder, isNamed, rowsAbout, type Dated } from "../../campaign/rules/journal";
import { recorded } from "../../campaign/rules/recorded";
import { called } from "../../campaign/rules/roster";
import { SPACE_1889 } from "../../campaign/rules/wounds";
import { designAt } from "../../campaign/sheets/campaign";
import { freeId } from "../../campaign/sheets/campaignEdits";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../campaign/sheets/campaignSheet";
import {
  asTodays,
  fightersIn,
  homeNamed,
  OLD_JOURNAL,
  oldRows,
  peopleOfOtherGames,
  unlisted,
} from "../../campaign/sheets/format2";
import { hasAmounts, orderErrors, whoErrors } from "../../campaign/sheets/journalChecks";
import { JOURNAL } from "../../campaign/sheets/journalTable";
import { sameShip } from "../../fleet/rules/sideBySide";
import type { Home } from "../../fleet/sheets/campaignIds";
import { FLEET } from "../../fleet/sheets/fleetTable";
import { Design, under } from "../../ship/rules/design";
import { shipResult } from "../../ship/rules/result";
import { SAMPLES } from "../../ship/rules/samples";
import { readClubRules } from "../../ship/sheets/clubRules";
import { nameOn, shipSheets } from "../../ship/sheets/readDesign";
import { heldBy, isFilled, isSpot, replaceInput, type OldList, type OldRow } from "./oldRows";

type Lists = Map<string, OldList>;
type Row = ReturnType<typeof asTodays>[number];

export interface CampaignMoves {
  /** Where each design is. */
  ids: (Home & { id: number })[];
  /** What the old rows leave open. Play > Campaign asks about each. */
  questions: string[];
}

export const rowAt = (list: OldList | undefined, key: string, row: number) =>
  list?.rows.find(({ inputs: { [key]: spot } }) => isSpot(spot) && areaOf(spot.address).top === row);

const namesOn = (book: Book, list?: OldList) =>
  (list?.rows ?? []).flatMap((row) => {
    const name = String(heldBy(book, row.inputs.name)?.value ?? "").trim();
    return name ? { name, row } : [];
  });

export function append(book: Book, { rows }: OldList, name: string): OldRow {
  const row = { inputs: { name: { value: name } } };
  rows.splice(rows.findLastIndex((each) => isFilled(book, each)) + 1, 0, row);
  return row;
}

const isPublished = (design: Design) => SAMPLES.some((sample) => sameShip(sample.design, design));

/** The design that a ship went by, unless there are signs that it is another ship's, or has changed since it entered play. */
function designOf(
  book: Book,
  name: string,
  first: Row | undefined,
  all: string[],
): (Home & { design: Design }) | undefined {
  const home = homeNamed(book, name);
  const sample = SAMPLES.find(({ design }) => isNamed(design.name, name))?.design;
  const design = home ? designAt(book, home) : sample && under(sample, readClubRules(book));
  if (!design || (first?.workingPairs ?? design.enginePairs) !== design.enginePairs) return undefined;
  const mayBeRenamed = (sheet: string) =>
    !all.some((each) => isNamed(each, nameOn(book, sheet))) && !isPublished(designAt(book, { sheet }));
  return !home?.sheet && isPublished(design) && shipSheets(book).some(mayBeRenamed) ? undefined : { ...home, design };
}

export function upgradeCampaign(book: Book, lists: Lists): CampaignMoves {
  const [journal, moves]: [OldList | undefined, CampaignMoves] = [lists.get(JOURNAL.name), { ids: [], questions: [] }];
  if (!journal) return moves;
  const [ships, people] = [CAMPAIGN_SHIPS, PEOPLE].map(
    ({ name }) => lists.get(name) ?? lists.set(name, { rows: [] }).get(name)!,
  ) as [OldList, OldList];
  const table = new ListInBook(book, OLD_JOURNAL);
  // A cell that cannot be read is carried over as it is.
  const read = (row: number) =>
    mapValues(
      OLD_JOURNAL.fields,
      (field, key) => attempt(() => readAt(table.spotOf(row, key), field, table.find(row, key)?.cell)).value,
    );
  const given = oldRows(table, read);
  const rows = asTodays(book, given, namesOn(book, people));
  const held = new Map(journal.rows.map((row) => [areaOf((row.inputs.date as Spot).address).top, row]));
  const set = ({ row }: Dated, values: Record<string, Scalar | undefined>) => {
    for (const [key, value] of entriesOf(values)) replaceInput(held.get(row)!, key, { value });
  };
  rows.forEach((row, index) => {
    const changed = keysOf(JOURNAL.fields).filter((key) => row[key] !== given[index]![key]);
    set(row, recordOf(changed.map((key) => [key, entryFor(JOURNAL.fields[key], row[key])])));
    if (row.workingPairs !== undefined || !table.find(row.row, "workingPairs")?.cell?.value)
      set(row, { workingPairs: undefined });
  });

  const roster = () => [...namesOn(book, ships), ...namesOn(book, people)];
  const isOfShip = (row: Row) =>
    row.kind === "Start" || row.kind === "Wreck" || (!!row.game && keysOf(STOCKS).some((key) => row[key]));
  for (const { name } of unlisted(rows.filter(isOfShip), roster())) append(book, ships, name);
  // A typed row with numbers, for a name that nothing else knows, is most likely misspelt.
  const others = peopleOfOtherGames(book);
  const isKnown = (name: string) => {
    const own = rowsAbout(rows, name);
    return (
      others.some((each) => isNamed(each, name)) ||
      own.some(({ game }) => game) ||
      !own.some((row) => hasAmounts(row) || row.place)
    );
  };
  for (const { name } of unlisted(rows, roster())) if (isKnown(name)) append(book, people, name);

  const [listed, taken] = [namesOn(book, ships), [] as { id: number }[]];
  for (const { name, row } of listed) {
    const id = freeId(taken, name);
    taken.push({ id });
    row.inputs.id = { value: id };
    const own = rowsAbout(rows, name);
    const first = own.find(({ kind }) => kind === "Start");
    const found = attempt(() =>
      designOf(
        book,
        name,
        first,
        listed.map((each) => each.name),
      ),
    ).value;
    if (!found && first) moves.questions.push(`which design ${name} has`);
    if (!found || !own[0]) continue;
    set(first ?? own[0], { design: recorded(found.design), price: shipResult(found.design).totalCost });
    moves.ids.push({ sheet: found.sheet, row: found.row, id });
    const inFleet = found.row === undefined ? undefined : rowAt(lists.get(FLEET.name), "name", found.row);
    if (inFleet) inFleet.inputs.campaignId = { value: id };
  }
  for (const { name, row } of roster()) row.inputs.names = { value: name };

  const spotOf = (row: number, key: string) => table.spotOf(row, key);
  const named = rows.map((row) => ({ ...row, whose: called(roster(), row.who)?.name })).sort(inOrder);
  const inBoth = fightersIn(book).filter(
    (name) => called(namesOn(book, people), name) && rowsAbout(rows, name).some(({ wounds, game }) => wounds && !game),
  );
  moves.questions.push(
    ...new Set(
      whoErrors(named, roster(), spotOf).map(({ who }) => (who ? `who ${who} is` : "whose the rows with no Who are")),
    ),
    ...orderErrors(named, listed, spotOf).map(({ day }) => `the order of the rows of ${shownDate(day)}`),
    ...inBoth.map((name) => `whether ${name}'s typed wounds belong under the Game ${SPACE_1889}`),
  );
  return moves;
}
