/** The players' copy and the table pack, in the pane and on paper. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { conditionIn, readCampaign } from "../../src/features/campaign/sheets/campaign";
import { CAMPAIGN_SHIPS } from "../../src/features/campaign/sheets/campaignSheet";
import { cardPage } from "../../src/features/handouts/rules/cardPage";
import { designFromLink } from "../../src/features/handouts/rules/link";
import { partsOffered, tablePack, usualShips } from "../../src/features/pack/pack";
import { SAMPLES } from "../../src/features/ship/rules/samples";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { leaksIn, textOfXlsx, withSecrets } from "../support/secrets";
import { shownIn } from "../support/vessels";
import { throughLibreOffice } from "./libreoffice";
import { AXE, newPage, openPreview, served } from "./preview";

const book = withSecrets();

const pagesOf = async (page, format) =>
  execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" })
    .split("\f")
    .slice(0, -1);

const downloaded = async (preview, button) => {
  const [file] = await Promise.all([preview.page.waitForEvent("download"), preview.press(button)]);
  return readFileSync(await file.path());
};

test.each(["A4", "Letter"])(
  "on %s, each handout of the pack is one page, as is a card with a crew of eight",
  async (format) => {
    const page = await newPage();
    const { html } = tablePack({ book, ships: usualShips(book), parts: partsOffered(book), forReferee: true });
    await page.setContent(html);
    expect(await pagesOf(page, format)).toHaveLength(await page.locator(".sheet").count());

    const crew = [..."ABCDEFGH"].map((name) => ({ name, pilot: 4, wounds: 1 }));
    for (const { design } of SAMPLES) {
      await page.setContent(cardPage(design, conditionIn(readCampaign(book), "Astronef"), crew));
      expect([design.name, (await pagesOf(page, format)).length]).toEqual([design.name, 1]);
    }
  },
);

test("the pack passes axe", async () => {
  const page = await newPage();
  await page.setContent(tablePack({ book, ships: usualShips(book), parts: partsOffered(book), forReferee: true }).html);
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
});

test("the pane offers the players' copy first, and neither it, the link, a post, the log nor the pack has a secret", async () => {
  const preview = await openPreview({ book });
  await preview.go("Design > Share");
  expect(await preview.panel.getByRole("heading").first().innerText()).toBe("A copy for the players");
  const file = await downloaded(preview, "Save a players' copy");
  await preview.sees("Catalogue rows that only secret ships use");
  const [copy] = await throughLibreOffice([await readXlsx(file)]);
  expect(shownIn(copy, CAMPAIGN_SHIPS, ["money"])).toEqual([{ Money: 970 }, { Money: 50 }]);

  const link = await preview.panel.getByRole("link", { name: "Open in a browser" }).getAttribute("href");
  await preview.press("Post as text");
  const post = await preview.panel.getByRole("textbox", { name: /^The record of/ }).inputValue();
  await preview.go("Play > Campaign");
  await preview.press("Session log");
  const log = await preview.panel.getByRole("textbox", { name: "Session log" }).inputValue();
  await preview.go("Play > Table pack");
  const pack = String(await downloaded(preview, "Save as a file"));
  expect([post, log, pack].map((text) => /an unknown ship/i.test(text))).toEqual([true, true, true]);
  expect(leaksIn([textOfXlsx(file), JSON.stringify(designFromLink(link)), post, log, pack].join())).toEqual([]);

  await preview.panel.getByRole("checkbox", { name: "Vigilant" }).uncheck();
  await preview.panel.getByRole("checkbox", { name: /^For the referee/ }).check();
  await preview.press("Print the pack");
  const printed = preview.panel.locator("iframe").contentFrame();
  await printed.getByText("MARKED bribe").waitFor({ state: "attached" });
  expect(await printed.locator("h1").allTextContents()).not.toContain("Vigilant");
});

test("on a Mac the pack is copied, and a page of the site prints what is pasted", async () => {
  const preview = await openPreview({ book, excel: "mac" });
  await preview.go("Play > Table pack");
  const [tab] = await Promise.all([preview.page.context().waitForEvent("page"), preview.press("Print the pack")]);
  await tab.getByLabel("Paste here").click();
  expect(tab.url()).toBe(`${served.url}print.html`);
  const requests = [];
  tab.on("request", (request) => requests.push(request.url()));
  await tab.keyboard.press("ControlOrMeta+V");
  await tab.getByRole("heading", { name: "Vigilant" }).first().waitFor();
  await tab.emulateMedia({ media: "print" });
  expect(await tab.locator("body").innerText()).not.toContain("Paste here");
  await tab.emulateMedia({ media: "screen" });
  expect(requests).toEqual([]);

  await tab.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "A shopping list");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  expect(await tab.getByRole("alert").innerText()).toMatch(/^That is not a table pack/);
});
