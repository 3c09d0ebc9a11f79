/** Drawing in one ink on one paper. The ink is the text's colour, and a page may restyle `.paper`. */
import { sum } from "../../../lib/maths/numbers";
import { tag, type Attributes, type Markup } from "../../../lib/text/markup";
import type { Point } from "./polygon";

const tenths = (value: number) => Math.round(value * 10) / 10;

/** A path, with its numbers rounded. */
export const d = (parts: TemplateStringsArray, ...values: number[]) =>
  String.raw({ raw: parts }, ...values.map(tenths));

export const through = (points: Point[]) => points.map(([x, y], index) => (index ? "L" : "M") + d`${x} ${y}`).join("");
export const around = (points: Point[]) => `${through(points)}Z`;
export const box = (x: number, y: number, width: number, height: number) => d`M${x} ${y}h${width}v${height}h${-width}Z`;
export const oval = (x: number, y: number, across: number, down = across) =>
  d`M${x} ${y - down}a${across} ${down} 0 0 0 0 ${2 * down}a${across} ${down} 0 0 0 0 ${-2 * down}Z`;

/** In ems, near enough. Each text is then fitted to this, so it takes the same room in whatever font. */
function widthOfLetter(letter: string): number {
  if (/\p{M}|\p{Cf}/u.test(letter)) return 0;
  if (/[ .,:;'’!|ijlI]/.test(letter)) return 0.3;
  if (/[frtJ()-]/.test(letter)) return 0.39;
  if (/[mwMW—&]/.test(letter)) return 0.87;
  if (/\p{Lu}/u.test(letter)) return 0.7;
  return /[\u2e80-\u{10ffff}]/u.test(letter) ? 1 : 0.54;
}

export const widthOf = (words: string, size: number) => size * sum([...words].map(widthOfLetter));

/** Cut short, if need be, to fit. */
export function shortened(words: string, size: number, width: number): string {
  const letters = [
    ...words
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, 200)
      .replace(/\p{Cs}/u, ""),
  ];
  if (widthOf(letters.join(""), size) <= width) return letters.join("");
  while (letters.length > 0 && widthOf(`${letters.join("")}…`, size) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

export const [FINE, MEDIUM, BOLD] = [0.45, 0.9, 1.7];

export class Pen {
  readonly marks: Markup[] = [];

  /** A drawing that is to be shown small needs a heavier `nib`. `name` says what it shows. */
  constructor(
    readonly nib = 1,
    private readonly name?: string,
  ) {}

  within(name: string, draw: (pen: Pen) => void): void {
    const inner = new Pen(this.nib);
    draw(inner);
    this.marks.push(tag("g", { "data-part": name }, inner.marks));
  }

  private path(paths: string | string[], width: number, more: Attributes = {}): void {
    const joined = [paths].flat().join("");
    if (joined) this.marks.push(tag("path", { d: joined, "stroke-width": +(width * this.nib).toFixed(2), ...more }));
  }

  line(paths: string | string[], width = MEDIUM): void {
    this.path(paths, width);
  }

  /** It hides what is behind it. */
  shape(paths: string | string[], width = MEDIUM): void {
    this.path(paths, width, { class: "paper", fill: "#fff" });
  }

  blot(paths: string | string[]): void {
    this.path(paths, FINE, { fill: "currentColor" });
  }

  dashes(paths: string | string[], width: number, dash: number, gap: number): void {
    this.path(paths, width, { "stroke-dasharray": d`${dash * this.nib} ${gap * this.nib}` });
  }

  /** `x` is where it begins. `spread` spaces its letters out. */
  words(words: string, x: number, y: number, size: number, { italic = false, spread = 1 } = {}): void {
    const style = {
      "font-size": tenths(size),
      "font-style": italic ? "italic" : undefined,
      fill: "currentColor",
      stroke: "none",
    };
    const fit = {
      textLength: tenths(widthOf(words, size) * spread),
      lengthAdjust: spread > 1 ? "spacing" : "spacingAndGlyphs",
    };
    this.marks.push(tag("text", { x: tenths(x), y: tenths(y), ...style, ...fit }, words));
  }

  centred(words: string, x: number, y: number, size: number, style: { italic?: boolean; spread?: number } = {}): void {
    this.words(words, x - (widthOf(words, size) * (style.spread ?? 1)) / 2, y, size, style);
  }

  /** Another pen's drawing, with its origin at that point. */
  place(other: Pen, [x, y]: Point, scale = 1, [across, down]: Point = [1, 1]): void {
    const factors = [across, down].map((sign) => +(sign * scale).toPrecision(4));
    this.marks.push(
      tag(
        "g",
        { "data-part": other.name, transform: `translate(${d`${x} ${y}`}) scale(${factors.join(" ")})` },
        other.marks,
      ),
    );
  }
}
