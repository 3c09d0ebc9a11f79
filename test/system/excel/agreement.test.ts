/** The preview's grid and our own calculator are written apart, and must give the same for every formula. */
import fc from "fast-check";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { designEntries, filledTemplate, workbookFor } from "../../../src/features/template/template";
import { LEGS } from "../../../src/features/travel/sheets/tour";
import { lossesIn } from "../../../src/hosts/xlsx/losses";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { dayOf } from "../../../src/lib/dates/dates";
import { cellAt } from "../../../src/workbook/model/book";
import { tablesIn } from "../../../src/workbook/model/tables";
import { agree, cellsOf } from "../../support/books";
import { openExcel } from "../../support/excel";
import { AWKWARD_CAMPAIGN, calculated, withAdditions, withShip } from "../../support/journal";
import { ledgerWith, withLedger } from "../../support/ledger";
import { convert } from "../libreoffice";

async function disagreements(excel) {
  const grid = await excel.now();
  return cellsOf(calculated(grid))
    .filter(({ cell }) => cell.formula)
    .map((spot) => [spot, spot.cell.value.error ?? spot.cell.value, cellAt(grid, spot).value])
    .filter(([, ours, theirs]) => !agree(ours, theirs?.error ?? theirs))
    .map(
      ([{ sheet, address, cell }, ours, theirs]) =>
        `${sheet}!${address} =${cell.formula}: ${JSON.stringify([ours, theirs])}`,
    );
}

function inPlay(edition) {
  const [ledger] = fc.sample(ledgerWith(["Ada", "Tesla"]), { numRuns: 1, seed: 5 });
  const entries = { ...designEntries(SAMPLES[4].design), ItineraryDate: "5 November 1900", ItineraryPurse: 500 };
  const leg = { to: "Ganymede", stay: 7, resupply: true, firstClass: 20, freight: 100 };
  const book = withShip(withLedger(edition, ledger, entries), ASTRONEF, { day: dayOf("1889-03-04") });
  return withAdditions(book, [...AWKWARD_CAMPAIGN, [LEGS, [leg]]]);
}

describe.each(["add-in", "plain"])("in the %s edition", (edition) => {
  test("of a new workbook, and after each kind of bad input", async () => {
    const excel = await openExcel(filledTemplate(edition, designEntries(ASTRONEF)));
    expect(await disagreements(excel)).toEqual([]);
    for (const [name, bad] of [
      ["Lifeboats", "two"],
      ["Hull", "sphere"],
      ["EnginePairs", { formula: "1/0" }],
      ["MaxAcceleration", {}],
      ["CrystalDivisor", -1],
      ["ItineraryDate", "31 June 1900"],
    ]) {
      const value = await excel.value(name);
      excel.type(name, bad);
      // A bad date has text added to #N/A. Which error Excel gives for that is not known, so either will do.
      const isOpen = (line) => name === "ItineraryDate" && line.endsWith('["#VALUE!",{"error":"#N/A"}]');
      expect([name, (await disagreements(excel)).filter((line) => !isOpen(line))]).toEqual([name, []]);
      excel.type(name, { value });
    }
  });

  test("of a workbook in play", async () => expect(await disagreements(await openExcel(inPlay(edition)))).toEqual([]));
});

test.each([
  ["IFS(TRUE,1,FALSE,1/0)", 1],
  ["IFS(B1,1,TRUE,B1)&1", "1"],
  ["IFS(1/0,1,TRUE,2)", { error: "#DIV/0!" }],
  ["IFS(FALSE,1)", { error: "#N/A" }],
  ["-B2", { error: "#N/A" }],
  ['SWITCH("A","b",1/0,"a",B1,2)+1', 1],
  ['SWITCH("1",1,"number","text")', "text"],
])("%s is %j, as in Excel", async (formula, result) => {
  const excel = await openExcel({
    sheets: [{ name: "S", cells: { A1: { formula }, B2: { formula: "NA()" } } }],
    names: [],
  });
  expect(await excel.value("S!A1")).toEqual(result);
});

test("asking where a cell is does not spoil its value", async () => {
  const formulas = ["ROW(A2)+COLUMN(A2)+ROWS(A2:A3)", "A1*2", "A2+1", "SUM(A2:A3)"];
  const cells = Object.fromEntries(formulas.map((formula, row) => [`A${row + 1}`, { formula }]));
  const excel = await openExcel({ sheets: [{ name: "S", cells }], names: [] });
  expect(await excel.value("S!A4")).toBe(21);
});

test("an address is counted only where there is text beside it", async () => {
  const rows = [["B4", "Bad"], ["b4", "Worse"], ["B4", 7], ["B4"], ["B40", "Bad"]];
  const cells = Object.fromEntries(
    rows.flatMap((values, row) => values.map((value, at) => [`${"AB"[at]}${row + 1}`, { value }])),
  );
  cells.C1 = { formula: 'COUNTIFS(A1:A5,ADDRESS(4,2,4),B1:B5,"?*")' };
  expect(await (await openExcel({ sheets: [{ name: "S", cells }], names: [] })).value("S!C1")).toBe(2);
});

test("LibreOffice keeps every Table, and its file works in the grid", async () => {
  const book = workbookFor(ASTRONEF, "plain");
  const [bytes] = convert([await writeXlsx(book)]);
  const saved = await readXlsx(bytes, { looks: true });
  expect([new Set(tablesIn(saved)), await lossesIn(bytes, saved)]).toEqual([new Set(tablesIn(book)), []]);
  expect(await disagreements(await openExcel(saved))).toEqual([]);
});
