import { readJournal } from "../../src/features/campaign/sheets/journalRows";
import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../src/games/ether/rules/forces";
import { describeVelocity } from "../../src/games/ether/rules/hex";
import { pilot } from "../../src/games/ether/rules/pilot";
import { give } from "../../src/lib/dice/press";
import { Session } from "../../src/lib/dice/session";
import { readLog, startLog } from "../../src/workbook/logs/log";
import { lightBook } from "../support/light";
import { feed } from "../support/play";
import { courseOfEvents, nextClick, nextStep } from "../support/quickPlay";
import { withChange } from "../support/writer";
import { openPreview } from "./preview";

const KEYS = { thrust: "ArrowUp", port: "ArrowLeft", starboard: "ArrowRight", end: "Enter" };

/** Take back is off while a step is being written, and at the first step. */
function reaches(panel, steps) {
  const ready = `${steps > 1 ? ".last" : ".buttons"} button:not([aria-disabled=true])`;
  return panel.locator(`.prompt[data-step="${steps}"] ${ready}`).first().waitFor();
}

test("a duel is played to its end by mouse, keyboard and real dice, reloading half way", async () => {
  const preview = await openPreview({
    book: lightBook({ games: ["ether"], entries: { OpeningRange: 6 }, live: ["Journal"] }),
  });
  const { panel } = preview;
  await preview.go("Play > Ether duel");
  await preview.unfold("Who would win?");
  await preview.press("Play 10,000 duels");
  await preview.press("Cancel");
  await preview.press("Play 10,000 duels");
  await preview.sees("and house defaults");

  await panel.getByLabel("Dice seed").fill("3");
  await preview.press("Start a duel");
  await preview.sees("It is more Agile");
  await preview.press("Break off");
  await preview.sees("Blue holds the field");
  await preview.press("Take back");
  await preview.sees("It is more Agile");

  // The pilot decides on a copy of the battle, and the test presses what it chooses.
  const { session } = readLog(await preview.now(), DUEL, "DuelLog1");
  let reloaded = false;
  while (session.ask) {
    const { ask, entries } = session;
    await reaches(panel, entries.length);
    if (entries.length >= 20 && !reloaded) {
      expect(await preview.faults()).toEqual([]);
      // As on another machine, where nothing remembers the page.
      await preview.page.evaluate(() => localStorage.removeItem("astrowright.page"));
      await preview.reload();
      expect(await preview.shown()).toBe("Ether duel");
      reloaded = true;
    } else if (ask.type === "roll") {
      // Loaded dice keep the battle short: every shot hits the hull.
      const real = ask.topic === "hit location" ? 1 : / at /.test(ask.what) && 6;
      await (real
        ? panel
            .getByLabel("Real dice")
            .fill(`${real}`)
            .then(() => preview.page.keyboard.press("Enter"))
        : preview.press(/^Roll$/));
      give(session, { dice: real ? [real] : "generator" });
    } else {
      const move = ask.topic === "break off" ? "fight" : pilot(session.state, ask);
      const { label } = ask.moves().find(({ id }) => id === move);
      const isByKey = ask.topic === "move" && KEYS[move] && (move === "end" || entries.length % 2);
      if (isByKey) await panel.getByRole("application").press(KEYS[move]);
      else await panel.getByRole("button", { name: label, exact: true }).click();
      give(session, { move });
    }
  }
  await panel.locator(`.prompt[data-step="${session.entries.length}"]`).waitFor();
  await preview.sees(/wins: \w+ has its hull shot away|Neither side/);
  expect(reloaded).toBe(true);
  expect(readLog(await preview.now(), DUEL, "DuelLog1").session.entries).toEqual(session.entries);

  await preview.field("The campaign's date, for its first row").fill("4 March 1889");
  await preview.press(/^Apply/);
  await preview.sees("Applied on 4 March 1889");
  const journal = readJournal(await preview.now());
  expect(journal[0].event).toBe("Duel 1: Neither side is left in the fight.");
  expect(journal).toContainEqual(expect.objectContaining({ hullDamage: expect.any(Number), game: "Space: 1889" }));

  await preview.paste("'Duel 1'!G6", { value: "I won" });
  await preview.sees("is damaged at row 6");
}, 400_000);

async function startDuel(seed, houseRules) {
  const preview = await openPreview({ book: lightBook({ games: ["ether"], entries: houseRules }) });
  await preview.go("Play > Ether duel");
  await preview.panel.getByLabel("Dice seed").fill(`${seed}`);
  await preview.press("Start a duel");
  await reaches(preview.panel, 1);
  return { ...preview, logged: async () => readLog(await preview.now(), DUEL, "DuelLog1").session };
}

