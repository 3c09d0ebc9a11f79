import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { totalWarning } from "../../../src/features/ship/sheets/priceCheck";
import { buildShip } from "../../../src/features/template/build";
import { designEntries, filledTemplate, storeResults, template } from "../../../src/features/template/template";
import { showOnTravelSheet } from "../../../src/features/travel/sheets/travelShip";
import { valuesOf } from "../../support/books";
import { withCells } from "../../support/edits";
import { withChange } from "../../support/writer";

/** The banners of the first ship, and of a second with the same design. */
function banners(changes) {
  const first = filledTemplate("plain", designEntries(ASTRONEF), template([]));
  const book = storeResults(withCells(withChange(first, buildShip(first, ASTRONEF, "plain")), changes));
  return ["Ship", "Astronef"].map((sheet) => valuesOf(book, sheet)("ShipStatus"));
}

test.each([
  ["line", "Astronef!J11", "Cost of components"],
  ["hull cost", "Astronef!HullCost", "Total cost"],
  ["BODY", "Astronef!Body", "BODY"],
])("a second ship with an overtyped %s fails its own audit, and not the first ship's", (_, cell, checkName) => {
  const [first, copy] = banners({ [cell]: { value: 5 } });
  expect(first).toBe("No warnings. Audit of Astronef: all checks agree.");
  expect(copy).toContain(`Problem. Audit of Astronef: ${checkName} differs from its check`);
});

test("a problem in the first ship affects only that ship", () => {
  const changes = {
    "Ship!J11": { value: 5 },
    "Astronef!ShipName": { value: "Stella" },
    "Astronef!Telescopes": { value: 2 },
  };
  const [first, copy] = banners(changes);
  expect(first).toMatch(/^Problem\. .*differs from its check/);
  expect(copy).toBe("No warnings. Audit of Stella: all checks agree.");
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
