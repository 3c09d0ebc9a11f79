import { withDrawings } from "../../features/handouts/sheets/drawings";
import { pngOf } from "../../hosts/png/node";
import { writeXlsx } from "../../hosts/xlsx/write";
import { type Book } from "../../workbook/model/book";

/** A workbook as the command writes it, with its ships drawn. */
export const fileOf = async (book: Book) => writeXlsx(await withDrawings(book, pngOf));
