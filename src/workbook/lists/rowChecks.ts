/** The checks of a list's rows against each other. */
import { tidy, type Option } from "../../lib/fields/kinds";
import { quoted } from "../../lib/text/words";
import type { List } from "./definition";

type Row = Record<string, Option | undefined>;

/** The key of the invalid cell, and the words that follow its address. */
export type RowProblem = [key: string, why: string];

/** What is wrong with each row, if anything. */
export function rowProblems({ distinct, parent }: List, rows: Row[]): (RowProblem | undefined)[] {
  if (!distinct) return [];
  const textOf = (row: Row, key: string) => tidy(String(row[key] ?? ""));
  const parents = new Set(rows.filter((row) => parent && !textOf(row, parent.key)).map((row) => textOf(row, distinct)));
  const seen = new Set<string>();
  return rows.map((row) => {
    if (seen.has(textOf(row, distinct))) return [distinct, `is ${quoted(row[distinct])}, the same as a row above it`];
    seen.add(textOf(row, distinct));
    if (!parent || !textOf(row, parent.key) || parents.has(textOf(row, parent.key))) return undefined;
    return [parent.key, `is ${quoted(row[parent.key])}, but this table has no such ${parent.noun}`];
  });
}
