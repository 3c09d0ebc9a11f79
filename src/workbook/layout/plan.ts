/** The means of laying out a sheet of the template, row by row, so that no one has to know a cell by heart. */
import { fromCol } from "@borgar/fx";
import type { Field, Filled } from "../../lib/fields/kinds";
import { sum } from "../../lib/maths/numbers";
import type { Figure } from "../../lib/rules/constants";
import type { Ruling } from "../../lib/rules/rulings";
import { addressOf, areaOf, gridOf } from "../model/address";
import type { Cell, Highlight, Sheet, Style } from "../model/book";
import { formatFor, INDENTED, STYLES } from "./styles";

/** What a cell means, for explanations and the audit. */
export interface Meaning {
  label?: string;
  unit?: string;
  source?: string;
  rulings?: Ruling[];
}

export interface PlannedCell extends Cell, Meaning {
  name?: string;
  /** The formula of the plain edition, where that is another. */
  plain?: string;
  /** Set on an input. */
  field?: Field;
  /** The formula that an input begins with, to bring its value from elsewhere. The user may type over it. */
  link?: string;
  /** Set on an input that is a figure of the rules. */
  figure?: Figure;
  /** Set on a constant that formulas rely on, so that the audit guards it. */
  fixed?: boolean;
  /** Set on a formula whose result depends on the workbook's date system, so that the audit takes it as it is. */
  asStored?: boolean;
  /** Set on a formula in a list, whose rows the user may add to, sort and delete. */
  listed?: boolean;
}

/** A column of formulas. In one, `{key}` is the cell of the same row under that key. */
export interface Worked extends Meaning {
  key: string;
  label: string;
  formula: string;
  /** If it is not the label with its unit. The last column may have none. */
  heading?: string;
  style?: Style;
  asStored?: boolean;
  highlight?: Omit<Highlight, "range">;
}

export interface List<Fields extends Record<string, Field> = Record<string, Field>> {
  /** Its defined name. */
  name: string;
  title: string;
  /** Shown above the table. */
  about: string;
  fields: Fields;
  examples: Partial<Filled<Fields>>[];
  /** For each example, the cells that begin as formulas which give its values. */
  links?: Record<string, string>[];
  /** No two rows may have the same name under this key. Row checks are data, so that a frozen template keeps them. */
  distinct?: string;
  /** A row may name its parent under `key`: a row that has no parent of its own. `noun` is what a parent is called. */
  parent?: { key: string; noun: string };
  /** Rows ready to be filled. The user may insert more. */
  rows: number;
  /** Results stand after the first field, and their workings after the last. */
  worked?: { results: Worked[]; workings: Worked[] };
  /** For the inputs under some keys, over the usual look. */
  styles?: Record<string, Style>;
  /** The letter of each key's column, if they do not follow in that order. */
  at?: Record<string, string>;
  /** It has a sheet to itself, with a filter. Its closing line is empty, so that sorting cannot sweep it among the rows. */
  sortable?: true;
  /** The key of its last printed column, if that is not its last result. */
  printedTo?: string;
  /** In a format before it was a list, each cell had a name: this, the row's number, and the key. */
  formerly?: string;
  /** A new row goes after the last, and not into a gap. */
  inOrder?: true;
  /** Every workbook has it, whichever its games. */
  essential?: true;
}

type Laid = "widths" | "heights" | "merges" | "validations" | "highlights" | "frozenRows" | "gridlines";

export interface SheetPlan extends Omit<Sheet<PlannedCell>, Laid>, Required<Pick<Sheet, Laid>> {
  /** Names of more than one cell. */
  ranges: Record<string, string>;
  lists: List[];
}

/** What a figure shows while an input is impossible. */
export const NO_FIGURE = "–";

const ROW_HEIGHT = 13.5;

const TALLEST_ROW = 409;

/** The height of a row that wraps this text in a width of so many characters. */
export const heightOf = (words: string, width: number) =>
  Math.min(TALLEST_ROW, Math.ceil(words.length / (width * 1.08)) * 13 + 3);

