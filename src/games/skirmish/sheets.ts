/** The Fighters sheet. */
import { tidy } from "../../core/kinds";
import { quoted } from "../../core/words";
import type { Book } from "../../spreadsheet/book";
import { listsSheet } from "../../spreadsheet/layout/lists";
import { list, readList } from "../../spreadsheet/list";
import { readHouseRules } from "../../spreadsheet/ours";
import type { Mark } from "../../spreadsheet/readCells";
import type { FightSetup } from "./rules/fight";
import { FIGURES } from "./rules/figures";
import { COMBATANT_FIELDS, EXAMPLE_COMBATANTS, EXAMPLE_WEAPONS, WEAPON_FIELDS } from "./rules/people";

export const COMBATANTS = list({
  name: "CombatantTable",
  title: "Combatants",
  about:
    "Everyone here is in the next fight. The examples are house defaults, but for Verne's Agility and McCoy's Marksmanship.",
  fields: COMBATANT_FIELDS,
  examples: EXAMPLE_COMBATANTS,
  rows: 12,
});

export const WEAPON_LIST = list({
  name: "WeaponTable",
  title: "Weapons",
  about:
    "The examples are house defaults, but for the heavy revolver's wounds and save. Take real figures from Space: 1889.",
  fields: WEAPON_FIELDS,
  examples: EXAMPLE_WEAPONS,
  rows: 14,
});

export function readFightSetup(book: Book, mark?: Mark): FightSetup {
  const weapons = readList(book, WEAPON_LIST, mark);
  const known = new Set(["", ...weapons.map(({ name }) => tidy(name))]);
  const combatants = readList(
    book,
    COMBATANTS,
    mark,
    ({ weapon = "" }) =>
      !known.has(tidy(weapon)) && ["weapon", `is ${quoted(weapon)}, which has no sound row in the table of weapons`],
  );
  return { combatants, weapons, houseRules: readHouseRules(book, FIGURES) };
}

export const fightersSheet = () =>
  listsSheet(
    "Fighters",
    "Personal Combat",
    "Space: 1889",
    [17, 16, 9, 8, 10, 13, 9, 8, 9, 10, 8, 7, 8],
    [COMBATANTS, WEAPON_LIST],
  );
