import type { Spot } from "../../workbook/model/address";
import { inOneTrip } from "./run";

/** Excel does not reliably select a cell in the batch that turns to its sheet. */
export async function goTo({ sheet, address }: Spot, isInView = false): Promise<void> {
  if (!isInView) await inOneTrip(({ workbook }) => workbook.worksheets.getItem(sheet).activate());
  await inOneTrip(({ workbook }) => workbook.worksheets.getItem(sheet).getRange(address).select());
}
