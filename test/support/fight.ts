import { FIGHT } from "../../src/games/skirmish/rules/fight";
import {
  COMBATANT_FIELDS,
  EXAMPLE_COMBATANTS,
  EXAMPLE_WEAPONS,
  WEAPON_FIELDS,
} from "../../src/games/skirmish/rules/people";
import { fill } from "../../src/lib/fields/kinds";

const filled = (fields, rows) => rows.map((row) => fill(fields, (key) => row[key]));

export const fightSetup = (houseRules = {}) => ({
  combatants: filled(COMBATANT_FIELDS, EXAMPLE_COMBATANTS),
  weapons: filled(WEAPON_FIELDS, EXAMPLE_WEAPONS),
  houseRules,
});

/** McCoy with a heavy revolver, a Martian with sword and shield, Verne unarmed, and a lizard-man with a bow and armour 2. */
export const exampleFight = () => FIGHT.begin(fightSetup());
