/** Checks ships against the limits, and reports which limit cannot be met when no ship passes. */
import { atEdge } from "../../../lib/maths/numbers";
import { inUnit } from "../../../lib/text/units";
import { listOf } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { isNumberLimit, limitsInForce, NUMBER_LIMITS, type Contender, type LimitKey, type Limits } from "./limits";
import { breachOf, WARNING_LIMITS, type WarningSet } from "./warningLimits";

interface Test {
  name: string;
  /** How far the ship is past the limit. It passes at 0 or less. */
  over(entrant: Contender): number;
  /** Describes what is possible, given the nearest miss. */
  reach(by: number): string;
}

function testOf(key: LimitKey, limits: Limits, excused: WarningSet, rules: Rules): Test {
  if (!isNumberLimit(key)) {
    const breaks = key === "period" ? undefined : breachOf(key, excused, rules);
    return {
      name: WARNING_LIMITS[key].name,
      over: ({ facts, isLate }) => Number(breaks ? breaks(facts) : isLate),
      reach: () => "every design that meets the other limits has a new or worse warning",
    };
  }
  const { name, way, unit, of } = NUMBER_LIMITS[key];
  const [bound, sign] = [limits[key]!, way === "at most" ? 1 : -1];
  return {
    name,
    over: (entrant) => sign * (of(entrant) - bound),
    reach(by) {
      if (!Number.isFinite(by)) return "the ship has no atmospheric engines";
      // Rounded towards the looser side, so that a limit set to this value is met.
      const steps = unit === "months" ? 10 : 1;
      const best = (sign * Math.ceil(atEdge((sign * bound + by) * steps))) / steps;
      return `the best possible within the other limits is ${inUnit(best, unit)}`;
    },
  };
}

export class Judge {
  private readonly tests: (Test & { bit: number })[];
  /** For each set of limits that some ship missed, as bits: the least by which one missed the last of them. */
  private readonly misses = new Map<number, number>();

  constructor(limits: Limits, excused: WarningSet, rules: Rules) {
    this.tests = limitsInForce(limits).map((key, index) => ({
      ...testOf(key, limits, excused, rules),
      bit: 1 << index,
    }));
  }

  passes(entrant: Contender): boolean {
    let missed = 0;
    let by = 0;
    for (const test of this.tests) {
      const over = test.over(entrant);
      if (over <= 0 || atEdge(over) === 0) continue;
      missed |= test.bit;
      by = over;
    }
    if (missed && by <= (this.misses.get(missed) ?? Infinity)) this.misses.set(missed, by);
    return !missed;
  }

  /** For when no ship passed. */
  obstacle(): string {
    const sets = [...this.misses]
      .sort(([a], [b]) => a - b)
      .map(([bits, by]) => ({ by, tests: this.tests.filter(({ bit }) => bits & bit) }))
      .sort((a, b) => a.tests.length - b.tests.length);
    const alone = sets.flatMap(({ by, tests: [test, another] }) =>
      test && !another ? `${test.name} cannot be met: ${test.reach(by)}.` : [],
    );
    const names = sets[0]!.tests.map(({ name }) => name);
    return `Nothing meets the limits. ${alone.join(" Or ") || `${listOf(names, "and")} cannot be met together.`}`;
  }
}
