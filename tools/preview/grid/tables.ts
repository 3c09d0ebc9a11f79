/** Excel Tables, which Univer lacks. Each is kept as a name, so that Univer moves it with its rows. */

import { stringifyStructRef } from "@borgar/fx";
import { upTo } from "../../../src/lib/maths/numbers";
import { within } from "../../../src/workbook/edits/parts";
import {
  absolute,
  addressOf,
  areaOf,
  contains,
  overlap,
  qualified,
  rangeOf,
  type Area,
} from "../../../src/workbook/model/address";
import { isEmpty, sameName, type DefinedName } from "../../../src/workbook/model/book";
import { calculatedColumn, filledDown } from "../../../src/workbook/model/calculatedColumn";
import {
  areaIn,
  distinctHeadings,
  tablesIn,
  withStructured,
  type Structured,
} from "../../../src/workbook/model/tables";
import { addressing, type LiveTable, type Translate } from "./addressing";
import type { Grid } from "./grid";
import type { GridSheet } from "./sheet";

const [TABLE, WITH_TOTALS] = ["_table.", "_totals."];

export const nameInUniver = ({ name, table }: Pick<DefinedName, "name" | "table">) =>
  table ? (table.hasTotals ? WITH_TOTALS : TABLE) + name : name;

export function fromUniverName(name: string): Pick<DefinedName, "name" | "table"> {
  if (name.startsWith(WITH_TOTALS)) return { name: name.slice(WITH_TOTALS.length), table: { hasTotals: true } };
  return name.startsWith(TABLE) ? { name: name.slice(TABLE.length), table: {} } : { name };
}

const headingsOn = (sheet: GridSheet, area: Area) =>
  sheet.cellsIn({ ...area, bottom: area.top })[0]!.map(({ value = "" }) => String(value));

/** What becomes of a reference to a Table: the same in another spelling, other text, or undefined if it stays. */
type Respell = (reference: Structured, table: LiveTable, row: number) => Structured | string | void;

export class GridTables {
  private known?: LiveTable[];
  private translation?: { tables: LiveTable[]; key: string; translate: Translate };
  /** Our own writes must not be taken for the user's. */
  private isBusy = false;

  constructor(private readonly grid: Grid) {}

  /** Call when a Table's place or its headings may have changed. */
  forget(): void {
    this.known = undefined;
  }

  get all(): LiveTable[] {
    return (this.known ??= tablesIn(this.grid).flatMap((table) => {
      const sheet = this.grid.sheetNamed(table.sheet);
      return sheet ? { ...table, sheetId: sheet.id, headings: headingsOn(sheet, table.area) } : [];
    }));
  }

  named(name: string): LiveTable | undefined {
    return this.all.find((table) => sameName(table.name, name));
  }

  on({ id }: GridSheet): LiveTable[] {
    return this.all.filter(({ sheetId }) => sheetId === id);
  }

  at(sheet: GridSheet, row: number, column: number): LiveTable | undefined {
    return this.on(sheet).find(({ body }) => contains(body, row, column));
  }

  /** A formula that an add-in writes fills its column, if the cells that were not written with it are all alike. */
  autoFill(sheet: GridSheet, last: { address: string; formula: string }, written: Set<string>): void {
    const { top, left } = areaOf(last.address);
    const body = this.at(sheet, top, left)?.body;
    if (!body) return;
    const area = { ...body, left, right: left };
    const cells = sheet.cellsIn(area).map(([cell], row) => ({ ...cell, address: addressOf(area.top + row, left) }));
    const others = cells.filter(({ address }) => !written.has(address));
    const isAlike = (some: typeof cells) => calculatedColumn(some)?.isInEveryCell;
    if (isAlike(cells) || !(others.every(isEmpty) || isAlike(others))) return;
    const filled = filledDown(last);
    this.quietly(() => sheet.write([area], (row) => ({ formula: filled(addressOf(row, left)) })));
  }

