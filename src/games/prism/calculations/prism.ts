import { TEXT, tick, whole } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { answer, argumentsFrom, calculation, type CalculationResult } from "../../../lib/rules/calculation";
import { HOUSE_RULE, sourceOf, sourceUnder } from "../../../lib/rules/houseRules";
import type { Note } from "../../../lib/rules/working";
import * as background from "../rules/background";
import { USUAL_RULES, type Rules } from "../rules/constants";
import * as convert from "../rules/conversion";
import { OPTICS } from "../rules/source";
import { TASKS } from "../rules/tables";

export function calculateBackground(
  values: background.Background,
  traits: background.Trait[],
  royalties: number,
  rules: Rules,
  note: Note,
): CalculationResult {
  const given = argumentsFrom(background.BACKGROUND_FIELDS, values);
  const { socialLevel, order, wealth, income } = values;
  const others = [
    ...given("wealth", "income", "associates", "authority", "duty", "criminal"),
    ...traits.map(({ name, points }) => [name, points]),
  ] as [string, number][];
  const [level, honour] = [rules.socialLevels[socialLevel].points, rules.orders[order].points];
  const steps = [
    [socialLevel, level, sourceOf(level, USUAL_RULES.socialLevels[socialLevel].points, OPTICS)],
    [`Order: ${order}`, honour, sourceOf(honour, USUAL_RULES.orders[order].points, OPTICS)],
    ...others,
  ] as const;
  for (const [label, points, source = OPTICS] of steps) if (points !== 0) note(label, points, "modifier", source);

  const points = others.map(([, each]) => each);
  return {
    answers: [
      answer("Points spent", background.backgroundPoints(socialLevel, order, points, rules), "", "BACKGROUNDPOINTS", [
        ...given("socialLevel", "order"),
        ["Other points", points],
      ]),
      answer("Starting money", background.startingMoney(wealth, rules), "£", "STARTINGMONEY", [...given("wealth")]),
      answer("Income a month", background.monthlyIncome(income, royalties, rules), "£", "MONTHLYINCOME", [
        ...given("income"),
        ["Royalties, £", royalties],
      ]),
    ],
    remarks: background.backgroundWarnings(values, traits),
  };
}

const skillAnswer = (label: string, given: [string, number], rules: Rules) =>
  answer(label, convert.prismSkill(given[1], rules), "", "PRISMSKILL", [given]);

const attribute = (label: string) => ({ label, kind: convert.STAT }) as const;

const character = (rules: Rules) =>
  calculation({
    title: "A character",
    fields: {
      Strength: attribute("Strength"),
      Agility: attribute("Agility"),
      Endurance: attribute("Endurance"),
      Intellect: attribute("Intellect"),
      Charisma: attribute("Charisma"),
      skill: { label: "Any skill", kind: convert.RATING, blank: 0 },
      isMartian: tick("A Hill or Canal Martian"),
    },
    initial: { Strength: 4, Agility: 4, Endurance: 4, Intellect: 4, Charisma: 4, skill: 3 },
    calculate(values, note) {
      const stats = entriesOf(convert.CHARACTER_STATS).map(([stat, { from }]) => {
        const { conversionTimes: times, conversionPlus: plus } = rules.characters[stat];
        const usual = USUAL_RULES.characters[stat];
        const value = note(
          `${stat}: ${from} × ${times} ${plus < 0 ? "−" : "+"} ${Math.abs(plus)}`,
          convert.characterStat(stat, values[from], rules),
          "",
          times === usual.conversionTimes && plus === usual.conversionPlus ? OPTICS : HOUSE_RULE,
        );
        return answer(stat, value, "", "PRISMFIGURE", [
          ["Stat", stat],
          [from, values[from]],
        ]);
      });
      return {
        answers: [...stats, skillAnswer("The skill", ["Space: 1889 skill", values.skill], rules)],
        remarks: [
          convert.LEFT_FOR_CHARACTERS,
          convert.characterStat("LC", values.Strength, rules) < 0 && convert.WEAKLING,
          ...(values.isMartian ? convert.martianWarnings(values, rules) : []),
        ],
      };
    },
  });

const creature = (rules: Rules) =>
  calculation({
    title: "A creature",
    fields: {
      move: { label: "Move", kind: whole(0, 1000) },
      wounds: { label: "Wounds", kind: whole(0, 1000) },
      attacks: { label: "Attacks", kind: TEXT, optional: true },
    },
    initial: { move: 50, wounds: 10, attacks: "Teeth (2,4,0,1), Claws (3,3,0,2)" },
    calculate({ move, wounds, attacks }, note) {
      const converted = (stat: "MV" | "Hp", from: string, value: number) => {
        const factor = `creature${stat}` as const;
        const source = sourceOf(rules[factor], USUAL_RULES[factor], OPTICS);
        const result = note(`${from} × ${rules[factor]}`, convert.creatureStat(stat, value, rules), "", source);
        return answer(stat, result, "", "PRISMCREATURE", [
          ["Stat", stat],
          [from, value],
        ]);
      };
      return {
        answers: [
          converted("MV", "Move", move),
          converted("Hp", "Wounds", wounds),
          ...(attacks
            ? [
                answer("Attacks", convert.prismAttacks(attacks, rules), "", "PRISMATTACKS", [
                  ["Space: 1889 attacks", attacks],
                ]),
              ]
            : []),
        ],
        remarks: [convert.LEFT_FOR_CREATURES],
      };
    },
  });

const reliability = (rules: Rules) =>
  calculation({
    title: "An invention's reliability",
    fields: {
      reliability: { label: "Space: 1889 reliability", kind: convert.RATING },
      skill: { label: "Prism skill", kind: convert.RATING },
    },
    initial: { reliability: 4, skill: 5 },
    calculate: ({ reliability, skill }) => ({
      answers: [
        skillAnswer(`Reliability ${reliability} is a skill of`, ["Reliability", reliability], rules),
        answer(`Skill ${skill} is a reliability of`, convert.reliabilityOf(skill, rules), "", "RELIABILITY", [
          ["Skill", skill],
        ]),
      ],
    }),
  });

const task = (rules: Rules) =>
  calculation({
    title: "A task's difficulty",
    fields: {
      word: { label: "By word", kind: convert.TASK_WORD },
      target: { label: "Or by target number", kind: whole(1, 100), optional: true },
    },
    initial: { word: "difficult" },
    calculate({ word, target }, note) {
      const difficulty = target ?? word;
      note(
        `Target number, to take from ${convert.taskTarget("moderate", rules)}`,
        convert.taskTarget(difficulty, rules),
        "",
        sourceUnder(rules.house, TASKS),
      );
      return {
        answers: [
          answer("Modifier to the roll", convert.taskModifier(difficulty, rules), "modifier", "TASKMODIFIER", [
            ["Difficulty", difficulty],
          ]),
        ],
      };
    },
  });

export const conversionsUnder = (rules: Rules) => [character(rules), creature(rules), reliability(rules), task(rules)];
