/** The limits that a designer can set on a ship, and their defaults. */
import {
  ANY_NUMBER,
  NOT_NEGATIVE,
  number,
  YES_OR_NO,
  type Field,
  type Filled,
  type NumberKind,
} from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { keysOf, mapValues } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { YEAR } from "../../catalogue/shipTables";
import type { Design } from "../../ship/rules/design";
import { shipResult } from "../../ship/rules/result";
import type { ShipWorkings } from "../../ship/rules/ship";
import type { Facts } from "../../ship/rules/warnings";
import { WARNING_LIMITS } from "./warningLimits";

/** A design, worked out as far as the limits need. */
export interface Contender {
  ship: ShipWorkings;
  facts: Facts;
  navigationAid: number;
  /** It has a part or make from after the ship's year that is not excused. */
  isLate: boolean;
}

interface Limit {
  name: string;
  way: "at most" | "at least";
  unit: string;
  kind: NumberKind;
  of(entrant: Contender): number;
}

const limit = (name: string, way: Limit["way"], unit: string, kind: NumberKind, of: Limit["of"]): Limit => ({
  name,
  way,
  unit,
  kind,
  of,
});

/** Unbounded, since the default must fit even a huge ship with one pair of airscrews. */
const WHOLE = number({ whole: true });

export const NUMBER_LIMITS = {
  budget: limit("Budget", "at most", "£", NOT_NEGATIVE, ({ ship }) => ship.totalCost),
  airSpeed: limit("Air speed", "at least", "mph", NOT_NEGATIVE, ({ ship }) => ship.airSpeed),
  handling: limit("Handling", "at most", "modifier", WHOLE, ({ ship }) => ship.airDifficulty ?? Infinity),
  body: limit("BODY", "at least", "", ANY_NUMBER, ({ ship }) => ship.body),
  plating: limit("Plating protection", "at least", "", NOT_NEGATIVE, ({ ship }) => ship.platingStops),
  navigation: limit(
    "Navigation",
    "at most",
    "modifier",
    WHOLE,
    ({ ship, navigationAid }) => ship.navigationModifier + navigationAid,
  ),
  crystalLife: limit("Crystal life", "at least", "months", NOT_NEGATIVE, ({ ship }) => ship.crystalLifeMonths),
  growingTime: limit("Crystal growing time", "at most", "months", NOT_NEGATIVE, ({ ship }) => ship.crystalGrowthMonths),
  year: limit("Year of the newest part", "at most", "year", YEAR, ({ facts }) => facts.earliestYear),
};

export const NUMBER_LIMIT_FIELDS = mapValues(NUMBER_LIMITS, ({ name, way, unit, kind }) => {
  const label = `${name}, ${way}${["£", "mph", "months"].includes(unit) ? ` (${unit})` : ""}`;
  return { label, kind, optional: true } as const satisfies Field;
});

export const LIMIT_FIELDS = {
  ...NUMBER_LIMIT_FIELDS,
  ...mapValues(WARNING_LIMITS, ({ label }) => ({ label, kind: YES_OR_NO, blank: true }) as const satisfies Field),
};

/** A number limit is removed by leaving it out. A limit on warnings holds unless it is false. */
export type Limits = Partial<Filled<typeof LIMIT_FIELDS>>;
export type LimitKey = keyof Limits;

export const isNumberLimit = (key: LimitKey): key is keyof typeof NUMBER_LIMITS => key in NUMBER_LIMITS;

export function limitsInForce(limits: Limits): LimitKey[] {
  return keysOf(LIMIT_FIELDS).filter((key) => (isNumberLimit(key) ? limits[key] !== undefined : limits[key] !== false));
}

export function lifted<T extends Limits>(limits: T, keys: readonly LimitKey[]): T {
  return { ...limits, ...Object.fromEntries(keys.map((key) => [key, isNumberLimit(key) ? undefined : false])) };
}

/** "Air speed at least 124.3 mph" */
export function describeLimit(key: LimitKey, limits: Limits): string {
  if (!isNumberLimit(key)) return WARNING_LIMITS[key].label;
  const { name, way, unit } = NUMBER_LIMITS[key];
  return `${name} ${way} ${inUnit(limits[key] ?? null, unit, 6)}`;
}

const AIR_SPEED_KEPT = 0.9;
const SPEED_DIGITS = 4;

/** Rounds up, so that the limit is no looser than the ruling. */
function roundedUp(value: number): number {
  const step = 10 ** (Math.floor(Math.log10(value)) + 1 - SPEED_DIGITS);
  return Number((Math.ceil(atEdge(value / step)) * step).toPrecision(SPEED_DIGITS));
}

/**
 * Limits that default to the ship's performance, so the ship meets them all. `heldSpeed` is the air speed limit of an
 * answer that was applied to it, which a second search must not slip below.
 */
export function startingLimits(design: Design, rules: Rules, heldSpeed = Infinity): Limits {
  const { airSpeed, airDifficulty, body, platingStops, navigationModifier, navigationEngineModifier } = shipResult(
    design,
    rules,
  );
  return {
    ...(airSpeed > 0 && { airSpeed: heldSpeed <= atEdge(airSpeed) ? heldSpeed : roundedUp(AIR_SPEED_KEPT * airSpeed) }),
    ...(airDifficulty !== null && { handling: airDifficulty }),
    body,
    plating: platingStops,
    navigation: navigationModifier + navigationEngineModifier,
    ...mapValues(WARNING_LIMITS, () => true),
  };
}
