/** One attack, by the house rules of Paul Westermeyer and Lee Hanna for Space: 1889. */
import { choice, InputError, number, oneOf, tick, type Field, type Filled } from "../../../core/kinds";
import { sum } from "../../../core/numbers";
import { entriesOf } from "../../../core/records";
import { unnoted, type Note } from "../../../core/working";
import type { Rules } from "./figures";
import { COMBATANT_FIELDS, SKILLS, type Combatant, type Weapon } from "./people";
import { SKIRMISH } from "./source";

export const CLOSE_YARDS = 10;
export const CLOSE_DIFFICULTY = 4;
/** Within range, then at double, triple and quadruple. */
export const RANGE_DIFFICULTY = [8, 12, 16, 20];
export const RANGED_ACTIONS = 4;
export const POINTS_A_WOUND = 4;

const DIFFICULTIES = { easy: 4, moderate: 8, difficult: 12, formidable: 16, impossible: 20 };
const PACE = { still: 0, walking: 1, running: 2 };
const COVER = { none: 0, light: 1, medium: 2, heavy: 3 };
const SHIELD = { withWeapon: 2, alone: 6 };

export const SITUATION_FIELDS = {
  yards: { label: "Yards apart", kind: number({ min: 0, max: 100_000 }) },
  cover: { label: "Target's cover", kind: oneOf(["none", "light", "medium", "heavy"]), blank: "none" },
  pace: { label: "Attacker is", kind: oneOf(["still", "walking", "running"]), blank: "still" },
  targetPace: { label: "Target is", kind: oneOf(["still", "walking", "running", "charging"]), blank: "still" },
  defence: { label: "Target's defence", kind: oneOf(["none", "dodge", "block", "shield alone"]), blank: "none" },
  dodgeDifficulty: {
    label: "A dodge here is",
    kind: choice(...entriesOf(DIFFICULTIES).map(([word, target]) => [target, word] as const)),
    blank: DIFFICULTIES.moderate,
  },
  airborne: tick("Target airborne"),
  mounted: tick("Target mounted"),
  multiple: tick("Several shots"),
} as const satisfies Record<string, Field>;

export type Situation = Filled<typeof SITUATION_FIELDS>;

/** With no weapon in hand, a fighter uses Fisticuffs. */
export type Fighter = Omit<Combatant, "weapon"> & { weapon?: Weapon };

export function actionsATurn(agility: number, closeCombat: number, yards: number): number {
  return yards <= CLOSE_YARDS ? Math.max(agility, closeCombat) : RANGED_ACTIONS;
}

/** Before modifiers. Undefined beyond four times the weapon's range. */
export function shotDifficulty(yards: number, range: number): number | undefined {
  const band = RANGE_DIFFICULTY[Math.max(1, Math.ceil(yards / range)) - 1];
  return band && yards <= CLOSE_YARDS ? CLOSE_DIFFICULTY : band;
}

/** A dodge adds its margin. A block adds its whole roll, so it is a dodge of no difficulty. */
export function defenceBonus(total: number, difficulty: number): number {
  return Math.max(0, total - difficulty);
}

export function woundsDone(total: number, difficulty: number, weaponWounds: number): number {
  return total < difficulty ? 0 : weaponWounds + Math.floor((total - difficulty) / POINTS_A_WOUND);
}

export function saveNumber(base: number, isClose: boolean, armour: number): number {
  return base - Number(isClose) + armour;
}

/** The highest die that saves a wound. */
export function highestSave(save: number, strictlyUnder: boolean): number {
  return save - Number(strictlyUnder);
}

const isMelee = ({ weapon }: Fighter) => !weapon || weapon.kind === "melee";
const reachOf = ({ weapon }: Fighter) => (weapon?.kind === "melee" ? weapon.reach : 0);

function blockDice(target: Fighter, shieldAlone: boolean, rules: Rules): number {
  const { weapon, closeCombat, fisticuffs, shield } = target;
  if (shieldAlone) return SHIELD.alone + (rules.shieldAddsSkill ? closeCombat : 0);
  return weapon
    ? Math.max(0, closeCombat + weapon.hitDice + weapon.block + (shield ? SHIELD.withWeapon : 0))
    : fisticuffs;
}

function modifiersOf(attacker: Fighter, target: Fighter, situation: Situation): [string, number][] {
  const { yards, cover, pace, targetPace, defence, airborne, mounted, multiple } = situation;
  const ofAny: [string, number][] = [
    ["Target charging", -Number(targetPace === "charging")],
    ["Target airborne", Number(airborne)],
    ["Target mounted", Number(mounted)],
    ["Lacks the Strength", Math.max(0, (attacker.weapon?.strength ?? 0) - attacker.strength)],
    [`Attacker ${pace}`, PACE[pace]],
  ];
  if (isMelee(attacker)) return [...ofAny, ["Less reach", Math.max(0, reachOf(target) - reachOf(attacker))]];
  return [
    ...ofAny,
    [`Target in ${cover} cover`, COVER[cover]],
    ["Several shots", Number(multiple && yards > CLOSE_YARDS)],
    [`Target ${targetPace}`, defence === "dodge" || targetPace === "charging" ? 0 : PACE[targetPace]],
  ];
}

function difficultyToShoot({ name, range }: NonNullable<Fighter["weapon"]>, yards: number): number {
  if (range === undefined) throw new InputError(`${name} needs a range in the table of weapons.`);
  const difficulty = shotDifficulty(yards, range);
  if (difficulty === undefined)
    throw new InputError(`${name} cannot reach beyond ${range * RANGE_DIFFICULTY.length} yards.`);
  return difficulty;
}

/** Everything about an attack that is known before the dice. Throws if it cannot be made. */
export function planAttack(
  attacker: Fighter,
  target: Fighter,
  situation: Situation,
  rules: Rules,
  note: Note = unnoted,
) {
  const { yards, defence, dodgeDifficulty } = situation;
  const { weapon } = attacker;
  const [melee, isClose] = [isMelee(attacker), yards <= CLOSE_YARDS];
  if (melee && !isClose)
    throw new InputError(`${attacker.name} must be within ${CLOSE_YARDS} yards to fight hand to hand.`);
  const base = weapon && !melee ? difficultyToShoot(weapon, yards) : CLOSE_DIFFICULTY;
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
  note(isClose ? "Difficulty in close combat" : "Difficulty at this range", base, "", SKIRMISH);
  const modifiers = modifiersOf(attacker, target, situation)
    .filter(([, value]) => value !== 0)
    .map(([label, value]) => note(label, value, "modifier", SKIRMISH));

  const baseSave = !weapon ? target.endurance + target.strength - attacker.strength : melee ? 1 : weapon.save;
  const armour = weapon?.kind === "modern rifle" ? 0 : target.armour;
  const save = note(
    `Save: ${baseSave}${isClose ? ", less 1 close to" : ""}${armour ? `, with armour ${armour}` : ""}`,
    saveNumber(baseSave, isClose, armour),
    "",
    SKIRMISH,
  );
  return {
    melee,
    dice,
    modifiers,
    difficulty: base + sum(modifiers),
    defenceDice:
      defence === "none"
        ? 0
        : defence === "dodge"
          ? target.agility
          : blockDice(target, defence === "shield alone", rules),
    dodgeDifficulty: defence === "dodge" ? dodgeDifficulty : 0,
    wounds: weapon?.wounds ?? rules.unarmedWounds,
    baseSave,
    armour,
    save,
    highestSave: highestSave(save, rules.saveStrictlyUnder === 1),
  };
}

export type Attack = ReturnType<typeof planAttack>;
