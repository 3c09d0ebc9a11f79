/** Rulings that a table may well want the other way. Each is 1 for yes or 0 for no. */
import { constants } from "./figures";
import { whole } from "./kinds";
import { ETHER, OPTICS } from "./sources";

const ruling = (label: string, value: 0 | 1, source: string, note: string) =>
  ({ label, value, source, note, unit: "1 for yes, 0 for no", kind: whole(0, 1), standing: "ruling" }) as const;

export const SWITCHES = constants({
  title: "Rulings",
  source: "",
  constants: {
    thrustMovesAtOnce: ruling("Thrust moves a flyer at once", 1, ETHER, "If not, it changes only her next drift."),
    spinEndsWithTurn: ruling("A spin ends with the turn", 1, ETHER, "If not, it lasts through the next turn too."),
    boardingNeedsBoth: ruling("Boarding needs both out", 1, ETHER, "Propellor and jets. If not, either is enough."),
    halveResearch: ruling("Experimentation halves research", 1, OPTICS, "As the rule says. Its example does not."),
  },
});
