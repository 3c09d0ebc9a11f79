/** The markups of forums. In each, what a user wrote stays text. */

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export interface Dialect {
  /** Makes words safe. */
  words(text: string): string;
  heading(text: string): string;
  bold(text: string): string;
  italic(text: string): string;
  list(items: string[]): string;
  quote(lines: string[]): string;
}

export const MARKDOWN: Dialect = {
  // Besides its marks: what would begin a list or a rule, and an address that would become a link.
  words: (text) => text.replace(/[\\`*_[\]<>#|~&$@^]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&"),
  heading: (text) => `## ${text}`,
  bold: (text) => `**${text}**`,
  italic: (text) => `*${text}*`,
  list: (items) => items.map((item) => `- ${item}`).join("\n"),
  quote: (lines) => lines.map((line) => `> ${line}`).join("  \n"),
};

export const BBCODE: Dialect = {
  // It has no escape that every forum knows. A space of no width spoils a tag, and does not show.
  words: (text) => text.replaceAll("[", "[\u200B"),
  heading: (text) => `[size=150][b]${text}[/b][/size]`,
  bold: (text) => `[b]${text}[/b]`,
  italic: (text) => `[i]${text}[/i]`,
  list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"].join("\n"),
  quote: (lines) => `[quote]${lines.join("\n")}[/quote]`,
};
