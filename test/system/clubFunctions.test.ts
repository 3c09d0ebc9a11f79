/** A club's rows reach the functions, and their plain formulas, in programs other than our own calculator. */
import { CALLS } from "../../src/features/template/allGames";
import { Calculator } from "../../src/workbook/formula/calculator";
import { toPlainFormula } from "../../src/workbook/functions/plainFormulas";
import { CLUB_CALLS, clubBook, passed, withClubCalls, withRules } from "../support/clubFunctions";
import { copyOf } from "../support/edits";
import { openExcel } from "../support/excel";
import { call } from "../support/functions";
import { throughLibreOffice } from "./libreoffice";

const plain = (formula) => toPlainFormula(CALLS, formula);

function expectAnswers({ sheets }, cases) {
  const { cells } = sheets.find(({ name }) => name === "Calls");
  for (const { formula, address, answer } of cases)
    expect([formula, cells[address].value]).toEqual([formula, expect.closeTo(answer, 6)]);
}

test("in LibreOffice, the plain formulas are right, and so is the text that HouseRules holds", async () => {
  const { book, cases } = withClubCalls(clubBook("plain"), plain);
  const [calculated] = await throughLibreOffice([copyOf(book)]);
  expectAnswers(calculated, cases);
  const rules = passed(calculated, "HouseRules", new Calculator(calculated, CALLS, () => "stored"));
  for (const [id, given, answer] of CLUB_CALLS) expect(call(id, ...withRules(id, given, rules))).toBeCloseTo(answer, 6);
});

test.each([
  ["calls", undefined],
  ["plain formulas", plain],
])("in the preview's grid, the %s are right", async (_, rewritten) => {
  // Univer's = takes a * for any letters, so there a make called R* is every make that begins with R.
  const { book, cases } = withClubCalls(clubBook(), rewritten, ([, given]) => !given.includes("R*"));
  expectAnswers(await (await openExcel(book)).now(), cases);
});
