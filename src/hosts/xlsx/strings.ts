/** Text as a file stores it. */
import { refuseAsDamaged } from "./damage";
import { childOf, parseXml, type Element } from "./xml";

/** A file spells a character that XML cannot hold as `_x000D_`. */
export const unescaped = (text: string) =>
  text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Plain, or in runs of several fonts. Phonetic guides are skipped. */
export function textIn({ children }: Element): string {
  const textOf = (piece: Element) => (piece.tag === "t" ? piece.text : (childOf(piece, "t")?.text ?? ""));
  return unescaped(children.flatMap((piece) => (piece.tag === "rPh" ? [] : textOf(piece))).join(""));
}

/** Where each string starts and ends. A comment or a CDATA section that only looks like that is skipped. */
const MARKS = /<(\/?)(?:[\w.-]+:)?si(?:\s[^<>]*?)?(\/?)>|<!\[CDATA\[.*?(?:]]>|$)|<!--.*?(?:-->|$)/gs;

/** The shared strings, by index. Most may belong to sheets that are never read, so each is parsed only if asked for. */
export function sharedStrings(load: () => string): (index: number) => string {
  let xml: string | undefined;
  const marks = new RegExp(MARKS);
  const starts: number[] = [];
  const ends: number[] = [];
  const known = new Map<number, string>();
  return (index) => {
    xml ??= load();
    while (ends.length <= index) {
      const mark = marks.exec(xml) ?? refuseAsDamaged();
      if (mark[1] === "") starts.push(mark.index);
      if (mark[1] || mark[2]) ends.push(marks.lastIndex);
    }
    const text = known.get(index) ?? textIn(parseXml(xml.slice(starts[index] ?? refuseAsDamaged(), ends[index])));
    known.set(index, text);
    return text;
  };
}

/** Text in a file spells what XML cannot hold as `_x000D_`, so text that looks like that must be escaped in turn. */
export function storedText(text: string): string {
  return text.replace(
    /_(?=x[\dA-F]{4}_)|[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}
