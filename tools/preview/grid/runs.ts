/** A sheet's formulas as runs, each a formula filled down a column. */
import type { IRange } from "@univerjs/core";
import { upTo } from "../../../src/lib/maths/numbers";
import type { Translate } from "./addressing";
import { patternOf } from "./compiled";
import type { Run } from "./graph";
import type { Reach } from "./reads";
import type { GridSheet } from "./sheet";

export interface Reading {
  translate: Translate;
  /** The formula as the engine is to see it, what it reads, and the ids of the sheets that those are on. */
  study(formula: string, sheetId: string): Reach & { formula: string; sheetIds: string };
  /** Whether a formula means the same in every row. It does not if a name's addresses move. */
  isShared: boolean;
}

function runAt({ study }: Reading, sheetId: string, given: string, row: number, column: number): Run {
  const { formula, reads, isVolatile, isOpaque, sheetIds } = study(given, sheetId);
  const [key, origin] = [patternOf(formula, row) + sheetIds, { row, column }];
  return { formula, reads, isVolatile, isOpaque, sheetId, column, top: row, bottom: row, origin, key };
}

/** `edges` are the rows at which a Table begins, or has just ended. */
export function runsOn(sheet: GridSheet, edges: Set<number>, reading: Reading): Run[] {
  const [runs, { id }] = [[] as Run[], sheet];
  const last: { run: Run; typed?: string; pattern: string }[] = [];
  sheet.forEachFormula((typed, row, column) => {
    const above = reading.isShared && last[column]?.run.bottom === row - 1 ? last[column] : undefined;
    // The rows of a Table mostly hold the very same text.
    if (above?.typed === typed && !edges.has(row)) return void above.run.bottom++;
    const formula = reading.translate(typed, id, row, column);
    const pattern = patternOf(formula, row);
    const run = above?.pattern === pattern ? above.run : runAt(reading, id, formula, row, column);
    if (run === above?.run) run.bottom++;
    else runs.push(run);
    last[column] = { run, pattern, typed: patternOf(typed, row) === typed ? typed : undefined };
  });
  return runs;
}

/** The formula of a conditional format or a validation is written for the first cell of its first range. */
export function runsOfRule(sheet: GridSheet, formulaId: string, formula: string, ranges: IRange[], reading: Reading) {
  if (!ranges[0]) return [];
  const first = runAt(reading, sheet.id, formula, ranges[0].startRow, ranges[0].startColumn);
  const { bottom, right } = sheet.area;
  return ranges.flatMap(({ startRow, startColumn, endRow, endColumn }) =>
    upTo(Math.max(0, Math.min(endColumn, right) - startColumn + 1)).map((across): Run => ({
      ...first,
      formulaId,
      column: startColumn + across,
      top: startRow,
      bottom: Math.min(endRow, bottom),
    })),
  );
}

/** The parts of `runs` that `former` did not have. */
export function newIn(runs: Run[], former: Run[]): Run[] {
  const keyOf = ({ formulaId, column, key }: Run) => `${formulaId} ${column} ${key}`;
  const known = new Map<string, Run[]>();
  for (const run of former) known.set(keyOf(run), [...(known.get(keyOf(run)) ?? []), run]);
  return runs.flatMap((run) =>
    (known.get(keyOf(run)) ?? []).reduce(
      (parts, { top, bottom }) =>
        parts
          .flatMap((part) => [
            { ...part, bottom: Math.min(part.bottom, top - 1) },
            { ...part, top: Math.max(part.top, bottom + 1) },
          ])
          .filter((part) => part.top <= part.bottom),
      [run],
    ),
  );
}
