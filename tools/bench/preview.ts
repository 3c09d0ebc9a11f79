/** The preview in Chromium: how soon its first page can be used, and how soon an edit shows its price. */
import type { Browser, Page } from "playwright-core";
import { FleetInBook } from "../../src/features/fleet/sheets/fleetInBook";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { designEntries, filledTemplate } from "../../src/features/template/template";
import { formatNumber } from "../../src/lib/text/words";
import { applied } from "../../src/workbook/edits/applied";
import type { Book } from "../../src/workbook/model/book";
import { withPreview } from "../browser";
import { designs } from "./measure";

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

export const preview = () =>
  withPreview("The preview is not measured.", async (browser, url) => {
    const { took, size } = await inNewPage(browser, (page) => firstPage(page, url));
    console.log(`The preview's first page: ${seconds(took)}, ${size}`);
  });
