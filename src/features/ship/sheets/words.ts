import type { WordList } from "../../../workbook/layout/words";
import { DESIGN_FIELDS } from "../rules/design";

export const SHIP_WORDS: WordList[] = [
  ["ControlRoom", "Control room", DESIGN_FIELDS.controlRoom.kind],
  ["Ram", "Steel rams", DESIGN_FIELDS.rams.kind],
  ["Navigation", "Navigation engine", DESIGN_FIELDS.navigationEngine.kind],
  ["Radio", "Radio", DESIGN_FIELDS.radio.kind],
  ["Hull", "Hull", DESIGN_FIELDS.hull.kind],
  ["Armour", "Armour", DESIGN_FIELDS.armoured.kind],
  ["Make", "Engine make", DESIGN_FIELDS.engineMake.kind],
];
