// The audit says "Clean" only of what it has checked.
import { audit } from "../../../src/features/audit/audit";
import { isClean, isFault, verdictOn } from "../../../src/features/audit/findings";
import { restoreFindings } from "../../../src/features/audit/restore";
import { calculatorFor, resultFindings } from "../../../src/features/audit/results";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { openWorkbook } from "../../../src/features/template/open";
import { workbookFor } from "../../../src/features/template/template";
import { PLACES } from "../../../src/features/travel/sheets/places";
import { describeSpot } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { sheetNamed } from "../../../src/workbook/model/book";
import { Grid } from "../../../src/workbook/model/grid";
import { Names } from "../../../src/workbook/model/names";
import { located, overlaid, withCells } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { calculated, withJournal } from "../../support/journal";
import { withChange } from "../../support/writer";

const BOOK = workbookFor(ASTRONEF, "add-in", []);
const inList = (list, index, key) => {
  const table = new ListInBook(BOOK, list);
  return describeSpot(table.spotOf(table.rows[index], key));
};
const ofPlace = (name, key) =>
  inList(
    PLACES,
    PLACES.examples.findIndex((place) => place.name === name),
    key,
  );
const showing = (book, where, value) => overlaid(book, { [where]: { ...new Names(book).cell(where), value } });

test("a result that is too large to calculate is reported, whatever else was found", () => {
  const sheet = { name: "Sums", cells: { A1: { formula: "SUM(B1:C60000)", value: 0 } } };
  const valid = new Map([[sheet, new Grid()]]);
  valid.get(sheet).put(0, 0, { label: "Sum" });
  const findings = resultFindings(valid, calculatorFor({ sheets: [sheet], names: [] }, valid, [], []), true);
  expect([located(findings), isClean(findings), verdictOn(findings)]).toEqual([
    ["Sums!A1 not checked"],
    false,
    "No fault found. Some of the workbook could not be checked.",
  ]);
});

test("a table that is too long to read is reported", () => {
  const names = BOOK.names.map((each) =>
    each.name === "Places" ? { ...each, refersTo: each.refersTo.replace(/\d+$/, "30000") } : each,
  );
  expect(audit({ ...BOOK, names }).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/too long.* not checked/),
  );
});

test("a function that shows #NAME? is not a problem, but the audit is not clean", () => {
  const findings = audit(showing(BOOK, "CoreMass", { error: "#NAME?" }));
  expect([findings.some(isFault), isClean(findings)]).toEqual([false, false]);
});

test("a date's text is checked too", () => {
  const book = withJournal([{ date: "1909-09-01" }]);
  const cell = inList(JOURNAL, 0, "text");
  expect(located(audit(showing(book, cell, "1909-09-02")))).toContain(`${cell} wrong result`);
});

test("in format 2, an orbit or a required acceleration that no longer follows the Rules sheet is a problem, and can be restored", async () => {
  const saved = await openWorkbook(await savedWorkbook("futures-only", { format: 2 }));
  const book = withCells(saved.book, { "Places!C10": { value: 100 }, "Places!D11": { value: 0 } });
  expect(located(audit(book, saved.template))).toEqual([
    "Places!C10 overtyped formula",
    "Places!D11 overtyped formula",
  ]);
  const { cells } = sheetNamed(withChange(book, restoreFindings(book, isFault, saved.template)), "Places");
  expect([cells.C10.formula, cells.D11.formula]).toEqual(["MarsOrbit", "JovianAcceleration"]);
});

test("a change to any other number of a place is a house rule", () =>
  expect(
    audit(
      calculated(
        overlaid(BOOK, { [ofPlace("Ceres", "orbit")]: { value: 250 }, [ofPlace("Earth", "needs")]: { value: 2 } }),
      ),
    ),
  ).toMatchObject([
    { kind: "house rule", text: expect.stringMatching(/^Earth: .* is 2; the template has none\.$/) },
    { kind: "house rule", text: expect.stringMatching(/^Ceres: Orbit.* is 250; the template has 257\.$/) },
  ]));

test("rows of the journal with money and no Who are named", () => {
  const book = withJournal([
    { date: "1909-09-01", event: "A day passes." },
    { date: "1909-09-01", event: "Coal", money: -40 },
  ]);
  expect(audit(book)).toMatchObject([
    {
      address: inList(JOURNAL, 1, "who").split("!")[1],
      text: expect.stringContaining('"Coal" count for nobody'),
    },
  ]);
});

test("a year alone is not read as a date in 1905", () =>
  expect(audit(overlaid(BOOK, { TravelDate: { value: 1909 } }))).toMatchObject([
    { text: expect.stringContaining("could be a year") },
  ]));

test("a misspelt function is named, and not offered for repair", () => {
  const book = overlaid(BOOK, { "Ship!ZZ1": { formula: "ASTRO.CRYSTALWIDHT(5,1)", value: { error: "#NAME?" } } });
  expect(audit(book).map(({ text, fix }) => [text, fix])).toEqual([
    ["There is no function ASTRO.CRYSTALWIDHT. Check its spelling.", undefined],
  ]);
});
