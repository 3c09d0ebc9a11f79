import { audit } from "../../src/features/audit/audit";
import { isFault } from "../../src/features/audit/findings";
import { conditionIn, readCampaign } from "../../src/features/campaign/sheets/campaign";
import { ASTRONEF, sampleNamed } from "../../src/features/ship/rules/samples";
import { workbookFor } from "../../src/features/template/template";
import { withCells } from "../support/edits";
import { OWN_ENGINE } from "../support/inventors";
import { expectStanding, withShip } from "../support/journal";
import { lightBook } from "../support/light";
import { openPreview } from "./preview";

test("a session's play is applied once, can be undone, and is all there after a reload", async () => {
  const preview = await openPreview();
  const { panel, field, press, sees, go } = preview;
  const condition = async (name) => conditionIn(readCampaign(await preview.now()), name);
  const dice = async (typed, outcome) => {
    await field("Real dice").fill(typed);
    await press("Use these");
    await sees(outcome);
  };

  await go("Play > Campaign");
  await field("Purse, £").fill("500");
  await press("Add to campaign");
  await sees("Astronef: 1 September 1909, at Earth");
  await field("Days").fill("14");
  await field("In flight").check();
  await press("Let time pass");
  await sees("15 September 1909, 14 days out from Earth");

  await go("Travel > Under way");
  expect(await field("Weeks since tacking").inputValue()).toBe("2");
  await field("Pilot skill").fill("9");
  await press("Keep Pilot 9");
  await sees("has Pilot 9");
  await press("Start the roll");
  // 9 against 10 needs 6.
  await dice("4 5", "It costs the ship 24 hours");
  await panel.getByRole("button", { name: /^Apply/ }).dblclick();
  await sees("Applied on 16 September 1909");
  expect(readCampaign(await preview.now()).journal).toHaveLength(3);
  await preview.undo("applying Astronef: Navigation");
  await press(/^Apply/);
  await sees("Applied on");
  await press("Take back");
  await sees("from steps that were taken back");
  await press("Remove this row");
  await preview.lacks("taken back");
  await dice("1 2", "the ship holds its course");

  await go("Play > Ship combat");
  await press("Start the roll");
  await dice("2 2", "against BODY 4");
  await dice("6 6", "Someone is injured by a cannon shell");
  await press(/^Apply Astronef attacks/);
  await sees("Applied on 15 September 1909");
  await press("Swap sides");
  await sees("Shanghai Princess has no Pneumatic cannon");
  await press("Keep Gunnery 6");
  await press("Swap sides");
  await field("Person at risk").selectOption("Shanghai Princess's gunner");
  await press("Start the roll");
  await dice("1 1", "against BODY 4");
  await dice("12", "12 might be their total");
  await dice("1 2", "gunner is killed");
  await press(/^Apply Astronef attacks/);
  await sees("Applied on");
  // The dead are no longer offered, and the form goes on without them.
  await sees("Someone, of BODY 4");
  expect(await preview.faults()).toEqual([]);

  await preview.reload();
  await go("Travel > Under way");
  await sees("has Pilot 9");
  expect(await field("Pilot skill").inputValue()).toBe("9");
  expect([await condition("Astronef"), await condition("Shanghai Princess")]).toMatchObject([
    { money: 488, supplies: 24, charge: 50, pneumaticCannon: 78 },
    { hullDamage: 2 },
  ]);

  await go("Play > Campaign");
  await press("Fly the next leg");
  await sees("Astronef: 17 September 1909, at the Moon");
  await preview.unfold("In port");
  await field("Resupply").check();
  await press("Buy and load");
  // 16 days for three people, at £10 a week.
  await sees("The ship resupplies, for £69.");
  await preview.unfold("Session log");
  expect(await panel.getByRole("textbox", { name: "Session log" }).inputValue()).toMatch(
    /^1 September 1909\n\nAstronef is at Earth.*the dice show 2 and 2.*tears through the plating.*The ship resupplies/s,
  );
  await go("Design > Share");
  const link = await panel.getByRole("link", { name: "Open in a browser" }).getAttribute("href");
  const shipPage = await preview.page.context().newPage();
  await shipPage.goto(link);
  await shipPage.getByText("Current condition: 17 September 1909, at the Moon").waitFor();
  await shipPage.close();
  await go("Play > Campaign");
  await preview.narrow();
  expect(await preview.faultsInEveryTheme()).toEqual([]);
  const book = await preview.now();
  expectStanding(book);
  expect(audit(book).filter(isFault)).toEqual([]);
});

