/** The user's own sheets. We do not know what their cells mean, so these go by address. */
import { counted } from "../../core/words";
import { TABLE_MARK } from "../../games/futures/sheets/tables/table";
import { areaOf, contains } from "../../spreadsheet/address";
import { isEmpty, isSameEntry, sameName, sheetNamed, type Book, type Sheet } from "../../spreadsheet/book";
import type { Names } from "../../spreadsheet/names";
import type { Edition } from "../../spreadsheet/ours";
import { OWN_FORMULAS } from "../../template/ownFormulas";
import { REPORT_MARK } from "../reportSheet";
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

/** An upgrade leaves this behind. */
const isOldWords = ({ cells }: Sheet) => cells.D1?.value === "What the input cells understand";

export function ownSheetsOf(names: Names, ours: Sheet[]): Sheet[] {
  const kept = [...ours, names.target(OWN_FORMULAS)?.sheet];
  return names.book.sheets.filter((sheet) => !kept.includes(sheet) && !hasMark(names.book, sheet, REPORT_MARK));
}

const filled = ({ cells }: Sheet) => Object.keys(cells).filter((address) => !isEmpty(cells[address]));

function differing([a, first]: [Owner, Sheet], [b, second]: [Owner, Sheet]): string[] {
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
  const isKnown = (name: string) => !!sheetNamed(a.book, name) && !!sheetNamed(b.book, name);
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
  const hasNamesake = (sheet: Sheet, others: Sheet[]) => others.some(({ name }) => sameName(name, sheet.name));
  const score = (first: Sheet) => (second: Sheet) => {
    if (sameName(first.name, second.name)) return 2;
    if (hasNamesake(first, seconds) || hasNamesake(second, firsts)) return 0;
    return 1 - differing([a, first], [b, second]).length / Math.max(filled(first).length, filled(second).length);
  };
  return bestPairs(firsts, seconds, score, 1 / 2);
}

export function ownSheetLines(mine: Owner, theirs: Owner, base?: Owner): Line[] {
  const pairs = counterparts(mine, theirs);
  const starts = new Map(base && [mine, theirs].flatMap((owner) => [...counterparts(owner, base)]));
  const met = new Set(pairs.values());
  const both: [Sheet | undefined, Sheet | undefined][] = [
    ...sheetsOf(mine).map((sheet): [Sheet, Sheet | undefined] => [sheet, pairs.get(sheet)]),
    ...sheetsOf(theirs).flatMap((sheet): [undefined, Sheet][] => (met.has(sheet) ? [] : [[undefined, sheet]])),
  ];
  return both.flatMap(([first, second]): Line[] => {
    const sheet = (first ?? second)!;
    const cells = first && second ? differing([mine, first], [theirs, second]) : filled(sheet);
    if (cells.length === 0) return [];
    const start = starts.get(sheet);
    const isAsItWas = (owner: Owner, own?: Sheet) =>
      base && own && start ? differing([owner, own], [base, start]).length === 0 : own === start;
    const size = (own?: Sheet) => own && counted(filled(own).length, "cell");
    const count = first && second ? `: ${counted(cells.length, "cell differs", "cells differ")}` : "";
    return [
      {
        kind: "own sheet",
        group: "Your own sheets",
        key: sheet.name,
        label: sheet.name + count,
        mine: size(first) ?? NONE,
        theirs: size(second) ?? NONE,
        from: size(first),
        to: size(second),
        spot: first && { sheet: first.name, address: cells[0] ?? "A1" },
        side: base && sideOf(isAsItWas(mine, first), isAsItWas(theirs, second)),
        bar: "Copy it by hand, if you want it.",
      },
    ];
  });
}
