import fc from "fast-check";
import { audit } from "../../../src/features/audit/audit";
import { chooseShip } from "../../../src/features/fleet/sheets/chooseShip";
import { addToFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { cardOf } from "../../../src/features/handouts/rules/cardContents";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, sampleNamed, SAMPLES } from "../../../src/features/ship/rules/samples";
import { anotherShip, storeResults, workbookFor } from "../../../src/features/template/template";
import { areaOf } from "../../../src/workbook/model/address";
import { Names } from "../../../src/workbook/model/names";
import { calculating, valuesOf } from "../../support/books";
import { cardRows, expectCard } from "../../support/card";
import { after } from "../../support/copies";
import { anyDesign } from "../../support/designs";
import { withCells } from "../../support/edits";
import { inList } from "../../support/fleet";
import { calculated } from "../../support/journal";

const [NOVA, BARON] = [sampleNamed("Nova"), sampleNamed("Steel Baron")];

test("the guns have the worldbook's values", () => {
  const rows = [ASTRONEF, NOVA].flatMap((design) => cardOf(design).guns).filter(({ effect }) => effect);
  expect(rows.map(({ range, rate, burst, effect, wounds }) => [range, rate, burst, effect, wounds])).toEqual([
    ["4 miles", "1 in 2 rounds", "10 ft", "25 (incendiary 15)", "A:I B:C C:K"],
    ["7 miles", "1 in 3 rounds", "20 ft", "40 (incendiary 30)", "A:I B:C C:K"],
    ["Dropped", "", "20 ft", "30", "A:I B:C C:K"],
  ]);
});

test.each([
  [1907, ["Not till 1911", "Never", "Not till 1909", "Not till 1908", "Yes"]],
  [1908, ["Not till 1911", "Never", "Not till 1909", "Yes", "Yes"]],
  [1910, ["Not till 1911", "Never", "Yes", "Yes", "Yes"]],
  [1911, ["Yes", "Never", "Yes", "Yes", "Yes"]],
  [undefined, ["From 1911", "Never", "From 1909", "From 1908", "Yes"]],
])("in %s, the card says which guns fire in a vacuum", (year, answers) => {
  const { guns } = cardOf({ ...NOVA, maximGuns: 1, pneumaticCannon: 1, year });
  expect(guns.map(({ vacuum }) => vacuum)).toEqual(answers);
});

test("the Difficulties match the book, and only those that apply to the ship are listed", () => {
  const values = (design) => cardOf(design).difficulties.map(([, value]) => Number(value));
  // 6; Mk II, -2; failed, +2; 8; at 2 g, +1; seals, 8.
  expect(values(BARON)).toEqual([6, 4, 8, 8, 9, 8]);
  // 6, Tesla +2, no telescope +2; 8, Tesla -1.
  expect(values(sampleNamed("Shanghai Princess"))).toEqual([10, 7]);
});

test("there are boxes only for what the ship has, and in a long row each box counts for several", () => {
  expect(cardOf(NOVA).stores.map(({ label, boxes, each }) => [label, boxes, each])).toEqual([
    ["Supplies, weeks", 10, 1],
    ["Charge, weeks", 26, 1],
    ["Spare crystals", 4, 1],
    ["Gatling bursts", 40, 1],
    ["8-inch shells", 50, 2],
    ["Bombs", 6, 1],
  ]);
});

const RULES = { CrystalDivisor: 140, LifeboatVolume: 16, BrickBody: 20, ShellCannon: 30 };

test("only the house rules that affect the ship are listed", () => {
  const design = { ...ASTRONEF, houseRules: RULES };
  expect(cardOf(design).houseRules).toEqual([
    "Crystal divisor is 140, and not 150.",
    "Shells: cannon is 30, and not 25.",
  ]);
  expect(cardRows(workbookFor(design, "plain", [])).at(-2)).toEqual(["Crystal divisor 140. Shells: cannon 30."]);
});

