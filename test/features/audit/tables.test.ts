import { audit } from "../../../src/features/audit/audit";
import { auditedReport } from "../../../src/features/audit/auditReport";
import { isFault } from "../../../src/features/audit/findings";
import { restoreFindings } from "../../../src/features/audit/restore";
import { CAMPAIGN_SHIPS } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { PARTS } from "../../../src/features/ship/sheets/catalogueSheet";
import { buildShip } from "../../../src/features/template/build";
import { sameFormula } from "../../../src/features/template/compareFormulas";
import { openWorkbook } from "../../../src/features/template/open";
import { workbookFor } from "../../../src/features/template/template";
import { PLACES } from "../../../src/features/travel/sheets/places";
import { describeSpot } from "../../../src/workbook/edits/change";
import { putBack } from "../../../src/workbook/edits/putBack";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { addressOf } from "../../../src/workbook/model/address";
import { Names } from "../../../src/workbook/model/names";
import { longSpelling, tableAt, tableNamed } from "../../../src/workbook/model/tables";
import { valuesOf } from "../../support/books";
import { copyOf, located, overlaid, where } from "../../support/edits";
import { LIVED_IN, savedWorkbook } from "../../support/fixtures";
import { calculated, withAdditions } from "../../support/journal";
import {
  resized,
  reversed,
  shifted,
  withCopyOf,
  withFormulas,
  withoutSheet,
  withRowsUnder,
  withTableColumn,
} from "../../support/rearranged";
import { withChange } from "../../support/writer";

const BOOK = workbookFor(ASTRONEF, "add-in", []);
const cellOf = (book, list, index, key) => {
  const table = new ListInBook(book, list);
  return describeSpot(table.spotOf(index < 0 ? table.area.top : table.rows[index], key));
};
const rowOf = (name) => new Names(BOOK).target(name).area.top;
const grown = (book, name, count) => resized(book, name, ({ bottom }) => ({ bottom: bottom + count }));
const withNames = (book, change) => ({ ...book, names: book.names.flatMap(change) });
const restored = (book) => calculated(withChange(copyOf(book), restoreFindings(book, isFault)));
const kindsAndTexts = (book) => audit(book).map(({ kind, text }) => `${kind}: ${text}`);

test.each([
  ["[@Mass]", "Fleet[@Mass]", true],
  ["[@Mass]", "fleet[[#This Row],[MASS]]", true],
  ["[@[Year]:[People]]", "Fleet[[#This Row],[Year]:[People]]", true],
  ["Fleet[Mass]", "[Mass]", true],
  ["Fleet[Mass]", "Fleet[[#Data],[Mass]]", true],
  ["[@Mass]", "[Mass]", false],
  ["[@Mass]", "Extras[@Mass]", false],
  ["Extras[Mass]", "[Mass]", false],
  ["Fleet[Mass]", "Fleet[[#All],[Mass]]", false],
])("in the Fleet, %s is the same as %s: %s", (expected, actual, isSame) =>
  expect(sameFormula(`2*${expected}`, `2*${actual}`, "Fleet", "Fleet")).toBe(isSame),
);

describe("no false alarm", () => {
  test("on the spelling that a file has", () =>
    expect(
      audit(withFormulas(BOOK, (formula, spot) => longSpelling(tableAt(BOOK, spot)?.name ?? "")(formula))),
    ).toEqual([]));

  test("on a sorted Fleet with a row deleted", () => {
    const shorter = shifted(reversed(BOOK, "Fleet"), "Fleet", "row", tableNamed(BOOK, "Fleet").body.top + 1, -1);
    expect(audit(calculated(shorter))).toEqual([]);
  });

  test("on a row typed under the Journal, which grew", () => {
    const listed = withAdditions(BOOK, [[CAMPAIGN_SHIPS, [{ name: "Astronef" }]]]);
    const book = grown(withRowsUnder(listed, "Journal", 1), "Journal", 1);
    const last = new ListInBook(book, JOURNAL).rows.length - 1;
    const row = { date: "1909-09-01", who: "Astronef", money: 40 };
    const cells = Object.entries(row).map(([key, value]) => [cellOf(book, JOURNAL, last, key), { value }]);
    expect(audit(calculated(overlaid(book, Object.fromEntries(cells))))).toEqual([]);
  });

  test.each([
    ["at the end of the Fleet", () => withTableColumn(BOOK, "Fleet", tableNamed(BOOK, "Fleet").area.right + 1, "Mine")],
    ["in the Legs alone, above the workings", () => withTableColumn(BOOK, "Legs", 1, "Mine")],
    ["through the whole Fleet sheet", () => shifted(BOOK, "Fleet", "column", 2, 1)],
  ])("on a user's column %s", (_, made) => expect(audit(calculated(made()))).toEqual([]));

  test("on a make of the user's own, typed into the gap under its Table, which is listed as the club's", () => {
    const named = (cell, _, column) => ({ 0: { value: "Vickers" }, 2: { value: "Rolls Royce" } })[column] ?? cell;
    expect(kindsAndTexts(calculated(grown(withRowsUnder(BOOK, "Makes", 1, named), "Makes", 1)))).toEqual([
      "club's row: Engine make: Vickers. Like Rolls Royce.",
    ]);
  });

  test("on a deleted planet", () => {
    const book = calculated(shifted(BOOK, "Travel", "row", rowOf("PlutoOrbit"), -1));
    expect(audit(book)).toEqual([]);
  });

  test.each(["Travel", "Itinerary", "Fleet", "Catalogue"])("on a copy of %s, whose Tables have other names", (sheet) =>
    expect(audit(calculated(withCopyOf(BOOK, sheet, "Copy")))).toEqual([]),
  );

  test.each(
    [1, 2].flatMap((format) => ["add-in", "plain", ...(format > 1 ? LIVED_IN : [])].map((name) => [name, format])),
  )("on %s of format %d", async (name, format) => {
    const { book, template } = await openWorkbook(await savedWorkbook(name, { format }));
    expect(located(audit(book, template).filter(({ kind }) => kind !== "house rule"))).toEqual([]);
  });
});

