/** The hull from outside: plating, armour, and the openings of each compartment where it lies. */
import { sum, upTo } from "../../../lib/maths/numbers";
import { shapeOf } from "../rules/catalogued";
import type { Line } from "../rules/components";
import type { Design } from "../rules/design";
import { isArmoured } from "../rules/ship";
import type { Compartment } from "./compartments";
import { around, BOLD, box, d, FINE, MEDIUM, oval, through, widthOf, type Pen } from "./pen";
import { extentOf, holds, middleOf, spanAt, type Box, type Point, type Polygon } from "./polygon";
import type { Room } from "./rooms";

export interface Side {
  design: Design;
  lines: Line[];
  outline: Polygon;
  compartments: Compartment[];
  /** How large fittings are drawn. They shrink on a large ship, though less than true scale. */
  size: number;
}

/** A line along the hull, from -1 at the deck to 1 at the keel. */
function strake(outline: Polygon, level: number, from = 0, to = Infinity): Point[] {
  const stations = [...new Set(outline.map(([x]) => x))].sort((a, b) => a - b);
  const end = Math.min(to, stations.at(-1) ?? 0);
  return [from, ...stations.filter((x) => x > from && x < end), end].map((x) => {
    const [top, bottom] = spanAt(outline, 0, x);
    return [x, top + ((bottom - top) * (level + 1)) / 2];
  });
}

const level = (outline: Polygon, y: number) => spanAt(outline, 1, y).map((x): Point => [x, y]);

function plating(pen: Pen, { design, outline, size }: Side): void {
  const [length, half] = [extentOf(outline, 0)[1], extentOf(outline, 1)[1]];
  const [isFlat, armoured] = [shapeOf(design) === "brick", isArmoured(design)];
  const along = (at: number) => through(isFlat ? level(outline, at * half) : strake(outline, at));
  // An engraver shades a round thing with lines that crowd towards its edge.
  const shades = Math.round(15 / pen.nib);
  const lower = upTo(shades).map((step) => (isFlat ? 0.42 + (0.58 * step) / shades : Math.sin(0.5 + step / shades)));
  pen.line([...lower, ...(isFlat ? [] : [-0.97, -0.92, -0.84])].map(along), FINE);
  if (!isFlat) pen.dashes([0.3, 0.39, -0.74].map(along), FINE, 9, 4);

  const frames = Math.round(11 / size);
  const seams = upTo(frames - 1).map((frame) => {
    const x = (length * (frame + 1)) / frames;
    const [top, bottom] = spanAt(outline, 0, x);
    const bulge = isFlat ? 0 : (x / length - 0.5) * (bottom - top) * 0.2;
    return (shift: number) => d`M${x + shift} ${top}Q${x + shift + bulge} ${(top + bottom) / 2} ${x + shift} ${bottom}`;
  });
  pen.line(
    seams.map((seam) => seam(0)),
    armoured ? MEDIUM : FINE,
  );
  pen.dashes(
    seams.flatMap((seam) => (armoured ? [seam(-3.5), seam(3.5)] : seam(3))),
    armoured ? 1.5 : 0.9,
    0,
    5,
  );
  if (!armoured) return;

  const [upper, under] = [half * 0.14, half * 0.4];
  const [[aft, fore], [lowAft, lowFore]] = [spanAt(outline, 1, upper), spanAt(outline, 1, under)];
  const belt = new Array<Point>([aft, upper], [fore, upper], [lowFore, under], [lowAft, under]);
  pen.shape(around(belt), BOLD * 0.8);
  const [from, to] = [Math.max(aft, lowAft) + 8, Math.min(fore, lowFore) - 8];
  pen.dashes(
    [upper + 4, under - 4].map((y) => d`M${from} ${y}H${to}`),
    2,
    0,
    8,
  );
  pen.line(
    upTo(frames * 2).map((plate) => d`M${from + ((to - from) * (plate + 0.5)) / frames / 2} ${upper}V${under}`),
    FINE,
  );
  pen.dashes([-0.9, -0.62].map(along), 1.5, 0, 5);
}

/** Up to `count` boxes of that size, in even rows about the middle of an outline. */
function spread(outline: Polygon, count: number, width: number, height: number): Box[] {
  const [[left, right], [top, bottom]] = [extentOf(outline, 0), extentOf(outline, 1)];
  const most = Math.floor((right - left) / width);
  const grid = (columns: number, rows: number) => {
    const [across, down] = [
      Math.min((right - left) / columns, width * 1.8),
      Math.min((bottom - top) / rows, height * 1.4),
    ];
    return upTo(rows * columns)
      .map((at) => ({
        x: (left + right - width) / 2 + ((at % columns) - (columns - 1) / 2) * across,
        y: (top + bottom - height) / 2 + (Math.floor(at / columns) - (rows - 1) / 2) * down,
        width,
        height,
      }))
      .filter((each) => holds(outline, each));
  };
  let boxes: Box[] = [];
  for (let rows = 1; rows * height <= bottom - top && boxes.length < count; rows++)
    for (let columns = Math.min(most, Math.ceil(count / rows)); columns <= most && boxes.length < count; columns++) {
      const tried = grid(columns, rows);
      if (tried.length > boxes.length) boxes = tried;
    }
  return boxes.slice(0, count);
}

