import fc from "fast-check";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { designEntries, filledTemplate, storeResults } from "../../../src/features/template/template";
import { enterInLedger, keepingIds, readLedger } from "../../../src/games/prism/sheets/ledger";
import { INVENTIONS, INVENTORS } from "../../../src/games/prism/sheets/ledgerLists";
import { convertRoster } from "../../../src/games/prism/sheets/roster";
import { valuesOf } from "../../support/books";
import { copyOf, overlaid } from "../../support/edits";
import { device, DYNAMO, FIRST_ROW, invention, inventor } from "../../support/inventors";
import { withAdditions } from "../../support/journal";
import { anyLedger, expectLedgerRight, withLedger } from "../../support/ledger";
import { ALL, bookOf } from "../../support/roster";
import { inMemory, openWriter, withChange } from "../../support/writer";

const addressIn = (reference) => reference.split("!")[1];
const typed = (edition, entries) => filledTemplate(edition, { ...designEntries(ASTRONEF), ...entries });

test("the ledger comes with Otto's engine and aeroplane, which earn nothing", () => {
  const values = valuesOf(storeResults(typed("plain", {})), "Inventions");
  expect(
    [
      invention(0, "misc"),
      invention(0, "quality"),
      invention(0, "needed"),
      invention(0, "weeks"),
      invention(0, "stage"),
      device(0, "skill"),
      "TotalRoyalties",
    ].map(values),
  ).toEqual([-14, 5, 4, 2, "Working", 4, 0]);
});

test.each(["plain", "add-in"])("the %s ledger and the pane follow house rules", (edition) => {
  // Misc is -12 and quality 7, which adds £3 to the base of 6. The aeroplane's 13 now takes 2.
  const book = storeResults(
    overlaid(typed(edition, { MiscBase: 3, PointsAPound: 2, WeakComponent: 15 }), {
      [invention(0, "base")]: { value: 6 },
    }),
  );
  expect([
    ...[invention(0, "misc"), invention(0, "quality"), device(0, "skill"), "TotalRoyalties"].map(
      valuesOf(book, "Inventions"),
    ),
    readLedger(book).royalties,
  ]).toEqual([-12, 7, 3, 9, 9]);
});

test("a roster follows house rules", () => {
  const book = typed("plain", { CreatureMV: 4, HpConversionPlus: 0 });
  book.sheets.push(
    ...bookOf([
      ["Move", "End"],
      [50, 4],
    ]).sheets,
  );
  withChange(book, convertRoster(book, ALL));
  expect(["A2", "B2", "C2"].map(valuesOf(storeResults(book), "Prism roster"))).toEqual([200, 1, 40]);
});

test("any ledger agrees with the rules", () => {
  fc.assert(
    fc.property(anyLedger, (ledger) => expectLedgerRight(storeResults(withLedger("plain", ledger)))),
    { numRuns: 20 },
  );
});

test("the pane's row goes in the first free place, and never overwrites someone else's edit", async () => {
  const book = typed("plain", { InventorName: "Ada", InventorSkill: 15 });
  expect(enterInLedger(book, { name: "Lamp", research: 3 })).toMatchObject({
    row: FIRST_ROW + 1,
    edits: [{ address: addressIn(invention(1, "name")) }],
  });
  const update = (shown) =>
    enterInLedger(shown, { ...readLedger(shown).inventions[0], effort: 20 }, undefined, FIRST_ROW);
  expect(update(book).edits).toContainEqual({
    sheet: "Inventions",
    address: addressIn(invention(0, "effort")),
    cells: [[{ value: 20 }]],
  });
  const { write } = await openWriter(inMemory(book));
  book.sheets.find(({ name }) => name === "Inventions").cells[addressIn(invention(0, "base"))] = { value: 9 };
  await expect(write(update)).rejects.toThrow(invention(0, "base"));
});

