/** House rules for helpers: reporting which apply, and rejecting invalid ones. */
import { InputError } from "../fields/kinds";
import { rowsOf, type Constant, type Group, type HouseRules } from "./constants";

export const HOUSE_RULE = "House rule";

/** Where a step of the working comes from. A changed constant is a house rule. */
export const sourceOf = (value: number, usual: number, source: string) => (value === usual ? source : HOUSE_RULE);

const isChanged = (house: HouseRules, group: Group) =>
  rowsOf(group)
    .flat()
    .some(({ name, value }) => (house[name] ?? value) !== value);

/** The same, for a step that depends on any of these constants. */
export function sourceUnder(house: HouseRules, group: Group): string {
  return isChanged(house, group) ? `${group.source}, with house rules` : group.source;
}

/** Rejects constants that are not in ascending order. Two may be equal, which leaves a band empty. */
export function checkRising(
  house: HouseRules,
  group: Group,
  isAmong: (constant: Constant) => boolean = () => true,
): void {
  const values = rowsOf(group)
    .flat()
    .filter(isAmong)
    .map(({ name, label, value }) => ({ name, label, value: house[name] ?? value }));
  values.reduce((before, constant) => {
    if (constant.value >= before.value) return constant;
    // The functions' bundle has no titles or labels, and a formula knows a constant by its name.
    if (!group.title)
      throw new InputError(`A house rule has put ${constant.name} out of order. It must be at least ${before.name}.`);
    throw new InputError(
      `A house rule has put "${group.title}" out of order. "${constant.label}" is ${constant.value}, but must be at least "${before.label}", which is ${before.value}.`,
    );
  });
}
