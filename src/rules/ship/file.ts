/** A design as a JSON file. */
import * as z from "zod/mini";
import { FIGURES } from "../book";
import { checkFormat, DESIGN_FORMAT } from "../formats";
import { accept, ANY_NUMBER, fill, InputError } from "../kinds";
import { mapValues } from "../records";
import { listOf, quoted } from "../words";
import { DESIGN_FIELDS, EXTRA_FIELDS, type Design } from "./design";

/** Characters. A design is about a thousand. */
export const LARGEST_DESIGN_FILE = 1_000_000;

// The shape alone: each value is then read by its field, as a cell would be.
const anyValues = <T extends object>(fields: T) => mapValues(fields, () => z.optional(z.unknown()));
const SHAPE = z.strictObject({
  format: z.optional(z.unknown()),
  ...anyValues(DESIGN_FIELDS),
  extras: z.nullish(z.array(z.strictObject(anyValues(EXTRA_FIELDS)))),
  houseRules: z.nullish(z.record(z.string(), z.unknown())),
});

function complaint(issue: z.core.$ZodIssue): string {
  const [key, index] = issue.path;
  const where = typeof index === "number" ? `Extra ${index + 1}` : key ? String(key) : "The design";
  if (issue.code === "unrecognized_keys") {
    return `${where} has ${issue.keys.length > 1 ? "unknown keys" : "an unknown key"}: ${listOf(issue.keys.slice(0, 5).map(quoted), "and")}.`;
  }
  return `${where} must be ${key === "extras" && index === undefined ? "a list in [ ]" : "an object in { }"}.`;
}

export function designFromData(data: unknown): Design {
  const version = z.object({ format: z.number() }).safeParse(data);
  if (version.success) checkFormat("this design", version.data.format, DESIGN_FORMAT);

  const shape = SHAPE.safeParse(data);
  if (!shape.success) throw new InputError(complaint(shape.error.issues[0]!));
  const given = shape.data;
  checkFormat("this design", ANY_NUMBER.read(given.format) ?? given.format ?? DESIGN_FORMAT, DESIGN_FORMAT);

  const extras = (given.extras ?? []).map((extra, index) => {
    // An extra listed without a count would silently add nothing.
    accept(`count of extra ${index + 1}`, EXTRA_FIELDS.count.kind, extra.count);
    return fill(
      EXTRA_FIELDS,
      (key) => extra[key],
      (key) => `${key} of extra ${index + 1}`,
    );
  });
  const houseRules = mapValues(given.houseRules ?? {}, (value, name) => {
    const figure = FIGURES.get(name);
    if (!figure)
      throw new InputError(`houseRules has an unknown key: ${quoted(name)}. Use the names on the Rules sheet.`);
    return accept(`House rule ${name}`, figure.kind, value);
  });
  return { ...fill(DESIGN_FIELDS, (key) => given[key]), extras, houseRules };
}

export function designFromJson(text: string): Design {
  if (text.length > LARGEST_DESIGN_FILE) throw new InputError("This is too large to be a design: the limit is 1 MB.");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw new InputError(`This is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}.`);
  }
  return designFromData(data);
}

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
