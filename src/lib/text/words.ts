/** Text helpers that messages share. */

/** "a, b or c" */
export function listOf(items: readonly string[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 week", "2 weeks" */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  const shown = formatNumber(count);
  return `${shown} ${shown === "1" ? singular : plural}`;
}

/** Cached, because creating a formatter is slow. */
const FORMATS: Intl.NumberFormat[] = [];

/** A number for display, with at most `places` decimal places. */
export function formatNumber(value: number, places = 2): string {
  const shown = Number(value.toFixed(places));
  FORMATS[places] ??= new Intl.NumberFormat("en-GB", { maximumFractionDigits: places, signDisplay: "negative" });
  return FORMATS[places].format(shown);
}

export function pounds(value: number): string {
  return `${value <= -0.5 ? "-" : ""}£${formatNumber(Math.abs(value), 0)}`;
}

/** "+2", "0", "-1" */
export function signed(value: number, show: (value: number) => string = formatNumber): string {
  return `${value > 0 ? "+" : ""}${show(value)}`;
}

/** The user's input, short enough to quote in a one-line message. */
export function quoted(value: unknown): string {
  if (value === null || value === undefined || value === "") return "blank";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

/** Escapes text for XML or HTML, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** "a, b and others", when there are more than `most`. */
export function someOf(items: readonly string[], most = 5): string {
  return listOf(items.length > most ? [...items.slice(0, most), "others"] : items, "and");
}

/** Adds a full stop, unless the text has closing punctuation already. */
export const sentence = (words: string) => words.trim().replace(/(?<![.!?]["”)]?)$/, ".");

export const fileNameFor = (name: string, ending: string) =>
  `${name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "Ship"}.${ending}`;
