import { readWorkbook } from "../../../src/excel/read";
import { ASTRONEF } from "../../../src/games/futures/rules/ship/samples";
import { buildShip } from "../../../src/template/build";
import { changeWorkbook } from "../../support/desk";
import { openExcel } from "../../support/excel";

describe("Excel on the web takes and gives 5 MB at most", () => {
  const LIMIT = 5e6;

  test("building the template sends less", async () => {
    const excel = await openExcel();
    await changeWorkbook((book) => buildShip(book, ASTRONEF, "plain"));
    expect(Math.max(...excel.batches.map((batch) => JSON.stringify(batch).length))).toBeLessThan(LIMIT);
    expect((await readWorkbook()).sheets.length).toBeGreaterThan(10);
  });
});
