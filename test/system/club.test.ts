/** A club's template, as its referee and a member use it. */
import { readFileSync } from "node:fs";
import { readClubTemplate } from "../../src/features/club/clubTemplate";
import { linkTo } from "../../src/features/handouts/rules/link";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { ASTRONEF_PRICE, bookOf, LEEDS, part, shipUnder, withParts } from "../support/club";
import { openPreview } from "./preview";

const GILDING = { name: "=Gilding*", count: 2 };
const CHEAP = withParts([part("=Gilding*", 100), part("Piano", 40)], { houseRules: {} });

test("the referee saves a template and catches a lowered price, and the member takes the template", async () => {
  const referee = await openPreview({ book: bookOf(shipUnder({ ...LEEDS, club: undefined })) });
  await referee.go("Design > Club");
  await referee.field("Name of these rules").fill("Leeds Aeronauts");
  await referee.field("Version").fill("1.10");
  const [download] = await Promise.all([
    referee.page.waitForEvent("download"),
    referee.press("Save the plain edition"),
  ]);
  await referee.sees("Saved as Leeds Aeronauts 1.10 plain.xlsx.");
  const buffer = readFileSync(await download.path());
  expect(readClubTemplate(await readXlsx(buffer))).toMatchObject(LEEDS);

  await referee.field("Or paste a member's link").fill(linkTo(shipUnder(CHEAP, GILDING), "https://example.org/"));
  await referee.sees("Does not pass. 2 rules or rows differ from Leeds Aeronauts, version 1.10.");
  await referee.sees("£178,282");
  expect(await referee.faults()).toEqual([]);
  await referee.paste("LifeboatCost", { value: 1500 });
  await referee.sees("Out of date.");
  await referee.press(/^Check again$/);
  await referee.sees("1 rule or row differs");

  const member = await openPreview({ book: bookOf(shipUnder(CHEAP, GILDING)) });
  const choose = (label, name, contents = buffer) =>
    member.panel.getByLabel(label).setInputFiles({ name, mimeType: "", buffer: contents });
  const values = () => Promise.all(["TotalCost", "ClubVersion"].map(async (name) => (await member.cell(name))?.value));
  await member.go("Design > Club");
  await choose("Choose the new template", "ship.xlsx", Buffer.from("{}"));
  await member.sees("ship.xlsx: This is not an .xlsx workbook.");
  await choose("Choose the new template", "Leeds.xlsx");
  await member.sees("Taking Leeds Aeronauts, version 1.10 makes 7 changes");
  await member.panel.getByRole("checkbox", { name: "Delete 1 row" }).check();
  await member.sees("makes 8 changes");
  await member.narrow();
  expect(await member.faults()).toEqual([]);
  await member.press("Take this version");
  await member.sees("This workbook now has Leeds Aeronauts, version 1.10.");
  expect(await values()).toEqual([expect.closeTo(ASTRONEF_PRICE + 1200, 0), "1.10"]);
  await choose("Choose the template", "Leeds.xlsx");
  await member.sees("Passes: the rules are those of Leeds Aeronauts, version 1.10, and the audit is clean.");
  await member.undo("taking Leeds Aeronauts, version 1.10");
  expect(await values()).toEqual([expect.closeTo(ASTRONEF_PRICE + 200, 0), undefined]);
});

test("on a Mac, where the pane cannot save a file, the template is handed to Excel to open", async () => {
  const preview = await openPreview({ book: bookOf(shipUnder(LEEDS)), excel: "mac" });
  await preview.go("Design > Club");
  // The preview has only one workbook.
  const frame = preview.page.frames()[1];
  await frame.evaluate(() => void (Excel.createWorkbook = async (file) => void (window.opened = file)));
  await preview.press("Save the add-in edition");
  await preview.sees("It is open as a new workbook.");
  const file = Buffer.from(await frame.evaluate(() => window.opened), "base64");
  expect(readClubTemplate(await readXlsx(file))).toMatchObject(LEEDS);
});
