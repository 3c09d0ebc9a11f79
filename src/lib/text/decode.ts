/** A file's bytes as text. The detector is large, so import this only when there is a file to read. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { InputError } from "../fields/kinds";

/** What Excel saves as "CSV UTF-8", "Unicode text" and plain "CSV". A short list cannot tell more code pages apart. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "windows-1252"];

export function textOf(bytes: Uint8Array): string {
  // Every byte counts: the only accent may be in the last row.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER });
  if (!encoding) throw new InputError("This is neither text nor an .xlsx workbook.");
  return legacyHookDecode(bytes, encoding);
}
