/** The Fighters sheet. */
import { isNamed, lastDay } from "../../features/campaign/rules/journal";
import { woundsOf } from "../../features/campaign/rules/wounds";
import { readJournal } from "../../features/campaign/sheets/journalRows";
import { woundsFormula } from "../../features/campaign/sheets/journalTable";
import {
  attributes,
  fromRoster,
  peopleIn,
  personAt,
  personColumns,
  personField,
} from "../../features/campaign/sheets/people";
import { isoDate } from "../../lib/dates/dates";
import { quoted } from "../../lib/text/words";
import { wholeColumn } from "../../workbook/layout/columns";
import { listsSheet } from "../../workbook/layout/lists";
import { check, withProblem } from "../../workbook/layout/rowChecks";
import { list } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { checkNoStrays, readList } from "../../workbook/lists/readList";
import type { Book } from "../../workbook/model/book";
import { readHouseRules } from "../../workbook/model/identity";
import { tryRead, type OnBadCell } from "../../workbook/model/readCells";
import { CONSTANTS } from "./rules/constants";
import type { FightSetup } from "./rules/fight";
import type { Combatant, Weapon } from "./rules/people";
import { COMBATANT_FIELDS, EXAMPLE_COMBATANTS, EXAMPLE_WEAPONS, WEAPON_FIELDS } from "./rules/people";
import { GAME } from "./rules/source";

const { name: COMBATANT, weapon: WEAPON, side: SIDE, ...ATTRIBUTES } = COMBATANT_FIELDS;

export const FIGHTERS = attributes(
  {
    formerName: "CombatantTable",
    fields: ATTRIBUTES,
    headings: {
      ...{ strength: "Str", agility: "Agl", endurance: "End" },
      ...{ marksmanship: "Marks", throwing: "Throw", gunnery: "Guns", closeCombat: "Close", fisticuffs: "Fists" },
    },
  },
  COMBATANT.label,
  EXAMPLE_COMBATANTS.map(({ weapon: _, ...person }) => person),
);

const REQUIRED = `COUNT(INDEX(${wholeColumn(FIGHTERS, "strength", "endurance")},{person},0),${fromRoster(FIGHTERS, "woundLimit")})=4`;

export const COMBATANTS = list({
  name: "Combatants",
  formerName: "CombatantTable",
  title: "Combatants",
  about:
    "Everyone here is in the next fight, with their attributes from the Campaign sheet and their wounds from the journal. There, Marks is Marksmanship, Guns is Gunnery, Close is Close Combat and Fists is Fisticuffs. Anyone with no side fights alone. The examples are house defaults, except Verne's Agility and McCoy's Marksmanship.",
  fields: { name: personField(COMBATANT.label), weapon: WEAPON, side: SIDE },
  examples: EXAMPLE_COMBATANTS.map(({ name, weapon }) => ({ name, weapon })),
  rows: 12,
  worked: {
    results: [
      { key: "wounds", label: "Wounds now", formula: woundsFormula("-{tag}", "{person}=0") },
      { key: "limit", label: "Wound limit", formula: `IF({person},${fromRoster(FIGHTERS, "woundLimit")},"")` },
    ],
    workings: [
      ...withProblem([
        check("name", "Name", "OR({tag}<0,AND({person}>0,COUNTIF(Combatants[Tag],{tag})=1))"),
        check("attributes", "Roster", `OR({person}=0,${REQUIRED})`),
      ]),
      ...personColumns("name"),
    ],
  },
  order: ["name", "weapon", "side", "wounds", "limit", "problem"],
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

/** Each has their present name, and their attributes from the Roster. */
function readCombatants(book: Book, weapons: Weapon[], mark?: OnBadCell): Combatant[] {
  const [table, roster] = [new ListInBook(book, COMBATANTS), new ListInBook(book, FIGHTERS)];
  const people = peopleIn(book, FIGHTERS);
  checkNoStrays(table);
  const read = (row: number) => {
    const { name, ...inFight } = table.read(row);
    const { weapon = "" } = inFight;
    if (weapon.trim() && !weapons.some((each) => isNamed(each.name, weapon)))
      throw table.rowError(row, "weapon", `is ${quoted(weapon)}, which has no valid row in the table of weapons`);
    const { names: _, ...person } = roster.read(personAt(people, table, row, "name", name).row);
    return { ...person, ...inFight };
  };
  return table.filledRows.flatMap((row) => tryRead(() => read(row), mark) ?? []);
}

export function readFightSetup(book: Book, mark?: OnBadCell): FightSetup {
  const weapons = readList(book, WEAPON_LIST, mark);
  const combatants = readCombatants(book, weapons, mark);
  const journal = readJournal(book);
  const wounds = combatants.map(({ name }) => woundsOf(journal, GAME, name));
  const today = lastDay(journal);
  const date = today === undefined ? undefined : isoDate(today);
  return { combatants, weapons, wounds, date, houseRules: readHouseRules(book, CONSTANTS) };
}

export const fightersSheet = () =>
  listsSheet("Fighters", "Personal Combat", GAME, [18, 16, 12, 9, 9, 16, 8, 8, 10], [COMBATANTS, WEAPON_LIST]);
