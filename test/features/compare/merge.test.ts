import { audit } from "../../../src/features/audit/audit";
import { auditedReport } from "../../../src/features/audit/auditReport";
import { putReport } from "../../../src/features/audit/reportSheet";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { comparisonReport } from "../../../src/features/compare/comparisonReport";
import { goBack } from "../../../src/features/compare/goBack";
import { keepRevision, readRevisions } from "../../../src/features/compare/revisions";
import { EXTRAS } from "../../../src/features/fleet/sheets/extrasSheet";
import { addToFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { extraOf } from "../../../src/features/ship/rules/design";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { ALL_CONSTANTS } from "../../../src/features/template/allGames";
import { openWorkbook } from "../../../src/features/template/open";
import { anotherShip, storeResults, workbookFor } from "../../../src/features/template/template";
import { PLACES } from "../../../src/features/travel/sheets/places";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { FLYERS } from "../../../src/games/ether/sheets/duel";
import { sum, upTo } from "../../../src/lib/maths/numbers";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { readLog } from "../../../src/workbook/logs/log";
import { sheetNamed } from "../../../src/workbook/model/book";
import { MissingGameError, readHouseRules } from "../../../src/workbook/model/identity";
import { Names } from "../../../src/workbook/model/names";
import { tableNamed } from "../../../src/workbook/model/tables";
import { after, amending, compared, contentsIn, duel, linesOf, merging, step } from "../../support/copies";
import { withCells } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { expectFleetRight, inList, reversing, widening } from "../../support/fleet";
import { NO, unlike } from "../../support/writer";

const BOOK = workbookFor(ASTRONEF, "add-in");
const NOW = "1909-09-24 13:30";
const typed = (entries, book = BOOK) =>
  withCells(book, Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, { value }])));

test("merging everything leaves no difference, takes one Undo, and keeps their text as text", async () => {
  const mine = after(typed({ Extra1Name: "Piano", Extra1Cost: 90, Extra2Name: "Bath", Extra2Mass: 1 }), duel());
  const theirs = after(
    typed({
      Lifeboats: 1,
      Owner: "=1+1",
      Extra5Name: "Organ",
      Extra5Cost: 9,
      Extra6Name: "Hot bath",
      Extra6Mass: 1,
      CrystalDivisor: 140,
      TravelTo: "Venus",
    }),
    duel(),
    step({ move: "fight" }),
    duel(8),
    amending(FLEET, 1),
    amending(FLEET, 4, { name: "Rigel", lifeboats: 9 }),
    (book) =>
      addToFleet(
        book,
        upTo(6).map((bombs) => ({ ...ASTRONEF, name: `Bomber ${bombs}`, bombs })),
      ),
    () => ({ add: anotherShip(SAMPLES[6].design, "add-in", "Stella") }),
    amending(FLYERS, 0, { pilotSkill: 1 }),
    (book) => keepRevision(book, ASTRONEF, "Theirs", NOW),
  );
  const { book, writer, take, undo } = await merging(mine, theirs);
  await take(() => true);
  expect([linesOf(await compared(book, theirs)), writer.state.undos.length]).toEqual([[], 1]);
  expect(new Names(book).cell("Owner")).toMatchObject({ value: "=1+1", formula: undefined });
  expect(readLog(book, DUEL, "DuelLog1").check).toBe(readLog(theirs, DUEL, "DuelLog1").check);
  await undo();
  expect(unlike(book, mine)).toEqual([]);
});

test("only ticked changes are merged", async () => {
  const { book, take } = await merging(typed({ Rams: 2 }), typed({ Lifeboats: 1, Bombs: 2 }));
  await take(({ key }) => key === "bombs");
  expect(readDesign(book)).toEqual({ ...ASTRONEF, rams: 2, bombs: 2 });
});

