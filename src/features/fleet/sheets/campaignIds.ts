/** Which design belongs to a ship in the campaign: the one that has its ID, on a sheet or in the Fleet. */
import { attempt } from "../../../lib/attempt";
import { editOf, spotsNamed, type Edit } from "../../../workbook/edits/change";
import type { Spot } from "../../../workbook/model/address";
import { cellAt, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { CAMPAIGN_ID } from "../../ship/rules/design";
import { shipSheets } from "../../ship/sheets/readDesign";
import { FleetInBook } from "./fleetInBook";

/** A ship's sheet, or its row of the Fleet. A published ship has neither. */
export interface Home {
  sheet?: string;
  row?: number;
}

export function idSpot(book: Book, { sheet, row }: Home): Spot | undefined {
  if (sheet) return spotsNamed(new Names(book), ["CampaignId"], sheet).find((spot) => spot.sheet === sheet);
  return row === undefined ? undefined : new FleetInBook(book).table.find(row, "campaignId")?.spot;
}

export function idAt(book: Book, home: Home): number | undefined {
  const spot = idSpot(book, home);
  return CAMPAIGN_ID.kind.read(spot && cellAt(book, spot)?.value);
}

export const sheetsWithId = (book: Book, id: number): Home[] =>
  shipSheets(book).flatMap((sheet) => (idAt(book, { sheet }) === id ? { sheet } : []));

export function rowsWithId(book: Book, id: number): Home[] {
  const table = attempt(() => new FleetInBook(book).table).value;
  return table?.rows.flatMap((row) => (table.find(row, "campaignId")?.cell?.value === id ? { row } : [])) ?? [];
}

/** A sheet has the working copy of a design, so it comes before one that was saved to the Fleet. */
export function homesWithId(book: Book, id: number): Home[] {
  const sheets = sheetsWithId(book, id);
  return sheets.length > 0 ? sheets : rowsWithId(book, id);
}

export const settingId = (book: Book, homes: Home[], id?: number): Edit[] =>
  homes.flatMap((home) => {
    const spot = idSpot(book, home);
    return spot && idAt(book, home) !== id ? editOf(spot, { value: id }) : [];
  });

/** Gives it to `home`, and takes it from the `others` that have it. */
export function movingId(
  book: Book,
  id: number,
  home: Home,
  others = [...sheetsWithId(book, id), ...rowsWithId(book, id)],
): Edit[] {
  const rest = others.filter(({ sheet, row }) => sheet !== home.sheet || row !== home.row);
  return [...settingId(book, rest), ...settingId(book, [home], id)];
}
