import { readFleet } from "../../src/features/fleet/sheets/fleet";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { buildShip } from "../../src/features/template/build";
import { designEntries, filledTemplate } from "../../src/features/template/template";
import { lightBook } from "../support/light";
import { withChange } from "../support/writer";
import { openPreview } from "./preview";

test("an optimiser's answer, its message and its Undo belong to one ship, and follow it", async () => {
  const book = lightBook();
  const preview = await openPreview({ book: withChange(book, buildShip(book, ASTRONEF, "add-in")) });
  const { panel, field } = preview;
  await preview.unfold("Optimise");
  expect(await field("BODY, at least").inputValue()).toBe("75");
  await preview.press("Find the best");
  await preview.sees("£111,159");
  await preview.sees("Removing one limit");
  await field("Budget, at most (£)").fill("150000");
  await preview.sees("Out of date.");
  expect(await panel.getByRole("button", { name: "Apply" }).isDisabled()).toBe(true);
  await preview.press("Find the best");
  await preview.press("Apply");
  await preview.sees("Astronef now costs £111,159.");

  await preview.paste("Lifeboats", { value: -1 });
  await preview.sees("must be a whole number");
  await preview.paste("Lifeboats", { value: 0 });
  await preview.sees("Last edit");
  expect(await field("Budget, at most (£)").inputValue()).toBe("150000");

  await preview.select("Astronef!A1");
  await preview.pane.getByText("Nothing to undo for this ship").waitFor();
  await preview.lacks("now costs");
  await preview.unfold("Optimise");
  expect(await field("Budget, at most (£)").inputValue()).toBe("");
  await preview.press("Find the best");
  await preview.sees("The best of");
  await preview.select("Ship!A1");
  await preview.lacks("The best of");
  expect(await field("Budget, at most (£)").inputValue()).toBe("150000");
  await preview.select("Astronef!A1");
  await preview.sees("The best of");
  await preview.lacks("Out of date.");
  await preview.select("Ship!A1");
  await preview.lacks("The best of");
  await preview.go("Fleet > Ships");
  await preview.undo("changing Astronef on the sheet Ship");
  expect(readDesign(await preview.now(), "Ship")).toEqual(ASTRONEF);
});

test("a brief and an import keep the ship and the house rules, and a refused brief offers nothing", async () => {
  const preview = await openPreview({
    book: lightBook({ entries: { HullPrice: 600, Owner: "Zaidie" }, live: ["Fleet"] }),
  });
  const { field } = preview;
  const before = readDesign(await preview.now());
  await preview.go("Design > New ship");
  await preview.press("Design ship");
  await preview.press("Replace Astronef");
  await preview.sees("kept in the Fleet as Astronef (2)");
  expect(readDesign(await preview.now()).houseRules).toEqual({ HullPrice: 600 });
  await field("Budget, £").fill("1000");
  await preview.sees("Out of date.");
  await preview.press("Design ship");
  await preview.sees("against a budget of £1,000");
  await preview.lacks("The ship carries");
  await preview.undo("putting Mars yacht on Ship");

  await preview.go("Design > Share");
  await preview.unfold("Import a design");
  await field("Paste a design file or a link").fill(
    JSON.stringify({ ...SAMPLES[4].design, houseRules: { CorePrice: 1000 } }),
  );
  await preview.sees("Also apply the file's 1 house rule");
  await preview.press("Replace Astronef");
  await preview.sees("Orion is now on the sheet Ship");
  const after = await preview.now();
  expect(readDesign(after)).toEqual({ ...SAMPLES[4].design, houseRules: { HullPrice: 600 } });
  expect(readFleet(after).ships.at(-1).design.owner).toBe("Zaidie");
  await preview.undo("putting Orion on Ship");
  expect(readDesign(await preview.now())).toEqual(before);
});

test("the audit, the Fleet, the journey and the ledger follow the workbook", async () => {
  const preview = await openPreview({
    book: filledTemplate("add-in", {
      ...designEntries(ASTRONEF),
      TravelTo: "Jupiter",
      InventorName: "Ada",
      InventorSkill: 12,
    }),
  });
  const { panel, field } = preview;
  await preview.go("Tools > Audit");
  await preview.press(/^Audit$/);
  await preview.sees("Clean:");
  await preview.paste("Lifeboats", { value: 2.5 });
  await preview.sees("Out of date.");
  await preview.lacks("Clean:");

  await preview.go("Fleet > Ships");
  await preview.sees("Fix that to use Save and Load");
  await preview.go("Fleet > Compare");
  await preview.press("Remove Astronef");
  for (const name of ["Shanghai Princess", "Orion"]) await preview.pick("Add a ship", name, "The Fleet");
  await preview.select("Fleet[Name] 2");
  const { top } = (await preview.selected()).area;
  await preview.command("sheet.command.remove-row-by-range", {
    range: { startRow: top, endRow: top, startColumn: 0, endColumn: 74 },
  });
  await preview.sees("Shanghai Princess is no longer in the Fleet");
  expect(await panel.getByRole("columnheader").allInnerTexts()).toEqual([expect.stringMatching(/^Orion/)]);
  await preview.sees("1,337,076");

  await preview.go("Travel > Journey");
  await preview.sees("8.28 days");
  await preview.unfold("The orrery");
  await preview.press("Write to the Travel sheet");
  await preview.sees("The Travel sheet has this journey");
  expect((await preview.cell("TravelTo")).value).toBe("Jupiter");
  await preview.paste("TravelTo", { value: "Venus" });
  await preview.lacks("The Travel sheet has this journey");
  expect(await field("To").locator("option:checked").innerText()).toBe("Venus");

  await preview.go("Play > Inventions");
  await field("Start from a known invention").selectOption("Hand lamp");
  await preview.paste("InventorSkill", { value: 15 });
  await expect(preview.settles(() => field("Experimentation").inputValue(), "15")).resolves.toBe(true);
  await preview.press("Add to the ledger");
  await preview.sees(/Saved in row \d+ of the ledger/);
  expect((await preview.cell("InventorSkill")).value).toBe(15);
});
