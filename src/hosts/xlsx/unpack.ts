/** What to refuse before any reader is loaded: a file that is too large, or is some other kind of spreadsheet. */
import { InputError } from "../../lib/fields/kinds";

export const MB = 1024 * 1024;
export const LARGEST_FILE = 20 * MB;
/** The limit on the total size of the parts that are read. Every row of a full journal spells out its formulas, in 125 MB. */
export const LARGEST_UNPACKED = 200 * MB;

const startsWith = (bytes: Uint8Array, ...signature: number[]) =>
  signature.every((byte, index) => bytes[index] === byte);

export const isZip = (bytes: Uint8Array) => startsWith(bytes, 0x50, 0x4b);

/** Refuses the spreadsheets that people are likely to try but we cannot read. */
export function refuseOldFormats(bytes: Uint8Array): void {
  if (startsWith(bytes, 0, 0, 2, 0) || startsWith(bytes, 0, 0, 0x1a, 0)) {
    throw new InputError(
      "This is a Lotus 1-2-3 file, which Astrowright cannot read. Type its values into the Ship sheet.",
    );
  }
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError("This is an old .xls workbook, or one with a password. Save it as an .xlsx with no password.");
  }
}

export function refuseIfLarge(size: number): void {
  if (size > LARGEST_FILE) throw new InputError(`This file is too large: the limit is ${LARGEST_FILE / MB} MB.`);
}
