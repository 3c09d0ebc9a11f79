/** Named cells gathered into two columns, key and value, so that one argument can take them all. */
import { result, text } from "./cells";
import { type Planner } from "./planner";
import { STYLES } from "./styles";

export interface Keyed {
  /** The defined name of the two columns. */
  name: string;
  title: string;
  rows: { key: string; cell: string; label: string }[];
}

/** A blank cell would reach a function as 0, so it is passed on as "". */
export const valueOrBlank = (cell: string) => `IF(${cell}="","",${cell})`;

/** A cell that is plain General may take on the format of the one that it refers to. */
export const AS_IT_IS = { format: "General;-General" };

export function layOutKeyed(sheet: Planner, { name, title, rows }: Keyed, last: string): void {
  sheet.gap();
  sheet.heading({ [`A:${last}`]: `${name}: ${title}` });
  const first = sheet.row + 1;
  for (const { key, cell, label } of rows)
    sheet.line({
      A: { ...text(key, STYLES.working), fixed: true, label: `${name}: the key of ${label}` },
      B: result(undefined, valueOrBlank(cell), { label }, STYLES.working, AS_IT_IS),
    });
  sheet.plan.ranges[name] = `A${first}:B${sheet.row}`;
}
