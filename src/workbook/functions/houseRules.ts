/** A function gives the book's answer, unless its last argument names figures to change. */
import { accept, InputError, isBlank, tidy, type Kind } from "../../lib/fields/kinds";
import { constantsIn, type Group, type HouseRules } from "../../lib/rules/constants";
import { listOf, quoted } from "../../lib/text/words";
import type { Parameter } from "./arguments";
import type { Given } from "./given";

type Changes = [name: string, value: number][];

/** The parameter, and what a function and its twin make of it, for the figures of these tables. */
export function takingHouseRules<Rules>(rulesWith: (house: HouseRules) => Rules, ...tables: Group[]) {
  const figures = constantsIn({ tables });
  const usual = rulesWith({});
  const kind: Kind<Changes> & { type: "range" } = {
    type: "range",
    accepts: "one row, of a figure's name and then its value, as often as needed",
    read(given) {
      const rows = Array.isArray(given) ? given : [given];
      const cells: unknown[] = rows.flat();
      const changes: Changes = [];
      for (let at = 0; at < cells.length; at += 2) {
        const [name, value] = [cells[at], cells[at + 1]];
        // Desktop Excel sends a blank as 0.
        if ([name, value].every((cell) => cell === 0 || isBlank(cell))) continue;
        if (typeof name !== "string" || rows.length > 1) return undefined;
        const figure = [...figures.values()].find((each) => tidy(each.name) === name.toLowerCase());
        if (!figure)
          throw new InputError(`houseRules has ${quoted(name)}, but takes ${listOf([...figures.keys()], "or")}.`);
        if (changes.some(([earlier]) => earlier === figure.name))
          throw new InputError(`houseRules has ${figure.name} twice.`);
        changes.push([figure.name, accept(`${figure.name} in houseRules`, figure.kind, value)]);
      }
      return changes;
    },
  };
  const parameter: Parameter<Changes> = {
    kind,
    fallback: [],
    help: "A row of house rules: a figure's name on the Rules sheet, then its value, and so on.",
  };
  return {
    parameter,
    rules: (changes: Changes) => (changes.length === 0 ? usual : rulesWith(Object.fromEntries(changes))),
    /** One figure, as a twin writes it. */
    figure(given: Given, name: string): string | number {
      const value = figures.get(name)?.value;
      if (value === undefined) throw new RangeError(`${name} is not among this function's figures.`);
      if (given.constant("houseRules") !== undefined) return value;
      const place = `MATCH("${name}",houseRules,0)`;
      return `IF(ISNUMBER(${place}),INDEX(houseRules,${place}+1),${value})`;
    },
  };
}

/** In a twin, the figure of the first band that reaches this far, or 0. */
export const bandFormula = (reach: string, bands: (string | number)[][]) =>
  bands.reduceRight((beyond, [upTo, gives]) => `IF(${reach}<=${upTo},${gives},${beyond})`, "0");
