/** HTML and SVG as text. Whatever is not already markup is escaped, so user text cannot inject tags. */
import { escapeMarkup } from "./words";

export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

export type Attributes = Record<string, string | number | undefined>;

function written(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(written).join("");
  return content === false || content === undefined ? "" : escapeMarkup(String(content));
}

const UNCLOSED = ["img", "input", "meta"];

export function tag(name: string, attributes: Attributes = {}, ...children: Content[]): Markup {
  const given = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${written(value)}"`,
  );
  const opening = `<${name}${given.join("")}>`;
  return new Markup(UNCLOSED.includes(name) ? opening : `${opening}${written(children)}</${name}>`);
}
