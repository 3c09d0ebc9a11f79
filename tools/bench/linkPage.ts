/** The page that a ship's link opens, in Chromium with nothing cached. */
import type { Page } from "playwright-core";
import { fragmentFor, SHIP_PAGE } from "../../src/features/handouts/rules/link";
import { extraOf, type Design } from "../../src/features/ship/rules/design";
import { shipResult } from "../../src/features/ship/rules/result";
import { ASTRONEF, sampleNamed } from "../../src/features/ship/rules/samples";
import { upTo } from "../../src/lib/maths/numbers";
import { pounds } from "../../src/lib/text/words";
import { withPreview } from "../browser";
import { median, ms } from "./measure";
import { inNewPage } from "./preview";

const LARGE: Design = {
  ...sampleNamed("Orion")!,
  firstClass: 60,
  thirdClass: 140,
  cargoTons: 400,
  enginePairs: 30,
  extras: upTo(30).map((index) => extraOf({ name: `Extra ${index}`, count: 2, volume: 9, mass: 1, cost: 50 })),
};

const priceOf = (design: Design) => pounds(shipResult(design).totalCost);

async function timesOn(page: Page, url: string, design: Design): Promise<Record<string, number>> {
  /** From what `act` does until the first frame in which the element has the words. */
  const until = (id: string, words: string, act: { press?: string; cargoTons?: number } = {}) =>
    page.evaluate(
      async ([id, words, { press, cargoTons }]) => {
        const start = press || cargoTons ? performance.now() : 0;
        if (press) document.getElementById(press)!.click();
        if (cargoTons) {
          const input = document.querySelector<HTMLInputElement>("[name=cargoTons]")!;
          input.value = String(cargoTons);
          input.dispatchEvent(new Event("input", { bubbles: true }));
        }
        do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        while (!document.getElementById(id)?.textContent.includes(words) && performance.now() - start < 60_000);
        if (performance.now() - start >= 60_000) throw new Error(`The page never showed ${words}.`);
        return performance.now() - start;
      },
      [id, words, act] as const,
    );
  await page.goto(`${url}${SHIP_PAGE}#${fragmentFor(design)}`, { waitUntil: "commit" });
  const opening = await until("card", priceOf(design));
  await page.locator("#change").click();
  const cargoTons = design.cargoTons + 7;
  return {
    Opening: opening,
    "An edit": await until("card", priceOf({ ...design, cargoTons }), { cargoTons }),
    "Deck plan": await until("plan", "Deck plan", { press: "decks" }),
    "An edit with the plan shown": await until("card", priceOf({ ...design, cargoTons: 5 }), { cargoTons: 5 }),
    Workbook: await until("status", "Saved as", { press: "workbook" }),
  };
}

export const linkPage = () =>
  withPreview("The link's page is not measured.", async (browser, url) => {
    const table: Record<string, Record<string, string>> = {};
    for (const [title, design] of Object.entries({ Astronef: ASTRONEF, "200 berths and 30 extras": LARGE })) {
      const runs: Record<string, number>[] = [];
      while (runs.length < 3) runs.push(await inNewPage(browser, (page) => timesOn(page, url, design)));
      for (const work of Object.keys(runs[0]!)) (table[work] ??= {})[title] = ms(median(runs.map((run) => run[work]!)));
    }
    console.table(table);
  });
