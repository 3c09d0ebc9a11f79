import fc from "fast-check";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { designEntries, filledTemplate } from "../../../src/features/template/template";
import { convertRoster } from "../../../src/games/prism/sheets/roster";
import { addressOf } from "../../../src/workbook/model/address";
import { openExcel } from "../../support/excel";
import { expectCampaignSums, inCampaign } from "../../support/inventors";
import { expectLedgerRight, ledgerWith, withLedger } from "../../support/ledger";
import { ALL, bookOf } from "../../support/roster";
import { changeWorkbook } from "../../support/writer";

test("the ledger agrees with the rules, in the grid", async () => {
  // Univer alone takes a * in a comparison of ranges for any letters, so no name here has one.
  const [ledger] = fc.sample(ledgerWith(["Ada", "Tesla"]), { numRuns: 1, seed: 5 });
  const excel = await openExcel(withLedger("add-in", ledger));
  expectLedgerRight(await excel.now());
});

test("royalties and wounds are summed from the journal, in the grid", async () =>
  expectCampaignSums(await (await openExcel(inCampaign())).now()));

describe("a roster", () => {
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
    expect(await changeWorkbook((book) => convertRoster(book, ALL))).toMatchObject({ rows: 2, skills: ["Fencing"] });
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
      "For the referee": expect.stringMatching(/P has no.*negative lifting capacity/),
    });
    expect(row(2)).toEqual({
      name: "Tiger",
      "Creature's Hp": 150,
      Attacks: "80SBite(x2)",
      "For the referee": expect.stringContaining("Delay"),
    });
  });

  test.each(["add-in", "plain"])("takes numbers stored as text for numbers, in the %s edition", async (edition) => {
    const { sheets, names } = filledTemplate(edition, designEntries(ASTRONEF));
    const roster = bookOf([
      ["Name", "Str", "Fencing"],
      ["Verne", "4", " 2"],
    ]);
    const excel = await openExcel({ sheets: [...sheets, ...roster.sheets], names });
    expect(await changeWorkbook((book) => convertRoster(book, ALL))).toMatchObject({ skills: ["Fencing"] });
    expect([await excel.value("B2", "Prism roster"), await excel.value("E2", "Prism roster")]).toEqual([1, 6]);
  });
});