test("a log that has diverged is added beside mine", async () => {
  const started = after(BOOK, duel(), step({ move: "fight" }));
  const [mine, theirs] = [6, 5].map((die) => after(started, step({ dice: [die] })));
  const { book, take } = await merging(mine, theirs);
  await take();
  const dice = (name) =>
    readLog(book, DUEL, name).session.entries.findLast(({ source }) => source !== "" && source).dice;
  expect([dice("DuelLog1"), dice("DuelLog2")]).toEqual(["6", "5"]);
});

test("an altered formula is merged only when ticked and confirmed, and the template's formula can be merged back", async () => {
  const theirs = withCells(BOOK, {
    CoreCost: { formula: "CoreMass*2" },
    HullCost: { formula: "B4" },
    Rams: { value: 2 },
  });
  const { book, take } = await merging(BOOK, theirs);
  const formula = () => new Names(book).cell("CoreCost").formula;
  await take();
  await expect(take(({ key }) => key === "formula.CoreCost", NO)).rejects.toThrow("not the template's formulas");
  await expect(take(({ key }) => key === "formula.HullCost")).rejects.toThrow("nothing was taken");
  expect(formula()).toBe(new Names(BOOK).cell("CoreCost").formula);
  await take(({ key }) => key === "formula.CoreCost");
  expect(formula()).toBe("CoreMass*2");

  const back = await merging(theirs, BOOK);
  await back.take();
  expect(linesOf(await compared(back.book, BOOK))).toEqual([]);
});

test("an edit made after the comparison stops the merge, and so does a second click", async () => {
  const { book, take } = await merging(BOOK, typed({ Lifeboats: 1, Bombs: 2 }));
  const { sheet, address } = new Names(book).target("Lifeboats");
  sheet.cells[address] = { value: 7 };
  await expect(take()).rejects.toThrow("has changed since it was compared");
  expect(readDesign(book)).toEqual({ ...ASTRONEF, lifeboats: 7 });
  await take(({ key }) => key === "bombs");
  await expect(take(({ key }) => key === "bombs")).rejects.toThrow("has changed since");
});

test("a merge that would make the workbook invalid is refused", async () => {
  const full = (name) =>
    workbookFor(
      { ...ASTRONEF, extras: upTo(20).map((at) => extraOf({ name: name + at, cost: name.length * 99 + at })) },
      "add-in",
      [],
    );
  const extras = await merging(full("A"), full("BB"));
  await expect(extras.take(({ to }) => to)).rejects.toThrow("no room for so many extras. Tick 10 fewer.");
  await extras.take();
  expect(readDesign(extras.book)).toEqual(readDesign(full("BB")));

  const bands = await merging(BOOK, typed({ Band1Tons: 1e6, Band2Tons: 2e6 }));
  await expect(bands.take(({ key }) => key === "Band1Tons")).rejects.toThrow("must be no less than the band above");
});

test("a change to a game that this workbook lacks asks for that game", async () => {
  const { take } = await merging(
    workbookFor(ASTRONEF, "add-in", []),
    after(BOOK, amending(FLYERS, 0, { pilotSkill: 1 })),
  );
  await expect(take()).rejects.toEqual(new MissingGameError("Flyers"));
});

test("restoring a revision saves the current design once, and does not change the house rules", async () => {
  const kept = after(BOOK, (book) => keepRevision(book, ASTRONEF, "As built", NOW));
  const book = typed({ Lifeboats: 1, Extra3Name: "Piano", Extra3Cost: 9, CrystalDivisor: 140 }, kept);
  const changed = readDesign(book);
  const back = async (from, name) => {
    const mine = await contentsIn(from);
    const revision = mine.whole.revisions.find((each) => each.name === name);
    return after(from, (now) => goBack(now, mine, mine.items[0], revision, "1909-09-25 09:00"));
  };
  const old = await back(book, "As built");
  expect(readDesign(old)).toEqual({ ...ASTRONEF, houseRules: { CrystalDivisor: 140 } });
  await expect(back(old, "As built")).rejects.toThrow("already matches that revision");
  const again = await back(old, "Before going back to As built");
  expect([readDesign(again), readRevisions(again, ALL_CONSTANTS).revisions.map(({ name }) => name)]).toEqual([
    changed,
    ["Back to Before going back to As built", "Before going back to As built", "As built"],
  ]);
  expect(audit(again).filter(({ kind }) => !["house rule", "wrong result"].includes(kind))).toEqual([]);
});

