/** The range that a function takes as `houseRules`: a game's constants by name, and then the columns of its Tables. */
import { stringifyStructRef } from "@borgar/fx";
import { literal } from "../../../workbook/formula/syntax";
import { BETWEEN_CELLS, NOT_JOINED, VERDICT } from "../../../workbook/functions/joinedTables";
import { fixed, working } from "../../../workbook/layout/cells";
import { CLOSE_ROWS, type Planner } from "../../../workbook/layout/planner";
import type { RuleSet } from "../../../workbook/model/ruleSet";
import { columnOf } from "../../../workbook/model/tables";

/** A column of the user's own, to the right of these, can call a function without making a circle. */
const ENDS = ["Name", "Note"];

/** Ends the range that began on the row `first`. A column has a row of its own, since a cell holds 32,767 characters. */
export function endRulesRange(sheet: Planner, { calls, rules: { joined } }: RuleSet, first: number): void {
  const [range] = calls.flatMap((group) => Object.values(group.calls).flatMap((call) => call.ruleBook?.range ?? []));
  if (joined) sheet.heading({ "A:F": "The Tables, as text for functions. Not printed" }, CLOSE_ROWS + 1);
  for (const [table, fields] of Object.entries(joined ?? {}))
    for (const heading of [...Object.values(fields).map(({ label }) => label), VERDICT]) {
      const key = `${table}[${heading}]`;
      const headings = stringifyStructRef({ table, columns: ENDS, sections: ["headers"] });
      const column = `INDEX(${columnOf(table, ...ENDS)},0,MATCH(A${sheet.row + 1},${headings},0))`;
      const formula = `IFERROR(TEXTJOIN(${literal(BETWEEN_CELLS)},FALSE,${column}),${literal(NOT_JOINED)})`;
      sheet.line(
        {
          A: fixed(`The heading of ${key}`, heading),
          B: fixed(`The key ${key}`, key),
          C: working(`${key}, as text`, formula, undefined, { varies: true }),
        },
        CLOSE_ROWS,
      );
    }
  if (range) sheet.nameRows(range, "B:C", first);
}
