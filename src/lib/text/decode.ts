import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isUtf8 from "isutf8";

/** Reads what Excel saves as "CSV UTF-8", "Unicode text" and, in Western Europe, plain "CSV". */
export const textOf = (bytes: Uint8Array) => legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
