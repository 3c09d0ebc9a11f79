/** The files that a host serves: the built add-in, its manifest for that address, the manual and both workbooks. */
import { join } from "node:path";

import { ASTRONEF } from "../../features/ship/rules/samples";

import { InputError } from "../../lib/fields/kinds";
import { escapeMarkup, quoted } from "../../lib/text/words";
import { type Edition } from "../../workbook/model/identity";
import { filesIn, type Files } from "./files";

/** The address that manifest.xml is written for. */
export const DEVELOPMENT_PORT = 3000;
const DEVELOPMENT_URL = `https://localhost:${DEVELOPMENT_PORT}/`;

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

export async function siteFiles(dist: string, url: URL): Promise<Files> {
  const { manualFiles } = await import("./manual");
  const files = new Map([...(await filesIn(dist)), ...(await manualFiles(join(dist, "..")))]);
  // An address has nothing that JSON must escape.
  for (const [path, address] of Object.entries({ "manifest.xml": escapeMarkup(url.href), "functions.json": url.href }))
    files.set(
      path,
      String(files.get(path)).replaceAll(DEVELOPMENT_URL, () => address),
    );
  (await import("./gallery")).addGallery(files);
  const { workbookFor } = await import("../../features/template/template");
  const { writeXlsx } = await import("../../hosts/xlsx/write");
  const { withDrawings } = await import("../../features/handouts/sheets/drawings");
  const { pngOf } = await import("../../hosts/png/node");
  const drawn = (edition: Edition) => withDrawings(workbookFor(ASTRONEF, edition, []), pngOf);
  files.set("Astrowright.xlsx", await writeXlsx(await drawn("add-in")));
  files.set("Astrowright-plain.xlsx", await writeXlsx(await drawn("plain")));
  return files;
}
