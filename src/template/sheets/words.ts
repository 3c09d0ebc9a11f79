/** The Words sheet: every spelling that an input understands. The functions understand the same ones. */
import { Planner, text, type SheetPlan } from "../../spreadsheet/layout/plan";
import { RIGHT, STYLES } from "../../spreadsheet/layout/styles";
import { YES_OR_NO_WORDS, type WordList } from "../../spreadsheet/layout/words";

export function wordsSheet(lists: WordList[]): SheetPlan {
  const sheet = new Planner("Words", [34, 10, 4, 44]);
  sheet.title("A:C", "Words", "D", "What the input cells understand");
  sheet.paragraph(
    "A:D",
    "A drop-down offers one word for each option, and you may type any of these instead. Capitals and spare spaces do not matter.",
  );
  for (const [name, title, kind] of [...lists, YES_OR_NO_WORDS]) {
    sheet.heading({ A: title, B: "Option", C: "", D: "<Means" });
    const first = sheet.row + 1;
    kind.options.forEach(({ word, spellings }, index) => {
      for (const spelling of spellings) {
        const fixed = { fixed: true, label: `${title}: the word "${spelling}"` };
        sheet.line({
          A: { ...text(spelling, { format: "@" }), ...fixed },
          B: { value: index + 1, style: { ...STYLES.label, ...RIGHT }, ...fixed },
          C: text(""),
          D: text(word),
        });
      }
    });
    sheet.nameRows(`${name}Spellings`, "A", first);
    sheet.nameRows(`${name}Positions`, "B", first);
  }
  sheet.printTo("D");
  return sheet.plan;
}
