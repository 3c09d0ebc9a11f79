/** What a user is told before an upgrade. */
import type { Template } from "../template";

/** Rulings and limits that may give another answer than they did, by the format that changed them. */
const CHANGED: Record<number, string[]> = {
  2: [
    'Military armour: a shot now rolls its whole Effect against the armour. For the earlier ruling, set "A shot at armour rolls against BODY" to 1 on the Rules sheet.',
    "Large values: figures up to 18 are now read from the contest table as they are, so a contest with a figure of 16 to 18 may have other odds.",
    "Impossible navigation: it still fails, but is now rolled for its margin.",
    "Travel: an angle beyond 360 degrees is now refused.",
  ],
};

const figuresOf = ({ sheets }: Template) =>
  sheets.flatMap(({ cells }) => Object.values(cells).flatMap(({ figure }) => figure ?? []));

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
