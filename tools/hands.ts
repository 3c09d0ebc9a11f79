/** What a user can do at the preview. */
import type { Page } from "playwright-core";
import { areaOf } from "../src/workbook/model/address";
import type { Scalar } from "../src/workbook/model/book";
import { Names } from "../src/workbook/model/names";
import { type Previewing } from "./browser";

export function handsOn(page: Page) {
  const pane = page.frameLocator("#pane");
  const panel = pane.locator("[role=tabpanel]:visible");
  const press = (name: string | RegExp, within = panel) => within.getByRole("button", { name }).first().click();
  const tab = (name: string) => pane.getByRole("tab", { name, exact: true }).click();
  const find = async (where: string) => {
    const json = await page.evaluate(async () => {
      const { grid } = (window as unknown as Previewing).preview;
      await grid.settled();
      return JSON.stringify({
        sheets: grid.sheets.map((sheet) => ({ name: sheet.name, cells: sheet.name === "Fleet" ? sheet.cells() : {} })),
        names: grid.names,
        from: grid.activeSheet.name,
      });
    });
    const book = JSON.parse(json);
    const { sheet, address } = new Names(book).target(where, book.from)!;
    return { sheet: sheet.name, area: areaOf(address) };
  };
  return {
    panel,
    press,
    sees: (words: string | RegExp) => panel.getByText(words).filter({ visible: true }).first().waitFor(),
    tab,
    /** `between` is awaited before the page's own button is pressed. */
    async go(tabName: string, name: string, between?: () => Promise<unknown>) {
      await tab(tabName);

      if (tabName === "Play" && (await panel.getAttribute("aria-label")) !== "Games")
        await press("Games", pane.locator("nav"));
      await between?.();
      await press(new RegExp(`^${name}`), tabName === "Play" ? panel : pane.locator("nav"));
    },
    async select(where: string) {
      await page.evaluate(
        ({ sheet, area }) => {
          const { grid } = (window as unknown as Previewing).preview;
          grid.select(grid.sheetNamed(sheet)!, area);
        },
        await find(where),
      );
    },
    async type(where: string, value: Scalar) {
      await page.evaluate(
        ({ sheet, area, value }) =>
          (window as unknown as Previewing).preview.grid.sheetNamed(sheet)!.write([area], () => ({ value })),
        { ...(await find(where)), value },
      );
      await page.waitForTimeout(700);
    },
    /** Scrolls the grid. */
    async scroll(pixels: number) {
      await page.mouse.move(400, 400);
      await page.mouse.wheel(0, pixels);
    },
    /** Brings these words to the middle of the pane. */
    show: (words: string | RegExp) =>
      panel
        .getByText(words)
        .filter({ visible: true })
        .first()
        .evaluate((element) => element.scrollIntoView({ block: "center" })),
  };
}

export type Hands = ReturnType<typeof handsOn>;
