/** The preview in Chromium: how soon its first page can be used, how soon an edit shows its price, and what the pane asks of Excel. */
import type { Browser, Page } from "playwright-core";
import { FleetInBook } from "../../src/features/fleet/sheets/fleetInBook";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { designEntries, filledTemplate, workbookFor } from "../../src/features/template/template";
import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../src/games/ether/rules/forces";
import { Session } from "../../src/lib/dice/session";
import { upTo } from "../../src/lib/maths/numbers";
import { counted, formatNumber } from "../../src/lib/text/words";
import { applied } from "../../src/workbook/edits/applied";
import { startLog } from "../../src/workbook/logs/log";
import { areaOf, gridOf } from "../../src/workbook/model/address";
import { sheetNamed, type Book } from "../../src/workbook/model/book";
import { Names } from "../../src/workbook/model/names";
import { store, withPreview, type Previewing } from "../browser";
import type { OfficeWindow, Traffic } from "../preview/host/attach";
import { crowdedShip } from "./catalogue";
import { designs, median } from "./measure";

type Paned = Window & Pick<OfficeWindow, "previewHost">;

const seconds = (times: number[]) => `${formatNumber(median(times) / 1000, 2)} s`;
const megabytes = (bytes: number) => `${formatNumber(bytes / 1e6, 1)} MB`;

/** The usual workbook with so many more ships in its Fleet. */
function withFleet(ships: number): Book {
  const book = filledTemplate("add-in", designEntries(ASTRONEF));
  return ships === 0 ? book : applied(book, new FleetInBook(book).write(designs(ships)));
}

/** A page with nothing stored or cached. */
async function inNewPage<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
  page.setDefaultTimeout(300_000);
  return work(page).finally(() => page.close());
}

async function visit(page: Page, url: string): Promise<number> {
  await page.goto(url);
  await page.locator("#loading").waitFor({ state: "detached" });
  await page.frameLocator("#pane").getByText("£177,082").first().waitFor();
  return page.evaluate(() => performance.now());
}

async function firstPage(page: Page, url: string) {
  const took = await visit(page, url);
  const sizesIn = () =>
    (performance.getEntries() as PerformanceResourceTiming[]).map((file) => ({
      sent: file.encodedBodySize ?? 0,
      unpacked: file.decodedBodySize ?? 0,
    }));
  const files = (await Promise.all(page.frames().map((frame) => frame.evaluate(sizesIn)))).flat();
  const total = (size: "sent" | "unpacked") => megabytes(files.reduce((sum, file) => sum + file[size], 0));
  return { took, size: `${total("sent")} sent, ${total("unpacked")} unpacked` };
}

/** The same with a stray cell on the Ship sheet, and a large sheet of the user's own. */
function crowded(book: Book): Book {
  sheetNamed(book, "Ship")!.cells.Z50000 = { value: "stray" };
  const cells = gridOf(areaOf("A1:T5000"))
    .flat()
    .map((address, value) => [address, { value }]);
  return { ...book, sheets: [...book.sheets, { name: "Mine", cells: Object.fromEntries(cells) }] };
}

/** A workbook whose duel is waiting for its first roll. */
function withDuel(book: Book): Book {
  const session = new Session(DUEL, { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} }, 1);
  session.answer({ move: "fight" });
  const { sheets = [], names = [] } = startLog(book, DUEL, session).add ?? {};
  return { ...book, sheets: [...book.sheets, ...sheets], names: [...book.names, ...names] };
}

/** What passes between the pane and the grid from now until a second after `work`, or since the pane was opened. */
async function trafficIn(page: Page, work?: () => Promise<unknown>): Promise<Traffic> {
  const pane = page.frames()[1]!;
  if (work) await pane.evaluate(() => void (window as Paned).previewHost!.count());
  await work?.();
  for (let trips; ;) {
    await page.waitForTimeout(1000);
    const traffic = await pane.evaluate(() => (window as Paned).previewHost!.traffic);
    if (traffic.trips === trips) return traffic;
    trips = traffic.trips;
  }
}

