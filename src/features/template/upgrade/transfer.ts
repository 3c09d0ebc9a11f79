/** Finds a place on today's sheets for each thing in an older workbook. */
import { tidy } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, grouped, keysOf, memoisedFor } from "../../../lib/records";
import { describeSpot, spotsNamed } from "../../../workbook/edits/change";
import { text } from "../../../workbook/layout/cells";
import { columnsOf } from "../../../workbook/layout/columns";
import type { SheetPlan } from "../../../workbook/layout/plan";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import type { List } from "../../../workbook/lists/definition";
import type { Spot } from "../../../workbook/model/address";
import { addressOf, areaOf, rangeOf } from "../../../workbook/model/address";
import type { Cell, Sheet } from "../../../workbook/model/book";
import { cellAt, isEmpty, isSameEntry, sameName, sheetNamed } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { headingsOf } from "../../../workbook/model/tables";
import { FLEET } from "../../fleet/sheets/fleetTable";
import { editionOfFormula, sameFormula } from "../compareFormulas";
import { Placement } from "../placement";
import { isOwnNote } from "./format1";
import { Kept } from "./kept";
import { Moves } from "./moves";
import type { NewSheet } from "./newSheets";
import type { OldList, OldRow, Origin } from "./oldRows";
import { heldBy, isFilled, isSpot } from "./oldRows";

/** The old Ship sheet worked out each result twice: CheckTotalCost. */
const nameNow = (name: string) => name.replace(/^Check(?=[A-Z])/, "");

const cellsByLabel = memoisedFor(({ cells }: SheetPlan) =>
  grouped(keysOf(cells), (address) => (cells[address]!.formula ? cells[address]!.label?.toLowerCase() : undefined)),
);

export class Transfer {
  /** What the user typed, and where it goes. */
  readonly carried: [from: Spot, to: Spot][] = [];
  /** The template's formulas that the user had changed, which stay changed. */
  readonly altered: Spot[] = [];
  /** The old template's results that a user can see. */
  readonly results: Spot[] = [];
  /** The inputs whose rows or columns had been deleted. */
  readonly lost: string[] = [];
  /** Cells that have a place, or were the template's own. */
  private readonly settled = new Set<string>();
  private readonly filled = new Set<string>();

  constructor(
    private readonly old: Names,
    private readonly fresh: () => Names,
    private readonly moves: Moves,
    private readonly hidesNotes: boolean,
  ) {}

  settle(spots: Spot[]): void {
    for (const spot of spots) this.settled.add(describeSpot(spot));
  }

  private put({ sheet, address }: Spot, entry: Cell): void {
    const { cells } = sheetNamed(this.fresh().book, sheet)!;
    cells[address] = { style: cells[address]?.style, ...entry };
  }

  private carry(from: Origin, to: Spot): void {
    if (!isSpot(from)) return this.put(to, from);
    this.moves.set(from, to);
    this.carried.push([from, to]);
    this.filled.add(describeSpot(to));
    this.settle([from]);
  }

  /** A changed formula goes to its result's new cell, or else is left for the Kept sheet. */
  private follow(from: Spot, to: Spot | undefined, isIntact: boolean): void {
    const isFormula = to && cellAt(this.fresh().book, to)?.formula !== undefined;
    if (to && (isIntact || isFormula)) this.moves.set(from, to);
    if (isIntact) return this.settle([from]);
    if (!isFormula) return;
    this.altered.push(from);
    this.carry(from, to);
  }

  /** Notes were once private, and now go on cards and in links. */
  private isSecret = (notes: Origin | undefined) => this.hidesNotes && isOwnNote(heldBy(this.old.book, notes));