describe("a roster", () => {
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
  ])("%j is refused", (rows, message) => expect(() => convertRoster(bookOf(rows), ALL)).toThrow(message));

  test("an invalid cell is marked for the referee, and the rest is converted", () => {
    const book = bookOf([
      ["Name", "Str", "Attacks"],
      ["Ox", "strong", "Horns (2,3,0,2)"],
      ["Boar", 4, "Tusks (1,1,1,1)"],
      ["Elk", 5, ""],
    ]);
    book.sheets[0].cells.B4.date = true;
    book.sheets[0].cells.C4.formula = '""';
    const { add, rows, invalidCells } = convertRoster(book, ALL);
    const { cells } = add.sheets[0];
    expect([rows, invalidCells]).toEqual([3, 3]);
    expect(["B2", "C2", "D2", "E3", "B4", "E4"].map((at) => cells[at].value)).toEqual([
      ...Array(5).fill("referee"),
      undefined,
    ]);
    expect([cells.E2.formula, cells.B3.formula]).toEqual([
      expect.stringContaining("!C2"),
      expect.stringContaining("!B3"),
    ]);
    expect(cells.F2.value).toMatch(
      /^Str, in cell 'Cast list'!B2, must be a whole number from 1 to 20, but is "strong". P has/,
    );
    expect(cells.F3.value).toContain("In cell 'Cast list'!C3");
    expect(cells.F4.value).toContain("!B4, holds a date");
  });
});

test("adding an invention of the same name offers to update its row, which keeps its date and its ID", () => {
  const book = copyOf(typed("plain", { InventorName: "Verne" }));
  const lamp = { name: "Lamp", research: 3 };
  const first = enterInLedger(book, { ...lamp, began: "1889-03-04" });
  withChange(withChange(book, first), { edits: keepingIds(book, [readLedger(book).works[1]]) });
  const { id } = readLedger(book).inventions[1];
  const again = enterInLedger(book, { name: "lamp ", research: 4 });
  expect([first.question, again.question, typeof id]).toEqual([
    undefined,
    { message: expect.stringContaining(`in row ${FIRST_ROW + 2} of the ledger. Update that row?`), yes: "Update" },
    "string",
  ]);
  expect(readLedger(withChange(book, again)).inventions.slice(1)).toMatchObject([
    { research: 4, began: "1889-03-04", id },
  ]);
  for (const other of [{ name: "Kettle" }, { inventor: "McCoy" }])
    expect(enterInLedger(book, { ...lamp, ...other }).question).toBeUndefined();
  expect(enterInLedger(book, lamp, undefined, first.row).question).toBeUndefined();
});

test("adding the same numbers with no name asks first", () => {
  const book = copyOf(typed("plain", { InventorName: "Verne" }));
  withChange(book, enterInLedger(book, { research: 3 }));
  expect(enterInLedger(book, { research: 3 })).toMatchObject({ row: FIRST_ROW + 2, question: { yes: "Add another" } });
});

test("a first invention is not filed under the example inventor, whose skill is unchanged", () => {
  const book = copyOf(typed("plain", {}));
  expect(() => enterInLedger(book, { name: "Lamp", research: 3 }, 5)).toThrow("Otto Stark is only an example");
  const { inventors } = readLedger(withChange(book, enterInLedger(book, { name: "Lamp", inventor: "Ada" }, 5)));
  expect([inventors[0], inventors.at(-1)]).toMatchObject([
    { name: "Otto Stark", skill: 12, isExample: true },
    { name: "Ada", skill: 5 },
  ]);
});

test("full tables grow to take an invention and its new inventor, and the sheet counts them", () => {
  const filled = (list, record) => [
    list,
    Array.from({ length: list.rows - list.examples.length }, (_, at) => ({ name: `No. ${at}`, ...record })),
  ];
  const book = withAdditions(typed("plain", {}), [filled(INVENTIONS), filled(INVENTORS)]);
  withChange(book, enterInLedger(book, { ...DYNAMO, inventor: "Ada" }, 4));
  expect(["TotalRoyalties", inventor(INVENTORS.rows, "royalties")].map(valuesOf(storeResults(book)))).toEqual([4, 4]);
});
