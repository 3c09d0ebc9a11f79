import fc from "fast-check";
import { Explainer } from "../../../src/features/audit/explain";
import { SHIP_CONSTANTS } from "../../../src/features/catalogue/constants";
import { DESIGN_FIELDS } from "../../../src/features/ship/rules/design";
import { RESULTS, shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { shipNameOf } from "../../../src/features/ship/sheets/shipNames";
import { template, workbookFor } from "../../../src/features/template/template";
import { gridOf } from "../../../src/workbook/model/address";
import { Names } from "../../../src/workbook/model/names";
import { agree, valuesOf } from "../../support/books";
import { anyDesign, anyHouseRules, nudged, PUBLISHED } from "../../support/designs";
import { withCells } from "../../support/edits";
import { call, METADATA } from "../../support/functions";

const refused = (pattern) => ({ error: "#VALUE!", message: expect.stringMatching(pattern) });
const asRange = (given) => (Array.isArray(given) ? given : [[given]]);
const column = (...values) => values.map((value) => [value]);
const ship = (result, design, rules, ...changes) => call("SHIP", result, design, rules, changes.map(asRange));

/** As desktop Excel passes it: a blank cell would be 0. */
function rangeIn(book, name) {
  const { sheet, area } = new Names(book).target(name);
  return gridOf(area).map((row) => row.map((address) => sheet.cells[address]?.value ?? 0));
}

const BOOK = workbookFor(ASTRONEF, "add-in", []);
const [DESIGN, RULES] = [rangeIn(BOOK, "ShipDesign"), rangeIn(BOOK, "HouseRules")];
const astronef = (result, ...changes) => ship(result, DESIGN, RULES, ...changes);
const near = (rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 6)));

test("the changes parameter is repeating and optional, because Excel will not install a required repeating range", () => {
  expect(METADATA.find(({ id }) => id === "SHIP")).toMatchObject({
    parameters: [
      {},
      { dimensionality: "matrix" },
      { optional: true },
      { dimensionality: "matrix", repeating: true, optional: true },
    ],
    result: { dimensionality: "matrix" },
  });
});

test.each(PUBLISHED)("gives the $key of $ship", ({ design: { extras = [], ...inputs }, key, value, places }) => {
  const ofExtras = extras.flatMap((extra, index) =>
    Object.entries(extra).map(([name, value]) => [`extra${index + 1}${name}`, value]),
  );
  expect(ship(key, [...Object.entries(inputs), ...ofExtras], null)).toEqual([[expect.closeTo(value, places)]]);
});

test("a lifeboat raises the Astronef's price to £195,868, by key, label or name", () => {
  for (const [result, key] of [
    ["totalCost", "lifeboats"],
    [" Total cost ", "LIFEBOATS"],
  ])
    expect(astronef(result, key, 1)).toEqual([[expect.closeTo(195_868, 0)]]);
  expect(astronef("ShipMass", "Developing engine pairs", 2, "ShipYear", 1910)).toEqual(
    astronef("mass", "enginePairs", 2),
  );
});

test("with ShipDesign and HouseRules, SHIP matches every result of the sheet", () =>
  fc.assert(
    fc.property(anyDesign, anyHouseRules, (design, houseRules) => {
      const book = workbookFor({ ...design, houseRules }, "plain", []);
      const [value, given] = [valuesOf(book), [rangeIn(book, "ShipDesign"), rangeIn(book, "HouseRules")]];
      const differing = [...Object.keys(RESULTS), "warnings"].filter(
        (key) => !agree(ship(key, ...given)[0][0], value(shipNameOf(key))),
      );

      expect(differing).toEqual([]);
    }),
    { numRuns: 8 },
  ));

describe("a range of values", () => {
  const price = (changes, houseRules = {}) => shipResult({ ...ASTRONEF, ...changes, houseRules }).totalCost;

  test("for one key spills a column, whether it is a row or a column", () => {
    const expected = near([1, 2, 3].map((enginePairs) => [price({ enginePairs })]));
    expect(astronef("totalCost", "enginePairs", column(1, 2, 3))).toEqual(expected);
    expect(astronef("totalCost", "enginePairs", [[1, 2, 3]])).toEqual(expected);
  });

  test("for two keys spills a grid, with a row for each value of the first", () => {
    expect(
      astronef("totalCost", "hull", column("Flying brick", "cigar"), "lifeboats", 2, "CorePrice", [[1, 2, 3]]),
    ).toEqual(
      near(
        ["brick", "cigar"].map((hull) => [1, 2, 3].map((CorePrice) => price({ hull, lifeboats: 2 }, { CorePrice }))),
      ),
    );
  });

  test("can change an extra's inputs, where a blank count means one item", () => {
    expect(astronef("componentCost", "extra9Cost", column(10, 20), "extra9Count", [["", 0, 3]])).toEqual(
      near(
        [
          [10, 0, 30],
          [20, 0, 60],
        ].map((row) => row.map((more) => shipResult(ASTRONEF).componentCost + more)),
      ),
    );
  });

  test("for the second key, any input or constant gives what it gives alone", () => {
    const inputs = Object.entries(DESIGN_FIELDS).flatMap(([key, { kind }]) =>
      kind.type === "text" ? [] : [[key, kind.options?.slice(0, 2).map(({ value }) => value) ?? [1, 30]]],
    );
    const constants = [...SHIP_CONSTANTS.values()].map((each) => [each.name, [each.value, nudged(each)]]);
    for (const [key, values] of [...inputs, ...constants, ["extra1Mass", [1, 2]]]) {
      const crowd = key === "people" ? [] : ["people", 41];
      const alone = values.map((value) => astronef("totalCost", ...crowd, key, value)[0][0]);
      expect([key, astronef("totalCost", ...crowd, "owner", column("A", "B"), key, [values])]).toEqual([
        key,
        near([alone, alone]),
      ]);
    }
  });

  test("for any constant gives the same result as that house rule, and does not affect the next call", () => {
    const before = astronef("totalCost");
    for (const constant of SHIP_CONSTANTS.values())
      for (const key of ["totalCost", "body", "airSpeed"]) {
        const wanted = [nudged(constant), constant.value].map((value) => [
          shipResult({ ...ASTRONEF, houseRules: { [constant.name]: value } })[key],
        ]);
        expect(astronef(key, constant.name, column(nudged(constant), constant.value))).toEqual(near(wanted));
      }
    expect(astronef("totalCost")).toEqual(before);
  });
});