const PORTHOLES = { first: 7.5, second: 5.5, third: 4.5, fourth: 3.8 };
const MOST_PORTHOLES = 120;

const isBerth = (room: Room): room is keyof typeof PORTHOLES => room in PORTHOLES;

function porthole(pen: Pen, x: number, y: number, radius: number): void {
  pen.shape(oval(x, y, radius));
  pen.blot(oval(x, y, radius * 0.6));
}

function openings(pen: Pen, { design, compartments, size }: Side): void {
  for (const { room, outline, count } of compartments) {
    if (isBerth(room)) {
      const radius = PORTHOLES[room] * size;
      const found = spread(outline, Math.min(MOST_PORTHOLES, count), radius * 2.7, radius * 2.7);
      const centres = found.map(({ x, y, width }): Point => [x + width / 2, y + width / 2]);
      pen.within("portholes", (inner) => {
        for (const [x, y] of centres.length > 0 ? centres : [middleOf(outline)]) porthole(inner, x, y, radius);
      });
    }
    if (room === "hold")
      for (const { x, y, width, height } of spread(outline, 3, 92 * size, 62 * size)) {
        const [left, top, across, down] = [x + width * 0.12, y + height * 0.1, width * 0.76, height * 0.8];
        pen.shape(box(left, top, across, down), BOLD * 0.8);
        pen.line([box(left + 4, top + 4, across - 8, down - 8), d`M${left + across / 2} ${top}v${down}`], FINE);
        pen.line(d`M${left + 4} ${top + 4}l${across / 2 - 4} ${down - 8}l${across / 2 - 4} ${8 - down}`, FINE);
      }
    if (room === "engines")
      for (const { x, y, width, height } of spread(outline, Math.min(6, count), 40 * size, 26 * size)) {
        pen.shape(box(x + width * 0.12, y + height * 0.15, width * 0.76, height * 0.7));
        pen.line(upTo(7).map((slat) => d`M${x + width * (0.2 + slat * 0.1)} ${y + height * 0.27}v${height * 0.46}`));
      }
    if (room === "control")
      for (const { x, y, width, height } of spread(outline, 3, 15 * size, 20 * size)) {
        const isSlit = design.controlRoom === "military";
        pen.shape(box(x + 1, y + height * 0.1, width - 2, height * (isSlit ? 0.4 : 0.8)));
        pen.blot(box(x + 3, y + height * 0.1 + 2, width - 6, height * (isSlit ? 0.4 : 0.8) - 4));
      }
    if (room === "lock") {
      const [x] = middleOf(outline);
      const [width, height] = [11 * size, 21 * size];
      const y = Math.min(sum(spanAt(outline, 0, x)) / 2, spanAt(outline, 0, x)[1] - height - 8);
      pen.shape(
        d`M${x - width} ${y + height}V${y - height + width}a${width} ${width} 0 0 1 ${2 * width} 0V${y + height}Z`,
        BOLD * 0.8,
      );
      pen.line(
        [
          oval(x, y + 2, width * 0.45),
          d`M${x - width * 0.45} ${y + 2}h${width * 0.9}M${x} ${y + 2 - width * 0.45}v${width * 0.9}`,
        ],
        FINE,
      );
    }
  }
}

/** The name is painted on the blank side of the stores, if there is room. */
function paintedName(pen: Pen, { design: { name = "" }, compartments }: Side): void {
  const painted = name.toUpperCase().replace(/\s+/g, " ").trim();
  const stores = compartments.filter(({ room }) => room === "supplies" && painted);
  const boards = [22, 18, 15, 12, 10].flatMap((size) =>
    stores.flatMap(({ outline }) => {
      const [[x, y], width, height] = [middleOf(outline), widthOf(painted, size) * 1.25 + 12, size * 1.4];
      const board = { x: x - width / 2, y: y - height / 2, width, height };
      return holds(outline, { ...board, x: board.x - 6, width: width + 12 }) ? { ...board, size } : [];
    }),
  );
  if (!boards[0]) return;
  const { x, y, width, height, size } = boards[0];
  pen.shape(box(x, y, width, height), FINE);
  pen.centred(painted, x + width / 2, y + size * 1.05, size, { spread: 1.25 });
}

export function hullSide(pen: Pen, side: Side): void {
  const armoured = isArmoured(side.design);
  pen.shape(around(side.outline), 0);
  pen.within(armoured ? "armour" : "plating", (inner) => plating(inner, side));
  pen.line(around(side.outline), armoured ? BOLD * 1.6 : BOLD);
  openings(pen, side);
  paintedName(pen, side);
}
