/** Formulas that find a list's row by its name and its cells by their headings, so that it may be sorted and added to. */
import { literal } from "../formula/syntax";
import type { List } from "../lists/definition";
import { columnsOf } from "./columns";

export function lookUpIn(list: List) {
  const headings = new Map(columnsOf(list).map(({ key, heading }) => [key, heading]));
  const columnOf = (key: string) => `MATCH(${literal(headings.get(key) ?? key)},INDEX(${list.name},1,0),0)`;
  /** `row` counts from the headings. */
  const cell = (row: string, key: string) => `INDEX(${list.name},${row},${columnOf(key)})`;
  // MATCH would take a ? or a * in a name for any letter.
  const areNamed = (name: string) => `(${cell("0", "name")}&""=${name}&"")`;
  return {
    cell,
    duplicates: (name: string) => `SUMPRODUCT(${areNamed(name)}*1)`,
    /** Correct only if no other row has the same name. */
    row: (name: string) => `SUMPRODUCT(${areNamed(name)}*ROW(${cell("0", "name")}))-ROW(INDEX(${list.name},1,1))+1`,
  };
}
