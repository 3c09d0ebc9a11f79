/** A design as a JSON file. */
import * as z from "zod/mini";
import { attempt } from "../../../lib/attempt";
import { accept, ANY_NUMBER, Field, fill, InputError } from "../../../lib/fields/kinds";
import { mapValues } from "../../../lib/records";
import type { ConstantMap } from "../../../lib/rules/constants";
import { OUT_OF_ORDER, outOfOrder } from "../../../lib/rules/constants";
import { formatNumber, listOf, quoted } from "../../../lib/text/words";
import { checkFormat, DESIGN_FORMAT } from "../../../lib/versions";
import { CONSTANTS, rulesOf } from "../../catalogue/constants";
import { constantsInRows } from "../../catalogue/entries";
import { inBook, rowFaults } from "../../catalogue/rowChecks";
import type { Row } from "../../catalogue/rows";
import {
  Catalogue,
  CATALOGUE_FIELDS,
  catalogueOf,
  CLUB_FIELDS,
  clubNamed,
  MOST_ROWS,
  NOUNS,
  rowsIn,
  TABLE_KEYS,
  TableKey,
  tidiedRow,
} from "../../catalogue/rows";
import { extraFrom, withOwnRows, withRowsFound } from "./catalogued";
import { AS_ONE_OFF, clubRulesOf, DESIGN_FIELDS, EXTRA_FIELDS, type Design } from "./design";

/** Characters. A design is about a thousand. */
export const LARGEST_DESIGN_FILE = 1_000_000;

/** Comparing two designs takes time quadratic in the number of extras. */
export const MOST_EXTRAS_IN_A_FILE = 100;

// The shape alone: each value is then read by its field, as a cell would be.
const anyValues = <T extends object>(fields: T) => mapValues(fields, () => z.optional(z.unknown()));
const SHAPE = z.strictObject({
  format: z.optional(z.unknown()),
  ...anyValues(DESIGN_FIELDS),
  extras: z.nullish(z.array(z.strictObject(anyValues(EXTRA_FIELDS)))),
  houseRules: z.nullish(z.record(z.string(), z.unknown())),
  catalogue: z.nullish(
    z.strictObject(
      mapValues(CATALOGUE_FIELDS, (fields) => z.nullish(z.array(z.strictObject(anyValues<object>(fields))))),
    ),
  ),
  club: z.nullish(z.strictObject(anyValues(CLUB_FIELDS))),
});

function describeIssue(issue: z.core.$ZodIssue): string {
  const [key, index] = issue.path[0] === "catalogue" && issue.path.length > 1 ? issue.path.slice(1) : issue.path;
  const noun = key === "extras" ? "Extra" : `In the catalogue, ${NOUNS[key as TableKey]}`;
  const where = typeof index === "number" ? `${noun} ${index + 1}` : key ? String(key) : "The design";
  if (issue.code === "unrecognized_keys") {
    return `${where} has ${issue.keys.length > 1 ? "unknown keys" : "an unknown key"}: ${listOf(issue.keys.slice(0, 5).map(quoted), "and")}.`;
  }
  return `${where} must be ${issue.code === "invalid_type" && issue.expected === "array" ? "a list in [ ]" : "an object in { }"}.`;
}

function rowsFrom(table: TableKey, given: Record<string, unknown>[]): Row[] {
  if (given.length > MOST_ROWS)
    throw new InputError(`The catalogue has too many ${table}: the limit is ${formatNumber(MOST_ROWS)}.`);
  const nameOf = (key: string, index: number) => `In the catalogue, ${key} of ${NOUNS[table]} ${index + 1}`;
  const rows = given.map((row, index) =>
    tidiedRow(
      fill<Record<string, Field>>(
        CATALOGUE_FIELDS[table],
        (key) => row[key],
        (key) => nameOf(key, index),
      ) as Row,
    ),
  );
  rowFaults(table, rows).forEach((fault, index) => {
    const row = rows[index]!;
    const held = constantsInRows(CONSTANTS).get(inBook(table, row.name)?.name ?? "") ?? [];
    const [key, constant] = held.find(([each]) => row[each] !== undefined) ?? [];
    const asHouseRule = `changes the book's ${row.name}. Give ${constant?.name} under houseRules, or another name`;
    if (fault ?? key) throw new InputError(`${nameOf(fault?.[0] ?? key!, index)} ${fault?.[1] ?? asHouseRule}.`);
  });
  return rows;
}

/**
 * A design may carry another game's house rules, if `constants` has them. One that has no catalogue of its own may use
 * the rows of `otherwise`.
 */
