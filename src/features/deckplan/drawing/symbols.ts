/** The plan's symbols, as paths. Each is drawn about its middle, with the bow to the right. */
import { upTo } from "../../../lib/maths/numbers";
import { around, box, d, oval } from "../../ship/drawing/pen";
import type { Point } from "../../ship/drawing/polygon";

/** The side of a square, in the drawing's units. */
export const SQUARE = 20;

export const [THIN, PARTITION, BULKHEAD, PLATING] = [0.7, 1.4, 2.4, 3.2];

export type Glyph = (x: number, y: number) => string;

const centred = (x: number, y: number, width: number, height = width) =>
  box(x - width / 2, y - height / 2, width, height);

const spokes = (x: number, y: number, count: number, from: number, to: number) =>
  upTo(count)
    .map((at) => [Math.cos((at * 2 * Math.PI) / count), Math.sin((at * 2 * Math.PI) / count)] as Point)
    .map(([c, s]) => d`M${x + c * from} ${y + s * from}L${x + c * to} ${y + s * to}`)
    .join("");

export const crate: Glyph = (x, y) => centred(x, y, 15) + d`M${x - 7.5} ${y - 7.5}l15 15m0-15l-15 15`;
export const cask: Glyph = (x, y) => oval(x, y, 6.5) + d`M${x - 2.2} ${y - 6}v12m4.4 0v-12`;
export const bench: Glyph = (x, y) => centred(x, y, 17, 11) + oval(x - 4, y, 2.2) + centred(x + 3.5, y, 4);
export const table: Glyph = (x, y) =>
  oval(x, y, 5.2) + [-1, 1].flatMap((i) => [-1, 1].map((j) => oval(x + i * 6, y + j * 6, 2.2))).join("");
export const stove: Glyph = (x, y) =>
  centred(x, y, 14) + [-1, 1].flatMap((i) => [-1, 1].map((j) => oval(x + i * 3.3, y + j * 3.3, 2))).join("");
export const safe: Glyph = (x, y) => centred(x, y, 14) + centred(x, y, 10) + oval(x, y, 2);
export const shelves: Glyph = (x, y) => centred(x, y, 15) + d`M${x - 2.5} ${y - 7.5}v15m5 0v-15`;
export const helm: Glyph = (x, y) => oval(x, y, 5.5) + oval(x, y, 1.5) + spokes(x, y, 8, 1.5, 8);
export const dials: Glyph = (x, y) => centred(x, y, 8, 16) + oval(x, y - 4, 2.2) + oval(x, y + 4, 2.2);
export const fan: Glyph = (x, y) => oval(x, y, 7.5) + oval(x, y, 2) + spokes(x, y, 5, 2, 7.5);
export const bomb: Glyph = (x, y) => oval(x + 2, y, 6, 3.5) + d`M${x - 4} ${y}l-4-4v8Z`;

/** In its rotating frame. */
export const engine = (x: number, y: number, radius = 8) =>
  oval(x, y, radius) +
  oval(x, y, radius * 0.75) +
  spokes(x, y, 4, radius * 0.4, radius) +
  d`M${x - radius * 0.4} ${y}L${x} ${y - radius * 0.4}L${x + radius * 0.4} ${y}L${x} ${y + radius * 0.4}Z`;

/** Two squares long, with its head towards `[along, across]`. Bunks, one above another, are struck through. */
export function bed(x: number, y: number, [along, across]: Point, isBunks = false): string {
  const oblong = (at: number, long: number, wide: number) =>
    centred(x + along * at, y + across * at, along ? long : wide, along ? wide : long);
  const stroke = d`M${x - along * 16 - across * 6.5} ${y - across * 16 - along * 6.5}l${along * 23 + across * 13} ${across * 23 + along * 13}`;
  return oblong(0, 32, 13) + oblong(11.5, 5, 9) + oblong(-4.5, 23, 13) + (isBunks ? stroke : "");
}

/** To be filled. Its barrel reaches as far as `[along, across]`, and is traced the same way round as its breech. */
export const gun = (x: number, y: number, [along, across]: Point, bore = 2.4) =>
  oval(x, y, bore * 1.8) + centred(x + along / 2, y + across / 2, -(Math.abs(along) || bore), Math.abs(across) || bore);

export const boat = (x: number, y: number, width: number, height: number) => {
  const radius = Math.min(width, height) / 2;
  const corner = (across: number, down: number) => d`a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [long, deep] = [width - 2 * radius, height - 2 * radius];
  return `${d`M${x - long / 2} ${y - height / 2}h${long}`}${corner(1, 1)}${d`v${deep}`}${corner(-1, 1)}${d`h${-long}`}${corner(-1, -1)}${d`v${-deep}`}${corner(1, -1)}`;
};

/** In a wall that runs along the ship, or across it. */
export const door = (x: number, y: number, isAlong: boolean, long = 13) =>
  centred(x, y, isAlong ? long : 4, isAlong ? 4 : long);

/** A door in the hull, to be filled. `slope` is the plating's. */
export function outerDoor(x: number, y: number, slope = 0): string {
  const [c, s] = [1, slope].map((part) => part / Math.hypot(1, slope)) as Point;
  const corner = (along: number, out: number): Point => [x + along * c - out * s, y + along * s + out * c];
  return around([corner(-8, -3.5), corner(8, -3.5), corner(8, 3.5), corner(-8, 3.5)]);
}

export const ladder: Glyph = (x, y) =>
  d`M${x - 7} ${y - 8}v16m7 0v-16` + [-5, -1.7, 1.7, 5].map((rung) => d`M${x - 7} ${y + rung}h7`).join("");

/** Beside a ladder, to be filled. `way` is 1 for up, and -1 for down. */
export const arrow = (x: number, y: number, way: number) => d`M${x + 1.8} ${y - way}h6.4l-3.2 ${-way * 7}Z`;

export const burst = (x: number, y: number, radius = 12) =>
  `${upTo(20)
    .map((at) => {
      const [turn, reach] = [(at * Math.PI) / 10, at % 2 ? radius * 0.58 : radius];
      return (at ? "L" : "M") + d`${x + reach * Math.sin(turn)} ${y + reach * Math.cos(turn)}`;
    })
    .join("")}Z`;
