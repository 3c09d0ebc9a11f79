/** Every function and every figure, of all the games together. */
import { type Group, figuresIn } from "../core/figures";
import { ETHER_FLYERS } from "../games/ether/ruleSet";
import { PRISM } from "../games/prism/ruleSet";
import { type CallGroup, callsIn } from "../spreadsheet/formula/call";
import { DICE_CALLS } from "../spreadsheet/formula/dice";
import type { RuleSet } from "../spreadsheet/ruleSet";
import { GAMES } from "./games";

export const CALL_GROUPS: CallGroup[] = [...GAMES.flatMap(({ calls }) => calls), DICE_CALLS];

export const CALLS = callsIn(CALL_GROUPS);

/** The rows of a released format keep their order, so that an upgrade need only insert. */
const SWITCH_ORDER = [...new Set([ETHER_FLYERS, PRISM, ...GAMES])];

const gathered = (title: string, games: RuleSet[], part: "switches" | "houseDefaults"): Group => ({
  title,
  source: "",
  constants: Object.assign({}, ...games.map(({ figures }) => figures[part])),
});

/** The figures that the sheets' own formulas use. */
export const SHEET_GROUPS = GAMES.flatMap(({ figures }) => figures.tables ?? []);

/** In the order of the Rules sheet. */
export const GROUPS: Group[] = [
  ...SHEET_GROUPS,
  gathered("Rulings", SWITCH_ORDER, "switches"),
  ...GAMES.flatMap(({ figures }) => figures.helperTables ?? []),
  gathered("Other house defaults", GAMES, "houseDefaults"),
];

export const ALL_FIGURES = figuresIn({ tables: GROUPS });
