import { DUEL } from "../../src/games/ether/rules/duel";
import { pilot } from "../../src/games/ether/rules/pilot";
import { ASTRONEF } from "../../src/games/futures/rules/ship/samples";
import { readLog } from "../../src/spreadsheet/log";
import { designEntries, filledTemplate } from "../../src/template/template";
import { openPreview } from "./preview";

const KEYS = { thrust: "ArrowUp", port: "ArrowLeft", starboard: "ArrowRight", end: "Enter" };

test("a duel is played to its end by mouse, keyboard and real dice, reloading half way", async () => {
  const preview = await openPreview({
    book: filledTemplate("add-in", { ...designEntries(ASTRONEF), OpeningRange: 6 }),
  });
  const { panel } = preview;
  await preview.go("Play > Ether duel");
  await preview.unfold("Who would win?");
  await preview.press("Play 10,000 duels");
  await preview.press("Cancel");
  await preview.press("Play 10,000 duels");
  await preview.sees("with house defaults");

  await panel.getByLabel("Dice seed").fill("3");
  await preview.press("Start a duel");
  await preview.sees("She is the more Agile");
  await preview.press("Break off");
  await preview.sees("Blue holds the field");
  await preview.press("Take back");
  await preview.sees("She is the more Agile");

  // The pilot decides on a copy of the battle, and the test presses what it chooses.
  const { session } = readLog(await preview.now(), DUEL, "DuelLog1");
  let reloaded = false;
  while (session.ask) {
    const { ask, entries } = session;
    // Take back is off while a step is being written, and at the first step.
    const ready = `${entries.length > 1 ? ".last" : ".buttons"} button:not([aria-disabled=true])`;
    await panel.locator(`.prompt[data-step="${entries.length}"] ${ready}`).first().waitFor();
    if (entries.length === 20 && !reloaded) {
      expect(await preview.faults()).toEqual([]);
      // As on another machine, where nothing remembers the page.
      await preview.page.evaluate(() => localStorage.removeItem("astrowright.page"));
      await preview.reload();
      expect(await preview.shown()).toBe("Ether duel");
      reloaded = true;
    } else if (ask.type === "roll") {
      // Loaded dice keep the battle short: every shot hits the hull.
      const real = ask.what === "Hit location" ? 1 : / at /.test(ask.what) && 6;
      await (real
        ? panel
            .getByLabel("Real dice")
            .fill(`${real}`)
            .then(() => preview.page.keyboard.press("Enter"))
        : preview.press(/^Roll$/));
      session.answer({ dice: real ? [real] : "generator" });
    } else {
      const move = ask.topic === "break off" ? "fight" : pilot(session.state, ask);
      const { label } = ask.moves().find(({ id }) => id === move);
      if (ask.topic !== "move" || !KEYS[move]) await panel.getByRole("button", { name: label, exact: true }).click();
      else if (move === "end" || entries.length % 2) await panel.getByRole("application").press(KEYS[move]);
      else await panel.locator(".helm").filter({ hasText: label }).click();
      session.answer({ move });
    }
  }
  await panel.locator(`.prompt[data-step="${session.entries.length}"]`).waitFor();
  await preview.sees(/wins: \w+ has her hull shot away|Neither side/);
  expect(reloaded).toBe(true);
  expect(readLog(await preview.now(), DUEL, "DuelLog1").session.entries).toEqual(session.entries);

  await preview.paste("'Duel 1'!G6", { value: "I won" });
  await preview.sees("is damaged at row 6");
}, 400_000);