describe("a report", () => {
  const wordsOn = ({ add }) => Object.values(add.sheets[0].cells).map(({ value }) => value);

  test("of a comparison has no formulas, is not itself a difference, and is at most two pages", async () => {
    const change = putReport(
      BOOK,
      comparisonReport(await compared(BOOK, typed({ Lifeboats: 1, Owner: "=1+1" })), ["mine", "theirs"]),
      NOW,
    );
    expect(wordsOn(change)).toEqual(expect.arrayContaining(["£177,082", "£195,868", "+£18,786", "=1+1"]));
    expect(Object.values(change.add.sheets[0].cells).filter(({ formula }) => formula)).toEqual([]);
    expect(
      linesOf(
        await compared(
          BOOK,
          after(BOOK, () => change),
        ),
      ),
    ).toEqual([]);

    const crowded = after(BOOK, (book) =>
      addToFleet(
        book,
        upTo(200).map((bombs) => ({ ...ASTRONEF, name: `Bomber ${bombs}`, bombs })),
      ),
    );
    const long = putReport(BOOK, comparisonReport(await compared(BOOK, crowded), ["mine", "theirs"]), NOW);
    expect(wordsOn(long)).toContainEqual(expect.stringMatching(/^1\d\d more lines would not fit/));
    expect(sum(Object.values(long.add.sheets[0].heights))).toBeLessThan(1480);
  });

  test("of the audit has every house rule and the calculation of the price", async () => {
    const book = workbookFor({ ...ASTRONEF, houseRules: { DollarsPerPound: 4 } }, "add-in", []);
    const { lead, sections } = auditedReport(await openWorkbook(book), "Ship");
    expect(lead).toEqual(["Clean: every formula matches the template. In use: 1 house rule."]);
    expect(sections[1].rows).toEqual([[expect.any(String), "5", "4", expect.stringMatching(/^Rules!C/)]]);
    expect(sections[3].total.at(-1)).toBe("£177,082");
    expect(sections[3].rows.find(([label]) => label.startsWith("Crystal width"))[1]).toMatch(/5 × 99\.\d+ ÷ 1 ÷ 150/);
  });
});

