import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PAGES } from "../../src/apps/taskpane/pages";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { workbookFor } from "../../src/features/template/template";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { departures } from "../support/books";
import { scratchFolder } from "../support/cli";
import { DIST } from "../support/functions";
import { lightBook, lightened } from "../support/light";
import { newPage, openPreview, served } from "./preview";

const scratch = scratchFolder();
const EMPTY = { sheets: [{ name: "Sheet1", cells: {} }], names: [] };

test("the Astronef follows each edit, and survives a reload and a download", async () => {
  const preview = await openPreview();
  await preview.sees("£177,082");
  const scripts = await preview.page
    .frames()[1]
    .evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));
  const firstLoad = scripts
    .filter((path) => path.endsWith(".js") && !path.startsWith("/office/"))
    .map((path) => gzipSync(readFileSync(join(DIST, path))).length);
  expect(firstLoad.reduce((a, b) => a + b)).toBeLessThanOrEqual(245_000);
  expect(scripts.filter((path) => /travel|new-ship|optimiser/.test(path))).toEqual([]);

  await preview.type("Lifeboats", "1");
  await preview.sees("+£18,786");
  await preview.press("Not yet made in 1900: Lifeboat.");
  expect(await preview.isSelected("Lifeboats")).toBe(true);

  await preview.type("EnginePairs", "2");
  await preview.sees("Developing engine pairs 1 → 2");
  await preview.type("ShipName", "=1+1");
  await preview.panel.getByRole("heading", { name: "=1+1" }).waitFor();
  await preview.type("ShipName", "-Fury");
  await preview.panel.getByRole("heading", { name: "-Fury" }).waitFor();
  await preview.type("HullPrice", "600");
  await preview.sees("1 house rule");
  await preview.type("Ship!S5", '=ASTRO.TRAVELDAYS("Earth","Mars",0.5)');
  await preview.sees("-Fury");
  expect((await preview.cell("Ship!S5")).value).toBeCloseTo(2.86, 2);

  await preview.go("Tools > Functions");
  await preview.reload();
  expect(await preview.shown()).toBe("Functions");
  const design = { ...ASTRONEF, name: "-Fury", lifeboats: 1, enginePairs: 2, houseRules: { HullPrice: 600 } };
  expect(departures(await preview.now(), design)).toEqual([]);
  const [download] = await Promise.all([
    preview.page.waitForEvent("download"),
    preview.page.getByRole("button", { name: "Download" }).click(),
  ]);
  const saved = await readXlsx(readFileSync(await download.path()));
  expect(readDesign(saved)).toEqual(design);
  expect(departures(saved, design)).toEqual([]);
});

test("an opened file is shown, a copy of its ship is told apart, and mistakes get plain words", async () => {
  const preview = await openPreview({ book: EMPTY });
  writeFileSync(scratch("cut.xlsx"), "PK");
  await preview.page.setInputFiles("#file", scratch("cut.xlsx"));
  await preview.page.getByText("damaged or cut short").waitFor();

  writeFileSync(scratch("nova.xlsx"), await writeXlsx(lightened(workbookFor(SAMPLES[3].design, "plain", []))));
  await Promise.all([preview.page.waitForEvent("load"), preview.page.setInputFiles("#file", scratch("nova.xlsx"))]);
  await preview.ready();
  await preview.sees("£1,097,626");

  await preview.type("TotalCost", "5");
  await preview.page.getByText("This sheet is protected").waitFor();
  expect((await preview.cell("TotalCost")).value).toBeCloseTo(1_097_626, 0);

  await preview.paste("FirstClass", { value: -5 });
  await preview.sees(/First-class berths, in cell Ship!B\d+, must be a whole number/);
  await preview.press("Go to the cell.");
  expect(await preview.isSelected("FirstClass")).toBe(true);
  await preview.paste("FirstClass", { value: 0 });

  await preview.command("sheet.command.copy-sheet");
  const copy = (await preview.now()).sheets[2].name;
  await preview.select(`'${copy}'!A1`);
  await preview.paste("ShipName", { value: "HMS Copy" });
  await preview.panel.getByRole("button", { name: copy }).waitFor();
  await preview.sees("HMS Copy");
  await preview.select("Ship!A1");
  await preview.sees("HMS Nova");

  await preview.go("Travel > Journey");
  await preview.select("Ship!S5");
  await preview.press("Insert as a live formula");
  await preview.sees("is protected");
  await preview.type("Bombs", "7", null);
  await preview.press("Insert as a live formula");
  await preview.sees("A cell is being edited");
});

