/** Finding the template in a workbook whose sheets may have been renamed or copied, and rows and columns inserted. */
import { toCol } from "@borgar/fx";
import { attempt } from "../../lib/attempt";
import { entriesOf, memoised, memoisedFor } from "../../lib/records";
import type { SheetPlan } from "../../workbook/layout/plan";
import { type Template } from "../../workbook/layout/plan";
import { ListInBook } from "../../workbook/lists/listInBook";
import { addressOf, areaOf, LAST_ROW, rangeOf, referenceOf, type Area } from "../../workbook/model/address";
import { cellsWhere, sheetNamed, type Book, type Cell, type Sheet } from "../../workbook/model/book";
import type { Names } from "../../workbook/model/names";
import { namesOn } from "./template";

/** Where something is in the template, and where it is now. */
type Anchor = [planned: number, actual: number];

type Axis = (planned: number) => number | undefined;

/** The anchors with the most votes that stay in order. A stray name or a retyped label is outvoted. */
function inOrder(anchors: Anchor[]): Anchor[] {
  const votes = new Map<string, { anchor: Anchor; weight: number; total: number; before?: number }>();
  for (const anchor of anchors) {
    const vote =
      votes.get(anchor.join()) ?? votes.set(anchor.join(), { anchor, weight: 0, total: 0 }).get(anchor.join())!;
    vote.weight++;
  }
  const candidates = [...votes.values()].sort((a, b) => a.anchor[0] - b.anchor[0]);
  for (const [index, candidate] of candidates.entries()) {
    for (let earlier = 0; earlier < index; earlier++) {
      const { anchor, total } = candidates[earlier]!;
      if (anchor[0] < candidate.anchor[0] && anchor[1] < candidate.anchor[1] && total > candidate.total)
        Object.assign(candidate, { total, before: earlier });
    }
    candidate.total += candidate.weight;
  }
  const chain: Anchor[] = [];
  let link = candidates.toSorted((a, b) => b.total - a.total)[0];
  for (; link; link = candidates[link.before ?? -1]) chain.unshift(link.anchor);
  return chain;
}

/** A row or column with no anchor keeps its distance from the previous anchor, unless that leaves it no room. */
function axis(anchors: Anchor[]): Axis {
  const chain = inOrder(anchors);
  const known = new Map(chain);
  return (planned) => {
    if (known.has(planned)) return known.get(planned);
    const next = chain.findIndex(([position]) => position > planned);
    const [from, to] = chain.at(next < 0 ? -1 : Math.max(0, next - 1)) ?? [0, 0];
    const actual = planned + to - from;
    return actual < 0 || (next >= 0 && actual >= chain[next]![1]) ? undefined : actual;
  };
}

const outline = memoised((formula) => `=${formula.replace(/\$?\b[A-Z]{1,2}\$?\d+\b| /g, "")}`);

/** The addresses of each label and formula on a sheet, in reading order. Addresses within a formula are left out. */
function landmarks(cells: Record<string, Cell>): Map<string, Area[]> {
  const found = new Map<string, Area[]>();
  for (const address of Object.keys(cells)) {
    const { value, formula } = cells[address]!;
    const mark = formula === undefined ? typeof value === "string" && value : outline(formula);
    if (mark)
      found
        .set(mark, found.get(mark) ?? [])
        .get(mark)!
        .push(areaOf(address));
  }
  for (const areas of found.values()) areas.sort((a, b) => a.top - b.top || a.left - b.left);
  return found;
}

const surveyOf = memoisedFor((plan: SheetPlan) => {
  const cells = entriesOf(plan.cells);
  return {
    marks: landmarks(Object.fromEntries(cells.filter(([, cell]) => !cell.field))),
    names: namesOn(plan).map(({ name, refersTo }) => [name, (referenceOf(refersTo) as { area: Area }).area] as const),
    // A list's formulas are found by heading, since rows are added and deleted.
    checked: cells.filter(([, cell]) => !cell.listed && (cell.formula !== undefined || cell.name || cell.fixed)),
  };
});

/** One sheet of the template, as it lies in a workbook. */
export class Placement {
  /** Where a row or a column of the template is now. */
  readonly row: Axis;
  readonly column: Axis;
  readonly isUnmoved: boolean;
  /** The sheet's names, with where each is in the template. */
  readonly names;

