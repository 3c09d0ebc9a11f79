/** The operators between two values. Over ranges they work cell by cell, as inside SUMPRODUCT. */
import { LONGEST_TEXT } from "../../lib/fields/kinds";
import { type Value } from "../model/book";
import { compare, fail, toNumber, toText, type Single } from "./values";

export type Operator = (a: Single, b: Single) => Value;

export const finite = (value: number) => (Number.isFinite(value) ? value + 0 : fail("#NUM!"));

export const COMPARISONS: Record<string, Operator> = {
  "=": (a, b) => compare(a, b) === 0,
  "<>": (a, b) => compare(a, b) !== 0,
  "<": (a, b) => compare(a, b) < 0,
  ">": (a, b) => compare(a, b) > 0,
  "<=": (a, b) => compare(a, b) <= 0,
  ">=": (a, b) => compare(a, b) >= 0,
};

export const OPERATORS: Record<string, Operator> = {
  ...COMPARISONS,
  "+": (a, b) => finite(toNumber(a) + toNumber(b)),
  "-": (a, b) => finite(toNumber(a) - toNumber(b)),
  "*": (a, b) => finite(toNumber(a) * toNumber(b)),
  "/": (a, b) => {
    const [dividend, divisor] = [toNumber(a), toNumber(b)];
    return divisor ? finite(dividend / divisor) : { error: "#DIV/0!" };
  },
  "^": (a, b) => finite(toNumber(a) ** toNumber(b)),
  "&": (a, b) => {
    const text = toText(a) + toText(b);
    return text.length > LONGEST_TEXT ? fail("#VALUE!") : text;
  },
};
