/** A personal fight: the referee chooses the order of attacks, and this counts wounds and actions. */
import {
  rollEach,
  rollTotal,
  takeOrder,
  type Game,
  type Procedure,
  type Say,
  type Setup,
} from "../../../lib/dice/game";
import { chanceOfAtMost, oddsOf, successesIn } from "../../../lib/dice/odds";
import { checkDistinct, InputError, tidy } from "../../../lib/fields/kinds";
import { counted, listOf, quoted } from "../../../lib/text/words";
import { actionsATurn, defenceBonus, planAttack, woundsDone, type Fighter, type Situation } from "./attack";
import { CONSTANTS, rulesWith, type Rules } from "./constants";
import { FORMAT_1_CONSTANTS } from "./format1";
import type { Combatant, Weapon } from "./people";
import { isDecided, isDown, newsOfSides } from "./sides";

export const MOST_COMBATANTS = 40;

export interface FightSetup extends Setup {
  combatants: Combatant[];
  weapons: Weapon[];
  /** Each combatant's starting wounds. A log of format 1 has none. */
  wounds?: number[];
  /** The campaign's date. It distinguishes this fight from another with the same people and the same seed. */
  date?: string;
}

export interface Person extends Fighter {
  wounds: number;
  actionsUsed: number;
  /** Hit this turn, and so able only to dodge or block. */
  pinned: boolean;
}

/** Wounds taken at a step of the log. `target` is an index into the list of people. */
export interface Hurt {
  step: number;
  target: number;
  wounds: number;
}

export interface Fight {
  rules: Rules;
  people: Person[];
  weapons: Weapon[];
  turn: number;
  step: number;
  hurts: Hurt[];
  /** A fight of format 1 never ended, so its log may go on after the fight is decided. */
  canEnd: boolean;
}

/** People and weapons are identified by their index in the lists. Without a weapon the attack is unarmed. */
export interface Blow {
  attacker: number;
  target: number;
  weapon?: number;
  situation: Situation;
}

export type FightOrder = Blow | { nextTurn: true };

function begin({ combatants, weapons, wounds, houseRules }: FightSetup): Fight {
  if (combatants.length < 2 || combatants.length > MOST_COMBATANTS)
    throw new InputError(
      `A fight takes from 2 to ${MOST_COMBATANTS} combatants, and the table has ${combatants.length}.`,
    );
  checkDistinct("combatants", combatants);
  checkDistinct("weapons", weapons);
  const people = combatants.map((combatant, index) => {
    const weapon = weapons.find(({ name }) => tidy(name) === tidy(combatant.weapon ?? ""));
    if (combatant.weapon && !weapon)
      throw new InputError(
        `${combatant.name} holds ${quoted(combatant.weapon)}, which is not in the table of weapons.`,
      );
    return { ...combatant, weapon, wounds: wounds?.[index] ?? 0, actionsUsed: 0, pinned: false };
  });
  return { rules: rulesWith(houseRules), people, weapons, turn: 1, step: 0, hurts: [], canEnd: !!wounds };
}

/** The attacker as armed for this blow, and the target. */
export function partiesTo(fight: Fight, blow: Blow): [Person, Person] {
  return [{ ...fight.people[blow.attacker]!, weapon: fight.weapons[blow.weapon ?? -1] }, fight.people[blow.target]!];
}

export function whyNotAttack(fight: Fight, blow: Blow): string | undefined {
  const [attacker, target] = partiesTo(fight, blow);
  const actions = actionsATurn(attacker.agility, attacker.closeCombat, blow.situation.yards, fight.rules);
  if (blow.attacker === blow.target) return "Choose someone else as the target.";
  if (isDown(attacker)) return `${attacker.name} is down.`;
  if (isDown(target) && blow.situation.defence !== "none") return `${target.name} is down, and cannot defend.`;
  if (attacker.pinned) return `${attacker.name} was hit this turn, and may only dodge or block.`;
  return attacker.actionsUsed >= actions
    ? `${attacker.name} has used all ${counted(actions, "action")} of this turn.`
    : undefined;
}

