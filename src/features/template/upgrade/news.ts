/** The rule changes listed before an upgrade. */
import type { Template } from "../../../workbook/layout/plan";

/** Rulings and limits that may give different results, by the format that changed them. */
const CHANGED: Record<number, string[]> = {
  2: [
    'Military armour: a shot now rolls its whole Effect against the armour. For the earlier ruling, set "A shot at armour rolls against BODY" to 1 on the Rules sheet.',
    "Large values: values up to 18 are now read directly from the contest table, so a contest with a value of 16 to 18 may have different odds.",
    "Impossible navigation: it still fails, but is now rolled for its margin.",
    "Travel: an angle beyond 360 degrees is now refused.",
    "Travel: engines must now also be able to leave Earth, and must give 3 g for a stop at Jupiter or its moons.",
    "Travel: a blank alignment now follows the campaign date, if there is one. To use the date, clear any pasted angle.",
    "Extras: an extra with values but no number now counts as one item. Your existing ones get the number 0, so no price changes.",
    "Being lighter than the BODY table is now a note, and is not counted among a ship's warnings.",
  ],
  3: [
    "Itinerary: a leg among a planet's moons now takes more than ten hours if its acceleration is too low for that.",
    "Campaign: each journal row gains a Kind, Working pairs becomes Pairs lost, and the rows so far become session 1. The dead now draw no wages.",
    "People: fighters' attributes, inventors' skills and backgrounds move to the Campaign sheet. The Backgrounds sheet goes.",
    "Royalties: each patent is now paid from its own date. One with no date has no back pay.",
    "The plain edition now needs Excel 2019 or LibreOffice 7.4.",
    "Parts, hulls and makes move to the Catalogue sheet, places to the Travel sheet, and the Fleet's extras to the Extras sheet. The Audit sheet goes.",
  ],
};

const constantsOf = ({ sheets }: Template) =>
  sheets.flatMap(({ cells }) => Object.values(cells).flatMap(({ constant }) => constant ?? []));

export function changedRulings(from: Template, to: Template): string[] {
  const older = new Map(constantsOf(from).map(({ name, value }) => [name, value]));
  return [
    ...Object.entries(CHANGED).flatMap(([format, news]) => (+format > from.format && +format <= to.format ? news : [])),
    ...constantsOf(to)
      .filter(({ name, value }) => (older.get(name) ?? value) !== value)
      .map(
        ({ name, label, value }) =>
          `${label}: the default value was ${older.get(name)} and is now ${value}. Your value is kept.`,
      ),
  ];
}

export const aboutNotes = (isHidden: boolean) =>
  `Notes now appear on cards and in links, which players see. ${isHidden ? "Yours move to the Referee's notes, which are secret." : "Put anything secret in the Referee's notes."}`;
