/** Lasting damage to a vessel: an ether flyer, or a ship of Starships. Each game names its own kinds of damage. */
import { entriesOf } from "../../../lib/records";

/** How much of each item there is. Any that is 0 may be left out. */
export type Damage = Record<string, number>;

/** This item has a column of the journal. Any other goes under Item and Count. */
export const HULL = "Hull damage";

/** What a vessel in the campaign takes into a battle. Its log keeps both. */
export interface Carried {
  id?: number;
  damage?: Damage;
}

/** A vessel as a battle found it and left it. */
export interface Fought {
  name: string;
  id?: number;
  /** Values of its row that tell it from a namesake, if it had no ID. */
  marks: Record<string, unknown>;
  before: Damage;
  after: Damage;
  isWrecked: boolean;
  /** How it came out, as a sentence. */
  words: string;
}

/** Rows typed by hand may repair more than there was, or part of a box. */
export const amountOf = (damage: Damage | undefined, item: string) => Math.max(0, Math.ceil(damage?.[item] ?? 0));

export const damageInWords = (damage: Damage = {}) =>
  entriesOf(damage)
    .flatMap(([item, count]) => (count ? `${item}: ${count}` : []))
    .join(", ");
