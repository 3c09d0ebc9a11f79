/** What a designer may demand of a ship, and which demand is in the way when nothing meets them all. */
import { MODIFIER, NOT_NEGATIVE, type Field, type NumberKind } from "../kinds";
import { atEdge } from "../numbers";
import { entriesOf, mapValues } from "../records";
import type { ShipFigures } from "../ship/ship";
import { YEAR } from "../ship/tables";
import { inUnit } from "../units";
import { listOf } from "../words";

/** What a limit is set against, besides the ship's figures. */
interface Fittings {
  navigationAid: number;
  earliestYear: number;
}

interface Limit {
  name: string;
  way: "at most" | "at least";
  unit: string;
  kind: NumberKind;
  of(ship: ShipFigures, fittings: Fittings): number;
}

const limit = (name: string, way: Limit["way"], unit: string, kind: NumberKind, of: Limit["of"]): Limit => ({
  name,
  way,
  unit,
  kind,
  of,
});

export const LIMITS = {
  budget: limit("Budget", "at most", "£", NOT_NEGATIVE, (ship) => ship.totalCost),
  airSpeed: limit("Air speed", "at least", "mph", NOT_NEGATIVE, (ship) => ship.airSpeed),
  handling: limit("Handling", "at most", "modifier", MODIFIER, (ship) => ship.airDifficulty ?? Infinity),
  body: limit("BODY", "at least", "", NOT_NEGATIVE, (ship) => ship.body),
  navigation: limit(
    "Navigation",
    "at most",
    "modifier",
    MODIFIER,
    (ship, { navigationAid }) => ship.navigationModifier + navigationAid,
  ),
  crystalLife: limit("Crystal life", "at least", "months", NOT_NEGATIVE, (ship) => ship.crystalLifeMonths),
  growingTime: limit("Growing time", "at most", "months", NOT_NEGATIVE, (ship) => ship.crystalGrowthMonths),
  year: limit("Year of the newest part", "at most", "year", YEAR, (_, { earliestYear }) => earliestYear),
};

export type Limits = Partial<Record<keyof typeof LIMITS, number>>;

export const LIMIT_FIELDS = mapValues(LIMITS, ({ name, way, unit, kind }) => {
  const label = `${name}, ${way}${["£", "mph", "months"].includes(unit) ? ` (${unit})` : ""}`;
  return { label, kind, optional: true } as const satisfies Field;
});

/** Sets ships against the limits, and remembers the near misses. */
export class Judge {
  private readonly limits;
  /** For each set of limits that some ship missed, as bits: the least by which one missed the last of them. */
  private readonly misses = new Map<number, number>();

  constructor(given: Limits) {
    this.limits = entriesOf(LIMITS).flatMap(([key, each]) => {
      const bound = given[key];
      return bound === undefined ? [] : [{ ...each, bound, sign: each.way === "at most" ? 1 : -1 }];
    });
  }

  passes(ship: ShipFigures, fittings: Fittings): boolean {
    let missed = 0;
    let by = 0;
    for (let index = 0; index < this.limits.length; index++) {
      const { of, bound, sign } = this.limits[index]!;
      const over = sign * (of(ship, fittings) - bound);
      if (atEdge(over) <= 0) continue;
      missed |= 1 << index;
      by = over;
    }
    if (missed && by <= (this.misses.get(missed) ?? Infinity)) this.misses.set(missed, by);
    return !missed;
  }

  obstacle(): string {
    const sets = [...this.misses].map(([bits, by]) => ({
      by,
      limits: this.limits.filter((_, index) => bits & (1 << index)),
    }));
    const [fewest] = sets.sort((a, b) => a.limits.length - b.limits.length);
    if (!fewest) return "Every design within those bounds raises a new warning.";
    if (fewest.limits.length > 1) {
      return `Nothing meets the limits. ${listOf(
        fewest.limits.map(({ name }) => name),
        "and",
      )} are in the way together.`;
    }
    const alone = sets
      .filter(({ limits }) => limits.length === 1)
      .map(({ by, limits }) => {
        const { name, bound, sign, unit } = limits[0]!;
        const best = bound + sign * by;
        // Rounded the easy way, so that a limit set to this figure is met.
        const shown =
          unit === "months" ? (sign * Math.ceil(atEdge(sign * best * 10))) / 10 : sign * Math.ceil(atEdge(sign * best));
        return `${name} is in the way: ${Number.isFinite(best) ? `the best that meets the rest is ${inUnit(shown, unit)}` : "the ship has no atmospheric engines"}.`;
      });
    return `Nothing meets the limits. ${alone.join(" Or ")}`;
  }
}
