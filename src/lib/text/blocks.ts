/** The blocks that cards and other handouts are made of. */
import { upTo } from "../maths/numbers";
import { tag, type Content, type Markup } from "./markup";

export const section = (kind: string, title: string, ...contents: Content[]) =>
  tag("section", { class: kind }, tag("h2", {}, title), contents);

export const pairs = (all: [label: Content, shown: Content][]) =>
  tag(
    "dl",
    {},
    all.map(([label, shown]) => tag("div", {}, tag("dt", {}, label), tag("dd", {}, shown))),
  );

export const header = (title: string, subtitle: string, corner?: string) =>
  tag("header", {}, tag("div", {}, tag("h1", {}, title), tag("p", {}, subtitle)), corner && tag("strong", {}, corner));

/** Boxes to tick, in fives. The first `crossed` of them are crossed out. */
export function boxes(count: number, crossed = 0): Markup {
  const box = (index: number) => tag("i", { class: index < crossed ? "crossed" : undefined });
  const fives = upTo(Math.ceil(count / 5)).map((five) =>
    tag(
      "span",
      {},
      upTo(Math.min(5, count - five * 5)).map((index) => box(five * 5 + index)),
    ),
  );
  const label = `${count} boxes${crossed > 0 ? `, ${Math.min(count, Math.ceil(crossed))} crossed out` : ""}`;
  return tag("div", { class: "ticks", role: "img", "aria-label": label }, fives);
}

/** A ruled table. The first cell of a row heads it, and a short row is filled with blanks. */
export function ruled(headings: Content[], rows: Content[][], kind = ""): Markup {
  const cellOf = (content: Content, column: number) =>
    column === 0 && content ? tag("th", { scope: "row" }, content) : tag("td", {}, content);
  const head = headings.map((each) => (each ? tag("th", { scope: "col" }, each) : tag("td")));
  const body = rows.map((row) =>
    tag(
      "tr",
      {},
      headings.map((_, column) => cellOf(row[column], column)),
    ),
  );
  return tag("table", { class: `ruled ${kind}`.trim() }, tag("thead", {}, tag("tr", {}, head)), tag("tbody", {}, body));
}

/** One or more printed pages. */
export const page = (...contents: Content[]) => tag("article", { class: "ship-card" }, contents);
