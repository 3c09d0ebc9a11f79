/** How a sheet of the template has grown since a release, and where its new rows and columns go in a workbook. */
import { InputError } from "../../core/kinds";
import { sum, upTo } from "../../core/numbers";
import { addressOf, areaOf, rangeOf, type Area } from "../../spreadsheet/address";
import { isEmpty, type Cell } from "../../spreadsheet/book";
import { SIDES, type Direction, type Line } from "../../spreadsheet/changes/lines";
import type { PlannedCell, SheetPlan } from "../../spreadsheet/layout/plan";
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

/** A name is surer than any number of words. */
const NAME_WEIGHT = 100;

function likeness(older: PlannedCell[] = [], newer: PlannedCell[] = []): number {
  const words = wordsOn(older);
  const names = newer.filter(({ name }) => name && older.some((cell) => cell.name === name));
  return NAME_WEIGHT * names.length + wordsOn(newer).filter((word) => words.includes(word)).length;
}

/** For each row or column of the newer plan, the one of the older that it was, if any. All the older must be there. */
export function origins(older: SheetPlan, newer: SheetPlan, direction: Direction): (number | undefined)[] {
  const count = ({ heights, widths }: SheetPlan) => Object.keys(direction === "row" ? heights : widths).length;
  const spare = count(newer) - count(older);
  if (spare < 0) throw new Error(`The ${newer.name} sheet has lost a ${direction}, which no upgrade may do.`);
  if (spare === 0) return upTo(count(newer));

  // The best account so far of the older lines, for each number of new ones among them.
  const [was, is] = [linesOf(older.cells, direction), linesOf(newer.cells, direction)];
  let accounts = upTo(spare + 1).map(() => ({ score: 0, places: [] as number[] }));
  const best = (some: typeof accounts) => some.reduce((a, b) => (b.score > a.score ? b : a));
  for (const line of upTo(count(older)))
    accounts = accounts.map((_, added, all) => {
      const { score, places } = best(all.slice(0, added + 1));
      return { score: score + likeness(was[line], is[line + added]), places: [...places, line + added] };
    });
  const { places } = best(accounts);
  return upTo(count(newer)).map((line) => (places.includes(line) ? places.indexOf(line) : undefined));
}

/** The rows, or the columns, of one sheet. */
class Axis {
  readonly origins;
  private readonly was;

  constructor(
    private readonly placement: Placement,
    private readonly plan: SheetPlan,
    private readonly direction: Direction,
  ) {
    this.origins = origins(placement.plan, plan, direction);
    this.was = linesOf(placement.plan.cells, direction);
  }

  isNew = (line: number) => this.origins[line] === undefined;

  /** Where a line is once there is room. One that is new or blank keeps its distance from the last that can be seen. */
  place(line: number): number | undefined {
    const origin = this.origins[line];
    if (origin !== undefined && this.was[origin]) return this.placement[this.direction](origin);
    const before = line === 0 ? -1 : this.place(line - 1);
    return before === undefined ? undefined : before + 1;
  }

  /** Lines to insert, in order. Room that an interrupted upgrade has made, or begun to fill, is used again. */
  get lacking(): number[] {
    const { placement, plan, direction } = this;
    if (!this.origins.includes(undefined)) return [];
    const [present, planned] = [linesOf(placement.sheet.cells, direction), linesOf(plan.cells, direction)];
    const oldWords = new Set(wordsOn(this.was.flat()));
    const isFree = (line: number) => {
      const place = this.place(line);
      if (place === undefined)
        throw new InputError(
          `A ${direction} of the template has been deleted from ${placement.sheet.name}, so the upgrade cannot tell where its new one goes. The Audit tab can say more.`,
        );
      const own = wordsOn(planned[line]).filter((word) => !oldWords.has(word));
      return !present[place] || wordsOn(present[place]).some((word) => own.includes(word));
    };

    const runs: number[][] = [[]];
    this.origins.forEach((origin, line) => (this.was[origin ?? -1] ? runs.push([]) : runs.at(-1)?.push(line)));
    const wanting = runs.filter((run) => run.some(this.isNew) && !run.every(isFree));
    const added = wanting.map((run) => run.filter(this.isNew));
    return added.flatMap((lines, index) => {
      const pushed = sum(added.slice(0, index).map(({ length }) => length));
      return lines.flatMap((line) => this.place(line) ?? []).map((place) => place + pushed);
    });
  }
}

/** Today's plan of a sheet, laid over a sheet that was made from an older one. */
export class Growth {
  readonly row: Axis;
  readonly column: Axis;

  constructor(
    readonly placement: Placement,
    readonly plan: SheetPlan,
  ) {
    [this.row, this.column] = [new Axis(placement, plan, "row"), new Axis(placement, plan, "column")];
  }

  get lacking(): Line[] {
    const sheet = this.placement.sheet.name;
    return (["row", "column"] as const).flatMap((direction) =>
      this[direction].lacking.map((index) => ({ sheet, direction, index })),
    );
  }

  /** The address that a cell of today's plan had in the older, unless it lies on a new row or column. */
  origin(planned: string): string | undefined {
    const { top, left } = areaOf(planned);
    const [row, column] = [this.row.origins[top], this.column.origins[left]];
    return row === undefined || column === undefined ? undefined : addressOf(row, column);
  }

  range({ top, left, bottom, right }: Area): string | undefined {
    const [first, last] = [this.row.place(top), this.row.place(bottom)];
    const [start, end] = [this.column.place(left), this.column.place(right)];
    if (first === undefined || last === undefined || start === undefined || end === undefined) return undefined;
    return rangeOf({ top: first, bottom: last, left: start, right: end });
  }
}
