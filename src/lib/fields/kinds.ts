/**
 * What an input accepts. Function arguments, design files, a cell's validation and its check formula all come from
 * the same kind, so they cannot disagree.
 */
import { nearWhole } from "../maths/numbers";
import { formatNumber, listOf, quoted } from "../text/words";

/** Something the user can fix. The message is a plain sentence that names the cause. */
export class InputError extends Error {}

export interface Kind<T> {
  /** Completes "... must be". */
  accepts: string;
  /** The value as the rules want it, or undefined if it is not acceptable. */
  read(value: unknown): T | undefined;
}

interface Bounds {
  min?: number;
  /** A lower bound that is not itself allowed. */
  above?: number;
  max?: number;
  whole?: boolean;
}

export interface NumberKind extends Kind<number>, Bounds {
  type: "number";
}

export type Option = string | number | boolean;

export interface ChoiceKind<T extends Option = Option> extends Kind<T> {
  type: "choice";
  /** `word` is what a drop-down offers; `spellings` is every way of typing it, in lower case. */
  options: readonly { value: T; word: string; spellings: readonly string[] }[];
}

export interface TextKind extends Kind<string> {
  type: "text";

  /** Only a date has this: what was typed in a form, in a spelling that `read` takes. */
  respelled?(typed: string): string;
}

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;

function describe({ min, above, max, whole }: Bounds): string {
  const noun = whole ? "a whole number" : "a number";
  const show = (bound: number) => formatNumber(bound, 6);
  if (above !== undefined) return `${noun} above ${show(above)}${max === undefined ? "" : ` and at most ${show(max)}`}`;
  if (min === undefined) return noun;
  return max === undefined ? `${noun}, ${show(min)} or more` : `${noun} from ${show(min)} to ${show(max)}`;
}

export function number(bounds: Bounds = {}): NumberKind {
  const { min = -Infinity, above = -Infinity, max = Infinity, whole = false } = bounds;
  return {
    type: "number",
    ...bounds,
    accepts: describe(bounds),
    read(given) {
      const exact = typeof given === "string" && DECIMAL.test(given) ? Number(given) : given;
      if (typeof exact !== "number" || !Number.isFinite(exact)) return undefined;
      // Rules also round fractions up and down, so any nearly whole number is made whole. A tiny one does not become 0.
      const value = whole ? nearWhole(exact) : nearWhole(exact) || exact;
      return value >= min && value > above && value <= max && (!whole || Number.isInteger(value)) ? value : undefined;
    },
  };
}

export function whole(min: number, max: number): NumberKind & { max: number };
export function whole(min: number, max?: number): NumberKind;
export function whole(min: number, max?: number): NumberKind {
  return number({ min, max, whole: true });
}

export function tidy(text: string): string {
  return text.trim().replace(/\s+/g, " ").toLowerCase();
}

/** Each option is its value, the word to show for it, then any other spellings. */
export function choice<const T extends Option>(
  ...rows: (readonly [value: T, word: string, ...others: string[]])[]
): ChoiceKind<T> {
  const options = rows.map(([value, word, ...others]) => {
    const spellings = [...new Set([word, String(value), ...others].map(tidy))];
    return { value, word, spellings };
  });
  const meanings = new Map(options.flatMap(({ value, spellings }) => spellings.map((each) => [each, value] as const)));
  const words = options.map(({ word }) => word);
  return {
    type: "choice",
    options,
    accepts: listOf(words, "or"),
    read: (given) =>
      typeof given === "object"
        ? undefined
        : meanings.get(tidy(String(typeof given === "number" ? nearWhole(given) : given))),
  };
}

/** A choice between plain words, with other spellings for some of them. */
export function oneOf<const T extends string>(
  words: readonly T[],
  others: Partial<Record<NoInfer<T>, string[]>> = {},
): ChoiceKind<T> {
  return choice(...words.map((word) => [word, word, ...(others[word] ?? [])] as const));
}

export function wordFor<T extends Option>(kind: ChoiceKind<T>, value: T): string {
  return kind.options.find((option) => option.value === value)?.word ?? String(value);
}

export function either<A, B>(first: Kind<A>, second: Kind<B>): Kind<A | B> {
  return {
    accepts: `${first.accepts}, or ${second.accepts}`,
    read: (given) => first.read(given) ?? second.read(given),
  };
}

/** Text that a cell and XML both hold, and give back the same. */
function cleaned(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\x85]/g, "\n")
    .replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, "")
    .replace(/\p{Cs}/gu, "\uFFFD");
}

