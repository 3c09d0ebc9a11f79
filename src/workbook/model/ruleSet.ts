/** All that one game brings to the workbook. */
import type { GameConstants } from "../../lib/rules/constants";
import type { Ruling } from "../../lib/rules/rulings";
import type { Source } from "../../lib/rules/sources";
import type { CallGroup } from "../functions/call";
import type { Keyed } from "../layout/keyed";
import type { SheetPlan } from "../layout/plan";
import type { WordList } from "../layout/words";

/** A main result, calculated by a second method on the Audit sheet. */
export interface CrossCheck {
  name: string;
  how: string;
  formula: string;
}

export interface RuleSet {
  source: Source;
  constants: GameConstants;
  calls: CallGroup[];
  /** Under their headings in the manual. */
  rulings: Record<string, Ruling[]>;
  sheets(): SheetPlan[];
  /** For the workings of the Rules sheet. */
  keyed?: Keyed[];
  words?: WordList[];
  /** The sheets that check their own inputs: the prefix of each one's status names, and its title. */
  verdicts?: [prefix: string, title: string][];
  crossChecks?: CrossCheck[];
  /** Named cells that call a function. The Audit sheet compares each with its plain formula. */
  calling?: string[];
}
