/** How a sheet of the template has grown since a release, and where its new rows and columns go in a workbook. */
import { sum, upTo } from "../../../lib/maths/numbers";
import { SIDES, type Direction, type Line } from "../../../workbook/edits/lines";
import { columnsOf } from "../../../workbook/layout/columns";
import type { PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { addressOf, areaOf, overlap, rangeOf, type Area } from "../../../workbook/model/address";
import { isEmpty, type Cell } from "../../../workbook/model/book";
import type { Placement } from "../placement";

/** The cells that hold something, by row or by column. */
function linesOf<C extends Cell & { name?: string }>(cells: Record<string, C>, direction: Direction): C[][] {
  const lines: C[][] = [];
  for (const [address, cell] of Object.entries(cells))
    if (!isEmpty(cell) || cell.name) (lines[areaOf(address)[SIDES[direction]]] ??= []).push(cell);
  return lines;
}

const wordsOn = (line: Cell[] = []) =>
  line.flatMap(({ value, formula }) => (formula === undefined && typeof value === "string" ? value : []));

/** A matching name counts for more than any matching labels. */
const NAME_WEIGHT = 100;

function similarity(older: PlannedCell[] = [], newer: PlannedCell[] = []): number {
  if (older.length + newer.length === 0) return 1;
  const words = wordsOn(older);
  const names = newer.filter(({ name }) => name && older.some((cell) => cell.name === name));
  return NAME_WEIGHT * names.length + wordsOn(newer).filter((word) => words.includes(word)).length;
}

/** The keys of the columns of a sheet that is one calculated list. They are found by heading, so their order is free. */
function columnKeys({ lists: [list], widths }: SheetPlan): string[] | undefined {
  const keys = list?.worked && columnsOf(list).map(({ key }) => key);
  return keys?.length === widths.length ? keys : undefined;
}

/** Where an older line is in the newer plan, and where those above it are. */
interface Match {
  score: number;
  place: number;
  before?: Match;
}

/** For each row or column of the newer plan, its position in the older plan, if any. No older line may be missing. */
export function origins(older: SheetPlan, newer: SheetPlan, direction: Direction): (number | undefined)[] {
  const count = ({ heights, widths }: SheetPlan) => Object.keys(direction === "row" ? heights : widths).length;
  const spare = count(newer) - count(older);
  if (spare < 0) throw new Error(`The ${newer.name} sheet has lost a ${direction}, which no upgrade may do.`);
  const [oldKeys, newKeys] = direction === "column" ? [older, newer].map(columnKeys) : [];
  if (oldKeys && newKeys) return newKeys.map((key) => (oldKeys.includes(key) ? oldKeys.indexOf(key) : undefined));
  if (spare === 0) return upTo(count(newer));

  // The best match so far for the older lines, for each number of new lines among them.
  const [was, is] = [linesOf(older.cells, direction), linesOf(newer.cells, direction)];
  let matches = upTo(spare + 1).map((): Match => ({ score: 0, place: -1 }));
  const better = (a: Match, b: Match) => (b.score > a.score ? b : a);
  for (const line of upTo(count(older))) {
    let best: Match | undefined;
    matches = matches.map((match, added) => {
      best = better(best ?? match, match);
      return { score: best.score + similarity(was[line], is[line + added]), place: line + added, before: best };
    });
  }
  const places: number[] = [];
  for (let link = matches.reduce(better); link.before; link = link.before) places.unshift(link.place);
  return upTo(count(newer)).map((line) => (places.includes(line) ? places.indexOf(line) : undefined));
}

/** The rows of the template that have been deleted or emptied. A list's rows do not count: the user may delete those. */
export function lostRows(placement: Placement): number[] {
  const { plan, sheet } = placement;
  const present = linesOf(sheet.cells, "row");
  const listed = plan.lists.map(({ name }) => areaOf(plan.ranges[name] ?? ""));
  return linesOf(plan.cells, "row").flatMap((_, row) =>
    present[placement.row(row) ?? -1] || listed.some(({ top, bottom }) => row > top && row < bottom) ? [] : row,
  );
}

/** The rows, or the columns, of one sheet. */
class Axis {
  readonly origins;
  private readonly was;
  private readonly places: number[] = [];

  constructor(
    private readonly placement: Placement,
    private readonly plan: SheetPlan,
    private readonly direction: Direction,
    restores = false,
  ) {
    this.was = linesOf(placement.plan.cells, direction);
    const lost = restores ? lostRows(placement) : [];
    this.origins = origins(placement.plan, plan, direction).map((origin) =>
      lost.includes(origin ?? -1) ? undefined : origin,
    );
  }

  isNew = (line: number) => this.origins[line] === undefined;

  /** Where a line is once there is room, unless it was deleted. One that is new or blank follows the last that is there. */
  place(line: number): number | undefined {
    const origin = this.origins[line];
    if (origin !== undefined && this.was[origin]) return this.placement[this.direction](origin);
    for (let earlier = line - 1; earlier >= 0; earlier--) {
      const before = this.places[earlier] ?? this.place(earlier);
      if (before !== undefined) return (this.places[line] = before + 1);
    }
    return 0;
  }

  /** The runs of lines from `first` to `last` that are new, or that lay outside the span that they now belong to. */
  newRuns(first: number, last: number, [from, to] = [0, Infinity]): [first: number, last: number][] {
    const runs: [number, number][] = [];
    const isOutside = (line: number) => (this.origins[line] ?? -1) < from || (this.origins[line] ?? -1) > to;
    for (const line of upTo(last + 1)
      .slice(first)
      .filter(isOutside)) {
      const run = runs.at(-1);
      if (run?.[1] === line - 1) run[1] = line;
      else runs.push([line, line]);
    }
    return runs;
  }

  /** Lines to insert, in order. Room that an interrupted upgrade has made, or begun to fill, is used again. */
  get lacking(): number[] {
    const { placement, plan, direction } = this;
    if (!this.origins.includes(undefined)) return [];
    const [present, planned] = [linesOf(placement.sheet.cells, direction), linesOf(plan.cells, direction)];
    const oldWords = new Set(wordsOn(this.was.flat()));
    const heldAt = (line: number) => present[this.place(line) ?? line];
    const isFilled = (line: number) =>
      this.isNew(line) &&
      wordsOn(heldAt(line)).some((word) => !oldWords.has(word) && wordsOn(planned[line]).includes(word));

    const runs: number[][] = [[]];
    this.origins.forEach((origin, line) => (this.was[origin ?? -1] ? runs.push([]) : runs.at(-1)?.push(line)));
    const needingRoom = runs.filter((run) => run.some(this.isNew) && run.some(heldAt) && !run.some(isFilled));
    const added = needingRoom.map((run) => run.filter(this.isNew));
    return added.flatMap((lines, index) => {
      const pushed = sum(added.slice(0, index).map(({ length }) => length));
      return lines.flatMap((line) => this.place(line) ?? []).map((place) => place + pushed);
    });
  }
}

/** The current plan of a sheet, laid over a sheet that was made from an older one. */
export class Growth {
  readonly row: Axis;
  readonly column: Axis;

  /** With `restores`, a deleted row counts as new. */
  constructor(
    readonly placement: Placement,
    readonly plan: SheetPlan,
    restores = false,
  ) {
    [this.row, this.column] = [new Axis(placement, plan, "row", restores), new Axis(placement, plan, "column")];
  }

  get lacking(): Line[] {
    const sheet = this.placement.sheet.name;
    return (["row", "column"] as const).flatMap((direction) =>
      this[direction].lacking.map((index) => ({ sheet, direction, index })),
    );
  }

  /** The address that a cell of the current plan had in the older one, unless it lies on a new row or column. */
  origin(planned: string): string | undefined {
    const { top, left } = areaOf(planned);
    const [row, column] = [this.row.origins[top], this.column.origins[left]];
    return row === undefined || column === undefined ? undefined : addressOf(row, column);
  }

  /** The user adds and deletes the rows of an existing list, so they are found by the list's name. */
  isInOldList(planned: Area): boolean {
    return this.plan.lists.some(({ name }) => {
      const area = areaOf(this.plan.ranges[name] ?? "");
      return name in this.placement.plan.ranges && overlap({ ...area, top: area.top + 1 }, planned);
    });
  }

  range({ top, left, bottom, right }: Area): string | undefined {
    const [first, last] = [this.row.place(top), this.row.place(bottom)];
    const [start, end] = [this.column.place(left), this.column.place(right)];
    if (first === undefined || last === undefined || start === undefined || end === undefined) return undefined;
    return rangeOf({ top: first, bottom: last, left: start, right: end });
  }
}