/** The most characters that a cell can hold. */
export const LONGEST_TEXT = 32_767;

function text(noun: string, clean: (given: string) => string): TextKind {
  return {
    type: "text",
    accepts: `${noun} of at most ${formatNumber(LONGEST_TEXT)} characters`,
    read: (given) =>
      typeof given === "object" || String(given).length > LONGEST_TEXT ? undefined : clean(String(given)),
  };
}

export const TEXT = text("text", cleaned);

/** On one line. */
export const NAME = text("a name", (given) => cleaned(given).replace(/[\t\n]+/g, " "));

export const ANY_NUMBER = number();
export const POSITIVE = number({ above: 0 });
export const NOT_NEGATIVE = number({ min: 0 });
export const COUNT = whole(0, 100_000);
export const MODIFIER = whole(-100, 100);
/** Anything beyond a full turn is most likely a date. */
export const ANGLE_IN_DEGREES = { ...number({ min: -360, max: 360 }), accepts: "a number of degrees from -360 to 360" };
export const YES_OR_NO = choice([false, "no", "n", "0"], [true, "yes", "y", "1"]);

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && value.trim() === "");
}

export function refusal(what: string, kind: Kind<unknown>, given: unknown): string {
  return `${what} must be ${kind.accepts}, but is ${quoted(given)}.`;
}

export function accept<T>(what: string, kind: Kind<T>, given: unknown): T {
  const value = kind.read(given);
  if (value === undefined) throw new InputError(refusal(what, kind, given));
  return value;
}

/** An input of a form, a file or a sheet. Left blank, it takes `blank` if it has one, or is absent if `optional`. */
export interface Field {
  label: string;
  kind: NumberKind | ChoiceKind | TextKind;
  blank?: Option;
  optional?: true;
  unit?: string;
  /** For a choice on a sheet that also takes a number. */
  orNumber?: NumberKind;
  /** What it must be, if only its sheet can check that. The cell named like it plus "Known" holds the result. */
  known?: string;
  /** What that check takes, if it is a date. */
  asDate?: TextKind;
  /** The defined name of a list that its drop-down offers. */
  offers?: string;
  /** The name of a cell that it may not be less than. */
  notBelow?: string;
  /** The workbook format that first had a cell for it, if not the first. */
  since?: number;
}

type ValueOf<F extends Field> = F["kind"] extends Kind<infer T> ? T : never;

/** The record that a set of fields describes. */
export type Filled<Fields extends Record<string, Field>> = {
  -readonly [K in keyof Fields as Fields[K] extends { optional: true } ? never : K]: ValueOf<Fields[K]>;
} & {
  -readonly [K in keyof Fields as Fields[K] extends { optional: true } ? K : never]?: ValueOf<Fields[K]>;
};

export function readField(what: string, field: Field, given: unknown): Option | undefined {
  const blank =
    field.kind.type === "text"
      ? given === null || given === undefined || given === "" || field.kind.read(given) === ""
      : isBlank(given);
  if (blank && (field.optional || field.blank !== undefined)) return field.blank;
  if (blank) throw new InputError(refusal(what, field.kind, null));
  return accept<Option>(what, field.kind, given);
}

/** Reads every field, asking `valueOf` for what was given and `nameOf` for what to call it in an error. */
export function fill<Fields extends Record<string, Field>>(
  fields: Fields,
  valueOf: (key: keyof Fields & string) => unknown,
  nameOf: (key: keyof Fields & string) => string = (key) => key,
  read = readField,
): Filled<Fields> {
  const record: Record<string, Option> = {};
  for (const [key, field] of Object.entries(fields)) {
    const value = read(nameOf(key), field, valueOf(key));
    if (value !== undefined) record[key] = value;
  }
  return record as Filled<Fields>;
}

/** Throws if two things have the same name. */
export function checkDistinct(what: string, things: readonly { name: string }[]): void {
  const seen = new Set<string>();
  const twice = things.find(({ name }) => seen.size === seen.add(tidy(name)).size);
  if (twice) throw new InputError(`Two ${what} are called ${quoted(twice.name)}. Give each its own name.`);
}

export const tick = (label: string) => ({ label, kind: YES_OR_NO, blank: false }) as const;

/** What a cell shows for a field's value: a choice as its word. */
export function entryFor(field: Field, value: Option | undefined): Option | undefined {
  return field.kind.type === "choice" && value !== undefined ? wordFor(field.kind, value) : value;
}
