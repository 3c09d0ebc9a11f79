import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { addressOf, areaOf } from "../../src/workbook/model/address";
import { Names } from "../../src/workbook/model/names";
import { findChromium } from "../../tools/programs";

export const AXE = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

const USUAL_THEME = { colorScheme: "light", forcedColors: "none" };
/** The rules of axe that depend on the theme. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

let server, browser, context, page;
const strays = [];
export const served = { url: "" };

beforeAll(async () => {
  const executablePath = findChromium();
  server = spawn(process.execPath, [join(__dirname, "../../build/preview.js"), "--port", "0", "--no-open"]);
  served.url = /http:\S+/.exec(String(await once(server.stdout, "data")))[0];
  browser = await chromium.launch({
    executablePath,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
});

afterEach(async () => {
  await leave();
  expect(strays.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  server?.kill();
});

/** Closes any other tabs, and takes the page to where nothing runs and the preview's storage is in reach. */
async function leave() {
  if (!page) return;
  for (const other of context.pages()) if (other !== page) await other.close();
  page.removeAllListeners("dialog");
  page.on("dialog", (dialog) => dialog.accept());
  await page.unrouteAll();
  await page.emulateMedia(USUAL_THEME);
  await page.goto(`${served.url}functions.json`);
  // Office.js remembers its host in these.
  await page.evaluate(() => (localStorage.clear(), sessionStorage.clear(), void (window.name = "")));
}

/**
 * A page that may ask only its own server for anything. A request elsewhere, or an uncaught error, fails the test.
 * A file's tests take turns in one tab, since the browser then compiles Univer only once.
 */
export async function newPage() {
  if (!page) {
    context = await browser.newContext({ viewport: { width: 1400, height: 860 } });
    context.setDefaultTimeout(90_000);
    // The browser can resolve no other host. A route would also turn its cache off.
    context.on(
      "requestfailed",
      (request) => /NAME_NOT_RESOLVED/.test(request.failure().errorText) && strays.push(request.url()),
    );
    page = await context.newPage();
    page.on("pageerror", (error) => strays.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && strays.push(message.text()));
  }
  await leave();
  return page;
}

