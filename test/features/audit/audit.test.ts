import { audit } from "../../../src/features/audit/audit";
import { isFault, verdictOn } from "../../../src/features/audit/findings";
import { restoreFindings } from "../../../src/features/audit/restore";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { storeResults, workbookFor } from "../../../src/features/template/template";
import { putBack, putBackLabel } from "../../../src/workbook/edits/putBack";
import { storedSpelling } from "../../../src/workbook/formula/syntax";
import { addressOf, gridOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { Names } from "../../../src/workbook/model/names";
import { cellsOf, valuesOf } from "../../support/books";
import { withoutSheet } from "../../support/rearranged";

import { copyOf, located, where, withCells } from "../../support/edits";
import { withChange } from "../../support/writer";

const everyGame = workbookFor(ASTRONEF, "add-in");
/** Most tests need no other game, and run twice as fast without them. */
const book = workbookFor(ASTRONEF, "add-in", []);
const at = (name) => where(book, name);
const withNames = (change, of = book) => ({ ...of, names: of.names.flatMap(change) });
const recalculated = (changed) => {
  const copy = copyOf(changed);
  for (const { sheet, address, cell } of cellsOf(copy))
    if (cell.formula) sheetNamed(copy, sheet).cells[address] = { ...cell };
  return storeResults(copy);
};

describe("no false alarm", () => {
  test.each(["add-in", "plain"])("on the %s edition as written", (edition) => {
    expect(audit(workbookFor(SAMPLES[6].design, edition))).toEqual([]);
  });

  test.each([
    ["in the stored spelling", storedSpelling],
    [
      "with other spacing and capitals",
      (formula) =>
        formula.replace(/"[^"]*"|\[(?:[^[\]]|\[[^\]]*\])*\]|[^"[]+/g, (part) =>
          part[0] === '"' ? part : part.toLowerCase().replace(/[,*]/g, part[0] === "[" ? "$&" : " $& "),
        ),
    ],
    [
      "with Excel's @ and spare brackets",
      (formula) => `(${formula.replace("ASTRO.", "@ASTRO.").replace("IF(ShipOK,", "IF(@ShipOK,")})`,
    ],
    ["with FALSE() for FALSE", (formula) => formula.replaceAll("FALSE", "FALSE()")],
  ])("on formulas %s", (_, respell) => {
    const copy = copyOf(book);
    for (const { cells } of copy.sheets)
      for (const [address, cell] of Object.entries(cells))
        if (cell.formula) cells[address] = { ...cell, formula: respell(cell.formula) };
    expect(audit(copy)).toEqual([]);
  });

  test("on an input that is a formula, a retyped label or a note in the margin", () => {
    expect(
      audit(
        withCells(book, {
          FirstClass: { formula: "2*2", value: 4 },
          [at("FirstClass").replace(/![A-Z]+/, "!A")]: { value: "Telescopes" },
          "Ship!AZ5": { value: 7 },
        }),
      ),
    ).toEqual([]);
  });
});