  get translate(): Translate {
    const { all, translation: was } = this;
    if (was?.tables === all) return was.translate;
    const key = JSON.stringify(all);
    this.translation = { tables: all, key, translate: was?.key === key ? was.translate : addressing(all) };
    return this.translation.translate;
  }

  /** As Excel numbers a new Table, or a copy of one. */
  freeName(stem: string): string {
    let number = 1;
    while (this.named(stem + number) ?? this.grid.definedName(stem + number)) number++;
    return stem + number;
  }

  /** Makes a Table, or moves it. */
  place(name: string, sheet: GridSheet, area: Area, like = this.named(name)): void {
    const table = like && like.area.bottom > like.body.bottom ? ({ hasTotals: true } as const) : {};
    this.grid.setName({ name, table, refersTo: qualified(sheet.name, absolute(rangeOf(area))) });
    this.head(sheet, area);
  }

  remove({ name, area, body }: LiveTable): void {
    this.grid.removeName({ name, table: area.bottom > body.bottom ? { hasTotals: true } : {}, refersTo: "" });
  }

  /** Its cells stay, and references to it become addresses. */
  convertToRange(table: LiveTable): void {
    this.respell([table], (reference, { sheet: home, headings }, row) => {
      const area = areaIn(table, headings, reference, row);
      return area ? qualified(home, absolute(rangeOf(area))) : "#REF!";
    });
    this.remove(table);
  }

  /** Call after deleting their cells. */
  orphan(tables: LiveTable[]): void {
    for (const table of tables) this.remove(table);
    this.respell(tables, () => "#REF!");
  }

  /** A copied sheet gets Tables of its own, and its formulas refer to those. */
  copy(source: GridSheet, copy: GridSheet): void {
    const tables = this.on(source);
    const names = new Map<string, string>();
    for (const table of tables) {
      names.set(table.name, this.freeName(`${table.name}_`));
      this.place(names.get(table.name)!, copy, table.area, table);
    }
    this.respell(tables, (reference, { name }) => ({ ...reference, table: names.get(name)! }), [copy]);
  }

  /** `former` are the sheet's Tables before these cells were written. */
  edited(sheet: GridSheet, edited: Area, former: LiveTable[]): void {
    for (const table of this.isBusy ? [] : former) {
      if (overlap(edited, { ...table.area, bottom: table.area.top })) this.followHeadings(sheet, table);
      if (!sheet.extras.protected) this.grow(sheet, edited, table);
    }
  }

  /** `former` are the sheet's Tables before rows or columns were inserted or deleted. */
  shifted(sheet: GridSheet, former: LiveTable[], insertedRows?: Area): void {
    for (const was of former) {
      const table = this.named(was.name);
      if (!table) {
        this.orphan([was]);
        continue;
      }
      // A Table always has a row.
      if (table.body.bottom < table.body.top)
        this.place(table.name, sheet, { ...table.area, bottom: table.area.top + 1 });
      const lost = was.headings.filter((heading) => !table.headings.includes(heading));
      const isLost = (column: string) => lost.some((heading) => sameName(heading, column));
      if (lost.length > 0) this.respell([table], ({ columns }) => (columns.some(isLost) ? "#REF!" : undefined));
      this.head(sheet, table.area);
      if (insertedRows && contains(table.body, insertedRows.top, table.area.left))
        this.fill(sheet, table, insertedRows.top, insertedRows.bottom);
    }
  }

  /** Typing just under a Table, or just beside it, makes it larger. */
  private grow(sheet: GridSheet, edited: Area, table: LiveTable): void {
    const isTyped = (line: Area) =>
      within([edited], line).some((part) => !sheet.cellsIn(part).flat().every(isEmpty)) &&
      !this.on(sheet).some(({ area }) => overlap(area, line));
    const area = { ...table.area };
    const hasTotals = area.bottom > table.body.bottom;
    while (!hasTotals && isTyped({ ...area, top: area.bottom + 1, bottom: area.bottom + 1 })) area.bottom++;
    while (isTyped({ ...area, left: area.right + 1, right: area.right + 1 })) area.right++;
    if (rangeOf(area) === rangeOf(table.area)) return;
    this.resize(sheet, table, area);
    if (area.bottom > table.area.bottom) sheet.rules.lengthen(table.body, area.bottom);
  }