test.each([3, -3])("a cell under a Table that has changed by %d rows is still found", (count) => {
  const book = calculated(shifted(BOOK, "Itinerary", "row", tableNamed(BOOK, "Legs").body.bottom - 3, count));
  const changed = overlaid(book, { TourOK: { value: true } });
  expect(located(audit(changed))).toEqual([`${where(book, "TourOK")} overtyped formula`]);
});

test("a changed cell of a copied Table is restored with the copy's own Table in it", () => {
  const book = calculated(withCopyOf(BOOK, "Travel", "Copy"));
  const cell = cellOf(BOOK, PLACES, 0, "planet").replace("Travel", "Copy");
  const changed = overlaid(book, { [cell]: { value: 1 } });
  expect(located(audit(changed))).toEqual([`${cell} overtyped formula`]);
  expect(new Names(restored(changed)).cell(cell).formula).toContain("Places7[");
});

test("in a Fleet that grew by 2,000 rows, only the cell that differs is reported", () => {
  const unsaved = ({ value, ...cell }, row, column) =>
    cell.formula ? cell : { value: column === 0 ? `Ship ${row}` : value };
  const book = grown(withRowsUnder(BOOK, "Fleet", 2000, unsaved), "Fleet", 2000);
  const cell = cellOf(book, FLEET, 1500, "mass");
  const changed = overlaid(book, { [cell]: { formula: "[@Volume]" } });
  expect(audit(changed).filter(({ sheet }) => sheet === "Fleet")).toMatchObject([
    { kind: "changed formula", fix: { address: cell.split("!")[1] } },
  ]);
});

test("rows under a Table that did not grow are one fault, and restoring takes them in with their formulas", () => {
  const typed = (cell, row, column) => (cell.formula ? {} : column === 0 ? { value: `Ship ${row}` } : cell);
  const book = calculated(withRowsUnder(BOOK, "Fleet", 2, typed));
  expect(kindsAndTexts(book)).toEqual([expect.stringMatching(/^broken table: Rows \d+ to \d+ are under the table/)]);
  const fixed = restored(book);
  const prices = [6, 7, 8].map((row) => valuesOf(fixed)(cellOf(fixed, FLEET, row, "totalCost")));
  expect([audit(fixed), prices]).toEqual([[], Array(3).fill(valuesOf(BOOK)(cellOf(BOOK, FLEET, 6, "totalCost")))]);
});

describe("a damaged Table is one fault, however many formulas Excel has rewritten", () => {
  test("when it is renamed", () => {
    const renamed = withNames(BOOK, (each) => (each.name === "Parts" ? { ...each, name: "Bits" } : each));
    expect(kindsAndTexts(withFormulas(renamed, (formula) => formula.replaceAll("Parts[", "Bits[")))).toEqual([
      expect.stringMatching(/^broken table: The table Parts has been renamed Bits/),
    ]);
  });

  test("when a heading is retyped", () => {
    const book = overlaid(BOOK, { [cellOf(BOOK, PARTS, -1, "cost")]: { value: "Price" } });
    expect(kindsAndTexts(withFormulas(book, (formula) => formula.replaceAll("Parts[Cost]", "Parts[Price]")))).toEqual([
      expect.stringMatching(/^broken table: .*lost its heading "Cost"/),
    ]);
  });

  test("when its sheet is deleted", () =>
    expect(audit(withoutSheet(BOOK, "Catalogue"))).toMatchObject([{ kind: "missing sheet", sheet: "Catalogue" }]));

  test("when it is converted to a range, and it can be made again", () => {
    const book = withNames(BOOK, (each) => (each.name === "Makes" ? [] : each));
    expect(kindsAndTexts(book)).toEqual([expect.stringMatching(/^broken table: Makes is no longer an Excel Table/)]);
    expect(tableNamed(restored(book), "Makes")).toEqual(tableNamed(BOOK, "Makes"));
  });
});

