/** The designs that the optimiser searches: what may vary, and between what bounds. */
import { InputError, number, whole, YES_OR_NO, type Field, type Filled } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { formatNumber } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { atmosphericPairsNeeded } from "../../ship/rules/compiled";
import { peopleAboard } from "../../ship/rules/components";
import { ACCELERATION, DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { shipWorkings } from "../../ship/rules/ship";
import type { Limits } from "./limits";

export const VARIABLES = [
  "enginePairs",
  "hull",
  "engineMake",
  "atmosphericPairs",
  "armoured",
  "maxAcceleration",
  "enduranceWeeks",
] as const;
export type Variable = (typeof VARIABLES)[number];
export const USUALLY_VARIED: Variable[] = ["enginePairs", "hull", "engineMake", "atmosphericPairs"];

export const BOUND_FIELDS = {
  mostEnginePairs: { label: "Most engine pairs", kind: DESIGN_FIELDS.enginePairs.kind, optional: true },
  mostAtmosphericPairs: { label: "Most atmospheric pairs", kind: whole(0, 100_000), optional: true },
  leastAcceleration: { label: "Least acceleration, g", kind: ACCELERATION, optional: true },
  leastEndurance: { label: "Least endurance, weeks", kind: DESIGN_FIELDS.enduranceWeeks.kind, optional: true },
  mostEndurance: { label: "Most endurance, weeks", kind: DESIGN_FIELDS.enduranceWeeks.kind, optional: true },
} as const satisfies Record<string, Field>;

export const AIM_FIELDS = {
  years: { label: "Years of running to count", kind: number({ min: 0, max: 1000 }), blank: 0 },
  engineers: { label: "Each added pair brings an engineer", kind: YES_OR_NO, blank: false },
} as const satisfies Record<string, Field>;

export interface Search extends Limits, Filled<typeof BOUND_FIELDS>, Partial<Filled<typeof AIM_FIELDS>> {
  vary: readonly Variable[];
  /** The makes and the hulls to try besides the design's own, if not all of them. */
  makes?: readonly string[];
  hulls?: readonly string[];
}

export const MOST_CANDIDATES = 100_000_000;
export const ACCELERATION_STEP = 0.25;
/** Inches. Engines cost more than they save long before their crystals are this small. */
const NARROWEST_CRYSTAL = 0.5;

/** Both bounds, every multiple of `step` between them, and the design's own value if that is between them too. */
function steps(least: number, most: number, step: number, own: number): number[] {
  const multiples = upTo(Math.floor(most / step) + 1).map((index) => index * step);
  return [...new Set([least, most, own, ...multiples])]
    .filter((value) => value >= least && value <= most)
    .sort((a, b) => a - b);
}

/** Less of either is always cheaper, so a search with no minimum would only find the weakest ship. */
function checkFloors({ vary, leastAcceleration, leastEndurance, mostEndurance }: Search): void {
  if (vary.includes("maxAcceleration") && leastAcceleration === undefined)
    throw new InputError("To let acceleration vary, give the least acceleration under Search range.");
  if (vary.includes("enduranceWeeks") && (leastEndurance ?? mostEndurance) === undefined)
    throw new InputError("To let endurance vary, give the least endurance, the most, or both under Search range.");
}

const MERITS = ["base", "share", "navigation", "year"] as const;

/** Leaves out each make that another matches or beats in price and in all that a limit can ask. */
function unbeaten(names: readonly string[], { makes }: Rules): string[] {
  const isAsGood = (a: string, b: string) => MERITS.every((key) => makes[a]![key] <= makes[b]![key]);
  return names.filter(
    (name, index) =>
      !names.some((other, at) => at !== index && isAsGood(other, name) && (at < index || !isAsGood(name, other))),
  );
}

export function spaceOf(start: Design, search: Search, rules: Rules) {
  checkFloors(search);
  const { mass, crystalWidth } = shipWorkings(start, rules);
  const either = <K extends Variable>(key: K, values: Design[K][]) =>
    search.vary.includes(key) ? values : [start[key]];
  // The design's own choice comes first, so that it wins a tie.
  const options = <K extends Variable>(key: K, all: readonly Design[K][]) =>
    either(key, [...new Set([start[key], ...all])]);

  const roomy = Math.max(100, start.enginePairs, Math.ceil((crystalWidth * start.enginePairs) / NARROWEST_CRYSTAL));
  const manned =
    search.engineers || search.crew === false ? Infinity : Math.max(peopleAboard(start, rules), start.enginePairs);
  const mostPairs = Math.min(search.mostEnginePairs ?? roomy, manned, DESIGN_FIELDS.enginePairs.kind.max);
  const forSpeed = Math.max(1, (search.airSpeed ?? 0) / (rules.baseAirSpeed || Infinity));
  const ample = Math.max(20, start.atmosphericPairs, Math.ceil(3 * forSpeed * atmosphericPairsNeeded({ mass }, rules)));
  const mostAtmospheric = Math.min(search.mostAtmosphericPairs ?? ample, BOUND_FIELDS.mostAtmosphericPairs.kind.max);
  const { maxAcceleration: g, enduranceWeeks: weeks } = start;
  const { leastAcceleration = g, leastEndurance = Math.min(weeks, search.mostEndurance ?? weeks) } = search;
  const { mostEndurance = Math.max(weeks, leastEndurance) } = search;
  if (leastEndurance > mostEndurance) throw new InputError("The least endurance is more than the most.");

  const space = {
    enginePairs: either(
      "enginePairs",
      upTo(mostPairs).map((index) => index + 1),
    ),
    atmosphericPairs: either("atmosphericPairs", upTo(mostAtmospheric + 1)),
    hull: options("hull", search.hulls ?? keysOf(rules.hulls)),
    armoured: options("armoured", [false, true]),
    engineMake: options("engineMake", unbeaten(search.makes ?? keysOf(rules.makes), rules)),
    maxAcceleration: either(
      "maxAcceleration",
      steps(leastAcceleration, Math.max(g, leastAcceleration), ACCELERATION_STEP, g),
    ),
    enduranceWeeks: either("enduranceWeeks", steps(leastEndurance, mostEndurance, 1, weeks)),
  };
  const size = Object.values(space).reduce((product, { length }) => product * length, 1);
  if (size > MOST_CANDIDATES) {
    throw new InputError(
      `That is ${formatNumber(size)} designs, and the limit is ${formatNumber(MOST_CANDIDATES)}. Vary less, or narrow the bounds.`,
    );
  }
  return { ...space, size };
}

/** The design with so many pairs of engines. With `engineers`, each added pair brings one, in a third-class berth. */
export function withEnginePairs(design: Design, enginePairs: number, engineers = false): Design {
  const added = engineers ? Math.max(0, enginePairs - design.enginePairs) : 0;
  return {
    ...design,
    enginePairs,
    thirdClass: design.thirdClass + added,
    ...(design.people !== undefined && { people: design.people + added }),
  };
}
