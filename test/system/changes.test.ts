/** Comparing, merging and revisions, as a user does them. */
import { keepRevision } from "../../src/features/compare/revisions";
import { designToJson } from "../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { part, shipUnder, withParts } from "../support/club";
import { after } from "../support/copies";
import { openPreview } from "./preview";

const sent = (changes, edition) =>
  after(workbookFor({ ...ASTRONEF, ...changes }, edition, []), (book) =>
    keepRevision(book, ASTRONEF, "As sent", "1909-09-24 13:30"),
  );

const choose = (preview, name, contents) =>
  preview.panel
    .getByLabel("Compare with a workbook or design file")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });

test("their changes are ticked, mine are kept, and an edit in between is followed", async () => {
  const preview = await openPreview({ book: sent({ owner: "Me", flag: "Mine" }, "add-in") });
  await preview.go("Design > Changes");
  await choose(preview, "back.xlsx", await writeXlsx(sent({ lifeboats: 1, base: "=1+1", flag: "Theirs" }, "plain")));
  await preview.sees("4 differences, with 1 conflict.");
  await preview.sees('The starting copy for both is the revision "As sent" of Astronef');
  await preview.sees("would cost £195,868 (+£18,786)");

  await preview.panel.getByRole("table", { name: "Price" }).getByRole("button", { name: "Lifeboats" }).click();
  await preview.sees("+£1,500");
  expect(await preview.faults()).toEqual([]);
  await preview.panel.getByRole("listitem").getByRole("button", { name: "Lifeboats" }).click();
  expect(await preview.isSelected("Lifeboats")).toBe(true);

  await preview.paste("Lifeboats", { value: 2 });
  await preview.sees("4 differences, with 2 conflicts.");
  await preview.panel.getByRole("checkbox", { name: "Take Lifeboats" }).check();
  await preview.press("Take 2 changes");
  await preview.sees("Took 2 changes.");
  const values = () =>
    Promise.all(["Lifeboats", "ShipBase", "Owner", "Flag"].map(async (name) => (await preview.cell(name)).value));
  expect(await values()).toEqual([1, "=1+1", "Me", "Mine"]);
  await preview.sees("2 differences, with 1 conflict.");
  await preview.undo("taking 2 changes");
  expect(await values()).toEqual([2, ASTRONEF.base, "Me", "Mine"]);
});

test("a revision survives a reload, and a design file is compared with the ship of the same name", async () => {
  const preview = await openPreview();
  await preview.go("Design > Changes");
  await preview.unfold("Revisions");
  await preview.field("What to call this revision").fill("=First");
  await preview.press("Save a revision of Astronef");
  await preview.sees("Astronef is saved as =First.");
  await preview.paste("Lifeboats", { value: 1 });
  await preview.reload();

  await preview.go("Design > Changes");
  await choose(preview, "bad.json", "{");
  await preview.sees("bad.json: This is not valid JSON");
  await choose(preview, "theirs.json", designToJson({ ...ASTRONEF, bombs: 1 }));
  await preview.sees("Take 1 change");
  await preview.press("Put on a sheet");
  await preview.sees("The comparison is on the new sheet What changed.");

  await preview.unfold("Revisions");
  await preview.press("Go back to =First");
  await preview.sees("The design that it replaced is saved as a new revision.");
  expect((await preview.cell("TotalCost", "Ship")).value).toBeCloseTo(177_082, 0);
});

test("a new row of the catalogue stays ticked while a ticked change needs it", async () => {
  const preview = await openPreview();
  await preview.go("Design > Changes");
  await choose(
    preview,
    "theirs.json",
    designToJson(shipUnder(withParts([part("Piano", 40)], { houseRules: {} }), { name: "Piano", count: 1 })),
  );
  const [extra, row] = ["Extra", "Part"].map((kind) =>
    preview.panel.getByRole("checkbox", { name: `Take ${kind}: Piano` }),
  );
  await extra.check();
  await preview.sees("A ticked change needs this row.");
  expect([await row.isChecked(), await row.isDisabled()]).toEqual([true, true]);
  await extra.uncheck();
  expect([await row.isChecked(), await row.isDisabled()]).toEqual([false, false]);
});
