/** What a user would do by hand, done for the self-check. */
import { inOneTrip } from "./run";

/** Hides the Table's rows whose first cell is not one of these. */
export const filterTable = (name: string, values: string[]) =>
  inOneTrip(({ workbook }) => workbook.tables.getItem(name).columns.getItemAt(0).filter.applyValuesFilter(values));

export const protectAllowingSorts = (sheet: string) =>
  inOneTrip(({ workbook }) => workbook.worksheets.getItem(sheet).protection.protect({ allowSort: true }));

/** What the user would see of a sheet, and of one cell's row. */
export async function lookAt(sheet: string, address: string) {
  const { protection, row, shapes } = await inOneTrip(({ workbook }) => {
    const worksheet = workbook.worksheets.getItem(sheet);
    return {
      protection: worksheet.protection.load("protected,options"),
      row: worksheet.getRange(address).load("rowHidden"),
      shapes: worksheet.shapes.load("items/name"),
    };
  });
  return {
    allowsSorts: protection.protected && protection.options.allowSort,
    isHidden: row.rowHidden,
    pictures: shapes.items.length,
  };
}
