/** Which formulas an edit affects, and in what order. A filled-down column is one entry, so a long list costs little. */
import { LAST_ROW, overlap, type Area } from "../../../src/workbook/model/address";
import type { End, Reach } from "./reads";

/** Cells of one column that hold the same formula, filled down. */
export interface Run extends Reach {
  sheetId: string;
  column: number;
  top: number;
  bottom: number;
  formula: string;
  /** The cell for which the formula is written. */
  origin: { row: number; column: number };
  /** The same for two runs only if their cells in the same row would calculate the same. */
  key: string;
  /** It is a conditional format's or a validation's, so nothing depends on it. */
  formulaId?: string;
}

export interface Place {
  sheetId: string;
  area: Area;
}

/** A run, or a range that all of a run reads. The range has a step of its own, which saves a link from each cell to each. */
interface Node {
  run: Run;
  /** The number of its first step. */
  first: number;
}

interface Link {
  reader: Node;
  rows: End[];
  left: number;
  right: number;
  /** The rows that any cell of the run reads. */
  top: number;
  bottom: number;
  /** The range's step, if it is the same range for every cell. */
  step?: number;
}

type Visit = (step: number) => void;

function follow({ reader: { run, first }, rows, step }: Link, top: number, bottom: number, visit: Visit): void {
  if (step !== undefined) return visit(step);
  // A range touches these rows if one end is at or above their bottom, and one is at or below their top.
  let [from, to] = [Infinity, -Infinity];
  for (const { at, moves } of rows) {
    from = Math.min(from, moves ? top - at + run.origin.row : at >= top ? 0 : Infinity);
    to = Math.max(to, moves ? bottom - at + run.origin.row : at <= bottom ? LAST_ROW : -Infinity);
  }
  for (let row = Math.max(from, run.top); row <= Math.min(to, run.bottom); row++) visit(first + row - run.top);
}

export class Graph {
  readonly isOpaque: boolean;
  /** For each step, the run that it is a cell of, or that reads it. */
  private readonly steps: Node[] = [];
  private readonly cellCount: number;
  private readonly nodes: Node[];
  private readonly sheets = new Map<string, { nodes: Node[]; links: Link[]; linksByColumn: Link[][] }>();

  constructor(runs: Run[], idOfSheet: (name: string) => string | undefined) {
    this.isOpaque = runs.some(({ isOpaque }) => isOpaque);
    this.nodes = runs.map((run) => {
      const node = { run, first: this.steps.length };
      for (let row = run.top; row <= run.bottom; row++) this.steps.push(node);
      if (!run.formulaId) this.on(run.sheetId).nodes.push(node);
      return node;
    });
    this.cellCount = this.steps.length;
    for (const reader of this.nodes) {
      const { reads, sheetId, origin, top, bottom, column } = reader.run;
      for (const { sheet, rows, columns } of reads) {
        const across = columns.map(({ at, moves }) => (moves ? at + column - origin.column : at));
        const down = (row: number) => rows.map(({ at, moves }) => (moves ? at + row - origin.row : at));
        this.on(sheet === undefined ? sheetId : (idOfSheet(sheet) ?? "")).links.push({
          reader,
          rows,
          left: Math.min(...across),
          right: Math.max(...across),
          top: Math.min(...down(top)),
          bottom: Math.max(...down(bottom)),
          step: top < bottom && !rows.some(({ moves }) => moves) ? this.steps.push(reader) - 1 : undefined,
        });
      }
    }
  }

  private on(sheetId: string) {
    if (!this.sheets.has(sheetId)) this.sheets.set(sheetId, { nodes: [], links: [], linksByColumn: [] });
    return this.sheets.get(sheetId)!;
  }

  private dependentsOf(step: number, visit: Visit): void {
    const { run, first } = this.steps[step]!;
    if (step >= this.cellCount) {
      for (let row = run.top; row <= run.bottom; row++) visit(first + row - run.top);
    } else if (!run.formulaId) {
      const [{ links, linksByColumn }, { column }, row] = [this.on(run.sheetId), run, run.top + step - first];
      for (const link of (linksByColumn[column] ??= links.filter(
        ({ left, right }) => left <= column && column <= right,
      )))
        if (link.top <= row && row <= link.bottom) follow(link, row, row, visit);
    }
  }

  /**
   * The formulas that are in `edited`, read `changed` or are `due`, and all that depend on them. Each comes after those
   * that it reads. Undefined if they make a circle.
   */
  order(edited: Place[], changed: Place[], isDue: (run: Run) => boolean): { run: Run; row: number }[] | undefined {
    const [isFound, waitsFor] = [new Uint8Array(this.steps.length), new Uint32Array(this.steps.length)];
    const found: number[] = [];
    const find = (step: number) => void (isFound[step] || ((isFound[step] = 1), found.push(step)));
    const findRows = ({ run, first }: Node, top = 0, bottom = LAST_ROW) => {
      for (let row = Math.max(top, run.top); row <= Math.min(bottom, run.bottom); row++) find(first + row - run.top);
    };
    for (const node of this.nodes) if (isDue(node.run)) findRows(node);
    for (const { sheetId, area } of edited)
      for (const node of this.on(sheetId).nodes)
        if (area.left <= node.run.column && node.run.column <= area.right) findRows(node, area.top, area.bottom);
    for (const { sheetId, area } of changed)
      for (const link of this.on(sheetId).links) if (overlap(link, area)) follow(link, area.top, area.bottom, find);

    // Both lists grow as they are walked.
    const count = (step: number) => (waitsFor[step]!++, find(step));
    for (const step of found) this.dependentsOf(step, count);
    const ordered = found.filter((step) => waitsFor[step] === 0);
    const release = (step: number) => void (--waitsFor[step]! || ordered.push(step));
    for (const step of ordered) this.dependentsOf(step, release);
    if (ordered.length < found.length) return undefined;
    return ordered
      .filter((step) => step < this.cellCount)
      .map((step) => ({ run: this.steps[step]!.run, row: this.steps[step]!.run.top + step - this.steps[step]!.first }));
  }
}
