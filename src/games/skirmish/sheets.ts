/** The Fighters sheet. */
import { toCol } from "@borgar/fx";
import { lastDay, woundsOf } from "../../features/campaign/rules/journal";
import { readJournal } from "../../features/campaign/sheets/journalRows";
import { totalFormula } from "../../features/campaign/sheets/journalTable";
import { isoDate } from "../../lib/dates/dates";
import { tidy } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import { quoted } from "../../lib/text/words";
import { guardedBy } from "../../workbook/layout/cells";
import { layOutList } from "../../workbook/layout/lists";
import { type SheetPlan } from "../../workbook/layout/plan";
import { Planner } from "../../workbook/layout/planner";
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

const WOUNDS_NOW: Worked = {
  key: "wounds",
  label: "Wounds now",
  formula: `IF({name}="","",${guardedBy("JournalOK")(`MAX(0,${totalFormula(GAME, "{name}", "wounds")})`)})`,
};

const { woundLimit: _, ...BEFORE_WOUNDS } = COMBATANT_FIELDS;

export const COMBATANTS = list({
  name: "CombatantTable",
  title: "Combatants",
  about:
    "Everyone here is in the next fight, with their wounds from the journal. Anyone with no side fights alone. If you insert a row, copy another into it. The examples are house defaults, except Verne's Agility and McCoy's Marksmanship.",
  fields: COMBATANT_FIELDS,
  examples: EXAMPLE_COMBATANTS,
  rows: 12,
  worked: { results: [WOUNDS_NOW], workings: [] },
  // The wounds column goes next to the wound limit.
  at: Object.fromEntries([...keysOf(BEFORE_WOUNDS), "wounds", "woundLimit"].map((key, index) => [key, toCol(index)])),
});

export const WEAPON_LIST = list({
  name: "WeaponTable",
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

export function fightersSheet(): SheetPlan {
  const sheet = new Planner("Fighters", [17, 16, 9, 8, 10, 13, 9, 8, 9, 10, 8, 7, 12, 8, 8]);
  sheet.title("A:G", "Personal Combat", "H:O", GAME);
  for (const table of [COMBATANTS, WEAPON_LIST]) layOutList(sheet, table, "O");
  sheet.printTo("O");
  return sheet.plan;
}
