/** Every figure of ether flight: as usual, or patched with house rules. */
import {
  constantValues,
  figuresIn,
  rulingSwitch,
  tableValues,
  type GameFigures,
  type HouseRules,
} from "../../../core/figures";
import { ETHER } from "./source";
import { DUEL_CONSTANTS, ETHER_PORTS } from "./tables";

const switches = {
  thrustMovesAtOnce: rulingSwitch("Thrust moves a flyer at once", 1, ETHER, "If not, it changes only her next drift."),
  spinEndsWithTurn: rulingSwitch("A spin ends with the turn", 1, ETHER, "If not, it lasts through the next turn too."),
  boardingNeedsBoth: rulingSwitch("Boarding needs both out", 1, ETHER, "Propellor and jets. If not, either is enough."),
};

export const GAME_TABLES: GameFigures = { tables: [ETHER_PORTS], helperTables: [DUEL_CONSTANTS], switches };

export const FIGURES = figuresIn(GAME_TABLES);

export const rulesWith = (house: HouseRules = {}) => ({
  etherPorts: tableValues(ETHER_PORTS, house),
  ...constantValues(DUEL_CONSTANTS, house),
  ...constantValues({ constants: switches }, house),
});

export type Rules = ReturnType<typeof rulesWith>;

export const USUAL_RULES = rulesWith();
