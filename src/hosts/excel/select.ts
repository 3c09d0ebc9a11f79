import type { Spot } from "../../workbook/model/address";
import { inExcel } from "./run";

export function select(context: Excel.RequestContext, { sheet, address }: Spot): void {
  const worksheet = context.workbook.worksheets.getItem(sheet);
  worksheet.activate();
  worksheet.getRange(address).select();
}

export function goTo(spot: Spot): Promise<void> {
  return inExcel(async (context) => select(context, spot));
}
