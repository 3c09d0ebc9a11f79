/** Numbers as people write them, in a list, a box or an option: £1,500 or 1.500,25 or 1½ or 26 weeks. */
import { attempt } from "../attempt";
import { memoised } from "../records";
import { quoted } from "../text/words";
import { InputError, readField, type Field, type Option } from "./kinds";

export type DecimalMark = "." | ",";

type Measured = Pick<Field, "label" | "unit">;

export const DATE_BY_MISTAKE =
  "Excel turns an entry such as 1/2 into a date. Set the cell's format to General, and type it again.";

/** Longer text is not parsed as a number. */
const LONGEST_NUMBER = 60;

const PATTERNS = {
  ".": /^[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};
const FRACTION = /^([+-]?)(?:(\d+) +)?(\d+) ?[/⁄] ?(\d+)$/;

/** Other ways to write each unit, as `plainUnit` leaves them. */
export const UNIT_SPELLINGS: Record<string, string[]> = {
  g: ["gee", "gravity", "gravitie"],
  weeks: ["wk", "w"],
  tons: ["t", "longton"],
  "cubic yards": ["cuyd", "yd3", "yd³", "yard", "yd"],
  "£": ["gbp", "pound", "£each"],
  year: ["ad", "yyyy"],
};
const OTHER_SPELLINGS: Record<string, string[]> = {
  degrees: ["°", "deg"],
  yards: ["yd"],
  inches: ["inch", "in", '"'],
  hexes: ["hex"],
  ounces: ["oz"],
  feet: ["foot", "ft"],
  years: ["yr"],
  people: ["person"],
};

/** A field with no unit of its own may name one in its label: "Range, yards", or else "Miles away". */
const UNITS =
  "£|g|mph|million miles|miles|cubic yards|yards|feet|inches|hexes|tons|ounces|hours|days|weeks|months|years|degrees|points|people";
const NAMED = [`[,(] ?(${UNITS})\\)?$`, `(?:^| )(${UNITS})(?:$|[ ,])`].map((way) => new RegExp(way, "i"));
const unitNamedIn = memoised((label) => NAMED.map((way) => way.exec(label)?.[1]?.toLowerCase()).find(Boolean));
const unitOf = ({ label, unit }: Measured) => unit || unitNamedIn(label);

const plainUnit = (text: string) =>
  text
    .toLowerCase()
    .replace(/^\W*in |[\s.()[\]]/g, "")
    .replace(/s$/, "");

export function isUnit(text: string, unit: string): boolean {
  return [plainUnit(unit), ...(UNIT_SPELLINGS[unit] ?? OTHER_SPELLINGS[unit] ?? [])].includes(plainUnit(text));
}

/** Strips the unit. A unit that is not the field's stays, and is rejected later. A count may name what it counts. */
function withoutUnit(text: string, field: Measured): string {
  const unit = unitOf(field);
  const numeral = text
    .replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize("NFKD")}`)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[−–+-] ?/, (sign) => (sign.startsWith("+") ? "" : "-"))
    .replace(/(?<=\d)[ '’](?=\d{3}(?![\d/⁄]))/g, "")
    .replace(/^(-?)£ ?/, (whole, sign: string) => (unit?.startsWith("£") ? sign : whole));
  const [, digits, words] = /^([\d .,/⁄+-]+?) ?([a-z£°"].*)$/i.exec(numeral) ?? [];
  const isOwn = (own = "") => own !== "" && isUnit(words!, own);
  return words && (unit ? isOwn(unit) : isOwn(field.label) || isOwn(field.label.split(" ").at(-1))) ? digits! : numeral;
}

/** What the text would mean with each decimal mark that can read it. */
export function readingsOf(text: string, field: Measured): Partial<Record<DecimalMark, number>> {
  if (text.length > LONGEST_NUMBER) return {};
  const numeral = withoutUnit(text, field);
  const [, sign, units = 0, over, under] = FRACTION.exec(numeral) ?? [];
  const fraction = (sign === "-" ? -1 : 1) * (Number(units) + Number(over) / Number(under));
  const readings = {
    ".": PATTERNS["."].test(numeral) ? Number(numeral.replaceAll(",", "")) : fraction,
    ",": PATTERNS[","].test(numeral) ? Number(numeral.replaceAll(".", "").replace(",", ".")) : fraction,
  };
  return Object.fromEntries(Object.entries(readings).filter(([, each]) => /\d/.test(numeral) && Number.isFinite(each)));
}

/** Nobody writes pounds, or a count of things, to three places. */
const hasNoThousandths = (field: Field) => (field.kind.type === "number" && field.kind.whole) || unitOf(field) === "£";

/** `mark` (the list's decimal mark) or the field decides what 1,500 means. Non-numeric text is returned unchanged. */
export function numberInText(text: string, field: Field, mark?: DecimalMark): number | string {
  const readings = readingsOf(text, field);
  const all = [...new Set(Object.values(readings))];
  if (all.length < 2) return all[0] ?? text;
  if (mark) return readings[mark]!;
  if (hasNoThousandths(field)) return Math.max(...all.map(Math.abs)) * Math.sign(all[0]!);
  throw new InputError(`${quoted(text)} could be ${all.join(" or ")}. Write it as one of those.`);
}

/** Parses an entry in a box or an option if it is a number. 1.125 and 120,000 are read the way the pane shows them. */
export function typedNumber(field: Field, given: unknown): unknown {
  if (field.kind.type === "choice" || typeof given !== "string") return given;
  if (field.kind.type === "text") return field.kind.respelled?.(given) ?? given;
  const isOurFormat = !hasNoThousandths(field) && (!given.includes(",") || given.includes(",000"));
  return numberInText(given, field, isOurFormat ? "." : undefined);
}

/** Reads what someone has typed for a field, and says which field an ambiguous number was for. */
export function readTyped(what: string, field: Field, given: unknown): Option | undefined {
  const { value, error } = attempt(() => typedNumber(field, given));
  if (error) throw new InputError(`${what}: ${error.message}`);
  return readField(what, field, value);
}
