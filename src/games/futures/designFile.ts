/** The design in a file that someone has chosen. */
import type { Figures } from "../../core/figures";
import { textOf } from "../../core/text";
import { isZip, refuseIfLarge, refuseOldFormats } from "../../xlsx/unpack";
import { designToJson, LARGEST_DESIGN_FILE } from "./rules/ship/file";
import { readDesign } from "./sheets/readDesign";

/** A design file's own text, or that of the ship in one of our workbooks. */
export async function designTextIn(bytes: Uint8Array, figures: Figures): Promise<string> {
  refuseIfLarge(bytes.length);
  refuseOldFormats(bytes);
  if (!isZip(bytes)) return textOf(bytes).slice(0, LARGEST_DESIGN_FILE + 1);
  const { XlsxFile } = await import(/* webpackChunkName: "xlsx" */ "../../xlsx/read");
  return designToJson(readDesign(new XlsxFile(bytes).book, undefined, figures));
}