test("from an empty workbook, by keyboard alone: a journey, a function, then a ship", async () => {
  const preview = await openPreview({ book: EMPTY });
  const { page, pane, panel } = preview;
  const tabTo = async (target) => {
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press("Tab");
    }
  };
  const turnTo = async (...keys) => {
    await pane.getByRole("tab", { selected: true }).first().focus();
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  };

  const turnPage = async (name) => {
    await tabTo(pane.locator("nav").getByRole("button", { name, exact: true }));
    await page.keyboard.press("Enter");
  };

  expect(await preview.shown()).toBe("New ship");
  await turnTo();
  await turnPage("Ship");
  await preview.sees("no Astrowright template");
  await turnTo("ArrowRight", "ArrowRight");
  await preview.sees("2.86 days");
  await tabTo(panel.getByLabel("To", { exact: true }));
  await page.keyboard.press("j");
  await preview.sees("8.28 days");
  await tabTo(panel.getByRole("button", { name: "Insert as a live formula" }));
  await page.keyboard.press("Enter");
  await preview.sees("Inserted at Sheet1!B5");
  expect((await preview.cell("B5")).value).toBeCloseTo(8.3, 1);

  await tabTo(panel.getByRole("combobox", { name: "Ship" }));
  await page.keyboard.type("nova");
  await panel.getByRole("option", { name: "HMS Nova" }).waitFor();
  await page.keyboard.press("Enter");
  await preview.sees("HMS Nova can make it");

  await turnTo("End");
  await turnPage("Functions");
  await tabTo(panel.getByRole("searchbox"));
  await page.keyboard.type("r. lead");
  await tabTo(panel.getByRole("button", { name: /^COREMASS/ }));
  await page.keyboard.press("Enter");
  await tabTo(panel.getByRole("button", { name: "Insert this example" }));
  await page.keyboard.press("Enter");
  await preview.sees("Sheet1!B5 is not empty");
  expect((await preview.cell("B5")).value).toBeCloseTo(8.3, 1);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await preview.sees("Inserted at Sheet1!B5");
  expect((await preview.cell("B5")).value).toBeCloseTo(23.88, 2);

  await turnTo("Home");
  await turnPage("New ship");
  await panel.getByRole("button", { name: /^Orion/ }).dblclick();
  await preview.sees("On the sheet");
  const book = await preview.now();
  expect(book.sheets.filter(({ name }) => /Ship|Orion/.test(name))).toHaveLength(1);
  expect(departures(book, SAMPLES[4].design)).toEqual([]);

  await preview.go("Design > New ship");
  await preview.unfold("Start blank");
  await preview.press("Blank ship");
  await panel.getByRole("definition").filter({ hasText: "too light for the BODY table" }).waitFor();
  expect(await panel.getByRole("status").count()).toBe(0);
});

test("every page passes axe at 320 by 380, in light, dark and high contrast", async () => {
  const preview = await openPreview({ book: lightBook() });
  await preview.paste("Lifeboats", { value: 1 });
  await preview.sees("Last edit");
  await preview.narrow();
  const tops = await preview.pane.getByRole("tab").evaluateAll((tabs) => tabs.map(({ offsetTop }) => offsetTop));
  expect(tops).toEqual(Array(5).fill(tops[0]));
  for (const [name, { tab }] of Object.entries(PAGES)) {
    await preview.go(`${tab} > ${name}`);
    const folded = preview.panel.locator(".folding [aria-expanded=false]:not(.entry ~ .entry *):visible");
    for (let opened = 0; opened < 40 && (await folded.count()) > 0; opened++) await folded.first().click();
    await preview.loaded();
    expect([name, await preview.faultsInEveryTheme()]).toEqual([name, []]);
  }
}, 400_000);

describe("the page that ships, outside Excel", () => {
  const shipped = async (officeJs) => {
    const page = await newPage();
    await page.route("**/taskpane.html", (route) => route.fulfill({ path: join(DIST, "taskpane.html") }));
    await page.route("https://appsforoffice.microsoft.com/**", officeJs);
    await page.goto(`${served.url}taskpane.html`);
    return page;
  };
  const local = (route) =>
    route.fulfill({ path: require.resolve(`@microsoft/office-js/dist/${route.request().url().split("hosted/")[1]}`) });

  test("says where it belongs", async () => {
    expect(await (await shipped(local)).getByRole("alert").textContent()).toContain("works only inside Excel");
  });

  test("says when office.js cannot be had", async () => {
    const page = await shipped((route) => route.fulfill({ body: "var CustomFunctions = { associate() {} };" }));
    expect(await page.getByRole("alert").textContent()).toContain("could not be loaded");
  });

  test("says when Excel is too old", async () => {
    const body =
      "var CustomFunctions = { associate() {} }, Excel = {}, Office = { onReady() {}, context: { requirements: { isSetSupported: () => false } } };";
    expect(await (await shipped((route) => route.fulfill({ body }))).getByRole("alert").textContent()).toContain(
      "too old",
    );
  });
});
