/** One attack, by the house rules of Paul Westermeyer and Lee Hanna for Space: 1889. */
import { choice, InputError, number, oneOf, tick, type Field, type Filled } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { nameOf } from "../../../lib/rules/constants";
import { sourceOf, sourceUnder } from "../../../lib/rules/houseRules";
import { unrecorded, type Note } from "../../../lib/rules/working";
import { USUAL_RULES, type Rules } from "./constants";
import { COMBATANT_FIELDS, SKILLS, type Combatant, type Weapon } from "./people";
import { SKIRMISH } from "./source";
import { WOUNDS, type MODIFIERS } from "./tables";

/** Within range, then at double, triple and quadruple. */
export const RANGE_BANDS = [
  "withinRangeDifficulty",
  "doubleRangeDifficulty",
  "tripleRangeDifficulty",
  "quadrupleRangeDifficulty",
] as const;

const DODGES = ["easy", "moderate", "difficult", "formidable", "impossible"] as const;

const dodgeField = (rules: Rules) => ({
  label: "A dodge here is",
  kind: choice(...DODGES.map((word) => [rules[`${word}Dodge`], word] as const)),
  blank: rules.moderateDodge,
});

export const SITUATION_FIELDS = {
  yards: { label: "Yards apart", kind: number({ min: 0, max: 100_000 }) },
  cover: { label: "Target's cover", kind: oneOf(["none", "light", "medium", "heavy"]), blank: "none" },
  pace: { label: "Attacker is", kind: oneOf(["still", "walking", "running"]), blank: "still" },
  targetPace: { label: "Target is", kind: oneOf(["still", "walking", "running", "charging"]), blank: "still" },
  defence: { label: "Target's defence", kind: oneOf(["none", "dodge", "block", "shield alone"]), blank: "none" },
  dodgeDifficulty: dodgeField(USUAL_RULES),
  airborne: tick("Target airborne"),
  mounted: tick("Target mounted"),
  multiple: tick("Several shots"),
} as const satisfies Record<string, Field>;

export const situationFields = (rules: Rules) => ({ ...SITUATION_FIELDS, dodgeDifficulty: dodgeField(rules) });

export type Situation = Filled<typeof SITUATION_FIELDS>;

/** With no weapon in hand, a fighter uses Fisticuffs. */
export type Fighter = Omit<Combatant, "weapon"> & { weapon?: Weapon };

export function actionsATurn(agility: number, closeCombat: number, yards: number, rules: Rules): number {
  return yards <= rules.closeCombatYards ? Math.max(agility, closeCombat) : rules.rangedActions;
}

/** Before modifiers. Undefined beyond four times the weapon's range. */
export function shotDifficulty(yards: number, range: number, rules: Rules): number | undefined {
  const band = RANGE_BANDS[Math.max(1, Math.ceil(yards / range)) - 1];
  return band && rules[yards <= rules.closeCombatYards ? "closeCombatDifficulty" : band];
}

/** A dodge adds its margin. A block adds its whole roll, so it is a dodge of no difficulty. */
export function defenceBonus(total: number, difficulty: number): number {
  return Math.max(0, total - difficulty);
}

export function woundsDone(total: number, difficulty: number, weaponWounds: number, pointsAWound: number): number {
  return total < difficulty ? 0 : weaponWounds + Math.floor((total - difficulty) / pointsAWound);
}

export function saveNumber(base: number, isClose: boolean, armour: number, rules: Rules): number {
  return base - (isClose ? rules.closeSavePenalty : 0) + armour;
}

/** The highest die that saves a wound. */
export function highestSave(save: number, strictlyUnder: boolean): number {
  return save - Number(strictlyUnder);
}

const isMelee = ({ weapon }: Fighter) => !weapon || weapon.kind === "melee";
const reachOf = ({ weapon }: Fighter) => (weapon?.kind === "melee" ? weapon.reach : 0);

export const SHIELD = oneOf(["none", "with a weapon", "alone"]);

/** `weaponDice` is the weapon's hit dice with its blocking modifier. */
type Block = [skill: number, weaponDice: number, shield: (typeof SHIELD.options)[number]["value"]];

export function blockDice([skill, weaponDice, shield]: Block, rules: Rules): number {
  if (shield === "alone") return skill + rules.shieldAlone;
  return Math.max(0, skill + weaponDice + (shield === "none" ? 0 : rules.shieldWithWeapon));
}

export function blockOf(target: Fighter, shieldAlone: boolean, rules: Rules): Block {
  const { weapon, closeCombat, fisticuffs, shield } = target;
  if (shieldAlone) return [rules.shieldAddsSkill ? closeCombat : 0, 0, "alone"];
  if (!weapon) return [fisticuffs, 0, "none"];
  return [closeCombat, weapon.hitDice + weapon.block, shield ? "with a weapon" : "none"];
}

const PACE = { walking: "Walking", running: "Running" } as const;

/** Its label, its value and, if it is from the table, its key. */
type Modifier = [label: string, value: number, key?: keyof typeof MODIFIERS.constants];

