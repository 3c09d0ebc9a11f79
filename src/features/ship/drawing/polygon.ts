/** Convex outlines, and cutting them. y runs down the page. */
import { greatestOf, leastOf, sum } from "../../../lib/maths/numbers";

export type Point = [x: number, y: number];
export type Polygon = Point[];
export type Axis = 0 | 1;

const edgesOf = (polygon: Polygon) => polygon.map((point, index) => [point, polygon.at(index - 1) ?? point] as const);

export const areaOf = (polygon: Polygon) =>
  Math.abs(sum(edgesOf(polygon).map(([a, b]) => a[0] * b[1] - b[0] * a[1]))) / 2;

export function extentOf(polygon: Polygon, axis: Axis): [least: number, most: number] {
  const along = polygon.map((point) => point[axis]);
  return [leastOf(along), greatestOf(along)];
}

function crossing(a: Point, b: Point, axis: Axis, at: number): Point[] {
  if (a[axis] === b[axis] || (a[axis] - at) * (b[axis] - at) > 0) return [];
  const share = (at - a[axis]) / (b[axis] - a[axis]);
  return [[a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]];
}

/** Where a line across that axis enters and leaves. One that misses is brought to the nearer end. */
export function spanAt(polygon: Polygon, axis: Axis, at: number): [number, number] {
  const [least, most] = extentOf(polygon, axis);
  const within = Math.min(most, Math.max(least, at));
  return extentOf(
    edgesOf(polygon).flatMap(([a, b]) => crossing(a, b, axis, within)),
    axis ? 0 : 1,
  );
}

/** The part before the line, and the part after it. */
export function cut(polygon: Polygon, axis: Axis, at: number): [Polygon, Polygon] {
  const side = (sign: number) =>
    edgesOf(polygon).flatMap(([point, before]) => [
      ...crossing(before, point, axis, at),
      ...(sign * (point[axis] - at) > 0 ? [point] : []),
    ]);
  return [side(-1), side(1)];
}

const HALVINGS = 24;

/** Slices along an axis, with areas in proportion to these amounts. */
export function slices(polygon: Polygon, axis: Axis, amounts: number[]): Polygon[] {
  let rest = polygon;
  return amounts.map((amount, index) => {
    if (index === amounts.length - 1) return rest;
    const wanted = (areaOf(rest) * amount) / sum(amounts.slice(index));
    let [low, high] = extentOf(rest, axis);
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (low + high) / 2;
      if (areaOf(cut(rest, axis, middle)[0]) < wanted) low = middle;
      else high = middle;
    }
    const [slice, after] = cut(rest, axis, (low + high) / 2);
    rest = after;
    return slice;
  });
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function holds(polygon: Polygon, { x, y, width, height }: Box): boolean {
  const [left, right] = extentOf(polygon, 0);
  const isWithin = ([top, bottom]: [number, number]) => top <= y && y + height <= bottom;
  return left <= x && x + width <= right && [x, x + width].every((at) => isWithin(spanAt(polygon, 0, at)));
}

/** A point well inside it. */
export function middleOf(polygon: Polygon): Point {
  const x = extentOf(slices(polygon, 0, [1, 1])[0] ?? [], 0)[1];
  return [x, sum(spanAt(polygon, 0, x)) / 2];
}
