import { selfCheck } from "../../../src/features/audit/pages/runSelfCheck";
import { EXCEL } from "../../../src/hosts/excel/host";
import { WorkbookWriter } from "../../../src/workbook/edits/writer";
import { PROFILES } from "../../../tools/preview/host/profiles";
import { withCanvas } from "../../support/canvas";
import { EMPTY, openExcel } from "../../support/excel";
import { METADATA } from "../../support/functions";
import { lightBook } from "../../support/light";

withCanvas();

const failures = (report) => report.split("\n").filter((line) => line.startsWith("FAILED"));

test.each([
  ["an empty workbook", () => EMPTY],
  ["a workbook with house rules", () => lightBook({ entries: { CrystalPrice: 900 } })],
])("in %s it passes, and leaves nothing behind", async (_, book) => {
  const excel = await openExcel(book());
  const before = await excel.now();
  const report = await selfCheck(new WorkbookWriter(EXCEL));
  expect(failures(report)).toEqual([]);
  for (const { id } of METADATA) expect(report).toContain(`passed ${id}\n`);
  expect(report).toContain("passed The ship's TotalCost");
  expect(report).toContain("passed Protection keeps its options");
  expect(await excel.now()).toEqual(before);
});

test("it reports a function that Excel has not registered, and the ship that needs it", async () => {
  await openExcel(EMPTY, { functions: METADATA.filter(({ id }) => id !== "COREMASS") });
  expect(failures(await selfCheck(new WorkbookWriter(EXCEL)))).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^FAILED COREMASS: shows #NAME\?/),
      expect.stringContaining("The ship's TotalCost"),
    ]),
  );
});

test("in Turkish Excel it tries the functions anyway, and reports what it finds", async () => {
  await openExcel(EMPTY, { profile: PROFILES.turkish });
  expect(await selfCheck(new WorkbookWriter(EXCEL))).toContain("FAILED COREMASS: shows #NAME?");
});
