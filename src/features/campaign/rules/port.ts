/** What a ship takes aboard in port, and what it costs. */
import { InputError, tick, type Field, type Filled } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { mapValues } from "../../../lib/records";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { counted, listOf, pounds } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { count } from "../../catalogue/fittings";
import { BAYS_A_TORPEDO, ordnanceCost } from "../../ship/rules/ordnance";
import { shipNumbers } from "../../ship/rules/result";
import { ENGINES_IN_A_PAIR } from "../../ship/rules/ship";
import { exchangeCost } from "../../travel/rules/underWay";
import { WRECKED } from "./condition";
import { summed, type Changes } from "./events";
import { clearing, fullAmmunition, type CampaignShip } from "./rows";

export const PORT_FIELDS = {
  resupply: tick("Resupply"),
  recharge: tick("Recharge"),
  newCrystals: tick("Exchange crystals"),
  shells: tick("Fill magazines"),
  repair: tick("Repair hull and engines"),
  spareCrystals: count("Spare crystals"),
  bombs: count("Bombs"),
  torpedoes: count("Torpedoes"),
} as const satisfies Record<string, Field>;

export type Orders = Partial<Filled<typeof PORT_FIELDS>>;

export interface Purchase {
  /** Follows "The ship". */
  words: string;
  cost: number;
  changes: Changes;
}

/** `days` will pass before the ship leaves with full supplies. Anything that it does not need is left out. */
export function purchases({ design, condition }: CampaignShip, orders: Orders, days: number, rules: Rules): Purchase[] {
  const { bombs = 0, torpedoes = 0, spareCrystals = 0 } = orders;
  const ship = shipNumbers(design, rules);
  const bays = condition.bombs + bombs + BAYS_A_TORPEDO * (condition.torpedoes + torpedoes);
  if (bombs + torpedoes > 0 && bays > design.bombs)
    throw new InputError(
      `${condition.name} has ${counted(design.bombs, "bomb bay")}, and that would fill ${bays}. A torpedo takes ${BAYS_A_TORPEDO}.`,
    );
  const supplies = Math.max(0, design.supplyWeeks - condition.supplies + days / DAYS_IN_A_WEEK);
  // A past shortage of supplies is not paid for.
  const eaten = supplies + Math.min(0, condition.supplies);
  const charge = Math.max(0, design.enduranceWeeks - condition.charge);
  const { bombs: _, ...shells } = mapValues(fullAmmunition(design, rules), (full, key) =>
    Math.max(0, full - condition[key]),
  );
  const fitted = design.enginePairs * ENGINES_IN_A_PAIR;
  const repairs = {
    ...clearing(condition, "hullDamage", "engineDamage", "thrustLost"),
    workingPairs: Math.max(0, design.enginePairs - condition.workingPairs),
  };
  const all: [isWanted: unknown, words: string, cost: number, changes: Changes][] = [
    [orders.resupply, "resupplies", eaten * ship.peopleAboard * rules.parts.supplies.cost, { supplies }],
    [orders.recharge, "recharges", Math.min(1, charge / design.enduranceWeeks) * ship.rechargeCost, { charge }],
    [
      orders.newCrystals,
      "exchanges its crystals",
      exchangeCost(ship.crystalCost, fitted, rules.exchangeShare),
      clearing(condition, "crystalAge", "crystalLuck"),
    ],
    [orders.shells, "fills its magazines", 0, shells],
    [orders.repair, "is repaired", 0, repairs],
    [true, `buys ${counted(spareCrystals, "spare crystal")}`, spareCrystals * ship.crystalCost, { spareCrystals }],
    [true, `buys ${counted(bombs, "bomb")}`, ordnanceCost(bombs, 0, rules.voyage), { bombs }],
    [
      true,
      `buys ${counted(torpedoes, "torpedo", "torpedoes")}`,
      ordnanceCost(0, torpedoes, rules.voyage),
      { torpedoes },
    ],
  ];
  return all.flatMap(([isWanted, words, cost, changes]) =>
    isWanted && Object.values(changes).some(Boolean) ? { words, cost, changes } : [],
  );
}

export function billFor(all: Purchase[]): { event: string; changes: Changes } {
  const cost = sum(all.map((each) => each.cost));
  const actions = listOf(
    all.map(({ words }) => words),
    "and",
  );
  return {
    event: actions && `The ship ${actions}${cost > 0 ? `, for ${pounds(cost)}` : ""}.`,
    changes: summed({ money: -cost }, ...all.map(({ changes }) => changes)),
  };
}

/** Why the referee should be asked first. */
export function warningsAbout({ condition: { money, weeksInFlight, place } }: CampaignShip, all: Purchase[]): string[] {
  const cost = sum(all.map((each) => each.cost));
  return [
    (weeksInFlight > 0 || place === WRECKED) && "The ship is not in port.",
    cost > 0 && cost > money && `It costs ${pounds(cost)}, and the purse has ${pounds(money)}.`,
  ].filter((each) => each !== false);
}
