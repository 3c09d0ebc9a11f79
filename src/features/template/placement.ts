/** Finding the template in a workbook whose sheets may have been renamed or copied, and rows and columns inserted. */
import { stringifyStructRef, toCol } from "@borgar/fx";
import { attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { entriesOf, memoised, memoisedFor } from "../../lib/records";
import type { SheetPlan } from "../../workbook/layout/plan";
import { type Template } from "../../workbook/layout/plan";
import { type List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { addressOf, areaOf, contains, LAST_ROW, rangeOf, referenceOf, type Area } from "../../workbook/model/address";
import { sameName, sheetNamed, type Book, type Cell, type Sheet } from "../../workbook/model/book";
import { cellsWhere, eachCell } from "../../workbook/model/cellAccess";
import { Names } from "../../workbook/model/names";
import { headingsOf, tableNamed, tablesIn, withStructured, type TablePlace } from "../../workbook/model/tables";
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

/** The chain, with those hints that whole rows or columns inserted between its anchors would explain. */
function withHints(chain: Anchor[], hints: Anchor[]): Anchor[] {
  const fits = ([planned, actual]: Anchor) => {
    const before = chain.findLast(([position]) => position <= planned);
    const after = chain.find(([position]) => position >= planned);
    if (!before || !after) return true;
    const shifts = [before, after].map(([from, to]) => to - from);
    return actual - planned >= Math.min(...shifts) && actual - planned <= Math.max(...shifts);
  };
  return inOrder([...chain, ...chain, ...hints.filter(fits)]);
}

/** A Table may grow into the gap under it or push it down, so the rows after its end are measured from what follows. */
function withEnds(chain: Anchor[], ends: Anchor[]): Anchor[] {
  const added = ends.flatMap(([planned, actual]): Anchor[] => {
    const [from, to] = chain.find(([position]) => position >= planned) ?? [];
    if (from === undefined || to === undefined) return [[planned, actual]];
    const gap = Math.min(from - planned, to - actual);
    return gap > 0 ? [[from - gap, to - gap]] : [];
  });
  return [...chain, ...added].sort((a, b) => a[0] - b[0]);
}

/** A row or column with no anchor keeps its distance from the previous anchor, unless that leaves it no room. */
function axis(chain: Anchor[]): Axis {
  const known = new Map(chain);
  return (planned) => {
    if (known.has(planned)) return known.get(planned);
    const next = chain.findIndex(([position]) => position > planned);
    const [from, to] = chain.at(next < 0 ? -1 : Math.max(0, next - 1)) ?? [0, 0];
    const actual = planned + to - from;
    return actual < 0 || (next >= 0 && actual >= chain[next]![1]) ? undefined : actual;
  };
}

const outline = memoised(
  (formula) => `=${withStructured(formula, () => "").replace(/\$?\b[A-Z]{1,2}\$?\d+\b|_xlfn\.| /g, "")}`,
);

/** The addresses of each label and formula outside the Tables, in reading order. References within a formula are left out. */
function landmarks(cells: Record<string, Cell>, tables: Area[]): Map<string, Area[]> {
  const found = new Map<string, Area[]>();
  eachCell(cells, ({ value, formula }, top, left) => {
    if (tables.some((table) => contains(table, top, left))) return;
    const mark = formula === undefined ? typeof value === "string" && value : outline(formula);
    if (mark)
      found
        .set(mark, found.get(mark) ?? [])
        .get(mark)!
        .push({ top, left, bottom: top, right: left });
  });
  for (const areas of found.values()) areas.sort((a, b) => a.top - b.top || a.left - b.left);
  return found;
}

export interface PlannedTable {
  name: string;
  area: Area;
  headings: string[];
  /** Without one, it is a Table of fixed workings. */
  list?: List;
}

const surveyOf = memoisedFor((plan: SheetPlan) => {
  const cells = entriesOf(plan.cells);
  const tables = entriesOf(plan.tables).map(([name, range]): PlannedTable => {
    const area = areaOf(range);
    return { name, area, headings: headingsOf(plan, area), list: plan.lists.find((list) => list.name === name) };
  });
  const marks = landmarks(
    Object.fromEntries(cells.filter(([, cell]) => !cell.field)),
    tables.map(({ area }) => area),
  );
  const listed = new Set(cells.flatMap(([, { listed, name }]) => (listed && name) || []));
  const defined = namesOn(plan);
  return {
    tables,
    marks,
    labels: [...[...marks.keys()].filter((mark) => !mark.startsWith("=")), ...tables.flatMap((each) => each.headings)],
    defined,
    // A sort leaves the name of a list's cell behind, so it says nothing of where that cell is.
    names: defined.flatMap(({ name, refersTo, table }) =>
      table || listed.has(name) ? [] : [[name, (referenceOf(refersTo) as { area: Area }).area] as const],
    ),
    // A list's formulas are found by heading, since rows are added and deleted.
    checked: cells.filter(([, cell]) => !cell.listed && (cell.formula !== undefined || cell.name || cell.fixed)),
  };
});

/** One of the template's Tables, and the Table of the sheet that stands for it, if any. */
export interface PlacedTable extends PlannedTable {
  found?: TablePlace;
  /** Where each of its columns is now, by its heading. */
  columns: (number | undefined)[];
}

/** A Table that was renamed, or is on a copied sheet, is known by its headings. */
function tablesOn(book: Book, sheet: Sheet, planned: PlannedTable[]): PlacedTable[] {
  const present = tablesIn(book).filter((table) => sameName(table.sheet, sheet.name));
  const others = present.filter((table) => !planned.some(({ name }) => sameName(name, table.name)));
  return planned.map((table) => {
    const columnsIn = ({ area }: TablePlace) => {
      const headings = headingsOf(sheet, area).map(tidy);
      return table.headings.map((each) =>
        headings.includes(tidy(each)) ? area.left + headings.indexOf(tidy(each)) : undefined,
      );
    };
    const isAlike = (other: TablePlace) =>
      columnsIn(other).filter((column) => column !== undefined).length > table.headings.length * (2 / 3);
    const found = present.find(({ name }) => sameName(name, table.name)) ?? others.find(isAlike);
    return { ...table, found, columns: found ? columnsIn(found) : [] };
  });
}

/** One sheet of the template, as it lies in a workbook. */
export class Placement {
  /** Where a row or a column of the template is now. */
  readonly row: Axis;
  readonly column: Axis;
  readonly isUnmoved: boolean;
  /** The sheet's names, with where each is in the template. Tables, and the names of a list's cells, are not among them. */
  readonly names;
  readonly tables: PlacedTable[];

  /** A copy of a sheet has names of its own, and `scope` is then its name. */
  constructor(
    readonly plan: SheetPlan,
    readonly sheet: Sheet,
    readonly scope: string | undefined,
    names: Names,
  ) {
    const survey = surveyOf(plan);
    this.tables = tablesOn(names.book, sheet, survey.tables);
    const pairs: [Area, Area][] = [];
    for (const [name, area] of (this.names = survey.names)) {
      const target = names.target(name, scope);
      if (target?.sheet === sheet) pairs.push([area, target.area]);
    }
    const present = landmarks(
      sheet.cells,
      this.tables.flatMap(({ found }) => found?.area ?? []),
    );
    for (const [mark, planned] of survey.marks) {
      const actual = present.get(mark);
      if (actual?.length === planned.length) planned.forEach((area, index) => pairs.push([area, actual[index]!]));
    }
    const along = (side: keyof Area) => pairs.map(([planned, actual]): Anchor => [planned[side], actual[side]]);
    const [rows, columns, headings, ends]: [Anchor[], Anchor[], Anchor[], Anchor[]] = [
      along("top"),
      along("left"),
      [],
      [],
    ];
    for (const { area, found, list, columns: places } of this.tables) {
      if (!found) continue;
      rows.push([area.top, found.area.top]);
      if (list) ends.push([area.bottom + 1, found.area.bottom + 1]);
      // A column inserted in a Table alone moves its headings, and nothing above or below.
      places.forEach((place, index) => place !== undefined && headings.push([area.left + index, place]));
    }
    this.isUnmoved = [...rows, ...columns, ...headings].every(([planned, actual]) => planned === actual);
    this.row = axis(this.isUnmoved ? [] : withEnds(inOrder(rows), ends));
    this.column = axis(this.isUnmoved ? [] : withHints(inOrder(columns), headings));
  }

  /** Where a cell of the template is now. Undefined if its row or column was deleted. */
  address(planned: string): string | undefined {
    if (this.isUnmoved) return planned;
    const { top, left } = areaOf(planned);
    const table = this.tables.find(({ area }) => contains(area, top, left));
    const [row, column] = [this.row(top), table?.columns[left - table.area.left] ?? this.column(left)];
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

  /** The name of the Table that a cell of this sheet is in, or "". */
  tableAt(address: string): string {
    const { top, left } = areaOf(address);
    return this.tables.find(({ found }) => found && contains(found.area, top, left))?.found?.name ?? "";
  }

  /** A formula of the template, with the names that this sheet's Tables have. Excel renames them on a copy. */
  withOwnTables(formula: string): string {
    const renamed = this.tables.filter(({ name, found }) => found && found.name !== name);
    if (renamed.length === 0) return formula;
    return withStructured(formula, (each) =>
      stringifyStructRef({
        ...each,
        table: renamed.find(({ name }) => name === each.table)?.found?.name ?? each.table,
      }),
    );
  }

  /** One of its lists, as this sheet has it. Undefined if it has not. Throws if the list is damaged. */
  list(book: Book, list: List): ListInBook<List["fields"]> | undefined {
    const table = this.tables.find((each) => each.list === list);
    if (table) {
      const name = table.found?.name;
      return name === undefined ? undefined : new ListInBook(book, name === list.name ? list : { ...list, name });
    }
    const isHere = new Names(book).target(list.name, this.scope)?.sheet.name === this.sheet.name;
    return isHere ? new ListInBook(book, list, this.scope) : undefined;
  }

  /** Those that can be read. The audit reports the rest. */
  lists(book: Book): ListInBook<List["fields"]>[] {
    return this.plan.lists.flatMap((list) => attempt(() => this.list(book, list)).value ?? []);
  }

  /** Each cell of the template that is still there, with its address now. */
  *cells() {
    for (const [from, planned] of surveyOf(this.plan).checked) {
      const address = this.address(from);
      if (address) yield { planned, address, cell: this.sheet.cells[address] };
    }
  }

  /** Where the template has those that have gone with their row or column. */
  get deleted(): Area[] {
    return this.isUnmoved
      ? []
      : surveyOf(this.plan).checked.flatMap(([from]) => (this.address(from) ? [] : areaOf(from)));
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
  for (const { name } of surveyOf(plan).defined) {
    const sheet = names.definition(name, scope)?.scope === scope && names.target(name, scope)?.sheet;
    if (sheet && !taken.includes(sheet)) votes.set(sheet, (votes.get(sheet) ?? 0) + 1);
  }
  return [...votes].filter(([, count]) => count > least).sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** This many names are too few to outvote one that points at another sheet. */
const FEW_NAMES = 3;

/** The share of the plan's labels that a sheet has. */
function similarity(plan: SheetPlan, book: Book, sheet: Sheet): number {
  const labels = new Set<unknown>(surveyOf(plan).labels);
  const present = cellsWhere(book, sheet, ({ value }) => labels.has(value)).map(([, { value }]) => value);
  return new Set(present).size / labels.size;
}

function originalOf(names: Names, plan: SheetPlan, claimed: string[], taken: Sheet[]): Sheet | undefined {
  const named = homeSheet(names, plan, undefined, 0, taken) ?? sheetNamed(names.book, plan.name);
  const { defined, tables } = surveyOf(plan);
  // Nobody can point a Table's name at another sheet.
  const hasTable = tables.some(({ name }) => named && tableNamed(names.book, name)?.sheet === named.name);
  if (defined.length > FEW_NAMES || hasTable) return named;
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
    // A stray name may point at another sheet of the template.
    const taken = placed.map(({ sheet }) => sheet);
    const { defined, tables } = surveyOf(plan);
    const original = originalOf(names, plan, [...scopes, ...known], taken);
    if (original) placed.push(new Placement(plan, original, undefined, names));
    for (const scope of scopes) {
      const copy = homeSheet(names, plan, scope, (defined.length - tables.length) / 2, taken);
      if (copy?.name === scope && copy !== original) placed.push(new Placement(plan, copy, scope, names));
    }
  }
  return placed;
}
