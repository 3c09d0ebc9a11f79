/** Declaring a function of Forgotten Futures that depends on its constants, its catalogue or its places. */
import { tidy, type Kind } from "../../../lib/fields/kinds";
import { memoisedFor } from "../../../lib/records";
import { listOf } from "../../../lib/text/words";
import type { Parameter } from "../../../workbook/functions/arguments";
import { functionsUnder } from "../../../workbook/functions/houseRules";
import { CONSTANTS } from "../../catalogue/constants";
import { ENGINE_MAKE, HULL } from "../../catalogue/shipTables";
import { rulesGiven, type GivenRules, type TableName } from "./clubRules";

export const RULE_BOOK = { range: "HouseRules", constants: CONSTANTS, rulesWith: rulesGiven };

export const ruledFunction = functionsUnder(RULE_BOOK);

/** A message lists a Table's rows if it has no more than this. */
const MOST_LISTED = 20;

/** A row's name, or another spelling that the book has for one. The Table is not touched until a name is read. */
export const rowOf = (table: TableName, namesIn: (rules: GivenRules) => string[], spelt: Kind<string>) =>
  memoisedFor((rules: GivenRules): Kind<string> => {
    let known: Map<string, string> | undefined;
    const names = () => (known ??= new Map(namesIn(rules).map((name) => [tidy(name), name])));
    return {
      get accepts() {
        return names().size > MOST_LISTED ? `a name in the table ${table}` : listOf([...names().values()], "or");
      },
      read(given) {
        if (typeof given === "object") return undefined;
        const spellings = [String(given), spelt.read(given) ?? ""];
        for (const name of spellings) rules.checkRow(table, name);
        return names().get(tidy(spellings[0]!)) ?? names().get(tidy(spellings[1]!));
      },
    };
  });

export const hullsUnder = rowOf("Hulls", ({ hulls }) => Object.keys(hulls), HULL);
export const makesUnder = rowOf("Makes", ({ makes }) => Object.keys(makes), ENGINE_MAKE);

/** A parameter that takes a club's rows as well as the book's. */
export const orClubs = <T>(under: (rules: GivenRules) => Kind<T>, parameter: Parameter<T>): Parameter<T> => ({
  ...parameter,
  under,
});

/** A number first, so that it needs no Table. `either` would read the Table for its message. */
export const numberOrRow =
  (number: Kind<number>, rows: (rules: GivenRules) => Kind<string>) =>
  (rules: GivenRules): Kind<string | number> => ({
    get accepts() {
      return `${rows(rules).accepts}, or ${number.accepts}`;
    },
    read: (given) => number.read(given) ?? rows(rules).read(given),
  });

/** The same rules with a few changed, made quickly enough for every call of a function. */
export const except = (rules: GivenRules, changes: Partial<GivenRules>): GivenRules =>
  Object.assign(Object.create(rules), changes);
