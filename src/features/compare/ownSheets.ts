/** The user's own sheets. We do not know what their cells mean, so they are compared by row and column. */
import { toCol } from "@borgar/fx";
import { grouped, memoised } from "../../lib/records";
import { counted } from "../../lib/text/words";
import { isOldWords } from "../../workbook/formats/format1";
import { addressOf, areaOf, contains, rangeOf, type Area } from "../../workbook/model/address";
import {
  isEmpty,
  isSameEntry,
  sameName,
  sheetNamed,
  type Book,
  type Cell,
  type Sheet,
} from "../../workbook/model/book";
import type { Edition } from "../../workbook/model/identity";
import type { Names } from "../../workbook/model/names";
import { REPORT_MARK } from "../audit/reportSheet";
import { TABLE_MARK } from "../fleet/sheets/liveTable";
import { OWN_FORMULAS } from "../template/ownFormulas";
import { Alignment, type Lines } from "./alignment";
import { shownCell } from "./alterations";
import { BY_HAND } from "./item";
import { NONE, sideOf, type Line } from "./line";
import type { Meaning } from "./meaning";
import { bestPairs } from "./pairing";

export interface Owner {
  book: Book;
  edition: Edition;
  meaning: Meaning;
  own: Sheet[];
}

const hasMark = ({ names }: Book, sheet: Sheet, mark: string) =>
  names.some(({ name, scope }) => scope === sheet.name && sameName(name, mark));

export function ownSheetsOf(names: Names, ours: Sheet[]): Sheet[] {
  const kept = [...ours, names.target(OWN_FORMULAS)?.sheet];
  return names.book.sheets.filter((sheet) => !kept.includes(sheet) && !hasMark(names.book, sheet, REPORT_MARK));
}

const filled = ({ cells }: Sheet) => Object.keys(cells).filter((address) => !isEmpty(cells[address]));

type Side = [Owner, Sheet];

const knownTo = (a: Owner, b: Owner) => (name: string) => !!sheetNamed(a.book, name) && !!sheetNamed(b.book, name);

/** The addresses at which two sheets differ. */
function differing([a, first]: Side, [b, second]: Side): string[] {
  const sheets = [first, second];
  const spills = sheets.flatMap(({ cells }) =>
    Object.values(cells).flatMap(({ spill }) => (spill ? areaOf(spill) : [])),
  );
  const isSpilt = (address: string) =>
    sheets.every(({ cells }) => cells[address]?.formula === undefined) &&
    spills.some((area) => contains(area, areaOf(address).top, areaOf(address).left));
  // In the plain edition a table of the pane's has other formulas, and workings below them.
  const table =
    a.edition !== b.edition && hasMark(a.book, first, TABLE_MARK) && (a.edition === "plain" ? second : first);
  const addresses = table
    ? filled(table).filter((address) => table.cells[address]?.formula === undefined)
    : [...new Set(sheets.flatMap(filled))];
  const isKnown = knownTo(a, b);
  return addresses.filter((address) => {
    const [mine, theirs] = [first.cells[address], second.cells[address]];
    if (isSameEntry(mine, theirs) || isSpilt(address)) return false;
    return a.meaning(mine, first.name, isKnown) !== b.meaning(theirs, second.name, isKnown);
  });
}

const sheetsOf = ({ own }: Owner) => own.filter((sheet) => filled(sheet).length > 0 && !isOldWords(sheet));

/** By name, and then those of which at least half is the same. */
function counterparts(a: Owner, b: Owner): Map<Sheet, Sheet> {
  const [firsts, seconds] = [sheetsOf(a), sheetsOf(b)];
  const hasSameName = (sheet: Sheet, others: Sheet[]) => others.some(({ name }) => sameName(name, sheet.name));
  const score = (first: Sheet) => (second: Sheet) => {
    if (sameName(first.name, second.name)) return 2;
    if (hasSameName(first, seconds) || hasSameName(second, firsts)) return 0;
    return 1 - differing([a, first], [b, second]).length / Math.max(filled(first).length, filled(second).length);
  };
  return bestPairs(firsts, seconds, score, 1 / 2);
}

/** A sheet's filled cells, by row or by column, in order. */
function linesOf(sheet: Sheet, side: "top" | "left"): [number, Area[]][] {
  const areas = filled(sheet)
    .map(areaOf)
    .sort((a, b) => a.top - b.top || a.left - b.left);
  return [...grouped(areas, (area) => area[side])].sort(([a], [b]) => a - b);
}

const cellIn = ({ cells }: Sheet, { top, left }: Area) => cells[addressOf(top, left)];

/** A formula's addresses move with its row, so they do not count. */
const outlineOf = (cell?: Cell) => cell?.formula?.replace(/\$?[A-Z]{1,3}\$?\d+/g, "") ?? JSON.stringify(cell?.value);

/** Columns are matched by their headings, and rows by what they have in the columns that both sheets share. */
function aligned(first: Sheet, second: Sheet) {
  const [mine, theirs] = [linesOf(first, "left"), linesOf(second, "left")];
  const isSameWidth = mine.map(([index]) => index).join() === theirs.map(([index]) => index).join();
  const headings = (sheet: Sheet, lines: typeof mine): Lines =>
    lines.map(([index, [top]]) => [index, isSameWidth ? "" : outlineOf(cellIn(sheet, top!))]);
  const column = new Alignment(headings(first, mine), headings(second, theirs));
  const rows = (sheet: Sheet, apart: number[]): Lines =>
    linesOf(sheet, "top").map(([index, areas]) => [
      index,
      areas.flatMap((area) => (apart.includes(area.left) ? [] : outlineOf(cellIn(sheet, area)))).join(),
    ]);
  return { column, row: new Alignment(rows(first, column.removed), rows(second, column.added)) };
}

