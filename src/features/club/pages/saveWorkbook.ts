import { strFromU8 } from "fflate";
import { canDownload, openAsWorkbook } from "../../../hosts/excel/platform";
import { pngOf } from "../../../hosts/png/canvas";
import { download } from "../../../ui/Text";
import type { Book } from "../../../workbook/model/book";
import { withDrawings } from "../../handouts/sheets/drawings";

/** Gives the user a new workbook, and says where it is. A Mac cannot download one. */
export async function saveWorkbook(book: Book, name: string): Promise<string> {
  const { writeXlsx } = await import(/* webpackChunkName: "new-file" */ "../../../hosts/xlsx/write");
  const bytes = new Uint8Array(await writeXlsx(await withDrawings(book, pngOf)));
  if (!canDownload()) {
    await openAsWorkbook(btoa(strFromU8(bytes, true)));
    return "It is open as a new workbook. Save it from there.";
  }
  const fileName = `${name.replace(/[^\p{L}\p{N}.']+/gu, " ").trim()}.xlsx`;
  download(fileName, bytes);
  return `Saved as ${fileName}.`;
}
