import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { copyOf } from "./edits";

export const fixturePath = (name, format = 1) => join(__dirname, `../fixtures/format-${format}`, name);

const read = new Map();

/** A copy of a workbook that a release saved. */
export async function savedWorkbook(name, { format, ...options } = {}) {
  const key = JSON.stringify([name, format, options]);
  if (!read.has(key)) read.set(key, await readXlsx(readFileSync(fixturePath(`${name}.xlsx`, format)), options));
  return copyOf(read.get(key));
}

export const LIVED_IN = ["lived-in-add-in", "lived-in-plain", "lived-in-libreoffice"];
