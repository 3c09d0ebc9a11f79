/** A ship's guns and bombs, which are rows of the catalogue: Forgotten Futures II, sections 3.3.1 and 3.9.2. */

import { sum } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import { isWeapon, type Item } from "../../catalogue/entries";
import { NEVER } from "../../catalogue/fittings";
import { componentLines } from "./components";
import type { Design } from "./design";

export interface Weapon {
  item: Item;
  count: number;
}

/** In the catalogue's order. A part that is on several of the ship's lines is one weapon. */
export function weaponsOf(design: Design, rules: Rules): Weapon[] {
  const lines = componentLines(design, rules);
  const aboard = new Set(lines.map(({ item }) => item));
  return [...rules.items.values()]
    .filter((item) => aboard.has(item) && isWeapon(item))
    .map((item) => ({ item, count: sum(lines.map((line) => (line.item === item ? line.count : 0))) }));
}

/** Undefined if it needs no ammunition. */
export const fullLoad = ({ item: { rounds }, count }: Weapon) => rounds && rounds * count;

/** A ship with no year may have any seals that were ever made. */
export const firesInVacuum = ({ seals = 0 }: Item, year = Infinity) => seals !== NEVER && year >= seals;

/** For a ship with no year, gives the first year in which the gun can fire in a vacuum. */
export function inVacuum(item: Item, year: number | undefined): string {
  if (!firesInVacuum(item, year)) return item.seals === NEVER ? "Never" : `Not till ${item.seals}`;
  return item.seals && year === undefined ? `From ${item.seals}` : "Yes";
}