function* strike(fight: Fight, blow: Blow, say: Say): Procedure {
  const refusal = whyNotAttack(fight, blow);
  if (refusal) throw new InputError(refusal);
  const [attacker, target] = partiesTo(fight, blow);
  const attack = planAttack(attacker, target, blow.situation, fight.rules);
  const { dodgeDifficulty, highestSave } = attack;
  Object.assign(fight.people[blow.attacker]!, { weapon: attacker.weapon, actionsUsed: attacker.actionsUsed + 1 });
  say?.(
    `${attacker.name} attacks ${target.name} at ${counted(blow.situation.yards, "yard")}, ${attacker.weapon ? `with ${attacker.weapon.name}` : "unarmed"}.`,
  );

  const added = (total: number) => (total < dodgeDifficulty ? "Fails" : `Adds ${defenceBonus(total, dodgeDifficulty)}`);
  const defence = yield* rollTotal(
    "defence",
    target.name,
    dodgeDifficulty ? "Dodge" : "Block",
    attack.defenceDice,
    added,
    dodgeDifficulty ? `Difficulty ${dodgeDifficulty}` : undefined,
  );
  if (defence < dodgeDifficulty) {
    target.actionsUsed++;
    say?.(`${target.name} loses an action.`);
  }

  const difficulty = attack.difficulty + defenceBonus(defence, dodgeDifficulty);
  const woundsOn = (total: number) => woundsDone(total, difficulty, attack.wounds, attack.pointsAWound);
  const total = yield* rollTotal(
    "attack",
    attacker.name,
    "Attack",
    attack.dice,
    (rolled) => (rolled < difficulty ? "A miss" : `A hit, for ${counted(woundsOn(rolled), "wound")}`),
    `Difficulty ${difficulty}`,
  );
  if (attack.dice === 0) say?.("With no dice to roll, it misses.");
  if (total < difficulty) return;

  const wounds = woundsOn(total);
  const odds = () =>
    oddsOf(successesIn(wounds, chanceOfAtMost(highestSave)), (saved) => `${counted(wounds - saved, "wound")} taken`);
  const saves =
    highestSave < 1
      ? []
      : yield* rollEach({
          topic: "saves",
          who: target.name,
          what: "Saves",
          dice: wounds,
          modifiers: `Each ${highestSave} or less saves a wound`,
          odds,
        });
  const taken = wounds - saves.filter((die) => die <= highestSave).length;
  const wasDown = isDown(target);
  target.wounds += taken;
  if (taken > 0) fight.hurts.push({ step: fight.step, target: blow.target, wounds: taken });
  target.pinned ||= taken > 0 || fight.rules.savedHitPins === 1;
  say?.(
    `${highestSave < 1 ? "No save is possible. " : ""}${target.name} takes ${counted(taken, "wound")}${isDown(target) ? ", and is down" : ""}.`,
  );
  if (isDown(target) && !wasDown) for (const news of newsOfSides(fight.people, target)) say?.(news);
}

function introduce({ people }: Fight, say: Say): void {
  say?.(
    `In the fight: ${listOf(
      people.map(({ name }) => name),
      "and",
    )}.`,
  );
  for (const person of people.filter(({ wounds }) => wounds > 0))
    say?.(`${person.name} begins with ${counted(person.wounds, "wound")}${isDown(person) ? ", and is down" : ""}.`);
  for (const news of newsOfSides(people)) say?.(news);
}

function* takeTurns(fight: Fight, say: Say): Procedure {
  const titleOf = (order: FightOrder) =>
    "nextTurn" in order
      ? "Next turn"
      : `Attack by ${partiesTo(fight, order)
          .map(({ name }) => name)
          .join(" on ")}`;
  introduce(fight, say);
  while (!(fight.canEnd && isDecided(fight.people))) {
    const order = yield* takeOrder("order", "Referee", "An order", titleOf);
    if ("nextTurn" in order) {
      for (const person of fight.people) Object.assign(person, { actionsUsed: 0, pinned: false });
      say?.(`Turn ${++fight.turn} begins.`);
    } else yield* strike(fight, order, say);
  }
}

export const FIGHT: Game<FightSetup, Fight> = {
  id: "Fight",
  title: "Fight",
  constants: CONSTANTS,
  format1Constants: FORMAT_1_CONSTANTS,
  begin,
  *play(fight, say) {
    // Each answer is a step of the log.
    const turns = takeTurns(fight, say);
    for (let next = turns.next(); !next.done;) {
      const reply = yield next.value;
      fight.step++;
      next = turns.next(reply);
    }
  },
};
