/** What a helper needs in order to follow house rules: to say which it follows, and to refuse those that make no sense. */
import { InputError } from "../fields/kinds";
import type { LiveCall } from "./calculation";
import { rowsOf, type Constant, type Group, type HouseRules } from "./constants";

export const HOUSE_RULE = "House rule";

/** Where a step of the working comes from. A figure that has been changed is no longer the book's. */
export const sourceOf = (value: number, usual: number, source: string) => (value === usual ? source : HOUSE_RULE);

/** The name and then the value of each of these figures that has been changed. */
export const changedIn = (house: HouseRules, groups: Group[]) =>
  groups
    .flatMap(rowsOf)
    .flat()
    .flatMap(({ name, value }) => ((house[name] ?? value) === value ? [] : [name, house[name] ?? value]));

/** The same, for a step that rests on any of these figures. */
export function sourceUnder(house: HouseRules, group: Group): string {
  return changedIn(house, [group]).length === 0 ? group.source : `${group.source}, with house rules`;
}

/** The last argument of a call that rests on these figures: each that has been changed, by name. None if none has. */
export function houseRulesArgument(house: HouseRules, ...groups: Group[]): LiveCall["given"] {
  const row = changedIn(house, groups);
  return row.length === 0 ? [] : [["House rules", row]];
}

/** Refuses figures that should rise and do not. Two may be equal, which leaves a band empty. */
export function checkRising(
  house: HouseRules,
  group: Group,
  isAmong: (figure: Constant) => boolean = () => true,
): void {
  const figures = rowsOf(group)
    .flat()
    .filter(isAmong)
    .map(({ name, label, value }) => ({ label, value: house[name] ?? value }));
  figures.reduce((before, figure) => {
    if (figure.value >= before.value) return figure;
    throw new InputError(
      `A house rule has put "${group.title}" out of order. "${figure.label}" is ${figure.value}, but must be at least "${before.label}", which is ${before.value}.`,
    );
  });
}
