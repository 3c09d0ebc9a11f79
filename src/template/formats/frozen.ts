/** A released template as data: JSON with each style, field, kind and ruling written once, gzipped, in base 64. */
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { DATE } from "../../core/dates";
import { choice, NAME, number, TEXT, type Field } from "../../core/kinds";
import { mapValues } from "../../core/records";
import type { Template } from "../template";

const SHARED = new Set(["style", "field", "kind", "orNumber", "rulings", "source"]);

interface Packed {
  shared: unknown[];
  template: unknown;
}

/** Copies JSON, innermost first, putting what `change` gives in place of each value under a shared key. */
function withShared(value: unknown, change: (value: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => withShared(each, change));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]) => {
    const inner = withShared(each, change);
    return [key, SHARED.has(key) ? change(inner) : inner];
  });
  return Object.fromEntries(entries);
}

type Sheets = Pick<Template, "format" | "sheets">;

export function freeze({ format, sheets }: Sheets): string {
  const shared = new Map<string, number>();
  const template = withShared(JSON.parse(JSON.stringify({ format, sheets })), (value) => {
    const text = JSON.stringify(value);
    if (!shared.has(text)) shared.set(text, shared.size);
    return shared.get(text);
  });
  const packed: Packed = { shared: [...shared.keys()].map((text) => JSON.parse(text)), template };
  return btoa(strFromU8(gzipSync(strToU8(JSON.stringify(packed)), { level: 9, mtime: 0 }), true));
}

/** JSON has no functions, so a kind gets its `read` again. */
function revived(value: unknown): unknown {
  const kind = value as Field["kind"];
  if (kind.type === "number") return { ...number(kind), accepts: kind.accepts };
  if (kind.type === "text") return [NAME, DATE].find(({ accepts }) => accepts === kind.accepts) ?? TEXT;
  if (kind.type !== "choice") return value;
  return choice(...kind.options.map(({ value, word, spellings }) => [value, word, ...spellings] as const));
}

export function thaw(frozen: string): Sheets {
  const { shared, template }: Packed = JSON.parse(strFromU8(gunzipSync(strToU8(atob(frozen), true))));
  const thawed: unknown[] = [];
  const lookUp = (index: unknown) => thawed[index as number];
  for (const value of shared) thawed.push(revived(withShared(value, lookUp)));
  return withShared(template, lookUp) as Template;
}

/** A released format's file. */
export interface Frozen {
  /** The template with every game. */
  gzip: string;
  /** For each choice of fewer games: the names of its sheets, and those that differ. Format 1 always had them all. */
  fewer?: Record<string, { sheets: string[]; gzip: string }>;
}

export function freezeAll(all: Template, fewer: Record<string, Template>): Frozen {
  const variant = ({ format, sheets }: Template) => ({
    sheets: sheets.map(({ name }) => name),
    gzip: freeze({ format, sheets: sheets.filter((plan) => !all.sheets.includes(plan)) }),
  });
  return { gzip: freeze(all), fewer: mapValues(fewer, variant) };
}

export function thawFor({ gzip, fewer = {} }: Frozen, games: string): Sheets {
  const [all, variant] = [thaw(gzip), fewer[games]];
  if (!variant) return all;
  const plans = [...thaw(variant.gzip).sheets, ...all.sheets];
  return { ...all, sheets: variant.sheets.flatMap((name) => plans.find((plan) => plan.name === name) ?? []) };
}
