/** Ships from the side, in SVG. The cutaway is passed in, so that the pane can start without it. */
import { greatestOf, upTo } from "../../../lib/maths/numbers";
import { tag, type Markup } from "../../../lib/text/markup";
import { formatNumber } from "../../../lib/text/words";
import { rulesOf } from "../../catalogue/constants";
import type { Design } from "../rules/design";
import { shipName } from "../rules/record";
import type { cutaway } from "./cutaway";
import { elevationOf, feetOf, LENGTH, OVERHANG } from "./elevation";
import { person, PERSON_FEET } from "./gear";
import { paragraph } from "./paragraph";
import { box, d, FINE, MEDIUM, Pen, shortened } from "./pen";

/** A page, and a pane or a phone. Sizes are in the drawing's own units. */
export const SHEETS = {
  wide: { width: 1000, margin: 26, size: 12.5, nib: 1 },
  narrow: { width: 360, margin: 6, size: 11, nib: 1.75 },
};

/** It is printed small, so it has larger words and a heavier line. */
export const FIGURE = { width: 640, margin: 3, size: 15, nib: 1.3 };

export const [SVG, INK] = ["http://www.w3.org/2000/svg", "#1f2a44"];

export type Width = keyof typeof SHEETS;
type Sheet = (typeof SHEETS)[Width];

export const CAVEAT = "An illustration only, not a game rule.";

export const feet = (length: number) => `${formatNumber(length, length < 10 ? 1 : 0)} ft`;

export const frameOf = ({ width, margin, size }: Sheet) => ({
  margins: [margin + size / 2, width - margin - size / 2] as [number, number],
  size,
});

/** Units to a foot, with room for the man beside the longest of them. */
export function scaleFor({ width, margin }: Sheet, longest: number): number {
  const room = width - 2 * margin;
  return room / (Math.max(longest, 4 * PERSON_FEET) * (1 + (2 * OVERHANG) / LENGTH) + PERSON_FEET / 2);
}

const sternAt = ({ margin }: Sheet, length: number) => margin + (length * OVERHANG) / LENGTH;

/** Draws the ship and the man on a line of ground, and returns the y of that line. */
export function standing(pen: Pen, design: Design, sheet: Sheet, scale: number, top: number): number {
  const rules = rulesOf(design);
  const length = feetOf(design, rules).length * scale;
  const shrink = length / LENGTH;
  const { pen: ship, above, ground } = elevationOf(design, rules, Math.min(3, Math.max(sheet.nib, 0.55 / shrink)));
  const tall = PERSON_FEET * scale;
  const floor = top + Math.max(tall, (above + ground) * shrink);
  const stern = sternAt(sheet, length);
  pen.place(ship, [stern, floor - ground * shrink], shrink);
  pen.place(person(), [2 * stern - sheet.margin + length + tall / 4, floor], tall / 100);
  const [left, right] = [sheet.margin, sheet.width - sheet.margin];
  pen.line(d`M${left} ${floor}H${right}`, MEDIUM);
  pen.line(
    upTo(Math.floor((right - left) / 5)).map((step) => d`M${left + 4 + step * 5} ${floor}l-3 3.5`),
    FINE,
  );
  return floor + 4;
}

/** Returns the y of its bottom edge. */
export function scaleBar(pen: Pen, { width, size }: Sheet, scale: number, top: number): number {
  const most = (width * 0.42) / scale;
  const power = 10 ** Math.floor(Math.log10(most));
  const whole = greatestOf(
    [1, 2, 5].map((step) => step * power).filter((step) => step <= most),
    power,
  );
  const [left, long] = [(width - whole * scale) / 2, whole * scale];
  pen.within("scale", (inner) => inner.line(box(left, top, long, size * 0.35), FINE * 1.5));
  pen.blot([0, 2, 4, 6, 8].map((tenth) => box(left + (long * tenth) / 10, top, long / 10, size * 0.35)));
  pen.words("0", left - size, top + size * 0.5, size);
  pen.words(`${formatNumber(whole)} feet`, left + long + size * 0.5, top + size * 0.5, size);
  return top + size * 0.8;
}

export function inked(...pens: Pen[]): Markup {
  const style = { fill: "none", stroke: "currentColor", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag(
    "g",
    { ...style, "font-family": "Georgia,'Times New Roman',serif" },
    pens.map(({ marks }) => marks),
  );
}

function measuresOf(design: Design): string {
  const { length, height } = feetOf(design, rulesOf(design));
  return `${feet(length)} long and ${feet(height)} deep.`;
}

export const describe = (design: Design) => `${shipName(design)}, with a ${design.hull} hull ${measuresOf(design)}`;

export function finished(pen: Pen, sheet: Sheet, depth: number, description: string): Markup {
  const { width, margin } = sheet;
  const height = Math.ceil(depth + margin * 0.8);
  const backing = new Pen();
  backing.shape(box(0, 0, width, height), 0);
  if (sheet === SHEETS.wide) {
    backing.line(box(2, 2, width - 4, height - 4), 2.2);
    backing.line(box(7, 7, width - 14, height - 14), FINE * 1.4);
  }
  return tag(
    "svg",
    {
      xmlns: SVG,
      class: "plate",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `${description} ${CAVEAT}`,
    },
    inked(backing, pen),
  );
}

function title(pen: Pen, design: Design, { width, margin, size }: Sheet, top: number): number {
  const [large, spread] = [size * 2, 1.3];
  pen.centred(
    shortened(shipName(design).toUpperCase(), large, (width - 4 * margin) / spread),
    width / 2,
    top + large,
    large,
    { spread },
  );
  const about = [design.type, design.flag, design.year].filter(Boolean).join(", ");
  if (about)
    pen.centred(shortened(about, size * 1.1, width - 4 * margin), width / 2, top + large + size * 1.7, size * 1.1, {
      italic: true,
    });
  return top + large + size * 2.2;
}

export interface Options {
  width?: Width;
  isTitled?: boolean;
  section?: typeof cutaway;
}

export function sideViewOf(design: Design, { width = "wide", isTitled = false, section }: Options = {}): Markup {
  const [sheet, rules, pen] = [SHEETS[width], rulesOf(design), new Pen(width === "wide" ? 1 : 0.8)];
  const { margin, size } = sheet;
  const { length } = feetOf(design, rules);
  const scale = scaleFor(sheet, length);
  const top = isTitled ? title(pen, design, sheet, margin) : margin * 0.7;
  let depth = standing(pen, design, sheet, scale, top);
  depth = scaleBar(pen, sheet, scale, depth + size * 0.8);
  if (section) {
    // A pane has no room to spare, so there the cutaway has a scale of its own.
    const long = width === "wide" ? Math.max(length * scale, sheet.width / 2) : sheet.width - 4 * margin;
    const stern = width === "wide" ? sternAt(sheet, long) : 2 * margin;
    depth = section(pen, design, rules, { ...frameOf(sheet), origin: [stern, depth + size * 2.3], length: long });
  }
  depth = paragraph(pen, [measuresOf(design), CAVEAT], depth + size * 0.2, frameOf(sheet));
  return finished(pen, sheet, depth, describe(design));
}
