/** The words that an input accepts. A game's Rules sheet lists them, each after its list's name: `hull:flying brick`. */

import { YES_OR_NO, type ChoiceKind, type Option } from "../../lib/fields/kinds";

export interface WordList {
  name: string;
  kind: ChoiceKind;
  /** What a blank cell means, if anything. */
  blank?: Option;
  /** For each option, the part that it puts aboard. */
  parts?: readonly string[];
  /** The Table in which each option has a row. That row takes the place of the part. */
  table?: string;
}

export interface Words {
  /** The name of their range: the spelling, what it means, and any part. */
  range: string;
  lists: WordList[];
}

export const YES_OR_NO_WORDS: WordList = { name: "answer", kind: YES_OR_NO, blank: false };

/** What the first rows of a list mean. A typed * or ??? would otherwise match a word. */
export const NO_MEANING = "?";

export function wordListOf({ lists }: Words, kind: ChoiceKind): WordList {
  const list = lists.find((each) => each.kind === kind);
  if (!list) throw new Error(`The Rules sheet has no list for ${kind.accepts}`);
  return list;
}

/** A formula for what is typed in a cell: its meaning, or its part. `list` is a formula for the start of its key. */
export const lookUp = ({ range }: Words, list: string, cell: string, column: "meaning" | "part" = "meaning") =>
  `VLOOKUP(${list}&TRIM(${cell}),${range},${column === "part" ? 3 : 2},0)`;

export const listKeyOf = (words: Words, kind: ChoiceKind) => `${wordListOf(words, kind).name}:`;

export const meaningOf = (words: Words, kind: ChoiceKind, cell: string, column?: "part") =>
  lookUp(words, `"${listKeyOf(words, kind)}"`, cell, column);
