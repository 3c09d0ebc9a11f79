/** Keeping the price of a ship of format 1, where an extra with no number counted as none. */
import { attempt } from "../../../core/attempt";
import { upTo } from "../../../core/numbers";
import type { Spot } from "../../../spreadsheet/address";
import { cellAt, isEmpty, type Book } from "../../../spreadsheet/book";
import { editOf, spotsNamed, type Edit } from "../../../spreadsheet/changes/change";
import { ListInBook } from "../../../spreadsheet/list";
import { Names } from "../../../spreadsheet/names";
import { extraKey } from "../rules/fleet/row";
import { MOST_EXTRAS } from "../rules/ship/design";
import { FLEET } from "./fleetTable";
import { shipSheets } from "./readDesign";
import { extraNameOf } from "./shipNames";

const KEYS = ["count", "volume", "mass", "cost", "berths", "crew"];

/** Types the 0 that each such blank stood for. */
export function zeroUncountedExtras(book: Book): Edit[] {
  const names = new Names(book);
  const fleet = attempt(() => new ListInBook(book, FLEET)).value;
  const extras: Spot[][] = upTo(MOST_EXTRAS).flatMap((index) => [
    ...shipSheets(book).map((sheet) =>
      spotsNamed(
        names,
        KEYS.map((key) => extraNameOf(index, key)),
        sheet,
      ),
    ),
    ...(fleet?.filledRows.map((row) => KEYS.map((key) => fleet.spotOf(row, extraKey(index, key)))) ?? []),
  ]);
  return extras.flatMap(([count, ...figures]) =>
    count && isEmpty(cellAt(book, count)) && figures.some((spot) => cellAt(book, spot)?.value)
      ? editOf(count, { value: 0 })
      : [],
  );
}
