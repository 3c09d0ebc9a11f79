/** Keeping the price of a ship of format 1, where an extra with no number counted as none. */
import { attempt } from "../../../lib/attempt";
import { upTo } from "../../../lib/maths/numbers";
import { editOf, spotsNamed, type Edit } from "../../../workbook/edits/change";
import { ListInBook } from "../../../workbook/lists/list";
import type { Spot } from "../../../workbook/model/address";
import { cellAt, isEmpty, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { FLEET } from "../../fleet/sheets/fleetSheet";
import { MOST_EXTRAS } from "../../ship/rules/design";
import { extraKey } from "../../ship/rules/row";
import { shipSheets } from "../../ship/sheets/readDesign";
import { extraNameOf } from "../../ship/sheets/shipNames";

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
