/** From Space: 1889 to Prism: Edison's Optics. */
import { either, InputError, number, oneOf, whole } from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { quoted, signed } from "../../../lib/text/words";
import { USUAL_RULES, type Rules } from "./constants";
import { CHARACTERS, TASKS } from "./tables";

export const RATING = number({ min: 0, max: 100 });
export const STAT = whole(1, 20);

export const ATTRIBUTES = ["Strength", "Agility", "Endurance", "Intellect", "Charisma"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The attribute that each Prism stat comes from. */
export const CHARACTER_STATS: Record<keyof typeof CHARACTERS.rows, { from: Attribute }> = {
  S: { from: "Strength" },
  E: { from: "Endurance" },
  D: { from: "Agility" },
  Q: { from: "Agility" },
  I: { from: "Intellect" },
  W: { from: "Charisma" },
  R: { from: "Intellect" },
  Hp: { from: "Endurance" },
  LC: { from: "Strength" },
  CC: { from: "Strength" },
  MV: { from: "Agility" },
  DB: { from: "Agility" },
  Delay: { from: "Agility" },
};

export const CHARACTER_STAT = oneOf(keysOf(CHARACTER_STATS), { S: ["stat"] });

export function characterStat(stat: keyof typeof CHARACTER_STATS, attribute: number, rules: Rules): number {
  const { conversionTimes, conversionPlus } = rules.characters[stat];
  return attribute * conversionTimes + conversionPlus;
}

export const WEAKLING = "This Strength gives a negative lifting capacity, so the referee sets LC and CC.";
/** What a Hill or Canal Martian rarely exceeds. */
const MARTIAN_LIMITS = { S: 3, E: 0 };

export function martianWarnings(attributes: Record<Attribute, number>, rules: Rules): string[] {
  return entriesOf(MARTIAN_LIMITS).flatMap(([stat, most]) => {
    const value = characterStat(stat, attributes[CHARACTER_STATS[stat].from], rules);
    return value > most ? `${stat} is ${signed(value)}. A Hill or Canal Martian's is rarely over ${signed(most)}.` : [];
  });
}

export const LEFT_FOR_CHARACTERS = "P has no equivalent, so the referee sets it.";
export const LEFT_FOR_CREATURES = "The referee sets Delay and AT (DB). A high Save suggests a high AT or DB.";

/** Also turns an invention's reliability into its skill. */
export function prismSkill(skill: number, rules: Rules): number {
  return skill * rules.prismSkillFactor;
}

export function reliabilityOf(inventionSkill: number, rules: Rules): number {
  return Math.floor(atEdge(inventionSkill / rules.prismSkillFactor));
}

/** MV is from Move, and Hp from Wounds. */
export const CREATURE_STAT = oneOf(["MV", "Hp"]);

export function creatureStat(stat: "MV" | "Hp", value: number, rules: Rules): number {
  return value * rules[`creature${stat}`];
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
const ATTACK = /(?<![a-z])([a-z]+)\s*\(\s*(\d+)\s*,\s*(\d{1,9})\s*,[^,()]*,\s*(\d+)\s*\)/gi;

/** "Teeth (2,4,0,1), Claws (3,3,0,2)" becomes "80SBite(x2)/60SClaw(x3)". */
export function prismAttacks(attacks: string, rules = USUAL_RULES): string {
  const found = [...attacks.matchAll(ATTACK)];
  if (found.length === 0 || /[^\s,;/]/.test(attacks.replace(ATTACK, "").replace(/\b(and|or)\b/gi, ""))) {
    throw new InputError(`attacks must be written like "Teeth (2,4,0,1), Claws (3,3,0,2)", but is ${quoted(attacks)}.`);
  }
  return found
    .map(([, word, dice, hitNumber, woundDice]) => {
      const [type, size] = [ATTACK_TYPE.read(word), SIZES[Number(woundDice) - 1]];
      if (!type)
        throw new InputError(
          `attacks has ${quoted(word)}, which the referee must convert. The source converts ${ATTACK_TYPE.accepts}.`,
        );
      if (!size)
        throw new InputError(
          `attacks has ${woundDice} wound dice, which the referee must convert. The source converts 1 to ${SIZES.length}.`,
        );
      return `${Number(hitNumber) * rules.creatureOB}${size}${ATTACK_TYPES[type]}(x${dice})`;
    })
    .join("/");
}

export const TASK_WORD = oneOf(keysOf(TASKS.rows));
export const TASK = either(TASK_WORD, whole(1, 100));

type Task = keyof typeof TASKS.rows | number;

/** Space: 1889's target number. */
export const taskTarget = (task: Task, rules: Rules) =>
  typeof task === "number" ? task : rules.tasks[task].taskTarget;

export function taskModifier(task: Task, rules: Rules): number {
  return taskTarget("moderate", rules) - taskTarget(task, rules);
}
