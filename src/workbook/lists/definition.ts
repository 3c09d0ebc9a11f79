/** What a list is: its columns, its examples and the checks on its rows. */
import { type Field, type Filled } from "../../lib/fields/kinds";
import { type Meaning } from "../layout/plan";
import { type Highlight, type Style } from "../model/book";

/** A column of formulas. In one, `{key}` is the cell of the same row under that key. */
export interface Worked extends Meaning {
  key: string;
  label: string;
  formula: string;
  /** If it is not the label with its unit. The last column may have none. */
  heading?: string;
  style?: Style;
  asStored?: boolean;
  highlight?: Omit<Highlight, "range">;
}

export interface List<Fields extends Record<string, Field> = Record<string, Field>> {
  /** Its defined name. */
  name: string;
  title: string;
  /** Shown above the table. */
  about: string;
  fields: Fields;
  examples: Partial<Filled<Fields>>[];
  /** For each example, the cells that begin as formulas which give its values. */
  links?: Record<string, string>[];
  /** No two rows may have the same name under this key. Row checks are data, so that a frozen template keeps them. */
  distinct?: string;
  /** A row may name its parent under `key`: a row that has no parent of its own. `noun` is what a parent is called. */
  parent?: { key: string; noun: string };
  /** Rows ready to be filled. The user may insert more. */
  rows: number;
  /** Results come after the first field, and their workings after the last. */
  worked?: { results: Worked[]; workings: Worked[] };
  /** For the inputs under some keys, applied over the default style. */
  styles?: Record<string, Style>;
  /** The letter of each key's column, if they do not follow in that order. */
  at?: Record<string, string>;
  /** It has a sheet to itself, with a filter. Its closing line is empty, so that sorting cannot move it among the rows. */
  sortable?: true;
  /** The key of its last printed column, if that is not its last result. */
  printedTo?: string;
  /** In a format before it was a list, each cell had a name: this, the row's number, and the key. */
  formerly?: string;
  /** A new row goes after the last, and not into a gap. */
  inOrder?: true;
  /** Every workbook has it, whichever its games. */
  essential?: true;
}

export const list = <Fields extends Record<string, Field>>(described: List<Fields>) => described;
