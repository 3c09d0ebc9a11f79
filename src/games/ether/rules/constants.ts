/** The constants of ether flight, with any house rules applied. */
import type { Band } from "../../../lib/maths/bands";
import { entriesOf } from "../../../lib/records";
import {
  constantValues,
  constantsIn,
  rulingSwitch,
  tableValues,
  type GameConstants,
  type HouseRules,
  type Table,
} from "../../../lib/rules/constants";
import { checkRising } from "../../../lib/rules/houseRules";
import { ETHER } from "./source";
import { CRITICAL_HITS, DUEL_CONSTANTS, DUEL_ROLLS, ETHER_PORTS, HIT_LOCATIONS } from "./tables";

const switches = {
  thrustMovesAtOnce: rulingSwitch("Thrust moves a flyer at once", 1, ETHER, "If not, it changes only its next drift."),
  spinEndsWithTurn: rulingSwitch("A spin ends with the turn", 1, ETHER, "If not, it lasts through the next turn too."),
  boardingNeedsBoth: rulingSwitch("Boarding needs both out", 1, ETHER, "Propellor and jets. If not, either is enough."),
};

export const GAME_TABLES: GameConstants = {
  tables: [ETHER_PORTS],
  helperTables: [DUEL_CONSTANTS, DUEL_ROLLS, HIT_LOCATIONS, CRITICAL_HITS],
  switches,
};

export const CONSTANTS = constantsIn(GAME_TABLES);

function resultsOf<Row extends string, Column extends string>(
  table: Table<Row, Column>,
  column: NoInfer<Column>,
  house: HouseRules,
) {
  checkRising(house, table);
  return entriesOf(tableValues(table, house)).map(([result, row]): Band<Row> => [row[column], result]);
}

export const rulesWith = (house: HouseRules = {}) => ({
  etherPorts: tableValues(ETHER_PORTS, house),
  hitLocations: resultsOf(HIT_LOCATIONS, "hitUpTo", house),
  criticalHits: resultsOf(CRITICAL_HITS, "criticalUpTo", house),
  ...constantValues(DUEL_CONSTANTS, house),
  ...constantValues(DUEL_ROLLS, house),
  ...constantValues({ constants: switches }, house),
});

export type Rules = ReturnType<typeof rulesWith>;

export const USUAL_RULES = rulesWith();
