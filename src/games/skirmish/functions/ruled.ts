import { functionsUnder } from "../../../workbook/functions/houseRules";
import { CONSTANTS, rulesWith } from "../rules/constants";

export const ruledFunction = functionsUnder({ range: "CombatHouseRules", constants: CONSTANTS, rulesWith });
