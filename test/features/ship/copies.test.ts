import { audit } from "../../../src/features/audit/audit";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { totalWarning } from "../../../src/features/ship/sheets/priceCheck";
import { buildShip } from "../../../src/features/template/build";
import { designEntries, filledTemplate, storeResults, template } from "../../../src/features/template/template";
import { showOnTravelSheet } from "../../../src/features/travel/sheets/travelShip";
import { valuesOf } from "../../support/books";
import { located, where, withCells } from "../../support/edits";
import { withChange } from "../../support/writer";

/** What the audit finds in a workbook with a second ship of the same design. */
function audited(changes) {
  const first = filledTemplate("plain", designEntries(ASTRONEF), template([]));
  const book = storeResults(withCells(withChange(first, buildShip(first, ASTRONEF, "plain")), changes));
  return { book, findings: located(audit(book)) };
}

test.each(["Astronef!LineCosts", "Astronef!HullCost", "Astronef!Body"])(
  "a second ship with %s overtyped fails its own audit, and not the first ship's",
  (cell) => {
    const { book, findings } = audited({ [cell]: { value: 5 } });
    expect(findings).toEqual([`${where(book, cell)} overtyped formula`]);
  },
);

test("a problem in the first ship affects only that ship", () => {
  const { book, findings } = audited({ "Ship!LineCosts": { value: 5 }, "Astronef!ShipName": { value: "Stella" } });
  expect(findings).toEqual([`${where(book, "Ship!LineCosts")} overtyped formula`]);
  expect(Math.round(valuesOf(book, "Astronef")("TotalCost"))).toBe(177_082);
});

describe("the journey", () => {
  // To Neptune and back is 6.22 weeks. The second ship has supplies for one.
  const twoShips = () => {
    const first = filledTemplate("plain", { ...designEntries(ASTRONEF), TravelTo: "Neptune" }, template([]));
    return withChange(first, buildShip(first, { ...ASTRONEF, name: "Tern", supplyWeeks: 1 }, "plain"));
  };

  test("is checked on each ship's own sheet", () => {
    const book = storeResults(twoShips());
    expect(["Ship", "Tern"].map((sheet) => valuesOf(book, sheet)("JourneyVerdict"))).toEqual([
      "Earth to Neptune and back. Supplies last: yes. Cores last: yes. Engines suffice: yes.",
      "Earth to Neptune and back. Supplies last: NO. Cores last: yes. Engines suffice: yes.",
    ]);
  });

  test("is checked on Travel for any ship, and follows a ship that has a sheet", () => {
    const book = twoShips();
    const journeyChecks = (now) => ["TravelShipName", "SuppliesLast", "CoresLast"].map(valuesOf(storeResults(now)));
    withChange(book, showOnTravelSheet(book, ASTRONEF, "Tern"));
    expect(journeyChecks(book)).toEqual(["Tern", "No", "Yes"]);
    expect(journeyChecks(withCells(book, { "Tern!SupplyWeeks": { value: 7 } }))).toEqual(["Tern", "Yes", "Yes"]);
    withChange(book, showOnTravelSheet(book, { ...ASTRONEF, name: "=Skua", enduranceWeeks: 6 }));
    expect(journeyChecks(book)).toEqual(["=Skua", "Yes", "No"]);
  });
});

test("the pane says when a sheet's total differs from the rules", () => {
  for (const same of [1000, 1000 + 1e-10, undefined, { error: "#BUSY!" }])
    expect(totalWarning(same, 1000)).toBeUndefined();
  expect(totalWarning(905, 1000)).toMatch(/shows £905, but the rules give £1,000\..*Tools > Audit/);
  expect(totalWarning(1000.2, 1000)).toContain("differs slightly");
  expect(totalWarning({ error: "#REF!" }, 1000)).toContain("shows #REF!");
  expect(totalWarning({ error: "#NAME?" }, 1000)).toContain("Try Repair");
});

test("Undo names a new ship's sheet only if it differs from the ship's name", () => {
  const book = filledTemplate("plain", designEntries(ASTRONEF), template([]));
  const [first, second] = [1, 2].map(() =>
    ((change) => (withChange(book, change), change.title))(buildShip(book, ASTRONEF, "plain")),
  );
  expect([first, second]).toEqual(["building Astronef", "building Astronef on the sheet Astronef (2)"]);
});
