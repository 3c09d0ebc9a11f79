/** The design in a file that someone has chosen. */
import { isZip, refuseIfLarge, refuseOldFormats } from "../../hosts/xlsx/unpack";
import { InputError } from "../../lib/fields/kinds";
import type { ConstantMap } from "../../lib/rules/constants";
import { textOf } from "../../lib/text/decode";
import { hasTemplate } from "../../workbook/model/identity";
import { designToJson, LARGEST_DESIGN_FILE } from "../ship/rules/designFile";
import { readDesign } from "../ship/sheets/readDesign";

/** A design file's own text, or that of the ship in one of our workbooks. */
export async function designTextIn(bytes: Uint8Array, constants: ConstantMap): Promise<string> {
  refuseIfLarge(bytes.length);
  refuseOldFormats(bytes);
  if (!isZip(bytes)) return textOf(bytes).slice(0, LARGEST_DESIGN_FILE + 1);
  const { XlsxFile } = await import(/* webpackChunkName: "xlsx" */ "../../hosts/xlsx/read");
  const { book } = new XlsxFile(bytes);
  if (!hasTemplate(book))
    throw new InputError(
      "That file has no Astrowright ship in it. If it is a list of ships, import it on the Fleet tab.",
    );
  return designToJson(readDesign(book, undefined, constants));
}
