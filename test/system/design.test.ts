import fc from "fast-check";
import { audit } from "../../src/features/audit/audit";
import { isFault } from "../../src/features/audit/findings";
import { rulesWith } from "../../src/features/catalogue/constants";
import { readFleet } from "../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../src/features/fleet/sheets/fleetTable";
import { rowOf } from "../../src/features/ship/rules/row";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { designEntries, filledTemplate, template } from "../../src/features/template/template";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { anyDesign } from "../support/designs";
import { expectFleetRight } from "../support/fleet";
import { lightBook } from "../support/light";
import { withChange } from "../support/writer";
import { throughLibreOffice, withWrongResults } from "./libreoffice";
import { openPreview } from "./preview";

test("LibreOffice's Fleet agrees with the rules on 120 random ships, under house rules", async () => {
  const books = [1, 2, 3].map((seed) => {
    const designs = fc.sample(anyDesign, { numRuns: 40, seed });
    const book = filledTemplate("plain", { ...designEntries(designs[0]), CrystalPrice: 900 + seed }, template([]));
    return withWrongResults(withChange(book, new ListInBook(book, FLEET).add(designs.map(rowOf))));
  });
  for (const book of await throughLibreOffice(books)) {
    expect(expectFleetRight(book, rulesWith(readDesign(book).houseRules))).toBe(47);
    expect(audit(book).filter(isFault)).toEqual([]);
  }
});

test("a brief becomes a ship on the sheet, is optimised to a limit, and is undone", async () => {
  const preview = await openPreview({ book: lightBook({ live: ["Fleet"] }) });
  const { panel } = preview;
  await preview.paste("Owner", { value: "Zaidie" });
  await preview.go("Design > New ship");
  const sentence = panel.getByLabel("Say what the ship is for");
  await sentence.fill("a miner, purple");
  await preview.sees("Not understood, so skipped: “purple”.");
  expect(await preview.field("Cargo, tons").inputValue()).toBe("150");
  await preview.press("Warship");
  expect(await preview.field("8-inch").inputValue()).toBe("2");
  await sentence.fill("20 first-class passengers and 50 tons to Jupiter and back");
  await preview.field("Year").fill("1910");
  await preview.press("Design ship");
  await preview.sees("The ship carries 20 passengers");
  await preview.press("Replace Astronef");
  await preview.sees(/Jupiter packet is now on the sheet Ship.* kept in the Fleet as Astronef \(2\)/);
  expect(readDesign(await preview.now())).toMatchObject({ firstClass: 20, cargoTons: 50, year: 1910 });
  expect((await preview.cell("WarningCount")).value).toBe(0);
  await preview.undo("putting Jupiter packet on Ship");
  expect((await preview.cell("TotalCost")).value).toBeCloseTo(177_082, 0);
  await preview.go("Design > Ship");

  await preview.unfold("Optimise");
  await panel.getByLabel("Budget").fill("1000");
  await preview.press("Find the best");
  await preview.sees("Budget cannot be met");
  await panel.getByLabel("Budget").fill("");
  await panel.getByLabel("Each added pair brings an engineer").check();
  // While handling must stay as good as it is, one design is the cheapest both to buy and to run.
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
  const preview = await openPreview({ book: lightBook({ live: ["Fleet"] }) });
  const { panel } = preview;
  await preview.paste("Lifeboats", { value: 1 });
  await preview.sees("£195,868");
  await preview.go("Fleet > Ships");
  await preview.press("Save Astronef");
  await preview.sees("The Fleet has another Astronef");
  await preview.press("Cancel");
  await preview.press("Load Orion");
  await preview.sees("kept in the Fleet as Astronef (2)");
  expect((await preview.cell("TotalCost", "Ship")).value).toBeCloseTo(1_337_076, 0);

  await preview.go("Fleet > Compare");
  await preview.pick("Add a ship", "Astronef", "Published ships");
  await preview.pick("Add a ship", "Astronef (2)");
  const row = async (name) => (await panel.getByRole("row", { name }).innerText()).replace(/\s+/g, " ").trim();
  expect(await row(/^Total cost/)).toBe("Total cost, £ 1,337,076 177,082 (best) 195,868");
  await preview.narrow();
  expect(await preview.faults()).toEqual([]);
  const clipped = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.innerText);
  expect(await panel.locator("th, td").evaluateAll(clipped)).toEqual([]);
  await preview.press("Remove Orion");
  expect(await row(/^Lifeboats/)).toBe("Lifeboats 0 1");
  await preview.lacks("Engine make");
  await panel.getByLabel("Show what is the same").check();
  await preview.sees("Engine make");
  await preview.sees("printed 177,082");

  await preview.go("Fleet > Ships");
  await preview.paste("ShipName", { value: "=Sirius" });
  await preview.press("Save =Sirius");
  await preview.sees("=Sirius is in the Fleet");
  const csv = "Ship;Engine pairs;Acceleration;Endurance;Paint\nA;1;1,5;26;red\nB;2;2,5;26;\nC;3;2;26;";
  await panel
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await preview.sees('Added 3 ships. Skipped an unknown column: "Paint".');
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

test("the orrery takes a date before 1900, and the sheet's angle follows it", async () => {
  const preview = await openPreview({ book: lightBook({ live: ["Travel", "Itinerary", "Journal"] }) });
  await preview.go("Travel > Journey");
  await preview.sees("Astronef can make it there and back.");
  await preview.pick("Ship", "Shanghai Princess", "The Fleet");
  await preview.field("To").selectOption("Jupiter");
  await preview.sees("Shanghai Princess cannot make it. Check: supplies and leaving Jupiter.");
  await preview.press("Put ship on the Travel sheet");
  await preview.sees("The Travel sheet now checks Shanghai Princess");
  expect((await preview.cell("TravelShipSupplyWeeks")).value).toBe(1);
  await preview.field("To").selectOption("Mars");
  await preview.unfold("The orrery");
  await preview.panel.getByLabel("Campaign date").fill("1 March 1877");
  await preview.sees(/best window is [56] September 1877/);
  expect(await preview.faults()).toEqual([]);
  await preview.press("Use that date");
  await preview.press("Write to the Travel sheet");
  await preview.sees("The Travel sheet has this journey");
  expect((await preview.cell("JourneyAngle")).value).toBeLessThan(0.5);
  expect((await preview.cell("TravelDate")).value).toMatch(/^\d+ September 1877$/);
  await preview.paste("TravelTo", { value: "Ceres" });
  await preview.sees("Leaving on that day");
  expect(await preview.settles(async () => (await preview.cell("JourneyAngle")).value, 180)).toBe(true);

  // The list of alignments only offers, where a number's limits hold.
  await preview.paste("TravelAlignment", { value: 33 });
  await preview.paste("TravelAcceleration", { value: -1 });
  expect([await preview.validity("TravelAlignment"), await preview.validity("TravelAcceleration")]).toEqual([
    "valid",
    "invalid",
  ]);
});

test("the self-check runs from the Audit page", async () => {
  const preview = await openPreview({ book: lightBook() });
  await preview.go("Tools > Audit");
  await preview.unfold("Self-check");
  await preview.press("Run the self-check");
  await preview.sees(/self-check: (\d+) of \1 passed/);
  expect((await preview.now()).sheets.filter(({ name }) => /Self-check/.test(name))).toEqual([]);
  expect(await preview.faults()).toEqual([]);
});
