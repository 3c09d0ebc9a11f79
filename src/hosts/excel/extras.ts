/** What a sheet holds besides its cells, which the pane cannot read or carry to another. */
import { inOneTrip } from "./run";

export interface SheetExtras {
  sheet: string;
  charts: number;
  pictures: number;
  hasValidation: boolean;
}

export async function extrasOn(sheets: string[]): Promise<SheetExtras[]> {
  const asked = await inOneTrip(({ workbook }) =>
    sheets.map((sheet) => {
      const worksheet = workbook.worksheets.getItem(sheet);
      const validation = worksheet.getRange().dataValidation.load("type");
      return { sheet, charts: worksheet.charts.getCount(), pictures: worksheet.shapes.getCount(), validation };
    }),
  );
  return asked.map(({ sheet, charts, pictures, validation }) => ({
    sheet,
    charts: charts.value,
    pictures: pictures.value,
    hasValidation: validation.type !== "None",
  }));
}
