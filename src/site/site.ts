/** The files that a host serves: the built add-in, its manifest for that address, and both workbooks. */
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { InputError } from "../core/kinds";
import { escapeMarkup, quoted } from "../core/words";
import { ASTRONEF } from "../games/futures/rules/ship/samples";

/** The address that manifest.xml is written for. */
export const DEVELOPMENT_PORT = 3000;
const DEVELOPMENT_URL = `https://localhost:${DEVELOPMENT_PORT}/`;

export type Files = Map<string, Uint8Array | string>;

/** An address that Excel will load an add-in from, ending in a slash. */
export function siteUrl(given: string): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url?.protocol !== "https:")
    throw new InputError(`--url must begin with https://, as Excel requires, but is ${quoted(given)}.`);
  if (/[?#]/.test(given) || url.username || url.password)
    throw new InputError("--url must be a folder's address, with no ?, # or password in it.");
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}

/** Every file under a folder, by its path from there. */
export async function filesIn(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(folder, path).replaceAll(sep, "/"), await readFile(path));
  }
  return files;
}

export async function siteFiles(dist: string, url: URL): Promise<Files> {
  const files = await filesIn(dist);
  const manifest = String(files.get("manifest.xml"));
  files.set(
    "manifest.xml",
    manifest.replaceAll(DEVELOPMENT_URL, () => escapeMarkup(url.href)),
  );
  const { workbookFor } = await import("../template/template");
  const { writeXlsx } = await import("../xlsx/write");
  files.set("Astrowright.xlsx", await writeXlsx(workbookFor(ASTRONEF, "add-in", [])));
  files.set("Astrowright-plain.xlsx", await writeXlsx(workbookFor(ASTRONEF, "plain", [])));
  return files;
}
