/** Inserting a live formula at the user's cell, alone or under labelled cells that hold its arguments. */
import { addressOf, areaOf, gridOf, rangeOf, type Spot } from "./address";
import { isEmpty, sheetNamed, type Book, type Cell, type Scalar } from "./book";
import { plainFormula } from "./calls/twins";
import { describeSpot, Question, type Change } from "./change";
import { ifKnown } from "./formula/calculator";
import { NAMESPACE } from "./formula/syntax";
import { Names } from "./names";
import { editionOf } from "./readDesign";

/** A list of numbers goes across its row, and is passed as a range. */
export type Argument = Scalar | number[] | { formula: string };

export interface LiveCall {
  id: string;
  /** What the answer is called. */
  label: string;
  given: [label: string, argument: Argument][];
}

/** A plain workbook should go on working for those who have no add-in, so it gets a formula's twin if there is one. */
export function inEditionOf(book: Book): (formula: string) => string {
  const isPlain = editionOf(new Names(book)) === "plain";
  return (formula) => (isPlain && ifKnown(() => plainFormula(formula))) || formula;
}

function labelled({ id, label, given }: LiveCall, top: number, left: number): Cell[][] {
  const rows = given.map(([, argument]) =>
    [argument].flat().map((each): Cell => (typeof each === "object" ? each : { value: each })),
  );
  const references = rows.map(({ length }, row) =>
    rangeOf({ top: top + row, bottom: top + row, left: left + 1, right: left + length }),
  );
  return [
    ...rows.map((cells, row) => [{ value: given[row]![0] }, ...cells]),
    [{ value: label }, { formula: `${NAMESPACE}.${id}(${references.join(",")})` }],
  ];
}

export function insertion(book: Book, at: Spot, what: LiveCall | string, overwrite: boolean): Change {
  const { top, left } = areaOf(at.address);
  const rows = typeof what === "string" ? [[{ formula: what }]] : labelled(what, top, left);
  const width = Math.max(...rows.map(({ length }) => length));
  const area = { top, left, bottom: top + rows.length - 1, right: left + width - 1 };

  const { cells } = sheetNamed(book, at.sheet)!;
  const filled = gridOf(area).flatMap((row, r) => row.filter((address, c) => rows[r]![c] && !isEmpty(cells[address])));
  if (filled.length > 0 && !overwrite) {
    const where = describeSpot({ sheet: at.sheet, address: filled.length > 1 ? rangeOf(area) : filled[0]! });
    throw new Question(`${where} is not empty. Replace what is there?`, "Replace");
  }

  const inEdition = inEditionOf(book);
  const written = ({ formula, value }: Cell): Cell => ({ formula: formula && inEdition(formula), value });
  const block = rows.map((row) =>
    Array.from({ length: width }, (_, column) => (row[column] ? written(row[column]) : null)),
  );
  return {
    edits: [{ ...at, cells: block }],
    select: { sheet: at.sheet, address: addressOf(area.bottom, rows.length > 1 ? left + 1 : left) },
  };
}
