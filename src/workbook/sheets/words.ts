/** The Words sheet: every spelling that an input understands. The functions understand the same ones. */
import { ETHER_PORT } from "../../rules/ether/flyer";
import { YES_OR_NO, type ChoiceKind } from "../../rules/kinds";
import { DESIGN_FIELDS } from "../../rules/ship/design";
import { ALIGNMENT, PLACE } from "../../rules/travel/journey";
import { Planner, text, type SheetPlan } from "./plan";
import { RIGHT, STYLES } from "./styles";

const LISTS: [name: string, title: string, kind: ChoiceKind][] = [
  ["ControlRoom", "Control room", DESIGN_FIELDS.controlRoom.kind],
  ["Ram", "Steel rams", DESIGN_FIELDS.rams.kind],
  ["Navigation", "Navigation engine", DESIGN_FIELDS.navigationEngine.kind],
  ["Radio", "Radio", DESIGN_FIELDS.radio.kind],
  ["Hull", "Hull", DESIGN_FIELDS.hull.kind],
  ["Armour", "Armour", DESIGN_FIELDS.armoured.kind],
  ["Make", "Engine make", DESIGN_FIELDS.engineMake.kind],
  ["Place", "Place", PLACE],
  ["Alignment", "Alignment", ALIGNMENT],
  ["Port", "Ether port", ETHER_PORT],
  ["Answer", "Yes or no", YES_OR_NO],
];

/** What the names of a kind's two ranges begin with. */
export function wordListOf(kind: ChoiceKind): string {
  return LISTS.find((list) => list[2] === kind)![0];
}

export function wordsSheet(): SheetPlan {
  const sheet = new Planner("Words", [34, 10, 4, 44]);
  sheet.title("A:C", "Words", "D", "What the input cells understand");
  sheet.paragraph(
    "A:D",
    "A drop-down offers one word for each option, and you may type any of these instead. Capitals and spare spaces do not matter.",
  );
  for (const [name, title, kind] of LISTS) {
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
