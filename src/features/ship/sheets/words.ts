import { capitalised } from "../../../lib/text/words";
import { YES_OR_NO_WORDS, type WordList } from "../../../workbook/layout/words";
import { PARTS } from "../../catalogue/shipTables";
import { CHOSEN_ROWS, ChosenKey } from "../rules/catalogued";
import { CHOSEN_PARTS } from "../rules/components";
import { DESIGN_FIELDS } from "../rules/design";

export const NO_PART = "none";

const listFor = (
  name: string,
  key: "controlRoom" | "rams" | "navigationEngine" | "radio" | "hull" | "armoured" | "engineMake",
): WordList => ({
  name,
  kind: DESIGN_FIELDS[key].kind,
  blank: DESIGN_FIELDS[key].blank,
  table: key in CHOSEN_ROWS ? capitalised(CHOSEN_ROWS[key as ChosenKey]) : undefined,
  parts:
    key in CHOSEN_PARTS
      ? CHOSEN_PARTS[key as "radio"].map((part) => (part ? PARTS.rows[part].label : NO_PART))
      : undefined,
});

export const SHIP_WORDS = {
  range: "Words",
  lists: [
    listFor("control room", "controlRoom"),
    listFor("rams", "rams"),
    listFor("navigation", "navigationEngine"),
    listFor("radio", "radio"),
    listFor("hull", "hull"),
    listFor("armour", "armoured"),
    listFor("make", "engineMake"),
    YES_OR_NO_WORDS,
  ],
};
