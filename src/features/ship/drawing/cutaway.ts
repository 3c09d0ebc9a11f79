/** The cutaway: each compartment furnished and named. One too small for its name gets a letter, and a line in the key. */
import { greatestOf, upTo } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import { shapeOf } from "../rules/catalogued";
import type { Design } from "../rules/design";
import { isArmoured } from "../rules/ship";
import { compartmentsOf, type Compartment } from "./compartments";
import { furnish } from "./furniture";
import { outlineOf } from "./hullForm";
import { paragraph } from "./paragraph";
import { around, BOLD, box, d, FINE, oval, shortened, widthOf, type Pen } from "./pen";
import { extentOf, holds, middleOf, type Box, type Point } from "./polygon";

/** Its name on one line or on two, as high in it as will fit. */
function nameplate({ label, outline }: Compartment, size: number): (Box & { lines: string[] }) | undefined {
  const [[x, middle], [top]] = [middleOf(outline), extentOf(outline, 1)];
  const name = shortened(label, size, size * 22);
  return [[name], name.split(/ (?=\S+$)/)]
    .flatMap((lines) => {
      const [width, height] = [
        greatestOf(lines.map((line) => widthOf(line, size))) + size * 0.7,
        size * (lines.length * 1.3 + 0.15),
      ];
      const levels = [
        ...upTo(4)
          .map((step) => top + 4 + step * 5)
          .filter((y) => y < middle - height),
        middle - height / 2,
      ];
      return levels.map((y) => ({ x: x - width / 2, y, width, height, lines }));
    })
    .find(({ x, y, width, height }) => holds(outline, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }));
}

/** Positions as close as possible to `wanted`, at least `step` apart and between the margins. */
function spaced(wanted: number[], step: number, [least, most]: [number, number]): number[] {
  const places: number[] = [];
  for (const x of wanted) places.push(Math.max(x, least, (places.at(-1) ?? -Infinity) + step));
  return places.map((x, index) => Math.min(x, most - (places.length - 1 - index) * step));
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

interface Frame {
  /** The x of the stern and the y of the deck. */
  origin: Point;
  length: number;
  margins: [number, number];
  /** The font size. */
  size: number;
}

/** Returns the y of its bottom edge. */
export function cutaway(pen: Pen, design: Design, rules: Rules, frame: Frame): number {
  const {
    origin: [x, top],
    length,
    margins,
    size,
  } = frame;
  const half = extentOf(outlineOf(shapeOf(design), length), 1)[1];
  const outline = outlineOf(shapeOf(design), length, [x, top + half]);
  const rooms = compartmentsOf(design, rules, outline).map((each) => ({ ...each, plate: nameplate(each, size) }));
  for (const room of rooms) {
    pen.line(around(room.outline));
    furnish(pen, room, Math.min(size, length / 55));
  }
  pen.line(around(outline), BOLD * (isArmoured(design) ? 2.2 : 1.3));

  const lettered = rooms
    .filter(({ plate }) => !plate)
    .map(({ label, outline: own }) => ({ label, at: middleOf(own) }))
    .sort((a, b) => a.at[0] - b.at[0])
    .slice(0, LETTERS.length);
  // A room that is on several decks has one letter.
  const labels = [...new Set(lettered.map(({ label }) => label))];
  // A letter goes above or below the hull, whichever is nearer.
  const rows = [top - size * 0.7, top + 2 * half + size * 0.7].map((y, row) => {
    const own = lettered.filter(({ at }) => Number(at[1] > top + half + 1) === row);
    const places = spaced(
      own.map(({ at }) => at[0]),
      size * 1.25,
      margins,
    );
    return own.map((each, index) => ({
      ...each,
      row,
      end: [places[index] ?? 0, y] as Point,
      letter: LETTERS[labels.indexOf(each.label)] ?? "",
    }));
  });
  const plates = rooms.flatMap(({ plate }) => plate ?? []);
  for (const { at, end, row, letter } of rows.flat()) {
    pen.line(d`M${at[0]} ${at[1]}L${end[0]} ${end[1]}`, FINE * 1.3);
    pen.blot(oval(...at, size * 0.13));
    pen.centred(letter, end[0], end[1] + size * (row ? 1 : -0.25), size);
  }
  for (const { x: left, y, width, height, lines } of plates) {
    pen.shape(box(left, y, width, height), FINE);
    lines.forEach((line, row) => pen.centred(line, left + width / 2, y + size * (row * 1.3 + 1.05), size));
  }
  const key = labels.map((label, index) => `${LETTERS[index]}. ${shortened(label, size, size * 16)}`);
  return paragraph(pen, key, top + 2 * half + size * (rows[1]?.length ? 2.1 : 0.5), frame);
}
