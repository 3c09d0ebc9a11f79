/** A released template as data: JSON with each cell, style, field, kind and ruling written once, gzipped, in base 64. */
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { DATE } from "../../lib/dates/dates";
import { choice, NAME, number, TEXT, type Field } from "../../lib/fields/kinds";
import { mapValues } from "../../lib/records";
import type { SheetPlan, Template } from "../layout/plan";

/** The keys whose values are written once. The last is a cell's address. */
const SHARED = /^(style|field|kind|orNumber|rulings|source|[A-Z]+\d+)$/;

/** Keys that format 2 spelt another way. */
const RENAMED: Record<string, string> = { figure: "constant", standing: "authority" };

type Sheets = Pick<Template, "format" | "sheets">;

/** A released format's file. */
export interface Frozen {
  gzip: string;
  /** For each choice of games, the positions of its sheets among all that are frozen. Format 1 always had every game. */
  choices?: Record<string, number[]>;
}

interface Packed {
  shared: unknown[];
  template: Sheets;
}

/** Copies JSON, innermost first, putting what `change` gives in place of each value under a shared key. */
function withShared(value: unknown, change: (value: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => withShared(each, change));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]) => {
    const inner = withShared(each, change);
    return [Object.hasOwn(RENAMED, key) ? RENAMED[key] : key, SHARED.test(key) ? change(inner) : inner];
  });
  return Object.fromEntries(entries);
}

/** `templates` has one for each choice of games. */
export function freeze(format: number, templates: Record<string, Template>): Frozen {
  const sheets = [...new Set(Object.values(templates).flatMap((each) => each.sheets))];
  const shared = new Map<string, number>();
  const template = withShared(JSON.parse(JSON.stringify({ format, sheets })), (value) => {
    const text = JSON.stringify(value);
    if (!shared.has(text)) shared.set(text, shared.size);
    return shared.get(text);
  });
  const packed = JSON.stringify({ shared: [...shared.keys()].map((text) => JSON.parse(text)), template });
  return {
    gzip: btoa(strFromU8(gzipSync(strToU8(packed), { level: 9, mtime: 0 }), true)),
    choices: mapValues(templates, (each) => each.sheets.map((plan) => sheets.indexOf(plan))),
  };
}

/** JSON has no functions, so a kind gets its `read` again. A kind of text is known by how its description begins. */
function restoreKind(value: unknown): unknown {
  const kind = value as Field["kind"];
  if (kind.type === "number") return { ...number(kind), accepts: kind.accepts };
  if (kind.type === "choice")
    return choice(...kind.options.map(({ value, word, spellings }) => [value, word, ...spellings] as const));
  if (kind.type !== "text") return value;
  const current = kind.accepts.startsWith("a name") ? NAME : kind.accepts.startsWith("a real date") ? DATE : TEXT;
  return { ...current, ...kind };
}

/** The template for a choice of games, such as "futures,ether". */
export function thaw({ gzip, choices }: Frozen, games: string): Sheets {
  const { shared, template }: Packed = JSON.parse(strFromU8(gunzipSync(strToU8(atob(gzip), true))));
  const thawed: unknown[] = [];
  // Format 1 has its cells in place.
  const lookUp = (value: unknown): unknown =>
    typeof value === "number" ? (thawed[value] ??= restoreKind(withShared(shared[value], lookUp))) : value;
  const sheets = choices?.[games]?.map((index) => template.sheets[index]) ?? template.sheets;
  return {
    format: template.format,
    sheets: (withShared(sheets, lookUp) as SheetPlan[]).map((plan) => ({ ...plan, tables: plan.tables ?? {} })),
  };
}