  /** A copy of a sheet has names of its own, and `scope` is then its name. */
  constructor(
    readonly plan: SheetPlan,
    readonly sheet: Sheet,
    readonly scope: string | undefined,
    names: Names,
  ) {
    const survey = surveyOf(plan);
    const pairs: [Area, Area][] = [];
    for (const [name, area] of (this.names = survey.names)) {
      const target = names.target(name, scope);
      if (target?.sheet === sheet) pairs.push([area, target.area]);
    }
    const present = landmarks(sheet.cells);
    for (const [mark, planned] of survey.marks) {
      const actual = present.get(mark);
      if (actual?.length === planned.length) planned.forEach((area, index) => pairs.push([area, actual[index]!]));
    }
    this.isUnmoved = pairs.every(([planned, actual]) => planned.top === actual.top && planned.left === actual.left);
    const along = (side: keyof Area): Axis =>
      this.isUnmoved ? (planned) => planned : axis(pairs.map(([planned, actual]) => [planned[side], actual[side]]));
    [this.row, this.column] = [along("top"), along("left")];
  }

  /** Where a cell of the template is now. Undefined if its row or column was deleted. */
  address(planned: string): string | undefined {
    if (this.isUnmoved) return planned;
    const { top, left } = areaOf(planned);
    const [row, column] = [this.row(top), this.column(left)];
    return row === undefined || column === undefined ? undefined : addressOf(row, column);
  }

  range({ top, left, bottom, right }: Area): string | undefined {
    if (top === 0 && bottom === LAST_ROW) {
      const [first, last] = [this.column(left), this.column(right)];
      return first === undefined || last === undefined ? undefined : `${toCol(first)}:${toCol(last)}`;
    }
    const [first, last] = [this.address(addressOf(top, left)), this.address(addressOf(bottom, right))];
    return first && last && rangeOf(areaOf(`${first}:${last}`));
  }

  /** Each cell of its lists. The lists of a copied sheet are not read. */
  listedCells(book: Book) {
    return (this.scope ? [] : this.plan.lists).flatMap((list) => {
      // The audit reports a damaged table, so here it just has no cells.
      const table = attempt(() => new ListInBook(book, list)).value;
      return table?.rows.flatMap((row) => table.cellsOn(row)) ?? [];
    });
  }

  /** Each cell of the template that is still there, with its address now. */
  *cells() {
    for (const [from, planned] of surveyOf(this.plan).checked) {
      const address = this.address(from);
      if (address) yield { planned, address, cell: this.sheet.cells[address] };
    }
  }
}

/** The sheet that most of these names point at, if more than `least` do. */
function homeSheet(
  names: Names,
  plan: SheetPlan,
  scope: string | undefined,
  least: number,
  taken: Sheet[],
): Sheet | undefined {
  const votes = new Map<Sheet, number>();
  for (const [name] of surveyOf(plan).names) {
    const sheet = names.definition(name, scope)?.scope === scope && names.target(name, scope)?.sheet;
    if (sheet && !taken.includes(sheet)) votes.set(sheet, (votes.get(sheet) ?? 0) + 1);
  }
  return [...votes].filter(([, count]) => count > least).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** This many names are too few to outvote one that points at another sheet. */
const FEW_NAMES = 3;

/** The share of the plan's labels that a sheet has. */
function similarity(plan: SheetPlan, book: Book, sheet: Sheet): number {
  const labels = new Set<unknown>([...surveyOf(plan).marks.keys()].filter((mark) => !mark.startsWith("=")));
  const present = cellsWhere(book, sheet, ({ value }) => labels.has(value)).map(([, { value }]) => value);
  return new Set(present).size / labels.size;
}

function originalOf(names: Names, plan: SheetPlan, claimed: string[], taken: Sheet[]): Sheet | undefined {
  const named = homeSheet(names, plan, undefined, 0, taken) ?? sheetNamed(names.book, plan.name);
  if (surveyOf(plan).names.length > FEW_NAMES) return named;
  const others = names.book.sheets.filter(({ name }) => !claimed.includes(name));
  return [named ?? [], others].flat().find((sheet) => similarity(plan, names.book, sheet) > 1 / 2);
}

/** Every sheet of the template that the workbook holds, and every copy of one. */
export function placements(names: Names, { sheets }: Template): Placement[] {
  const scopes = [...new Set(names.book.names.flatMap(({ scope }) => scope ?? []))];
  // Ship and Card have most of the Fleet's labels, and must not be mistaken for it.
  const known = sheets.flatMap((plan) => homeSheet(names, plan, undefined, FEW_NAMES, [])?.name ?? []);
  const placed: Placement[] = [];
  for (const plan of sheets) {
    // An interrupted upgrade has already moved some names to another sheet of the template.
    const taken = placed.map(({ sheet }) => sheet);
    const original = originalOf(names, plan, [...scopes, ...known], taken);
    if (original) placed.push(new Placement(plan, original, undefined, names));
    for (const scope of scopes) {
      const copy = homeSheet(names, plan, scope, surveyOf(plan).names.length / 2, taken);
      if (copy?.name === scope && copy !== original) placed.push(new Placement(plan, copy, scope, names));
    }
  }
  return placed;
}