test.each([0, null, ""])("blank rows and cells that arrive as %p change nothing", (blank) => {
  const design = [
    ...DESIGN.filter(([key]) => key !== "year" && key !== "hull"),
    ["year", blank],
    ["hull", blank],
    [blank, blank],
  ];
  expect(ship("totalCost", design, [[blank]], blank, blank)).toEqual(astronef("totalCost"));
});

test("an error in a range is returned, and a formatted number is read as a number", () => {
  expect(astronef("mass", "lifeboats", column(1, { type: "Error", errorType: "Div0" })).error).toBe("#DIV/0!");
  expect(astronef("mass", "lifeboats", { type: "FormattedNumber", basicValue: 1 })).toEqual(
    astronef("mass", "lifeboats", 1),
  );
});

test.each([
  [() => astronef("lifeboats"), /That is an input, and not a result\.$/],
  [() => astronef("totalCost", "mass", 50), /That is a result, and not an input\.$/],
  [() => astronef("totalCost", 3, "enginePairs"), /The key comes first/],
  [() => astronef("totalCots"), /^result is "totalCots", which is not known\. The nearest is "totalCost"\.$/],
  [() => astronef("mass", "lifboats", 1), /"lifboats".*nearest is "lifeboats"/],
  [() => astronef("mass", "crystal divsor", 1), /nearest is "CrystalDivisor"/],
  [() => astronef("mass", "constructor", 1), /not known/],
  [() => ship("mass", [["engine pears", 1]]), /^design has "engine pears".*"enginePairs"/],
  [() => ship("mass", [["enginePairs", 1]]), /^maxAcceleration must be .* but is blank/],
  [() => ship("mass", column("enginePairs", 1)), /^design must be a range of two columns/],
  [() => ship("mass", DESIGN, [["lifeboats"]], 1), /^houseRules must be .*leave this argument empty/],
  [() => ship("mass", [...DESIGN, ["Lifeboats", 1]]), /^design has lifeboats twice/],
  [() => astronef("mass", "lifeboats"), /^lifeboats needs a value/],
  [() => astronef("mass", "enginePairs", column(1, 0)), /^enginePairs must be a whole number .* but is 0/],
  [
    () =>
      astronef("mass", "lifeboats", [
        [1, 2],
        [3, 4],
      ]),
    /one row or one column/,
  ],
  [() => astronef("mass", "lifeboats", [[1, 2]], "bombs", [[1, 2]], "rams", [[1, 2]]), /Only two keys/],
  [() => astronef("body", "Band2Tons", column(100, 300)), /^Band3Tons must be no less/],
  [() => astronef("mass", "lifeboats", Array(400).fill([1]), "bombs", Array(400).fill([1])), /limit is 100,000/],
])("bad call %# is refused, and the error names the cause", (asking, message) =>
  expect(asking()).toEqual(refused(message)),
);

test("Explain shows the steps of a call, from the change to the result", () => {
  const formula = 'ASTRO.SHIP("totalCost",ShipDesign,HouseRules,"lifeboats",Ship!S1)';
  const book = withCells(BOOK, { "Ship!S1": { value: 1 }, "Ship!S2": { formula, value: 195_868 } });
  const { calls, terms } = new Explainer(book).explain({ sheet: "Ship", address: "S2" });
  const steps = calls[0].working.map(({ label, value }) => [label, value]);
  expect(steps[0]).toEqual(["Lifeboats", "1"]);
  expect(steps).toContainEqual(["1 × Lifeboat", 1500]);
  expect(steps.at(-1)).toEqual(["Total cost", expect.closeTo(195_868, 0)]);
  expect(terms.map(({ spot }) => spot.address)).toEqual(["S1"]);
});

test("Explain finds the call from a spilled cell, but not from a cell outside the spill", () => {
  const formula = 'ASTRO.SHIP("totalCost",ShipDesign,HouseRules,"lifeboats",{0;1},"rams",{0,1})';
  const book = withCells(BOOK, { "Ship!Z1": { formula }, "Ship!AA2": { value: 5 }, "Ship!AA3": { value: 5 } });
  const from = (address) => new Explainer(book, template([])).explain({ sheet: "Ship", address }).spiltFrom?.address;
  expect([from("AA2"), from("AA3")]).toEqual(["Z1", undefined]);
});
