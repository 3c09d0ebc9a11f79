/** Every spelling that an input accepts, listed among the workings of the Rules sheet. The functions accept the same. */
import { text } from "../../../workbook/layout/cells";
import { type Planner } from "../../../workbook/layout/planner";
import { INDENTED, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { YES_OR_NO_WORDS, type WordList } from "../../../workbook/layout/words";

export function layOutWords(sheet: Planner, lists: WordList[]): void {
  for (const [name, title, kind] of [...lists, YES_OR_NO_WORDS]) {
    sheet.heading({ A: `Words for ${title.toLowerCase()}`, B: "Option", C: "<Means" });
    const first = sheet.row + 1;
    kind.options.forEach(({ word, spellings }, index) => {
      for (const spelling of spellings) {
        const fixed = { fixed: true, label: `${title}: the word "${spelling}"` };
        sheet.line({
          A: { ...text(spelling, STYLES.working, { format: "@" }), ...fixed },
          B: { value: index + 1, style: { ...STYLES.working, ...RIGHT }, ...fixed },
          C: text(word, STYLES.working, INDENTED),
        });
      }
    });
    sheet.nameRows(`${name}Spellings`, "A", first);
    sheet.nameRows(`${name}Positions`, "B", first);
  }
}
