/** Helpers for writing plain formulas, which depend on how a call gives its arguments. */
import { type ChoiceKind, type Option, tidy, YES_OR_NO } from "../../lib/fields/kinds";
import { literal } from "../formula/syntax";
import type { Scalar } from "../model/book";

/** What is known about a call's arguments while its plain formula is written. */
export interface Given {
  has(parameter: string): boolean;
  /** The argument or its default, if that is a constant. */
  constant(parameter: string): Scalar | undefined;
  /** It was given, but as a cell or a formula that may turn out blank. */
  mayBeBlank(parameter: string): boolean;
  /** The template passes numbers and TRUE or FALSE where a user might pass words. */
  trusted: boolean;
  /** A constant of the rules: the book's value, or a formula that takes it from `houseRules`. */
  rule(name: string): string | number;
  /** `houseRules` is the workbook's own range, so a row is looked up in the workbook's Table. */
  hasTables: boolean;
}

/** For an option that has no single default: a formula for when it is there, and one for when it is left out or blank. */
export function ifGiven(given: Given, parameter: string, present: string, absent: string): string {
  if (!given.has(parameter)) return absent;
  return given.mayBeBlank(parameter) ? `IF(TRIM(${parameter})="",${absent},${present})` : present;
}

/** An entry as text. TRUE would come out in the user's language, so it is spelt here. */
export function asWord(entry: string, { options }: ChoiceKind): string {
  const isYesOrNo = options.some(({ value }) => typeof value === "boolean");
  return isYesOrNo ? `IF(ISLOGICAL(${entry}),IF(${entry},"true","false"),TRIM(${entry}))` : `TRIM(${entry})`;
}

/** A formula that depends on a word: chosen now if the word is a constant, otherwise looked up by any spelling. */
export function byWord<T extends Option>(
  given: Given,
  parameter: string,
  kind: ChoiceKind<T>,
  formulaFor: (value: T) => string | number,
): string {
  const constant = given.constant(parameter);
  if (constant !== undefined) {
    const value = kind.read(constant);
    return value === undefined ? "NA()" : `(${formulaFor(value)})`;
  }
  const formulas = kind.options.map(({ value }) => formulaFor(value));
  const allNumbers = formulas.every((formula) => typeof formula === "number");
  const rows = kind.options.flatMap(({ spellings }, index) =>
    spellings.map((spelling) => `${literal(spelling)},${allNumbers ? formulas[index] : index + 1}`),
  );
  const lookup = `VLOOKUP(${asWord(parameter, kind)},{${rows.join(";")}},2,FALSE)`;
  return allNumbers ? lookup : `CHOOSE(${lookup},${formulas.join(",")})`;
}

/** A test of an argument that is yes or no. */
export function whether(given: Given, parameter: string, kind: ChoiceKind<boolean>): string {
  const constant = given.constant(parameter);
  if (constant !== undefined) return byWord(given, parameter, kind, (value) => literal(value));
  return !given.mayBeBlank(parameter)
    ? parameter
    : `IF(TRIM(${parameter})="",FALSE,${byWord(given, parameter, kind, Number)}=1)`;
}

/** For an argument that is a number, or else a word that stands for the number that `word` gives. */
export function numberOr(given: Given, parameter: string, word: string): string {
  const constant = given.constant(parameter);
  if (typeof constant === "number" || (constant === undefined && given.trusted)) return parameter;
  return constant === undefined ? `IF(ISNUMBER(${parameter}),${parameter},${word})` : word;
}

export const oneIf = (given: Given, parameter: string) => `IF(${whether(given, parameter, YES_OR_NO)},1,0)`;

/** The value of the first band whose upper limit is at least `reach`, or 0. */
export const bandFormula = (reach: string, bands: (string | number)[][]) =>
  bands.reduceRight((beyond, [upTo, gives]) => `IF(${reach}<=${upTo},${gives},${beyond})`, "0");

/** Univer misreads a doubled quotation mark in a formula that also has a defined name. */
const withoutQuotes = (text: string) => text.split('"').map(literal).join("&CHAR(34)&");

/** A name as its row spells it, if it is one of the book's other spellings. SWITCH takes no wildcards. */
export function respelled(given: Given, parameter: string, kind: ChoiceKind<string>): string {
  const constant = given.constant(parameter);
  const others = kind.options.flatMap(({ value, spellings }) =>
    spellings.flatMap((spelling) => (spelling === tidy(value) ? [] : [[spelling, value] as const])),
  );
  if (constant === undefined) return `SWITCH(TRIM(${parameter}),${others.flat().map(withoutQuotes)},${parameter})`;
  const [, name] = others.find(([spelling]) => spelling === tidy(String(constant))) ?? [];
  return name ? literal(name) : parameter;
}
