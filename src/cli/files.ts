/** The command's reading and writing of users' files. */
import { existsSync } from "node:fs";
import { mkdir, readFile, realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../core/kinds";
import { listOf } from "../core/words";
import type { Design } from "../games/futures/rules/ship/design";
import { designFromJson } from "../games/futures/rules/ship/file";
import { shipName } from "../games/futures/rules/ship/record";
import { sampleNamed, SAMPLES } from "../games/futures/rules/ship/samples";
import { readDesign } from "../games/futures/sheets/readDesign";
import { ALL_FIGURES } from "../template/catalogue";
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
    const samples = listOf([...SAMPLES.map(({ design }) => shipName(design)), "blank"], "and");
    throw new InputError(`${given}: There is no such file or sample ship. The samples are ${samples}.`);
  }
  return fromFile(given, async (bytes) =>
    isZip(bytes) || /\.xlsx$/i.test(given)
      ? readDesign(await readXlsx(bytes), undefined, ALL_FIGURES)
      : designFromJson((await import("../core/text")).textOf(bytes), ALL_FIGURES),
  );
}

/** A file's identity, which its links and every spelling of its path share. */
async function identityOf(path: string): Promise<string | undefined> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  return found?.isFile() ? `${found.dev}:${found.ino}` : undefined;
}

interface Saving {
  force?: boolean;
  /** The file that the command read, if it read one. Not even `force` writes over it. */
  input: string;
}

/** Writes all the files or, if one is in the way, none. A write that fails leaves the old file whole. */
export async function saveFiles(files: Map<string, Uint8Array | string>, { force, input }: Saving): Promise<void> {
  const source = await identityOf(input);
  const writes = [];
  for (const [path, contents] of files) {
    // Settled once, or "new/../old.xlsx" would be nothing when checked and the old file when written.
    const target = await realpath(path).catch(() => resolve(path));
    if (source && source === (await identityOf(target)))
      throw new InputError(`${path} is the input, and writing over it would lose what it holds. Give -o another name.`);
    if (!force && existsSync(target)) throw new InputError(`${path} already exists. Add --force to overwrite it.`);
    writes.push({ path, target, contents: Buffer.from(contents) });
  }
  for (const { path, target, contents } of writes) {
    try {
      await mkdir(dirname(target), { recursive: true });
      await writeFileAtomic(target, contents);
    } catch (error) {
      throw new InputError(couldNotWrite(path, error));
    }
  }
}

export function couldNotWrite(what: string, error: unknown): string {
  return `${what} could not be written (${(error as Error).message.split(",")[0]}).`;
}
