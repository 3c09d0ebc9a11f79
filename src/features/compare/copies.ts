/** Making two copies comparable, when either may be a whole workbook or a single design. */
import { isZip, refuseIfLarge, refuseOldFormats } from "../../hosts/xlsx/unpack";
import { InputError, tidy } from "../../lib/fields/kinds";
import { textOf } from "../../lib/text/decode";
import { designFromText, isLink } from "../handouts/rules/link";
import { under, type Design } from "../ship/rules/design";
import { shipInView } from "../ship/sheets/readDesign";
import { ALL_CONSTANTS } from "../template/allGames";
import { openWorkbook, type Opened } from "../template/open";
import { sharedRevisions } from "./compare";
import { contentsOf, contentsOfDesign, LINK, only, rulesIn, type Contents } from "./contents";
import type { Item } from "./item";

export const contentsOfText = (text: string) =>
  contentsOfDesign(designFromText(text, ALL_CONSTANTS), isLink(text) ? LINK : undefined);

/** One of our workbooks, or else the file's text. */
export async function openFile(bytes: Uint8Array): Promise<Opened | string> {
  refuseIfLarge(bytes.length);
  refuseOldFormats(bytes);
  if (!isZip(bytes)) return textOf(bytes);
  const { XlsxFile } = await import(/* webpackChunkName: "xlsx" */ "../../hosts/xlsx/read");
  return openWorkbook(new XlsxFile(bytes).book);
}

/** One of our workbooks, or a design file. */
export async function contentsOfFile(bytes: Uint8Array): Promise<Contents> {
  const opened = await openFile(bytes);
  return typeof opened === "string" ? contentsOfText(opened) : contentsOf(opened);
}

/** The workbook's ship of that name, on a sheet if it has one, or else the ship in view. */
export function counterpartIn({ items, whole }: Contents, name: string): Item {
  const ships = items.filter(({ ship }) => ship);
  const inView = whole && ships.some(({ sheet }) => sheet) ? shipInView(whole.book) : undefined;
  const sameNamed = ships.filter((ship) => tidy(ship.name) === tidy(name));
  const isInView = ({ sheet }: Item) => sheet === inView;
  const ship =
    sameNamed.find(isInView) ??
    sameNamed.find(({ sheet }) => sheet) ??
    ships.find(isInView) ??
    sameNamed[0] ??
    ships[0];
  if (!ship) throw new InputError("The workbook has no ship to compare with a design.");
  return ship;
}

const nameIn = ({ items }: Contents) => items[0]?.name ?? "";

/** A workbook that is compared with a design is narrowed to one of its ships. */
export const narrowed = (contents: Contents, other: Contents) =>
  contents.whole && !other.whole ? only(contents, counterpartIn(contents, nameIn(other))) : contents;

/** What both started from: the copy that is given, or else the revisions that they share. */
export function startFor(mine: Contents, theirs: Contents, base?: Contents): Contents | Design[] {
  if (!base) return sharedRevisions(mine, theirs).map(({ design }) => design);
  if (base.whole && mine.whole) return base;
  const [design, { clubRules }] = [counterpartIn(base, nameIn(mine)).ship?.design, rulesIn(base)];
  if (!design || !clubRules) throw new InputError("The starting copy has an input that cannot be read. Audit it.");
  return [under(design, clubRules)];
}
