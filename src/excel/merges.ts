/** Merged cells. This is the one call beyond the manifest's requirement set, so it asks first. */
import { areaOf, rangeOf, spotIn, type Spot } from "../spreadsheet/address";

const MERGES_API = "1.13";
/** Excel reports only merges that begin inside the range it is asked about, and at most 512 of them. */
const REACH = 30;

/** Queues the search for the merged ranges around a cell. Call what it gives after the sync. */
export function loadMerges(context: Excel.RequestContext, { sheet, address }: Spot): () => Promise<string[]> {
  if (!Office.context.requirements.isSetSupported("ExcelApi", MERGES_API)) return async () => [];
  const { top, left } = areaOf(address);
  const { bottom, right } = areaOf("XFD1048576");
  const around = rangeOf({
    top: Math.max(0, top - REACH),
    left: Math.max(0, left - REACH),
    bottom: Math.min(bottom, top + REACH),
    right: Math.min(right, left + REACH),
  });
  const merged = context.workbook.worksheets.getItem(sheet).getRange(around).getMergedAreasOrNullObject();
  return async () => {
    if (merged.isNullObject) return [];
    // The address of the whole gives only each merge's first cell.
    const areas = merged.areas.load("items/address");
    await context.sync();
    return areas.items.map((area) => spotIn(area.address).address);
  };
}