/** Opens the preview on the Astronef, or on the workbook given. */
export async function openPreview({ book, excel = "windows" } = {}) {
  const page = await newPage();
  await page.evaluate(
    (json) =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase("keyval-store");
        const opening = indexedDB.open("keyval-store");
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("keyval");
          if (json) store.put(JSON.parse(json), "workbook");
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    book && JSON.stringify(book),
  );
  const pane = page.frameLocator("#pane");
  const ready = async () => {
    await page.locator("#loading").waitFor({ state: "detached" });
    await pane.getByRole("tablist").first().waitFor();
  };
  await page.goto(`${served.url}?excel=${excel}`);
  await ready();

  const now = async () =>
    JSON.parse(
      await page.evaluate(
        async () => (await window.preview.grid.settled(), JSON.stringify(window.preview.grid.toBook())),
      ),
    );
  /** Reads only the names and the Tables' headings, since every cell takes a while. "Legs[To] 2" is in the second row. */
  const find = async (given, from) => {
    const [, where = given, row = 1] = /^(.*\]) (\d+)$/.exec(given) ?? [];
    const book = JSON.parse(
      await page.evaluate(async (table) => {
        const { grid } = window.preview;
        await grid.settled();
        const sheets = grid.sheets.map((sheet) => ({
          name: sheet.name,
          cells: sheet.name === grid.tables.named(table)?.sheet ? sheet.cells() : {},
        }));
        return JSON.stringify({ sheets, names: grid.names, activeSheet: grid.activeSheet.name });
      }, where.split("[")[0]),
    );
    const target = new Names(book).target(where, from ?? book.activeSheet);
    if (!where.endsWith("]")) return target;
    const address = addressOf(target.area.top + Number(row) - 1, target.area.left);
    return { sheet: target.sheet, address, area: areaOf(address) };
  };
  const select = async (where, from) => {
    const { sheet, area } = await find(where, from);
    await page.evaluate(
      ([name, area]) => window.preview.grid.select(window.preview.grid.sheetNamed(name), area),
      [sheet.name, area],
    );
  };
  const panel = pane.locator("[role=tabpanel]:visible");
  const loaded = () => panel.getByRole("progressbar", { name: "Loading" }).first().waitFor({ state: "detached" });

  return {
    page,
    pane,
    panel,
    now,
    select,
    ready,
    loaded,
    cell: async (where, from) => {
      const { sheet, address } = await find(where, from);
      return page.evaluate(
        ([name, address]) => window.preview.grid.sheetNamed(name).cells()[address],
        [sheet.name, address],
      );
    },
    /** Whether the grid marks the cell "valid" or "invalid". */
    validity: async (where) => {
      const { sheet, area } = await find(where);
      return page.evaluate(([name, { top, left }]) => window.preview.validityOf(name, top, left), [sheet.name, area]);
    },
    selected: () =>
      page.evaluate(() => ({ sheet: window.preview.grid.activeSheet.name, area: window.preview.grid.selection.cell })),
    isSelected: async (where) => {
      const { sheet, address } = await find(where);
      await page.waitForFunction(
        ([name, { top, left }]) => {
          const { activeSheet, selection } = window.preview.grid;
          return activeSheet.name === name && selection.cell.top === top && selection.cell.left === left;
        },
        [sheet.name, areaOf(address)],
      );
      return true;
    },
    /** Types into a cell from the keyboard. */
    async type(where, text, finish = "Enter") {
      await page.locator("#grid canvas[id^=univer-sheet-main-canvas]").click({ position: { x: 120, y: 34 } });
      await select(where);
      await page.keyboard.type(text, { delay: 15 });
      if (finish) await page.keyboard.press(finish);
    },
    /** Puts a cell in as pasting would, past any validation. */
    async paste(where, cell) {
      const { sheet, area } = await find(where);
      await page.evaluate(
        ([name, area, cell]) => window.preview.grid.sheetNamed(name).write([area], () => cell),
        [sheet.name, area, cell],
      );
    },
    /** Runs one of the grid's own commands on the active sheet, as its menus do. */
    command: (id, parameters) =>
      page.evaluate(([id, parameters]) => window.preview.grid.activeSheet.run({ id }, parameters), [id, parameters]),
    /** Goes to a page of the pane, as "Tools > Audit". */
    async go(path) {
      const [tab, name] = path.split(" > ");
      await pane.getByRole("tab", { name: tab, exact: true }).click();
      const wanted = pane.getByRole("tabpanel", { name, exact: true });
      const pressIn = (within, name) => within.getByRole("button", { name }).first().click();
      if (tab !== "Play") await pressIn(pane.locator("nav"), new RegExp(`^${name}$`));
      else if (!(await wanted.isVisible())) {
        if ((await panel.getAttribute("aria-label")) !== "Games") await pressIn(pane.locator("nav"), "Games");
        if (name !== "Games") await pressIn(panel, new RegExp(`^${name}`));
      }
      await wanted.waitFor();
      await loaded();
    },
    /** The name of the page in view. */
    shown: () => panel.getAttribute("aria-label"),
    press: (name) => panel.getByRole("button", { name }).first().click(),
    async unfold(name) {
      await panel.getByRole("button", { name, expanded: false }).first().click();
      await loaded();
    },
    /** Types in a ship picker, and takes the first ship so named from that group. */
    async pick(label, name, group) {
      await panel.getByRole("combobox", { name: label, exact: true }).fill(name);
      await (group ? panel.getByRole("group", { name: group }) : panel).getByRole("option", { name }).first().click();
    },
    /** Waits for the words to show in the pane. */
    sees: (words) =>
      panel
        .getByText(words)
        .filter({ visible: true })
        .first()
        .waitFor()
        .then(
          () => true,
          async () => Promise.reject(new Error(`No "${words}" in:\n${await pane.locator("body").innerText()}`)),
        ),
    /** Waits for the words to go. */
    lacks: (words) => panel.getByText(words).filter({ visible: true }).first().waitFor({ state: "detached" }),
    /** Waits for `read` to give this. */
    async settles(read, wanted) {
      for (let tries = 0; tries < 200 && (await read()) !== wanted; tries++) await page.waitForTimeout(100);
      return (await read()) === wanted;
    },
    field: (label) => panel.getByLabel(label, { exact: true }).filter({ visible: true }),
    /** Presses the pane's one Undo, which must name this change. */
    async undo(title) {
      await pane.getByRole("button", { name: `Undo ${title}` }).click();
      await pane.getByText(`Undid ${title}`).waitFor();
    },
    async reload() {
      await page.locator("body[data-saved=true]").waitFor();
      await page.reload();
      await ready();
    },
    async faultsInEveryTheme() {
      const found = await this.faults();
      for (const media of [{ colorScheme: "dark" }, { forcedColors: "active" }]) {
        await page.emulateMedia(media);
        found.push(...(await this.faults(COLOUR_RULES)).map((fault) => `${Object.values(media)}: ${fault}`));
      }
      await page.emulateMedia(USUAL_THEME);
      return found;
    },
    /** What axe finds wrong with the pane as it stands, and whether anything spills sideways. */
    async faults(runOnly) {
      const frame = page.frames()[1];
      if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(AXE);
      return frame.evaluate(async (runOnly) => {
        // A change of theme takes a frame to start its transitions, and the end of one can start another.
        const isDrawn = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const running = () => document.getAnimations().filter(({ playState }) => playState === "running");
        while ((await isDrawn(), running().length > 0))
          await Promise.allSettled(running().map(({ finished }) => finished));
        const { violations } = await window.axe.run(
          { exclude: ["[data-tabster-dummy]"] },
          { resultTypes: ["violations"], runOnly },
        );
        const spills = [...document.querySelectorAll("[role=tabpanel], nav, .pages > button, html")].filter(
          (each) => each.scrollWidth > each.clientWidth,
        );
        return [
          ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          ...spills.map((each) => `too wide: ${each.textContent.slice(0, 40)}`),
        ];
      }, runOnly);
    },
    narrow: () =>
      page.locator("#pane").evaluate((frame) => Object.assign(frame.style, { width: "320px", height: "380px" })),
  };
}
