/** The players' copy: a new plain workbook, into which only the public contents are written. */
import { Filled } from "../../lib/fields/kinds";
import { sum, upTo } from "../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../lib/records";
import { applied } from "../../workbook/edits/applied";
import { editOf, joined, spotsNamed, type Edit } from "../../workbook/edits/change";
import { heightOf } from "../../workbook/layout/planner";
import { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { Book, freeSheetName } from "../../workbook/model/book";
import { gridFrom } from "../../workbook/model/grid";
import { Names } from "../../workbook/model/names";
import { CAMPAIGN_SHIPS } from "../campaign/sheets/campaignSheet";
import { linkTo } from "../campaign/sheets/journalEdits";
import { EVENT_WIDTH, JOURNAL, WHO_WIDTH } from "../campaign/sheets/journalTable";
import { underClubRules } from "../club/save";
import { sheetsWithId } from "../fleet/sheets/campaignIds";
import { sheetFollowedBy } from "../fleet/sheets/chooseShip";
import { CHOOSERS, sourceName } from "../fleet/sheets/chosenShip";
import { EXTRAS } from "../fleet/sheets/extrasSheet";
import { FleetInBook } from "../fleet/sheets/fleetInBook";
import { FLEET } from "../fleet/sheets/fleetTable";
import { shipName } from "../ship/rules/record";
import { FACTS } from "../ship/sheets/facts";
import { SHIP_SHEET, anotherShip, storeResults, templateFor } from "../template/template";
import { LEGS } from "../travel/sheets/tour";
import { PublicShip, publicContents } from "./contents";
import { leftOutOf } from "./leftOut";

const SPARE_ROWS = 3;

/** Gives each ship a sheet of its own name, since the name of the referee's sheet may say too much. */
function withShipSheets(book: Book, ships: PublicShip[]): { book: Book; homes: Map<string | undefined, string> } {
  const homes = new Map([[ships[0]?.sheet, SHIP_SHEET]]);
  const sheets = [...book.sheets];
  const names = [...book.names];
  for (const { design, campaignId, sheet } of ships.slice(1)) {
    const name = freeSheetName(
      shipName(design),
      sheets.map((each) => each.name),
    );
    const added = anotherShip(design, "plain", name, campaignId);
    sheets.splice(sheets.findIndex((each) => each.name === SHIP_SHEET) + homes.size, 0, ...added.sheets);
    names.push(...added.names);
    homes.set(sheet, name);
  }
  return { book: { ...book, sheets, names }, homes };
}

/** A long journal has a million cells. They are written once, into a grid, and not carried through the layout. */
function withJournal(book: Book, rows: Partial<Filled<typeof JOURNAL.fields>>[]): Book {
  const table = new ListInBook(book, JOURNAL);
  const { layouts: [{ validations = [], highlights = [] } = {}] = [], ...writes } = table.add(rows);
  const journal = {
    ...table.sheet,
    cells: gridFrom(table.sheet.cells).asCells(),
    validations: table.sheet.validations?.concat(validations),
    highlights: table.sheet.highlights?.concat(highlights),
  };
  return applied({ ...book, sheets: book.sheets.map((sheet) => (sheet === table.sheet ? journal : sheet)) }, writes);
}

/** A journal's row is as tall as its words. */
function fitJournal(book: Book): void {
  const table = new ListInBook(book, JOURNAL);
  const wordsOn = (row: number, key: string) => String(table.find(row, key)?.cell?.value ?? " ");
  const heights = table.filledRows.map((row) => [
    row + 1,
    Math.max(heightOf(wordsOn(row, "event"), EVENT_WIDTH), heightOf(wordsOn(row, "who"), WHO_WIDTH)),
  ]);
  table.sheet.heights = { ...table.sheet.heights, ...Object.fromEntries(heights) };
}

export function playersCopy(source: Book): { book: Book; leftOut: string[] } {
  const contents = publicContents(source);
  const { club, ships, lists, inputs } = contents;
  const [onSheets, inFleet] = [ships.filter(({ sheet }) => sheet), ships.filter(({ sheet }) => !sheet)];
  const counts = new Map([
    ...[...lists].map(([name, rows]) => [name, rows.length + (name === LEGS.name ? 0 : SPARE_ROWS)] as const),
    [FLEET.name, inFleet.length],
    [EXTRAS.name, sum(inFleet.map(({ design }) => design.extras.length)) + SPARE_ROWS],
  ]);
  counts.delete(JOURNAL.name);
  // With no public ship on a sheet, the Ship sheet shows one of the Fleet's, and one in play if there is one.
  const first = onSheets[0] ?? inFleet.find(({ campaignId }) => campaignId) ?? inFleet[0];
  const blank = underClubRules(source, club, "plain", first?.design, ({ name }) => counts.get(name) ?? 0);
  const { book: laid, homes } = withShipSheets(blank, onSheets);

  const filling = (list: List): Edit[] => {
    const [table, rows] = [new ListInBook(laid, list), lists.get(list.name) ?? []];

    return table.rows.map((row, index) => table.edit(row, rows[index] ?? {}));
  };
  const names = new Names(laid);
  const filled = applied(laid, {
    edits: [
      ...templateFor(laid).sheets.flatMap((plan) => plan.lists.filter(({ name }) => counts.has(name)).flatMap(filling)),
      ...entriesOf({ ...inputs, CampaignId: first?.campaignId }).flatMap(([name, value]) =>
        spotsNamed(names, [name]).map((spot) => editOf(spot, { value })),
      ),
    ],
    names: keysOf(CHOOSERS).map((on) => ({
      name: sourceName(on),
      refersTo: names.definition(FACTS, homes.get(sheetFollowedBy(source, on)))!.refersTo,
    })),
  });

  const inPlay = new ListInBook(filled, CAMPAIGN_SHIPS);
  const links = inPlay.filledRows.flatMap((row) => {
    const { id } = inPlay.read(row);
    const formula = id && linkTo(filled, sheetsWithId(filled, id)[0] ?? {}, id);
    return formula ? editOf(inPlay.spotOf(row, "link"), { formula }) : [];
  });
  const fleet = new FleetInBook(filled).write(inFleet.map(({ design, campaignId }) => ({ ...design, campaignId })));
  const journal = [...(lists.get(JOURNAL.name) ?? []), ...upTo(SPARE_ROWS).map(() => ({}))];
  const book = withJournal(applied(filled, joined([fleet, { edits: links }])), journal);
  fitJournal(book);
  return { book: storeResults(book), leftOut: leftOutOf(source, contents) };
}
