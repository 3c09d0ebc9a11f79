/** Showing where two long texts differ. */
import { diffWordsWithSpace } from "diff";

/** Characters. Anything shorter is shown whole. */
const LONG = 60;
const CONTEXT = 16;
/** Texts that differ in more words than this have too little in common to compare word by word. */
const MOST_EDITS = 200;

/** Each text cut down to the words that differ, with a little context. */
export function excerpts(mine: string, theirs: string): [mine: string, theirs: string] {
  if (Math.max(mine.length, theirs.length) <= LONG) return [mine, theirs];
  const same = [...mine].findIndex((letter, index) => letter !== theirs[index]);
  const runs = diffWordsWithSpace(mine, theirs, { maxEditLength: MOST_EDITS }) ?? [
    { value: mine.slice(0, Math.max(0, same)), added: false, removed: false },
    { value: mine.slice(Math.max(0, same)), added: false, removed: true },
    { value: theirs.slice(Math.max(0, same)), added: true, removed: false },
  ];
  const shortened = runs.map(({ value, added, removed }, index) => {
    if (added || removed || value.length <= 2 * CONTEXT) return value;
    const start = index === 0 ? "" : value.slice(0, CONTEXT).replace(/ \S*$/, "");
    const end = index === runs.length - 1 ? "" : value.slice(-CONTEXT).replace(/^\S* (?=\S)/, "");
    return `${start}…${end}`;
  });
  const without = (side: "added" | "removed") => shortened.filter((_, index) => !runs[index]![side]).join("");
  return [without("added"), without("removed")];
}
