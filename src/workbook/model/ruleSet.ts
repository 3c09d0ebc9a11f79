/** All that one game brings to the workbook. */

import type { Field } from "../../lib/fields/kinds";
import type { Constant, GameConstants } from "../../lib/rules/constants";
import type { Ruling } from "../../lib/rules/rulings";
import type { Source } from "../../lib/rules/sources";
import type { CallGroup } from "../functions/call";
import type { SheetPlan } from "../layout/plan";
import type { Planner } from "../layout/planner";
import type { Words } from "../layout/words";
import { List } from "../lists/definition";

/** Each game has a sheet for its constants, so adding a game changes no other sheet. */
export interface RulesSheet {
  name: string;
  /** It begins the sheet's names: RulesOK, RulesChanged. */
  prefix: string;
  words?: Words;
  /** Whether the Card sheet mentions a house rule: always, never, or if the ship has this part, hull or make. */
  onCard?(constant: Constant): boolean | string;
  /** The Tables that its functions read, by name, with the columns that they need. */
  joined?: Record<string, Record<string, Field>>;
  /** Lays out whatever else ends the sheet. */
  more?(sheet: Planner): void;
}

export interface RuleSet {
  source: Source;
  constants: GameConstants;
  calls: CallGroup[];
  /** Under their headings in the manual. */
  rulings: Record<string, Ruling[]>;
  sheets(): SheetPlan[];
  /** Its columns of the Roster, under their titles. */
  people?: Record<string, List>;
  rules: RulesSheet;
}
