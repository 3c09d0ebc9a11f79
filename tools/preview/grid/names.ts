/** Univer misreads a name after a minus sign, and one that stands for a sum. Its engine is shown what each one means. */
import { referenceOf } from "../../../src/workbook/model/address";
import { isFixed } from "./compiled";

/** What a name refers to, as seen from a sheet, or from the sheet that is written before it. */
export type Meaning = (name: string, sheet?: string) => string | undefined;

const LETTER = String.raw`[\p{L}\p{N}_.\\$]`;
export const SHEET = String.raw`(?:'(?:[^']|'')+'|[\p{L}\p{N}_.]+)!`;
/** Text, an error and whole columns match with no group. Any other word that is not a function has one. */
const WORD = new RegExp(
  String.raw`"[^"]*"|#[\w/]+[!?]?|(?:${SHEET})?\$?[A-Z]{1,3}:\$?[A-Z]{1,3}(?!${LETTER})|((?:${SHEET})?${LETTER}+)(?!${LETTER}|[(!])|${LETTER}+`,
  "gu",
);
/** These have names of their own, which hide the workbook's. */
export const HAS_OWN_NAMES = /\b(LET|LAMBDA)\(/i;

/** A name whose addresses move with the cell, or that is defined by itself, is left to Univer. */
export function withoutNames(formula: string, meaningOf: Meaning, within: string[] = []): string {
  if (HAS_OWN_NAMES.test(formula)) return formula;
  return formula.replace(WORD, (whole, word?: string) => {
    const reference = word?.includes("!") ? referenceOf(word) : word && { name: word, sheet: undefined };
    const refersTo = reference && "name" in reference && meaningOf(reference.name, reference.sheet);
    if (!refersTo || !isFixed(refersTo) || within.includes(refersTo)) return whole;
    if (refersTo.startsWith("#REF!")) return "#REF!";
    const plain = referenceOf(refersTo);
    return plain && "area" in plain ? refersTo : `(${withoutNames(refersTo, meaningOf, [...within, refersTo])})`;
  });
}
