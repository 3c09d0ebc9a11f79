import fc from "fast-check";
import { changeWorkbook } from "../../src/excel/change";
import { ASTRONEF } from "../../src/rules/ship/samples";
import { addressOf } from "../../src/workbook/address";
import { ledgerEntry, readLedger } from "../../src/workbook/ledger";
import { rosterConversion } from "../../src/workbook/roster";
import { calculated, designEntries, filledTemplate } from "../../src/workbook/template";
import { valuesOf } from "../support/books";
import { openExcel } from "../support/excel";
import { anyLedger, expectLedgerRight } from "../support/ledger";

const withLedger = (edition, entries) => filledTemplate(edition, { ...designEntries(ASTRONEF), ...entries });

test("the ledger comes with Otto's engine and aeroplane", () => {
  const values = valuesOf(calculated(withLedger("plain", {})), "Inventions");
  expect(["I8", "J8", "K8", "L8", "M8", "J25", "TotalRoyalties"].map(values)).toEqual([-14, 5, 4, 2, "Working", 4, 6]);
});

test("any ledger agrees with the rules", () => {
  fc.assert(
    fc.property(anyLedger, (entries) => expectLedgerRight(calculated(withLedger("plain", entries)))),
    { numRuns: 20 },
  );
});

test("and does with the real functions calculating", async () => {
  const excel = await openExcel(withLedger("add-in", fc.sample(anyLedger, { numRuns: 1, seed: 5 })[0]));
  expectLedgerRight(await excel.now());
});

test("the pane's row goes in the first free place, and never over someone else's edit", () => {
  const book = withLedger("plain", {});
  expect(ledgerEntry(book, { name: "Lamp", research: 3 }, 12)).toMatchObject({
    index: 1,
    edits: [{ address: "A9" }, { address: "B9" }],
  });
  const shown = { index: 0, row: readLedger(book).inventions[0] };
  expect(ledgerEntry(book, { ...shown.row, effort: 20 }, 12, shown).edits).toContainEqual({
    sheet: "Inventions",
    address: "E8",
    cells: [[{ value: 20 }]],
  });
  expect(() => ledgerEntry(withLedger("plain", { Invention1Base: 9 }), shown.row, 12, shown)).toThrow(
    "has been edited",
  );
});

describe("a roster", () => {
  const bookOf = (rows) => ({
    names: [],
    sheets: [
      {
        name: "Cast list",
        cells: Object.fromEntries(
          rows.flatMap((row, r) => row.map((value, c) => [addressOf(r, c), { value: value ?? undefined }])),
        ),
      },
    ],
  });
  const ALL = { sheet: "Cast list", address: "A1:Z1048576" };

  test("converts at once, whatever the order and case of its headings", async () => {
    const excel = await openExcel(
      bookOf([
        ["The cast"],
        [" END", "name", "str", "Fencing", "WNDS", "Weapons", "Soc"],
        [4, "=Verne", 1, 2, null, null, 5],
        [],
        [null, "Tiger", null, null, 10, "Teeth (2,4,0,1)"],
      ]),
    );
    expect(await changeWorkbook((book) => rosterConversion(book, ALL))).toMatchObject({ rows: 2, skills: ["Fencing"] });
    const { cells } = (await excel.now()).sheets[1];
    const row = (index) =>
      Object.fromEntries(
        [...Array(11).keys()].flatMap((column) =>
          cells[addressOf(index, column)].value === undefined
            ? []
            : [[cells[addressOf(0, column)].value, cells[addressOf(index, column)].value]],
        ),
      );
    expect(row(1)).toEqual({
      name: "=Verne",
      E: 1,
      Hp: 60,
      S: -5,
      LC: -60,
      CC: -20,
      "Fencing (skill)": 6,
      "Soc (1889)": 5,
      "For the referee": expect.stringMatching(/P has no.*Strength 1/),
    });
    expect(row(2)).toEqual({
      name: "Tiger",
      "Creature's Hp": 150,
      Attacks: "80SBite(x2)",
      "For the referee": expect.stringContaining("Delay"),
    });
  });

  test.each([
    [
      [
        ["Who", "What"],
        ["A", "B"],
      ],
      "with its row of headings",
    ],
    [
      [
        ["Str", "Strength"],
        [1, 2],
      ],
      "two columns for Strength",
    ],
    [[["Str"], ["strong"]], "Str, in cell 'Cast list'!A2, must be"],
    [[["Attacks"], ["Tusks (1,1,1,1)"]], "In cell 'Cast list'!A2"],
  ])("%j is refused", (rows, message) => expect(() => rosterConversion(bookOf(rows), ALL)).toThrow(message));
});
