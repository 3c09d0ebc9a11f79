import fc from "fast-check";
import { upTo } from "../../../src/lib/maths/numbers";
import { addressOf, areaOf } from "../../../src/workbook/model/address";
import { patternOf } from "../../../tools/preview/grid/compiled";
import { openExcel } from "../../support/excel";

test.each([
  ["A1+$B2", "A2+$B3", true],
  ["SUM(A$1:A1)", "SUM(A$1:A2)", true],
  ["A1", "A1", false],
  ['"A1"&B1', '"A2"&B2', false],
  ["'Q1 A1'!B1", "'Q1 A2'!B2", false],
  ["AB1!C1", "AB2!C2", false],
  ["Extra1Mass", "Extra2Mass", false],
  ["1E1", "1E2", false],
  ["SUM(5:5)", "SUM(5:5)", false],
])("%s filled down is %s: %s", (upper, lower, isSame) => {
  expect(patternOf(upper, 0) === patternOf(lower, 1)).toBe(isSame);
});

const ROWS = 6;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Formulas for a row, from 1, that read the column to their left. Each comes with its sum in JavaScript. */
const KINDS = [
  (left, row) => [`${left}${row}*2`, (at) => at(row) * 2],
  (left, row) => [`${left}${row}+${left}$1`, (at) => at(row) + at(1)],
  (left, row) => [`SUM(${left}$1:${left}${row})`, (at) => sum(upTo(row).map((each) => at(each + 1)))],
  (left, row) => [`${left}${row}+Rate`, (at, rate) => at(row) + rate],
  (left) => [`${left}2+ROW()`, (at, _, row) => at(2) + row],
  (left) => [`INDEX(${left}$1:${left}$${ROWS},3)+0`, (at) => at(3)],
  (left, row) => [
    `SUM(${left}${row}:${left}$4)`,
    (at) => sum(upTo(Math.abs(row - 4) + 1).map((each) => at(Math.min(row, 4) + each))),
  ],
  (left) => [`SUM(${left}:${left})-Rate`, (at, rate) => sum(upTo(ROWS).map((each) => at(each + 1))) - rate],
  (left, row) => [`OFFSET(${left}1,${ROWS - row},0)+0`, (at) => at(ROWS - row + 1)],
];

test("after any run of edits, every formula has the result that working it out afresh gives", async () => {
  const [row, column] = [fc.integer({ min: 1, max: ROWS }), fc.integer({ min: 1, max: 3 })];
  const value = fc.integer({ min: 1, max: 99 });
  const runOf = (kinds) => {
    const kind = fc.constantFrom(...kinds);
    const edit = fc.oneof(
      fc.record({ row, column: fc.constant(0), value }),
      fc.record({ row, column, value }),
      fc.record({ row, column, kind }),
      fc.record({ column, kind }),
      fc.record({ rateRow: row }),
    );
    return fc.sample(fc.array(edit, { minLength: 1, maxLength: 2 }), 60);
  };
  const { grid } = await openExcel();
  const sheet = grid.activeSheet;
  const model = upTo(4).map(() => upTo(ROWS + 1).map(() => () => 0));
  let rateRow;
  const valueAt = (column, row) => model[column][row]((each) => valueAt(column - 1, each), model[0][rateRow](), row);
  const make = (edit) => {
    if (edit.rateRow) return grid.setName({ name: "Rate", refersTo: `Sheet1!$A$${(rateRow = edit.rateRow)}` });
    for (const row of edit.row ? [edit.row] : upTo(ROWS).map((each) => each + 1)) {
      const [formula, work] = edit.kind?.("ABC"[edit.column - 1], row) ?? [undefined, () => edit.value];
      model[edit.column][row] = work;
      sheet.write([areaOf(addressOf(row - 1, edit.column))], () => (formula ? { formula } : { value: edit.value }));
    }
  };

  const start = [
    { rateRow: 1 },
    { column: 0, value: 1 },
    ...[1, 2, 3].map((column) => ({ column, kind: KINDS[column] })),
  ];
  // One OFFSET anywhere has Univer go through every formula, so it comes last.
  for (const edits of [start, ...runOf(KINDS.slice(0, -1)), ...runOf(KINDS)]) {
    edits.forEach(make);
    await grid.settled();
    const shown = sheet.cellsIn(areaOf(`A1:D${ROWS}`)).map((cells) => cells.map(({ value }) => value));
    expect(shown).toEqual(upTo(ROWS).map((row) => upTo(4).map((column) => valueAt(column, row + 1))));
  }
});

test.each([
  ["-Rate-1", -4],
  ["MAX(-9,-Rate-1)", -4],
  ["2*-'Sheet 2'!Rate", -10],
  ["Total*2", 16],
  ["-Total^2", 64],
  ['"Rate"&Rate', "Rate3"],
  ["SUM(First:Rate)", 10],
  ["LET(Rate,2,Rate*First)", 14],
  ["Rate+Missing", { error: "#NAME?" }],
])("names mean in %s what they would in Excel", async (formula, value) => {
  const { now } = await openExcel({
    sheets: [
      { name: "One", cells: { A1: { value: 7 }, A2: { value: 3 }, C1: { formula } } },
      { name: "Sheet 2", cells: { A1: { value: 5 } } },
    ],
    names: [
      { name: "First", refersTo: "One!$A$1" },
      { name: "Rate", refersTo: "One!$A$2" },
      { name: "Rate", refersTo: "'Sheet 2'!$A$1", scope: "Sheet 2" },
      { name: "Total", refersTo: "Rate+5" },
    ],
  });
  expect((await now()).sheets[0].cells.C1.value).toEqual(value);
});

test("a circle can be made and broken, and a missing sheet added", async () => {
  const cells = { A1: { value: 1 }, A2: { formula: "A1+1" }, A3: { formula: "A2*2" }, A4: { formula: "Later!A1+1" } };
  const { grid, type, now } = await openExcel({ sheets: [{ name: "One", cells }], names: [] });
  type("One!A1", { formula: "A3" });
  await now();
  type("One!A1", 4);
  grid.addSheet("Later");
  expect((await now()).sheets[0].cells).toMatchObject({ A3: { value: 10 }, A4: { value: 1 } });
});

test("filled-down formulas follow an inserted row, and a formula that spills", async () => {
  const cells = Object.fromEntries(
    [1, 2, 3].flatMap((row) => [
      [`A${row}`, { value: row }],
      [`B${row}`, { formula: `A${row}*10+D${row}` }],
    ]),
  );
  const { grid, type } = await openExcel({ sheets: [{ name: "Sheet1", cells }], names: [] });
  const results = async () => (
    await grid.settled(),
    grid.activeSheet.cellsIn(areaOf("B1:B4")).map(([{ value }]) => value)
  );
  await Excel.run(
    async ({ workbook }) => void workbook.worksheets.getItem("Sheet1").getRange("A2").getEntireRow().insert("Down"),
  );
  await results();
  type("Sheet1!A3", 5);
  expect(await results()).toEqual([10, undefined, 50, 30]);
  type("Sheet1!D3", { formula: "A3:A4*1" });
  expect(await results()).toEqual([10, undefined, 55, 33]);
  type("Sheet1!A4", 7);
  expect(await results()).toEqual([10, undefined, 55, 77]);
});
