import { ANY_NUMBER, NOT_NEGATIVE, TEXT, whole } from "../rules/kinds";
import * as background from "../rules/prism/background";
import * as convert from "../rules/prism/conversion";
import { optional, range, read, refusing } from "./arguments";

/**
 * Character points that a Victorian background costs in Prism.
 * @customfunction BACKGROUNDPOINTS
 * @param socialLevel From "Rural Laborer" to "Royal Family".
 * @param order "none" (the default), "Companion", "Knight Commander", "Knight Grand Cross" or "Garter".
 * @param others Points for everything else, such as wealth, income and duty.
 */
export function backgroundPoints(socialLevel: unknown, order?: unknown, others?: unknown[][]): number {
  return background.backgroundPoints(
    ...read(
      { socialLevel, order, others },
      background.SOCIAL_LEVEL,
      optional(background.ORDER, "none"),
      optional(range(ANY_NUMBER), []),
    ),
  );
}

/**
 * A character's starting money, in pounds.
 * @customfunction STARTINGMONEY
 * @param wealthPoints Points spent on Wealth, in steps of 5. Negative for poverty.
 */
export function startingMoney(wealthPoints: unknown): number {
  return background.startingMoney(...read({ wealthPoints }, background.WEALTH));
}

/**
 * A character's unearned income, in pounds a month.
 * @customfunction MONTHLYINCOME
 * @param incomePoints Points spent on Income.
 * @param royalties Pounds a month from patents. Default 0.
 */
export function monthlyIncome(incomePoints: unknown, royalties?: unknown): number {
  return background.monthlyIncome(...read({ incomePoints, royalties }, whole(0), optional(NOT_NEGATIVE, 0)));
}

/**
 * A Prism stat or derived figure, from a Space: 1889 attribute.
 * @customfunction PRISMFIGURE
 * @param figure S, LC or CC from Strength; E or Hp from Endurance; D, Q, MV, DB or Delay from Agility; I or R from Intellect; W from Charisma.
 * @param attribute The Space: 1889 attribute that it comes from.
 */
export function prismFigure(figure: unknown, attribute: unknown): number {
  return convert.characterFigure(...read({ figure, attribute }, convert.CHARACTER_FIGURE, convert.STAT));
}

/**
 * A Prism skill, from a Space: 1889 skill or an invention's reliability.
 * @customfunction PRISMSKILL
 * @param skill The Space: 1889 skill or reliability.
 */
export function prismSkill(skill: unknown): number {
  return convert.prismSkill(...read({ skill }, convert.RATING));
}

/**
 * An invention's Space: 1889 reliability, from its Prism skill.
 * @customfunction RELIABILITY
 * @param inventionSkill The invention's skill in Prism.
 */
export function reliability(inventionSkill: unknown): number {
  return convert.reliabilityOf(...read({ inventionSkill }, NOT_NEGATIVE));
}

/**
 * A creature's Prism movement or hit points, from Space: 1889.
 * @customfunction PRISMCREATURE
 * @param figure "MV" from its Move, or "Hp" from its Wounds.
 * @param value Its Move or its Wounds.
 */
export function prismCreature(figure: unknown, value: unknown): number {
  return convert.creatureFigure(...read({ figure, value }, convert.CREATURE_FIGURE, NOT_NEGATIVE));
}

/**
 * A creature's attacks in Prism's notation, from Space: 1889.
 * @customfunction PRISMATTACKS
 * @param attacks Each weapon with its four figures, such as "Teeth (2,4,0,1), Claws (3,3,0,2)".
 */
export function prismAttacks(attacks: unknown): string {
  return refusing(() => convert.prismAttacks(...read({ attacks }, TEXT)));
}

/**
 * The modifier to a Prism skill roll for a Space: 1889 task.
 * @customfunction TASKMODIFIER
 * @param difficulty A target number, or "easy", "moderate", "difficult", "formidable" or "impossible".
 */
export function taskModifier(difficulty: unknown): number {
  return convert.taskModifier(...read({ difficulty }, convert.TASK));
}
