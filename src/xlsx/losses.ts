/** What a file holds that would be gone if we read it and wrote it again. */
import type { Document } from "@xmldom/xmldom";
import { counted } from "../core/words";
import type { Book } from "../spreadsheet/book";
import { FEATURES, type Opened } from "./features";
import { contentsOf, unpack } from "./unpack";
import { writeXlsx } from "./write";
import { elementsIn, parseXml, sheetsByPart, textOf } from "./xml";

const SEARCHED =
  /^(docProps\/(core|custom)|xl\/(workbook|styles|sharedStrings|connections|comments[^/]*|(worksheets|drawings|comments)\/[^/]+))\.xml$|^xl\/_rels\/workbook\.xml\.rels$/;

function opened(bytes: Uint8Array): Opened {
  const searched = unpack(bytes, SEARCHED);
  const documentOf = (path: string): Document => parseXml(textOf(searched, path));
  const sheets = sheetsByPart(searched, documentOf("xl/workbook.xml"));
  const elements: Opened["elements"] = new Map();
  for (const path of Object.keys(searched)) {
    for (const element of elementsIn(documentOf(path), "*")) {
      const tag = element.localName ?? "";
      if (!elements.has(tag)) elements.set(tag, []);
      elements.get(tag)?.push({ element, place: sheets.get(path) ?? path });
    }
  }
  return { paths: contentsOf(bytes).map(({ name }) => name), elements };
}

/** Such as "2 charts". `book` is what was read from `bytes`; writing it out again shows what it has kept. */
export async function lossesIn(bytes: Uint8Array, book: Book): Promise<string[]> {
  const [original, copy] = [opened(bytes), opened(await writeXlsx(book))];
  return FEATURES.flatMap(([singular, plural, find]) => {
    const kept = new Set(find(copy));
    const { length } = find(original).filter((mark) => !kept.has(mark));
    return length > 0 ? [counted(length, singular, plural)] : [];
  });
}