describe("it finds", () => {
  test("a stored result that does not match the inputs, and nothing else", () => {
    const cell = new Names(book).cell("CrystalCost");
    const [finding, ...rest] = audit(withCells(book, { CrystalCost: { ...cell, value: 20_000 } }));
    expect([located([finding]), finding.text, rest]).toEqual([
      [`${at("CrystalCost")} wrong result`],
      expect.stringMatching(/shows 20,000, but the inputs give 20,833\./),
      [],
    ]);
  });

  test("results left stale by an input edited elsewhere", () => {
    expect(located(audit(withCells(book, { Lifeboats: { value: 1 } })))).toContain(`${at("TotalCost")} wrong result`);
  });

  test.each([
    [-5, "must be a whole number"],
    ["4", "a number stored as text"],
    [{ error: "#REF!" }, "shows #REF!"],
  ])("an input of %j", (value, words) => {
    const findings = audit(withCells(book, { FirstClass: { value } }));
    expect([located(findings), findings[0].text]).toEqual([
      [`${at("FirstClass")} invalid input`],
      expect.stringContaining(words),
    ]);
  });

  test.each([
    ["deleted", (name) => (name.name === "CorePrice" ? [] : name), "has been deleted"],
    [
      "pointed elsewhere",
      (name) => (name.name === "CorePrice" ? { ...name, refersTo: "Rules!$B$5" } : name),
      "points at Rules!$B$5",
    ],
    ["made a constant", (name) => (name.name === "CorePrice" ? { ...name, refersTo: "1" } : name), "points at 1"],
    [
      "hidden by a sheet's own",
      (name) => (name.name === "CorePrice" ? [name, { ...name, scope: "Ship", refersTo: "Rules!$B$5" }] : name),
      "points at Rules!$B$5",
    ],
  ])("a name %s", (_, change, words) => {
    const findings = audit(withNames(change));
    expect([located(findings), findings[0].text]).toEqual([
      [`${at("CorePrice")} broken name`],
      expect.stringContaining(words),
    ]);
  });

  test.each([0, 1, 2, 3, 4])("every deleted name, of one in 5 from number %d", (first) => {
    // Without both of these, the workbook would not be known for ours.
    const turnOf = (name, index) => ({ WorkbookFormat: 0, RulesOK: 1 })[name] ?? index % 5;
    const gone = everyGame.names.filter(({ name, table }, index) => !table && turnOf(name, index) === first);
    const findings = audit(withNames((each) => (gone.includes(each) ? [] : each), everyGame));
    expect(findings.map(({ kind, name }) => `${name} ${kind}`).sort()).toEqual(
      gone.map(({ name }) => `${name} broken name`).sort(),
    );
  });

  test("a number added to a sum", () => {
    const { sheet, area } = new Names(book).target("LineCosts");
    const blank = gridOf(area)
      .flat()
      .find((address) => !sheet.cells[address]?.formula);
    expect(located(audit(withCells(book, { [`Ship!${blank}`]: { value: -5000 } })))).toEqual([
      `Ship!${blank} stray number`,
    ]);
  });

  test("a house rule hidden by also changing the book's value", () => {
    const { sheet, area } = new Names(book).target("CorePrice");
    const isBooksValue = (address) =>
      address !== addressOf(area.top, area.left) && sheet.cells[address]?.value === 1550;
    const copy = `Rules!${gridOf({ ...area, left: 0, right: 30 })
      .flat()
      .find((address) => isBooksValue(address) && !sheet.cells[address].formula)}`;
    expect(located(audit(recalculated(withCells(book, { CorePrice: { value: 1 }, [copy]: { value: 1 } }))))).toEqual([
      `${at("CorePrice")} house rule`,
      `${copy} changed constant`,
    ]);
  });

  test("a bad entry in one of the user's tables", () => {
    const { sheet, area } = new Names(everyGame).target("Flyers");
    const cell = `${sheet.name}!D${area.top + 1}`;
    expect(located(audit(withCells(everyGame, { [cell]: { value: "good" } })))).toEqual([`${cell} invalid input`]);
  });

  // The Ship and Card sheets have most of the Fleet's labels.
  test.each(["Travel", "Fleet"])("a deleted %s sheet", (sheet) => {
    const without = withoutSheet(book, sheet);
    expect(audit(without)).toEqual([expect.objectContaining({ kind: "missing sheet", sheet })]);
  });
});

test("house rules and changed rulings are reported beside the default value, and are not problems", () => {
  const findings = audit(
    workbookFor({ ...ASTRONEF, houseRules: { CrystalPrice: 500, LifeboatVolume: 16 } }, "plain", []),
  );
  expect(findings.map(({ text }) => text)).toEqual([
    "Lifeboat: volume is 16; our ruling is 24.",
    "Crystal price is 500; the book has 950.",
  ]);
  expect(verdictOn(findings)).toBe("Clean: every formula matches the template. In use: 2 house rules.");
});

test("a newer format is refused", () => {
  expect(() => audit(withCells(book, { WorkbookFormat: { value: 4 } }))).toThrow(
    "A newer Astrowright saved this workbook in format 4",
  );
});

test("a date typed as an angle is named", () =>
  expect(audit(recalculated(withCells(book, { TravelAlignment: { value: 46_024 } })))).toEqual([
    expect.objectContaining({ kind: "invalid input", text: expect.stringContaining("from -360 to 360") }),
  ]));

describe("a rule constant", () => {
  test("that is a house rule is reset only when asked", () => {
    const withHouseRule = recalculated(withCells(book, { HullPrice: { value: 600 } }));
    const [finding] = audit(withHouseRule);
    expect([finding.fix, putBackLabel(finding.constant)]).toEqual([undefined, "Put back the book's value"]);
    expect(valuesOf(withChange(withHouseRule, putBack(withHouseRule, finding.constant)))("HullPrice")).toBe(500);
  });

  test("that has been emptied is restored", () => {
    const emptied = recalculated(withCells(book, { HullPrice: {} }));
    expect(valuesOf(withChange(emptied, restoreFindings(emptied, isFault)))("HullPrice")).toBe(500);
  });
});
