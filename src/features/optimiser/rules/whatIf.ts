/** What a change to one input would do to a ship. */
import type { Option } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Rules } from "../../catalogue/constants";
import { CHOSEN_ROWS, ChosenKey } from "../../ship/rules/catalogued";
import { COUNTED_PARTS } from "../../ship/rules/components";
import { DESIGN_FIELDS, type Design, type DesignKey } from "../../ship/rules/design";
import { snowball } from "../../ship/rules/insight";
import { shipResult, type ResultKey } from "../../ship/rules/result";
import { shipWorkings } from "../../ship/rules/ship";

export const SWEPT = keysOf(DESIGN_FIELDS).filter((key) => key !== "year" && DESIGN_FIELDS[key].kind.type !== "text");

const POINTS = 41;

/** Every option of a choice, or else evenly spaced values that the input accepts. */
function valuesOf(key: DesignKey, from: number, to: number, rules: Rules): Option[] {
  if (key in CHOSEN_ROWS) return keysOf(rules[CHOSEN_ROWS[key as ChosenKey]]);
  const { kind } = DESIGN_FIELDS[key];
  if (kind.type !== "number") return kind.type === "choice" ? kind.options.map(({ value }) => value) : [];
  const spaced = upTo(POINTS).map((index) => Math.min(from, to) + (Math.abs(to - from) * index) / (POINTS - 1));
  return [...new Set(kind.whole ? spaced.map(Math.round) : spaced)].filter((value) => kind.read(value) !== undefined);
}

export function sweep(design: Design, input: DesignKey, result: ResultKey, [from, to]: [number, number], rules: Rules) {
  return valuesOf(input, from, to, rules).map((value) => ({
    value,
    result: shipResult({ ...design, [input]: value }, rules)[result],
  }));
}

/** What one more of each part adds, including the extra hull and engines that it needs. Most expensive first. */
export function marginalCosts(design: Design, rules: Rules) {
  const now = shipWorkings(design, rules);
  return ([...keysOf(COUNTED_PARTS), "supplyWeeks", "cargoTons", "spareCrystals"] as const)
    .filter((key) => DESIGN_FIELDS[key].kind.read(design[key] + 1) !== undefined)
    .map((key) => ({
      key,
      label: DESIGN_FIELDS[key].label,
      ...snowball(now, shipWorkings({ ...design, [key]: design[key] + 1 }, rules)),
    }))
    .sort((a, b) => b.total - a.total);
}