describe("the extras of the Fleet's ships", () => {
  const [PIANO, BATH, ORGAN] = [
    { name: "Piano", cost: 90 },
    { name: "Bath", mass: 1 },
    { name: "Organ", volume: 9 },
  ];
  const listing =
    (list, ...extras) =>
    (book) =>
      new ListInBook(book, EXTRAS).add(extras.map((extra) => ({ list, ...extra })));
  const SMALL = workbookFor(ASTRONEF, "plain", []);
  /** The first two ships share one list. */
  const sharing = (...extras) =>
    after(SMALL, listing("Saloon", ...extras), ...[0, 1].map((index) => amending(FLEET, index, { extras: "Saloon" })));
  const extrasOf = (book, index) => readFleet(book).ships[index].design.extras;
  const listOf = (book, index) => new Names(book).cell(inList(book, FLEET, index, "extras")).value;

  test("are added, changed and removed, as new ships join and both tables grow, with one Undo", async () => {
    const mine = sharing(PIANO, BATH);
    const many = upTo(9).map((cost) => extraOf({ name: `Crate ${cost}`, cost }));
    const theirs = after(sharing({ ...BATH, mass: 2 }, ORGAN, { name: "Harp", cost: 7 }), (book) =>
      addToFleet(book, [{ ...ASTRONEF, name: "Tern", extras: many }]),
    );
    const { book, writer, take, undo } = await merging(mine, theirs);
    await take(() => true);
    expect([linesOf(await compared(book, theirs)), writer.state.undos.length]).toEqual([[], 1]);
    expect([0, 1, 7].map((index) => listOf(book, index))).toEqual(["Saloon", "Saloon", "Tern"]);
    expect(expectFleetRight(storeResults(structuredClone(book)), USUAL_RULES)).toBe(8);
    await undo();
    expect(unlike(book, mine)).toEqual([]);
  });

  test("change for one ship only, if the other that shares their list is not ticked", async () => {
    const { book, take } = await merging(sharing(PIANO, BATH), sharing({ ...PIANO, cost: 5 }, BATH));
    await take(({ group }) => group === "Astronef (Fleet)");
    expect([0, 1].map((index) => extrasOf(book, index).map(({ cost }) => cost))).toEqual([
      [5, 0],
      [90, 0],
    ]);
  });

  test("keep their rows and formulas when another goes, and the last takes its list's name with it", async () => {
    const at = inList(SMALL, EXTRAS, 4, "mass");
    const { book, take } = await merging(
      withCells(sharing(PIANO, BATH), { [at]: { formula: "2/2", value: 1 } }),
      sharing(BATH),
    );
    await take();
    expect([new Names(book).cell(at).formula, extrasOf(book, 0)]).toEqual(["2/2", [extraOf(BATH)]]);
    const bare = await merging(book, SMALL);
    await bare.take();
    expect([listOf(bare.book, 0), linesOf(await compared(bare.book, SMALL))]).toEqual([undefined, []]);
  });

  test("are not rewritten while one cannot be read", async () => {
    const { take } = await merging(sharing(PIANO, { ...BATH, mass: "heavy" }), sharing(BATH));
    await expect(take(({ key }) => key === "extras.piano")).rejects.toThrow(/Correct Extras!\w+ first/);
  });

  test("are restored from a revision", async () => {
    const kept = after(sharing(PIANO), (book) =>
      keepRevision(book, { ...ASTRONEF, extras: [extraOf(ORGAN)] }, "Then", NOW),
    );
    const mine = await contentsIn(kept);
    const back = after(kept, (book) => goBack(book, mine, mine.items[1], mine.whole.revisions[0], NOW));
    expect([0, 1].map((index) => extrasOf(back, index))).toEqual([[extraOf(ORGAN)], [extraOf(PIANO)]]);
  });
});

test("format 2's rules, ships and rows are taken into a sorted workbook, whose tables grow", async () => {
  const theirs = await savedWorkbook("lived-in-plain", { format: 2 });
  const { book, take } = await merging(after(BOOK, reversing(PLACES)), theirs);
  await take();
  expect(linesOf({ lines: (await compared(book, theirs)).lines.filter(({ bar }) => !bar) })).toEqual([]);
  expect(readHouseRules(book, ALL_CONSTANTS)).toEqual(readHouseRules(theirs, ALL_CONSTANTS));
});

test("a changed formula in a Table is taken, unless it uses a column that only they have", async () => {
  const at = inList(BOOK, FLEET, 0, "monthlyCost");
  const { book, take } = await merging(BOOK, withCells(BOOK, { [at]: { formula: "Fleet[[#This Row],[Mass]]*2" } }));
  await take(() => true);
  expect(new Names(book).cell(at).formula).toBe("[@Mass]*2");
  const wider = await merging(BOOK, withCells(after(BOOK, widening(FLEET, "Dues")), { [at]: { formula: "[@Dues]" } }));
  await expect(wider.take(() => true)).rejects.toThrow("uses [@Dues], which this workbook does not have");
});

test("revisions are a Table that grows, on a sheet that does not print their files", () => {
  const book = after(BOOK, ...["First", "Second"].map((name) => (now) => keepRevision(now, ASTRONEF, name, NOW)));
  const { area } = tableNamed(book, "Revisions");
  expect([area.bottom - area.top, area.right]).toEqual([2, 4]);
  expect(sheetNamed(book, "Revisions").print.area).toMatch(/^A1:D/);
});
