/** The Fighters sheet. */
import { lastDay } from "../../features/campaign/rules/journal";
import { woundsOf } from "../../features/campaign/rules/wounds";
import { readJournal } from "../../features/campaign/sheets/journalRows";
import { personTag, woundsFormula } from "../../features/campaign/sheets/journalTable";
import { isoDate } from "../../lib/dates/dates";
import { tidy } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import { quoted } from "../../lib/text/words";
import { listsSheet } from "../../workbook/layout/lists";
import type { Worked } from "../../workbook/lists/definition";
import { list } from "../../workbook/lists/definition";
import { readList } from "../../workbook/lists/readList";
import type { Book } from "../../workbook/model/book";
import { readHouseRules } from "../../workbook/model/identity";
import type { OnBadCell } from "../../workbook/model/readCells";
import { CONSTANTS } from "./rules/constants";
import type { FightSetup } from "./rules/fight";
import { COMBATANT_FIELDS, EXAMPLE_COMBATANTS, EXAMPLE_WEAPONS, WEAPON_FIELDS } from "./rules/people";
import { GAME } from "./rules/source";

const WOUNDS_NOW: Worked = { key: "wounds", label: "Wounds now", formula: woundsFormula("{hurt}") };
const HURT: Worked = { key: "hurt", label: "Hurt", formula: `-MAX(1,${personTag("{name}")})` };
const { woundLimit: _, ...BEFORE_WOUNDS } = COMBATANT_FIELDS;

export const COMBATANTS = list({
  name: "Combatants",
  formerName: "CombatantTable",
  title: "Combatants",
  about:
    "Everyone here is in the next fight, with their wounds from the journal. Anyone with no side fights alone. The examples are house defaults, except Verne's Agility and McCoy's Marksmanship.",
  fields: COMBATANT_FIELDS,
  examples: EXAMPLE_COMBATANTS,
  rows: 12,
  worked: { results: [WOUNDS_NOW], workings: [HURT] },
  // The wounds column goes next to the wound limit.
  order: [...keysOf(BEFORE_WOUNDS), "wounds"],
});

export const WEAPON_LIST = list({
  name: "Weapons",
  formerName: "WeaponTable",
  title: "Weapons",
  about:
    "The examples are house defaults, except the heavy revolver's wounds and save. Take real values from Space: 1889.",
  fields: WEAPON_FIELDS,
  examples: EXAMPLE_WEAPONS,
  rows: 14,
});

export function readFightSetup(book: Book, mark?: OnBadCell): FightSetup {
  const weapons = readList(book, WEAPON_LIST, mark);
  const known = new Set(["", ...weapons.map(({ name }) => tidy(name))]);
  const combatants = readList(
    book,
    COMBATANTS,
    mark,
    ({ weapon = "" }) =>
      !known.has(tidy(weapon)) && ["weapon", `is ${quoted(weapon)}, which has no valid row in the table of weapons`],
  );
  const journal = readJournal(book);
  const wounds = combatants.map(({ name }) => woundsOf(journal, GAME, name));
  const today = lastDay(journal);
  const date = today === undefined ? undefined : isoDate(today);
  return { combatants, weapons, wounds, date, houseRules: readHouseRules(book, CONSTANTS) };
}

export const fightersSheet = () =>
  listsSheet(
    "Fighters",
    "Personal Combat",
    GAME,
    [17, 16, 9, 8, 11, 14, 10, 8, 9, 10, 8, 8, 12, 9, 8],
    [COMBATANTS, WEAPON_LIST],
  );
