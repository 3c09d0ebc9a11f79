/** Finds a ship's result or input by its key, its label or its name in the workbook. */
import { closest } from "fastest-levenshtein";
import { InputError, oneOf, type ChoiceKind, type Field } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { quoted } from "../../../lib/text/words";
import { CONSTANTS } from "../../catalogue/constants";
import { RESULTS, type ResultKey } from "./result";
import { ROW_FIELDS } from "./row";

/** No key is longer, and the search for the nearest is slower for longer text. */
const LONGEST = 80;

const squashed = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, "");

/** Gives the key that some words mean, or refuses them with a hint: by default, the nearest that it knows. */
function finder<Key extends string>(labels: [Key, label: string][], hintFor: (words: string) => string | undefined) {
  const spellings = labels.flatMap(([key, label]) => [label, `ship ${key}`].map((words) => [words, key] as const));
  const keys = new Map(
    [...spellings, ...labels.map(([key]) => [key, key] as const)].map(([words, key]) => [squashed(words), key]),
  );
  const exact = new Map<unknown, Key>(labels.map(([key]) => [key, key]));
  return (what: string, given: unknown): Key => {
    const known = exact.get(given);
    if (known) return known;
    const words = squashed(String(given).slice(0, LONGEST));
    const found = keys.get(words);
    if (found) return found;
    const hint = hintFor(words) ?? `The nearest is "${keys.get(closest(words, [...keys.keys()]))}".`;
    throw new InputError(`${what} ${quoted(given)}, which is not known. ${hint}`);
  };
}

export type Asked = ResultKey | "warnings";

const isAmong = (words: string, table: object) => Object.keys(table).some((key) => squashed(key) === words);

const findResult = finder<Asked>(
  [
    ...entriesOf(RESULTS).map(([key, { label }]): [Asked, string] => [key, label]),
    ["warnings", "Warnings"],
    ["totalCost", "price"],
    ["totalCost", "cost"],
  ],
  (words) => (isAmong(words, ROW_FIELDS) ? "That is an input, and not a result." : undefined),
);

export const RESULT: ChoiceKind<Asked> = {
  ...oneOf<Asked>([...keysOf(RESULTS), "warnings"]),
  accepts: 'a result of a ship, such as "totalCost"',
  read: (given) => (typeof given === "string" && given !== "0" ? findResult("result is", given) : undefined),
};

/** A design's inputs, its extras' and the constants of the rules. */
export const SETTINGS = new Map<string, Field>([...Object.entries(ROW_FIELDS), ...CONSTANTS]);

function settingHint(words: string): string | undefined {
  if (/^\d+$/.test(words)) return "The key comes first, and then its value.";
  if (isAmong(words, RESULTS)) return "That is a result, and not an input.";
  return words === "engines" ? 'The nearest is "enginePairs".' : undefined;
}

export const findSetting = finder(
  [...SETTINGS].map(([key, { label }]) => [key, label]),
  settingHint,
);
