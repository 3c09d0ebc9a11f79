/** XML as a light tree. A writer may choose any prefixes, so a tag is known by its local name. */
import { SaxesParser } from "saxes";
import { InputError } from "../../lib/fields/kinds";
import { formatNumber } from "../../lib/text/words";
import { refuseAsDamaged } from "./damage";

export interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
  parent?: Element;
}

const MOST_ELEMENTS = 1_000_000;
const ROW_START = /<row\b[^<>]*>/g;

interface Streaming {
  /** Sees each element as it closes. One that it takes is left out of the tree, so a sheet is never held whole. */
  take?: (element: Element) => boolean;
  /** Ends the reading early. */
  isEnough?: () => boolean;
  /** Reads what it can straight after a row's opening tag, and says where it stopped. The parser never sees that. */
  skim?: (xml: string, from: number) => number;
}

export function parseXml(xml: string | Iterable<string>, { take, isEnough, skim }: Streaming = {}): Element {
  const document: Element = { tag: "", attributes: {}, children: [], text: "" };
  let [current, held] = [document, 0];
  const heldBefore: number[] = [];
  let [written, openedAt] = [0, -1];
  const parser = new SaxesParser({ position: false, xmlns: false });
  const addText = (text: string) => void (current.children.length === 0 && (current.text += text));
  parser.on("error", refuseAsDamaged);
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    heldBefore.push(held++);
    if (held > MOST_ELEMENTS)
      throw new InputError(
        `This workbook is too large: the limit is ${formatNumber(MOST_ELEMENTS)} items besides its cells.`,
      );
    const element = { tag: name.slice(name.indexOf(":") + 1), attributes, children: [], text: "", parent: current };
    current.children.push(element);
    current = element;
    openedAt = parser.position;
  });
  parser.on("closetag", () => {
    const [closed, before = 0] = [current, heldBefore.pop()];
    current = closed.parent ?? document;
    if (!take?.(closed)) return;
    current.children.pop();
    held = before;
  });
  const write = (text: string) => void (parser.write(text), (written += text.length));
  for (const piece of typeof xml === "string" ? [xml] : xml) {
    let at = 0;
    for (ROW_START.lastIndex = 0; skim && ROW_START.test(piece); ROW_START.lastIndex = at) {
      write(piece.slice(at, (at = ROW_START.lastIndex)));
      // What looks like a tag may be in a comment, and then the parser has not opened it.
      if (openedAt === written && current.tag === "row") at = skim(piece, at);
    }
    write(piece.slice(at));
    if (isEnough?.()) return document.children[0] ?? refuseAsDamaged();
  }
  parser.close();
  return document.children[0] ?? refuseAsDamaged();
}

/** Follows the first child of each tag in turn. */
export function childOf(element: Element | undefined, ...tags: string[]): Element | undefined {
  return tags.reduce((parent, tag) => parent?.children.find((child) => child.tag === tag), element);
}

/** The children with the last tag, of the element that the others lead to. */
export function childrenOf(element: Element | undefined, ...tags: string[]): Element[] {
  return childOf(element, ...tags.slice(0, -1))?.children.filter(({ tag }) => tag === tags.at(-1)) ?? [];
}

/** The element and all within it. */
export function allIn(element: Element): Element[] {
  const all = [element];
  for (const { children } of all) for (const child of children) all.push(child);
  return all;
}

export const attributeOf = (element: Element | undefined, name: string) => element?.attributes[name] ?? "";

export function isOn(element: Element | undefined, name: string, usually = false): boolean {
  const given = element?.attributes[name]?.trim();
  return given === undefined ? usually : given === "1" || given === "true";
}
