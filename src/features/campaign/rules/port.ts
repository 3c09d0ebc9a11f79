/** What a ship takes aboard in port, and what it costs. */
import { InputError, tick, type Field, type Filled } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { counted, listOf, pounds } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { count } from "../../catalogue/fittings";
import { fullLoad, weaponsOf } from "../../ship/rules/armament";
import { isLike } from "../../ship/rules/components";
import { BAYS_A_TORPEDO, ordnanceCost } from "../../ship/rules/ordnance";
import { shipNumbers } from "../../ship/rules/result";
import { ENGINES_IN_A_PAIR } from "../../ship/rules/ship";
import { exchangeCost } from "../../travel/rules/underWay";
import { roundsLeft, withoutColumns } from "./ammunition";
import { WRECKED, type Rounds, type ShipRow, type Stock } from "./condition";
import { summed, type Changes } from "./events";
import { clearing, fullAmmunition, rowFor, type CampaignShip } from "./rows";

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
  /** It takes a row of the journal to itself. */
  ammunition?: Rounds;
}

/** For the weapons that have no column. Only those that are like a bomb have a price. */
const reloads = ({ design, condition }: CampaignShip, rules: Rules): Purchase[] =>
  withoutColumns(weaponsOf(design, rules)).flatMap((weapon) => {
    const [{ item }, rounds] = [weapon, fullLoad(weapon)! - roundsLeft(weapon, condition)!];
    const cost = isLike(item, "bomb") ? ordnanceCost(rounds, 0, rules.voyage) : 0;
    const words = `loads ${counted(rounds, "round")} for the ${item.name}`;
    return rounds > 0 ? { words, cost, changes: {}, ammunition: { weapon: item.name, rounds } } : [];
  });

/** `days` will pass before the ship leaves with full supplies. Anything that it does not need is left out. */
export function purchases({ design, condition }: CampaignShip, orders: Orders, days: number, rules: Rules): Purchase[] {
  const { bombs = 0, torpedoes = 0, spareCrystals = 0 } = orders;
  const ship = shipNumbers(design, rules);
  const { bombs: mostBays = 0, ...magazines } = fullAmmunition(design, rules);
  const bays = condition.bombs + bombs + BAYS_A_TORPEDO * (condition.torpedoes + torpedoes);
  if (bombs + torpedoes > 0 && bays > mostBays)
    throw new InputError(
      `${condition.name} has ${counted(mostBays, "bomb bay")}, and that would fill ${bays}. A torpedo takes ${BAYS_A_TORPEDO}.`,
    );
  const supplies = Math.max(0, design.supplyWeeks - condition.supplies + days / DAYS_IN_A_WEEK);
  // A past shortage of supplies is not paid for.
  const eaten = supplies + Math.min(0, condition.supplies);
  const charge = Math.max(0, design.enduranceWeeks - condition.charge);
  const shells = Object.fromEntries(
    entriesOf(magazines).map(([key, full = 0]) => [key, Math.max(0, full - condition[key as Stock])]),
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
  const wanted = all.flatMap(([isWanted, words, cost, changes]) =>
    isWanted && Object.values(changes).some(Boolean) ? { words, cost, changes } : [],
  );
  return [...wanted, ...(orders.shells ? reloads({ design, condition }, rules) : [])];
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

/** One row for the bill, and one for each weapon that has no column. */
export const rowsInPort = ({ condition: { name, day } }: CampaignShip, all: Purchase[]): ShipRow[] =>
  [all.filter(({ ammunition }) => !ammunition), ...all.filter(({ ammunition }) => ammunition).map((each) => [each])]
    .filter(({ length }) => length > 0)
    .map((some) => {
      const { event, changes } = billFor(some);
      return rowFor(name, day, event, changes, some[0]!.ammunition);
    });

/** Why the referee should be asked first. */
export function warningsAbout({ condition: { money, weeksInFlight, place } }: CampaignShip, all: Purchase[]): string[] {
  const cost = sum(all.map((each) => each.cost));
  return [
    (weeksInFlight > 0 || place === WRECKED) && "The ship is not in port.",
    cost > 0 && cost > money && `It costs ${pounds(cost)}, and the purse has ${pounds(money)}.`,
  ].filter((each) => each !== false);
}
