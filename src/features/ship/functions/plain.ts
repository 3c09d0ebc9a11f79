/** A function's plain formula, from the step that it works out. */

import type { Steps } from "../../../lib/rules/steps";
import { derived } from "../../../workbook/formula/derive";
import { byWord, type Given } from "../../../workbook/functions/given";
import { CONSTANTS, USUAL_RULES } from "../../catalogue/constants";
import { FACTORS } from "../../catalogue/factors";
import { ENGINE_MAKE, HULL } from "../rules/design";
import { keyOfName } from "../rules/names";
import { SHIP_STEPS } from "../rules/steps";

type Bound = Record<string, string | number>;

const bands = (column: "tons" | "body") => `{${USUAL_RULES.bodyBands.map((band) => band[column])}}`;

/** The book's value of anything that is not an argument. */
export function usualValue(given: Given, name: string): string | number | undefined {
  const [owner, column] = name.split(".");
  if (owner === "Hull")
    return byWord(given, "hull", HULL, (hull) =>
      column === "kind" ? `"${hull}"` : USUAL_RULES.hulls[hull]![column as "body"],
    );
  if (owner === "Make") return byWord(given, "make", ENGINE_MAKE, (make) => USUAL_RULES.makes[make]![column as "base"]);
  return (
    { BandTons: bands("tons"), BandBodies: bands("body") }[name] ?? CONSTANTS.get(name)?.value ?? FACTORS[name]?.[1]
  );
}

/** `bound` gives a formula for names of the step. A name that is also a parameter's, with a capital, needs none. */
export const plainFrom =
  (steps: Steps, key: string, bound: Bound | ((given: Given) => Bound) = {}) =>
  (given: Given) => {
    const meanings = typeof bound === "function" ? bound(given) : bound;
    const parameterFor = (name: string) => name.replace(/^./, (first) => first.toLowerCase());
    return derived(steps[key]!.formula, {
      own: (name) =>
        (meanings[name] ?? (given.has(parameterFor(name)) ? parameterFor(name) : usualValue(given, name)))?.toString(),
      stepOf: (name) => steps[keyOfName(name)],
    });
  };

export const plainStep = (key: keyof typeof SHIP_STEPS, bound?: Parameters<typeof plainFrom>[2]) =>
  plainFrom(SHIP_STEPS, key, bound);
