/** A blank cell of the user's own range, which is 0 on the desktop and null on the web. */
import { SETTINGS } from "../../../src/features/ship/rules/keys";
import { rowOf } from "../../../src/features/ship/rules/row";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { gridOf } from "../../../src/workbook/model/address";
import { Names } from "../../../src/workbook/model/names";
import { savedWorkbook } from "../../support/fixtures";
import { call } from "../../support/functions";

const SMALL = { enginePairs: 1, maxAcceleration: 2, enduranceWeeks: 10, thirdClass: 2 };

const ship = (result, design, rules, ...changes) =>
  call(
    "SHIP",
    result,
    Object.entries(design),
    rules && Object.entries(rules),
    changes.map((each) => [[each]]),
  );

const doubt = (key) => ({ error: "#VALUE!", message: expect.stringMatching(`^${key} is 0 or blank.*type '0`) });

test("for every key, in either range, the desktop and the web give one answer", () => {
  const design = rowOf(SAMPLES.at(-1).design);
  const answers = (blank) =>
    [...SETTINGS.keys()].map((key) => {
      const { [key]: _, ...rest } = design;
      return [key, ship("totalCost", { ...design, [key]: blank }), ship("totalCost", rest, { [key]: blank })];
    });
  expect(answers(null)).toEqual(answers(0));
});

test.each([0, null])("%p is refused only where it would change the answer", (blank) => {
  expect(ship("peopleAboard", { ...SMALL, people: blank })).toEqual(doubt("people"));
  expect(ship("totalCost", SMALL, { LifeboatCost: blank, CrystalPrice: blank })).toEqual(doubt("CrystalPrice"));
  expect(ship("totalCost", { ...SMALL, extra1Cost: 50, extra1Count: blank })).toEqual(doubt("extra1Count"));
  const unused = { ...SMALL, bombs: blank, name: blank, extra1Name: blank, extra1Count: blank };
  expect(ship("totalCost", unused, { LifeboatCost: blank })).toEqual(ship("totalCost", SMALL));
  expect(call("CRYSTALCOST", 2, [["CrystalPrice", blank]])).toEqual(doubt("CrystalPrice"));
});

test("a true 0 is given as text, or as an argument", () => {
  expect([ship("peopleAboard", { ...SMALL, people: "0" }), ship("peopleAboard", SMALL, null, "people", 0)]).toEqual([
    [[0]],
    [[0]],
  ]);
  expect(ship("peopleAboard", { ...SMALL, people: "" })).toEqual([[2]]);
  expect(call("CRYSTALCOST", 2, [["CrystalPrice", "0"]])).toBe(0);
});

test("the workbook's own ranges, today's and a released one's, may hold a true 0", async () => {
  const rangesOf = (book) =>
    ["ShipDesign", "HouseRules"].map((name) => {
      const { sheet, area } = new Names(book).target(name);
      const rows = gridOf(area).map((row) => row.map((address) => sheet.cells[address]?.value ?? 0));
      return rows.map(([key, value]) => [key, ["people", "CrystalPrice"].includes(key) ? 0 : value]);
    });
  for (const book of [workbookFor(ASTRONEF, "add-in", []), await savedWorkbook("add-in", { format: 2 })])
    expect(["peopleAboard", "crystalCost"].map((result) => call("SHIP", result, ...rangesOf(book), []))).toEqual([
      [[0]],
      [[0]],
    ]);
});
