/** A design as one row of a table. Each extra takes columns of its own: extra1Name, extra1Count and so on. */
import { InputError, type Field, type Option } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { capitalised } from "../../../lib/text/words";
import { rulesOf } from "../../catalogue/constants";
import { ClubRules } from "../../catalogue/rows";
import { extraFrom, withRowsFound } from "./catalogued";
import { DESIGN_FIELDS, designOf, Extra, EXTRA_FIELDS, FIRST_EXTRAS, MOST_EXTRAS, type Design } from "./design";

export type Row = Record<string, Option | undefined>;

export const extraKey = (index: number, key: string) => `extra${index + 1}${capitalised(key)}`;

export const ROW_FIELDS: Record<string, Field> = {
  ...DESIGN_FIELDS,
  ...Object.fromEntries(
    upTo(MOST_EXTRAS).flatMap((index) =>
      entriesOf(EXTRA_FIELDS).map(([key, field]) => [
        extraKey(index, key),
        {
          ...field,
          label: `Extra ${index + 1} ${field.label.toLowerCase()}`,
          ...(index >= FIRST_EXTRAS && { since: 3 }),
        },
      ]),
    ),
  ),
};

export function rowOf({ extras, houseRules: _, catalogue: __, club: ___, ...choices }: Design): Row {
  if (extras.length > MOST_EXTRAS) {
    throw new InputError(
      `A row has room for ${MOST_EXTRAS} extras, and ${choices.name ?? "this design"} has ${extras.length}.`,
    );
  }
  const cells = extras.flatMap((extra, index) => entriesOf(extra).map(([key, value]) => [extraKey(index, key), value]));
  return { ...choices, ...Object.fromEntries(cells) };
}

const EXTRA_KEYS = upTo(MOST_EXTRAS).map((index) =>
  keysOf(EXTRA_FIELDS).map((key) => [key, extraKey(index, key)] as const),
);

/** `usual` fills the blanks of each extra that the row has. Throws unless the catalogue has each row that it names. */
export function designOfRow(row: Row, club: ClubRules, usual?: Partial<Extra>): Design {
  const rules = rulesOf(club);
  const extras = EXTRA_KEYS.filter((keys) => keys.some(([, column]) => row[column])).map((keys) => {
    const typed = keys.flatMap(([key, column]) => (row[column] === undefined ? [] : [[key, row[column]]]));
    return extraFrom(keys[0]![1], { ...usual, ...Object.fromEntries(typed) }, rules);
  });
  return withRowsFound(designOf({ ...row, extras, ...club }), String);
}