describe("the Card sheet", () => {
  const BOOK = workbookFor(ASTRONEF, "add-in", []);
  const choosing = (name) => storeResults(withCells(BOOK, { CardShip: { value: name } }));

  test("gives the same numbers for any ship", () => {
    for (const design of [BARON, { ...NOVA, houseRules: RULES }, ...fc.sample(anyDesign, { numRuns: 6, seed: 2 })])
      expectCard(workbookFor(design, "plain", []), design);
  });

  test("shows the ship of the Fleet that is named, and says so if there is none", () => {
    expectCard(choosing("hms nova"), NOVA);
    expect(["Dodo", "S*"].map((name) => cardRows(choosing(name))[0])).toEqual([
      ["Problem: The Fleet has no ship of that name."],
      ["Problem: The Fleet has several ships of that name."],
    ]);
  });

  test("shows any ship of the Fleet as it would from its own sheet, with its warnings", () => {
    const designs = fc
      .sample(anyDesign, { numRuns: 5, seed: 3 })
      .map((design, index) => ({ ...design, name: `Ship ${index}` }));
    const book = after(BOOK, (now) => addToFleet(now, designs));
    for (const design of designs) {
      const shown = calculated(withCells(book, { CardShip: { value: design.name } }));
      expectCard(shown, design);
      expect(calculating(shown)('TEXTJOIN(" ",TRUE,CardWarnings)')).toBe(shipResult(design).warnings.join(" "));
    }
  });

  test("can be switched by the pane to a second sheet, the Fleet or a published ship, and still passes the audit", () => {
    const second = after(BOOK, () => ({ add: anotherShip(BARON, "add-in", "Her's") }));
    const shown = (book, design, home) => storeResults(after(book, (now) => chooseShip(now, "Card", design, home)));
    const inFleet = shown(second, NOVA, { isInFleet: true });
    expectCard(inFleet, NOVA);
    const published = shown(inFleet, SAMPLES[6].design, {});
    expectCard(published, SAMPLES[6].design);
    expect(audit(published)).toEqual([]);
    const linked = shown(published, BARON, { sheet: "Her's" });
    expect(audit(linked)).toEqual([]);
    expectCard(storeResults(withCells(linked, { "'Her''s'!Bombs": { value: 3 } })), { ...BARON, bombs: 3 });
  });

  test("never shows another price than the ship's own sheet or row", () => {
    const changed = { CoreMass: { value: 79 } };
    const expectPriceOf = (sheet, book) => {
      const values = valuesOf(storeResults(book), sheet);
      expect([cardRows(book)[0][1], values("ShipStatus")]).toEqual([
        values("TotalCost"),
        expect.stringMatching(/^Problem: .* typed over/),
      ]);
    };
    expectPriceOf("Ship", withCells(BOOK, changed));
    const second = after(BOOK, () => ({ add: anotherShip(BARON, "add-in", "Two") }));
    const linked = after(second, (now) => chooseShip(now, "Card", BARON, { sheet: "Two" }));
    expectCard(storeResults(withCells(linked, changed)), BARON);
    expectPriceOf("Two", withCells(linked, { "Two!CoreMass": { value: 79 } }));
    const inFleet = withCells(BOOK, {
      CardShip: { value: "Astronef" },
      [inList(BOOK, FLEET, 0, "totalCost")]: { value: 5 },
    });
    expect(cardRows(storeResults(inFleet))[0]).toEqual(["Astronef", 5]);
  });

  test("the referee's notes are not on any printed page", () => {
    const book = workbookFor({ ...ASTRONEF, refereeNotes: "A spy" }, "plain", []);
    const { sheet, area } = new Names(book).target("RefereeNotes");
    const holding = book.sheets.flatMap(({ cells }) => Object.values(cells)).filter(({ value }) => /A spy/.test(value));
    expect([holding.length, area.top > areaOf(sheet.print.area).bottom]).toEqual([1, true]);
  });
});
