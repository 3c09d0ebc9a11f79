import { lightBook } from "../support/light";
import { openPreview } from "./preview";

async function openHelper(path, options) {
  const preview = await openPreview({ book: lightBook(options) });
  const { field } = preview;
  await preview.go(path);
  return {
    ...preview,
    async dice(typed, outcome) {
      await field("Real dice").fill(typed);
      await preview.press("Use these");
      await preview.sees(outcome);
    },
    async expectAccessible() {
      await preview.narrow();
      expect(await preview.faultsInEveryTheme()).toEqual([]);
    },
  };
}

test("Forgotten Futures: the ship on the sheet navigates, rams the pirate, and keeps a secret", async () => {
  const helper = await openHelper("Travel > Under way");
  await helper.paste("Telescopes", { value: 0 });
  await helper.panel.getByRole("row", { name: /^Difficulty 8/ }).waitFor();
  await helper.paste("Telescopes", { value: 1 });

  await helper.go("Play > Ship combat");
  await helper.field("Task").selectOption("Ramming");
  await helper.pick("The other ship", "Something else");
  for (const [label, value] of [
    ["Its mass, tons", "500"],
    ["Its BODY", "80"],
  ])
    await helper.field(label).fill(value);
  await helper.field("Collision").selectOption("overtaking");
  await helper.field("They try to evade").check();
  for (const [label, value] of [
    ["Speed difference, mph", "1500"],
    ["Divisor for the ram", "40"],
    ["For the return blow", "50"],
  ])
    await helper.field(label).fill(value);
  await helper.panel.getByRole("row", { name: /^Astronef is destroyed 27%/ }).waitFor();
  await helper.press("Start the roll");
  await helper.sees("10 against 2: 11 or less");
  await helper.dice("2 2", "the split result");
  await helper.dice("4 5", "The stranger is destroyed.");
  await helper.dice("1 2", "blow to Astronef, overtaking at 1,500 mph: the split result");
  await helper.dice("1 1", "Astronef is destroyed.");

  const logged = async () => JSON.stringify((await helper.now()).sheets.at(-1));
  const before = await logged();
  await helper.expectAccessible();
  await helper.go("Travel > Under way");
  await helper.field("Task").selectOption("Crystal life (secret)");
  await helper.press("Roll in secret");
  await helper.sees("The crystals will last");
  expect(await logged()).toBe(before);
  await helper.expectAccessible();
});

test("personal combat: McCoy shoots the Martian, and the wounds survive a reload", async () => {
  const helper = await openHelper("Play > Personal combat", { live: ["Journal"] });
  // One press adds the game and starts it.
  await helper.sees("not in the workbook yet");
  await helper.press("Start a fight");
  await helper.sees("Martian's best defence is dodge");
  await helper.lacks("not in the workbook yet");
  await helper.press("Make the attack");
  await helper.dice("3 3 3 3 3 3", "A hit, for 3 wounds.");
  await helper.dice("1 3 5", "Martian takes 2 wounds.");
  await helper.reload();
  expect(await helper.shown()).toBe("Personal combat");
  await helper.sees("2 wounds · may only defend");
  await helper.press("Take back");
  await helper.sees("Martian: Saves");
  expect(await helper.panel.getByText("2 wounds · may only defend").count()).toBe(0);
  await helper.dice("2 2 2", "is down");
  await helper.expectAccessible();

  await helper.unfold("Another fight");
  await helper.press("Start a new fight");
  await helper.sees("Fight 1: 3 wounds to Martian, not yet applied.");
  await helper.press("Cancel");
  await helper.field("The campaign's date, for its first row").fill("4 March 1889");
  await helper.panel.getByRole("button", { name: "Apply the wounds of Fight 1" }).dblclick();
  await helper.sees("Applied on 4 March 1889");
  expect((await helper.cell("Combatants[Wounds now] 2")).value).toBe(3);
  await helper.press("Take back");
  await helper.sees("The journal still has 1 row from steps that were taken back");
  await helper.undo("taking back 1 step");
  await helper.press("Start a new fight");
  await helper.sees("Martian begins with 3 wounds, and is down.");
});

test("Ascension: a turn is stepped, and a fleet is priced", async () => {
  const helper = await openHelper("Play > Battle of Ascension", { games: ["ascension"] });
  await helper.sees("firing need the base game");
  await helper.press("Start a battle");
  await helper.press("Offensive mark");
  await helper.sees("Destroyer 1 coasts, and marks Carrier 1");
  await helper.field("Ship").selectOption("Escort 1");
  await helper.field("Thrust, inches (up to 2; Overthrust to 4)").fill("3");
  await helper.press("Overthrust");
  await helper.sees("Escort 1 overthrusts 3 inches");
  await helper.panel.locator("path.ship").filter({ hasText: "Freighter 2" }).click();
  await helper.field("Or coast, and mark").selectOption("Destroyer 2");
  await helper.sees("Freighter 2 has no beams for an offensive mark.");
  await helper.field("Ship").selectOption("Escort 1");
  await helper.press("Drift");
  await helper.sees("Turn 1: Combat Phase");
  await helper.sees("-7.2 east, 2.6 north");
  await helper.press("Remove from battle");
  await helper.sees("Moultrie · lost");
  await helper.lacks("above the surface");
  await helper.press("Next turn");
  await helper.sees("Turn 2: Movement Phase");
  await helper.go("Play > Games");
  await helper.panel.getByRole("button", { name: /^Battle of Ascension.*Unfinished/ }).waitFor();
  await helper.press("Battle of Ascension");

  await helper.unfold("Fleet points");
  await helper.press("Moultrie's fleet");
  await helper.sees("1,314");
  await helper.press("Old Earth's fleet");
  await helper.sees("This leaves out 3 × Freighter");
  await helper.select("Ship!S5");
  await helper.press("Insert Points so far");
  await helper.sees("Inserted at");
  expect((await helper.cell("Ship!T13")).value).toBe(1470);
  await helper.expectAccessible();
});
