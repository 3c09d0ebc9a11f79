/** Every function and every constant, of all the games together. */
import { ETHER_FLYERS } from "../../games/ether/ruleSet";
import { PRISM } from "../../games/prism/ruleSet";
import { type ConstantMap, type Group, constantsIn, rowsOf } from "../../lib/rules/constants";
import { type CallGroup, callsIn } from "../../workbook/functions/call";
import { DICE_CALLS } from "../../workbook/functions/dice";
import type { RuleSet } from "../../workbook/model/ruleSet";
import { GAMES } from "./games";

export const CALL_GROUPS: CallGroup[] = [...GAMES.flatMap(({ calls }) => calls), DICE_CALLS];

export const CALLS = callsIn(CALL_GROUPS);

/** The rows of a released format keep their order, so that an upgrade need only insert. */
const SWITCH_ORDER = [...new Set([ETHER_FLYERS, PRISM, ...GAMES])];

const gathered = (title: string, games: RuleSet[], part: "switches" | "houseDefaults"): Group => ({
  title,
  source: "",
  constants: Object.assign({}, ...games.map(({ constants }) => constants[part])),
});

/** The constants that the sheets' own formulas use. */
export const SHEET_GROUPS = GAMES.flatMap(({ constants }) => constants.tables ?? []);

/** In the order of the Rules sheet. */
export function groupsOf(games: RuleSet[]): Group[] {
  return [
    ...games.flatMap(({ constants }) => constants.tables ?? []),
    gathered(
      "Rulings",
      SWITCH_ORDER.filter((game) => games.includes(game)),
      "switches",
    ),
    ...games.flatMap(({ constants }) => constants.helperTables ?? []),
    gathered("Other house defaults", games, "houseDefaults"),
  ].filter((group) => rowsOf(group).length > 0);
}

export const ALL_CONSTANTS: ConstantMap = new Map(GAMES.flatMap(({ constants }) => [...constantsIn(constants)]));
