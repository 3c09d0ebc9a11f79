import { openPreview } from "./preview";

test("whatever page is open, an edit costs under 500 cells and two trips", async () => {
  const preview = await openPreview();
  const pane = preview.page.frames()[1];
  /** The traffic since it was last asked for, once that has died down. */
  async function traffic() {
    for (let trips; ; await preview.page.waitForTimeout(500)) {
      const now = await pane.evaluate(() => window.previewHost.traffic);
      if (now.trips === trips) return (await pane.evaluate(() => window.previewHost.count()), now);
      trips = now.trips;
    }
  }

  await preview.select("TotalCost");
  const pages = ["Fleet > Ships", "Travel > Journey", "Tools > Explain", "Design > Ship"];
  for (const [index, page] of pages.entries()) {
    await preview.go(page);
    // On a busy machine the pane can be silent for a while, before it has opened the page or heard of the edit.
    if (index === 0) await preview.sees("Shanghai Princess");
    await traffic();
    const lifeboats = 1 - (index % 2);
    await preview.paste("Lifeboats", { value: lifeboats });
    if (index > 1) await preview.sees(lifeboats ? "£195,868" : "£177,082");
    await pane.waitForFunction(() => window.previewHost.traffic.cells > 0);
    const { cells, trips } = await traffic();
    expect([page, cells > 0 && cells < 500, trips <= 2]).toEqual([page, true, true]);
  }

  // A question is cancelled if the workbook changes before it is answered.
  await preview.go("Fleet > Ships");
  await preview.paste("Bombs", { value: 1 });
  await traffic();
  await preview.press(/^Save/);
  await preview.sees("The Fleet has another Astronef.");
  await preview.paste("Bombs", { value: 2 });
  await preview.sees("Something changed before you answered");
});
