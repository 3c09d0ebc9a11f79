/** The command's reading and writing of users' files. */
import { existsSync } from "node:fs";
import { lstat, mkdir, readFile, realpath, stat } from "node:fs/promises";
import { dirname, resolve, sep } from "node:path";
import { FoundShip } from "../../features/handouts/sheets/handout";
import type { Design } from "../../features/ship/rules/design";
import { shipName } from "../../features/ship/rules/record";
import { sampleNamed, SAMPLES } from "../../features/ship/rules/samples";
import { InputError, tidy } from "../../lib/fields/kinds";
import { listOf, quoted } from "../../lib/text/words";
import type { Book } from "../../workbook/model/book";
import { isSystemError } from "./systemError";

/** Every game's constants. This loads every game. */
export const allConstants = async () => (await import("../../features/template/allGames")).ALL_CONSTANTS;

/** Reads a file and hands its bytes to `read`. Any input error names the file. */
export async function fromFile<T>(path: string, read: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  try {
    if (!existsSync(path)) throw new InputError("There is no such file.");
    const found = await stat(path);
    if (!found.isFile()) throw new InputError("This is not a file.");
    const { refuseIfLarge, refuseOldFormats } = await import("../../hosts/xlsx/unpack");
    refuseIfLarge(found.size);
    const bytes = await readFile(path);
    refuseOldFormats(bytes);
    return await read(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** A .json file, one of our workbooks, a link, or a sample ship's name. */
export const loadDesign = async (given: string, ship?: string) =>
  (await loadWithBook(given, () => undefined, ship)).design;

/** With no secret ship's or person's name in its notes, and with the mark if it is secret itself. */
export async function toShow(book: Book, design: Design): Promise<Design> {
  const { keepingSecrets, readSecrets } = await import("../../features/fleet/sheets/secrets");
  return keepingSecrets(design, readSecrets(book));
}

export async function loadToShow(given: string, ship?: string): Promise<Design> {
  const { design, more = design } = await loadWithBook(given, toShow, ship);
  return more;
}

type Reader<T> = (book: Book, design: Design, found: FoundShip) => T | Promise<T>;

/** A design and, if it came from a workbook, whatever else is wanted from that. `ship` picks one by its name. */
export async function loadWithBook<T>(given: string, read: Reader<T>, ship?: string) {
  const loaded = await load(given, read, ship);
  if (ship !== undefined && !("more" in loaded)) checkIsCalled(given, loaded.design, ship);
  return loaded;
}

export function checkIsCalled(given: string, design: Design, ship: string): void {
  if (tidy(ship) !== tidy(shipName(design)))
    throw new InputError(
      `--ship picks a ship of a workbook, and ${quoted(given)} is only the design of ${shipName(design)}.`,
    );
}

async function load<T>(given: string, read: Reader<T>, ship?: string): Promise<{ design: Design; more?: T }> {
  const isFile = existsSync(given) && (await stat(given)).isFile();
  const sample = isFile ? undefined : sampleNamed(given);
  if (sample) return { design: sample };
  if (!existsSync(given)) {
    const { designFromLink, isLink } = await import("../../features/handouts/rules/link");
    if (isLink(given)) return { design: designFromLink(given) };
    const samples = listOf([...SAMPLES.map(({ design }) => shipName(design)), "blank"], "and");
    throw new InputError(`${given}: There is no such file or sample ship. The samples are ${samples}.`);
  }
  return fromFile(given, async (bytes) => {
    const { isZip } = await import("../../hosts/xlsx/unpack");
    if (isZip(bytes) || /\.xlsx$/i.test(given)) {
      const { readDesign, shipInView } = await import("../../features/ship/sheets/readDesign");
      const { XlsxFile } = await import("../../hosts/xlsx/read");
      const { book } = new XlsxFile(bytes);
      const [sheet, constants] = [shipInView(book), await allConstants()];
      const found =
        ship === undefined
          ? { sheet, design: readDesign(book, sheet, constants) }
          : (await import("../../features/handouts/sheets/handout")).shipCalled(book, ship, constants);
      return { design: found.design, more: await read(book, found.design, found) };
    }
    const { designFromText } = await import("../../features/handouts/rules/link");
    const { textOf } = await import("../../lib/text/decode");
    return { design: designFromText(textOf(bytes), await allConstants()) };
  });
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

/** Refuses a path that cannot or must not be written. Returns the resolved path. */
export async function checkWritable(path: string, { force, input }: Saving): Promise<string> {
  const refusal = (why: string) => new InputError(`${path} could not be written (${why}).`);
  if (path.endsWith("/") || path.endsWith(sep)) throw refusal("that names a folder, so add the file's name");
  // Resolved once, or "new/../old.xlsx" would be nothing when checked and the old file when written.
  const target = await realpath(path).catch(() => resolve(path));
  const source = await identityOf(input);
  if (source && source === (await identityOf(target)))
    throw new InputError(`${path} is the input, and writing over it would lose what it holds. Give -o another name.`);
  const found = await lstat(target).catch((error: unknown) => {
    if (isSystemError(error) && error.code === "ENOENT") return undefined;
    throw new InputError(couldNotWrite(path, error));
  });
  if (found?.isDirectory()) throw refusal("it is a folder");
  if (found?.isSymbolicLink()) throw refusal("it is a link to something that is not there");
  if (found && !found.isFile()) throw refusal("it is a pipe or a device, and not a file");
  if (found && !force) throw new InputError(`${path} already exists. Add --force to overwrite it.`);
  return target;
}

/** Writes all the files or, if one is refused, none. A write that fails leaves the old file whole. */
export async function saveFiles(files: Map<string, Uint8Array | string>, saving: Saving): Promise<void> {
  const writes = [];
  for (const [path, contents] of files)
    writes.push({ path, target: await checkWritable(path, saving), contents: Buffer.from(contents) });
  const { default: writeFileAtomic } = await import("write-file-atomic");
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
