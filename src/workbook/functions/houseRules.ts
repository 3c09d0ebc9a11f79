/** A function gives the book's answer, unless its last argument, `houseRules`, holds other rules. */
import { closest } from "fastest-levenshtein";
import { accept, InputError, isBlank, tidy, type Kind } from "../../lib/fields/kinds";
import { OUT_OF_ORDER, outOfOrder, type ConstantMap, type HouseRules } from "../../lib/rules/constants";
import { quoted } from "../../lib/text/words";
import { optional, type Parameter, type Ruled } from "./arguments";
import type { Call, Results } from "./call";
import { JOINED_KEY, type JoinedTable } from "./joinedTables";

export type Pair = [key: string, value: unknown];

/** What `houseRules` says of one of the workbook's Tables. */
export interface TableGiven {
  columns?: JoinedTable;
  /** The first of its constants that is invalid. It stops only the calls that use this Table. */
  fault?: InputError;
}

export interface RuleBook<Rules> {
  /** The name of the workbook's range of this game's rules. */
  range: string;
  constants: ConstantMap;
  rulesWith(house: HouseRules, tables: Record<string, TableGiven>): Rules;
}

export const rowsIn = (given: unknown): unknown[][] =>
  Array.isArray(given) ? given.map((row) => [row].flat()) : [[given]];

/** Desktop Excel sends a blank as 0. */
export const isNothing = (cell: unknown) => cell === 0 || isBlank(cell);

/** A blank cell is null on the web, and 0 on the desktop. Both must give one answer. */
export const mayBeBlank = (cell: unknown) => cell === 0 || cell === null;

export const zeroOrBlank = (key: string) =>
  new InputError(`${key} is 0 or blank, and Excel may send both as 0. For a true 0, type '0 or "0".`);

/** Two columns of keys and values, or one row of them in turn. */
export function pairsIn(given: unknown): unknown[][] | undefined {
  const rows = rowsIn(given).filter((row) => !row.every(isNothing));
  if (rows.length !== 1) return rows.every((row) => row.length === 2) ? rows : undefined;
  return rows[0]!.flatMap((key, at, row) =>
    at % 2 || [key, row[at + 1]].every(isNothing) ? [] : [[key, row[at + 1]]],
  );
}

export function checkedOnce<T extends Pair>(what: string, pairs: T[]): T[] {
  const seen = new Set<string>();
  const [twice] = pairs.find(([key]) => seen.size === seen.add(key).size) ?? [];
  if (twice) throw new InputError(`${what} ${twice} twice.`);
  return pairs;
}

/** Each key is a constant's name, or a Table's column. */
export function ruledBy<Rules>({ constants, rulesWith }: RuleBook<Rules>, pairs: Pair[]): Ruled<Rules> {
  const [house, tables]: [HouseRules, Record<string, TableGiven>] = [{}, {}];
  for (const [key, value] of pairs) {
    const [, table, heading] = JOINED_KEY.exec(key) ?? [];
    if (table && heading) {
      ((tables[table] ??= {}).columns ??= {})[heading] = value;
      continue;
    }
    const { kind, cell } = constants.get(key)!;
    try {
      house[key] = accept(`${key} in houseRules`, kind, value);
    } catch (error) {
      if (!cell || !(error instanceof InputError)) throw error;
      (tables[cell.list] ??= {}).fault ??= error;
    }
  }
  const band = outOfOrder(constants, house);
  if (band) throw new InputError(`${band.name} ${OUT_OF_ORDER}.`);
  return { house, rules: rulesWith(house, tables) };
}

const isSame = (a: unknown, b: unknown): boolean =>
  a === b ||
  (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((each, at) => isSame(each, b[at])));

const copyOf = (given: unknown): unknown => (Array.isArray(given) ? given.map(copyOf) : given);

/** A sheet may compare a few sets of rules. */
const MOST_REMEMBERED = 8;

/** Excel sends each of thousands of calls its own copy of the same range, which is much quicker to compare than to read. */
export function remembering<T>(read: (given: unknown) => T): (given: unknown) => T {
  let known: [given: unknown, value: T][] = [];
  return (given) => {
    const found = known.find(([earlier]) => isSame(earlier, given));
    if (found) return found[1];
    const value = read(given);
    known = [[copyOf(given), value], ...known.slice(0, MOST_REMEMBERED - 1)];
    return value;
  };
}

/** `doubt` has the rules as they would be if each 0 were a blank, and the first key of such a 0. */
type Doubted<Rules> = Ruled<Rules> & { doubt?: { key: string; rules: Rules } };

function kindFor<Rules>(book: RuleBook<Rules>): Kind<Doubted<Rules>> & { type: "range" } {
  const names = new Map([...book.constants.keys()].map((name) => [tidy(name), name]));
  const nameIn = (key: string) => {
    const name = JOINED_KEY.test(key) ? key : names.get(tidy(key));
    if (name) return name;
    const nearest = names.get(closest(tidy(key).slice(0, 80), [...names.keys()]));
    throw new InputError(
      `houseRules has ${quoted(key)}, which is not among ${book.range}, the rules of this function's game. The nearest is "${nearest}".`,
    );
  };
  const isDoubtful = ([key, value]: Pair) => value === 0 && !!book.constants.get(key)?.value;
  return {
    type: "range",
    accepts: `${book.range}, or names and values in two columns or one row`,
    read: remembering((given) => {
      const pairs = pairsIn(given);
      if (!pairs?.every(([key]) => typeof key === "string")) return undefined;
      const named = pairs.map(([key, value]): Pair => [nameIn(String(key)), value === null ? 0 : value]);
      // The workbook's own range has every constant, and no blank.
      const [key] = (named.length < book.constants.size && named.find(isDoubtful)) || [];
      const ruled = ruledBy(book, checkedOnce("houseRules has", named));
      return key
        ? {
            ...ruled,
            doubt: {
              key,
              ...ruledBy(
                book,
                named.filter((pair) => !isDoubtful(pair)),
              ),
            },
          }
        : ruled;
    }),
  };
}

interface RuledCall<Arguments, Result extends keyof Results, Rules> extends Omit<
  Call<Arguments, Result>,
  "work" | "working"
> {
  work(values: Arguments, rules: Rules): Results[NoInfer<Result>];
  working?(values: Arguments, rules: Rules): ReturnType<NonNullable<Call["working"]>>;
}

/** Gives a way to declare the functions that depend on a game's rules. It adds `houseRules`, and hands them the rules. */
export function functionsUnder<Rules>(book: RuleBook<Rules>) {
  const houseRules: Parameter<Ruled<Rules>> = optional(
    kindFor(book),
    { house: {}, rules: book.rulesWith({}, {}) },
    `${book.range} for this workbook's rules, or two columns of names and values. If omitted, the book's apply.`,
  );
  return <Arguments extends Record<string, unknown>, Result extends keyof Results = "number">(
    call: RuledCall<Arguments, Result, Rules>,
  ): Call => {
    const { work, working } = call;
    const rulesIn = (values: Record<string, unknown>) => (values.houseRules as Ruled<Rules>).rules;
    return {
      ...call,
      ruleBook: book,
      parameters: { ...call.parameters, houseRules },
      work(values) {
        const [answer, { doubt }] = [work(values as Arguments, rulesIn(values)), values.houseRules as Doubted<Rules>];
        if (doubt && String(answer) !== String(work(values as Arguments, doubt.rules))) throw zeroOrBlank(doubt.key);
        return answer;
      },
      working: working && ((values) => working(values as Arguments, rulesIn(values))),
    };
  };
}
