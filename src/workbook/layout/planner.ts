/** Lays out a sheet of the template row by row, so that no code needs a cell's address. */
import { fromCol, toCol } from "@borgar/fx";
import { greatestOf, sum, upTo } from "../../lib/maths/numbers";
import { addressOf, areaOf, gridOf, LAST_ROW, rangeOf } from "../model/address";
import { type Print, type Style } from "../model/book";
import { text } from "./cells";
import { type PlannedCell, type SheetPlan } from "./plan";
import { INDENTED, STYLES } from "./styles";

const ROW_HEIGHT = 12.75;
/** For a sheet that would not otherwise fit its page. */
export const CLOSE_ROWS = 12;
/** The widest portrait page of A4, in characters, that still prints 10-point type at 8 points. */
export const PORTRAIT_WIDTH = 120;
const WORKING_WIDTH = 12;

const TALLEST_ROW = 409;

/** The height of a row that wraps this text in a width given in characters. */
export const heightOf = (words: string, width: number) =>
  Math.min(TALLEST_ROW, Math.ceil(words.length / (width * 1.08)) * 13 + 3);

/** The lines that text takes, with so many letters to a line. A line may end after a space, a slash or a hyphen, or before a plus. */
export function linesOf(words: string, letters: number): number {
  let [lines, used] = [1, 0];
  for (const word of words.split(/(?<=[ /-])|(?=\+)/)) {
    if (used > 0 && used + word.trimEnd().length > letters) [lines, used] = [lines + 1, 0];
    const broken = Math.max(0, Math.ceil(word.trimEnd().length / letters) - 1);
    [lines, used] = [lines + broken, used + word.length - broken * letters];
  }
  return lines;
}

export class Planner {
  readonly plan: SheetPlan;
  /** The row being filled, as the sheet numbers it. */
  row = 0;

  /** How far to the right of its letters a cell goes. */
  private shift = 0;

  /** How many columns were given their widths. The rest hold workings. */
  readonly sized: number;

  constructor(
    name: string,
    widths: number[],
    private readonly rowHeight = ROW_HEIGHT,
  ) {
    this.sized = widths.length;
    this.plan = {
      name,
      widths,
      cells: {},
      heights: {},
      merges: [],
      validations: [],
      highlights: [],
      ranges: {},
      tables: {},
      lists: [],
      frozenRows: 0,
      gridlines: false,
    };
  }

  /** `"B"` or `"B:D"` on the current row. */
  at(columns: string): string {
    return columns.replace(/[A-Z]+/g, (column) => `${toCol(fromCol(column) + this.shift)}${this.row}`);
  }

  /** Puts a cell on the current row. One that spans columns is merged. */
  put(columns: string, cell: PlannedCell): string {
    const range = this.at(columns);
    if (!range.includes(":")) return ((this.plan.cells[range] = cell), range);
    const area = areaOf(range);
    const first = addressOf(area.top, area.left);
    const rest = gridOf(area).flat().slice(1);
    this.plan.cells[first] = cell;
    for (const address of rest) this.plan.cells[address] = { style: cell.style };
    if (rest.length > 0) this.plan.merges.push(range);
    return first;
  }

  /** Starts a row and fills it, by column. */
  line(cells: Record<string, PlannedCell> = {}, height = this.rowHeight): void {
    this.row++;
    this.plan.heights[this.row] = this.shift > 0 ? (this.plan.heights[this.row] ?? this.rowHeight) : height;
    for (const [columns, cell] of Object.entries(cells)) this.put(columns, cell);
  }

  /** Goes on from the top, with this column as A. It is for workings on a sheet that ends with a table. */
  beside(column: string, rowsAbove = 2): void {
    [this.row, this.shift] = [rowsAbove, fromCol(column)];
    this.plan.widths[this.shift] = 3 * WORKING_WIDTH;
  }

  get isBeside(): boolean {
    return this.shift > 0;
  }

  /** Makes a column of workings at least this wide. */
  widen(column: number, width: number): void {
    if (column >= this.sized) this.plan.widths[column] = Math.max(width, this.plan.widths[column] ?? WORKING_WIDTH);
  }

  gap(): void {
    if (this.shift === 0) this.line({}, 6);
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
    this.paragraph(columns, words, { italic: true });
  }

  /** Names the rows from `first` to the current one, in one column or several. */
  nameRows(name: string, column: string, first: number): void {
    const [left, right = left] = this.at(column).replace(/\d+/g, "").split(":");
    this.plan.ranges[name] = rangeOf(areaOf(`${left}${first}:${right}${this.row}`));
  }

  /** Greys the errors that results show while an input is invalid. */
  calm(range: string, colour = "#BBBBBB"): void {
    this.plan.highlights.push({ range, formula: `ISERROR(${range.split(":")[0]})`, colour, fill: "#FFFFFF" });
  }

  printTo(lastColumn: string, { landscape = false, breaks = [] }: Partial<Print> = {}): void {
    this.plan.print = { area: `A1:${lastColumn}${this.row}`, landscape, breaks };
  }

  /** Whole columns, so that the page follows a table as it grows. */
  printColumns(lastColumn: string, headings?: number): void {
    const landscape = sum(this.plan.widths.slice(0, fromCol(lastColumn) + 1)) > PORTRAIT_WIDTH;
    this.plan.print = { area: `A1:${lastColumn}${LAST_ROW + 1}`, landscape, breaks: [], ...(headings && { headings }) };
  }

  /** Gives a width to each column that has none. */
  static withWidths(plan: SheetPlan): SheetPlan {
    const columns = greatestOf(Object.keys(plan.cells).map((address) => areaOf(address).left)) + 1;
    return { ...plan, widths: upTo(columns).map((column) => plan.widths[column] ?? WORKING_WIDTH) };
  }
}
