/** A report, which is written out as text or laid out on a sheet. */

export interface Section {
  /** Its title, and then a heading for each other column. */
  heading: string[];
  rows: string[][];
  total?: string[];
  notes?: string[];
  /** Its second column is a sentence, and runs across the third. */
  isProse?: true;
  /** Its rows are never cut to save room on a sheet. */
  isWhole?: true;
}

export interface Report {
  title: string;
  lead: string[];
  sections: Section[];
  footnotes: string[];
}

export const filledSections = ({ sections }: Report) =>
  sections.filter(({ rows, total, notes = [] }) => rows.length + notes.length > 0 || total);

/** On one line, and no longer than this. */
export function cutTo(most: number, text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}
