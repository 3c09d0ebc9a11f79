/** Separates a list's ships from its other rows: units, titles, footnotes and sums. */
import { InputError, isBlank, type Field, type Option } from "../../../lib/fields/kinds";
import { isUnit, readingsOf, UNIT_SPELLINGS, type DecimalMark } from "../../../lib/fields/numerals";
import { quoted } from "../../../lib/text/words";

export type Entry = Option | undefined;

export interface ListLine {
  /** As the user's spreadsheet numbers it. */
  number: number;
  cells: Entry[];
  /** By column, the words that a number's format shows beside it. */
  units?: string[];
}

/** A cell that is filled in, under a heading that we know. */
export interface Given {
  key: string;
  heading: Entry;
  field: Field;
  cell: Option;
}

export const REQUIRED = ["enginePairs", "maxAcceleration", "enduranceWeeks"];

/** How the accounting format writes 0. */
export const isDash = (cell: Entry) => typeof cell === "string" && /^£?\s*[-–—−]\s*£?$/.test(cell.trim());

const startsAsNumber = (cell: Entry) => typeof cell === "number" || /^[£+-]?[.,]?[\d¼-¾⅐-⅞]/.test(String(cell).trim());

const MOST_PIECES = 100;

/** Those that the wrong separator has left in one cell count too. */
export function countNumbers(cells: Entry[]): number {
  return cells.flatMap((cell) => String(cell).split(/[,;|\t]/, MOST_PIECES)).filter(startsAsNumber).length;
}

const hasNumber = (given: Given[]) =>
  given.some(({ field, cell }) => field.kind.type !== "text" && startsAsNumber(cell));

const namesItsUnit = ({ field: { unit }, cell }: Given) => !!unit && isUnit(String(cell), unit);

/** A unit that is not the column's own is refused, since every number under it would be misread. */
export function isUnits({ number, cells }: ListLine, given: Given[]): boolean {
  const measured = given.filter(({ field, cell }) => field.unit && field.unit in UNIT_SPELLINGS && !isDash(cell));
  const isUnlabelled = isBlank(cells[0]) && given.every(({ field }) => field.kind.type !== "text");
  if (hasNumber(given) || !measured.some((each) => isUnlabelled || namesItsUnit(each))) return false;
  const wrong = measured.find((each) => !namesItsUnit(each));
  if (!wrong) return true;
  throw new InputError(
    `Row ${number}, column ${quoted(wrong.heading)}: The numbers must be in ${wrong.field.unit}, but this row says ${quoted(wrong.cell)}.`,
  );
}

