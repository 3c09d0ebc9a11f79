/** Placing labels on a map so that they cover neither each other nor what they name. `y` runs down the page. */
import { sum, upTo } from "./numbers";

/** By its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Label {
  text: string;
  /** What it names, and how far to keep from that. */
  x: number;
  y: number;
  clear: number;
}

/** Of the maps' 10-unit lettering, with its halo. The width errs on the wide side. */
const [LETTER, LINE] = [6.4, 12];
/** Beside is best, and then above or below. */
const WAYS = [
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

export const squareAt = ({ x, y }: { x: number; y: number }, radius: number): Box => ({
  x,
  y,
  width: 2 * radius,
  height: 2 * radius,
});

function shared(a: Box, b: Box): number {
  const along = (at: "x" | "y", size: "width" | "height") =>
    Math.max(0, Math.min(a[size], b[size], (a[size] + b[size]) / 2 - Math.abs(a[at] - b[at])));
  return along("x", "width") * along("y", "height");
}

/**
 * Each label in turn takes the nearest free place within the frame or, with none free, the one that covers least.
 * One that had to stand off `isAway`, and wants a line to what it names.
 */
export function placeLabels<L extends Label>(labels: L[], obstacles: Box[], frame: Box) {
  const taken = [...obstacles];
  return labels.map((label) => {
    const [width, height] = [label.text.length * LETTER + 4, LINE];
    const places = upTo(RINGS).flatMap((ring) =>
      WAYS.map(([across, down]) => {
        const gap = (label.clear + ring * LINE) / Math.hypot(across, down);
        const box = { x: label.x + across * (gap + width / 2), y: label.y + down * (gap + height / 2), width, height };
        const outside = width * height - shared(box, frame);
        const edge = { x: label.x + across * gap, y: label.y + down * gap };
        return {
          box,
          edge,
          isAway: ring > 0,
          covers: Math.round(2 * outside + sum(taken.map((other) => shared(box, other)))),
        };
      }),
    );
    const { box, edge, isAway } = places.reduce((best, other) => (other.covers < best.covers ? other : best));
    taken.push(box);
    return { ...label, box, edge, isAway };
  });
}
