/** What a user is told before an upgrade, and what is done about it. */
import type { Edit } from "../../../workbook/edits/change";
import type { Template } from "../../../workbook/layout/plan";
import type { Book } from "../../../workbook/model/book";
import { zeroUncountedExtras } from "./format1";

/** Rulings and limits that may give another answer than they did, by the format that changed them. */
const CHANGED: Record<number, string[]> = {
  2: [
    'Military armour: a shot now rolls its whole Effect against the armour. For the earlier ruling, set "A shot at armour rolls against BODY" to 1 on the Rules sheet.',
    "Large values: figures up to 18 are now read from the contest table as they are, so a contest with a figure of 16 to 18 may have other odds.",
    "Impossible navigation: it still fails, but is now rolled for its margin.",
    "Travel: an angle beyond 360 degrees is now refused.",
    "Travel: engines now suffice only if they can also leave Earth, and have 3 g for a call at Jupiter or its moons.",
    "Travel: a blank alignment now follows the campaign date, if there is one. Clear a pasted angle to have it do so.",
    "Extras: one with figures and no number is now one item. Any that you have gets a 0, so no price changes.",
    "Being lighter than the BODY table is now a note, and is not counted among a ship's warnings.",
    "The Fleet shows a printed figure only while the ship and her rules are as published.",
    "The spellings move to the foot of the Rules sheet. You may delete the Words sheet.",
  ],
};

/** What must be typed so that a changed ruling changes no figure. */
export const editsToKeepResults = (book: Book, from: Template, to: Template): Edit[] =>
  from.format === 1 && to.format > 1 ? zeroUncountedExtras(book) : [];

const figuresOf = ({ sheets }: Template) =>
  sheets.flatMap(({ cells }) => Object.values(cells).flatMap(({ constant: figure }) => figure ?? []));

export function changedRulings(from: Template, to: Template): string[] {
  const older = new Map(figuresOf(from).map(({ name, value }) => [name, value]));
  return [
    ...Object.entries(CHANGED).flatMap(([format, news]) => (+format > from.format && +format <= to.format ? news : [])),
    ...figuresOf(to)
      .filter(({ name, value }) => (older.get(name) ?? value) !== value)
      .map(
        ({ name, label, value }) =>
          `${label}: the usual figure was ${older.get(name)} and is now ${value}. Yours stays.`,
      ),
  ];
}