test("with no ship, time heals a fighter and pays an inventor, once for each month", async () => {
  const preview = await openPreview({
    book: withCells(lightBook({ games: ["prism", "skirmish"], live: ["Inventions"] }), OWN_ENGINE),
  });
  const { field, press, sees } = preview;
  await preview.go("Play > Campaign");
  await preview.unfold("Or begin with no ship");
  await field("The campaign's date, for its first row").fill("20 March 1889");
  await press("Begin the campaign");
  await sees("The campaign begins.");
  for (const [column, value] of [
    ["Date", "1889-03-20"],
    ["Who", "McCoy"],
    ["Game", "Space: 1889"],
    ["Wounds", 3],
  ])
    await preview.paste(`Journal[${column}] 2`, { value });
  await field("Days").fill("15");
  await press("Let time pass");
  await sees("McCoy is recovering, with 1 wound left.");
  await press("Let time pass");
  await sees("It is now 19 April 1889");
  const { journal } = readCampaign(await preview.now());
  expect(journal.flatMap(({ who, money }) => (money ? [[who, money]] : []))).toEqual([["Otto Stark", 6]]);
});

test("a ship is renamed, refitted and saved to the Fleet, a typed row is settled, and a session ends", async () => {
  const preview = await openPreview({ book: lightBook({ live: ["Fleet", "Campaign", "Journal"] }) });
  const { panel, field, press, sees, paste } = preview;
  const log = () => panel.getByRole("textbox", { name: "Session log" }).inputValue();
  await preview.go("Play > Campaign");
  await field("Purse, £").fill("500");
  await press("Add to campaign");
  await sees("Astronef: 1 September 1909, at Earth");

  await paste("ShipName", { value: "Tern" });
  await press("Call it Tern in the campaign");
  await sees("Tern: 1 September 1909, at Earth");
  await paste("Lifeboats", { value: 1 });
  await sees("Tern's design has changed.");
  expect((await preview.cell("CampaignStatus")).value).toMatch(/offers a refit or a correction for: Tern$/);
  // The manual's lifeboat: £195,868 less £177,082.
  expect(await field("Cost of the refit, £").inputValue()).toBe("18786");
  expect(await preview.faults()).toEqual([]);
  await press(/^Refit$/);
  await sees("It costs £18,786, and the purse has £500.");
  await press("Continue anyway");
  await sees("The ship owes £18,286.");
  await preview.lacks("design has changed");

  await preview.unfold("Session log");
  await press("End session 1");
  await sees("Session 1 has ended.");
  for (const [row, cells] of [
    [3, { Date: "1909-09-02", Who: "Turn", "What happened": "A prize", Money: 20_000 }],
    [4, { Date: "1909-09-02", Who: "Astronef", "What happened": "A saboteur is paid", Money: -14, Secret: "yes" }],
  ])
    for (const [column, value] of Object.entries(cells)) await paste(`Journal[${column}] ${row}`, { value });
  await sees('is "Turn", but no ship or person on the Campaign sheet has that name');
  await press("It is Tern");
  await sees("£1,700");
  expect(await log()).toBe("2 September 1909\n\nTurn: A prize. (Purse +£20,000)\n");
  expectStanding(await preview.now());
});

test("the chosen ship stays chosen while a cell of the journal is mistyped", async () => {
  const orion = { ...sampleNamed("Orion"), name: "Second" };
  const book = withShip(withShip(workbookFor(ASTRONEF, "add-in", []), ASTRONEF), orion, {}, {});
  const preview = await openPreview({ book });
  await preview.go("Play > Campaign");
  await preview.field("Ship in the campaign").selectOption("Second");
  await preview.paste("Journal[Date] 1", { value: "oops" });
  await preview.sees("must be a real date");
  await preview.paste("Journal[Date] 1", { value: "1909-09-01" });
  await preview.sees("Second: 1 September 1909");
});
