import ExcelJS from "exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The file with these parts added, changed by a function, or removed if null. */
export function withParts(bytes, changes) {
  const parts = unzipSync(bytes);
  for (const [path, change] of Object.entries(changes)) {
    if (change === null) delete parts[path];
    else parts[path] = strToU8(typeof change === "string" ? change : change(strFromU8(parts[path])));
  }
  return zipSync(parts);
}

/** A file that another program wrote, with a sheet of accounts and whatever `fill` adds. */
export async function theirFile(fill = () => undefined, parts = {}) {
  const workbook = new ExcelJS.Workbook();
  const sheet = workbook.addWorksheet("Accounts");
  sheet.addRow(["Coal", 12]);
  fill(sheet, workbook);
  return withParts(new Uint8Array(await workbook.xlsx.writeBuffer()), parts);
}

/** Two charts, a picture, three comments and a table. */
export const crowdedFile = () =>
  theirFile(
    (sheet, workbook) => {
      const buffer = readFileSync(join(__dirname, "../../assets/icon-16.png"));
      sheet.addImage(workbook.addImage({ buffer, extension: "png" }), "D1:E3");
      for (const address of ["A1", "B1", "C1"]) sheet.getCell(address).note = "Ask Tom";
      sheet.addTable({ name: "Stores", ref: "A5", columns: [{ name: "Item" }], rows: [["Tea"]] });
    },
    {
      "xl/charts/chart1.xml": "<chartSpace/>",
      "xl/charts/chart2.xml": "<chartSpace/>",
      "xl/charts/style1.xml": "<a/>",
    },
  );
