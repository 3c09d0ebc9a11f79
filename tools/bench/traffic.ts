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
    await page.evaluate(() => (window as unknown as Previewing).preview.grid.settled());
    await page.waitForTimeout(1000);
    const traffic = await pane.evaluate(() => (window as Paned).previewHost!.traffic);
    if (traffic.trips === trips) return traffic;
    trips = traffic.trips;
  }
}

const described = ({ cells, trips, largestReply }: Traffic) =>
  `${counted(cells, "cell")} in ${counted(trips, "trip")}, the largest reply ${formatNumber(largestReply / 1000, 0)} KB`;

type Act = "select" | "type" | "insert a row" | "add a sheet";

async function edits(page: Page, url: string, book: Book): Promise<string[]> {
  await store(page, url, book);
  await visit(page, url);
  const pane = page.frames()[1]!;
  const input = new Names(book).target("Lifeboats", "Ship")!.area;
  const act = (what: Act, value = 0) =>
    page.evaluate(
      ([what, input, value]) => {
        const { grid } = (window as unknown as Previewing).preview;
        const sheet = grid.sheetNamed("Ship")!;
        if (what === "add a sheet") return void grid.addSheet();
        if (what === "insert a row") return void sheet.shift("row", input.top + 1, 1);
        if (what === "type") sheet.write([input], () => ({ value }));
        // As Enter does.
        grid.select(sheet, { ...input, top: input.top + value, bottom: input.top + value });
      },
      [what, input, value] as const,
    );
  const lines: string[] = [];
  const count = async (title: string, work?: () => Promise<unknown>) =>
    void lines.push(`${title}: ${described(await trafficIn(page, work))}`);

  await count("opening");
  await count("selecting a cell", () => act("select"));
  // A lifeboat takes the Astronef's price to this.
  await count("an edit", () => act("type", 1).then(() => pane.getByText("£195,868").first().waitFor()));
  await count("first opening another page", () => pane.getByRole("tab", { name: "Fleet" }).click());
  await pane.getByRole("tab", { name: "Design" }).click();
  await trafficIn(page);
  await count("inserting a row", () => act("insert a row"));
  await count("adding a sheet", () => act("add a sheet"));
  await pane.evaluate(() => (window as Paned).previewHost!.showPane(false));
  await trafficIn(page);
  await count("an edit with the pane closed", () => act("type", 2));
  return lines;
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
      ["With 1,000 more ships, a cell at Z50000 and 100,000 cells of the user's", () => crowded(withFleet(1000))],
    ] as const)
      console.log([title, ...(await inNewPage(browser, (page) => edits(page, url, book())))].join("\n  "));
    console.log(`One step of a duel: ${described(await inNewPage(browser, (page) => duelStep(page, url)))}`);
  });
