import { chanceOfAtMost, meanOf, oddsOf } from "../../lib/dice/odds";
import { answer, type Answer, type CalculationResult } from "../../lib/rules/calculation";
import type { Note } from "../../lib/rules/working";
import { counted, formatNumber, listOf } from "../../lib/text/words";
import { actionsATurn, blockOf, planAttack, type Fighter, type Situation } from "./rules/attack";
import type { Rules } from "./rules/constants";
import type { Person } from "./rules/fight";
import { hitOdds, woundOdds } from "./rules/odds";
import { isDown } from "./rules/sides";

/** Each defence that the target can use, sorted by fewest wounds. */
export function defencesOf(attacker: Fighter, target: Fighter, situation: Situation, rules: Rules) {
  const { melee } = planAttack(attacker, target, { ...situation, defence: "none" }, rules);
  const available: Situation["defence"][] = [
    "none",
    "dodge",
    ...(melee ? (["block"] as const) : []),
    ...(melee && target.shield ? (["shield alone"] as const) : []),
  ];
  return available
    .map((defence) => ({
      defence,
      wounds: meanOf(woundOdds(planAttack(attacker, target, { ...situation, defence }, rules))),
    }))
    .sort((a, b) => a.wounds - b.wounds);
}

export function calculateAttack(
  attacker: Fighter,
  target: Person,
  situation: Situation,
  rules: Rules,
  note: Note,
): CalculationResult {
  const attack = planAttack(attacker, target, situation, rules, note);
  const { yards } = situation;
  const wounds = woundOdds(attack);
  const roll: Answer["given"] = [
    ["Dice", attack.dice],
    ["Difficulty", attack.difficulty],
  ];
  const defence: Answer["given"] = [
    ["Defence dice", attack.defenceDice],
    ["Dodge's difficulty", attack.dodgeDifficulty],
  ];
  const [best, ...others] = defencesOf(attacker, target, situation, rules);
  const modifiers: Answer["given"] = [["Modifiers", [...attack.modifiers, 0]]];
  const shot: Answer["given"] = [["Yards", yards], ["Range", attacker.weapon?.range ?? 0], ...modifiers];
  const isBlocked = situation.defence === "block" || situation.defence === "shield alone";
  const [skill, weaponDice, shield] = blockOf(target, situation.defence === "shield alone", rules);
  const block: Answer["given"] = [
    ["Skill", skill],
    ["Weapon's dice", weaponDice],
    ["Shield", shield],
  ];
  const most = Math.max(1, target.woundLimit);

  return {
    answers: [
      answer("Chance to hit", hitOdds(attack), "chance", "HITODDS", [...roll, ...defence]),
      answer("Wounds on average", meanOf(wounds), "", "AVERAGEWOUNDS", [
        ...roll,
        ["Weapon's wounds", attack.wounds],
        ["Save", attack.save],
        ...defence,
      ]),
      attack.melee
        ? answer("Difficulty", attack.difficulty, "", "MELEEDIFFICULTY", modifiers)
        : answer("Difficulty", attack.difficulty, "", "SHOTDIFFICULTY", shot),
      ...(isBlocked ? [answer("Dice to block", attack.defenceDice, "", "BLOCKDICE", block)] : []),
      answer("Save number", attack.save, "", "SAVENUMBER", [
        ["Base", attack.baseSave],
        ["Close combat", yards <= rules.closeCombatYards],
        ["Armour", attack.armour],
      ]),
      answer("Chance to save each wound", chanceOfAtMost(attack.highestSave), "chance", "SAVEODDS", [
        ["Save", attack.save],
      ]),
      answer(
        "Attacker's actions a turn",
        actionsATurn(attacker.agility, attacker.closeCombat, yards, rules),
        "",
        "COMBATACTIONS",
        [
          ["Agility", attacker.agility],
          ["Close Combat", attacker.closeCombat],
          ["Yards", yards],
        ],
      ),
    ],
    remarks: [
      !isDown(target) &&
        `${target.name}'s best defence is ${best!.defence}: ${formatNumber(best!.wounds)} wounds on average, against ${listOf(
          others.map((each) => `${formatNumber(each.wounds)} for ${each.defence}`),
          "and",
        )}.`,
      attack.highestSave < 1 &&
        `No die can make a save of ${attack.save}${attack.melee && attacker.weapon ? ": under our ruling, armed melee cannot be saved without armour" : ""}.`,
      situation.multiple && yards <= rules.closeCombatYards && "Close combat allows only one shot an action.",
    ],
    odds: [
      {
        title: "Wounds after saves",
        of: oddsOf(wounds, (count) => (count >= most ? `${most} or more` : counted(count, "wound"))),
      },
    ],
  };
}
