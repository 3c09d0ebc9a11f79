import { areaOf, rangeOf, spotIn, type Spot } from "../../workbook/model/address";
import { hasApi, inOneTrip } from "./run";

const MERGES_API = "1.13";
/** Excel reports only merges that begin inside the range it is asked about, and at most 512 of them. */
const REACH = 30;

/** The merged ranges around a cell, if this Excel can say. */
export async function mergesNear({ sheet, address }: Spot, patient: boolean): Promise<string[]> {
  if (!hasApi(MERGES_API)) return [];
  const { top, left } = areaOf(address);
  const { bottom, right } = areaOf("XFD1048576");
  const around = rangeOf({
    top: Math.max(0, top - REACH),
    left: Math.max(0, left - REACH),
    bottom: Math.min(bottom, top + REACH),
    right: Math.min(right, left + REACH),
  });
  const search = ({ workbook }: Excel.RequestContext) =>
    workbook.worksheets.getItem(sheet).getRange(around).getMergedAreasOrNullObject();
  if ((await inOneTrip(search, patient)).isNullObject) return [];
  // The address of the whole gives only each merge's first cell.
  const { items } = await inOneTrip((context) => search(context).areas.load("items/address"), patient);
  return items.map((area) => spotIn(area.address).address);
}
