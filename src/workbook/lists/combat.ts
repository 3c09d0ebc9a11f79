import { EXAMPLE_STARSHIPS, STARSHIP_FIELDS, UNPRICED, type Counts } from "../../rules/ascension/forces";
import type { ScenarioSetup } from "../../rules/ascension/scenario";
import type { Setup } from "../../rules/dice/game";
import { oneOf, TEXT, whole } from "../../rules/kinds";
import type { FightSetup } from "../../rules/skirmish/fight";
import { COMBATANT_FIELDS, EXAMPLE_COMBATANTS, EXAMPLE_WEAPONS, WEAPON_FIELDS } from "../../rules/skirmish/people";
import type { Book } from "../book";
import { Names } from "../names";
import { hasTemplate, readHouseRules } from "../readDesign";
import { list, readList } from "./list";

const LOST_TABLES = ["Navigation", "Ramming", "Magnetic ray"] as const;

export const RESULT_WORDS = list({
  name: "ResultTable",
  title: "The referee's results",
  about:
    "Our copy of the worldbook has lost these lists. Type what each result means, and the Combat tab will say it. For navigation, a result is the least margin of failure.",
  fields: {
    table: { label: "List", kind: oneOf(LOST_TABLES) },
    result: { label: "Result", kind: oneOf(["A", "B", "C", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]) },
    words: { label: "Means", kind: TEXT, optional: true },
  },
  examples: LOST_TABLES.flatMap((table) =>
    (table === "Navigation" ? (["1", "3", "5"] as const) : (["A", "B", "C"] as const)).map((result) => ({
      table,
      result,
    })),
  ),
  rows: 12,
});

export const COMBATANTS = list({
  name: "CombatantTable",
  title: "Combatants",
  about:
    "Everyone here is in the next fight. The examples are house defaults, but for Verne's Agility and McCoy's Marksmanship.",
  fields: COMBATANT_FIELDS,
  examples: EXAMPLE_COMBATANTS,
  rows: 12,
});

export const WEAPONS = list({
  name: "WeaponTable",
  title: "Weapons",
  about:
    "The examples are house defaults, but for the heavy revolver's wounds and save. Take real figures from Space: 1889.",
  fields: WEAPON_FIELDS,
  examples: EXAMPLE_WEAPONS,
  rows: 14,
});

export const STARSHIPS = list({
  name: "StarshipTable",
  title: "Ships",
  about:
    "The historical forces. Their places, beams (lasers and spines) and armour are house defaults. The planet is at 0, 0, and the station starts 14 inches north.",
  fields: STARSHIP_FIELDS,
  examples: EXAMPLE_STARSHIPS,
  rows: 22,
});

export const PRICES = list({
  name: "PriceTable",
  title: "Unpriced classes",
  about: "Their points are in the base game. Until you give them, a fleet's total is marked incomplete.",
  fields: {
    name: { label: "Class", kind: oneOf(UNPRICED) },
    points: { label: "Points", kind: whole(1, 100_000), optional: true },
  },
  examples: UNPRICED.map((name) => ({ name })),
  rows: UNPRICED.length,
});

export const readSetup = (book: Book): Setup => ({
  houseRules: hasTemplate(book) ? readHouseRules(new Names(book)) : {},
});
export const readFightSetup = (book: Book): FightSetup => ({
  combatants: readList(book, COMBATANTS),
  weapons: readList(book, WEAPONS),
  ...readSetup(book),
});
export const readScenarioSetup = (book: Book): ScenarioSetup => ({
  ships: readList(book, STARSHIPS),
  ...readSetup(book),
});
export const readResultWords = (book: Book) => (hasTemplate(book) ? readList(book, RESULT_WORDS) : []);

export type ResultWords = ReturnType<typeof readResultWords>;

export function readPrices(book: Book): Counts {
  return Object.fromEntries(
    (hasTemplate(book) ? readList(book, PRICES) : []).map(({ name, points }) => [name, points]),
  );
}
