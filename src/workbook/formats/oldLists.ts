/** Formats 1 and 2 had no Tables. A list was a named range of its headings, its rows and a closing line. */

import type { ListColumn } from "../layout/columns";
import type { List } from "../lists/definition";

/** Units that a heading did not state. */
const PLAIN_UNITS = ["", "£", "people", "year", "modifier"];

/** The headings that a column may have had, the likeliest first. Format 1 headed the Fleet with its keys. */
export function oldHeadings(
  { worked }: List,
  { key, field, label = field?.label ?? "", unit = field?.unit ?? "" }: ListColumn,
): string[] {
  const own = [...(worked?.results ?? []), ...(worked?.workings ?? [])].find((each) => each.key === key)?.heading;
  const isUnitStated = PLAIN_UNITS.includes(unit) || (label.includes(unit) && unit.length > 1);
  return [...(own === undefined ? [] : [own]), isUnitStated ? label : `${label}, ${unit}`, label, key];
}

export const closingLine = ({ title }: List) => `To make room for more in ${title}, insert rows above this line.`;
