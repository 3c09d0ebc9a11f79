/** Writing a rule's step for one place: a sheet with names, a row of a Table, or the arguments of a function. */

import type { RuleStep } from "../../lib/rules/steps";
import { substituted } from "./syntax";

export interface Scope {
  /** The formula that stands for a name here, if it has a cell or a value of its own. */
  own(name: string): string | undefined;
  /** The step that gives a name. One with no cell of its own is written out where it is used. */
  stepOf(name: string): RuleStep | undefined;
}

/** With `calls`, a step that has one of our functions uses it. */
export function derived(formula: string, scope: Scope, calls = false): string {
  return substituted(formula, (name) => {
    const [own, step] = [scope.own(name), scope.stepOf(name)];
    return own ?? (step && derived((calls && step.call) || step.formula, scope, calls));
  });
}

/** A step's own cell, in the add-in edition and, if that differs, the plain one. */
export function inBothEditions(
  step: Pick<RuleStep, "formula" | "call">,
  scope: Scope,
): { formula: string; plain?: string } {
  const [formula, plain] = [derived(step.call ?? step.formula, scope, true), derived(step.formula, scope)];
  return formula === plain ? { formula } : { formula, plain };
}
