/** The modifiers of a Difficulty, each noted in the working as it is used. */
import { number, tick } from "../../../lib/fields/kinds";
import { entriesOf, mapValues } from "../../../lib/records";
import { sourceOf } from "../../../lib/rules/houseRules";
import type { Note } from "../../../lib/rules/working";
import { USUAL_RULES } from "../../catalogue/constants";
import { PROBLEMS } from "../../catalogue/encounterTables";

export const amount = (label: string) => ({ label, kind: number({ min: 0, max: 1e6 }), blank: 0 }) as const;

export const USUAL = USUAL_RULES.voyage;

/** Its label, its value and, if it is from a table of this section, the book's value and its name. */
export type Modifier = readonly [label: string, value: number, usual?: number, constant?: string];

export const argumentOf = ([, value, , constant]: Modifier) => (constant ? { constant, value } : value);

export const ticksFor = <Key extends string>(troubles: Record<Key, string>) => mapValues(troubles, tick);

/** Notes each modifier that applies, and gives them as a list. */
export function noted(note: Note, modifiers: Modifier[]): number[] {
  return modifiers
    .filter(([, value]) => value !== 0)
    .map(([label, value, usual = value]) => note(label, value, "modifier", sourceOf(value, usual, PROBLEMS)));
}

export function ticked<Key extends string>(
  troubles: Record<Key, string>,
  ticks: Record<NoInfer<Key>, boolean>,
  [constants, usual]: [Record<NoInfer<Key>, number>, Record<NoInfer<Key>, number>],
  nameFor: (key: Key) => string,
) {
  return entriesOf(troubles).flatMap(([key, label]): Modifier[] =>
    ticks[key] ? [[label, constants[key], usual[key], nameFor(key)]] : [],
  );
}

/** As the argument of a call, which needs at least one cell. */
export const listed = (modifiers: Modifier[]) => {
  const applied = modifiers.filter(([, value]) => value !== 0);
  return applied.length > 0 ? applied.map(argumentOf) : [0];
};
