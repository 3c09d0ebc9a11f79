import { audit } from "../../src/features/audit/audit";
import { isFault } from "../../src/features/audit/findings";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { workbookFor } from "../../src/features/template/template";
import { sheetNamed } from "../../src/workbook/model/book";
import { Names } from "../../src/workbook/model/names";
import { departures } from "../support/books";
import { located, where, withCells } from "../support/edits";
import { throughLibreOffice } from "./libreoffice";
import { openPreview } from "./preview";

test.each([true, false])(
  "a workbook saved again by LibreOffice (recalculated: %s) is clean, and a changed one is not",
  async (recalculate) => {
    const design = SAMPLES[6].design;
    const books = ["plain", "add-in"].map((edition) => workbookFor(design, edition));
    const [plain, addIn, changed] = await throughLibreOffice(
      [...books, withCells(books[0], { CoreCost: { formula: "CoreMass*1", value: 1 } })],
      { recalculate },
    );
    expect(audit(plain)).toEqual([]);
    expect(audit(addIn).filter(isFault)).toEqual([]);
    expect(readDesign(addIn)).toEqual(design);
    expect(located(audit(changed))).toEqual([`${where(changed, "CoreCost")} changed formula`]);
  },
);

const valuesIn = ({ cells }) => Object.values(cells).map(({ value }) => value);

test("follow the total cost down to an input, break a formula, find it and restore it", async () => {
  const preview = await openPreview();
  const heading = (name) => preview.panel.getByRole("heading", { name, exact: true }).waitFor();
  await preview.select("TotalCost");
  await preview.pane.getByRole("button", { name: /^Explain/ }).click();
  await preview.sees("Cost of components + Hull cost + All crystals + All cores + All machinery");
  for (const term of ["All cores", "One core", "Core mass"]) {
    await preview.press(term);
    await heading(term);
  }
  await preview.sees("√(52 × (21.9299 × 0.5)^(1 + ");
  await preview.sees("Ruling: Core mass.");
  expect(await preview.faults()).toEqual([]);
  await preview.press("Core endurance");
  await preview.sees("An input");
  expect(await preview.isSelected("EnduranceWeeks")).toBe(true);

  await preview.paste("Ship!S5", { formula: "ASTRO.CRYSTALWIDTH(5,Lifeboats-1)" });
  await preview.select("Ship!S5");
  await preview.sees(/shipMass must be a number .* but is -1/);
  await preview.page.getByText(/^ASTRO.CRYSTALWIDTH: shipMass must be a number .* but is -1/).waitFor();
  await preview.paste("Ship!S5", {});

  await preview.type("CoreCost", "=CoreMass*10");
  await preview.select("CoreCost");
  await preview.sees("This is not the template's formula.");
  await preview.go("Design > Ship");
  await preview.sees(/One core, in cell Ship!.* but the rules give/);
  await preview.go("Tools > Audit");
  await preview.press(/^Audit$/);
  await preview.sees("1 fault found.");
  expect(valuesIn(sheetNamed(await preview.now(), "Ship"))).toContain("=CoreMass*10");
  expect(await preview.faults()).toEqual([]);
  await preview.press(/^Restore Ship!/);
  await preview.sees("Restored 1");
  await preview.press(/^Audit$/);
  await preview.sees("Clean:");
  expect(departures(await preview.now(), ASTRONEF)).toEqual([]);

  // A deleted row takes its value with it, so Restore all asks for that.
  const row = new Names(await preview.now()).target("FirstClass").area.top;
  await preview.paste("HullCost", { value: 1 });
  await preview.page.evaluate((row) => window.preview.grid.sheetNamed("Ship").shift("row", row, -1), row);
  await preview.sees("Audit it again");
  await preview.press(/^Audit$/);
  await preview.sees("has been deleted");
  await preview.press("Restore all");
  expect(await preview.panel.getByRole("button", { name: "Restore with these values" }).isDisabled()).toBe(true);
  await preview.panel.getByLabel(/^First-class berths/).fill("4");
  await preview.press("Restore with these values");
  await preview.sees("Clean:");
  expect(departures(await preview.now(), ASTRONEF)).toEqual([]);
});

test("export a design, import another after seeing what changes, and convert the workbook", async () => {
  const preview = await openPreview();
  await preview.go("Design > Share");
  await preview.unfold("Export the design");
  const exported = JSON.parse(await preview.panel.getByLabel("The design file").inputValue());
  expect(exported).toMatchObject({ format: 2, name: "Astronef", enginePairs: 1 });

  await preview.pick("Ship", "Stella", "Published ships");
  expect(JSON.parse(await preview.panel.getByLabel("The design file").inputValue()).name).toBe("Stella");

  await preview.unfold("Import a design");
  await preview.panel.getByLabel("Paste a design file or a link").fill(JSON.stringify(exported));
  await preview.sees("A published ship cannot be replaced.");
  await preview.pick("Ship", "Astronef", "Ship sheets");
  await preview.paste("RefereeNotes", { value: "A spy" });
  await preview.field("Include the referee's notes").waitFor();
  expect(await preview.panel.getByLabel("The design file").inputValue()).not.toContain("A spy");
  await preview.field("Include the referee's notes").check();
  expect(await preview.panel.getByLabel("The design file").inputValue()).toContain("A spy");
  await preview.panel.getByLabel("Paste a design file or a link").fill(JSON.stringify({ ...exported, warp: 9 }));
  await preview.sees('unknown key: "warp"');
  const file = JSON.stringify({ ...exported, enginePairs: 2, houseRules: { HullPrice: 600 } });
  await preview.panel
    .getByLabel("Choose a file")
    .setInputFiles({ name: "ship.json", mimeType: "application/json", buffer: Buffer.from(`\uFEFF${file}`) });
  await preview.panel.getByLabel("Also apply the file's 1 house rule").check();
  await preview.sees("Rule: Hull price");
  expect(readDesign(await preview.now())).toEqual({ ...ASTRONEF, refereeNotes: "A spy" });
  await preview.press("Replace Astronef");
  await preview.sees("is now on the sheet");

  await preview.press("Convert to the plain edition");
  await preview.sees("This is now the plain edition.");
  const book = await preview.now();
  expect(departures(book, { ...ASTRONEF, enginePairs: 2, houseRules: { HullPrice: 600 } })).toEqual([]);
  expect(readDesign(book).refereeNotes).toBe("A spy");
  expect(JSON.stringify(book)).not.toContain("ASTRO.CRYSTALWIDTH(");
});
