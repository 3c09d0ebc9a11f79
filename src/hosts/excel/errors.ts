/** Excel spells errors in the user's language. We ask Excel once what each spelling means. */
import type { Query } from "./run";

/** In the order of the numbers that ERROR.TYPE gives. */
const KINDS =
  "#NULL! #DIV/0! #VALUE! #REF! #NAME? #NUM! #N/A #GETTING_DATA #SPILL! #CONNECT! #BLOCKED! #UNKNOWN! #FIELD! #CALC!".split(
    " ",
  );

const known = new Map([...KINDS, "#BUSY!"].map((kind) => [kind, kind]));

/** The English spelling, if it is known yet. */
export const kindOf = (spelling: string) => known.get(spelling);

/** Learns the error that a cell shows, and goes on to the queries that waited for it. */
export function errorIn(sheet: string, address: string, then: Query[]): Query {
  return {
    cells: 10,
    load({ workbook }) {
      const cell = workbook.worksheets.getItem(sheet).getRange(address).load("values,valueTypes");
      const type = workbook.functions.error_Type(cell).load("value");
      return () => {
        // The cell may have been calculated again meanwhile.
        const spelling = String(cell.values[0]?.[0]);
        if (cell.valueTypes[0]?.[0] === "Error") known.set(spelling, KINDS[type.value - 1] ?? spelling);
        return then;
      };
    },
  };
}
