/**
 * What a ship's weapons have left. Each of the book's has a column of the journal, which the ship's first row fills.
 * Any other starts full, and changes by the rows that name it under Weapon.
 */

import { keysOf, mapValues } from "../../../lib/records";
import type { Item } from "../../catalogue/entries";
import { FITTINGS } from "../../catalogue/fittings";
import { fullLoad, type Weapon } from "../../ship/rules/armament";
import { AMMUNITION_COLUMNS, type Ammunition, type PublicCondition, type Rounds } from "./condition";
import { isNamed } from "./journal";

/** The names of the parts that have a column, by its key. */
export const COLUMN_WEAPONS = mapValues(AMMUNITION_COLUMNS, (_, key) =>
  key === "torpedoes" ? undefined : FITTINGS[key].each.label,
);

export const columnFor = (name: string): Ammunition | undefined =>
  keysOf(COLUMN_WEAPONS).find((key) => COLUMN_WEAPONS[key] && isNamed(COLUMN_WEAPONS[key], name));

export const roundsLabel = (name: string) => `${name}, rounds`;

export function ammunitionLabel({ name }: Item): string {
  const column = columnFor(name);
  return column ? AMMUNITION_COLUMNS[column].label : roundsLabel(name);
}

/** Undefined if it needs no ammunition. A ship that is not in the campaign has a full load. */
export function roundsLeft(weapon: Weapon, condition?: PublicCondition): number | undefined {
  const [{ name }, full] = [weapon.item, fullLoad(weapon)];
  if (full === undefined || !condition) return full;
  const column = columnFor(name);
  return column
    ? condition[column]
    : full + (condition.rounds?.find(({ weapon }) => isNamed(weapon, name))?.rounds ?? 0);
}

/** Those whose ammunition is kept under Weapon and Rounds. */
export const withoutColumns = (weapons: Weapon[]) =>
  weapons.filter(({ item }) => item.rounds !== undefined && !columnFor(item.name));

/** Changes that count for none of these weapons, as when one is misspelt or has been renamed. */
export const strayRounds = (weapons: Weapon[], { rounds = [] }: PublicCondition): Rounds[] =>
  rounds.filter(({ weapon }) => !withoutColumns(weapons).some(({ item }) => isNamed(item.name, weapon)));
