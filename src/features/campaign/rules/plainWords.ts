/**
 * A log's words without the referee's workings: where a rule comes from, a table's columns, and a contest's numbers.
 * It works on text, because that is all that a saved log holds. A phrase stays here after the rules stop writing it.
 */

/** What a column means, where the referee's table gave it no words. */
const COLUMNS: Record<string, string> = {
  A: "It has little effect",
  B: "It has some effect",
  C: "It has its full effect",
};

const PLAIN: [jargon: RegExp, plain: string | ((all: string, part: string) => string)][] = [
  [/ \(house (?:default|rule)\)/g, ""],

  // Forgotten Futures
  [/\bcounts as B\.\s*(.?)/g, (_, next) => next.toUpperCase() || `${COLUMNS.B}.`],
  [/(?<=^|[.:] )Column [ABC]: (.)/g, (_, next) => next.toUpperCase()],
  [/(?<=^|[.:] )Column ([ABC])(?=\.)/g, (_, column) => COLUMNS[column]!],
  [/ The margin is \d+\./g, ""],
  [/\d+ against \d+ is impossible/g, "It is impossible"],
  [/^The split result$/, "How badly"],
  [/: the split result$/, ", and how badly"],
  [/^The lesser result/, "It could have been worse"],
  [/It has the second, and greater, of the two results/, "It could not have gone better"],
  [/\bhalf a die of rocks/i, "A few rocks"],
  [/\ba die of rocks/i, "Several rocks"],
  [/^A meteor's Effect$/, "The meteor's force"],
  [/^Effect [\d.]+ against BODY \d+$/, "The wound"],
  [/Effect [\d.]+ cannot overcome BODY \d+, so /g, ""],
  [/ Effect [\d.]+ meets the \w+(?: \(\d\))?, leaving [\d.]+\./g, ""],
  [/(?<=meteor) of Effect \d+|(?<=inside) with Effect \d+(?:\.\d+)?/g, ""],
  [/^Effect \d+\.\s*/, ""],
  [/(?<=the (?:partition|bulkhead|machinery)) \(\d\)/g, ""],

  // The ether duel
  [/: see (?:Sky Galleons of Mars|Space: 1889, page \d+)$/, ""],
  [/^Minor: one hit/, "The damage is slight"],
  [/^Major: a critical/, "The damage is severe"],
  [/ A player character takes one die of damage, and may save\./g, ""],
  [/^\d+\. (?=.* loses \d+ of its crew)/, ""],

  // Personal combat
  [/^Adds (\d+)\./, (_, added) => (added === "0" ? "It makes no difference." : "It makes the attack harder.")],
  [/With no dice to roll, it misses/, "It misses"],
  [/No save is possible\. /, ""],
];

/** Takes a step's title, its outcome, or the text of a journal row. */
export function forPlayers(words: string): string {
  return PLAIN.reduce(
    (text, [jargon, plain]) => text.replace(jargon, typeof plain === "string" ? () => plain : plain),
    words,
  );
}
