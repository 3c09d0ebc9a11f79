/** A Victorian's background, in Prism's character points: Edison's Optics. A negative cost gives points back. */
import { oneOf, TEXT, whole, type Field, type Filled, type NumberKind } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Rules } from "./constants";
import { ORDERS, SOCIAL_LEVELS } from "./tables";

const RANKS = keysOf(SOCIAL_LEVELS.rows);

export const SOCIAL_LEVEL = oneOf(RANKS, {
  "Rural Laborer": ["rural labourer"],
  Aristocracy: ["aristocrat"],
  "Royal Family": ["royal", "royalty"],
});
export const ORDER = oneOf(["none", ...keysOf(ORDERS.rows)], {
  "Knight Grand Cross": ["knight, grand cross", "grand cross"],
  "Garter, Thistle or St Patrick": ["garter", "thistle", "st patrick", "st. patrick", "kg", "kt", "kp"],
});

const WEALTH_STEP = 5;
const MAX_WEALTH_WITHOUT_CONSENT = 20;

const POINTS = whole(-100, 100);

export const WEALTH: NumberKind = {
  ...POINTS,
  accepts: "a multiple of 5 from -100 to 100",
  read(given) {
    const points = POINTS.read(given);
    return points !== undefined && points % WEALTH_STEP === 0 ? points : undefined;
  },
};

export const BACKGROUND_FIELDS = {
  socialLevel: { label: "Social Level", kind: SOCIAL_LEVEL, blank: "Middle Class" },
  order: { label: "Chivalric order", kind: ORDER, blank: "none" },
  wealth: { label: "Wealth, points", kind: WEALTH, blank: 0 },
  income: { label: "Income, points", kind: whole(0, 1000), blank: 0 },
  associates: { label: "Associates, points", kind: POINTS, blank: 0 },
  authority: { label: "Authority, points", kind: whole(0, 100), blank: 0 },
  duty: { label: "Duty, points", kind: whole(-100, 0), blank: 0 },
  criminal: { label: "Criminal past, points", kind: whole(-100, 0), blank: 0 },
} as const satisfies Record<string, Field>;

/** A fixed ability or weakness that a character may take. */
export const TRAIT_FIELDS = {
  name: { label: "Trait", kind: TEXT },
  points: { label: "Points", kind: POINTS },
  highest: { label: "Highest Social Level", kind: SOCIAL_LEVEL, optional: true },
} as const satisfies Record<string, Field>;

export type Background = Filled<typeof BACKGROUND_FIELDS>;
export type Trait = Filled<typeof TRAIT_FIELDS>;

export const TRAITS: Trait[] = [
  { name: "Victorian values", points: -10 },
  { name: "Meets the age's prejudice against women", points: -10 },
  { name: "Meets the age's racial prejudice", points: -20, highest: "Middle Class" },
];

export function backgroundPoints(
  level: Background["socialLevel"],
  order: Background["order"],
  others: readonly number[],
  rules: Rules,
): number {
  return rules.socialLevels[level].points + rules.orders[order].points + sum(others);
}

export function startingMoney(wealthPoints: number, rules: Rules): number {
  return rules.normalWealth * 2 ** (wealthPoints / rules.pointsToDouble);
}

export function monthlyIncome(incomePoints: number, royalties: number, rules: Rules): number {
  return incomePoints * rules.incomeAPoint + royalties;
}

export function backgroundWarnings(
  { socialLevel, order, wealth, income, authority, criminal }: Background,
  traits: Trait[],
): string[] {
  const rank = RANKS.indexOf(socialLevel);
  const isBelowGentry = rank < RANKS.indexOf("Gentry");
  const warnings = [
    ...traits.map(
      ({ name, highest }) =>
        highest &&
        rank > RANKS.indexOf(highest) &&
        `With "${name}", the setting allows no Social Level above ${highest}.`,
    ),
    socialLevel === "Royal Family" && "The Royal Family is not generally open to player characters.",
    order !== "none" && isBelowGentry && "The chivalric orders seldom admit anyone below the gentry.",
    income > 0 && isBelowGentry && "Unearned income usually goes with a high Social Level. Wages cost no points.",
    Math.abs(wealth) > MAX_WEALTH_WITHOUT_CONSENT &&
      `Wealth beyond ${MAX_WEALTH_WITHOUT_CONSENT} points either way needs the referee's consent.`,
    authority > 50 && "Authority of 50 is a brigadier general's, the highest that the source prices.",
    criminal !== 0 &&
      (criminal > -5 || criminal < -30) &&
      "The source prices a criminal past from -5 to -30, less where the law is easily avoided.",
  ];
  return warnings.filter((warning) => typeof warning === "string");
}
