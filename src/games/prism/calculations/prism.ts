import { answer, argumentsFrom, calculation, type Reckoning } from "../../../core/calculation";
import { TEXT, whole } from "../../../core/kinds";
import { entriesOf } from "../../../core/records";
import type { Note } from "../../../core/working";
import * as background from "../rules/background";
import * as convert from "../rules/conversion";
import { OPTICS } from "../rules/source";

export function reckonBackground(
  values: background.Background,
  traits: background.Trait[],
  royalties: number,
  note: Note,
): Reckoning {
  const given = argumentsFrom(background.BACKGROUND_FIELDS, values);
  const { socialLevel, order, wealth, income } = values;
  const others = [
    ...given("wealth", "income", "associates", "authority", "duty", "criminal"),
    ...traits.map(({ name, points }) => [name, points]),
  ] as [string, number][];
  const steps: [string, number][] = [
    [socialLevel, background.SOCIAL_LEVELS[socialLevel]],
    [`Order: ${order}`, background.ORDERS[order]],
    ...others,
  ];
  for (const [label, points] of steps) if (points !== 0) note(label, points, "modifier", OPTICS);
  const points = others.map(([, each]) => each);
  return {
    answers: [
      answer("Points spent", background.backgroundPoints(socialLevel, order, points), "", "BACKGROUNDPOINTS", [
        ...given("socialLevel", "order"),
        ["Wealth, income, associates, authority, duty, crime, traits", points],
      ]),
      answer("Starting money", background.startingMoney(wealth), "£", "STARTINGMONEY", given("wealth")),
      answer("Income a month", background.monthlyIncome(income, royalties), "£", "MONTHLYINCOME", [
        ...given("income"),
        ["Royalties, £", royalties],
      ]),
    ],
    remarks: background.backgroundWarnings(values, traits),
  };
}

const attribute = (label: string) => ({ label, kind: convert.STAT }) as const;

const CHARACTER = calculation({
  title: "A character",
  fields: {
    Strength: attribute("Strength"),
    Agility: attribute("Agility"),
    Endurance: attribute("Endurance"),
    Intellect: attribute("Intellect"),
    Charisma: attribute("Charisma"),
    skill: { label: "Any skill", kind: convert.RATING, blank: 0 },
  },
  initial: { Strength: 4, Agility: 4, Endurance: 4, Intellect: 4, Charisma: 4, skill: 3 },
  reckon(values, note) {
    const figures = entriesOf(convert.CHARACTER_FIGURES).map(([figure, { from, times, plus }]) => {
      const value = note(
        `${figure}: ${from} × ${times} ${plus < 0 ? "−" : "+"} ${Math.abs(plus)}`,
        convert.characterFigure(figure, values[from]),
        "",
        OPTICS,
      );
      return answer(figure, value, "", "PRISMFIGURE", [
        ["Figure", figure],
        [from, values[from]],
      ]);
    });
    return {
      answers: [
        ...figures,
        answer("The skill", convert.prismSkill(values.skill), "", "PRISMSKILL", [["Space: 1889 skill", values.skill]]),
      ],
      remarks: [convert.LEFT_FOR_CHARACTERS, values.Strength === 1 && convert.WEAKLING],
    };
  },
});

const CREATURE = calculation({
  title: "A creature",
  fields: {
    move: { label: "Move", kind: whole(0, 1000) },
    wounds: { label: "Wounds", kind: whole(0, 1000) },
    attacks: { label: "Attacks", kind: TEXT, optional: true },
  },
  initial: { move: 50, wounds: 10, attacks: "Teeth (2,4,0,1), Claws (3,3,0,2)" },
  reckon: ({ move, wounds, attacks }, note) => ({
    answers: [
      answer(
        "MV",
        note(`Move × ${convert.CREATURE_FACTORS.MV}`, convert.creatureFigure("MV", move), "", OPTICS),
        "",
        "PRISMCREATURE",
        [
          ["Figure", "MV"],
          ["Move", move],
        ],
      ),
      answer(
        "Hp",
        note(`Wounds × ${convert.CREATURE_FACTORS.Hp}`, convert.creatureFigure("Hp", wounds), "", OPTICS),
        "",
        "PRISMCREATURE",
        [
          ["Figure", "Hp"],
          ["Wounds", wounds],
        ],
      ),
      ...(attacks
        ? [answer("Attacks", convert.prismAttacks(attacks), "", "PRISMATTACKS", [["Space: 1889 attacks", attacks]])]
        : []),
    ],
    remarks: [convert.LEFT_FOR_CREATURES],
  }),
});

const RELIABILITY = calculation({
  title: "An invention's reliability",
  fields: {
    reliability: { label: "Space: 1889 reliability", kind: convert.RATING },
    skill: { label: "Prism skill", kind: convert.RATING },
  },
  initial: { reliability: 4, skill: 5 },
  reckon: ({ reliability, skill }) => ({
    answers: [
      answer(`Reliability ${reliability} is a skill of`, convert.prismSkill(reliability), "", "PRISMSKILL", [
        ["Reliability", reliability],
      ]),
      answer(`Skill ${skill} is a reliability of`, convert.reliabilityOf(skill), "", "RELIABILITY", [["Skill", skill]]),
    ],
  }),
});

const TASK = calculation({
  title: "A task's difficulty",
  fields: {
    word: { label: "By word", kind: convert.TASK_WORD },
    target: { label: "Or by target number", kind: whole(1, 100), optional: true },
  },
  initial: { word: "difficult" },
  reckon({ word, target }, note) {
    note("Target number, to take from 8", convert.taskTarget(target ?? word), "", OPTICS);
    return {
      answers: [
        answer("Modifier to the roll", convert.taskModifier(target ?? word), "modifier", "TASKMODIFIER", [
          ["Difficulty", target ?? word],
        ]),
      ],
    };
  },
});

export const CONVERSIONS = [CHARACTER, CREATURE, RELIABILITY, TASK];
