/** A whole voyage, leg by leg: its dates, what is left aboard, and the first thing to fail. */
import type { Day } from "../../../lib/dates/dates";
import { number, tick, type Field, type Filled } from "../../../lib/fields/kinds";
import { atEdge, sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { AMOUNT } from "../../../lib/rules/constants";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { CLASSES, count } from "../../catalogue/fittings";
import { ACCELERATION, type Design } from "../../ship/rules/design";
import { MONTHS_IN_A_YEAR } from "../../ship/rules/engines";
import { shipNumbers } from "../../ship/rules/result";
import { accountOf, crewOf, type Account } from "./account";
import { CRUISING_ACCELERATION, daysToCross, isLunarRun, separation } from "./journey";
import { angleBetween } from "./orrery";
import { canCallAt, PLACE, siteOf, type Place, type Site } from "./places";
import { navigationDifficulty } from "./underWay";

export const LEG_FIELDS = {
  to: { label: "To", kind: PLACE },
  acceleration: { label: "Acceleration, g", kind: ACCELERATION, blank: CRUISING_ACCELERATION },
  stay: { label: "Stay, days", kind: number({ min: 0, max: 10_000 }), blank: 0 },
  resupply: tick("Resupply"),
  recharge: tick("Recharge"),
  newCrystals: tick("New crystals"),
  firstClass: count("1st class"),
  secondClass: count("2nd class"),
  thirdClass: count("3rd class"),
  fourthClass: count("4th class"),
  freight: { label: "Freight, tons", kind: AMOUNT, blank: 0 },
} as const satisfies Record<string, Field>;

export type Leg = Filled<typeof LEG_FIELDS>;

export interface Tour {
  from: Place;
  start: Day;
  legs: Leg[];
  crew?: number;
  /** Without one, money is counted from 0 and cannot run out. */
  purse?: number;
}

export const HOURS_IN_A_DAY = 24;

export const daysInAMonth = (rules: Rules) => (rules.weeksPerYear * DAYS_IN_A_WEEK) / MONTHS_IN_A_YEAR;

/** Uses the planets' positions on the day of departure. */
export function crossing(from: Site, to: Site, leaves: Day, acceleration: number, rules: Rules) {
  if (from.planet === to.planet) return { degrees: 0, days: from === to ? 0 : rules.moonRunHours / HOURS_IN_A_DAY };
  const degrees = angleBetween(from.planet, to.planet, leaves);
  return { degrees, days: daysToCross(separation(from.planet.orbit, to.planet.orbit, degrees), acceleration, rules) };
}

/** How a leg can fail, in the order checked. The shortfall goes between the two strings, and the ship's g replaces #. */
export const SHORTFALLS = {
  thrust: ["the engines fall ", " g short of this leg's acceleration"],
  leaving: ["the ship cannot leave the leg's start, which needs ", " g; it has #"],
  calling: ["the ship cannot call at the leg's end, which needs ", " g; it has #"],
  berths: ["there are no berths of the right class for ", " of the passengers"],
  people: ["the ship is supplied for ", " fewer than are aboard"],
  hold: ["the freight is ", " tons more than the ship holds"],
  supplies: ["the supplies fall ", " weeks short"],
  charge: ["the charge falls ", " weeks short"],
  crystals: ["the crystals fall ", " months short"],
  money: ["the purse falls £", " short"],
} as const;

export type Shortfall = keyof typeof SHORTFALLS;

/** For a shortfall of just one. */
export const singular = (words: string) => words.replace(/^( ton| week| month)s/, "$1");

/** Rounds up, so that a near miss is not shown as none. */
function inWords(what: Shortfall, by: number, g: number): string {
  const [[start, end], shown] = [SHORTFALLS[what], Math.ceil(atEdge(by * 100)) / 100];
  return start + shown + (shown === 1 ? singular(end) : end).replace("#", `${g}`);
}

export interface Flown extends Leg {
  from: Place;
  leaves: Day;
  degrees: number;
  days: number;
  arrives: Day;
  leavesWith: Record<"supplies" | "charge" | "crystals", number>;
  /** These three are measured on arrival. */
  supplyWeeksLeft: number;
  chargeWeeksLeft: number;
  crystalMonthsLeft: number;
  /** Before any resupply: the lowest level at this stop. */
  supplyWeeksAfterStay: number;
  /** At the end of the stay. */
  moneyLeft: number;
  /** At the end of the leg, with no navigation engine and no tacking. */
  difficulty: number;
  account: Account;
  failure?: { what: Shortfall; why: string };
}

export function fly(design: Design, tour: Tour, rules: Rules): Flown[] {
  const ship = shipNumbers(design, rules);
  const { navigating } = rules.voyage;
  const { maxAcceleration: most } = design;
  const crew = crewOf(design, ship, tour);
  let [at, leaves, moneyLeft] = [siteOf(tour.from, rules), tour.start, tour.purse ?? 0];
  let [supplies, charge, crystals] = [design.supplyWeeks, design.enduranceWeeks, ship.crystalLifeMonths];

  return tour.legs.map((leg, index) => {
    const [from, to] = [at, siteOf(leg.to, rules)];
    const { degrees, days } = crossing(from, to, leaves, leg.acceleration, rules);
    const paidDays = from === to ? 0 : Math.max(1, crossing(from, to, leaves, CRUISING_ACCELERATION, rules).days);
    const account = accountOf(leg, { days, paidDays, crew }, design, ship, rules);
    const supplyWeeksLeft = supplies - days / DAYS_IN_A_WEEK;
    const left = {
      supplyWeeksLeft,
      supplyWeeksAfterStay: supplyWeeksLeft - (leg.resupply ? 0 : leg.stay / DAYS_IN_A_WEEK),
      chargeWeeksLeft: charge - days / DAYS_IN_A_WEEK,
      crystalMonthsLeft: crystals - days / daysInAMonth(rules),
      moneyLeft: moneyLeft + account.profit,
    };
    const short: Record<Shortfall, number> = {
      thrust: leg.acceleration - most,
      leaving: canCallAt(from, most) ? 0 : from.needs,
      calling: canCallAt(to, most) ? 0 : to.needs,
      berths: sum(CLASSES.map((key) => Math.max(0, leg[key] - design[key]))),
      people: sum(CLASSES.map((key) => leg[key])) + crew - ship.peopleAboard,
      hold: leg.freight - design.cargoTons,
      // A stay that uses too many supplies fails the next leg, if there is one.
      supplies: -(index === tour.legs.length - 1 ? left.supplyWeeksAfterStay : supplyWeeksLeft),
      charge: -left.chargeWeeksLeft,
      crystals: -left.crystalMonthsLeft,
      money: tour.purse === undefined ? 0 : -left.moneyLeft,
    };
    const what = keysOf(SHORTFALLS).find((key) => atEdge(short[key]) > 0);
    const troubles = [
      design.telescopes === 0 ? navigating.noTelescope : 0,
      isLunarRun(from.name, to.name) ? navigating.lunar : 0,
      [from, to].some(({ planet }) => planet.name === "Jupiter") ? navigating.jupiter : 0,
    ];
    const flown: Flown = {
      ...leg,
      ...left,
      from: from.name,
      to: to.name,
      leaves,
      leavesWith: { supplies, charge, crystals },
      degrees,
      days,
      arrives: leaves + days,
      difficulty: navigationDifficulty(ship.navigationModifier, 0, days / DAYS_IN_A_WEEK, troubles, rules.voyage),
      account,
      failure: what && { what, why: inWords(what, short[what], most) },
    };
    [at, leaves, moneyLeft] = [to, flown.arrives + leg.stay, left.moneyLeft];
    supplies = leg.resupply ? design.supplyWeeks : left.supplyWeeksAfterStay;
    charge = leg.recharge ? design.enduranceWeeks : left.chargeWeeksLeft;
    crystals = leg.newCrystals ? ship.crystalLifeMonths : left.crystalMonthsLeft;
    return flown;
  });
}

export const firstFailure = (legs: Flown[]) => legs.findIndex(({ failure }) => failure) + 1 || null;

export function verdictOn(legs: Flown[]): string {
  const number = firstFailure(legs);
  const { from, to, failure } = legs[(number ?? 0) - 1] ?? {};
  return failure ? `Leg ${number}, ${from} to ${to}, fails: ${failure.why}.` : "The ship can complete the voyage.";
}
