/** Which row or column of a sheet is which in another copy, when some have been inserted or deleted. */
import { diffArrays } from "diff";
import { upTo } from "../../lib/maths/numbers";

/** Past so many insertions and deletions, lines are paired in order. */
const MOST_EDITS = 1000;

/** The filled rows or columns of a sheet, in order, each with what it holds. */
export type Lines = [index: number, holds: string][];

export class Alignment {
  /** From my index to theirs. */
  readonly pairs = new Map<number, number>();
  readonly removed: number[];
  readonly added: number[];

  constructor(mine: Lines, theirs: Lines) {
    const [a, b] = [mine, theirs].map((lines) => lines.map(([, holds]) => holds)) as [string[], string[]];
    const runs = diffArrays(a, b, { maxEditLength: MOST_EDITS }) ?? [];
    let [at, otherAt, removed, added] = [0, 0, 0, 0];
    /** Lines that take each other's place are the same lines, edited. */
    const pairUp = (same: number) => {
      const pair = (count: number) =>
        upTo(count).forEach((step) => this.pairs.set(mine[at + step]![0], theirs[otherAt + step]![0]));
      pair(Math.min(removed, added));
      [at, otherAt, removed, added] = [at + removed, otherAt + added, 0, 0];
      pair(same);
      [at, otherAt] = [at + same, otherAt + same];
    };
    for (const run of runs) {
      if (run.removed) removed += run.count;
      else if (run.added) added += run.count;
      else pairUp(run.count);
    }
    [removed, added] = [mine.length - at, theirs.length - otherAt];
    pairUp(0);
    const met = new Set(this.pairs.values());
    this.removed = mine.flatMap(([index]) => (this.pairs.has(index) ? [] : index));
    this.added = theirs.flatMap(([index]) => (met.has(index) ? [] : index));
  }

  /** Where a reference now points. A range that ended on a deleted line shrinks, as it does in Excel. */
  moved = (index: number, isLast: boolean): number => {
    const paired = this.pairs.get(index);
    if (paired !== undefined) return paired;
    const [from, to] = [...this.pairs].findLast(([each]) => each < index) ?? [-1, -1];
    const gone = this.removed.filter((each) => each > from && (each < index || (isLast && each === index)));
    return to + index - from - gone.length;
  };
}
