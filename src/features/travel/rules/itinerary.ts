/** A whole voyage, leg by leg: its dates, what is left aboard, and the first thing to fail. */
import type { Day } from "../../../lib/dates/dates";
import { number, tick, type Field, type Filled } from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { keysOf, mapValues, recordOf } from "../../../lib/records";
import { AMOUNT } from "../../../lib/rules/constants";
import { DAYS_IN_A_WEEK, MONTHS_IN_A_YEAR } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { count } from "../../catalogue/fittings";
import { berthsLike, componentLines, countLike } from "../../ship/rules/components";
import { ACCELERATION, type Design } from "../../ship/rules/design";
import { shipNumbers } from "../../ship/rules/result";
import { ACCOUNT_LINES, crewOf, stepOfLine, type Account } from "./account";
import * as step from "./compiled";
import { CRUISING_ACCELERATION, daysToCross, isLunarRun } from "./journey";
import { angleBetween } from "./orrery";
import { canCallAt, PLACE, siteOf, type Place, type Site } from "./places";
import { SHORT_STEPS } from "./steps";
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

export const daysInAMonth = (rules: Rules) => (rules.weeksPerYear * DAYS_IN_A_WEEK) / MONTHS_IN_A_YEAR;

/** Uses the planets' positions on the day of departure. */
export function crossing(from: Site, to: Site, leaves: Day, acceleration: number, rules: Rules) {
  const angle = angleBetween(from.planet, to.planet, leaves);
  const [isSamePlace, isLocal] = [from === to, from.planet === to.planet];
  const fromOrbit = from.planet.orbit;
  const toOrbit = to.planet.orbit + (isLocal ? Math.abs(from.fromPlanet - to.fromPlanet) : 0);
  const crossing = daysToCross(step.distance({ fromOrbit, toOrbit, angle }, rules), acceleration, rules);
  return { degrees: angle, crossing, days: step.days({ isSamePlace, isLocal, crossing }, rules) };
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

/** The steps come in the same order. */
const STEP_OF = recordOf(keysOf(SHORTFALLS).map((key, index) => [key, keysOf(SHORT_STEPS)[index]!] as const));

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
  const [ship, lines] = [shipNumbers(design, rules), componentLines(design, rules)];
  const ofShip = {
    ...{
      tourFirst: berthsLike("firstClass", lines),
      tourSecond: berthsLike("secondClass", lines),
      tourThird: berthsLike("thirdClass", lines),
      tourFourth: berthsLike("fourthClass", lines),
    },
    ...{
      tourSupplyWeeks: design.supplyWeeks,
      tourEnduranceWeeks: design.enduranceWeeks,
      tourCargoTons: design.cargoTons,
    },
    ...{
      tourMaxAcceleration: design.maxAcceleration,
      tourAllTelescopes: countLike("telescope", lines),
      tourMass: ship.mass,
    },
    ...{ tourCrystalLifeMonths: ship.crystalLifeMonths, tourMonthlyWear: ship.monthlyWear },
    ...{
      tourMonthlyCost: ship.monthlyCost,
      tourPeopleAboard: ship.peopleAboard,
      tourNavigationModifier: ship.navigationModifier,
    },
    hands: crewOf(design, ship, tour),
    purse: tour.purse,
  };
  let [at, leaves, moneyLeft] = [siteOf(tour.from, rules), tour.start, tour.purse ?? 0];
  let leavesWith = { supplies: design.supplyWeeks, charge: design.enduranceWeeks, crystals: ship.crystalLifeMonths };

  return tour.legs.map((leg, index) => {
    const [from, to] = [at, siteOf(leg.to, rules)];
    const { degrees, days, crossing: time } = crossing(from, to, leaves, leg.acceleration, rules);
    const given = {
      ...ofShip,
      ...leavesWith,
      ...{ days, crossing: time, acceleration: leg.acceleration, stay: leg.stay, tons: leg.freight },
      ...{ first: leg.firstClass, second: leg.secondClass, third: leg.thirdClass, fourth: leg.fourthClass },
      ...{ willResupply: leg.resupply, willRecharge: leg.recharge, willRenew: leg.newCrystals },
      ...{
        isFlown: true,
        isLast: index === tour.legs.length - 1,
        isSamePlace: from === to,
        isLocal: from.planet === to.planet,
      },
      ...{
        isLunar: isLunarRun(from.name, to.name),
        isByJupiter: [from, to].some(({ planet }) => planet.name === "Jupiter"),
      },
      ...{ canLeave: canCallAt(from, design.maxAcceleration), canArrive: canCallAt(to, design.maxAcceleration) },
      ...{ fromNeeds: from.needs, toNeeds: to.needs },
    };
    const worked = step.legSteps(given, rules);
    const { supplyWeeksLeft, supplyWeeksAfterStay, chargeWeeksLeft, crystalMonthsLeft } = worked;
    moneyLeft += worked.profit;
    const short = step.shortSteps({ ...given, ...worked, moneyLeft }, rules);
    const what = keysOf(SHORTFALLS).find((key) => atEdge(short[STEP_OF[key]]) > 0);
    const flown: Flown = {
      ...leg,
      ...{ supplyWeeksLeft, supplyWeeksAfterStay, chargeWeeksLeft, crystalMonthsLeft, moneyLeft },
      ...{ from: from.name, to: to.name, leaves, leavesWith, degrees, days, arrives: leaves + days },
      difficulty: navigationDifficulty(worked.modifiers, 0, worked.weeks, [], rules.voyage),
      account: mapValues(ACCOUNT_LINES, (_, key) => worked[stepOfLine(key)]),
      failure: what && { what, why: inWords(what, short[STEP_OF[what]], design.maxAcceleration) },
    };
    [at, leaves] = [to, flown.arrives + leg.stay];
    leavesWith = { supplies: worked.nextSupplies, charge: worked.nextCharge, crystals: worked.nextCrystals };
    return flown;
  });
}

export const firstFailure = (legs: Flown[]) => legs.findIndex(({ failure }) => failure) + 1 || null;

export function verdictOn(legs: Flown[]): string {
  const number = firstFailure(legs);
  const { from, to, failure } = legs[(number ?? 0) - 1] ?? {};
  return failure ? `Leg ${number}, ${from} to ${to}, fails: ${failure.why}.` : "The ship can complete the voyage.";
}
