import { attempt } from "../../../lib/attempt";
import { InputError, type Kind } from "../../../lib/fields/kinds";
import { capitalised } from "../../../lib/text/words";
import { optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import {
  checkedOnce,
  isNothing,
  mayBeBlank,
  pairsIn,
  remembering,
  rowsIn,
  ruledBy,
  zeroOrBlank,
  type Pair,
} from "../../../workbook/functions/houseRules";
import { JOINED_KEY } from "../../../workbook/functions/joinedTables";
import { worldbook } from "../../catalogue/source";
import { UnknownRowError } from "../rules/catalogued";
import { AS_ONE_OFF, MOST_EXTRAS } from "../rules/design";
import { findSetting, RESULT, SETTINGS, type Asked } from "../rules/keys";
import { extraKey, ROW_FIELDS } from "../rules/row";
import { answersFor, workingFor, type Asking, type Settings, type Variation } from "../rules/variations";
import type { TableName } from "./clubRules";
import { RULE_BOOK } from "./ruled";

/** The workbook's own ranges list every key, and give "" for a blank. No release has had fewer keys than this. */
const KEYS_IN_OUR_RANGES = 85;

/** What a range gives, and the keys whose 0 may have been a blank cell. */
interface Listed {
  pairs: Pair[];
  doubtful: string[];
}

function listed(given: Pair[]): Listed {
  const isBlankText = ([key, value]: Pair) => mayBeBlank(value) && SETTINGS.get(key)?.kind.type === "text";
  const isOurs = given.length >= KEYS_IN_OUR_RANGES && !given.some((pair) => pair[1] === null || isBlankText(pair));
  if (isOurs) return { pairs: given, doubtful: [] };
  const pairs = given.filter((pair) => !isBlankText(pair)).map(([key, value]): Pair => [key, value ?? 0]);
  const isDoubtful = ([key, value]: Pair) => value === 0 && SETTINGS.has(key) && SETTINGS.get(key)!.blank !== 0;
  return { pairs, doubtful: pairs.filter(isDoubtful).map(([key]) => key) };
}

/** Unlike other functions' rules, these may go by their labels, and either range may hold both inputs and rules. */
function keysAndValues<T>(what: string, hint: string, read: (given: Listed) => T): Kind<T> & { type: "range" } {
  const keyOf = (key: unknown) =>
    what === "houseRules" && JOINED_KEY.test(String(key)) ? String(key) : findSetting(`${what} has`, key);
  return {
    type: "range",
    accepts: `a range of two columns, key and value${hint}`,
    read: remembering((given) => {
      const rows = pairsIn(given);
      if (!rows || rows.some(([, value]) => value === undefined)) return undefined;
      // A design file has its version among its keys.
      const pairs = rows.flatMap(([key, value]): Pair[] => (key === "format" ? [] : [[keyOf(key), value]]));
      return read(listed(checkedOnce(`${what} has`, pairs)));
    }),
  };
}

function shipRules({ pairs, doubtful }: Listed) {
  const isInput = ([key]: Pair) => key in ROW_FIELDS || doubtful.includes(key);
  return {
    doubtful,
    ...ruledBy(
      RULE_BOOK,
      pairs.filter((pair) => !isInput(pair)),
    ),
    inputs: pairs.filter(isInput),
    hasTables: pairs.some(([key]) => JOINED_KEY.test(key)),
  };
}

interface Given {
  result: Asked;
  design: { settings: Settings; doubtful: string[] };
  houseRules: ReturnType<typeof shipRules>;
  change: Variation[];
}

/** The keys that are `omitted` take their defaults. */
function ask<T>(work: (asked: Asked, asking: Asking) => T, given: Given, omitted: string[] = []): T {
  const { result, houseRules, change } = given;
  const design = given.design.settings;
  const { rules, inputs, hasTables } = houseRules;
  // Ranges from before there was a catalogue have no Tables and fewer extras, each of them a one-off.
  const usual = hasTables || design.has(extraKey(MOST_EXTRAS - 1, "name")) ? undefined : AS_ONE_OFF;
  const settings = inputs.length + omitted.length > 0 ? new Map([...design, ...inputs]) : design;
  for (const key of omitted) settings.delete(key);
  try {
    return work(result, { settings, variations: change, club: rules.club, usual });
  } catch (error) {
    if (error instanceof UnknownRowError) rules.checkRow(capitalised(error.table) as TableName, error.row);
    throw error;
  }
}

/** Refuses to choose between a 0 and a blank, if that would change the answer. */
function answers(given: Given) {
  const doubtful = [...given.design.doubtful, ...given.houseRules.doubtful];
  if (doubtful.length === 0) return ask(answersFor, given);
  const without = (keys: string[]) => JSON.stringify(attempt(() => ask(answersFor, given, keys)).value);
  const asZero = without([]);
  if (without(doubtful) === asZero) return ask(answersFor, given);
  throw zeroOrBlank(doubtful.find((key) => without([key]) !== asZero) ?? doubtful[0]!);
}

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
          keysAndValues("design", ", such as ShipDesign", ({ pairs, doubtful }) => ({
            settings: new Map(pairs),
            doubtful,
          })),
          'Two columns, key and value. For the ship on the Ship sheet, write ASTRO.SHIP("totalCost", ShipDesign, HouseRules).',
        ),
        houseRules: optional(
          keysAndValues("houseRules", " (to skip it and give a change, leave this argument empty)", shipRules),
          shipRules(listed([])),
          "HouseRules for this workbook's rules, or two columns of names and values. If omitted, the book's apply.",
        ),
        change: optional(CHANGES, [], "The key of an input or a rule, then its value or a range of values, and so on."),
      },
      result: "table",
      example: '"totalCost",{"enginePairs",1;"maxAcceleration",2;"enduranceWeeks",10;"thirdClass",2},,"lifeboats",1',
      work: (given) => answers(given),
      working: (given) => ask(workingFor, given),
    }),
  },
};
