/** Campaign IDs that do not join one design to one ship. */
import { attempt } from "../../../lib/attempt";
import { grouped } from "../../../lib/records";
import { listOf } from "../../../lib/text/words";
import { CellError, describeSpot } from "../../../workbook/edits/change";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import type { Spot } from "../../../workbook/model/address";
import { cellAt, type Book } from "../../../workbook/model/book";
import { isOlder } from "../../../workbook/model/identity";
import { idSpot } from "../../fleet/sheets/campaignIds";
import { FleetInBook } from "../../fleet/sheets/fleetInBook";
import { CAMPAIGN_ID } from "../../ship/rules/design";
import { shipSheets } from "../../ship/sheets/readDesign";
import { CAMPAIGN_SHIPS } from "./campaignSheet";

interface Held {
  id: number;
  spot: Spot;
}

const heldAt = (book: Book, spots: (Spot | undefined)[]): Held[] =>
  spots.flatMap((spot) => {
    const id = CAMPAIGN_ID.kind.read(spot && cellAt(book, spot)?.value);
    return spot && id ? { id, spot } : [];
  });

function sharing(all: Held[], what: string, advice: string): CellError[] {
  return [...grouped(all, ({ id }) => id)].flatMap(([id, own]) => {
    const cells = listOf(
      own.map(({ spot }) => describeSpot(spot)),
      "and",
    );
    return own[1] ? new CellError(`More than one ${what} ${id}, in ${cells}. ${advice}`, own[1].spot) : [];
  });
}

/** A table of another game's ships. */
export const holdsIds = (list?: List) => list?.fields.id?.label === CAMPAIGN_ID.label;

/** A sheet may share its ID with a row of the Fleet, which is then its saved copy. `lists` are the workbook's. */
export function idErrors(book: Book, lists: List[] = []): CellError[] {
  if (isOlder(book)) return [];
  const [table, fleet] = [new ListInBook(book, CAMPAIGN_SHIPS), attempt(() => new FleetInBook(book).table).value];
  const ships = heldAt(
    book,
    table.rows.map((row) => table.spotOf(row, "id")),
  );
  const designs = [
    shipSheets(book).map((sheet) => idSpot(book, { sheet })),
    fleet?.rows.map((row) => fleet.spotOf(row, "campaignId")) ?? [],
    lists.filter(holdsIds).flatMap((list) => {
      const own = attempt(() => new ListInBook(book, list)).value;
      return own?.rows.map((row) => own.spotOf(row, "id")) ?? [];
    }),
  ].map((spots) => heldAt(book, spots));
  const unknown = designs.flat().filter(({ id }) => !ships.some((ship) => ship.id === id));
  return [
    ...sharing(ships, "ship in the campaign has the ID", "Give each its own."),
    ...designs.flatMap((own) =>
      sharing(own, "design has the Campaign ID", "Leave it only on the one that is in play."),
    ),
    ...unknown.map(
      ({ id, spot }) =>
        new CellError(
          `Campaign ID, in cell ${describeSpot(spot)}, is ${id}, but no ship on the Campaign sheet has that ID. Correct it, or empty it.`,
          spot,
        ),
    ),
  ];
}
