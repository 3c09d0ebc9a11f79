/** What a voyage earns and costs. Each cost is counted as it is incurred, whenever the bill may come. */
import { sum } from "../../../lib/maths/numbers";
import { keysOf, mapValues } from "../../../lib/records";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { CLASSES } from "../../catalogue/fittings";
import type { Design } from "../../ship/rules/design";
import { ENGINES_IN_A_PAIR, MONTHS_IN_A_YEAR } from "../../ship/rules/engines";
import type { shipNumbers } from "../../ship/rules/result";

type Ship = ReturnType<typeof shipNumbers>;

export const TAKINGS = { fares: "Fares", freight: "Freight" };
export const COSTS = {
  supplies: "Supplies",
  recharging: "Recharging",
  wear: "Crystal wear",
  wages: "Wages",
  dues: "Port dues",
};
export const ACCOUNT_LINES = { ...TAKINGS, ...COSTS, profit: "Profit" };

export type Account = Record<keyof typeof ACCOUNT_LINES, number>;

/** By default: enough for the battle stations, or everyone in fourth class, where a liner's crew sleep. */
export const crewOf = (design: Design, ship: Ship, { crew }: { crew?: number }) =>
  crew ?? Math.min(ship.peopleAboard, Math.max(ship.battleStations, design.fourthClass));

interface Passage {
  days: number;
  /** The days that a merchant ship would take, so that flying slowly earns no more. */
  paidDays: number;
  crew: number;
}

export function accountOf(
  leg: Record<(typeof CLASSES)[number] | "freight" | "stay", number>,
  { days, paidDays, crew }: Passage,
  design: Design,
  ship: Ship,
  rules: Rules,
): Account {
  const [weeksInFlight, weeks] = [days / DAYS_IN_A_WEEK, (days + leg.stay) / DAYS_IN_A_WEEK];
  const lifeUsed = ((weeksInFlight / rules.weeksPerYear) * MONTHS_IN_A_YEAR) / ship.crystalLifeMonths;
  const takings = {
    fares: paidDays * sum(CLASSES.map((key) => leg[key] * rules[`${key}Fare`])),
    freight: paidDays * leg.freight * rules.freightRate,
  };
  const costs = {
    supplies: weeks * ship.peopleAboard * rules.parts.supplies.cost,
    recharging: (weeksInFlight / design.enduranceWeeks) * ship.rechargeCost,
    wear: lifeUsed * ship.crystalCost * design.enginePairs * ENGINES_IN_A_PAIR * rules.exchangeShare,
    wages: weeks * crew * rules.weeklyWage,
    dues: ship.mass * rules.portDues,
  };
  return { ...takings, ...costs, profit: sum(Object.values(takings)) - sum(Object.values(costs)) };
}

/** Totals for the voyage. There is no break-even fare without passengers, and no payback time without a profit. */
export function voyageAccount(legs: { account: Account; days: number; stay: number }[], price: number, rules: Rules) {
  const total = mapValues(ACCOUNT_LINES, (_, key) => sum(legs.map(({ account }) => account[key])));
  const days = sum(legs.map((leg) => leg.days + leg.stay));
  const toCover = Math.max(0, sum(keysOf(COSTS).map((key) => total[key])) - total.freight);
  return {
    ...total,
    days,
    breakEvenFare: total.fares > 0 ? (rules.firstClassFare * toCover) / total.fares : null,
    yearsToPay: total.profit > 0 ? ((price / total.profit) * days) / DAYS_IN_A_WEEK / rules.weeksPerYear : null,
  };
}
