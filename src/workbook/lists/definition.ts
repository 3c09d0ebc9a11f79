/** What a list is: its columns, its examples and the checks on its rows. */
import { type Field, type Filled } from "../../lib/fields/kinds";
import { type Constant } from "../../lib/rules/constants";
import { type Meaning } from "../layout/plan";
import { type Highlight, type Style } from "../model/book";

/** A column of formulas. In one, `{key}` is the cell of the same row under that key, and `{heading}` is its own heading. */
export interface Worked extends Meaning {
  key: string;
  label: string;
  formula: string;
  /** The formula of the plain edition, if it differs. */
  plain?: string;
  /** If it is not the label. */
  heading?: string;
  style?: Style;
  asStored?: boolean;
  highlight?: Omit<Highlight, "range"> | Omit<Highlight, "range">[];
}

export interface List<Fields extends Record<string, Field> = Record<string, Field>> {
  /** Its Table's name. In a released template, it is the defined name of its range. */
  name: string;
  /** The defined name that it had before lists were Tables. That range ended with a closing line. */
  formerName?: string;
  title: string;
  /** Shown above the table. */
  about: string;
  fields: Fields;
  examples: Partial<Filled<Fields>>[];
  /** The headings that are not the fields' labels. */
  headings?: Record<string, string>;
  /** The constants of the rules that its cells hold. */
  constants?: Constant[];
  /** In format 2: for each example, the cells that followed the Rules sheet. */
  links?: Record<string, string>[];
  /** No two rows may have the same name under this key. Row checks are data, so that a frozen template keeps them. */
  distinct?: string;
  /** A row may name its parent under `key`: a row that has no parent of its own. `noun` is what a parent is called. */
  parent?: { key: string; noun: string };
  /** Its numbers stand together, under rows that give their limits. This begins those rows' names: LegLeast. */
  limits?: string;
  /** Rows ready to be filled. */
  rows: number;
  /** Results come after the first field, and their workings after the last. */
  worked?: { results: Worked[]; workings: Worked[] };
  /** For the inputs under some keys, applied over the default style. */
  styles?: Record<string, Style>;
  /** The keys of its first columns, if they do not come in that order. */
  order?: string[];
  /** In a format before it was a list, each cell had a name: this, the row's number, and the key. */
  formerly?: string;
  /** A new row goes after the last, and not into a gap. */
  inOrder?: true;
  /** Every workbook has it, whichever its games. */
  essential?: true;
}

export const list = <Fields extends Record<string, Field>>(described: List<Fields>) => described;
