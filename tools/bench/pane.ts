/** Each page and feature of the pane, in the preview, from the press of a button until the pane stops changing. */
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import { GAMES } from "../../src/features/template/games";
import { storeResults } from "../../src/features/template/template";
import { readXlsx } from "../../src/hosts/xlsx/read";
import { writeXlsx } from "../../src/hosts/xlsx/write";
import { upTo } from "../../src/lib/maths/numbers";
import { applied } from "../../src/workbook/edits/applied";
import type { Book } from "../../src/workbook/model/book";
import { store, withPreview } from "../browser";
import { handsOn, type Hands } from "../hands";
import { longCampaign, someShips } from "./large";

import { inNewPage } from "./preview";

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
type Feature = [page: string, presses: Press[], shows: string | RegExp];
type Press = string | RegExp | [picker: string, file: "copy.xlsx" | "list.csv"];
type Times = Map<string, number>;

const FEATURES: Record<string, Feature> = {
  "Compare with a workbook": ["Design > Changes", [["Compare with a workbook", "copy.xlsx"]], "No difference"],
  "Check a member": ["Design > Club", [["Choose a member's file", "copy.xlsx"]], "Passes"],
  Optimise: ["Design > Ship", [/^Optimise$/, "Find the best"], "Proposed"],
  "Design from a brief": ["Design > New ship", ["Design ship"], "Build ship"],
  "Save a revision": ["Design > Changes", ["Revisions", "Save a revision of"], "is saved as"],
  "Save a club's template": ["Design > Club", ["Save the plain edition"], "Saved as"],
  "Save a players' copy": ["Design > Share", ["Save a players' copy"], "Saved as"],
  "Best order of stops": ["Travel > Itinerary", ["A quicker voyage", "Best order of stops"], /is quicker|which saves/],
  "Add to campaign": ["Play > Campaign", ["Add another ship", /^Add to campaign$/], /^Astronef: \d/],
  "Fly the next leg": ["Play > Campaign", ["Fly the next leg"], "at the Moon"],
  "Table pack": ["Play > Table pack", ["Save as a file"], "Saved as"],
  "10,000 duels": ["Play > Ether duel", ["Who would win", "Play 10,000"], "A duel usually lasts"],
  "Start a duel": ["Play > Ether duel", ["Start a duel"], "Give battle"],
  "A step of a duel": ["Play > Ether duel", ["Give battle and roll"], /Move (first|second)|points left/],
  "Start a fight": ["Play > Personal combat", ["Start a fight"], "Make the attack"],
  "Start a battle": ["Play > Battle of Ascension", ["Start a battle"], "Overthrust"],
  Audit: ["Tools > Audit", [/^Audit$/], "Clean"],
  "Import 100 ships": ["Fleet > Ships", [["Import a list", "list.csv"]], "Added 100 ships"],
  "Build a ship": ["Design > New ship", ["Start blank", /^Orion/], "On the sheet"],
  "Convert to plain": ["Design > Share", ["Convert to the plain"], "This is now the plain"],
};

/** Besides the one that each tab opens on. */
const PAGES = {
  Fleet: ["Compare"],
  Design: ["New ship", "Share", "Changes", "Club"],
  Travel: ["Itinerary", "Under way"],
  Play: ["Campaign", "Table pack", "Deck plan", "Ship combat", "Ether duel", "Personal combat", "Inventions"],
  Tools: ["Audit", "Functions"],
};

/** Opens the preview on the workbook, and gives what times some work there. */
async function opened(page: Page, url: string, book: Book, times: Times) {
  page.setDefaultTimeout(60_000);
  await store(page, url, book);
  await page.goto(url);
  await page.locator("body[data-saved=true]").waitFor();
  await page.frames()[1]!.evaluate(startClock);
  return async (title: string, work: (hands: Hands) => Promise<unknown>) => {
    await untilQuiet(page);
    await work(handsOn(page));
    times.set(title, await untilQuiet(page));
  };
}

async function timeFeatures(page: Page, url: string, book: Book, times: Times): Promise<void> {
  const timing = await opened(page, url, book, times);
  const list = [
    "name,hull,cargoTons,enginePairs,maxAcceleration,enduranceWeeks",
    ...upTo(100).map((tons) => `Import ${tons},cigar,${tons},2,2,20`),
  ].join("\n");
  const files = { "copy.xlsx": Buffer.from(await writeXlsx(book)), "list.csv": Buffer.from(list) };
  await timing("Leaving the first page", ({ tab }) => tab("Play"));
  for (const name of ["Fleet", "Travel", "Tools"]) await timing(`Opening the ${name} tab`, ({ tab }) => tab(name));
  for (const [tab, names] of Object.entries(PAGES))
    for (const name of names) await timing(`Opening ${name}`, ({ go }) => go(tab, name, () => untilQuiet(page)));
  for (const [title, [where, presses, shows]] of Object.entries(FEATURES))
    await timing(title, async ({ go, press, sees, panel }) => {
      await go(...(where.split(" > ") as [string, string]));
      for (const each of presses) {
        await untilQuiet(page);
        if (!Array.isArray(each)) await press(each);
        else await panel.getByLabel(each[0]).setInputFiles({ name: each[1], mimeType: "", buffer: files[each[1]] });
      }
      await sees(shows);
    });
}

async function timeUpgrade(page: Page, url: string, times: Times): Promise<void> {
  const book = await readXlsx(readFileSync("test/fixtures/format-2/lived-in-add-in.xlsx"), { looks: true });
  const [timing, pane] = [await opened(page, url, book, times), page.frameLocator("#pane")];
  for (const [title, name, shows] of [
    ["Planning an upgrade", "Upgrade", "Upgrade now"],
    ["Upgrading", "Upgrade now", "Upgraded."],
  ] as const)
    await timing(title, async () => {
      await pane.getByRole("button", { name, exact: true }).click();
      await pane.getByText(shows).first().waitFor();
    });
}

/** With the import, its Fleet is full. */
function large(): Book {
  const book = longCampaign(1000, 4, GAMES);
  return storeResults(applied(book, addToFleet(book, someShips(900, 4))));
}

export const pane = () =>
  withPreview("The pane is not measured.", async (browser, url) => {
    const [usual, crowded]: [Times, Times] = [new Map(), new Map()];
    await inNewPage(browser, (page) => timeFeatures(page, url, longCampaign(20, 4, GAMES), usual));
    await inNewPage(browser, (page) => timeUpgrade(page, url, usual));
    await inNewPage(browser, (page) => timeFeatures(page, url, large(), crowded));
    const seconds = (time?: number) => (time === undefined ? "" : `${(time / 1000).toFixed(2)} s`);
    const rows = [...usual].map(([work, time]) => [work, { Usual: seconds(time), Large: seconds(crowded.get(work)) }]);
    console.table(Object.fromEntries(rows));
  });
