import { DUEL } from "../../src/games/ether/rules/duel";
import { readLog } from "../../src/workbook/logs/log";
import { withCells } from "../support/edits";
import { lightBook } from "../support/light";
import { openPreview } from "./preview";

test("in a duel quick clicks all count, buttons keep their places, and Enter throws nothing away", async () => {
  const preview = await openPreview({ book: lightBook({ games: ["ether"], entries: { OpeningRange: 2 } }) });
  const { page, panel, field } = preview;
  const button = (name) => panel.getByRole("button", { name, exact: true });
  const places = () => Promise.all(["Thrust", "End move", "Surrender"].map((name) => button(name).boundingBox()));
  const focused = () => page.frames()[1].evaluate(() => document.activeElement.textContent);
  await preview.go("Play > Ether duel");
  await preview.unfold("Who would win?");
  await preview.press("Play 10,000 duels");
  await preview.sees("and house defaults");
  await preview.paste("CloseHit", { value: 2 });
  await preview.sees("Out of date.");

  await preview.press("Start a duel");
  await preview.press(/^Give battle$/);
  await field("Real dice").fill("4");
  await preview.press(/^Roll$/);
  await preview.sees("Blue side: Initiative");
  expect(await field("Real dice").inputValue()).toBe("");
  await preview.undo("step 2 of Duel 1, Red side: Initiative");
  for (const [die, next] of [
    ["6", "Blue side: Initiative"],
    ["1", "Has the Initiative"],
  ]) {
    await field("Real dice").fill(die);
    await page.keyboard.press("Enter");
    await preview.sees(next);
  }
  await preview.press("Move first");
  await preview.sees("4 points left");
  await button("Thrust").scrollIntoViewIfNeeded();
  const before = await places();
  await button("Turn to port").click({ clickCount: 3 });
  await preview.sees("1 point left");
  await button("Turn to port").click({ clickCount: 3 });
  await preview.sees("0 points left");
  expect(await places()).toEqual(before);

  await button("End move").dblclick();
  await preview.sees("Red side: Fire");
  expect(await preview.settles(focused, "Kestrel's Long gun at Bulwark")).toBe(true);
  const moves = readLog(await preview.now(), DUEL, "DuelLog1").session.entries.map(({ move }) => move);
  expect(moves.slice(4)).toEqual(["initiative: first", ...Array(4).fill("move: port"), "move: end"]);

  // The next flyer's move begins at the map, where Enter spends no point.
  await button("Cease fire").press("Enter");
  await preview.sees("Blue side: Fire");
  await button("Cease fire").press("Enter");
  await preview.sees(/points? left/);
  const focusedRole = () => page.frames()[1].evaluate(() => document.activeElement.role);
  expect(await preview.settles(focusedRole, "application")).toBe(true);
});

test("choices are told apart whatever their labels, and an order starts afresh", async () => {
  const spaced = withCells(lightBook({ games: ["skirmish", "ascension"] }), {
    "Fighters!A8": { value: "Verne " },
    "Fighters!A24": { value: "Rifle " },
  });
  const preview = await openPreview({ book: spaced });
  const { panel, field } = preview;
  await preview.go("Play > Personal combat");
  await preview.press("Start a fight");
  await field("Attacker").selectOption({ index: 2 });
  await field("With").selectOption({ index: 2 });
  await preview.press("Make the attack");
  await preview.sees(/Verne\s+attacks McCoy at 15 yards, with Rifle/);

  await preview.pane.getByRole("button", { name: "Space: 1889 Personal combat" }).click();
  await preview.pane.getByRole("menuitem", { name: "Ship combat" }).click();
  await field("Task").selectOption("Ramming");
  await preview.pick("The other ship", "Astronef", "The Fleet");
  await preview.sees("The blow to The other Astronef");
  await field("Task").selectOption("Any contest");
  await preview.lacks("The blow to");

  await preview.go("Play > Battle of Ascension");
  await preview.press("Start a battle");
  await field("Heading, degrees").fill("200");
  await field("Thrust, inches (up to 2; Overthrust to 4)").fill("2");
  await field("Ship").selectOption("Carrier 1");
  const order = () =>
    Promise.all(
      ["Heading, degrees", "Thrust, inches (up to 2; Overthrust to 4)"].map((label) => field(label).inputValue()),
    );
  expect(await order()).toEqual(["60", ""]);
  await field("Heading, degrees").fill("100");
  await field("Thrust, inches (up to 2; Overthrust to 4)").fill("1");
  await panel.getByRole("button", { name: "Thrust", exact: true }).click();
  await preview.sees("Carrier 1 thrusts 1 inch on heading 100");
  await preview.undo("step 1 of Battle 1");
  expect(await order()).toEqual(["60", ""]);
});