test("a Table of workings that has lost a row gets it back", () => {
  const book = calculated(shifted(BOOK, "Itinerary", "row", tableNamed(BOOK, "Flight").body.top + 4, -1));
  expect(kindsAndTexts(book)).toContain("broken table: The table Flight has 11 rows, and should have 12.");
  expect(audit(restored(book))).toEqual([]);
});

test("a column that puts the Fleet's numbers out of line with the rows above is reported", () => {
  const book = withTableColumn(BOOK, "Fleet", new Names(BOOK).target("Fleet[FirstClass]").area.left, "Mine");
  expect(kindsAndTexts(calculated(book))).toEqual([expect.stringMatching(/^broken table: .*out of line/)]);
});

describe("a constant in a Table", () => {
  const sorted = calculated(reversed(overlaid(BOOK, { LifeboatVolume: { value: 16 } }), "Parts"));

  test("is found by its row after a sort, and is reported and put back there", async () => {
    const rules = audit(sorted).filter(({ kind }) => kind === "house rule");
    expect(rules.map(({ text }) => text)).toEqual(["Lifeboat: volume is 16; our ruling is 24."]);
    const [, { rows }] = auditedReport(await openWorkbook(sorted)).sections;
    expect(rows).toEqual([["Lifeboat: volume", "24", "16", describeSpot(rules[0])]]);
    expect(valuesOf(withChange(copyOf(sorted), putBack(sorted, rules[0].constant)))(describeSpot(rules[0]))).toBe(24);
  });

  test("has its name left behind by a sort, which is one fault with one fix", () => {
    expect(audit(sorted).filter(isFault)).toMatchObject([
      { kind: "broken name", text: expect.stringContaining("A sort") },
    ]);
    const fixed = restored(sorted);
    expect([valuesOf(fixed)("LifeboatVolume"), audit(fixed).filter(isFault)]).toEqual([16, []]);
  });

  test("is restored if it was emptied", () => {
    const book = overlaid(BOOK, { LifeboatVolume: {} });
    expect(located(audit(book))).toEqual([`${where(BOOK, "LifeboatVolume")} invalid input`]);
    expect(valuesOf(restored(book))("LifeboatVolume")).toBe(24);
  });

  test("is reported if its row is deleted", () =>
    expect(kindsAndTexts(calculated(shifted(BOOK, "Catalogue", "row", rowOf("LifeboatVolume"), -1)))).toEqual([
      expect.stringMatching(/^broken table: The table Parts has lost its row "Lifeboat"/),
    ]));

  test("is reported if its row is there twice", () => {
    const named = (cell, _, column) => (column === 0 ? { value: "Lifeboat" } : cell);
    const book = calculated(grown(withRowsUnder(BOOK, "Parts", 1, named), "Parts", 1));
    expect(located(audit(book))).toEqual([
      `Catalogue!${addressOf(rowOf("LifeboatVolume"), 0)} invalid input`,
      `Catalogue!${addressOf(tableNamed(book, "Parts").area.bottom, 0)} invalid input`,
    ]);
  });
});

test("a ship that names no list of extras is reported", () => {
  const cell = cellOf(BOOK, FLEET, 0, "extras");
  expect(audit(calculated(overlaid(BOOK, { [cell]: { value: "Nonesuch" } })))).toMatchObject([
    { kind: "invalid input", text: expect.stringContaining(`${cell}, names no list`) },
  ]);
});

describe("the Card's pointer", () => {
  const two = withChange(copyOf(BOOK), buildShip(BOOK, { ...ASTRONEF, name: "Tern" }, "add-in"));
  const pointed = (change) =>
    withNames(two, (each) => (each.name === "CardFacts" ? { ...each, refersTo: change(each.refersTo) } : each));

  test("may point at any ship's facts", () =>
    expect(audit(calculated(pointed((facts) => facts.replace("Ship", "Tern"))))).toEqual([]));

  test.each(["#REF!$A$1", "Tern!$A$1:$B$9"])("is a fault at %s, and is restored", (refersTo) => {
    const book = pointed(() => refersTo);
    expect(audit(book)).toMatchObject([{ kind: "broken name", name: "CardFacts" }]);
    expect(audit(restored(book))).toEqual([]);
  });
});

test("the text of a formula is not checked, since each program spells it in its own way", () => {
  const cell = where(BOOK, "WorkingFormulas");
  expect(audit(overlaid(BOOK, { [cell]: { ...new Names(BOOK).cell(cell), value: "=SOMME(A1;A2)" } }))).toEqual([]);
});
