import { ASTRONEF } from "../../../src/games/futures/rules/ship/samples";
import { totalWarning } from "../../../src/games/futures/sheets/departure";
import { buildShip } from "../../../src/template/build";
import { designEntries, filledTemplate, storeResults } from "../../../src/template/template";
import { valuesOf } from "../../support/books";
import { withChange } from "../../support/desk";
import { withCells } from "../../support/edits";

/** The banners of the first ship, and of a second with the same design. */
function banners(changes) {
  const first = filledTemplate("plain", designEntries(ASTRONEF));
  const book = storeResults(withCells(withChange(first, buildShip(first, ASTRONEF, "plain")), changes));
  return ["Ship", "Astronef"].map((sheet) => valuesOf(book, sheet)("ShipStatus"));
}

test.each([
  ["an overtyped line", { "Astronef!J11": { value: 5 } }],
  ["an overtyped BODY", { "Astronef!Body": { value: 5 } }],
  ["another input", { "Astronef!Lifeboats": { value: 1 } }],
  ["another name", { "Astronef!ShipName": { value: "Astro" } }],
])("a copy with %s claims no verdict", (_, changes) => {
  const [first, copy] = banners(changes);
  expect(first).toMatch(/Audit of Astronef: all checks agree\.$/);
  expect(copy).toMatch(/The Audit sheet does not cover this ship\.$/);
});

test("the first ship's fault is hers alone", () => {
  const [first, copy] = banners({ "Ship!J11": { value: 5 }, "Astronef!ShipName": { value: "Stella" } });
  expect(first).toMatch(/^Problem\. .*checks that fail/);
  expect(copy).not.toMatch(/Problem|checks/);
});

test("the pane says when a sheet's total is not the rules'", () => {
  for (const same of [1000, 1000 + 1e-10, undefined, { error: "#BUSY!" }])
    expect(totalWarning(same, 1000)).toBeUndefined();
  expect(totalWarning(905, 1000)).toMatch(/shows £905, but the rules give £1,000\..*Audit tab/);
  expect(totalWarning(1000.2, 1000)).toContain("a little off");
  expect(totalWarning({ error: "#REF!" }, 1000)).toContain("shows #REF!");
  expect(totalWarning({ error: "#NAME?" }, 1000)).toContain("Try Repair");
});

test("Undo names a new ship's sheet only if it is not called after her", () => {
  const book = filledTemplate("plain", designEntries(ASTRONEF));
  const [first, second] = [1, 2].map(() =>
    ((change) => (withChange(book, change), change.title))(buildShip(book, ASTRONEF, "plain")),
  );
  expect([first, second]).toEqual(["building Astronef", "building Astronef on the sheet Astronef (2)"]);
});
