/** A Table of workings with a fixed number of rows. Nobody types in it. */
import { toCol } from "@borgar/fx";
import { upTo } from "../../lib/maths/numbers";
import { fixed, text, working } from "./cells";
import type { PlannedCell } from "./plan";
import type { Planner } from "./planner";
import { LEFT, STYLES } from "./styles";

export interface WorkingColumn {
  heading: string;
  words?: string;
  /** Its cell in a row, counted from 0. `own` is the address of its heading. One with no formula is a constant. */
  cell(row: number, own: string): PlannedCell;
}

/** `titles` has one for each row. The columns' words, if they have any, stand above them. */
export function layOutWorkingTable(sheet: Planner, name: string, columns: WorkingColumn[], titles: string[]): void {
  const across = (cellFor: (column: WorkingColumn, letter: string) => PlannedCell, height?: number) =>
    sheet.line(Object.fromEntries(columns.map((each, at) => [toCol(at), cellFor(each, toCol(at))])), height);
  if (columns.some(({ words }) => words))
    across(({ words = "" }) => text(words, STYLES.note, { wrap: true, indent: false, size: 8, valign: "top" }), 56);
  const style = { ...STYLES.column, ...LEFT, size: 9, wrap: true };
  across(({ heading }) => ({ ...fixed(`${name}: the heading ${heading}`, heading), style }), 26);
  const [corner, top] = [sheet.at("A"), sheet.row];
  for (const row of upTo(titles.length))
    across(({ heading, cell }, letter) => {
      const own = sheet.at(letter).replace(/\d+/, `$${top}`);
      const { formula, value, name, label = heading, ...meaning } = cell(row, own);
      const title = `${titles[row]}: ${label.replace(/^./, (first) => first.toLowerCase())}`;
      return formula ? working(title, formula, name, meaning) : fixed(title, value as number | string, name);
    });
  sheet.plan.tables[name] = `${corner}:${sheet.at(toCol(columns.length - 1))}`;
}
