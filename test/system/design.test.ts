import fc from "fast-check";
import { audit } from "../../src/audit/audit";
import { isFault } from "../../src/audit/findings";
import { rulesWith } from "../../src/games/futures/rules/figures";
import { rowOf } from "../../src/games/futures/rules/fleet/row";
import { readFleet } from "../../src/games/futures/sheets/fleet";
import { FLEET } from "../../src/games/futures/sheets/fleetTable";
import { readDesign } from "../../src/games/futures/sheets/readDesign";
import { ListInBook } from "../../src/spreadsheet/list";
import { designEntries, filledTemplate } from "../../src/template/template";
import { anyDesign } from "../support/designs";
import { withChange } from "../support/desk";
import { expectFleetRight } from "../support/fleet";
import { spoilt, throughLibreOffice } from "./libreoffice";
import { openPreview } from "./preview";

test("LibreOffice's Fleet agrees with the rules on 120 random ships, under house rules", async () => {
  const books = [1, 2, 3].map((seed) => {
    const designs = fc.sample(anyDesign, { numRuns: 40, seed });
    const book = filledTemplate("plain", { ...designEntries(designs[0]), CrystalPrice: 900 + seed });
    return spoilt(withChange(book, new ListInBook(book, FLEET).add(designs.map(rowOf))));
  });
  for (const book of await throughLibreOffice(books)) {
    expect(expectFleetRight(book, rulesWith(readDesign(book).houseRules))).toBe(47);
    expect(audit(book).filter(isFault)).toEqual([]);
  }
});

test("a brief becomes a ship on the sheet, is optimised to a limit, and is undone", async () => {
  const preview = await openPreview();
  const { panel } = preview;
  await preview.paste("Owner", { value: "Zaidie" });
  await preview.unfold("Design from a brief");
  await preview.sees("Owner");
  await preview.press("Design her");
  await preview.sees("She carries 20 passengers");
  await preview.press("Apply");
  await preview.sees(/Jupiter packet is now on the sheet Ship.* kept in the Fleet as Astronef \(2\)/);
  expect(readDesign(await preview.now())).toMatchObject({ firstClass: 20, cargoTons: 50, year: 1910 });
  expect((await preview.cell("WarningCount")).value).toBe(0);
  await preview.undo("putting Jupiter packet on Ship");
  expect((await preview.cell("TotalCost")).value).toBeCloseTo(177_082, 0);
  await preview.unfold("Design from a brief");

  await preview.unfold("Optimise her");
  await panel.getByLabel("Budget").fill("1000");
  await preview.press("Find the best");
  await preview.sees("Budget is in the way");
  await panel.getByLabel("Budget").fill("");
  await panel.getByLabel("Each added pair brings an engineer").check();
  // While she must handle as well as she does, one design is the cheapest both to buy and to run.
  await panel.getByLabel("Handling, at most").fill("");
  await preview.press("Find the best");
  await preview.sees("The best of");
  await panel.getByRole("group", { name: "Price against running cost" }).getByRole("button").last().click();
  await preview.sees("Your choice from the chart");
  await preview.press("Apply");
  await preview.sees("Astronef now costs");
  const { enginePairs, people } = readDesign(await preview.now());
  expect(enginePairs).toBeGreaterThan(1);
  expect(people).toBe(2 + enginePairs);

  await preview.unfold("What if");
  await preview.sees("One more");
  await preview.narrow();
  expect(await preview.faults()).toEqual([]);
});

test("ships are saved, compared, loaded and imported", async () => {
  const preview = await openPreview();
  const { panel } = preview;
  await preview.paste("Lifeboats", { value: 1 });
  await preview.sees("£195,868");
  await preview.tab("Fleet");
  await preview.press("Save Astronef");
  await preview.sees("The Fleet has another Astronef");
  await preview.press("Cancel");
  await preview.press("Load Orion");
  await preview.sees("kept in the Fleet as Astronef (2)");
  expect((await preview.cell("TotalCost", "Ship")).value).toBeCloseTo(1_337_076, 0);

  await panel.getByRole("checkbox", { name: "Astronef", exact: true }).check();
  await panel.getByRole("checkbox", { name: "Astronef (2)" }).check();
  await preview.sees("printed £177,082");
  expect(await panel.getByRole("row", { name: /Lifeboats/ }).innerText()).toBe("≠ Lifeboats\t0\t1");

  await preview.paste("ShipName", { value: "=Sirius" });
  await preview.press("Save =Sirius");
  await preview.sees("=Sirius is in the Fleet");
  const csv = "Ship;Engine pairs;Acceleration;Endurance;Paint\nA;1;1,5;26;red\nB;2;2,5;26;\nC;3;2;26;";
  await panel
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await preview.sees('Added 3 ships. Passed over an unknown column: "Paint".');
  await panel.locator("input[type=file]").setInputFiles("test/fixtures/format-1/plain.xlsx");
  await preview.sees("Added 0 ships. The Fleet had 7 already.");
  const book = await preview.now();
  expect(
    readFleet(book)
      .ships.slice(7)
      .map(({ design }) => design.name),
  ).toEqual(["Astronef (2)", "=Sirius", "A", "B", "C"]);
  expect(expectFleetRight(book, rulesWith({}))).toBe(12);
  await preview.narrow();
  expect(await preview.faults()).toEqual([]);
});

test("the orrery takes a date before 1900, and writes the window's angle to the sheet", async () => {
  const preview = await openPreview();
  await preview.tab("Travel");
  await preview.unfold("The orrery");
  await preview.panel.getByLabel("Campaign date").fill("1 March 1877");
  await preview.sees(/best window is [56] September 1877/);
  expect(await preview.faults()).toEqual([]);
  await preview.press("Leave then");
  await preview.press("Write to the Travel sheet");
  await preview.sees("The Travel sheet has this journey");
  expect((await preview.cell("TravelAlignment")).value).toBeLessThan(0.5);
  expect((await preview.cell("TravelDate")).value).toMatch(/^\d+ Sept? 1877$/);

  // The list of alignments only offers, where a number's limits hold.
  await preview.paste("TravelAcceleration", { value: -1 });
  expect([await preview.validity("TravelAlignment"), await preview.validity("TravelAcceleration")]).toEqual([
    "valid",
    "invalid",
  ]);
});

test("the self-check runs from the Audit tab", async () => {
  const preview = await openPreview();
  await preview.tab("Audit");
  await preview.unfold("Self-check");
  await preview.press("Run the self-check");
  await preview.sees(/self-check: (\d+) of \1 passed/);
  expect((await preview.now()).sheets.filter(({ name }) => /Self-check/.test(name))).toEqual([]);
  expect(await preview.faults()).toEqual([]);
});
