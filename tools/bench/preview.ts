/** The preview in Chromium: how soon its first page can be used, and how soon an edit shows its price. */
import { spawnSync } from "node:child_process";
import type { Browser, Page } from "playwright-core";
import { FleetInBook } from "../../src/features/fleet/sheets/fleetInBook";
import { shipResult } from "../../src/features/ship/rules/result";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { designEntries, filledTemplate } from "../../src/features/template/template";
import { upTo } from "../../src/lib/maths/numbers";
import { formatNumber } from "../../src/lib/text/words";
import { applied } from "../../src/workbook/edits/applied";
import type { Book } from "../../src/workbook/model/book";
import { Names } from "../../src/workbook/model/names";
import { store, withPreview, type Previewing } from "../browser";
import { designs, median, timed } from "./measure";

const seconds = (time: number) => `${formatNumber(time / 1000, 2)} s`;
const megabytes = (bytes: number) => `${formatNumber(bytes / 1e6, 1)} MB`;

/** The usual workbook with so many more ships in its Fleet. */
export function withFleet(ships: number): Book {
  const book = filledTemplate("add-in", designEntries(ASTRONEF));
  return ships === 0 ? book : applied(book, new FleetInBook(book).write(designs(ships)));
}

/** A page with nothing stored or cached. */
export async function inNewPage<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
  page.setDefaultTimeout(300_000);
  return work(page).finally(() => page.close());
}

export async function visit(page: Page, url: string): Promise<number> {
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

/** The time from each of seven edits until the pane shows the price that our own engine gives. */
async function edits(page: Page, book: Book): Promise<number[]> {
  const { area } = new Names(book).target("CargoTons", "Ship")!;
  const times = [];
  for (const cargoTons of upTo(7).map((run) => 10 + run)) {
    await page.locator("body:not([data-saved=false])").waitFor();
    const price = `£${formatNumber(shipResult({ ...ASTRONEF, cargoTons }).totalCost, 0)}`;
    const took = await page.evaluate(
      async ([area, value, price]) => {
        const { grid } = (window as unknown as Previewing).preview;
        const pane = document.querySelector("iframe")!.contentDocument!.body;
        const isShown = () => pane.textContent.includes(`Total cost${price}`);
        if (isShown()) throw new Error(`The pane showed ${price} before the edit.`);
        const start = performance.now();
        grid.sheetNamed("Ship")!.write([area], () => ({ value }));
        while (!isShown()) {
          if (performance.now() - start > 120_000) throw new Error(`The pane never showed ${price}.`);
          await new Promise((resolve) => setTimeout(resolve, 5));
        }
        return performance.now() - start;
      },
      [area, cargoTons, price] as const,
    );
    times.push(took);
  }
  return times;
}

/** A workbook's first opening calculates all of it. After that the preview has its results. */
async function useOf(page: Page, url: string, book: Book) {
  await store(page, url, book);
  const opening = [await visit(page, url)];
  await page.locator("body[data-saved=true]").waitFor();
  const reopening = [];
  while (reopening.length < 3) reopening.push(await visit(page, url));
  return { opening, reopening, edit: await edits(page, book) };
}

const described = (runs: number[], spell: (run: number) => string) =>
  spell(median(runs)) + (runs.length > 1 ? ` (worst ${spell(Math.max(...runs))})` : "");

export const preview = () =>
  withPreview("The preview is not measured.", async (browser, url) => {
    const [visits, starts] = [[], []] as [{ took: number; size: string }[], number[]];
    while (visits.length < 5) {
      starts.push(timed(() => spawnSync(process.execPath, ["--eval", "0"])));
      visits.push(await inNewPage(browser, (page) => firstPage(page, url)));
    }
    const first = visits.map(({ took }) => took);
    const inStarts = described(first, (time) => formatNumber(time / median(starts), 0));
    console.log(
      `The preview's first page: ${described(first, seconds)}; ${inStarts} starts of Node; ${visits[0]!.size}`,
    );
    const usual = await inNewPage(browser, (page) => useOf(page, url, withFleet(0)));
    const large = await inNewPage(browser, (page) => useOf(page, url, withFleet(1000)));
    for (const [work, title] of [
      ["opening", "Opening a file, and calculating all of it"],
      ["reopening", "Opening the preview on its saved workbook"],
      ["edit", "An edit, to its price in the pane"],
    ] as const) {
      // The first edit after opening is the slowest in any workbook, so each run is set against its like.
      const ratios = large[work].map((time, run) => time / usual[work][run]!);
      const times = described(ratios, (ratio) => `${formatNumber(ratio, 1)} times`);
      console.log(`${title}: ${described(usual[work], seconds)}`);
      console.log(`  with 1,000 ships: ${described(large[work], seconds)}; ${times}`);
    }
  });
