/** How a custom function is described to the workbook: an example, and its twin in plain formulas. */
import type { ChoiceKind, Option } from "../../rules/kinds";
import type { Scalar } from "../book";
import { literal } from "../formula/syntax";

/** What is known about a call's arguments while its twin is written. */
export interface Given {
  has(parameter: string): boolean;
  /** The argument or its default, if that is a constant. */
  constant(parameter: string): Scalar | undefined;
  /** The template passes numbers and TRUE or FALSE where a user might pass words. */
  trusted: boolean;
}

export interface Call {
  /** In order. A default follows `=`, and a bare `?` marks an option that the twin handles itself. */
  parameters: string;
  /** The arguments of an example. */
  example: string;
  /** A formula in the parameters' names. A function that classic formulas cannot express has none. */
  twin?: string | ((given: Given) => string);
}

export interface CallGroup {
  title: string;
  source: string;
  calls: Record<string, Call>;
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
  const lookup = `VLOOKUP(TRIM(${parameter}),{${rows.join(";")}},2,FALSE)`;
  return allNumbers ? lookup : `CHOOSE(${lookup},${formulas.join(",")})`;
}

/** A test of an argument that is yes or no. */
export function whether(given: Given, parameter: string, kind: ChoiceKind<boolean>): string {
  const constant = given.constant(parameter);
  if (constant !== undefined) return byWord(given, parameter, kind, (value) => literal(value));
  return given.trusted ? parameter : `IF(TRIM(${parameter})="",FALSE,${byWord(given, parameter, kind, Number)}=1)`;
}

/** For an argument that is a number, or else a word that stands for one. */
export function numberOrWord<T extends Option>(
  given: Given,
  parameter: string,
  kind: ChoiceKind<T>,
  numberFor: (value: T) => number,
): string {
  const constant = given.constant(parameter);
  if (typeof constant === "number" || (constant === undefined && given.trusted)) return parameter;
  const word = byWord(given, parameter, kind, numberFor);
  return constant === undefined ? `IF(ISNUMBER(${parameter}),${parameter},${word})` : word;
}
