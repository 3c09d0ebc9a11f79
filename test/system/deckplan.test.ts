/** Deck plans in the pane, on the ship's page and on paper. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { designFromLink, linkTo } from "../../src/features/handouts/rules/link";
import { sampleNamed, SAMPLES } from "../../src/features/ship/rules/samples";
import { lightBook } from "../support/light";
import { AXE, newPage, openPreview, served } from "./preview";

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const pagesOf = async (page, format) =>
  execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" })
    .split("\f")
    .slice(0, -1);

test("the pane draws and saves any ship's plan, and marks a meteor in the same place after a reload", async () => {
  const preview = await openPreview({ book: lightBook() });
  const { page, panel } = preview;
  await preview.go("Play > Deck plan");
  await preview.pick("Ship", "Orion");
  await panel.getByRole("img", { name: /^Deck plan of Orion: 3 decks/ }).waitFor();
  const png = await downloaded(page, panel.getByRole("button", { name: "PNG, 70 pixels a square" }));
  expect([png.name, png.bytes.readUInt32BE(16) % 70, png.bytes.readUInt32BE(20) % 70]).toEqual([
    "Orion deck plan 70.png",
    0,
    0,
  ]);

  const struck = async () => {
    await preview.go("Travel > Under way");
    const place = await panel.getByRole("list", { name: "Meteor hits" }).innerText();
    return [place, await panel.locator("[data-part=hit] path").first().getAttribute("d")];
  };
  await preview.go("Travel > Under way");
  await preview.field("Task").selectOption("A meteor");
  await preview.press("Start the roll");
  await preview.field("Real dice").fill("6 6 6 6 6 6");
  await preview.press("Use these");
  const before = await struck();
  expect(before[0]).toMatch(/deck [12], (port|starboard) side, \d+ yards from the stern: holed\./);
  await preview.press("Deck plan");
  const svg = await downloaded(page, panel.getByRole("button", { name: "Save as SVG" }));
  expect(String(svg.bytes)).toContain('data-part="hit"');
  await preview.narrow();
  expect(await preview.faultsInEveryTheme()).toEqual([]);
  await preview.reload();
  expect(await struck()).toEqual(before);
});

test("on a Mac, the pane sends the plan to the ship's page, which saves it", async () => {
  const preview = await openPreview({ book: lightBook(), excel: "mac" });
  const { page, panel } = preview;
  await preview.go("Play > Deck plan");
  const link = await panel.getByRole("link", { name: "Print in a browser" }).getAttribute("href");
  expect([designFromLink(link).name, await panel.getByRole("button", { name: /PNG/ }).count()]).toEqual([
    "Astronef",
    0,
  ]);

  await page.goto(link);
  const png = await downloaded(page, page.getByRole("button", { name: "PNG, 100 pixels a square" }));
  expect([png.bytes.readUInt32BE(16) % 100, png.bytes.readUInt32BE(20) % 100]).toEqual([0, 0]);
  await page.evaluate(AXE);
  expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
  await page.getByRole("button", { name: "Edit ship" }).click();
  await page.getByLabel("Lifeboats").fill("1");
  await page.locator("#plan .wide").getByText("Lifeboat").waitFor();
  await page.getByLabel("Tons of cargo").fill("9000");
  await page.getByText("Astronef is too large for a deck plan").waitFor();
});

test("the ship's page prints each published ship's plan on one page of A4 or Letter", async () => {
  const page = await newPage();
  await page.goto(linkTo(sampleNamed("Nova"), served.url));
  await page.getByRole("button", { name: "Deck plan" }).click();
  for (const { design } of SAMPLES) {
    await page.goto(linkTo(design, served.url));
    await page.getByRole("img", { name: `Deck plan of ${design.name}:` }).waitFor();
    for (const format of ["A4", "Letter"])
      expect(await pagesOf(page, format)).toEqual([expect.stringContaining("One square is one yard.")]);
  }
});
