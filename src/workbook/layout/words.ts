import { type ChoiceKind, YES_OR_NO } from "../../lib/fields/kinds";

/** A choice as the Rules sheet lists it. Its two ranges are named `${name}Spellings` and `${name}Positions`. */
export type WordList = [name: string, title: string, kind: ChoiceKind];

export const YES_OR_NO_WORDS: WordList = ["Answer", "Yes or no", YES_OR_NO];

/** What the names of a kind's two ranges begin with. */
export function wordListOf(lists: WordList[], kind: ChoiceKind): string {
  const [name] = [...lists, YES_OR_NO_WORDS].find((list) => list[2] === kind) ?? [];
  if (!name) throw new Error(`The Rules sheet has no list for ${kind.accepts}`);
  return name;
}
