/** Each page and feature of the pane, in the preview, from the press of a button until the pane stops changing. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import { GAMES } from "../../src/features/template/games";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { applied } from "../../src/workbook/edits/applied";
import type { Book } from "../../src/workbook/model/book";
import { store, withPreview } from "../browser";
import { handsOn, type Hands } from "../hands";
import { longCampaign, someShips } from "./large";
import { scratch } from "./measure";
import { inNewPage, visit } from "./preview";

/** Milliseconds without a change, after which the pane is taken to have finished. */
const QUIET = 700;

type Clocked = Window & { clock: { pressed: number; changed: number } };

function startClock(): void {
  const clock = ((window as unknown as Clocked).clock = { pressed: 0, changed: 0 });
  for (const type of ["click", "change"]) addEventListener(type, () => (clock.pressed = performance.now()), true);
  new MutationObserver(() => (clock.changed = performance.now())).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

/** Since the last press. */
const untilQuiet = (page: Page) =>
  page.frames()[1]!.evaluate(async (quiet) => {
    const { clock } = window as unknown as Clocked;
    const isBusy = () => [...document.querySelectorAll(".waiting, .progress")].some((each) => each.checkVisibility());
    while (isBusy() || performance.now() - clock.changed < quiet) await new Promise((done) => setTimeout(done, 100));
    return clock.changed - clock.pressed;
  }, QUIET);

/** The page, the buttons to press, of which the last is timed, and the words that show that it worked. */
type Feature = [page: string, presses: (string | RegExp)[], shows: string | RegExp];

const FEATURES: Record<string, Feature> = {
  Optimise: ["Design > Ship", [/^Optimise$/, "Find the best"], "Proposed"],
  "Design from a brief": ["Design > New ship", ["Design ship"], "Build ship"],
  "Save a revision": ["Design > Changes", ["Revisions", "Save a revision of"], "is saved as"],
  "Save a club's template": ["Design > Club", ["Save the plain edition"], "Saved as"],
  "Save a players' copy": ["Design > Share", ["Save a players' copy"], "Saved as"],
  "Best order of stops": ["Travel > Itinerary", ["A quicker voyage", "Best order of stops"], /is quicker|which saves/],
  "Add to campaign": ["Play > Campaign", ["Add another ship", /^Add to campaign$/], "The itinerary"],
  "Fly the next leg": ["Play > Campaign", ["Fly the next leg"], "at the Moon"],
  "Table pack": ["Play > Table pack", ["Save as a file"], "Saved as"],
  "Start a duel": ["Play > Ether duel", ["Start a duel"], "Give battle"],
  "A step of a duel": ["Play > Ether duel", ["Give battle and roll"], /Move (first|second)|points left/],
  "Start a fight": ["Play > Personal combat", ["Start a fight"], "Make the attack"],
  "Start a battle": ["Play > Battle of Ascension", ["Start a battle"], "Overthrust"],
  Audit: ["Tools > Audit", [/^Audit$/], "Clean"],
  "Build a ship": ["Design > New ship", ["Start blank", /^Orion/], "On the sheet"],
  "Convert to plain": ["Design > Share", ["Convert to the plain"], "This is now the plain"],
};

const PAGES = {
  Fleet: ["Compare", "Ships"],
  Design: ["New ship", "Share", "Changes", "Club"],
  Travel: ["Itinerary", "Under way", "Journey"],
  Play: ["Campaign", "Table pack", "Deck plan", "Ship combat", "Ether duel", "Personal combat", "Inventions"],
  Tools: ["Audit", "Functions", "Explain"],
};

async function timesIn(page: Page, url: string, book: Book): Promise<Map<string, number>> {
  const [hands, times] = [handsOn(page), new Map<string, number>()];
  const timing = async (title: string, work: (hands: Hands) => Promise<unknown>) => {
    await work(hands);
    times.set(title, await untilQuiet(page));
    if (process.env.SAY) console.log(title, times.get(title));
  };
  const copy = join(scratch, "copy.xlsx");
  writeFileSync(copy, await writeXlsx(book));
  await store(page, url, book);
  await visit(page, url);
  await page.locator("body[data-saved=true]").waitFor();
  await page.frames()[1]!.evaluate(startClock);
  await timing("Leaving the first page", ({ tab }) => tab("Play"));
  for (const [tab, names] of Object.entries(PAGES))
    for (const name of names) await timing(`Opening ${name}`, ({ go }) => go(tab, name, () => untilQuiet(page)));
  await timing("Compare with a workbook", async ({ go, panel, sees }) => {
    await go("Design", "Changes");
    await panel.locator("input[type=file]").first().setInputFiles(copy);
    await sees("No difference");
  });
  for (const [title, [where, presses, shows]] of Object.entries(FEATURES))
    await timing(title, async ({ go, press, sees }) => {
      await go(...(where.split(" > ") as [string, string]));
      for (const name of presses) await untilQuiet(page).then(() => press(name));
      await sees(shows);
    }).catch(async (e) => {
      console.log("FAILED", title, e.message.slice(0, 200), await hands.panel.innerText());
    });
  return times;
}

function large(): Book {
  const book = longCampaign(1000, 4, GAMES);
  return applied(book, addToFleet(book, someShips(1000, 4)));
}

export const pane = () =>
  withPreview("The pane is not measured.", async (browser, url) => {
    const table: Record<string, Record<string, string>> = {};
    for (const [title, book] of [
      ["Usual", () => longCampaign(20, 4, GAMES)],
      ["1,000 ships and 1,000 journal rows", large],
    ] as const)
      for (const [work, took] of await inNewPage(browser, (page) => timesIn(page, url, book())))
        (table[work] ??= {})[title] = `${(took / 1000).toFixed(2)} s`;
    console.table(table);
  });