export function text(value: string, ...styles: Style[]): PlannedCell {
  return { ...(value && { value }), style: Object.assign({}, STYLES.label, ...styles) };
}

export const remarkCell = (value = "", ...styles: Style[]) => text(value, STYLES.note, ...styles);

export function result(name: string | undefined, formula: string, meaning: Meaning, ...styles: Style[]): PlannedCell {
  const style = Object.assign({}, STYLES.result, { format: formatFor(meaning.unit) }, ...styles);
  return { name, formula, ...meaning, style };
}

/** Makes formulas that wait for `ok`, so that an impossible input never gives a plausible number. */
export function guardedBy(ok: string, otherwise = NO_FIGURE) {
  return (formula: string) => `IF(${ok},${formula},"${otherwise}")`;
}

export class Planner {
  readonly plan: SheetPlan;
  /** The row being filled, as the sheet numbers it. */
  row = 0;

  constructor(name: string, widths: number[]) {
    this.plan = {
      name,
      widths,
      cells: {},
      heights: {},
      merges: [],
      validations: [],
      highlights: [],
      ranges: {},
      lists: [],
      frozenRows: 0,
      gridlines: false,
    };
  }

  /** `"B"` or `"B:D"` on the current row. */
  at(columns: string): string {
    return columns.replace(/[A-Z]+/g, (column) => `${column}${this.row}`);
  }

  /** Puts a cell on the current row. One that spans columns is merged. */
  put(columns: string, cell: PlannedCell): string {
    const range = this.at(columns);
    const area = areaOf(range);
    const first = addressOf(area.top, area.left);
    const rest = gridOf(area).flat().slice(1);
    this.plan.cells[first] = cell;
    for (const address of rest) this.plan.cells[address] = { style: cell.style };
    if (rest.length > 0) this.plan.merges.push(range);
    return first;
  }

  /** Starts a row and fills it, by column. */
  line(cells: Record<string, PlannedCell> = {}, height = ROW_HEIGHT): void {
    this.plan.heights[++this.row] = height;
    for (const [columns, cell] of Object.entries(cells)) this.put(columns, cell);
  }

  gap(): void {
    this.line({}, 6);
  }

  title(columns: string, title: string, subtitleColumns: string, subtitle: string): void {
    this.line(
      {
        [columns]: { value: title, style: STYLES.title },
        [subtitleColumns]: { value: subtitle, style: STYLES.subtitle },
      },
      27,
    );
  }

  /** A section's heading in the first columns given, then headings for other columns. `<` sets one to the left. */
  heading(headings: Record<string, string>, height = 15): void {
    const cells = Object.entries(headings).map(([columns, heading], index) => {
      const left = heading.startsWith("<") ? INDENTED : {};
      return [
        columns,
        index === 0
          ? text(heading, STYLES.heading)
          : text(heading.replace(/^</, ""), STYLES.column, left, { wrap: height > 15 }),
      ];
    });
    this.line(Object.fromEntries(cells), height);
  }

  /** The height of a row that wraps this text across these columns. */
  heightFor(columns: string, words: string): number {
    const ends = columns.split(":").map(fromCol);
    const width = sum(this.plan.widths.slice(Math.min(...ends), Math.max(...ends) + 1));
    return heightOf(words, width);
  }

  paragraph(columns: string, words: string, ...styles: Style[]): void {
    this.line(
      { [columns]: { value: words, style: Object.assign({}, STYLES.prose, ...styles) } },
      this.heightFor(columns, words),
    );
  }

  smallPrint(columns: string, words: string): void {
    this.paragraph(columns, words, { size: 9, italic: true });
  }

  /** Names the rows from `first` to the current one, in one column. */
  nameRows(name: string, column: string, first: number): void {
    this.plan.ranges[name] = `${column}${first}:${column}${this.row}`;
  }

  printTo(
    lastColumn: string,
    { landscape = false, breaks = [] }: { landscape?: boolean; breaks?: number[] } = {},
  ): void {
    this.plan.print = { area: `A1:${lastColumn}${this.row}`, landscape, breaks };
  }
}
