/** From Space: 1889 to Prism: Edison's Optics. */
import { either, InputError, number, oneOf, whole } from "../../../core/kinds";
import { keysOf } from "../../../core/records";
import { quoted } from "../../../core/words";

export const RATING = number({ min: 0, max: 100 });
export const STAT = whole(1, 20);

export const SKILL_FACTOR = 3;

export const ATTRIBUTES = ["Strength", "Agility", "Endurance", "Intellect", "Charisma"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

const linear = (from: Attribute, times: number, plus: number) => ({ from, times, plus });

/** Each Prism figure is an attribute times one number, plus another. */
export const CHARACTER_FIGURES = {
  S: linear("Strength", 2, -7),
  E: linear("Endurance", 2, -7),
  D: linear("Agility", 2, -7),
  Q: linear("Agility", 2, -7),
  I: linear("Intellect", 2, -7),
  W: linear("Charisma", 2, -7),
  R: linear("Intellect", 2, -7),
  Hp: linear("Endurance", 10, 20),
  LC: linear("Strength", 210, -270),
  // A third of LC.
  CC: linear("Strength", 70, -90),
  MV: linear("Agility", 10, 65),
  DB: linear("Agility", 2, -7),
  Delay: linear("Agility", -4, 44),
};

export const CHARACTER_FIGURE = oneOf(keysOf(CHARACTER_FIGURES), { S: ["stat"] });

export function characterFigure(figure: keyof typeof CHARACTER_FIGURES, attribute: number): number {
  return attribute * CHARACTER_FIGURES[figure].times + CHARACTER_FIGURES[figure].plus;
}

export const WEAKLING = "Strength 1 gives a lifting capacity below nothing, so LC and CC are for the referee.";
export const LEFT_FOR_CHARACTERS = "P has no equivalent, and is the referee's to set.";
export const LEFT_FOR_CREATURES = "Delay and AT (DB) are the referee's to set. A high Save suggests a high AT or DB.";

/** Also turns an invention's reliability into its skill. */
export function prismSkill(skill: number): number {
  return skill * SKILL_FACTOR;
}

export function reliabilityOf(inventionSkill: number): number {
  return Math.floor(inventionSkill / SKILL_FACTOR);
}

/** MV is from Move, and Hp from Wounds. */
export const CREATURE_FACTORS = { MV: 5, Hp: 15 };
export const CREATURE_FIGURE = oneOf(keysOf(CREATURE_FACTORS));

export function creatureFigure(figure: keyof typeof CREATURE_FACTORS, value: number): number {
  return value * CREATURE_FACTORS[figure];
}

/** Mapped once: Coils gives Crush, and stops there. */
const ATTACK_TYPES = {
  Teeth: "Bite",
  Fangs: "Bite",
  Swarm: "Sting",
  Coils: "Crush",
  Horns: "Horn",
  Tentacles: "Crush",
  Tail: "Bash",
  Talons: "Claw",
  Crush: "Trample",
  Claws: "Claw",
  Stinger: "Sting",
  Drop: "Crush",
};
const ATTACK_TYPE = oneOf(keysOf(ATTACK_TYPES), {
  Horns: ["horn"],
  Claws: ["claw"],
  Talons: ["talon"],
  Tentacles: ["tentacle"],
  Coils: ["coil"],
});
/** By wound dice, from 1. */
const SIZES = "SSMLHH";
const OB_A_POINT = 20;
const ATTACK = /(?<![a-z])([a-z]+)\s*\(\s*(\d+)\s*,\s*(\d{1,9})\s*,[^,()]*,\s*(\d+)\s*\)/gi;

/** "Teeth (2,4,0,1), Claws (3,3,0,2)" becomes "80SBite(x2)/60SClaw(x3)". */
export function prismAttacks(attacks: string): string {
  const found = [...attacks.matchAll(ATTACK)];
  if (found.length === 0 || /[^\s,;/]/.test(attacks.replace(ATTACK, "").replace(/\b(and|or)\b/gi, ""))) {
    throw new InputError(`attacks must be written like "Teeth (2,4,0,1), Claws (3,3,0,2)", but is ${quoted(attacks)}.`);
  }
  return found
    .map(([, word, dice, hitNumber, woundDice]) => {
      const [type, size] = [ATTACK_TYPE.read(word), SIZES[Number(woundDice) - 1]];
      if (!type)
        throw new InputError(
          `attacks has ${quoted(word)}, which is for the referee. The source converts ${ATTACK_TYPE.accepts}.`,
        );
      if (!size)
        throw new InputError(
          `attacks has ${woundDice} wound dice, which is for the referee. The source converts 1 to ${SIZES.length}.`,
        );
      return `${Number(hitNumber) * OB_A_POINT}${size}${ATTACK_TYPES[type]}(x${dice})`;
    })
    .join("/");
}

/** Space: 1889's target numbers. */
export const TASK_TARGETS = { easy: 4, moderate: 8, difficult: 12, formidable: 16, impossible: 20 };
export const TASK_WORD = oneOf(keysOf(TASK_TARGETS));
export const TASK = either(TASK_WORD, whole(1, 100));

export const taskTarget = (task: keyof typeof TASK_TARGETS | number) =>
  typeof task === "number" ? task : TASK_TARGETS[task];

export function taskModifier(task: keyof typeof TASK_TARGETS | number): number {
  return TASK_TARGETS.moderate - taskTarget(task);
}
