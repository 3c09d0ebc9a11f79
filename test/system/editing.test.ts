/** The grid as a person uses it: by mouse and keyboard alone. Its API is used only to find cells and read them. */
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { addressOf, areaOf } from "../../src/workbook/model/address";
import { Names } from "../../src/workbook/model/names";
import { openPreview } from "./preview";

/** The widths of the grid's own row and column headings. */
const HEADINGS = { x: 46, y: 20 };

function handsOn({ page }) {
  /** Where a cell is on the screen, while the sheet has not been scrolled. */
  async function boxOf(address) {
    const grid = await page.locator("#grid canvas[id^=univer-sheet-main-canvas]").boundingBox();
    const [left, right, top, bottom] = await page.evaluate(({ top, left }) => {
      const pixels = (side, line) => (window.preview.grid.activeSheet.pointsTo(side, line) * 4) / 3;
      return [pixels("left", left), pixels("left", left + 1), pixels("top", top), pixels("top", top + 1)];
    }, areaOf(address));
    const [x, y] = [grid.x + HEADINGS.x, grid.y + HEADINGS.y];
    return { middle: [x + (left + right) / 2, y + (top + bottom) / 2], corner: [x + right, y + bottom] };
  }
  const click = async (address, options) => page.mouse.click(...(await boxOf(address)).middle, options);
  const clickRow = async (row, options) =>
    page.mouse.click(HEADINGS.x / 2, (await boxOf(`A${row}`)).middle[1], options);
  const tab = (name) => page.locator("[data-u-comp=slide-tab-item]").getByText(name, { exact: true });
  const read = (address) =>
    page.evaluate(async ({ top, left }) => {
      await window.preview.grid.settled();
      return window.preview.grid.activeSheet.cellAt(top, left).value;
    }, areaOf(address));
  return {
    click,
    clickRow,
    tab,
    press: (key) => page.keyboard.press(key, { delay: 100 }),
    async type(address, text, finish = "Enter") {
      if (address) await click(address);
      await page.keyboard.type(text, { delay: 30 });
      await page.keyboard.press(finish);
    },
    async rowMenu(row, words) {
      await clickRow(row, { button: "right" });
      // The middle of an item may be its box for a number.
      await page
        .getByRole("button")
        .filter({ hasText: words })
        .last()
        .click({ position: { x: 14, y: 14 } });
    },
    async fill(from, to) {
      await click(from);
      // The grid finds what is under the mouse as it moves, and only once the handle is drawn.
      const isOnHandle = () => page.evaluate(() => !!document.querySelector("#grid canvas[style*=crosshair]"));
      const [x, y] = (await boxOf(from)).corner;
      for (let tries = 0; tries < 30 && !(await isOnHandle()); tries++) {
        await page.waitForTimeout(100);
        await page.mouse.move(x - (tries % 2), y);
      }
      await page.mouse.down();
      await page.mouse.move(...(await boxOf(to)).middle, { steps: 4 });
      await page.mouse.up();
    },
    /** Waits for the cell to hold this, to the nearest whole number. */
    async holds(address, wanted) {
      const now = () => read(address).then((value) => (typeof value === "number" ? Math.round(value) : value));
      for (let tries = 0; tries < 100 && (await now()) !== wanted; tries++) await page.waitForTimeout(100);
      expect([address, await now()]).toEqual([address, wanted]);
    },
  };
}

