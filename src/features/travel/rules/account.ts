/** What a voyage earns and costs. Each cost is counted as it is incurred, whenever the bill may come. */
import { sum } from "../../../lib/maths/numbers";
import { mapValues } from "../../../lib/records";
import type { Rules } from "../../catalogue/constants";
import { rulesOf, USUAL_RULES } from "../../catalogue/constants";
import { berthsLike, componentLines } from "../../ship/rules/components";
import type { Design } from "../../ship/rules/design";
import type { shipNumbers } from "../../ship/rules/result";
import * as step from "./compiled";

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

/** The step that gives each line. */
export const stepOfLine = (key: keyof Account) => (key === "supplies" ? "suppliesUsed" : key);

export const crewOf = (design: Design, ship: Ship, { crew }: { crew?: number }) =>
  step.hands(
    {
      crew,
      tourPeopleAboard: ship.peopleAboard,
      tourBattleStations: ship.battleStations,
      tourFourth: berthsLike("fourthClass", componentLines(design, rulesOf(design))),
    },
    USUAL_RULES,
  );

/** Totals for the voyage. There is no break-even fare without passengers, and no payback time without a profit. */
export function voyageAccount(legs: { account: Account; days: number; stay: number }[], price: number, rules: Rules) {
  const total = mapValues(ACCOUNT_LINES, (_, key) => sum(legs.map(({ account }) => account[key])));
  const days = sum(legs.map((leg) => leg.days + leg.stay));
  const given = { allFares: total.fares, allProfit: total.profit, allDays: days, tourTotalCost: price };
  return { ...total, days, breakEvenFare: step.breakEvenFare(given, rules), yearsToPay: step.yearsToPay(given, rules) };
}
