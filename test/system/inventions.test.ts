import fc from "fast-check";
import { readJournal } from "../../src/features/campaign/sheets/journalRows";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { readCatalogue } from "../../src/features/ship/sheets/clubRules";
import { designEntries } from "../../src/features/template/template";
import { withCells } from "../support/edits";
import { expectCampaignSums, inCampaign, invention, OWN_ENGINE } from "../support/inventors";
import { withJournal } from "../support/journal";
import { anyLedger, expectLedgerRight, withLedger } from "../support/ledger";
import { lightBook } from "../support/light";
import { throughLibreOffice, withWrongResults } from "./libreoffice";
import { openPreview } from "./preview";

test("LibreOffice's plain ledger agrees with the rules on 120 random inventions", async () => {
  const books = fc
    .sample(anyLedger, { numRuns: 8, seed: 1999 })
    .map((ledger) => withWrongResults(withLedger("plain", ledger, designEntries(ASTRONEF))));
  (await throughLibreOffice(books)).forEach(expectLedgerRight);
});

test("LibreOffice sums royalties and wounds from the journal", async () => {
  const [book] = await throughLibreOffice([withWrongResults(inCampaign())]);
  expectCampaignSums(book);
});

test("a first inventor goes from idea to patent", async () => {
  const preview = await openPreview({ book: lightBook({ live: ["Campaign"] }) });
  const enter = (label, value) => preview.panel.getByLabel(label, { exact: true }).fill(`${value}`);
  await preview.go("Play > Inventions");
  await preview.press("Add them now");
  await preview.panel.getByLabel("Start from a known invention").selectOption("Electric engine");
  await enter("The new inventor's name", "Ada");
  await enter("Experimentation", 3);
  await preview.sees("10 points short. Raise the parent skill to 10.");
  await enter("Parent skill", 11);
  await preview.sees("15 points short. Raise its skill to 15");
  await enter("Its own skill, before Misc", 19);
  await preview.sees("1 point short. Raise Experimentation to 4, or share the designs with a collaborator");
  await enter("Experimentation", 12);
  await enter("Patent's base, £ a month", 6);
  expect(await preview.panel.getByRole("row", { name: /^Its (rule|example)/ }).allInnerTexts()).toEqual([
    "Its rule (in use)\t4\t2",
    "Its example\t9\t7",
  ]);

  await preview.press("Add to the ledger");
  await preview.sees("£6 a month");
  await preview.press("Add to the ledger");
  await preview.sees(/Electric engine is already in row \d+ of the ledger. Update that row/);
  await preview.press("Cancel");
  await enter("Its own skill, before Misc", 25);
  await preview.press(/^Update row/);
  await preview.sees("£8 a month");
  await preview.sees("Example: not paid");
  expect((await preview.cell("TotalRoyalties")).value).toBe(8);

  await preview.unfold("Make it a ship's part");
  for (const [label, value] of Object.entries({ "Volume, cubic yards": 2, "Mass, tons": 1, "Cost, £": 300 }))
    await enter(label, value);
  await preview.press("Add to catalogue");
  await preview.sees("Electric engine is in the catalogue.");
  expect(readCatalogue(await preview.now()).parts).toMatchObject([
    { name: "Electric engine", volume: 2, mass: 1, cost: 300 },
  ]);

  await preview.paste("HalveResearch", { value: 0 });
  await preview.sees("Its example (in use)");
  await preview.select("Inventions!A50");
  await preview.press("Insert Weeks of work");
  await preview.sees("Inserted at");
  expect(await preview.cell("Inventions!B53")).toMatchObject({
    formula: "ASTRO.INVENTIONWEEKS(B50,B51,B52,,PrismHouseRules)",
    value: 7,
  });
  expect(await preview.faults()).toEqual([]);
});

test("a second inventor's experiments are applied once, date the invention, and are undone", async () => {
  const preview = await openPreview({
    book: lightBook({ games: ["prism"], live: ["Inventions", "Campaign", "Journal"] }),
  });
  const { field, panel } = preview;
  await preview.go("Play > Inventions");
  await field("Start from a known invention").selectOption("Electric engine");
  await field("Invented by").selectOption("(a new inventor)");
  for (const [label, value] of Object.entries({
    "The new inventor's name": "=Ada",
    Experimentation: 4,
    "Parent skill": 10,
    "Its own skill, before Misc": 20,
    "Patent's base, £ a month": 3,
  }))
    await field(label).fill(`${value}`);
  await preview.press("Add to the ledger");
  await panel.getByRole("row", { name: "=Ada £4 £0" }).waitFor();
  await field("Cost of the experiments, £ (ask the referee)").fill("25");
  await field("The campaign's date, for its first row").fill("4 March 1889");
  await preview.narrow();
  expect(await preview.faults()).toEqual([]);
  await panel.getByRole("button", { name: "Apply the experiments on Electric engine" }).dblclick();
  // With no skill to spare it takes all ten weeks.
  await preview.sees("It is ready on 13 May 1889, and its first royalty is due on 1 June 1889.");
  await preview.sees("Its experiments were applied on 4 March 1889");
  const values = (...cells) => Promise.all(cells.map(async (cell) => (await preview.cell(cell))?.value));
  expect(
    await values("InventorSkill", "Inventions[First royalty] 2", "Journal[Who] 1", "Journal[Money] 1", "Journal!A7"),
  ).toEqual([12, "1889-06-01", "=Ada", -25, undefined]);

  await preview.undo("applying the experiments on Electric engine");
  await preview.lacks("It is ready on");
  expect(await values("Inventions[Began] 2", "Journal!A6")).toEqual([undefined, undefined]);
  await panel.getByRole("button", { name: "Electric engine", exact: true }).first().click();
  expect(await preview.settles(() => field("Experimentation").inputValue(), "12")).toBe(true);
});

test("a patent that was typed by hand is paid once, though it is renamed", async () => {
  const typed = { ...OWN_ENGINE, [invention(0, "began")]: { value: "1889-01-01" } };
  const begun = withJournal(
    [{ date: "1889-03-20" }],
    withCells(lightBook({ games: ["prism"], live: ["Inventions", "Campaign"] }), typed),
  );
  const preview = await openPreview({ book: begun });
  await preview.go("Play > Campaign");
  await preview.press("Let time pass");
  await preview.sees("It is now 27 March 1889");
  await preview.paste(invention(0, "name"), { value: "Motor" });
  await preview.press("Let time pass");
  await preview.sees("It is now 3 April 1889");
  expect(
    readJournal(await preview.now()).flatMap(({ date, event, money }) => (money ? `${date} ${event}` : [])),
  ).toEqual([
    "1889-02-01 Royalties from Electric engine.",
    "1889-03-01 Royalties from Electric engine.",
    "1889-04-01 Royalties from Motor.",
  ]);
});
