/** The built preview, in a Chromium that can reach nothing else. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Browser, Page } from "playwright-core";
import type { Book } from "../src/workbook/model/book";
import type { Grid } from "./preview/grid/grid";
import { findChromium } from "./programs";

export type Previewing = Window & { preview: { grid: Grid } };

/** Without Chromium it says so, and what is `skipped`. */
export async function withPreview(skipped: string, work: (browser: Browser, url: string) => Promise<void>) {
  let executablePath: string;
  try {
    executablePath = findChromium();
  } catch (error) {
    return console.log(`${(error as Error).message} ${skipped}`);
  }
  const { chromium } = await import(/* webpackIgnore: true */ "playwright-core");
  const browser = await chromium.launch({
    executablePath,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const server = spawn(process.execPath, ["build/preview.js", "--port", "0", "--no-open"]);
  try {
    await work(browser, /http:\S+/.exec(String(await once(server.stdout, "data")))![0]);
  } finally {
    server.kill();
    await browser.close();
  }
}

/** Makes this the workbook that the preview opens on. */
export async function store(page: Page, url: string, book: Book): Promise<void> {
  await page.goto(`${url}functions.json`);
  await page.evaluate(
    (json) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("keyval-store");
        opening.onupgradeneeded = () => opening.result.createObjectStore("keyval").put(JSON.parse(json), "workbook");
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    JSON.stringify(book),
  );
}
