// Expected values are the older releases' own, from the fixtures' README files.
import { readFileSync } from "node:fs";
import { converted } from "../../../src/apps/cli/convert";
import { audit } from "../../../src/features/audit/audit";
import { openWorkbook } from "../../../src/features/template/open";
import { carryOut, planInPlace, withoutUnfinished } from "../../../src/features/template/upgrade/inPlace";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { editOf } from "../../../src/workbook/edits/change";
import { EVERYTHING } from "../../../src/workbook/edits/reading";
import { readLog } from "../../../src/workbook/logs/log";
import { sheetNamed } from "../../../src/workbook/model/book";
import { valuesOf } from "../../support/books";
import { located } from "../../support/edits";
import { openExcel } from "../../support/excel";
import { fixturePath, savedWorkbook } from "../../support/fixtures";
import { openWriter, unlike, YES } from "../../support/writer";
import { throughLibreOffice } from "../libreoffice";

// Univer takes most of a minute to build every game's sheets, and one test does so twice.
jest.setTimeout(600_000);

async function opened(name, format) {
  const excel = await openExcel(await savedWorkbook(name, { format, looks: true }));
  const { writer, write } = await openWriter();
  const afresh = (decide, reading) => writer.writeAfresh(decide, reading, YES);
  const plan = async () => {
    const found = await openWorkbook(withoutUnfinished(await writer.read(EVERYTHING)));
    return [found.book, planInPlace(found, false)] as const;
  };
  return { excel, write, afresh, plan, upgrade: async () => carryOut(afresh, ...(await plan())) };
}

const faults = (book, made?) => located(audit(book, made).filter(({ kind }) => kind !== "house rule"));
const accounts = (book, addresses) => addresses.map((address) => valuesOf(book)(`Accounts!${address}`));
const near = (...values) => values.map((value) => expect.closeTo(value, 3));

test("a workbook of format 1 is upgraded in place to what the command writes, and its duel goes on", async () => {
  const { excel, upgrade } = await opened("lived-in-add-in", 1);
  const before = await excel.now();
  await upgrade();
  const after = await excel.now();
  const { book: file } = await converted(readFileSync(fixturePath("lived-in-add-in.xlsx")));
  expect(after.sheets.map(({ name }) => name)).toEqual(file.sheets.map(({ name }) => name));
  expect([faults(after), unlike({ ...after, sheets: [] }, { ...file, sheets: [] })]).toEqual([[], []]);
  expect(accounts(after, ["B6", "B8", "B10", "B17", "B21", "B24"])).toEqual(
    near(210932.5533, 201350.3666, 5, 84, 20, 6.764579),
  );
  expect(readLog(after, DUEL, "DuelLog1").session.entries).toEqual(readLog(before, DUEL, "DuelLog1").session.entries);
  expect(sheetNamed(after, "Duel 1").print.area).toBe("A1:H1048576");
  excel.type("Accounts!B3", 0);
  expect(await excel.value("CargoTons")).toBe(0);
});

test("an upgrade that is cut short leaves format 2 working, and can be run again", async () => {
  const { excel, write, afresh, plan, upgrade } = await opened("lived-in-plain", 2);
  const note = () => ({ title: "a note", edits: [editOf({ sheet: "Accounts", address: "Z1" }, { value: 1 })] });
  await expect(write(note)).rejects.toThrow("Choose Upgrade");

  // Something is typed while the new sheets are being built, so the last step is refused.
  let steps = 0;
  const interrupted = (decide, reading) => (
    ++steps === 3 && excel.type("Accounts!B2", 300_000),
    afresh(decide, reading)
  );
  await expect(carryOut(interrupted, ...(await plan()))).rejects.toThrow("changed during the upgrade");
  const halfway = await openWorkbook(await excel.now());
  expect([halfway.format, faults(withoutUnfinished(halfway.book), halfway.template)]).toEqual([2, []]);
  expect(accounts(halfway.book, ["B6", "B7"])).toEqual(near(209600.401, 90399.599));

  await upgrade();
  const after = await excel.now();
  expect(after.sheets.filter(({ name }) => name.startsWith("New "))).toEqual([]);
  for (const book of [after, ...(await throughLibreOffice([after]))]) {
    expect([faults(book), valuesOf(book)("WorkbookFormat"), sheetNamed(book, "Rules").protected]).toEqual([
      [],
      3,
      true,
    ]);
    expect(accounts(book, ["B6", "B7", "B11", "B13", "B16"])).toEqual(
      near(209600.401, 90399.599, 4969.5652, 4969.5652, 20),
    );
  }
});