  /** Fills a Table, and adds the user's own columns at its right. */
  list({ plan, sheet }: NewSheet, list: List, { rows, headings = [], own = [], ours = [] }: OldList): void {
    const { book } = this.old;
    const area = areaOf(plan.tables[list.name]!);
    const keys = columnsOf(list).map(({ key }) => key);
    const at = (row: number, column: number) => ({ sheet: sheet.name, address: addressOf(area.top + row, column) });
    const under = (row: number, key: string) =>
      keys.includes(key) && row <= area.bottom - area.top ? at(row, keys.indexOf(key)) : undefined;
    const titles = headingsOf(sheet, area);
    const noteColumn = (spot: Spot, column: number, bottom: number) => {
      this.moves.set(spot, at(0, column));
      const old = { ...areaOf(spot.address), bottom };
      this.moves.columns.push({ sheet: spot.sheet, area: old, table: list.name, heading: titles[column]! });
    };
    this.settle([...ours, ...own, ...headings.map(({ spot }) => spot)]);
    for (const { key, spot, bottom } of headings) if (keys.includes(key)) noteColumn(spot, keys.indexOf(key), bottom);
    for (const spot of own) {
      const typed = String(cellAt(book, spot)?.value ?? "").trim() || "Column";
      const [column, isFree] = [titles.length, (title: string) => !titles.some((other) => sameName(other, title))];
      titles.push([typed, ...upTo(column).map((copy) => `${typed} (${copy + 2})`)].find(isFree)!);
      sheet.cells[at(0, column).address] = text(titles[column]!, STYLES.column, LEFT, { wrap: true, valign: "top" });
      noteColumn(spot, column, headings[0]!.bottom);
    }
    plan.tables[list.name] = rangeOf({ ...area, right: titles.length - 1 });
    for (const row of upTo(area.bottom - area.top))
      for (const key of keysOf(list.fields)) this.put(under(row + 1, key)!, {});
    rows.forEach((old, index) => {
      const { inputs, results = [], own = [] } = old;
      const hides = list === FLEET && this.isSecret(inputs.notes);
      for (const [key, source] of entriesOf(inputs)) {
        const to = under(index + 1, hides && key === "notes" ? "refereeNotes" : key);
        if (to) this.carry(source, to);
      }
      for (const { key, spot, isIntact } of results) {
        this.follow(spot, under(index + 1, key), isIntact);
        if (list.worked?.results.some((each) => each.key === key) && isFilled(book, old)) this.results.push(spot);
      }
      if (index < area.bottom - area.top)
        own.forEach((spot, column) => this.carry(spot, at(index + 1, keys.length + column)));
    });
    if (list.constants) this.nameRows(plan, list, rows);
  }

  /** The rows may have been sorted, so each constant's name goes to the row that is called by it. */
  private nameRows({ cells, tables }: SheetPlan, list: List, rows: OldRow[]): void {
    for (const cell of Object.values(cells)) if (cell.listed && cell.constant) delete cell.name;
    for (const { name, cell } of list.constants!) {
      const row = rows.findIndex(
        ({ inputs }) => tidy(String(heldBy(this.old.book, inputs.name)?.value)) === tidy(cell!.row),
      );
      const column = columnsOf(list).findIndex(({ heading }) => heading === cell!.heading);
      cells[addressOf(areaOf(tables[list.name]!).top + 1 + row, column)]!.name = name;
    }
  }

  /** The cells outside an old sheet's lists go by their names or, with none, by their labels. */
  sheet(placement: Placement, home: NewSheet): void {
    const [fresh, { book }] = [this.fresh(), this.old];
    const named = (name: string) => spotsNamed(fresh, [name], home.sheet.name)[0];
    for (const [planAt, planned] of entriesOf(placement.plan.cells)) {
      const address = planned.listed ? undefined : placement.address(planAt);
      const from = { sheet: placement.sheet.name, address: address ?? "" };
      if (!address && !planned.listed && planned.field && planned.name)
        this.lost.push(`${planned.name} on ${from.sheet}`);
      if (!address || this.settled.has(describeSpot(from))) continue;
      const cell = cellAt(book, from);
      const { name = "", field, formula, link, label = "" } = planned;
      if (field) {
        const to = named(name === "ShipNotes" && this.isSecret(from) ? "RefereeNotes" : name);
        const isLinked = !!link && sameFormula(link, cell?.formula, from.sheet);
        if (to && isLinked) this.follow(from, to, true);
        // A constant in a list that has already been filled lost to the number typed there.
        else if (to && !this.filled.has(describeSpot(to))) this.carry(from, to);
        else if (!to && isLinked) this.settle([from]);
      } else if (formula) {
        const [alike, again] = [home.plan, placement.plan].map((plan) => cellsByLabel(plan).get(label.toLowerCase()));
        const byLabel =
          alike?.length === 1 && again?.length === 1 ? { sheet: home.sheet.name, address: alike[0]! } : undefined;
        const isIntact = isEmpty(cell) || !!editionOfFormula(placement, planned, cell?.formula);
        const isTwin = nameNow(name) !== name;
        if (isIntact || !isTwin) this.follow(from, name ? named(nameNow(name)) : byLabel, isIntact);
        if (name && !isTwin && planned.style?.size !== STYLES.working.size) this.results.push(from);
      } else if (name || isSameEntry(planned, cell)) {
        if (name && named(name)) this.moves.set(from, named(name)!);
        if (name.startsWith("Workbook") || isSameEntry(planned, cell)) this.settle([from]);
      }
    }
  }

  /** Gives whatever is left a row of the Kept sheet, and says how many. */
  rest(sheets: Sheet[], kept: Kept): Spot[] {
    const strays = sheets.flatMap(({ name: sheet, cells }) =>
      keysOf(cells)
        .map((address) => ({ sheet, address, ...areaOf(address) }))
        .filter((spot) => !isEmpty(cells[spot.address]) && !this.settled.has(describeSpot(spot)))
        .sort((a, b) => a.left - b.left || a.top - b.top)
        .map(({ address }) => ({ sheet, address })),
    );
    for (const spot of strays) this.carry(spot, kept.place(spot));
    return strays;
  }
}