/** A title or a footnote: one piece of text, or a sentence that its commas have split. */
export function isNote({ cells }: ListLine, given: Given[]): boolean {
  if (hasNumber(given) || countNumbers(cells) >= REQUIRED.length) return false;
  const [first, ...rest] = cells.filter((cell) => !isBlank(cell)).map(String);
  const isSentence = /^[*†#]|:\s*$/.test(first!) || (/\S \S/.test(first!) && rest.every((cell) => /^ \S/.test(cell)));
  return isSentence || new Set(given.map(({ cell }) => cell)).size <= 1;
}

const TOTAL = /^(\S+ )?(sub-?)?(totals?|sums?)( (of|for) .*| \(.*\))?:?$/i;
const AVERAGE = /^(\S+ )?(averages?|means?):?$/i;

type Amounts = Map<string, number>;

function amountsIn(given: Given[], mark: DecimalMark = "."): Amounts {
  const amounts: Amounts = new Map();
  for (const { key, field, cell } of given) {
    if (field.kind.type !== "number") continue;
    const readings = typeof cell === "string" ? readingsOf(cell, field) : { [mark]: Number(cell) };
    const amount = readings[mark] ?? Object.values(readings)[0] ?? field.kind.read(cell);
    if (amount) amounts.set(key, amount);
  }
  return amounts;
}

/** Half of its last place, up to the second. */
const roundingOf = (amount: number) => 0.501 / 10 ** Math.min(2, String(amount).split(".")[1]?.length ?? 0);

/** A run of ships, added up by column. */
class Run {
  ships = 0;
  private readonly sums: Amounts = new Map();

  add(amounts: Amounts): void {
    this.ships++;
    for (const [key, amount] of amounts) this.sums.set(key, amount + (this.sums.get(key) ?? 0));
  }

  has = (key: string) => this.sums.has(key);

  /** How many of these are their column's sum, divided by `share`. Each may have been rounded to the places that it shows. */
  matches(amounts: Amounts, share = 1): number {
    const agrees = ([key, amount]: [string, number]) =>
      Math.abs((this.sums.get(key) ?? NaN) / share - amount) < roundingOf(amount);
    return [...amounts].filter(agrees).length;
  }
}

/** Whether a row says more than its label and its numbers, as a ship's may and a total's does not. */
const isDescribed = (given: Given[], label: string) =>
  given.some(({ field: { kind }, cell }) => {
    if (kind.type === "number" || isDash(cell)) return false;
    if (kind.type === "text") return !TOTAL.test(label) && String(cell).trim() !== label;
    return !startsAsNumber(cell) && kind.read(cell) !== undefined;
  });

/** The rows that add up the ships below them: all of those, or those as far as the next such row. */
export function totalsAbove(rows: { line: ListLine; given: Given[] }[], mark?: DecimalMark): Set<ListLine> {
  const [totals, all] = [new Set<ListLine>(), new Run()];
  const labelled = rows.map((row) => ({ ...row, label: labelOf(row.line.cells, row.given) }));
  const isCandidate = ({ label, given }: (typeof labelled)[number], index: number) =>
    (TOTAL.test(label) || AVERAGE.test(label) || (index === 0 && !label)) && !isDescribed(given, label);
  const first = labelled.findIndex(isCandidate);
  let section = new Run();
  for (let index = rows.length - 1; first >= 0 && index >= first; index--) {
    const row = labelled[index]!;
    const amounts = amountsIn(row.given, mark);
    if (!isCandidate(row, index)) {
      if (amounts.size > 0) for (const run of [section, all]) run.add(amounts);
      continue;
    }
    const matchesIn = (run: Run) => (run.ships > 1 ? run.matches(amounts, AVERAGE.test(row.label) ? run.ships : 1) : 0);
    const matches = Math.max(matchesIn(section), matchesIn(all));
    if (matches === amounts.size && matches >= (row.label ? 1 : 2)) totals.add(row.line);
    else if (index === 0 && TOTAL.test(row.label) && matches >= 2)
      throw new InputError(
        `Row ${row.line.number}, ${quoted(row.label)}, adds up some of the columns below it, but not all. If it is a total, delete it. If it is a ship, give its hull or its make.`,
      );
    section = new Run();
  }
  return totals;
}

/** What may come between two ships. Each also ends the runs that the ones before it end. */
const BREAKS = ["gap", "title", "total", "list"] as const;

export interface Verdict {
  /** Completes "Skipped row 4, which ...". */
  skipped?: string;
  /** For a ship that might have been taken for a total. */
  remark?: string;
}

/** Follows the ships down a list, to recognise a row of sums by its numbers. A name alone is never enough. */
export class Sums {
  private readonly runs = BREAKS.map(() => new Run());
  private ended = 0;

  constructor(private readonly mark?: DecimalMark) {}

  end(at: (typeof BREAKS)[number]): void {
    this.ended = Math.max(this.ended, BREAKS.indexOf(at) + 1);
  }

  /** `isFollowed` says whether the very next row has numbers and is not called a total. */
  judge({ number, cells }: ListLine, given: Given[], isFollowed: () => boolean): Verdict {
    const amounts = amountsIn(given, this.mark);
    const label = labelOf(cells, given);
    const row = `Row ${number}${label && `, ${quoted(label)},`}`;
    const isCalledTotal = TOTAL.test(label);
    const isWhole = REQUIRED.every((key) => amounts.has(key));
    const runs = this.runs.filter(({ ships }) => amounts.size > 0 && ships >= (isCalledTotal ? 1 : 2));
    const zeros = given.filter(({ field, cell }) => field.kind.type === "number" && field.kind.read(cell) === 0);
    const matches = Math.max(0, ...runs.map((run) => run.matches(amounts)));
    const addsUp =
      runs.some((run) => run.matches(amounts) === amounts.size && !zeros.some(({ key }) => run.has(key))) &&
      matches >= (isCalledTotal || !label ? 1 : 2);
    const ambiguous = (why: string) =>
      new InputError(`${row} ${why}. If it is a total, delete it. If it is a ship, give its hull or its make.`);

    if (!isDescribed(given, label)) {
      if (AVERAGE.test(label) && runs.some((run) => run.matches(amounts, run.ships) === amounts.size))
        return { skipped: "is an average" };
      if (addsUp && isWhole && /^\w+$/.test(label) && this.runs.at(-1)!.ships === 1 && !/^sub/i.test(label))
        throw ambiguous("has the same numbers as the one ship above it");
      if (addsUp && isWhole && !isCalledTotal && isFollowed())
        throw ambiguous("is the sum of the rows above it, but has ships directly below it");
      if (addsUp) {
        this.end("total");
        return {
          skipped: isCalledTotal ? "is a total" : `is the sum of the rows above it${label && `: ${quoted(label)}`}`,
        };
      }
      if (isCalledTotal && matches >= 2 && runs.some(({ ships }) => ships > 1))
        throw ambiguous("adds up some of the columns above it, but not all");
    }

    this.runs.splice(0, this.ended, ...BREAKS.slice(0, this.ended).map(() => new Run()));
    this.ended = 0;
    for (const run of this.runs) run.add(amounts);
    return isCalledTotal || addsUp ? { remark: `${row} was read as a ship, and not as a total.` } : {};
  }
}

/** A row's name or, failing that, its first words. */
function labelOf(cells: Entry[], given: Given[]): string {
  const name = given.find(({ key }) => key === "name")?.cell;
  const isWords = (cell: Entry) => typeof cell === "string" && /\p{L}/u.test(cell) && !startsAsNumber(cell);
  return String(name ?? cells.find(isWords) ?? "").trim();
}

export const looksLikeShip = ({ cells }: ListLine, given: Given[]) =>
  hasNumber(given) && !TOTAL.test(labelOf(cells, given));
