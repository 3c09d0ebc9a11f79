/** A function gives the book's answer, unless its last argument names constants to change. */
import { accept, InputError, isBlank, tidy, type Kind } from "../../lib/fields/kinds";
import { constantsIn, type Group, type HouseRules } from "../../lib/rules/constants";
import { listOf, quoted } from "../../lib/text/words";
import type { Parameter } from "./arguments";
import type { Given } from "./given";

type Changes = [name: string, value: number][];

/** The `houseRules` parameter for these tables' constants, with helpers for a function and its plain formula. */
export function takingHouseRules<Rules>(rulesWith: (house: HouseRules) => Rules, ...tables: Group[]) {
  const constants = constantsIn({ tables });
  const usual = rulesWith({});
  const kind: Kind<Changes> & { type: "range" } = {
    type: "range",
    accepts: "one row of pairs: a rule's name, then its value",
    read(given) {
      const rows = Array.isArray(given) ? given : [given];
      const cells: unknown[] = rows.flat();
      const changes: Changes = [];
      for (let at = 0; at < cells.length; at += 2) {
        const [name, value] = [cells[at], cells[at + 1]];
        // Desktop Excel sends a blank as 0.
        if ([name, value].every((cell) => cell === 0 || isBlank(cell))) continue;
        if (typeof name !== "string" || rows.length > 1) return undefined;
        const constant = [...constants.values()].find((each) => tidy(each.name) === name.toLowerCase());
        if (!constant)
          throw new InputError(`houseRules has ${quoted(name)}, but takes ${listOf([...constants.keys()], "or")}.`);
        if (changes.some(([earlier]) => earlier === constant.name))
          throw new InputError(`houseRules has ${constant.name} twice.`);
        changes.push([constant.name, accept(`${constant.name} in houseRules`, constant.kind, value)]);
      }
      return changes;
    },
  };
  const parameter: Parameter<Changes> = {
    kind,
    fallback: [],
    help: "A row of house rules: a rule's name on the Rules sheet, then its value, and so on.",
  };
  return {
    parameter,
    rules: (changes: Changes) => (changes.length === 0 ? usual : rulesWith(Object.fromEntries(changes))),
    /** One constant, as a plain formula writes it. */
    constant(given: Given, name: string): string | number {
      const value = constants.get(name)?.value;
      if (value === undefined) throw new RangeError(`${name} is not among this function's constants.`);
      if (given.constant("houseRules") !== undefined) return value;
      const place = `MATCH("${name}",houseRules,0)`;
      return `IF(ISNUMBER(${place}),INDEX(houseRules,${place}+1),${value})`;
    },
  };
}

/** A plain formula for the value of the first band whose upper limit is at least `reach`, or 0. */
export const bandFormula = (reach: string, bands: (string | number)[][]) =>
  bands.reduceRight((beyond, [upTo, gives]) => `IF(${reach}<=${upTo},${gives},${beyond})`, "0");
