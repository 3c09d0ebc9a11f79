/** Every function and every constant, of all the games together. */
import { type ConstantMap, constantsIn } from "../../lib/rules/constants";
import { type CallGroup, callsIn } from "../../workbook/functions/call";
import { DICE_CALLS } from "../../workbook/functions/dice";
import { GAMES } from "./games";

export const CALL_GROUPS: CallGroup[] = [...GAMES.flatMap(({ calls }) => calls), DICE_CALLS];

export const CALLS = callsIn(CALL_GROUPS);

export const ALL_CONSTANTS: ConstantMap = new Map(GAMES.flatMap(({ constants }) => [...constantsIn(constants)]));
