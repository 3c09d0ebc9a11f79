/** Numbers in a sentence: 1,500, 90k, 2½ or "a hundred and twenty". */
import { ANY_NUMBER } from "../../../../lib/fields/kinds";
import { numberInText } from "../../../../lib/fields/numerals";

const UNITS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const SMALL = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 10 * (index + 2)] as const),
]);
const TIMES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1e3, k: 1e3, million: 1e6, m: 1e6 };

export const anyOf = (words: Iterable<string>) => `(?:${[...words].sort((a, b) => b.length - a.length).join("|")})`;
const ONES = anyOf(UNITS.split(" ").slice(1));
const UNDER_100 = `(?:${anyOf(TENS.split(" "))}(?:[- ]${ONES}(?![- ]inch))?|${ONES})`;
const UNDER_1000 = `(?:(?:${ONES}|a) hundred(?: (?:and )?${UNDER_100})?|(?:half a|a|${ONES}) dozen|${UNDER_100})`;
const IN_WORDS = String.raw`\b(?:(?:${UNDER_1000}|half a|a) (?:thousand|million)(?: (?:and )?${UNDER_1000})?|${UNDER_1000}|no)\b(?!(?<=hundred|thousand) and ${UNDER_100}\b)`;
const IN_DIGITS = String.raw`(?<![\d.,/-])(?:(?:\d+ )?\d+/\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|\d{1,3}(?: \d{3})* 000\b|\d+(?:[.,]\d+)*(?: ?(?:thousand|million|k|m)\b)?)`;
export const NUMBER = `(?!no )(${IN_DIGITS}|${IN_WORDS})`;
/** "A cannon" is one. */
export const COUNT = String.raw`(${IN_DIGITS}|${IN_WORDS}|a pair of|an?\b|without(?: any)?)(?: ?[x×])?[- ]`;

/** NaN if it is no number after all. */
export function numberIn(typed: string): number {
  const text = typed.toLowerCase();
  const [, digits, times = ""] = /^([^a-z]+?) ?([a-z]*)$/.exec(text) ?? [];
  // The sentence is in English, where 1,500 has one meaning. But some who write it mean the same by 1.500.
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits ?? "")) return NaN;
  if (digits) return Number(numberInText(digits, { label: "", kind: ANY_NUMBER }, ".")) * (TIMES[times] ?? 1);
  let [total, part] = [0, 0];
  for (const word of text.split(/[- ]/)) {
    const times = TIMES[word];
    if (word === "half") part = 0.5;
    else if (word === "pair") part = 2;
    else if (word === "a" || word === "an") part ||= 1;
    else if (times === undefined) part += SMALL.get(word) ?? 0;
    else if (times < 1000) part *= times;
    else [total, part] = [total + part * times, 0];
  }
  return total + part;
}
