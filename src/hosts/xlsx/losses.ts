/** What a file holds that would be gone if we read it and wrote it again. */
import { counted } from "../../lib/text/words";
import type { Book } from "../../workbook/model/book";
import { FEATURES, specialStyles, type Opened } from "./features";
import { outlineOf } from "./outline";
import { Package } from "./package";
import { plainCells } from "./plainCells";
import { writeXlsx } from "./write";
import { allIn, attributeOf, parseXml, type Element } from "./xml";

const SEARCHED = /^(docprops\/(core|custom)|xl\/(connections|comments[^/]*|(drawings|comments|tables)\/[^/]+))\.xml$/;

/** The bulk of a file, in which there is nothing to lose. */
function isPlain(element: Element): boolean {
  const { tag, children, attributes } = element;
  if (tag === "f") return attributeOf(element, "t") !== "dataTable";
  if (tag === "c") return children.length === 0;
  if (tag === "row") return children.length === 0 && !("hidden" in attributes || "outlineLevel" in attributes);
  return tag === "v" || tag === "t" || ((tag === "si" || tag === "is") && children.length === 0);
}

function opened(bytes: Uint8Array): Opened {
  const parts = new Package(bytes);
  const { path, styles, strings, tabs } = outlineOf(parts);
  const places = new Map([
    ...parts.paths.filter((each) => SEARCHED.test(each)).map((each) => [each, each] as const),
    ...Object.entries({ path, styles, strings }).map(([role, part]) => [part, role] as const),
    ...tabs.map(({ path, name }) => [path, `${name}!`] as const),
  ]);
  const elements: Opened["elements"] = new Map();
  const isSpecial = specialStyles(styles === undefined ? undefined : parseXml(parts.text(styles)));
  const specialCells: string[] = [];
  for (const [part, place] of places) {
    const note = (style: number) => void (style > 0 && isSpecial[style] && specialCells.push(place));
    const take = (element: Element) => (element.tag === "c" && note(Number(element.attributes.s)), isPlain(element));
    const skim = plainCells((_, style) => note(style));
    for (const element of part === undefined ? [] : allIn(parseXml(parts.pieces(part), { take, skim }))) {
      if (!elements.has(element.tag)) elements.set(element.tag, []);
      elements.get(element.tag)?.push({ element, place });
    }
  }
  return { paths: parts.paths.filter((each) => !places.has(each)), specialCells, elements };
}

/** Such as "2 charts". `book` is what was read from `bytes`; writing it out again shows what it has kept. */
export async function lossesIn(bytes: Uint8Array, book: Book): Promise<string[]> {
  // Nothing that is counted is in a `Cell`, and a long journal's are slow to write.
  const bare = { ...book, sheets: book.sheets.map((sheet) => ({ ...sheet, cells: {} })) };
  const [original, copy] = [opened(bytes), opened(await writeXlsx(bare))];
  return FEATURES.flatMap(([singular, plural, find]) => {
    const kept = new Set(find(copy));
    const { length } = find(original).filter((mark) => !kept.has(mark));
    return length > 0 ? [counted(length, singular, plural)] : [];
  });
}
