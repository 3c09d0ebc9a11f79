/** Rulings that a table may well want the other way. Each is 1 for yes or 0 for no. */
import { constants, FACTOR } from "./figures";
import { whole } from "./kinds";
import { ASCENSION_SOURCE, ETHER, OPTICS, SKIRMISH, worldbook } from "./sources";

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
    angleOnReturnBlow: ruling(
      "A ram's angle counts both ways",
      0,
      worldbook("3.9.1"),
      "Neither example applies it to the return blow.",
    ),
    saveStrictlyUnder: ruling(
      "A save must be under its number",
      1,
      SKIRMISH,
      "Then armed melee has no save without armour.",
    ),
    savedHitPins: ruling("A saved hit limits one to defence", 1, SKIRMISH, "For the rest of the turn."),
    shieldAddsSkill: ruling("A shield alone adds skill", 1, SKIRMISH, "Close Combat and six dice. If not, six dice."),
  },
});

export const OTHER_DEFAULTS = constants({
  title: "Other house defaults",
  source: "",
  constants: {
    unarmedWounds: {
      label: "An unarmed blow does",
      value: 1,
      unit: "wounds",
      kind: whole(0, 20),
      source: SKIRMISH,
      standing: "house default",
    },
    baseWidth: {
      label: "A starship's base",
      value: 1,
      unit: "inches across",
      kind: FACTOR,
      source: ASCENSION_SOURCE,
      standing: "house default",
    },
  },
});
