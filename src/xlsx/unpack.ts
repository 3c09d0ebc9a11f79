/** Opening the zip that an .xlsx is, within limits, and saying plainly when a file is something else. */
import { unzipSync, type UnzipFileInfo, type Unzipped } from "fflate";
import { InputError } from "../core/kinds";
import { sum } from "../core/numbers";
import { parsed } from "./damage";

const MB = 1024 * 1024;
export const LARGEST_FILE = 20 * MB;
const LARGEST_UNPACKED = 60 * MB;

/** Charts, pictures and the like are left packed. */
const CELLS_AND_NAMES =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|styles\.xml|worksheets\/[^/]+\.xml)$/;

const startsWith = (bytes: Uint8Array, ...signature: number[]) =>
  signature.every((byte, index) => bytes[index] === byte);

export const isZip = (bytes: Uint8Array) => startsWith(bytes, 0x50, 0x4b);

/** Refuses the spreadsheets that people may well try and we cannot read. */
export function refuseOldFormats(bytes: Uint8Array): void {
  if (startsWith(bytes, 0, 0, 2, 0) || startsWith(bytes, 0, 0, 0x1a, 0)) {
    throw new InputError(
      "This is a Lotus 1-2-3 file, which Astrowright cannot read. Type its figures into the Ship sheet.",
    );
  }
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError("This is an old .xls workbook, or one with a password. Save it as an .xlsx with no password.");
  }
}

export function refuseIfLarge(size: number): void {
  if (size > LARGEST_FILE) throw new InputError(`This file is too large: the limit is ${LARGEST_FILE / MB} MB.`);
}

/** Every part's name and size, with nothing unpacked. */
export function contentsOf(bytes: Uint8Array): UnzipFileInfo[] {
  const contents: UnzipFileInfo[] = [];
  parsed(() => unzipSync(bytes, { filter: (part) => (contents.push(part), false) }));
  return contents;
}

export function unpack(bytes: Uint8Array, wanted = CELLS_AND_NAMES): Unzipped {
  refuseIfLarge(bytes.length);
  refuseOldFormats(bytes);
  if (!isZip(bytes)) throw new InputError("This is not an .xlsx workbook.");

  const chosen = contentsOf(bytes).filter(({ name }) => wanted.test(name));
  if (sum(chosen.map(({ originalSize }) => originalSize)) > LARGEST_UNPACKED)
    throw new InputError(`This workbook is too large: the limit is ${LARGEST_UNPACKED / MB} MB once unpacked.`);
  const parts = parsed(() => unzipSync(bytes, { filter: ({ name }) => wanted.test(name) }));
  if (!parts["xl/workbook.xml"])
    throw new InputError("This is not an .xlsx workbook. If it is a spreadsheet, save it as .xlsx.");
  return parts;
}
