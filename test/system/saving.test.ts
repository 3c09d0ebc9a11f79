import { readFileSync } from "node:fs";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { areaOf, overlap } from "../../src/workbook/model/address";
import { Names } from "../../src/workbook/model/names";
import { crowdedFile } from "../support/files";
import { lightBook } from "../support/light";
import { openPreview, served } from "./preview";

const SMALL = {
  sheets: [
    { name: "One", cells: { A1: { value: "first" } } },
    { name: "Two", cells: {} },
  ],
  names: [],
};
const A1 = { top: 0, left: 0, bottom: 0, right: 0 };

const ready = (page) => page.locator("#loading").waitFor({ state: "detached" });
const saved = (page) => page.locator("body[data-saved=true]").waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const warning = (page) => page.getByRole("alert").filter({ hasText: "This tab can no longer save" });
const write = (page, value) =>
  page.evaluate(([area, value]) => window.preview.grid.sheets[0].write([area], () => ({ value })), [A1, value]);
const shown = (page) => page.evaluate(() => window.preview.grid.sheets[0].cellAt(0, 0).value);
const choose = async (page) =>
  page.setInputFiles("#file", {
    name: "accounts.xlsx",
    mimeType: "application/zip",
    buffer: Buffer.from(await crowdedFile()),
  });

async function reloadedBy(page, action) {
  await Promise.all([page.waitForEvent("load"), action()]);
  await ready(page);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readXlsx(readFileSync(await download.path()), { looks: true });
}

async function twoTabs() {
  const { page: older } = await openPreview({ book: SMALL });
  const newer = await older.context().newPage();
  newer.on("dialog", (dialog) => dialog.accept());
  await newer.goto(served.url);
  await ready(newer);
  return [older, newer];
}

test("an older tab does not save over a newer one, and neither's work is lost", async () => {
  const [older, newer] = await twoTabs();
  await older.evaluate(() => window.preview.grid.activate(window.preview.grid.sheets[1]));
  await saved(older);
  await write(newer, "newer");
  await saved(newer);
  expect(await warning(newer).count()).toBe(0);

  await write(older, "older");
  await warning(older).waitFor();
  expect(await older.locator("body").getAttribute("data-saved")).toBe("false");
  expect((await downloaded(older, "Download this version")).sheets[0].cells.A1.value).toBe("older");
  await reloadedBy(older, () => press(older, "Reload"));
  expect([await shown(older), await warning(older).count()]).toEqual(["newer", 0]);
  await write(older, "both");
  await saved(older);
});

test("of two tabs that save at once, one is refused and the other is kept", async () => {
  const tabs = await twoTabs();
  await Promise.all(tabs.map((tab, index) => write(tab, index)));
  for (const tab of tabs) await tab.locator("body[data-saved=true], #stale:visible").first().waitFor();
  const refused = await Promise.all(tabs.map((tab) => warning(tab).count()));
  expect(refused.toSorted()).toEqual([0, 1]);
  await reloadedBy(tabs[0], () => tabs[0].reload());
  expect(await shown(tabs[0])).toBe(refused.indexOf(0));
});

test("New and Open are refused in an older tab, and put the others out of date", async () => {
  const [older, newer] = await twoTabs();
  await write(newer, "newer");
  await saved(newer);
  for (const replace of [() => press(older, "New"), () => choose(older)]) {
    await replace();
    await warning(older).waitFor();
    expect(await shown(older)).toBe("first");
    await older.locator("#stale").evaluate((banner) => (banner.hidden = true));
  }
  await reloadedBy(older, () => older.reload());
  expect(await shown(older)).toBe("newer");

  await reloadedBy(older, () => choose(older));
  await write(newer, "too late");
  await warning(newer).waitFor();
  await reloadedBy(newer, () => press(newer, "Reload"));
  expect(await shown(newer)).toBe("Coal");
});

test("a conditional colour is not saved or downloaded as the cell's own", async () => {
  const preview = await openPreview({ book: lightBook() });
  const { page } = preview;
  const { style } = await preview.cell("FirstClass");
  const { sheet, area } = new Names(await preview.now()).target("FirstClass");
  const { fill } = sheet.highlights.find(({ range }) => overlap(areaOf(range), area));
  expect(fill).not.toBe(style.fill);
  const isDrawnIn = (colour) =>
    page.waitForFunction(
      ([{ top, left }, colour]) =>
        window.preview.grid.activeSheet.sheet.getCellStyle(top, left).bg.rgb.toUpperCase() === colour,
      [area, colour],
    );

  await preview.paste("FirstClass", { value: -5 });
  await isDrawnIn(fill);
  await preview.paste("Owner", { value: "Saved while it is red" });
  expect(new Names(await downloaded(page, "Download")).cell("FirstClass").style).toMatchObject({
    fill: style.fill,
    colour: style.colour,
  });
  await preview.reload();
  await isDrawnIn(fill);
  await preview.paste("FirstClass", { value: 1 });
  await isDrawnIn(style.fill);
  expect((await preview.cell("FirstClass")).style).toEqual(style);
});

test("stored results are used only if this build calculated them, for the same Excel", async () => {
  const cells = { A1: { formula: 'ASTRO.CRYSTALWIDTH(5,75)&""', value: "stale" } };
  const { page } = await openPreview({
    book: { sheets: [{ name: "One", cells }], names: [], calculatedBy: "another" },
  });
  expect(await shown(page)).toBe("2.5");
  await saved(page);
  await reloadedBy(page, () => page.goto(`${served.url}?excel=german`));
  expect(await shown(page)).toBe("2,5");
});

test("Open names what it would drop, and drops nothing if the user declines", async () => {
  const { page } = await openPreview({ book: SMALL });
  page.removeAllListeners("dialog");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), choose(page)]);
  expect(dialog.message()).toMatch(
    /accounts\.xlsx.*\n• 2 charts\n• 1 picture\n• 3 comments\n• 1 table's colour scheme\n\nThis replaces/,
  );
  await dialog.dismiss();
  await reloadedBy(page, () => page.reload());
  expect(await shown(page)).toBe("first");
});
