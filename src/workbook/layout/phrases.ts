/** Sentences on a sheet. Their words stand in cells, so that every phrase has the same short formula. */
import { fixed, text, working } from "./cells";
import type { Meaning } from "./plan";
import type { Planner } from "./planner";
import { STYLES } from "./styles";

export interface Phrase extends Meaning {
  label: string;
  name?: string;
  /** A formula. Without one, the phrase always applies. */
  when?: string;
  /** It may hold two formulas, each in braces. A user's own text must be the last. */
  words: string;
}

/** `spelt` rewrites each formula for the sheet. The column of phrases is named `list`. */
export function layOutPhrases(sheet: Planner, list: string, phrases: Phrase[], spelt = (formula: string) => formula) {
  sheet.gap();
  sheet.heading({ A: list, B: "<Phrase", C: "<Applies", D: "<Words", E: "<#1", F: "<#2" });
  const first = sheet.row + 1;
  for (const { name, label, when, words, ...meaning } of phrases) {
    sheet.line({ A: text(name ? `${label} (${name})` : label, STYLES.working) });
    const [applies, pattern, one, two] = [..."CDEF"].map((column) => sheet.at(column));
    const filled = `SUBSTITUTE(SUBSTITUTE(${pattern},"#1",${one}),"#2",${two})`;
    sheet.put("B", working(`${label}, in words`, `IF(IFERROR(${applies},FALSE),${filled},"")`, name));
    sheet.put("C", when ? working(label, spelt(when), undefined, meaning) : fixed(label, true));
    let count = 0;
    const marked = words.replace(/\{(.+?)\}/g, (_, formula: string) => {
      sheet.put("EF"[count++]!, working(`${label}: value ${count}`, spelt(formula)));
      return `#${count}`;
    });
    sheet.put("D", fixed(`${label}: its words`, marked));
  }
  sheet.nameRows(list, "B", first);
}

/** Words that a formula refers to by name. */
export const wordsLine = (sheet: Planner, name: string, label: string, words: string) =>
  sheet.line({ A: text(`${label} (${name})`, STYLES.working), B: fixed(label, words, name) });