type Difference = Pick<Line, "label" | "mine" | "theirs"> & { address: string };

function differences(
  [a, first]: Side,
  [b, second]: Side,
  alignmentOf: (sheet: string) => Aligned | undefined,
): Difference[] {
  const byAddress = differing([a, first], [b, second]);
  const cellDifference = (address: string, other = address): Difference => {
    const [mine, theirs] = [shownCell(first.cells[address]), shownCell(second.cells[other])];
    return { label: `${first.name}: cell ${address}`, address, mine, theirs };
  };
  const { row, column } = alignmentOf(first.name) ?? {};
  const movesOn = (sheet: string) => {
    const moves = alignmentOf(sheet);
    return moves && { row: moves.row.moved, column: moves.column.moved };
  };
  const isKnown = knownTo(a, b);
  const isSame = (mine?: Cell, theirs?: Cell) =>
    (mine?.formula === undefined && isSameEntry(mine, theirs)) ||
    a.meaning(mine, first.name, isKnown, movesOn) === b.meaning(theirs, second.name, isKnown);
  const isUnmoved = (each?: Alignment) =>
    !each || (each.added.length + each.removed.length === 0 && [...each.pairs].every(([from, to]) => from === to));
  if (!row || !column || (isUnmoved(row) && isUnmoved(column)))
    return byAddress
      .filter((address) => !isSame(first.cells[address], second.cells[address]))
      .map((address) => cellDifference(address));

  const whole = (side: "top" | "left", { removed, added }: Alignment) =>
    [first, second].flatMap((sheet) => {
      const [isMine, lines] = [sheet === first, new Map(linesOf(sheet, side))];
      return (isMine ? removed : added).map((index): Difference => {
        const areas = lines.get(index) ?? [];
        const holds = areas
          .slice(0, MOST_LISTED)
          .map((area) => shownCell(cellIn(sheet, area)))
          .join(", ");
        const line = side === "top" ? `row ${index + 1}` : `column ${toCol(index)}`;
        const label = `${first.name}: ${line} ${isMine ? "removed" : "added"}`;
        return { label, address: rangeOf(areas[0]!), mine: isMine ? holds : NONE, theirs: isMine ? NONE : holds };
      });
    });
  const cells = [...row.pairs].flatMap(([top, otherTop]) =>
    [...column.pairs].flatMap(([left, otherLeft]) => {
      const [address, other] = [addressOf(top, left), addressOf(otherTop, otherLeft)];
      return isSame(first.cells[address], second.cells[other]) ? [] : cellDifference(address, other);
    }),
  );
  return [...whole("top", row), ...whole("left", column), ...cells];
}

type Aligned = ReturnType<typeof aligned>;

/** The most differences to list for one sheet. */
const MOST_LISTED = 50;

export function ownSheetLines(mine: Owner, theirs: Owner, base?: Owner): Line[] {
  const pairs = counterparts(mine, theirs);
  const starts = new Map(base && [mine, theirs].flatMap((owner) => [...counterparts(owner, base)]));
  const met = new Set(pairs.values());
  const both: [Sheet | undefined, Sheet | undefined][] = [
    ...sheetsOf(mine).map((sheet): [Sheet, Sheet | undefined] => [sheet, pairs.get(sheet)]),
    ...sheetsOf(theirs).flatMap((sheet): [undefined, Sheet][] => (met.has(sheet) ? [] : [[undefined, sheet]])),
  ];
  const alignmentOf = memoised((name) => {
    const [first, second] = [...pairs].find(([sheet]) => sameName(sheet.name, name)) ?? [];
    // The pane's tables have other workings in each edition, and spilled cells are results.
    const isPlain =
      first && !hasMark(mine.book, first, TABLE_MARK) && !Object.values(first.cells).some(({ spill }) => spill);
    return isPlain && second && differing([mine, first], [theirs, second]).length > 0
      ? aligned(first, second)
      : undefined;
  });
  return both.flatMap(([first, second]): Line[] => {
    const sheet = (first ?? second)!;
    const size = (own?: Sheet) => (own ? counted(filled(own).length, "cell") : NONE);
    const found: Difference[] =
      first && second
        ? differences([mine, first], [theirs, second], alignmentOf)
        : [{ label: sheet.name, address: "A1", mine: size(first), theirs: size(second) }];
    const rest = found.splice(MOST_LISTED);
    if (rest[0]) {
      const label = `${sheet.name}: ${counted(rest.length, "more difference")}`;
      found.push({ label, address: rest[0].address, mine: size(first), theirs: size(second) });
    }
    const start = starts.get(sheet);
    const isAsItWas = (owner: Owner, own?: Sheet) =>
      base && own && start ? differing([owner, own], [base, start]).length === 0 : own === start;
    const side = base && found.length > 0 ? sideOf(isAsItWas(mine, first), isAsItWas(theirs, second)) : undefined;
    return found.map(({ address, ...shown }) => ({
      ...shown,
      kind: "own sheet",
      group: "Your own sheets",
      key: sheet.name,
      from: shown.mine === NONE ? undefined : shown.mine,
      to: shown.theirs === NONE ? undefined : shown.theirs,
      spot: first && { sheet: first.name, address },
      side,
      bar: BY_HAND,
    }));
  });
}
