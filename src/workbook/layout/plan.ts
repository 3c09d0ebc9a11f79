/** The template as data: its sheets, and what each cell means. */
import type { Field } from "../../lib/fields/kinds";
import type { Constant } from "../../lib/rules/constants";
import type { Ruling } from "../../lib/rules/rulings";
import { type List } from "../lists/definition";
import type { Cell, Sheet } from "../model/book";
import { type Book } from "../model/book";
import { type Edition } from "../model/identity";

/** What a cell means, for explanations and the audit. */
export interface Meaning {
  label?: string;
  unit?: string;
  source?: string;
  rulings?: Ruling[];
}

export interface PlannedCell extends Cell, Meaning {
  name?: string;
  /** The formula of the plain edition, if it differs. */
  plain?: string;
  /** Set on an input. */
  field?: Field;
  /** The formula that an input begins with, to bring its value from elsewhere. The user may type over it. */
  link?: string;
  /** Set on an input that is a constant of the rules. */
  constant?: Constant;
  /** Set on a constant that formulas rely on, so that the audit guards it. */
  fixed?: boolean;
  /** Set on a formula whose result depends on the workbook's date system, so that the audit takes it as it is. */
  asStored?: boolean;
  /** Set on a formula whose result each program writes in its own way, so that the audit does not check it. */
  varies?: boolean;
  /** Set on a cell of a list, whose rows the user may add to, sort and delete. */
  listed?: boolean;
}

type Laid = "widths" | "heights" | "merges" | "validations" | "highlights" | "frozenRows" | "gridlines";

export interface SheetPlan extends Omit<Sheet<PlannedCell>, Laid>, Required<Pick<Sheet, Laid>> {
  /** Names of more than one cell. */
  ranges: Record<string, string>;
  /** The ranges of its Tables. A released template has none. */
  tables: Record<string, string>;
  lists: List[];
  /** The plain edition protects it. A sheet whose Tables must grow cannot be protected. */
  isLocked?: boolean;
}

export interface Template extends Book<PlannedCell> {
  format: number;
  sheets: SheetPlan[];
}

export function formulaIn(edition: Edition, { formula, plain = formula }: PlannedCell): string | undefined {
  return edition === "plain" ? plain : formula;
}
