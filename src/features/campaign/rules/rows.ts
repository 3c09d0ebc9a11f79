/** The journal's rows for a ship: when it joins the campaign, as time passes, and for events. */
import { isoDate, type Day } from "../../../lib/dates/dates";
import { atEdge } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { DAYS_IN_A_WEEK, HOURS_IN_A_DAY } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { fullLoad, weaponsOf } from "../../ship/rules/armament";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { shipNumbers } from "../../ship/rules/result";
import { crewOf } from "../../travel/rules/account";
import { daysInAMonth } from "../../travel/rules/itinerary";
import { placeInSentence } from "../../travel/rules/places";
import { columnFor } from "./ammunition";
import { GAME, type Condition, type ShipRow, type Stock } from "./condition";
import { changesOf, summed, type CampaignEvent, type Changes } from "./events";
import { recorded } from "./recorded";

export interface CampaignShip {
  /** As it entered play, or was last refitted. */
  design: Design;
  condition: Condition;
  /** Those on wages, if not the usual number. */
  hands?: number;
  /** Of those aboard. */
  dead?: number;
}

/** Amounts that change nothing are left out, so that a row shows only what it does. */
export function rowFor(
  who: string,
  day: Day,
  kind: ShipRow["kind"],
  event: string,
  changes: Changes,
  more: Partial<ShipRow> = {},
): ShipRow {
  const amounts = entriesOf(changes).flatMap(([key, value = 0]) => (atEdge(value) ? [[key, atEdge(value)]] : []));
  return { date: isoDate(day), who, kind, event, ...Object.fromEntries(amounts), game: GAME, ...more };
}

/** For the weapons that have columns of their own. */
export const fullAmmunition = (design: Design, rules: Rules): Changes =>
  Object.fromEntries(
    weaponsOf(design, rules).flatMap((weapon) => {
      const column = columnFor(weapon.item.name);
      return column ? [[column, fullLoad(weapon)]] : [];
    }),
  );

/** What a ship has when it is new. */
export const fullStores = (design: Design, rules: Rules): Changes => ({
  supplies: design.supplyWeeks,
  charge: design.enduranceWeeks,
  spareCrystals: design.spareCrystals,
  ...fullAmmunition(design, rules),
});

export interface Start {
  day: Day;
  place: string;
  purse: number;
  how?: string;
}

export function firstRow(design: Design, { day, place, purse, how = "is at" }: Start, rules: Rules): ShipRow {
  const name = shipName(design);
  const stores = { money: purse, price: shipNumbers(design, rules).totalCost, ...fullStores(design, rules) };
  const event = `${name} ${how} ${placeInSentence(place)}, with full stores and new crystals.`;
  return rowFor(name, day, "Start", event, stores, { place, design: recorded(design) });
}

/** The dead draw no wages. */
export const crewCount = ({ design, hands, dead = 0 }: CampaignShip, rules: Rules) =>
  Math.max(0, crewOf(design, shipNumbers(design, rules), { crew: hands }) - dead);

/** What so many days use up. Supplies and wages run on in port; cores and crystals do not. */
export function costOfDays(ship: CampaignShip, days: number, isAloft: boolean, rules: Rules) {
  const weeks = days / DAYS_IN_A_WEEK;
  return {
    days,
    supplies: -weeks,
    money: -weeks * crewCount(ship, rules) * rules.weeklyWage,
    charge: isAloft ? -weeks : 0,
    crystalAge: isAloft ? days / daysInAMonth(rules) : 0,
  };
}

export const clearing = (condition: Condition, ...keys: Stock[]): Changes =>
  Object.fromEntries(keys.map((key) => [key, -condition[key]]));

/** A ship cannot lose engines that it has already lost, or repair what is not broken. */
function clampToShip({ design, condition }: CampaignShip, changes: Changes): Changes {
  const held = (key: Stock, most = Infinity) =>
    changes[key] && Math.min(most, Math.max(0, condition[key] + changes[key])) - condition[key];
  return { ...changes, pairsLost: held("pairsLost", design.enginePairs), hullDamage: held("hullDamage") };
}

/** A person gets only the changes that the event gives. */
export function rowOf(happened: CampaignEvent, ship: CampaignShip | undefined, today: Day, rules: Rules): ShipRow {
  const { who, event, clears = [], hours = 0, isAloft = false, isWrecked, isCrystalRoll, ammunition } = happened;
  const kind = isWrecked ? "Wreck" : isCrystalRoll ? "Crystal roll" : happened.isMeteor ? "Meteor" : "Result";
  const more = { ...ammunition, secret: isCrystalRoll };
  if (!ship) return rowFor(who, today, kind, event, changesOf(happened), more);
  const { condition, design } = ship;
  const days = hours / HOURS_IN_A_DAY;
  const changes = summed(
    costOfDays(ship, days, isAloft, rules),
    clearing(condition, ...new Set(clears)),
    changesOf(happened),
    { pairsLost: isWrecked ? design.enginePairs : 0 },
  );
  return rowFor(who, condition.day + days, kind, event, clampToShip(ship, changes), more);
}