export function designFromData(data: unknown, constants = CONSTANTS, otherwise?: Catalogue): Design {
  const version = z.object({ format: z.number() }).safeParse(data);
  if (version.success) checkFormat("this design", version.data.format, DESIGN_FORMAT);

  const shape = SHAPE.safeParse(data);
  if (!shape.success) throw new InputError(describeIssue(shape.error.issues[0]!));
  const given = shape.data;
  checkFormat("this design", ANY_NUMBER.read(given.format) ?? given.format ?? DESIGN_FORMAT, DESIGN_FORMAT);

  if (given.extras && given.extras.length > MOST_EXTRAS_IN_A_FILE)
    throw new InputError(
      `This design has ${formatNumber(given.extras.length)} extras: the limit is ${MOST_EXTRAS_IN_A_FILE}.`,
    );
  const houseRules = mapValues(given.houseRules ?? {}, (value, name) => {
    const rule = constants.get(name);
    if (!rule)
      throw new InputError(`houseRules has an unknown key: ${quoted(name)}. Use the names on the Rules sheet.`);
    return accept(`House rule ${name}`, rule.kind, value);
  });
  const band = outOfOrder(constants, houseRules);
  if (band) throw new InputError(`House rule ${band.name} ${OUT_OF_ORDER}.`);
  const catalogue = catalogueOf((table) => rowsFrom(table, given.catalogue?.[table] ?? [])) ?? otherwise;
  const club = clubNamed(
    fill(
      CLUB_FIELDS,
      (key) => given.club?.[key],
      (key) => `The club's ${key}`,
    ),
  );
  const clubRules = clubRulesOf({ houseRules, catalogue, club });
  const isFormat1 = Number(given.format ?? 1) === 1 && !given.catalogue;
  const extras = (given.extras ?? []).map((extra, index) => {
    const typed = fill(
      EXTRA_FIELDS,
      (key) => extra[key],
      (key) => `${key} of extra ${index + 1}`,
    );
    return extraFrom(`Extra ${index + 1}`, { ...(isFormat1 && AS_ONE_OFF), ...typed }, rulesOf(clubRules));
  });
  return withRowsFound({ ...fill(DESIGN_FIELDS, (key) => given[key]), extras, ...clubRules }, String);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`This is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}.`);
  }
}

/** The command prints a design beside its result, which is ignored and recalculated. */
const PRINTED = z.strictObject({ design: z.looseObject({}), result: z.optional(z.unknown()) });

function designIn(data: unknown, constants: ConstantMap): Design {
  return designFromData(PRINTED.safeParse(data).success ? (data as { design: unknown }).design : data, constants);
}

export function designFromJson(text: string, constants = CONSTANTS): Design {
  if (text.length > LARGEST_DESIGN_FILE) throw new InputError("This is too large to be a design: the limit is 1 MB.");
  const data = parsed(text);
  const ships =
    Array.isArray(data) && data.length > 0 && data.every((each) => z.object({}).safeParse(each).success)
      ? data
      : [data];
  if (ships.length > 1) {
    throw new InputError(
      `This is a list of ${formatNumber(ships.length)} ships, not one design. Import it on the Fleet tab, or give it to astrowright fleet.`,
    );
  }
  return designIn(ships[0], constants);
}

/** One design, or a list of them. */
export function designsFromJson(text: string, most: number, constants = CONSTANTS): Design[] {
  const ships = [parsed(text)].flat();
  if (ships.length > most) throw new InputError(`This list is too long: the limit is ${formatNumber(most)} ships.`);
  return ships.map((data, index) => {
    const { value, error } = attempt(() => designIn(data, constants));
    if (error) throw new InputError(`Ship ${index + 1}: ${error.message}`);
    return value;
  });
}

export function designToData(design: Design): object {
  const { extras, houseRules, catalogue, club, ...choices } = withOwnRows(design);
  const rows = TABLE_KEYS.map((table) => [table, rowsIn(catalogue, table)] as const).filter(
    ([, { length }]) => length > 0,
  );
  return {
    format: DESIGN_FORMAT,
    ...choices,
    ...(extras.length > 0 && { extras }),
    ...(Object.keys(houseRules).length > 0 && { houseRules }),
    ...(catalogue && { catalogue: Object.fromEntries(rows) }),
    ...(club && { club }),
  };
}

export function designToJson(design: Design): string {
  return `${JSON.stringify(designToData(design), null, 2)}\n`;
}
