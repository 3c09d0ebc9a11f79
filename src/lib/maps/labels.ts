/** Placing labels on a map so that they cover neither each other nor what they name. `y` runs down the page. */
import { sum, upTo } from "../maths/numbers";

/** `x` and `y` are its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Size = Pick<Box, "width" | "height">;

export interface Label {
  text: string;
  /** What it names, and how far to keep from that. */
  x: number;
  y: number;
  clear: number;
}

/** Size of the maps' 10-unit text, with its halo. The width is an overestimate. */
const [LETTER, LINE] = [6.4, 12];
/** Beside is best, and then above or below. */
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;
const RINGS = 8;
const STRIDE = LINE / 2;

export const squareAt = ({ x, y }: { x: number; y: number }, radius: number): Box => ({
  x,
  y,
  width: 2 * radius,
  height: 2 * radius,
});

function overlapArea(a: Box, b: Box): number {
  const along = (at: "x" | "y", size: "width" | "height") =>
    Math.max(0, Math.min(a[size], b[size], (a[size] + b[size]) / 2 - Math.abs(a[at] - b[at])));
  return along("x", "width") * along("y", "height");
}

/** The nearest place anywhere in the frame, for a label in a crowd. */
function anywhere(label: Label, { width, height }: Size, frame: Box, isFree: (box: Box) => boolean): Box | undefined {
  const along = (middle: number, room: number) =>
    upTo(Math.floor(room / STRIDE) + 1).map((step) => middle - room / 2 + step * STRIDE);
  const away = ({ x, y }: Box) => Math.hypot(x - label.x, y - label.y);
  return along(frame.x, frame.width - width)
    .flatMap((x) => along(frame.y, frame.height - height).map((y) => ({ x, y, width, height })))
    .sort((a, b) => away(a) - away(b))
    .find(isFree);
}

/** The point of a box that is nearest to what it names. */
function edgeOf({ x, y, width, height }: Box, label: Label) {
  const nearest = (middle: number, size: number, to: number) =>
    Math.max(middle - size / 2, Math.min(middle + size / 2, to));
  return { x: nearest(x, width, label.x), y: nearest(y, height, label.y) };
}

/**
 * Each label in turn takes the nearest free place within the frame, avoiding `spared` if it can. With no place free
 * it is left out. A label placed further off has `isAway`, and needs a line to what it names.
 */
export function placeLabels<L extends Label>(labels: L[], obstacles: Box[], frame: Box, spared: Box[] = []) {
  const taken = [...obstacles];
  const covered = (box: Box, others: Box[]) => Math.round(sum(others.map((other) => overlapArea(box, other))));
  const isFree = (box: Box) => covered(box, taken) === 0 && covered(box, [frame]) >= Math.floor(box.width * box.height);
  return labels.flatMap((label) => {
    const size = { width: label.text.length * LETTER + 4, height: LINE };
    const near = upTo(RINGS)
      .flatMap((ring) =>
        DIRECTIONS.map(([across, down]) => {
          const gap = (label.clear + ring * LINE) / Math.hypot(across, down);
          const [x, y] = [label.x + across * (gap + size.width / 2), label.y + down * (gap + size.height / 2)];
          return { box: { x, y, ...size }, ring };
        }),
      )
      .filter(({ box }) => isFree(box));
    // A label moved far to avoid something could be mistaken for another ship's.
    const best = near.find(({ box, ring }) => ring <= 1 && covered(box, spared) === 0) ?? near[0];
    const box = best?.box ?? anywhere(label, size, frame, isFree);
    if (!box) return [];
    taken.push(box);
    return { ...label, box, edge: edgeOf(box, label), isAway: best?.ring !== 0 };
  });
}