const described = ({ cells, trips, largestReply }: Traffic) =>
  `${counted(cells, "cell")} in ${counted(trips, "trip")}, the largest reply ${formatNumber(largestReply / 1000, 0)} KB`;

async function edits(page: Page, url: string, book: Book): Promise<string[]> {
  await store(page, url, book);
  const opened = await visit(page, url);
  const opening = await trafficIn(page);
  const names = new Names(book);
  const [input, price] = ["CargoTons", "TotalCost"].map((name) => names.target(name, "Ship")!.area);
  const [inGrid, inPane]: [number[], number[]] = [[], []];
  for (const run of upTo(7)) {
    const took = await page.evaluate(
      async ([input, price, value]) => {
        const { grid } = (window as unknown as Previewing).preview;
        const [sheet, pane] = [grid.sheetNamed("Ship")!, document.querySelector("iframe")!.contentDocument!];
        const start = performance.now();
        sheet.write([input], () => ({ value }));
        await grid.settled();
        const calculated = performance.now() - start;
        const shown = `£${Math.round(Number(sheet.cellAt(price.top, price.left).value)).toLocaleString("en-GB")}`;
        while (!pane.body.textContent.includes(shown)) {
          if (performance.now() - start > 120_000) throw new Error(`The pane never showed ${shown}.`);
          await new Promise((resolve) => setTimeout(resolve, 5));
        }
        return { calculated, shown: performance.now() - start };
      },
      [input!, price!, 10 + run] as const,
    );
    inGrid.push(took.calculated);
    inPane.push(took.shown);
    await page.locator("body[data-saved=true]").waitFor();
  }
  const edit = (value: number) =>
    page.evaluate(
      ([input, value]) => {
        const { grid } = (window as unknown as Previewing).preview;
        grid.sheetNamed("Ship")!.write([input], () => ({ value }));
        // As Enter does.
        grid.select(grid.sheetNamed("Ship")!, { ...input, top: input.top + 1, bottom: input.top + 1 });
      },
      [input!, value] as const,
    );
  const open = await trafficIn(page, () => edit(1));
  await page.frames()[1]!.evaluate(() => (window as Paned).previewHost!.showPane(false));
  await trafficIn(page);
  const closed = await trafficIn(page, () => edit(2));
  return [
    `an edit to its price: ${seconds(inGrid)} in the grid, ${seconds(inPane)} in the pane`,
    `an edit: ${described(open)}; with the pane closed, ${counted(closed.trips, "trip")}`,
    `opening: ${seconds([opened])}; ${described(opening)}`,
  ];
}

async function duelStep(page: Page, url: string): Promise<Traffic> {
  await store(page, url, withDuel(withFleet(0)));
  await page.goto(url);
  const roll = page.frameLocator("#pane").getByRole("button", { name: "Roll", exact: true });
  // Going from the grid to the pane costs a trip of its own.
  await roll.focus();
  await trafficIn(page);
  return trafficIn(page, () => roll.click());
}

export const preview = () =>
  withPreview("The preview is not measured.", async (browser, url) => {
    const visits = [];
    while (visits.length < 3) visits.push(await inNewPage(browser, (page) => firstPage(page, url)));
    console.log(`The preview's first page: ${seconds(visits.map(({ took }) => took))}, ${visits[0]!.size}`);
    for (const [title, book] of [
      ["The usual workbook", () => withFleet(0)],
      ["With 500 rows in each Table of the catalogue", () => workbookFor(crowdedShip(), "add-in", [])],
      ["With 300 more ships", () => withFleet(300)],
      ["With 1,000, a cell at Z50000 and 100,000 cells of the user's", () => crowded(withFleet(1000))],
    ] as const)
      console.log([title, ...(await inNewPage(browser, (page) => edits(page, url, book())))].join("\n  "));
    console.log(`One step of a duel: ${described(await inNewPage(browser, (page) => duelStep(page, url)))}`);
  });
