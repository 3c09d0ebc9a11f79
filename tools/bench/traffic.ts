/** What the pane asks of Excel, counted by the preview's host. */
import type { Page } from "playwright-core";
import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../src/games/ether/rules/forces";
import { Session } from "../../src/lib/dice/session";
import { counted, formatNumber } from "../../src/lib/text/words";
import { startLog } from "../../src/workbook/logs/log";
import { areaOf, gridOf } from "../../src/workbook/model/address";
import { sheetNamed, type Book } from "../../src/workbook/model/book";
import { Names } from "../../src/workbook/model/names";
import { store, withPreview, type Previewing } from "../browser";
import type { OfficeWindow, Traffic } from "../preview/host/attach";
import { inNewPage, visit, withFleet } from "./preview";

type Paned = Window & Pick<OfficeWindow, "previewHost">;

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
  await visit(page, url);
  const opening = await trafficIn(page);
  const input = new Names(book).target("CargoTons", "Ship")!.area;
  const edit = (value: number) =>
    page.evaluate(
      ([input, value]) => {
        const { grid } = (window as unknown as Previewing).preview;
        grid.sheetNamed("Ship")!.write([input], () => ({ value }));
        // As Enter does.
        grid.select(grid.sheetNamed("Ship")!, { ...input, top: input.top + 1, bottom: input.top + 1 });
      },
      [input, value] as const,
    );
  const open = await trafficIn(page, () => edit(1));
  await page.frames()[1]!.evaluate(() => (window as Paned).previewHost!.showPane(false));
  await trafficIn(page);
  const closed = await trafficIn(page, () => edit(2));
  return [
    `an edit: ${described(open)}; with the pane closed, ${counted(closed.trips, "trip")}`,
    `opening: ${described(opening)}`,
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

export const traffic = () =>
  withPreview("The pane's traffic is not counted.", async (browser, url) => {
    for (const [title, book] of [
      ["The usual workbook", () => withFleet(0)],
      ["With 300 more ships", () => withFleet(300)],
      ["With 1,000, a cell at Z50000 and 100,000 cells of the user's", () => crowded(withFleet(1000))],
    ] as const)
      console.log([title, ...(await inNewPage(browser, (page) => edits(page, url, book())))].join("\n  "));
    console.log(`One step of a duel: ${described(await inNewPage(browser, (page) => duelStep(page, url)))}`);
  });
