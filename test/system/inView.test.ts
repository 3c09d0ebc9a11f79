import { lightBook } from "../support/light";
import { openPreview } from "./preview";

/** Whether all of it is on the screen, with nothing over it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });

test("at 1280 by 800, every helper shows its next button and its last result without scrolling", async () => {
  const preview = await openPreview({
    book: lightBook({ games: ["ether", "skirmish", "ascension"], entries: { OpeningRange: 2 } }),
  });
  const { page, panel, field, go } = preview;
  const usual = page.viewportSize();
  const button = (name) => panel.getByRole("button", { name, exact: true });
  async function expectInView(...all) {
    for (const each of all) {
      await each.waitFor();
      expect([`${each}`, await isInView(each), await panel.evaluate(({ scrollTop }) => scrollTop)]).toEqual([
        `${each}`,
        true,
        0,
      ]);
    }
  }
  /** Presses a button or types dice, and then looks for the result and the next button. */
  async function step(given, result, next) {
    if (/^\d/.test(given)) {
      await field("Real dice").fill(given);
      await page.keyboard.press("Enter");
    } else {
      await expectInView(button(given));
      await button(given).click();
    }
    const told = panel.locator(".last small div").filter({ hasText: result }).last();
    await expectInView(...(result ? [told] : []), button(next));
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  try {
    await go("Travel > Under way");
    await step("Start the roll", "", "Roll");
    await step("6 6", "It costs the ship", "Apply Astronef: Navigation");
    await field("Task").selectOption("Overload, towing and lost engines");
    await field("Pairs out of action").fill("1");
    await step("Record the loss", "Astronef loses 1 pair of engines.", "Apply Astronef's lost engines");

    await go("Play > Ship combat");
    await step("Start the roll", "", "Roll");
    await step("2 2", "It tears through the plating", "Roll");
    await step("6 6", "Someone is injured", "Start the roll");
    await expectInView(panel.getByRole("button", { name: /^Apply Astronef attacks/ }));
    await button("Swap sides").click();
    await expectInView(panel.getByText("Shanghai Princess has no"), field("Weapon"));

    await go("Play > Ether duel");
    await field("Dice seed (optional)").fill("3");
    await preview.press("Start a duel");
    await step("Give battle", "Give battle", "Roll");
    await step("6", "Blue has 6 to beat", "Roll");
    await step("1", "Red chooses", "Move second");
    await step("Move second", "Move second", "End move");
    await step("End move", "End move", "Volley at Kestrel");
    await step("Volley at Kestrel", "rolled", "Volley at Bulwark");
    await step("Volley at Bulwark", "rolled", "Take back");
    await expectInView(panel.locator(".prompt [data-likeliest=true]"));

    await go("Play > Personal combat");
    await preview.press("Start a fight");
    await step("Make the attack", "McCoy attacks Martian", "Roll");
    await step("3 3 3 3 3 3", "A hit, for 3 wounds", "Roll");
    await step("1 3 5", "Martian takes 2 wounds", "Make the attack");
    await step("Next turn", "Turn 2 begins", "Make the attack");

    await go("Play > Battle of Ascension");
    await preview.press("Start a battle");
    await step("Offensive mark", "Destroyer 1 coasts", "Thrust");
    for (let turn = 2; turn < 5; turn++) {
      await step("Drift", "The ships and the station drift", "Next turn");
      await step("Next turn", `Turn ${turn} begins`, "Drift");
    }
    await step("Drift", "Escort 3 strikes the planet.", "Next turn");
    expect(await preview.faults()).toEqual([]);
  } finally {
    await page.setViewportSize(usual);
  }
}, 400_000);

test("a duel without a gun must be confirmed, and a reload returns to the duel that was being played", async () => {
  const preview = await openPreview({ book: lightBook({ games: ["ether"] }) });
  const { press, sees, field } = preview;
  const logs = async () => (await preview.now()).sheets.filter(({ name }) => /^Duel \d/.test(name)).length;
  await preview.go("Play > Ether duel");
  await press("Start a duel");
  await press(/^Give battle$/);
  await sees("Red side: Initiative");

  await preview.paste("Guns[Aboard]", { value: "Kestral" });
  await preview.unfold("Another duel");
  await press("Start a new duel");
  await sees("1 row will be left out of the whole duel.");
  await press("Cancel");
  expect(await logs()).toBe(1);
  await press("Start a new duel");
  await press("Start without it");
  await sees("It is more Agile");
  expect(await logs()).toBe(2);

  await field("Log in view").selectOption("Duel 1");
  await sees("Red side: Initiative");
  await preview.reload();
  await sees("Red side: Initiative");
});
