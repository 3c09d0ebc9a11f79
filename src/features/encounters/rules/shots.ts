/** What can be fired: each weapon of the catalogue, with the special rules of the one that it is like. */

import { tidy } from "../../../lib/fields/kinds";
import { columnFor } from "../../campaign/rules/ammunition";
import type { Ammunition } from "../../campaign/rules/condition";
import { isDesigned, type Opponent } from "../../campaign/rules/craft";
import type { Rules } from "../../catalogue/constants";
import { isWeapon, type Item } from "../../catalogue/entries";
import { SHELL_WOUNDS } from "../../catalogue/fittings";
import { inBook } from "../../catalogue/rowChecks";
import { isLike } from "../../ship/rules/components";

export interface Shot {
  /** As the form offers it. */
  name: string;
  /** One round of it, to be read aloud. */
  words: string;
  /** Its row, unless it is a torpedo or is carried by hand. */
  item?: Item;
  /** The book's machine guns have neither: those are in the core rules, which we lack. */
  effect?: number;
  wounds?: string;
  /** The journal's column for its ammunition, if it has one. */
  column?: Ammunition;
  /** For an incendiary: the book's gun whose fire it has. */
  burnsAs?: "pneumaticCannon" | "eightInchGun";
  remark?: string;
}

const WORDS: Partial<Record<Ammunition, [plain: string, incendiary?: string]>> = {
  maximGuns: ["a Maxim burst"],
  gatlingGuns: ["a Gatling burst"],
  pneumaticCannon: ["a cannon shell", "an incendiary cannon shell"],
  eightInchGuns: ["an 8-inch shell", "an 8-inch incendiary"],
  bombs: ["a bomb"],
};

export function shotsFrom(item: Item): [Shot, ...Shot[]] {
  const { name, effect, incendiary, wounds, note: remark } = item;
  const column = columnFor(name);
  const usual = isLike(item, "bomb") ? `one ${name}` : `a shot from the ${name}`;
  const [words = usual, fire = `an incendiary from the ${name}`] = (column && WORDS[column]) ?? [];
  const plain = { name, words, item, effect, wounds, column, remark };
  if (!incendiary) return [plain];
  const burnsAs = isLike(item, "eightInchGun") ? "eightInchGun" : "pneumaticCannon";
  return [
    { ...plain, name: `${name}, explosive` },
    { ...plain, name: `${name}, incendiary`, words: fire, effect: incendiary, burnsAs },
  ];
}

/** These are not parts of a ship. */
function otherShots({ voyage: { fighting } }: Rules): Shot[] {
  const elephantGun = { wounds: SHELL_WOUNDS, remark: "It has one target at a time." };
  return [
    {
      name: "Torpedo",
      words: "a torpedo",
      effect: fighting.torpedo,
      wounds: SHELL_WOUNDS,
      column: "torpedoes",
      remark: "A torpedo runs up to a mile, and only in water.",
    },
    { ...elephantGun, name: "Elephant gun", words: "an elephant gun's bullet", effect: fighting.elephantGun },
    {
      ...elephantGun,
      name: "Elephant gun, explosive",
      words: "an elephant gun's explosive bullet",
      effect: fighting.elephantShell,
    },
  ];
}

export const weaponAboard = (ship: Opponent, item?: Item) =>
  ship.weapons?.find((each) => each.item.name === item?.name);

/** The book's weapons, and those of the club's that the ship has. A ship with no design may have any. */
export function weaponsOffered(ship: Opponent, rules: Rules): Item[] {
  const mayHave = (item: Item) => !isDesigned(ship) || inBook("parts", item.name) || weaponAboard(ship, item);
  return [...rules.items.values()].filter((item) => isWeapon(item) && mayHave(item));
}

/** By name. A club may have taken the name of one that is not a part. */
export function shotsOf(ship: Opponent, rules: Rules): Map<string, Shot> {
  const [shots, taken] = [new Map<string, Shot>(), new Set<string>()];
  for (const shot of [...weaponsOffered(ship, rules).flatMap(shotsFrom), ...otherShots(rules)]) {
    let { name } = shot;
    for (let copy = 2; taken.has(tidy(name)); copy++) name = `${shot.name} (${copy})`;
    taken.add(tidy(name));
    shots.set(name, shot);
  }
  return shots;
}