function modifiersOf(attacker: Fighter, target: Fighter, situation: Situation, rules: Rules): Modifier[] {
  const { yards, cover, pace, targetPace, defence, airborne, mounted, multiple } = situation;
  const printed = (label: string, key: keyof typeof MODIFIERS.constants | false): Modifier =>
    key ? [label, rules[key], key] : [label, 0];
  const common: Modifier[] = [
    printed("Target charging", targetPace === "charging" && "targetCharging"),
    printed("Target airborne", airborne && "targetAirborne"),
    printed("Target mounted", mounted && "targetMounted"),
    ["Too little Strength", Math.max(0, (attacker.weapon?.strength ?? 0) - attacker.strength)],
    printed(`Attacker ${pace}`, pace !== "still" && `attacker${PACE[pace]}`),
  ];
  if (isMelee(attacker)) return [...common, ["Less reach", Math.max(0, reachOf(target) - reachOf(attacker))]];
  const isMoving = targetPace === "walking" || targetPace === "running";
  return [
    ...common,
    printed(`Target in ${cover} cover`, cover !== "none" && `${cover}Cover`),
    printed("Several shots", multiple && yards > rules.closeCombatYards && "severalShots"),
    printed(`Target ${targetPace}`, isMoving && defence !== "dodge" && `target${PACE[targetPace]}`),
  ];
}

function baseDifficulty({ weapon }: Fighter, yards: number, rules: Rules): number {
  if (!weapon || weapon.kind === "melee") return rules.closeCombatDifficulty;
  const { name, range } = weapon;
  if (range === undefined) throw new InputError(`${name} needs a range in the table of weapons.`);
  const difficulty = shotDifficulty(yards, range, rules);
  if (difficulty === undefined)
    throw new InputError(`${name} cannot reach beyond ${range * RANGE_BANDS.length} yards.`);
  return difficulty;
}

/** Everything about an attack that is known before the dice. Throws if it cannot be made. */
export function planAttack(
  attacker: Fighter,
  target: Fighter,
  situation: Situation,
  rules: Rules,
  note: Note = unrecorded,
) {
  const { yards, defence, dodgeDifficulty } = situation;
  const { weapon } = attacker;
  const [melee, isClose] = [isMelee(attacker), yards <= rules.closeCombatYards];
  if (melee && !isClose)
    throw new InputError(`${attacker.name} must be within ${rules.closeCombatYards} yards to fight hand to hand.`);
  const base = baseDifficulty(attacker, yards, rules);
  if (!melee && defence !== "none" && defence !== "dodge")
    throw new InputError("A shot can be dodged, but not blocked.");
  if (defence === "shield alone" && !target.shield) throw new InputError(`${target.name} has no shield.`);

  const skill = !weapon ? "fisticuffs" : isClose ? "closeCombat" : SKILLS[weapon.kind];
  const dice = note(
    `Dice: ${COMBATANT_FIELDS[skill].label}${melee && weapon ? ", and hit dice" : ""}`,
    attacker[skill] + (melee ? (weapon?.hitDice ?? 0) : 0),
    "",
    SKIRMISH,
  );
  const usualBase = baseDifficulty(attacker, yards, USUAL_RULES);
  note(
    isClose ? "Difficulty in close combat" : "Difficulty at this range",
    base,
    "",
    sourceOf(base, usualBase, SKIRMISH),
  );
  const applied = modifiersOf(attacker, target, situation, rules).filter(([, value]) => value !== 0);
  const modifiers = applied.map(([label, value, key]) =>
    note(label, value, "modifier", sourceOf(value, key ? USUAL_RULES[key] : value, SKIRMISH)),
  );
  // House-ruled modifiers may outweigh the base.
  if (base + sum(modifiers) < 0) note("Never less than 0", -base - sum(modifiers), "modifier");

  const diceUnder = (ruleSet: Rules) =>
    defence === "dodge" ? target.agility : blockDice(blockOf(target, defence === "shield alone", ruleSet), ruleSet);
  const defenceDice =
    defence === "none"
      ? 0
      : note(
          `Dice to defend: ${defence}`,
          diceUnder(rules),
          "",
          sourceOf(diceUnder(rules), diceUnder(USUAL_RULES), SKIRMISH),
        );

  const baseSave = !weapon
    ? target.endurance + target.strength - attacker.strength
    : melee
      ? rules.armedMeleeSave
      : weapon.save;
  const armour = weapon?.kind === "modern rifle" ? 0 : target.armour;
  const save = note(
    `Save: ${baseSave}${isClose ? `, less ${rules.closeSavePenalty} in close combat` : ""}${armour ? `, with armour ${armour}` : ""}`,
    saveNumber(baseSave, isClose, armour, rules),
    "",
    sourceUnder(rules.house, WOUNDS),
  );
  return {
    melee,
    dice,
    modifiers: applied.map(([, value, key]) => (key ? { constant: nameOf(key), value } : value)),
    difficulty: Math.max(0, base + sum(modifiers)),
    defenceDice,
    dodgeDifficulty: defence === "dodge" ? dodgeDifficulty : 0,
    wounds: weapon?.wounds ?? rules.unarmedWounds,
    pointsAWound: rules.pointsAWound,
    baseSave,
    armour,
    save,
    highestSave: highestSave(save, rules.saveStrictlyUnder === 1),
  };
}

export type Attack = ReturnType<typeof planAttack>;
