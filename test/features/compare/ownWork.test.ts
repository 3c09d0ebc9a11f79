// The user's own content: sheets, columns, ships and revisions.
import { audit } from "../../../src/features/audit/audit";
import { compare } from "../../../src/features/compare/compare";
import { labelOf } from "../../../src/features/compare/comparisonReport";
import { contentsOfDesign, only } from "../../../src/features/compare/contents";
import { goBack } from "../../../src/features/compare/goBack";
import { isSafeToTake, mergeOf } from "../../../src/features/compare/merge";
import { keepRevision } from "../../../src/features/compare/revisions";
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { addressOf } from "../../../src/workbook/model/address";
import { after, compared, contentsIn, linesOf } from "../../support/copies";
import { overlaid, withCells } from "../../support/edits";
import { widening } from "../../support/fleet";

const BOOK = workbookFor(ASTRONEF, "plain", []);

describe("on the user's own sheet", () => {
  const withRows = (...rows) => {
    const cell = (entry) => (String(entry).startsWith("=") ? { formula: entry.slice(1) } : { value: entry });
    const cells = rows.flatMap((row, r) => row.map((entry, c) => [addressOf(r, c), cell(entry)]));
    return { ...BOOK, sheets: [...BOOK.sheets, { name: "Hold", cells: Object.fromEntries(cells) }] };
  };
  const HEAD = ["Item", "Tons", "Price"];
  const MINE = withRows(
    HEAD,
    ["Tea", 4, "=B2*12"],
    ["Rails", 30, "=B3*7"],
    ["Mail", 1, "=B4*40"],
    ["All", "=SUM(B2:B4)"],
  );

  test.each([
    [
      "a deleted row",
      [HEAD, ["Tea", 4, "=B2*12"], ["Mail", 1, "=B3*40"], ["All", "=SUM(B2:B3)"]],
      ['row 3 removed | "Rails", 30, =B3*7 | none'],
    ],
    [
      "the deleted last row of a sum",
      [HEAD, ["Tea", 4, "=B2*12"], ["Rails", 30, "=B3*7"], ["All", "=SUM(B2:B3)"]],
      ['row 4 removed | "Mail", 1, =B4*40 | none'],
    ],
    [
      "an inserted row and an edited cell",
      [HEAD, ["Tea", 4, "=B2*12"], ["Gin", 2], ["Rails", 30, "=B4*7"], ["Mail", 3, "=B5*40"], ["All", "=SUM(B2:B5)"]],
      ['row 3 added | none | "Gin", 2', "cell B4 | 1 | 3"],
    ],
    [
      "an inserted column",
      [
        ["Item", "From", "Tons", "Price"],
        ["Tea", "China", 4, "=C2*12"],
        ["Rails", "", 30, "=C3*7"],
        ["Mail", "", 1, "=C4*40"],
        ["All", "", "=SUM(C2:C4)"],
      ],
      ['column B added | none | "From", "China"'],
    ],
    [
      "a formula pointed at another row",
      [HEAD, ["Tea", 4, "=B3*12"], ["Rails", 30, "=B3*7"], ["Mail", 1, "=B4*40"], ["All", "=SUM(B2:B4)"]],
      ["cell C2 | =B2*12 | =B3*12"],
    ],
  ])("%s is reported correctly", async (_, rows, lines) =>
    expect(linesOf(await compared(MINE, withRows(...rows)))).toEqual(
      lines.map((line) => `Your own sheets | Hold: ${line}`),
    ),
  );
});

describe("the user's own Fleet column", () => {
  const withColumn = (heading, value) => after(BOOK, widening(FLEET, heading, { value }));

  test.each(["Status", "Notes"])("headed %s is one finding, and is never read as one of our columns", (heading) => {
    const book = withColumn(heading, "Laid up");
    expect(audit(book)).toMatchObject([{ text: expect.stringContaining(`two columns headed "${heading}"`) }]);
    expect(() => readFleet(book)).toThrow("Give your own column another heading");
  });

  test("is compared", async () =>
    expect(linesOf(await compared(withColumn("Berth", "Dock 1"), withColumn("Berth", "Dock 2")))).toEqual([
      'Astronef (Fleet) | Your column "Berth" | "Dock 1" | "Dock 2"',
    ]));
});

test("a removal is labelled, is not ticked in bulk, and needs confirmation", async () => {
  const mine = withCells(
    after(BOOK, (book) => addToFleet(book, [{ ...ASTRONEF, name: "Tern", lifeboats: 9 }])),
    { RefereeNotes: { value: "A spy" } },
  );
  const { lines } = await compared(mine, overlaid(BOOK, { Bombs: { value: 2 } }));
  expect(lines.map((line) => [labelOf(line), isSafeToTake(line)]).sort()).toEqual([
    ["1000 lb bombs", true],
    ["Removed: Referee's notes", false],
    ["Removed: Tern (Fleet)", false],
  ]);
  expect(mergeOf(mine, lines).question.points).toEqual([
    expect.stringContaining("Referee's notes"),
    "Delete Tern (Fleet)",
  ]);
  expect(mergeOf(mine, lines.filter(isSafeToTake)).question).toBeUndefined();
});

test.each([
  ["work that was not kept", []],
  ["a later revision", [(book) => keepRevision(book, { ...ASTRONEF, lifeboats: 1 }, "Second", "1909-09-24 14:00")]],
])("after restoring a revision from %s, the same change by a co-designer is marked as theirs", async (_, later) => {
  const kept = after(BOOK, (book) => keepRevision(book, ASTRONEF, "First", "1909-09-24 13:00"), ...later);
  const edited = withCells(kept, { Lifeboats: { value: 1 } });
  const contents = await contentsIn(edited);
  const first = contents.whole.revisions.at(-1);
  const back = after(edited, (book) => goBack(book, contents, contents.items[0], first, "1909-09-24 15:00"));
  expect(linesOf(await compared(back, overlaid(back, { Lifeboats: { value: 1 } })))).toEqual([
    "Astronef (Sheet: Ship) | Lifeboats | 0 | 1 | theirs",
  ]);
  const now = await contentsIn(back);
  expect(compare(only(now, now.items[0]), contentsOfDesign(ASTRONEF)).lines).toEqual([]);
});
