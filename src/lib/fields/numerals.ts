/** Figures as people write them, in a list, a box or an option: £1,500 or 1.500,25 or 1½ or 26 weeks. */
import { attempt } from "../attempt";
import { memoised } from "../records";
import { quoted } from "../text/words";
import { InputError, readField, type Field, type Option } from "./kinds";

export type DecimalMark = "." | ",";

type Measured = Pick<Field, "label" | "unit">;

export const DATE_BY_MISTAKE =
  "Excel makes one of an entry such as 1/2. Set the cell's format to General, and type it again.";

/** Anything longer is no figure, and is not looked into. */
const LONGEST_FIGURE = 60;

const WAYS = {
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

/** The figure alone. A unit that is not the field's own stays, and is refused later. A count may name what it counts. */
function bare(text: string, field: Measured): string {
  const unit = unitOf(field);
  const figure = text
    .replace(/[¼-¾⅐-⅞]/, (fraction) => ` ${fraction.normalize("NFKD")}`)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[−–+-] ?/, (sign) => (sign.startsWith("+") ? "" : "-"))
    .replace(/(?<=\d)[ '’](?=\d{3}(?![\d/⁄]))/g, "")
    .replace(/^(-?)£ ?/, (whole, sign: string) => (unit?.startsWith("£") ? sign : whole));
  const [, digits, words] = /^([\d .,/⁄+-]+?) ?([a-z£°"].*)$/i.exec(figure) ?? [];
  const isOwn = (own = "") => own !== "" && isUnit(words!, own);
  return words && (unit ? isOwn(unit) : isOwn(field.label) || isOwn(field.label.split(" ").at(-1))) ? digits! : figure;
}

/** What the text would mean with each decimal mark that can read it. */
export function readingsOf(text: string, field: Measured): Partial<Record<DecimalMark, number>> {
  if (text.length > LONGEST_FIGURE) return {};
  const figure = bare(text, field);
  const [, sign, units = 0, over, under] = FRACTION.exec(figure) ?? [];
  const fraction = (sign === "-" ? -1 : 1) * (Number(units) + Number(over) / Number(under));
  const readings = {
    ".": WAYS["."].test(figure) ? Number(figure.replaceAll(",", "")) : fraction,
    ",": WAYS[","].test(figure) ? Number(figure.replaceAll(".", "").replace(",", ".")) : fraction,
  };
  return Object.fromEntries(Object.entries(readings).filter(([, each]) => /\d/.test(figure) && Number.isFinite(each)));
}

/** Nobody writes pounds, or a count of things, to three places. */
const hasNoThousandths = (field: Field) => (field.kind.type === "number" && field.kind.whole) || unitOf(field) === "£";

/** 1,500 is settled by `mark`, the way the rest of a list is written, or by its field. Text that is no figure is given back. */
export function numberInText(text: string, field: Field, mark?: DecimalMark): number | string {
  const readings = readingsOf(text, field);
  const all = [...new Set(Object.values(readings))];
  if (all.length < 2) return all[0] ?? text;
  if (mark) return readings[mark]!;
  if (hasNoThousandths(field)) return Math.max(...all.map(Math.abs)) * Math.sign(all[0]!);
  throw new InputError(`${quoted(text)} could be ${all.join(" or ")}. Write it as one of those.`);
}

/** An entry in a box or an option, as a number if it is one. We show 1.125 and 120,000 ourselves, so they mean what we do. */
export function typedNumber(field: Field, given: unknown): unknown {
  if (field.kind.type === "choice" || typeof given !== "string") return given;
  if (field.kind.type === "text") return field.kind.respelled?.(given) ?? given;
  const isAsWeWrite = !hasNoThousandths(field) && (!given.includes(",") || given.includes(",000"));
  return numberInText(given, field, isAsWeWrite ? "." : undefined);
}

/** Reads what someone has typed for a field, and says which field an ambiguous figure was for. */
export function readTyped(what: string, field: Field, given: unknown): Option | undefined {
  const { value, error } = attempt(() => typedNumber(field, given));
  if (error) throw new InputError(`${what}: ${error.message}`);
  return readField(what, field, value);
}
