import { InputError, isBlank, type Kind } from "../../../lib/fields/kinds";
import { optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { worldbook } from "../../catalogue/source";
import { findSetting, RESULT } from "../rules/keys";
import { answersFor, workingFor, type Variation } from "../rules/variations";

type Pair = [key: string, value: unknown];

const rowsIn = (given: unknown): unknown[][] => (Array.isArray(given) ? given.map((row) => [row].flat()) : [[given]]);

/** Desktop Excel sends a blank as 0. */
const isNothing = (cell: unknown) => cell === 0 || isBlank(cell);

function checkedOnce<T extends [string, unknown]>(what: string, pairs: T[]): T[] {
  const seen = new Set<string>();
  const [twice] = pairs.find(([key]) => seen.size === seen.add(key).size) ?? [];
  if (twice) throw new InputError(`${what} ${twice} twice.`);
  return pairs;
}

const keysAndValues = (what: string, hint = ""): Kind<Pair[]> & { type: "range" } => ({
  type: "range",
  accepts: `a range of two columns, key and value${hint}`,
  read(given) {
    const rows = rowsIn(given).filter((row) => !row.every(isNothing));
    if (rows.some((row) => row.length !== 2)) return undefined;
    // A design file has its version among its keys.
    const pairs = rows.flatMap(([key, value]): Pair[] =>
      key === "format" ? [] : [[findSetting(`${what} has`, key), value]],
    );
    return checkedOnce(`${what} has`, pairs);
  },
});

const CHANGES: Kind<Variation[]> & { type: "ranges" } = {
  type: "ranges",
  accepts: "a key and then its value, as often as needed",
  read(given) {
    const ranges = (Array.isArray(given) ? given : [given]).map(rowsIn);
    const variations: Variation[] = [];
    for (let at = 0; at < ranges.length; at += 2) {
      const [keys = [], values] = [ranges[at]?.flat(), ranges[at + 1]];
      if ([keys, values ?? []].flat(2).every(isNothing)) continue;
      if (keys.length !== 1) throw new InputError("Each change must begin with one key, and not a range of them.");
      const key = findSetting("A change has", keys[0]);
      if (!values) throw new InputError(`${key} needs a value after it.`);
      if (values.length > 1 && values.some(({ length }) => length > 1))
        throw new InputError(`The values for ${key} must be in one row or one column.`);
      variations.push([key, values.flat()]);
    }
    return checkedOnce("The changes have", variations);
  },
};

export const WHOLE_SHIP_CALLS: CallGroup = {
  title: "A whole ship",
  source: worldbook("3.3"),
  calls: {
    SHIP: customFunction({
      description:
        "Any result of a whole ship, such as its cost, with any inputs or rules changed, for a what-if or sensitivity table. A range of values gives a column of results, and two ranges give a grid.",
      parameters: {
        result: required(RESULT, 'Its key or its label, such as "totalCost" or "Mass".'),
        design: required(
          keysAndValues("design", ", such as ShipDesign"),
          'Two columns, key and value. For the ship on the Ship sheet, write ASTRO.SHIP("totalCost", ShipDesign, HouseRules).',
        ),
        houseRules: optional(
          keysAndValues("houseRules", " (to skip it and give a change, leave this argument empty)"),
          [],
          "Two columns, name and value. HouseRules is the Rules sheet. If omitted, the book's values apply.",
        ),
        change: optional(CHANGES, [], "The key of an input or a rule, then its value or a range of values, and so on."),
      },
      result: "table",
      example: '"totalCost",{"enginePairs",1;"maxAcceleration",2;"enduranceWeeks",10;"thirdClass",2},,"lifeboats",1',
      work: ({ result, design, houseRules, change }) => answersFor(result, new Map([...design, ...houseRules]), change),
      working: ({ result, design, houseRules, change }) =>
        workingFor(result, new Map([...design, ...houseRules]), change),
    }),
  },
};
