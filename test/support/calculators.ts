import fc from "fast-check";
import { ALL_CONSTANTS, CALLS } from "../../src/features/template/allGames";
import { call } from "./functions";

/** Small values that each field accepts. Text keeps its initial value. */
export function anyValues(fields, initial = {}) {
  const anyOf = ({ kind, optional }, key) => {
    if (kind.type === "text") return fc.constant(initial[key]);
    const values =
      kind.type === "choice"
        ? kind.options.map(({ value }) => value)
        : [-3, 0, 0.5, 1, 2, 3, 5, 8, 12, 25, 100, 450].filter((each) => kind.read(each) !== undefined);
    return fc.constantFrom(...values, ...(optional ? [undefined] : []));
  };
  return fc.record(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, anyOf(field, key)])));
}

/** House rules as a range of the user's own, in which a true 0 is text. */
export const asTyped = (house) => Object.entries(house).map(([name, value]) => [name, value === 0 ? "0" : value]);

/** Puts each answer's arguments, and these house rules, to the built function that Insert would write. */
export function expectLive(answers, house = {}) {
  for (const { label, value, id, given } of answers) {
    const { ruleBook, parameters } = CALLS.get(id);
    const cell = (each) => (each?.constant ? (house[each.constant] ?? ALL_CONSTANTS.get(each.constant).value) : each);
    const passed = given.map(([, argument]) => (Array.isArray(argument) ? [argument.map(cell)] : cell(argument)));
    if (ruleBook) passed[parameters.length - 1] = asTyped(house);
    expect([label, call(id, ...passed)]).toEqual([label, typeof value === "number" ? expect.closeTo(value, 9) : value]);
  }
}
