/** Forum markup languages. Each escapes the user's text. */

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export interface Dialect {
  /** Escapes text. */
  words(text: string): string;
  heading(text: string): string;
  bold(text: string): string;
  italic(text: string): string;
  list(items: string[]): string;
  quote(lines: string[]): string;
}

export const MARKDOWN: Dialect = {
  // Also escapes anything that would start a list, a horizontal rule or an automatic link.
  words: (text) => text.replace(/[\\`*_[\]<>#|~&$@^]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&"),
  heading: (text) => `## ${text}`,
  bold: (text) => `**${text}**`,
  italic: (text) => `*${text}*`,
  list: (items) => items.map((item) => `- ${item}`).join("\n"),
  quote: (lines) => lines.map((line) => `> ${line}`).join("  \n"),
};

export const BBCODE: Dialect = {
  // No escape works on every forum. A zero-width space breaks a tag and is invisible.
  words: (text) => text.replaceAll("[", "[\u200B"),
  heading: (text) => `[size=150][b]${text}[/b][/size]`,
  bold: (text) => `[b]${text}[/b]`,
  italic: (text) => `[i]${text}[/i]`,
  list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"].join("\n"),
  quote: (lines) => `[quote]${lines.join("\n")}[/quote]`,
};