  resize(sheet: GridSheet, table: LiveTable, area: Area): void {
    this.place(table.name, sheet, area);
    if (area.bottom > table.area.bottom)
      this.fill(sheet, table, table.body.bottom + 1, this.named(table.name)!.body.bottom);
  }

  /** New rows get the formats of their neighbour, and the formula that most of each column has. */
  private fill(sheet: GridSheet, { body }: LiveTable, top: number, bottom: number): void {
    const others = upTo(body.bottom - body.top + 1)
      .map((row) => body.top + row)
      .filter((row) => row < top || row > bottom);
    const formulas = upTo(body.right - body.left + 1).map((index) => {
      const column = body.left + index;
      return calculatedColumn(others.map((row) => ({ ...sheet.cellAt(row, column), address: addressOf(row, column) })));
    });
    const area = { ...body, top, bottom };
    this.quietly(() => {
      sheet.restyle([area], (row, column) => {
        const style = sheet.styleAt(top > body.top ? top - 1 : bottom + 1, column);
        const format = sheet.styleAt(row, column)?.format;
        // A date that has just been typed still shows as one.
        return style?.format === "@" && format ? { ...style, format } : style;
      });

      sheet.write([area], (row, column) => {
        const formula = formulas[column - body.left]?.at(addressOf(row, column));
        return formula && isEmpty(sheet.cellAt(row, column)) ? { formula } : undefined;
      });
    });
  }

  /** No heading may be blank, or the same as another. */
  private head(sheet: GridSheet, area: Area): void {
    const headings = headingsOn(sheet, area);
    const wanted = distinctHeadings(headings);
    this.quietly(() =>
      sheet.write([{ ...area, bottom: area.top }], (_, column) => {
        const value = wanted[column - area.left];
        return value === headings[column - area.left] ? undefined : { value };
      }),
    );
    this.forget();
  }

  /** Formulas follow a heading that is typed over. */
  private followHeadings(sheet: GridSheet, was: LiveTable): void {
    this.head(sheet, was.area);
    const headings = headingsOn(sheet, was.area);
    if (headings.every((heading, index) => heading === was.headings[index])) return;
    const follow = (column: string) => headings[was.headings.findIndex((each) => sameName(each, column))] ?? column;
    this.respell([was], (reference) => ({ ...reference, columns: reference.columns.map(follow) }));
  }

  private respell(tables: LiveTable[], change: Respell, sheets = this.grid.sheets): void {
    for (const sheet of tables.length > 0 ? sheets : []) {
      const changed = new Map<string, string>();
      sheet.forEachCell(({ formula }, row, column) => {
        if (!formula?.includes("[")) return;
        let isChanged = false;
        const respelt = withStructured(formula, (reference) => {
          const table = tables.find(({ name, sheetId, area }) =>
            reference.table ? sameName(name, reference.table) : sheetId === sheet.id && contains(area, row, column),
          );
          const [was, is] = [reference, (table && change(reference, table, row)) || reference].map((each) =>
            typeof each === "string" ? each : stringifyStructRef(each),
          );
          isChanged ||= is !== was;
          return is!;
        });
        if (isChanged) changed.set(addressOf(row, column), respelt);
      });
      const formulaAt = (row: number, column: number) => ({ formula: changed.get(addressOf(row, column)) });
      this.quietly(() => sheet.write([...changed.keys()].map(areaOf), formulaAt));
    }
  }

  private quietly(work: () => void): void {
    const { isBusy } = this;
    this.isBusy = true;
    try {
      work();
    } finally {
      this.isBusy = isBusy;
    }
  }
}
