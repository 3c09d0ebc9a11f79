/** The pane in a browser, where Excel differs by platform, and where it meets Excel's own menus. */
import { lightBook } from "../support/light";
import { newPage, openPreview, served } from "./preview";

test("the ribbon and the cell's menu open their pages, and a sweep goes on a sheet", async () => {
  const preview = await openPreview({ book: lightBook({ live: ["Rules"] }) });
  const { page, panel } = preview;
  for (const name of ["Audit", "New ship", "Help"]) {
    await page.locator("#ribbon").getByRole("button", { name }).click();
    await preview.pane.getByRole("tabpanel", { name }).waitFor();
  }
  const links = await panel.getByRole("link").evaluateAll((all) => all.map(({ href }) => href));
  expect(links.length).toBeGreaterThan(5);
  for (const link of links) expect([link, (await page.request.get(link)).status()]).toEqual([link, 200]);

  await page
    .locator("#grid canvas[id^=univer-sheet-main-canvas]")
    .click({ position: { x: 120, y: 95 }, button: "right" });
  await page.getByText("Explain this cell").click();
  await panel.getByRole("heading", { name: "Total cost" }).waitFor();

  await preview.go("Design > Ship");
  await preview.unfold("What if");
  await preview.press("Put on a sheet");
  await preview.sees("The table is on the new sheet What if.");
  await preview.press("Put on a sheet");
  await preview.sees("The table is on the new sheet What if (2).");
  await preview.reload();
  expect((await preview.cell("'What if'!B5")).value).toBeCloseTo(177_082, 0);
  expect((await preview.now()).sheets.at(-1).charts).toHaveLength(1);
  await preview.go("Tools > Explain");
  await preview.select("'What if'!B6");
  await preview.sees("Changed by this call");
  expect(await preview.faults()).toEqual([]);
});

test("on the web, Copy works without the clipboard's permission", async () => {
  const preview = await openPreview({ book: lightBook(), excel: "web" });
  await preview.go("Design > Share");
  await preview.unfold("Export the design");
  await preview.press("Copy");
  await preview.sees("Copied.");
  await preview.unfold("Import a design");
  await preview.field("Paste a design file or a link").press("Control+V");
  await preview.sees("This would change nothing.");
});

test("on a Mac there is no Download, and the design is there as text", async () => {
  const preview = await openPreview({ book: lightBook(), excel: "mac" });
  await preview.go("Design > Share");
  await preview.unfold("Export the design");
  await preview.sees("paste it into a file named Astronef.json");
  expect(await preview.panel.getByRole("button", { name: "Download" }).count()).toBe(0);
  expect(JSON.parse(await preview.field("The design file, with its house rules").inputValue()).name).toBe("Astronef");
});

test("in manual calculation the pane says that the sheet is old, and calculates it", async () => {
  const preview = await openPreview({ book: lightBook(), excel: "manual" });
  await preview.type("Lifeboats", "1");
  await preview.sees("shows £177,082, but the rules give £195,868. It has not been calculated");
  await preview.pane.getByText("Calculate now.").click();
  await preview.lacks("It has not been calculated");
  expect((await preview.cell("TotalCost")).value).toBeCloseTo(195_868, 0);
});

test("after a new deployment the pane offers to reload", async () => {
  const preview = await openPreview({ book: lightBook() });
  await preview.page.route(/compare\.\w+\.js/, (route) => route.fulfill({ status: 404 }));
  await preview.go("Fleet > Compare");
  await preview.sees("Astrowright has been updated");
  await preview.page.unrouteAll();
  await preview.press("Reload the pane.");
  await preview.panel.getByLabel("Add a ship").waitFor();
});

test("an old Safari gets a message", async () => {
  const page = await newPage();
  await page.route(/taskpane\.html/, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/html",
      body: html.replace("<body>", "<body><script>delete Array.prototype.toSorted</script>"),
    });
  });
  await page.goto(served.url);
  const sentence = await page.frameLocator("#pane").getByRole("alert").textContent();
  expect(sentence).toMatch(/^Astrowright needs Safari 16\.4 or later/);
});
