/** Moves overlapping map marks apart. */
import { upTo } from "../maths/numbers";
import type { Box } from "./labels";

interface Point {
  x: number;
  y: number;
}

const BEARINGS = 12;
/** A distance too small to see. */
const TOLERANCE = 0.01;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const isWithin = ({ x, y }: Point, frame: Box, margin: number) =>
  Math.abs(x - frame.x) <= frame.width / 2 - margin && Math.abs(y - frame.y) <= frame.height / 2 - margin;

/**
 * Where to draw each mark, so that its centre is `gap` from every other's and from each of `fixed`. Marks that share a
 * place form a ring around it. A mark with `isAway` needs a line to its true position.
 */
export function spread(marks: Point[], gap: number, frame: Box, fixed: Point[] = []): (Point & { isAway: boolean })[] {
  const taken = [...fixed];
  const isFree = (place: Point) => taken.every((other) => distance(place, other) > gap - TOLERANCE);
  const sharing = (mark: Point) => upTo(marks.length).filter((other) => distance(mark, marks[other]!) < TOLERANCE);

  function placeFor(mark: Point, index: number): Point {
    const group = sharing(mark);
    const nearest = group.length > 1 ? gap / 2 / Math.sin(Math.PI / group.length) : 0;
    const start = group.indexOf(index) / group.length;
    if ((nearest === 0 && isFree(mark)) || !isWithin(mark, frame, 0)) return mark;
    for (let radius = Math.min(nearest, 2 * gap); radius < frame.width; radius += gap / 4) {
      const free = upTo(BEARINGS)
        .map((step) => 2 * Math.PI * (start + step / BEARINGS))
        .map((angle) => ({ x: mark.x - radius * Math.cos(angle), y: mark.y - radius * Math.sin(angle) }))
        .find((place) => isFree(place) && isWithin(place, frame, gap / 2));
      if (free) return free;
    }
    return mark;
  }

  // Marks that share no position are placed first, so that they do not move for those that must move anyway.
  const placed = marks.map((mark) => ({ ...mark, isAway: false }));
  for (const [index, mark] of [...marks.entries()].sort(([, a], [, b]) => sharing(a).length - sharing(b).length)) {
    const { x, y } = placeFor(mark, index);
    taken.push({ x, y });
    placed[index] = { x, y, isAway: distance({ x, y }, mark) > TOLERANCE };
  }
  return placed;
}