function wedgeOf(panel, { thrust, facing }) {
  const way = thrust.q || thrust.r ? `Thrust ${describeVelocity(thrust)}` : "Coast";
  return panel.locator(".heading").filter({ hasText: `${way}, facing ${facing}:` });
}

test("a duel takes half as many real clicks as it has steps, and Back to here reaches the first", async () => {
  // From 14 hexes, no gun reaches in the first turn.
  const preview = await startDuel(2, { OpeningRange: 14 });
  const { panel, page } = preview;
  const session = await preview.logged();
  const slow = new Session(DUEL, session.setup, session.seed);
  while (slow.ask) slow.answer(nextStep(slow));

  const frame = page.frames()[1];
  await frame.evaluate(() => ((window.clicks = 0), document.addEventListener("click", () => window.clicks++, true)));
  const clicksByTurn = {};
  while (session.ask) {
    const { turn } = session.state;
    const { label, course, given } = nextClick(session);
    await (course ? wedgeOf(panel, course) : panel.getByRole("button", { name: label, exact: true })).click();
    give(session, given);
    await reaches(panel, session.entries.length);
    clicksByTurn[turn] = await frame.evaluate(() => window.clicks);
  }
  expect(courseOfEvents(await preview.logged())).toEqual(courseOfEvents(slow));
  expect(clicksByTurn[session.state.turn]).toBeLessThanOrEqual((slow.entries.length - 1) / 2);
  const shotsIn = slow.entries.filter(({ move }) => move === "to hit:").map(({ turn }) => turn);
  const quiet = Object.keys(clicksByTurn).filter((turn) => !shotsIn.includes(+turn));
  expect(Math.max(...quiet.map((turn) => clicksByTurn[turn] - (clicksByTurn[turn - 1] ?? 0)))).toBe(4);
  expect((await preview.now()).sheets.at(-1).print).toMatchObject({ area: "A1:H1048576", landscape: true });

  await preview.unfold("Log");
  await preview.press("Show earlier steps");
  await preview.press("Show earlier steps");
  await panel.getByRole("button", { name: "Back to here: step 0", exact: true }).click();
  await preview.press("Take them back");
  await reaches(panel, 1);
});

test("a course is one press, however it is clicked, undone or taken back", async () => {
  const preview = await startDuel(4);
  const { panel, page } = preview;
  await preview.press(/^Give battle$/);
  for (const [index, die] of ["6", "1"].entries()) {
    await reaches(panel, 2 + index);
    await preview.field("Real dice").fill(die);
    await page.keyboard.press("Enter");
  }
  await preview.press("Move first");
  await reaches(panel, 5);

  // Two thrusts, a turn and a thrust, the end of the move, and no gun in range: six steps.
  const wedge = wedgeOf(panel, { thrust: { q: 1, r: -3 }, facing: 2 });
  await wedge.dblclick();
  await reaches(panel, 11);
  await preview.sees("No Red gun can fire: the target is out of range.");
  await preview.undo("steps 5 to 10 of Duel 1");
  await reaches(panel, 5);
  await wedge.click();
  await reaches(panel, 11);
  await preview.reload();
  await preview.press("Take back");
  await reaches(panel, 5);
  await preview.sees("4 points left");
  await preview.narrow();
  expect(await preview.faultsInEveryTheme()).toEqual([]);
});

test("the referee types a boarding's dead", async () => {
  const setup = {
    flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS),
    houseRules: { OpeningRange: 1, BoardingNeedsBoth: 0 },
  };
  // Kestrel shoots out Bulwark's jets. Next turn Bulwark thrusts into Kestrel's hex, and Kestrel matches its speed.
  const session = new Session(DUEL, setup, 1);
  feed(session, "fight", 6, 1, "first", "end", "1", 6, "end", 6, [5, 5], "end", "end");
  feed(session, 6, "fight", 6, 1, "second", "thrust", "end", "end", "end", "end", "end", "end");
  feed(session, 6, "fight", 6, 1, "second", "end", "end", "end", "thrust", "board 1");
  const book = lightBook({ games: ["ether"] });
  const preview = await openPreview({ book: withChange(book, startLog(book, DUEL, session)) });
  await preview.go("Play > Ether duel");
  await preview.press("The boarders are repelled, with losses");
  await preview.sees("How many of Bulwark's crew are killed");
  for (const [typed, outcome] of [
    ["20", "from 0 to 19"],
    ["7", "Bulwark loses 7 of its crew, and has 13."],
  ]) {
    await preview.field("How many").fill(typed);
    await preview.page.keyboard.press("Enter");
    await preview.sees(outcome);
  }
  expect(await preview.faults()).toEqual([]);
  await preview.press("3 (house default)");
  await preview.sees("Kestrel loses 3 of its crew, and has 9.");
});
