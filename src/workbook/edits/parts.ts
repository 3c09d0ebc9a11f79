/** Parts of sheets, which is how the open workbook is read and written. */
import { areaOf, LAST_COLUMN, LAST_ROW, overlap, sizeOf, type Area } from "../model/address";
import type { Edit, NewCell } from "./change";

/** Areas, by the id of their sheet. */
export type Parts = Map<string, Area[]>;

export const WHOLE_SHEET: Area = { top: 0, left: 0, bottom: LAST_ROW, right: LAST_COLUMN };

export function addPart(parts: Parts, id: string, areas: Area[] = []): void {
  const known = parts.get(id) ?? [];
  for (const area of areas) known.push(area);
  parts.set(id, known);
}

export function blockOf({ address, cells }: Edit): Area {
  const { top, left } = areaOf(address);
  return { top, left, bottom: top + cells.length - 1, right: left + (cells[0]?.length ?? 1) - 1 };
}

export const covers = (outer: Area, inner: Area) =>
  outer.top <= inner.top && outer.left <= inner.left && outer.bottom >= inner.bottom && outer.right >= inner.right;

/** The parts of `area` that lie in any of `others`. */
export const within = (others: Area[], area: Area): Area[] =>
  others
    .filter((other) => overlap(other, area))
    .map((other) => ({
      top: Math.max(other.top, area.top),
      left: Math.max(other.left, area.left),
      bottom: Math.min(other.bottom, area.bottom),
      right: Math.min(other.right, area.right),
    }));

const DOWN = { start: "top", end: "bottom", sides: ["left", "right"] } as const;
const ACROSS = { start: "left", end: "right", sides: ["top", "bottom"] } as const;

function joinedAlong(areas: Area[], { start, end, sides: [near, far] }: typeof DOWN | typeof ACROSS): Area[] {
  const runs: Area[] = [];
  for (const area of areas.toSorted((a, b) => a[near] - b[near] || a[far] - b[far] || a[start] - b[start])) {
    const last = runs.at(-1);
    if (last && last[near] === area[near] && last[far] === area[far] && area[start] <= last[end] + 1)
      last[end] = Math.max(last[end], area[end]);
    else runs.push({ ...area });
  }
  return runs;
}

/** The most areas that are checked for containing others. */
const MOST_COVERING = 50;

/** The same cells in few areas. */
export function joined(areas: Area[]): Area[] {
  const runs = joinedAlong(joinedAlong(areas, DOWN), ACROSS);
  const largest = runs.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MOST_COVERING);
  return runs.filter((area) => !largest.some((other) => sizeOf(other) > sizeOf(area) && covers(other, area)));
}

/** Bands of whole rows, of about `cells` cells each. A single row is cut across. */
export function sliced(area: Area, cells: number): Area[] {
  const { start, end } = area.top < area.bottom ? DOWN : ACROSS;
  const lines = area[end] - area[start] + 1;
  const step = Math.max(1, Math.floor(cells / (sizeOf(area) / lines)));
  return Array.from({ length: Math.ceil(lines / step) }, (_, index) => ({
    ...area,
    [start]: area[start] + index * step,
    [end]: Math.min(area[end], area[start] + (index + 1) * step - 1),
  }));
}

/** The cells of these blocks as few areas, in each of which `pick` finds the same. Those where it finds nothing are left out. */
export function areasAlike<T>(edits: Edit[], pick: (cell: NewCell) => T | undefined | false): [T, Area][] {
  const found = new Map<T, Area[]>();
  for (const edit of edits) {
    const { top, left } = blockOf(edit);
    edit.cells.forEach((row, r) =>
      row.forEach((cell, c) => {
        const value = cell && pick(cell);
        if (!value) return;
        const runs = found.get(value) ?? [];
        const last = runs.at(-1);
        if (last?.top === top + r && last.right === left + c - 1) last.right++;
        else runs.push({ top: top + r, bottom: top + r, left: left + c, right: left + c });
        found.set(value, runs);
      }),
    );
  }
  return [...found].flatMap(([value, runs]) => joinedAlong(runs, DOWN).map((area): [T, Area] => [value, area]));
}
