/** The drawing, the card and the ship page, in a browser. */
import fc from "fast-check";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { cardPage } from "../../src/features/handouts/rules/cardPage";
import { designFromLink, linkTo } from "../../src/features/handouts/rules/link";
import { plateOf, platesOf } from "../../src/features/ship/drawing/plate";
import { extraOf } from "../../src/features/ship/rules/design";
import { designFromJson } from "../../src/features/ship/rules/designFile";
import { ASTRONEF, BLANK_SHIP, SAMPLES } from "../../src/features/ship/rules/samples";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { workbookFor } from "../../src/features/template/template";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { expectCard } from "../support/card";
import { anyDesign } from "../support/designs";
import { withCells } from "../support/edits";
import { lightBook } from "../support/light";
import { throughLibreOffice } from "./libreoffice";
import { AXE, newPage, openPreview, served } from "./preview";

const PUBLISHED = SAMPLES.map(({ design }) => design);

test("no label overlaps another or leaves the plate, from a launch to a liner", async () => {
  const crowded = {
    ...PUBLISHED[2],
    name: "W".repeat(90),
    extras: Array.from({ length: 10 }, (_, at) => extraOf({ name: `An extra with a long name ${at}`, volume: 1 + at })),
  };
  const designs = [
    ...PUBLISHED,
    BLANK_SHIP,
    crowded,
    { ...PUBLISHED[4], firstClass: 150 },
    ...fc.sample(anyDesign, { numRuns: 30, seed: 3 }),
  ];
  const plates = ["wide", "narrow"].flatMap((width) => [
    platesOf(designs.slice(0, 9), width),
    ...designs.map((design) => plateOf(design, { width, isTitled: width === "wide" })),
  ]);
  const page = await newPage();
  await page.setContent(plates.map(({ text }) => text).join(""));
  const { faults, labels } = await page.evaluate(() => {
    const faults = [...document.querySelectorAll("svg")].flatMap((svg) => {
      const edge = svg.getBoundingClientRect();
      const boxes = [...svg.querySelectorAll("text")].map((text) => ({
        words: text.textContent,
        ...text.getBoundingClientRect().toJSON(),
      }));
      return boxes.flatMap((a, at) => [
        ...(a.left < edge.left || a.right > edge.right || a.top < edge.top || a.bottom > edge.bottom
          ? [`${a.words} is outside`]
          : []),
        ...boxes
          .slice(0, at)
          .flatMap((b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
              ? `${a.words} meets ${b.words}`
              : [],
          ),
      ]);
    });
    return { faults, labels: document.querySelectorAll("text").length };
  });
  expect([faults, labels > 1000]).toEqual([[], true]);
});

test.each(["A4", "Letter"])("each published ship's card is one page of %s, with some notes", async (format) => {
  const page = await newPage();
  for (const design of PUBLISHED) {
    await page.setContent(cardPage({ ...design, notes: "Bound for Ganymede.", houseRules: { CrystalDivisor: 140 } }));
    const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }) }).toString();
    expect([design.name, text.split("\f").length - 1]).toEqual([design.name, 1]);
  }
});

test("LibreOffice gives the Card sheet the same numbers, for a ship on its sheet or in the Fleet", async () => {
  const design = { ...PUBLISHED[6], houseRules: { ShellCannon: 30 } };
  const book = workbookFor(design, "plain", []);
  const [own, chosen] = await throughLibreOffice([book, withCells(book, { CardShip: { value: "HMS Nova" } })]);
  expectCard(own, design);
  expectCard(chosen, PUBLISHED[3]);
});

test("on a phone a ship is seen, changed, linked to and saved, with under 120 KB fetched", async () => {
  const page = await newPage();
  const fetched = [];
  const note = (response) => fetched.push(response.body().then((body) => [response.url(), gzipSync(body).length]));
  page.on("response", note);
  await page.setViewportSize({ width: 360, height: 640 });
  const design = {
    ...ASTRONEF,
    owner: "<img src=x>",
    extras: [extraOf({ name: "Flag", count: 1, cost: 0 })],
    houseRules: { DollarsPerPound: 4 },
  };
  await page.goto(linkTo(design, served.url));
  await page.getByText("£177,082").last().waitFor();
  await page.getByRole("button", { name: "Edit ship" }).click();
  await page.getByLabel("Lifeboats").fill("lots");
  await page.getByRole("alert").getByText("Lifeboats must be a whole number").waitFor();
  expect(await page.getByRole("button", { name: "Design file" }).isDisabled()).toBe(true);
  await page.getByLabel("Lifeboats").fill("1");
  await page.getByText("£195,868 (+£18,786)").waitFor();
  expect(await page.locator("#following [data-part=lifeboat]").count()).toBe(1);

  await page.evaluate(AXE);
  const faults = await page.evaluate(async () => [
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    document.documentElement.scrollWidth,
  ]);
  expect(faults).toEqual([[], 360]);
  page.off("response", note);
  const sizes = await Promise.all(fetched);
  expect(sizes.map(([url]) => new URL(url).pathname).filter((path) => !path.endsWith(".png"))).toEqual([
    "/ship.html",
    "/ship-page.js",
  ]);
  expect(sizes.reduce((all, [, size]) => all + size, 0)).toBeLessThan(120_000);

  const changed = { ...design, lifeboats: 1 };
  await page.getByRole("button", { name: "Copy the link" }).click();
  expect(designFromLink(page.url())).toEqual(changed);
  await page.reload();
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    return readFileSync(await download.path());
  };
  expect(designFromJson(String(await saved("Design file")))).toEqual(changed);
  expect(readDesign(await readXlsx(await saved("Workbook")))).toEqual(changed);

  await page.evaluate(() => (location.hash = location.hash.slice(0, -30)));
  await page.getByRole("alert").getByText("This link is damaged").waitFor();
  expect(await page.getByRole("article").count()).toBe(0);
  await page.setViewportSize({ width: 1400, height: 860 });
});

test("in the pane the drawing follows an edit, and the link leaves out the referee's notes and comes back in", async () => {
  const preview = await openPreview({ book: lightBook({ live: ["Card"] }) });
  await preview.paste("Lifeboats", { value: 2 });
  await preview.paste("RefereeNotes", { value: "A spy" });
  await preview.panel.locator("[data-part=lifeboat]").nth(1).waitFor();

  await preview.go("Design > Share");
  await preview.sees("the link works only on this machine");
  const link = await preview.panel.getByRole("link", { name: "Open in a browser" }).getAttribute("href");
  expect(designFromLink(link)).toEqual({ ...ASTRONEF, lifeboats: 2 });
  await preview.unfold("Import a design");
  await preview.field("Paste a design file or a link").fill(linkTo(PUBLISHED[4], served.url));
  await preview.press("Replace Astronef");
  await preview.sees("Orion is now on the sheet");
  expect((await preview.cell("Card!A1")).value).toBe("Orion");

  await preview.pick("Ship", "HMS Nova", "The Fleet");
  await preview.press("Show on the Card sheet");
  await preview.sees("The Card sheet now shows HMS Nova.");
  expectCard(await preview.now(), PUBLISHED[3]);
});