test("cells are typed, moved and formatted, and are the same after a reload", async () => {
  const preview = await openPreview();
  const { page } = preview;
  const { click, type, press, fill, holds, tab, rowMenu } = handsOn(preview);
  const start = await preview.now();
  const names = new Names(start);
  const [room, boats, guns, gatlings, cargo] = [
    "ControlRoom",
    "Lifeboats",
    "MaximGuns",
    "GatlingGuns",
    "CargoTons",
  ].map((name) => names.target(name).address);

  await type(room, "military");
  await holds(room, "military");
  await click(room, { clickCount: 2 });
  await page.locator("[data-u-comp=sheets-dropdown-list]").getByText("civilian").click();
  await holds(room, "civilian");

  await type(boats, "1", "Tab");
  await preview.sees("£195,868");
  // 5 g times 180 tons, over the divisor of 150.
  await type(cargo, "=ASTRO.CRYSTALWIDTH(5,-Lifeboats+181)");
  await holds(cargo, 6);
  await click(boats);
  await press("Delete");
  await holds(boats, undefined);
  await press("Control+z");
  await holds(boats, 1);
  await press("Control+z");
  await holds(cargo, 0);

  await fill(guns, gatlings);
  await holds(gatlings, ASTRONEF.maximGuns);
  await press("Control+z");
  await holds(gatlings, 0);
  await click(guns);
  await press("Control+x");
  await click(gatlings);
  await press("Control+v");
  await holds(guns, undefined);
  await press("Control+z");
  await holds(guns, ASTRONEF.maximGuns);

  const layoutOf = ({ sheets }) => {
    const { pictures, highlights, merges } = sheets.find(({ name }) => name === "Ship");
    return { row: areaOf(pictures[0].address).top, highlights, merges: merges.toSorted() };
  };
  await rowMenu(12, "rows above");
  await holds("A12", undefined);
  expect(layoutOf(await preview.now()).row).toBe(layoutOf(start).row + 1);
  await press("Control+z");
  await holds("A12", "Fourth-class berths");
  expect(layoutOf(await preview.now())).toEqual(layoutOf(start));

  await click("A9");
  await press("Control+u");
  await rowMenu(30, "Hide Selected Row");
  await tab("Ship").dblclick();
  await press("Control+a");
  await type(undefined, "Ada's ship");
  await tab("Ada's ship").waitFor();
  await preview.reload();
  await preview.sees("£195,868");
  expect(
    await page.evaluate(() => {
      const { name, sheet } = window.preview.grid.activeSheet;
      return [name, sheet.getCellStyle(8, 0).ul.s, sheet.getRowVisible(29)];
    }),
  ).toEqual(["Ada's ship", 1, false]);
  await type(boats, "0");
  await holds("A3", 177_082);
});

test("a Table's rows are pasted, typed, inserted and deleted, and each Undo is whole", async () => {
  const preview = await openPreview();
  const { page } = preview;
  const { click, clickRow, type, press, holds, tab, rowMenu } = handsOn(preview);
  const lastRow = () => page.evaluate(() => window.preview.grid.tables.named("Fleet").area.bottom + 1);
  await tab("Fleet").click();
  await holds("A14", "Astronef");
  const last = await lastRow();
  const under = last + 1;

  await clickRow(14);
  await press("Control+c");
  await clickRow(under);
  await press("Control+v");
  await holds(`C${under}`, 177_082);
  await press("Control+z");
  await holds(`C${under}`, undefined);
  expect(await lastRow()).toBe(last);

  await type(`A${under}`, "Typed");
  await holds(`B${under}`, "Check this row");
  await press("Control+z");
  await holds(`B${under}`, undefined);
  expect(await lastRow()).toBe(last);
  await press("Control+y");
  await holds(`B${under}`, "Check this row");

  await rowMenu(14, "Delete Selected Row");
  await holds("A14", "Shanghai Princess");
  await press("Control+z");
  await holds("C14", 177_082);
  await rowMenu(15, "rows above");
  await holds("B15", "");
  expect(await lastRow()).toBe(last + 2);

  await tab("Extras").click({ button: "right" });
  await page.getByText("Delete", { exact: true }).click();
  await page.getByRole("button", { name: /^(confirm|ok)$/i }).click();
  await tab("Extras").waitFor({ state: "detached" });
  await tab("Fleet").click();
  await holds("B14", "Check this row");
  await click("A14");
  await press("Control+z");
  await tab("Extras").waitFor();
  await tab("Fleet").click();
  await holds("C14", 177_082);
});

test("a Table is sorted from a cell's menu, and Ctrl+Z puts it back", async () => {
  const preview = await openPreview();
  const { click, press, holds, tab } = handsOn(preview);
  const { sheet, area } = new Names(await preview.now()).target("Fleet[Name]");
  const [first, last] = [area.top, area.top + 6].map((row) => addressOf(row, area.left));
  await tab(sheet.name).click();
  await click(first, { button: "right" });
  await preview.page.getByRole("button", { name: "Sort table Z to A" }).click();
  await holds(first, "Stella");
  await holds(last, "Astronef");

  await click(first);
  await press("Control+z");
  await holds(first, "Astronef");
});

test("a date typed under the journal's last row counts", async () => {
  const preview = await openPreview();
  const { area } = new Names(await preview.now()).target("Journal[Date]");
  const cell = `Journal!${addressOf(area.bottom + 1, area.left)}`;
  await preview.go("Play > Campaign");
  await preview.type(cell, "1909-12-25");
  await preview.sees("25 December 1909");
  // Excel may give the new row its column's Text format, which leaves the number as it is.
  await preview.page.evaluate(
    (top) =>
      window.preview.grid.activeSheet.restyle([{ top, bottom: top, left: 0, right: 0 }], () => ({ format: "@" })),
    area.bottom + 1,
  );
  await preview.reload();
  await preview.go("Play > Campaign");
  await preview.sees("25 December 1909");
  expect((await preview.cell(cell)).value).toBe(3647);
});
