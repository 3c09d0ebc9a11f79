import { functionsUnder } from "../../../workbook/functions/houseRules";
import { CONSTANTS, rulesWith } from "../rules/constants";

export const ruledFunction = functionsUnder({ range: "AscensionHouseRules", constants: CONSTANTS, rulesWith });
