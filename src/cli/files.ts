/** The command's reading and writing of users' files. */
import { existsSync } from "node:fs";
import { mkdir, readFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../rules/kinds";
import type { Design } from "../rules/ship/design";
import { designFromJson } from "../rules/ship/file";
import { sampleNamed, SAMPLES } from "../rules/ship/samples";
import { listOf } from "../rules/words";
import { readDesign } from "../workbook/readDesign";
import { readXlsx } from "../xlsx/read";
import { isZip, refuseIfLarge, refuseOldFormats } from "../xlsx/unpack";

/** Reads a file and hands its bytes to `read`. Any complaint about them names the file. */
export async function fromFile<T>(path: string, read: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    if (!existsSync(path)) throw new InputError("There is no such file.");
    const found = await stat(path);
    if (!found.isFile()) throw new InputError("This is not a file.");
    refuseIfLarge(found.size);
    const bytes = await readFile(path);
    refuseOldFormats(bytes);
    return await read(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** A .json file, one of our workbooks, or a sample ship's name. */
export async function loadDesign(given: string): Promise<Design> {
  const isFile = existsSync(given) && (await stat(given)).isFile();
  const sample = isFile ? undefined : sampleNamed(given);
  if (sample) return sample;
  if (!existsSync(given)) {
    const samples = listOf([...SAMPLES.map(({ design }) => design.name!), "blank"], "and");
    throw new InputError(`${given}: There is no such file or sample ship. The samples are ${samples}.`);
  }
  return fromFile(given, async (bytes) =>
    isZip(bytes) || /\.xlsx$/i.test(given)
      ? readDesign(await readXlsx(bytes))
      : designFromJson(new TextDecoder().decode(bytes)),
  );
}

/** Writes all the files or, if one is in the way, none. A write that fails leaves the old file whole. */
export async function saveFiles(files: Map<string, Uint8Array | string>, force = false): Promise<void> {
  const inTheWay = force ? undefined : [...files.keys()].find((path) => existsSync(path));
  if (inTheWay) throw new InputError(`${inTheWay} already exists. Add --force to overwrite it.`);
  for (const [path, contents] of files) {
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFileAtomic(path, typeof contents === "string" ? contents : Buffer.from(contents));
    } catch (error) {
      throw new InputError(`${path} could not be written (${(error as Error).message.split(",")[0]}).`);
    }
  }
}
