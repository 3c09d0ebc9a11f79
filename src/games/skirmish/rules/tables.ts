/** The printed tables of Paul Westermeyer and Lee Hanna's rules. */
import { MODIFIER, whole } from "../../../lib/fields/kinds";
import { constants } from "../../../lib/rules/constants";
import { SKIRMISH } from "./source";

const constant = (label: string, value: number, unit: string, kind = whole(1, 100)) => ({
  label,
  value,
  unit,
  kind,
  since: 2,
});
const difficulty = (label: string, value: number) => constant(label, value, "difficulty");
const modifier = (label: string, value: number) => constant(label, value, "added to the difficulty", MODIFIER);
const dodge = (word: string, value: number) => ({
  ...difficulty(`${word} dodge`, value),
  authority: "ruling" as const,
});

export const RANGES = constants({
  title: "Personal combat: ranges",
  source: SKIRMISH,
  constants: {
    closeCombatYards: constant("Close combat reaches", 10, "yards"),
    closeCombatDifficulty: difficulty("In close combat", 4),
    withinRangeDifficulty: difficulty("Within range", 8),
    doubleRangeDifficulty: difficulty("Double range", 12),
    tripleRangeDifficulty: difficulty("Triple range", 16),
    quadrupleRangeDifficulty: difficulty("Quadruple range", 20),
    rangedActions: constant("Actions in ranged combat", 4, "a turn"),
    secondsATurn: { ...constant("A turn takes", 30, "seconds", whole(1, 3600)), since: 3 },
  },
});

export const MODIFIERS = constants({
  title: "Personal combat: modifiers",
  source: SKIRMISH,
  constants: {
    targetCharging: modifier("Target charging", -1),
    targetAirborne: modifier("Target airborne", 1),
    targetMounted: modifier("Target mounted", 1),
    targetWalking: modifier("Target walking", 1),
    targetRunning: modifier("Target running", 2),
    attackerWalking: modifier("Attacker walking", 1),
    attackerRunning: modifier("Attacker running", 2),
    lightCover: modifier("Light cover", 1),
    mediumCover: modifier("Medium cover", 2),
    heavyCover: modifier("Heavy cover", 3),
    severalShots: modifier("Several shots", 1),
  },
});

export const DEFENCES = constants({
  title: "Personal combat: defences",
  source: SKIRMISH,
  constants: {
    easyDodge: dodge("An easy", 4),
    moderateDodge: dodge("A moderate", 8),
    difficultDodge: dodge("A difficult", 12),
    formidableDodge: dodge("A formidable", 16),
    impossibleDodge: dodge("An impossible", 20),
    shieldWithWeapon: constant("A shield with a weapon adds", 2, "dice", whole(0, 20)),
    shieldAlone: constant("A shield alone has", 6, "dice", whole(0, 20)),
  },
});

export const WOUNDS = constants({
  title: "Personal combat: wounds",
  source: SKIRMISH,
  constants: {
    pointsAWound: constant("One more wound for each", 4, "over the difficulty"),
    armedMeleeSave: constant("The save against armed melee", 1, "before armour", whole(0, 20)),
    closeSavePenalty: constant("Close combat takes", 1, "from the save", whole(0, 20)),
  },
});
