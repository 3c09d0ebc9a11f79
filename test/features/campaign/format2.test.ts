// Journals of format 2 as people edited them. Each gives the same answer as it is, and after an upgrade.
import { audit } from "../../../src/features/audit/audit";
import { OLD_JOURNAL } from "../../../src/features/campaign/sheets/format2";
import { openWorkbook } from "../../../src/features/template/open";
import { planUpgrade, writesOf } from "../../../src/features/template/upgrade/upgrade";
import { applied } from "../../../src/workbook/edits/applied";
import { editOf } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { isOlder } from "../../../src/workbook/model/identity";
import { savedWorkbook } from "../../support/fixtures";
import { onCardPage } from "../../support/journal";
import { withChange } from "../../support/writer";

const START = { date: "1 September 1909", who: "Astronef", place: "Earth", money: 5000, supplies: 7 };

/** The number of the journal's first row. */
const top = (book) => (isOlder(book) ? 5 : 6);

describe.each([
  ["as it is", async (book) => book],
  ["upgraded", async (book) => applied(book, writesOf(planUpgrade(await openWorkbook(book))))],
])("%s, a journal", (_, prepared) => {
  async function withRows(...rows) {
    const book = await savedWorkbook("futures-only", { format: 2 });
    const table = new ListInBook(book, OLD_JOURNAL);
    const edits = rows.flatMap((row, index) =>
      Object.entries(row).map(([key, value]) => editOf(table.spotOf(table.rows[index], key), { value })),
    );
    return prepared(withChange(book, { edits }));
  }

  test("that was typed by hand, with no working pairs, is on the card", async () => {
    const book = await withRows(START, {
      ...START,
      date: "20 September 1909",
      place: "Mars",
      money: -600,
      supplies: -3,
    });
    expect(onCardPage(book)).toContain("at Mars Purse £4,400 Supplies, weeks 4 ");
  });

  test("that was sorted by money says that its order is in doubt", async () => {
    const moon = { date: START.date, who: "Astronef", place: "Moon", money: -600 };
    const book = await withRows(
      moon,
      { date: "3 September 1909", who: "Astronef", money: -40 },
      { ...START, workingPairs: 1 },
    );
    expect(() => onCardPage(book)).toThrow(RegExp(`Rows ${top(book)} and ${top(book) + 2} .* order is in doubt`));
  });

  test("has each row with no Who named by the audit", async () => {
    const book = await withRows(START, ...[-40, -15, 120].map((money) => ({ date: "3 September 1909", money })));
    const findings = audit(book, (await openWorkbook(book)).template).filter(({ kind }) => kind === "invalid input");
    expect(findings.map(({ address }) => address)).toEqual([1, 2, 3].map((row) => `B${top(book) + row}`));
  });
});
