/** The search for the best ship. It skips a design only where a cheaper one is certain. */
import { InputError } from "../../../lib/fields/kinds";
import type { LongWork } from "../../../lib/longWork";
import { grouped } from "../../../lib/records";
import { MONTHS_IN_A_YEAR } from "../../../lib/text/units";
import type { Rules } from "../../catalogue/constants";
import { machineryCost } from "../../ship/rules/compiled";
import { componentLines, total } from "../../ship/rules/components";
import type { Design } from "../../ship/rules/design";
import { shipNumbers, type ResultKey } from "../../ship/rules/result";
import { buildAround } from "../../ship/rules/ship";
import { factsOf, payloadFacts } from "../../ship/rules/warnings";
import { Judge } from "./judge";
import { spaceOf, withEnginePairs, type Search } from "./space";
import { hasFurtherLatePart, warningSetOf } from "./warningLimits";

export interface Candidate {
  design: Design;
  totalCost: number;
  monthlyCost: number;
}

export interface Optimum {
  best: Candidate;
  /** Every design that no other beats on both price and running cost, the cheapest to buy first. */
  tradeOff: Candidate[];
  /** How many designs the space holds. */
  size: number;
}

/** The results to show for an answer, so that a low price cannot hide what it gives up. */
export const HEADLINES = [
  "totalCost",
  "monthlyCost",
  "airSpeed",
  "airDifficulty",
  "body",
] as const satisfies ResultKey[];

const BETWEEN_PAUSES = 200;

/** Where in the trade-off a price would go. */
function placeOf(tradeOff: Candidate[], price: number): number {
  let [low, high] = [0, tradeOff.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tradeOff[middle]!.totalCost <= price) low = middle + 1;
    else high = middle;
  }
  return low;
}

function admit(tradeOff: Candidate[], place: number, candidate: Candidate): void {
  const from = tradeOff[place - 1]?.totalCost === candidate.totalCost ? place - 1 : place;
  let to = place;
  while (to < tradeOff.length && tradeOff[to]!.monthlyCost >= candidate.monthlyCost) to++;
  tradeOff.splice(from, to - from, candidate);
}

export function costOver(years: number, { totalCost, monthlyCost }: Candidate): number {
  return totalCost + years * MONTHS_IN_A_YEAR * monthlyCost;
}

/** Those that differ only in price, which no limit can tell apart. The first is the ship's own, which may be excused its year. */
function alikeMakes([own, ...others]: string[], { makes }: Rules): string[][] {
  return [[own!], ...grouped(others, (name) => `${makes[name]!.navigation} ${makes[name]!.year}`).values()];
}

function cheapestFor(
  { crystalCost, coreCost }: { crystalCost: number; coreCost: number },
  makes: string[],
  rules: Rules,
): string {
  const engine = { crystalCost, coreCost, engineMake: "" };
  let [best, least] = ["", Infinity];
  for (const name of makes) {
    engine.engineMake = name;
    const cost = machineryCost(engine, rules);
    if (cost < least) [best, least] = [name, cost];
  }
  return best;
}

/** `excused` are the faults that the answer may share. By default they are the given ship's own. */
export function* optimise(
  start: Design,
  search: Search,
  rules: Rules,
  excused = warningSetOf(start, rules),
): LongWork<Optimum> {
  const space = spaceOf(start, search, rules);
  const alike = alikeMakes(space.engineMake, rules);
  const builds = space.hull.flatMap((hull) =>
    space.armoured.flatMap((armoured) => alike.map((makes) => ({ hull, armoured, makes }))),
  );
  const judge = new Judge(search, excused, rules);
  const { navigationEngineModifier: navigationAid } = shipNumbers(start, rules);
  const tradeOff: Candidate[] = [];
  let workedOut = 0;

  /** Tries every build around one payload, and says whether any was not already beaten. */
  function* tryBuilds(design: Design, progress: number): LongWork<boolean> {
    const components = total(componentLines(design, rules));
    const payload = payloadFacts(design, rules);
    let isAnyUnbeaten = false;
    for (const { hull, armoured, makes } of builds) {
      Object.assign(design, { hull, armoured, engineMake: makes[0] });
      let isLate: boolean | undefined;
      for (const weeks of space.enduranceWeeks) {
        design.enduranceWeeks = weeks;
        for (const acceleration of space.maxAcceleration) {
          design.maxAcceleration = acceleration;
          if (++workedOut % BETWEEN_PAUSES === 0) yield progress;
          let ship = buildAround(components, design, rules);
          if (makes.length > 1) {
            design.engineMake = cheapestFor(ship, makes, rules);
            ship = buildAround(components, design, rules);
          }
          const place = placeOf(tradeOff, ship.totalCost);
          // More acceleration costs more both to buy and to run, so the rest of this row is beaten too.
          if (place > 0 && tradeOff[place - 1]!.monthlyCost <= ship.monthlyCost) break;
          isAnyUnbeaten = true;
          const facts = factsOf(design, ship.mass, rules, payload);
          isLate ??= hasFurtherLatePart(design, excused, rules);
          if (!judge.passes({ ship, facts, navigationAid, isLate })) continue;
          admit(tradeOff, place, { design: { ...design }, totalCost: ship.totalCost, monthlyCost: ship.monthlyCost });
        }
      }
    }
    return isAnyUnbeaten;
  }

  for (const [index, pairs] of space.enginePairs.entries()) {
    const design = withEnginePairs(start, pairs, search.engineers);
    for (const atmosphericPairs of space.atmosphericPairs) {
      design.atmosphericPairs = atmosphericPairs;
      // The same is true of more atmospheric engines.
      if (!(yield* tryBuilds(design, index / space.enginePairs.length))) break;
    }
  }

  if (tradeOff.length === 0) throw new InputError(judge.obstacle());
  const { years = 0 } = search;
  const best = tradeOff.reduce((a, b) => (costOver(years, b) < costOver(years, a) ? b : a));
  return { best, tradeOff, size: space.size };
}
