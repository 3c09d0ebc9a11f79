/** A design as a JSON file. */
import * as z from "zod/mini";
import { attempt } from "../../../lib/attempt";
import { accept, ANY_NUMBER, fill, InputError } from "../../../lib/fields/kinds";
import { mapValues } from "../../../lib/records";
import type { ConstantMap } from "../../../lib/rules/constants";
import { OUT_OF_ORDER, outOfOrder } from "../../../lib/rules/constants";
import { formatNumber, listOf, quoted } from "../../../lib/text/words";
import { checkFormat, DESIGN_FORMAT } from "../../../lib/versions";
import { CONSTANTS } from "../../catalogue/constants";
import { DESIGN_FIELDS, EXTRA_ENTRIES, EXTRA_FIELDS, extraOf, type Design } from "./design";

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
});

function describeIssue(issue: z.core.$ZodIssue): string {
  const [key, index] = issue.path;
  const where = typeof index === "number" ? `Extra ${index + 1}` : key ? String(key) : "The design";
  if (issue.code === "unrecognized_keys") {
    return `${where} has ${issue.keys.length > 1 ? "unknown keys" : "an unknown key"}: ${listOf(issue.keys.slice(0, 5).map(quoted), "and")}.`;
  }
  return `${where} must be ${key === "extras" && index === undefined ? "a list in [ ]" : "an object in { }"}.`;
}

/** A design may carry another game's house rules, if `constants` has them. */
export function designFromData(data: unknown, constants = CONSTANTS): Design {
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
  const extras = (given.extras ?? []).map((extra, index) =>
    extraOf(
      fill(
        EXTRA_ENTRIES,
        (key) => extra[key],
        (key) => `${key} of extra ${index + 1}`,
      ),
    ),
  );
  const houseRules = mapValues(given.houseRules ?? {}, (value, name) => {
    const rule = constants.get(name);
    if (!rule)
      throw new InputError(`houseRules has an unknown key: ${quoted(name)}. Use the names on the Rules sheet.`);
    return accept(`House rule ${name}`, rule.kind, value);
  });
  const band = outOfOrder(constants, houseRules);
  if (band) throw new InputError(`House rule ${band.name} ${OUT_OF_ORDER}.`);
  return { ...fill(DESIGN_FIELDS, (key) => given[key]), extras, houseRules };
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

/** For anything that leaves the workbook, unless the user asks for the referee's notes. */
export const withoutSecrets = ({ refereeNotes: _, ...design }: Design): Design => design;

export function designToData({ extras, houseRules, ...choices }: Design): object {
  return {
    format: DESIGN_FORMAT,
    ...choices,
    ...(extras.length > 0 && { extras }),
    ...(Object.keys(houseRules).length > 0 && { houseRules }),
  };
}

export function designToJson(design: Design): string {
  return `${JSON.stringify(designToData(design), null, 2)}\n`;
}
