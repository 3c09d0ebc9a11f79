/** Quicker ways to the same answers, where Univer spends most of its time on a long list. */
import { NumberValueObject, ValueObjectFactory } from "@univerjs/engine-formula";

/** Univer's rounding moves a number by less than this, or by less than this share of it. */
const NEAR = 1e-9;
const MOST_TEXTS = 10_000;

interface Comparing {
  _compareFiniteNumber(a: number, b: number, operator: string): boolean;
}

export function takeShortcuts(): void {
  // It rounds both numbers twice, by way of text, however far apart they are.
  const prototype = NumberValueObject.prototype as unknown as Comparing;
  const { _compareFiniteNumber: compare } = prototype;
  prototype._compareFiniteNumber = function (a, b, operator) {
    if (a === b) return operator.includes("=");
    if (Math.abs(a - b) > NEAR * Math.max(1, Math.abs(a), Math.abs(b))) return operator.includes(a < b ? "<" : ">");
    return compare.call(this, a, b, operator);
  };

  // SUMIF tries to read its criterion as a date once for each cell.
  const { create } = ValueObjectFactory;
  const texts = new Set<unknown>();
  ValueObjectFactory.create = (given, isPlain, dates) => {
    if (isPlain || typeof given !== "string") return create(given, isPlain, dates);
    const value = create(given, texts.has(given), dates);
    if (texts.size > MOST_TEXTS) texts.clear();
    if (value.isString()) texts.add(given);
    return value;
  };
}
