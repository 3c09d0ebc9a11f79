/** A ship as an item, whether it is on a sheet, in a row or in a file. */
import { Attempt, attempt } from "../../lib/attempt";
import { InputError, tidy, type Option } from "../../lib/fields/kinds";
import { upTo } from "../../lib/maths/numbers";
import { grouped, keysOf } from "../../lib/records";
import { isEmpty, type Book } from "../../workbook/model/book";
import { SHIP_CONSTANTS } from "../catalogue/constants";
import { ClubRules } from "../catalogue/rows";
import { withRowsFound } from "../ship/rules/catalogued";
import {
  DESIGN_FIELDS,
  DesignKey,
  EXTRA_FIELDS,
  extraOf,
  MOST_EXTRAS,
  under,
  type Design,
  type Extra,
} from "../ship/rules/design";
import { shownExtra } from "../ship/rules/insight";
import { shipName } from "../ship/rules/record";
import { extraKey, ROW_FIELDS } from "../ship/rules/row";
import { readClubRules } from "../ship/sheets/clubRules";
import {
  comparable,
  found,
  inputsIn,
  inputsOf,
  numbering,
  SHIP_SHEETS,
  together,
  type Entries,
  type Entry,
  type Found,
  type Item,
  type Source,
} from "./item";

const CHOICES = inputsIn(DESIGN_FIELDS);

const SLOTS = upTo(MOST_EXTRAS).map((index) => {
  const columns = keysOf(EXTRA_FIELDS).map((field) => [field, extraKey(index, field)] as const);
  return { columns, inputs: new Map(columns.map(([, key]) => [key, { field: ROW_FIELDS[key]! }])) };
});

export const isExtraKey = (key: string) => key.startsWith("extras.");

/** An extra is identified by its name, whichever row it has. */
const keyFor = (name = "") => `extras.${tidy(name) || "extra"}`;

function described(key: string, extra: Extra, more: Partial<Entry> = {}): Found {
  const value = JSON.stringify(keysOf(EXTRA_FIELDS).map((field) => comparable(extra[field] ?? "")));
  const label = `Extra: ${extra.name ?? "unnamed"}`;
  return [key, value, { kind: "extra", label, shown: shownExtra(extra), value: extra, ...more }];
}

/** An extra's value without its name. */
export const numbersOfExtra = (value: Option | undefined) => JSON.parse(String(value)).slice(1).join();

type Ship = Entries & Pick<Item, "name" | "naming" | "spot" | "ship">;

/** `usual` fills the blanks of an extra. */
export function shipFrom(sourceOf: Source, usual: Partial<Extra>, formulas: Entries): Ship {
  const choices = inputsOf(CHOICES, sourceOf);
  const numbered = numbering();
  const held = SLOTS.map(({ columns, inputs }) => {
    if (columns.every(([, key]) => isEmpty(sourceOf(key)?.cell))) return undefined;
    const { record, faults } = inputsOf(inputs, sourceOf);
    const given = Object.fromEntries(columns.flatMap(([field, key]) => (key in record ? [[field, record[key]]] : [])));
    const extra = extraOf({ ...usual, ...given });
    const [[key, bar] = [columns[0]![1]]] = faults;
    if (!bar && !Object.values(extra).some(Boolean)) return undefined;
    const spot = sourceOf(key)?.spot;
    return described(numbered(keyFor(extra.name)), extra, bar ? { spot, bar, shown: "unreadable" } : { spot });
  });
  const extras = held.flatMap((each) => (each ? [each] : []));
  for (const each of extras) if (each[2].bar) each[1] = JSON.stringify([each[0], each[2].bar]);

  const design = { ...choices.record, extras: extras.map(([, , { value }]) => value), houseRules: {} } as Design;
  const isValid = choices.faults.size === 0 && extras.every(([, , { bar }]) => !bar);
  const slots = () =>
    SLOTS.map(({ columns }, index) => ({
      key: held[index]?.[0],
      spots: columns.flatMap(([field, key]) => {
        const spot = sourceOf(key)?.spot;
        return spot ? [[field, spot] satisfies [unknown, unknown]] : [];
      }),
    })).filter(({ spots }) => spots.length > 0);
  return {
    ...together(choices, found(extras), formulas),
    name: shipName(design),
    naming: ["name"],
    spot: sourceOf("name")?.spot,
    ship: { design: isValid ? design : undefined, slots },
  };
}

/** Only a ship with a changed formula or name can differ from the rules, so the rest need not be checked. */
export function withMismatch(item: Item, book: Book, check: (design: Design) => void): Item {
  const { ship } = item;
  const design = ship?.design;
  if (!design) return item;
  const whole = attempt(() => withRowsFound(under(design, readClubRules(book, SHIP_CONSTANTS)))).value;
  return {
    ...item,
    ship: { ...ship, mismatch: whole && attempt(() => check(whole)).error?.message },
  };
}

export function shipOfDesign(design: Design, where: string): Item {
  const numbered = numbering();

  return {
    ...together(
      inputsOf(CHOICES, (key) => ({ cell: { value: design[key as DesignKey] } })),
      found(design.extras.map((extra) => described(numbered(keyFor(extra.name)), extra))),
    ),
    among: SHIP_SHEETS,
    name: shipName(design),
    where,
    isFirst: true,
    ship: { design: under(design, { houseRules: {} }), slots: () => [] },
  };
}

/**
 * The other ship, with its extras under the keys of their counterparts in `model`: first those that are the same, then
 * those of one name, and then those that have only been renamed.
 */
export function withExtrasOf(model: Item, other: Item): Item {
  const extrasOf = ({ values }: Item) => [...values.keys()].filter(isExtraKey);
  const [unmatched, otherKeys] = [new Set(extrasOf(model)), new Set(extrasOf(other))];
  if (otherKeys.size === 0) return other;
  const aliases = new Map<string, string>();
  const matchers: ((item: Item, key: string) => unknown)[] = [
    ({ values }, key) => values.get(key),
    (item, key) => item.entry(key)?.label.toLowerCase(),
    ({ values }, key) => numbersOfExtra(values.get(key)),
  ];
  for (const matcher of matchers) {
    const alike = grouped([...otherKeys], (key) => matcher(other, key));
    for (const key of unmatched) {
      const match = alike.get(matcher(model, key))?.shift();
      if (match && unmatched.delete(key) && otherKeys.delete(match)) aliases.set(key, match);
    }
  }
  // A new extra must not take the key of another with the same name.
  for (const otherKey of otherKeys) {
    let key = otherKey;
    for (let copy = 2; model.values.has(key) || aliases.has(key) || (key !== otherKey && otherKeys.has(key)); copy++)
      key = `${otherKey} (${copy})`;
    aliases.set(key, otherKey);
  }
  const values = new Map([...other.values].filter(([key]) => !isExtraKey(key)));
  for (const [key, own] of aliases) values.set(key, other.values.get(own)!);
  return { ...other, values, entry: (key) => other.entry(isExtraKey(key) ? (aliases.get(key) ?? "") : key) };
}

/** A ship's design under its own copy's rules, if the rules can give the price that its cells do. */
export function designUnder({ ship }: Item, rules: ClubRules | undefined): Attempt<Design> {
  const { design, mismatch } = ship ?? {};
  return attempt(() => {
    if (mismatch || !design || !rules) throw new InputError(mismatch ?? "An input or a rule cannot be read.");
    return withRowsFound(under(design, rules));
  });
}
