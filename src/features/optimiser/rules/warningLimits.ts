/** "No warning is new, and none is worse", in four parts, so that a designer can remove one and keep the rest. */
import { entriesOf, keysOf } from "../../../lib/records";
import type { Rules } from "../../catalogue/constants";
import type { Design } from "../../ship/rules/design";
import { shipWorkings } from "../../ship/rules/ship";
import { factsOf, tooLate, WARNINGS, type Facts, type WarningKind, type WarningRule } from "../../ship/rules/warnings";

export const WARNING_LIMITS = {
  period: { name: "Period", label: "No new part later than the ship's year" },
  crew: { name: "Crew", label: "No worse shortage of crew or berths" },
  airEngines: { name: "The limit on atmospheric engines", label: "No worse shortage of atmospheric engines" },
  otherWarnings: { name: "The limit on other warnings", label: "No other new or worse warning" },
};

export type WarningLimit = keyof typeof WARNING_LIMITS;

const LIMIT_OF: Partial<Record<WarningKind, WarningLimit>> = {
  tooLate: "period",
  engineers: "crew",
  battleStations: "crew",
  extrasCrew: "crew",
  crowded: "crew",
  atmosphericEngines: "airEngines",
};

const RULES: Record<WarningKind, WarningRule> = WARNINGS;

/** A ship's warnings. */
export interface WarningSet {
  /** How bad each warning is: its shortfall, or 1. */
  extents: Partial<Record<WarningKind, number>>;
  lateParts: string[];
}

export const NO_WARNINGS: WarningSet = { extents: {}, lateParts: [] };

function extentOf({ applies, shortfall }: WarningRule, facts: Facts, rules: Rules): number {
  return applies(facts, rules) ? (shortfall?.(facts) ?? 1) : 0;
}

export function warningSetOf(design: Design, rules: Rules): WarningSet {
  const facts = factsOf(design, shipWorkings(design, rules).mass, rules);
  return {
    extents: Object.fromEntries(entriesOf(RULES).map(([kind, rule]) => [kind, extentOf(rule, facts, rules)])),
    lateParts: tooLate(design, rules).map(({ label }) => label),
  };
}

/** Part by part, since one late radio is no excuse for late engines. */
export function hasFurtherLatePart(design: Design, excused: WarningSet, rules: Rules): boolean {
  return design.year !== undefined && tooLate(design, rules).some(({ label }) => !excused.lateParts.includes(label));
}

/** A test of whether any of a limit's warnings is new, or worse than is excused. */
export function breachOf(limit: Exclude<WarningLimit, "period">, excused: WarningSet, rules: Rules) {
  const watched = keysOf(RULES)
    .filter((kind) => (LIMIT_OF[kind] ?? "otherWarnings") === limit)
    .map((kind) => ({ rule: RULES[kind], most: excused.extents[kind] ?? 0 }));
  return (facts: Facts) => watched.some(({ rule, most }) => extentOf(rule, facts, rules) > most);
}
