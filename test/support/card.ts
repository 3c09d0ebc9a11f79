import { cardOf, carriedBy, platingOf } from "../../src/features/handouts/rules/cardContents";
import { shipName } from "../../src/features/ship/rules/record";
import { printedRows } from "./books";

/** The printed rows of the Card sheet that show anything. */
export const cardRows = (book) => printedRows(book, "Card").filter(({ length }) => length > 0);

const near = (value) =>
  typeof value === "number" ? expect.closeTo(value, 9 - Math.log10(Math.abs(value) + 1)) : "n/a";
const ungrouped = (text) => text.replace(/(?<=\d),(?=\d{3})/g, "");

/** Holds the Card sheet to the card that the rules give. */
export function expectCard(book, design) {
  const { ship, difficulties, guns, stores } = cardOf(design);
  const rows = cardRows(book);
  const under = (title, next) =>
    rows.slice(
      rows.findIndex(([first]) => first === title) + 1,
      rows.findIndex(([first]) => first === next),
    );
  expect(rows[0].map((each) => each.trim?.() ?? each)).toEqual([shipName(design), near(ship.totalCost)]);
  expect(under("", "Game statistics").at(-1)).toEqual([
    ungrouped(`Hull: ${design.hull}, in ${platingOf(design)}. ${carriedBy(design).join(", ")}.`),
  ]);
  expect(under("Game statistics", "Difficulties").flatMap(([, left, , right]) => [left, right])).toEqual(
    [
      design.maxAcceleration,
      ship.peopleAboard,
      ship.body,
      ship.battleStations,
      ship.platingStops,
      ship.crystalLifeMonths,
      ship.mass,
      ship.crystalCost,
      ship.airSpeed,
      ship.rechargeCost,
      ship.airDifficulty,
      ship.monthlyCost,
    ].map(near),
  );
  expect(under("Difficulties", "Guns").map(([label, value]) => [label, String(value)])).toEqual(difficulties);
  expect(under("Guns", "To tick off").filter(({ length }) => length > 1)).toEqual(
    guns.map(({ count, name, range, rate, burst, effect, wounds, vacuum }) =>
      [`${count} × ${name}`, range, rate, burst, effect, wounds, vacuum].filter(Boolean),
    ),
  );
  expect(
    under("To tick off", "House rules and notes").map(([label, boxes]) => [
      label.split(":")[0],
      boxes.replaceAll(" ", "").length,
    ]),
  ).toEqual(stores.map(({ label, boxes }) => [label, boxes]));
}
