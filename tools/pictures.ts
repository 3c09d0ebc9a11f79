/** The manual's pictures, taken in the preview. */
import { cardPage } from "../src/features/handouts/rules/cardPage";
import { tablePack } from "../src/features/pack/pack";
import { SAMPLES } from "../src/features/ship/rules/samples";
import { withPreview } from "./browser";
import { handsOn, type Hands } from "./hands";

type Scene = (hands: Hands) => Promise<unknown>;

/** In order, each starting where the last left off. A name that ends in "-pane" shows the pane alone. */
const SCENES: Record<string, Scene> = {
  async preview({ type, sees }) {
    await type("Lifeboats", 1);
    await sees("£195,868");
  },
  async workbook({ type, scroll }) {
    await type("Lifeboats", 0);
    await scroll(1060);
  },
  async auditing({ go, select, sees }) {
    await go("Tools", "Explain");
    await select("CrystalCost");
    await sees("Depends on");
  },
  async "optimiser-pane"({ go, press, sees, show }) {
    await go("Design", "Ship");
    await press(/^Optimise$/);
    await press("Find the best");
    await sees("Proposed");
    await show("Proposed");
  },
  "sharing-pane": ({ go }) => go("Design", "Share"),
  async fleet({ go, select, panel }) {
    await select("Fleet[Name]");
    await go("Fleet", "Compare");
    for (const name of ["Hartley Rennick", "Steel Baron"]) {
      await panel.getByRole("combobox").last().fill(name);
      await panel.getByRole("option", { name }).first().click();
    }
  },
  async "orrery-pane"({ go, press, panel, show }) {
    await go("Travel", "Journey");
    await press("The orrery");
    await panel.getByLabel(/date/i).first().fill("4 March 1909");
    await show("Use that date");
  },
  "itinerary-pane": ({ go }) => go("Travel", "Itinerary"),
  async campaign({ go, press, panel, sees, select }) {
    await go("Play", "Campaign");
    await panel.getByLabel("Purse").fill("500");
    await press("Add to campaign");
    for (const place of ["the Moon", "Mars"]) {
      await press("Fly the next leg");
      await sees(`1909, at ${place}`);
    }
    await select("Journal!A11");
    await panel.getByLabel("Ship in the campaign").scrollIntoViewIfNeeded();
  },
  "voyages-pane": ({ go }) => go("Travel", "Under way"),
  async "first-ship"({ go, press, sees, show, type }) {
    await go("Design", "New ship");
    await press("Start blank");
    await press("Blank ship");
    await sees("On the sheet");
    for (const [name, value] of Object.entries({ ShipName: "Tern", SecondClass: 6, ThirdClass: 3, SupplyWeeks: 2 }))
      await type(name, value);
    await type("CargoTons", 20);
    await show("On the sheet");
  },
  async "comparing-pane"({ go, press, sees, show, type }) {
    await go("Design", "New ship");
    await press(/^Orion/);
    await sees("On the sheet");
    await go("Design", "Changes");
    await press("Revisions");
    await press("Save a revision of Orion");
    await sees("is saved as");
    const changes = { FirstClass: 26, CargoTons: 130, Lifeboats: 6, Telescopes: 0, EnginePairs: 12, SupplyWeeks: 6 };
    for (const [name, value] of Object.entries(changes)) await type(name, value);
    await press("Compare with Revision 1");
    await sees("6 differences");
    await show("What each change does to");
  },
  async "duel-pane"({ go, press, sees, panel }) {
    await go("Play", "Ether duel");
    await panel.getByLabel("Dice seed").fill("3");
    await press("Start a duel");
    await press("Give battle and roll");
    await press("Move second");
    await sees("points left");
  },
  async "personal-combat-pane"({ go, press, sees }) {
    await go("Play", "Personal combat");
    await press("Start a fight");
    await sees("Make the attack");
  },
  async "ascension-pane"({ go, press, sees }) {
    await go("Play", "Battle of Ascension");
    await press("Start a battle");
    await sees("Overthrust");
  },
  async inventions({ go, press, select }) {
    await go("Play", "Inventions");
    await press("Add them now");
    await press("Electric engine");
    await select("InventorName");
  },
};

export const takePictures = () =>
  withPreview("The pictures are left as they are.", async (browser, url) => {
    const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
    page.setDefaultTimeout(40_000);
    await page.goto(url);
    await page.locator("#loading").waitFor({ state: "detached" });
    const hands = handsOn(page);
    await hands.sees("£177,082");
    for (const [name, scene] of Object.entries(SCENES)) {
      await scene(hands);
      await page.waitForTimeout(1500);
      const path = `docs/pictures/${name.replace(/-pane$/, "")}.png`;
      await (name.endsWith("-pane") ? page.locator("#pane") : page).screenshot({ path });
    }
    await page.setViewportSize({ width: 900, height: 800 });
    await page.goto("about:blank");
    await page.setContent(cardPage(SAMPLES[3]!.design));
    await page.screenshot({ path: "docs/pictures/card.png", fullPage: true });

    const ships = [{ name: "", read: () => ({ design: SAMPLES[3]!.design }) }];
    await page.setViewportSize({ width: 2250, height: 800 });
    await page.emulateMedia({ media: "print" });
    await page.setContent(tablePack({ ships, parts: ["cards", "plans"], forReferee: true }).html);
    await page.addStyleTag({ content: "main { display: flex; gap: 10mm; padding: 5mm } .sheet { flex: 1 }" });
    await page.screenshot({ path: "docs/pictures/pack.png", fullPage: true });
  });
