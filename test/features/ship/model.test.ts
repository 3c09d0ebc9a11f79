import fc from "fast-check";
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { designFromData } from "../../../src/features/ship/rules/designFile";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { shipEntries, shipNameOf } from "../../../src/features/ship/sheets/shipNames";
import { filledTemplate, template } from "../../../src/features/template/template";
import { agree, calculating, lazilyCalculated } from "../../support/books";
import { anyDesign, PUBLISHED } from "../../support/designs";
import { overlaid, typed } from "../../support/edits";
import { fleetCell } from "../../support/fleet";
import { modelOf } from "../../support/model";
import { withChange } from "../../support/writer";

const DESIGNS = fc
  .sample(anyDesign, { numRuns: 300, seed: 1994 })
  .map((design, index) => ({ ...design, name: `Ship ${index}` }));

test.each(PUBLISHED.filter(({ key }) => key in modelOf(ASTRONEF)))(
  "the model gives $ship's published $key",
  ({ design, key, value, places }) => expect(modelOf(designFromData(design))[key]).toBeCloseTo(value, places),
);

describe.each([0, 1])("with RootWeeksOnly at %i, the model agrees with", (RootWeeksOnly) => {
  const expectModel = (design, valueOf) =>
    expect(
      Object.entries(modelOf(design, RootWeeksOnly === 1))
        .map(([key, model]) => ({ ship: design.name, key, model, ours: valueOf(key) }))
        .filter(({ model, ours }) => !agree(model, ours)),
    ).toEqual([]);
  const bookIn = (edition) => filledTemplate(edition, { ...shipEntries(ASTRONEF), RootWeeksOnly }, template([]));

  test("the rules", () => {
    for (const design of DESIGNS) {
      const result = shipResult({ ...design, houseRules: { RootWeeksOnly } });
      expectModel(design, (key) => result[key]);
    }
  });

  test.each(["plain", "add-in"])("the %s Ship sheet", (edition) => {
    const book = bookIn(edition);
    for (const design of DESIGNS.slice(0, 15)) {
      const valueOf = calculating(overlaid(book, typed(shipEntries(design))));
      expectModel(design, (key) => valueOf(shipNameOf(key)));
    }
  });

  test.each(["plain", "add-in"])("the %s Fleet", (edition) => {
    const [book, designs] = [bookIn(edition), DESIGNS.slice(15, 55)];
    lazilyCalculated(withChange(book, addToFleet(book, designs)));
    const { ships } = readFleet(book);
    for (const design of designs) {
      const { row } = ships.find((ship) => ship.design.name === design.name);
      expectModel(design, (key) => fleetCell(book, row, key).value);
    }
  });
});
