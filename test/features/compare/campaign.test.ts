import { audit } from "../../../src/features/audit/audit";
import { conditionIn, designNow, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { idErrors } from "../../../src/features/campaign/sheets/idChecks";
import { readJournal, readRoster } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { placing } from "../../../src/features/campaign/sheets/vesselEdits";
import { isOfCampaign } from "../../../src/features/compare/campaignMerge";
import { compare } from "../../../src/features/compare/compare";
import { comparisonData, comparisonReport } from "../../../src/features/compare/comparisonReport";
import { contentsOfDesign } from "../../../src/features/compare/contents";
import { narrowed } from "../../../src/features/compare/copies";
import { byId, isSafeToTake, merge } from "../../../src/features/compare/merge";
import { idAt } from "../../../src/features/fleet/sheets/campaignIds";
import { loadFromFleet, readFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { GAMES_BY_FOLDER } from "../../../src/features/template/games";
import { openWorkbook } from "../../../src/features/template/open";
import { anotherShip, workbookFor } from "../../../src/features/template/template";
import { planUpgrade, writesOf } from "../../../src/features/template/upgrade/upgrade";
import { FLYER_GAME, FLYERS } from "../../../src/games/ether/sheets/duel";
import { dayOf } from "../../../src/lib/dates/dates";
import { applied } from "../../../src/workbook/edits/applied";
import { NeedsUpgradeError } from "../../../src/workbook/model/identity";
import { after, amending, compared, contentsIn, linesOf, merging } from "../../support/copies";
import { copyOf, typed, withCells } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import {
  calculated,
  expectStanding,
  onCardSheet,
  sorting,
  typingIn,
  withAdditions,
  withResults,
  withShip,
  withWritten,
} from "../../support/journal";
import { vesselIn, written } from "../../support/vessels";
import { unlike } from "../../support/writer";

const EMPTY = workbookFor(ASTRONEF, "plain", []);
const STARTED = withWritten(withShip(EMPTY, ASTRONEF), [[PEOPLE, [{ name: "Zaidie", pilot: 5 }]]]);
const ORION = SAMPLES[4].design;

const playing = (book, ...rows) =>
  withWritten(book, [[JOURNAL, rows.map((row) => ({ date: "1909-09-08", who: "Astronef", ...row }))]]);
const renaming = (list, name) => typingIn(list, 0, { name });
const isJournal = ({ of, kind }) => kind === "added" && of.theirs.list === JOURNAL;
const now = (book, name = "Astronef") => conditionIn(readCampaign(book), name);
const namesIn = (book) => Object.values(readRoster(book)).flatMap((all) => all.map(({ name }) => name));
const differences = async (...books) => linesOf(await compared(...books));

async function taken(mine, theirs, isTicked?) {
  const { book, take, undo, writer } = await merging(mine, theirs);
  await take(isTicked);
  const merged = copyOf(book);
  expect([idErrors(merged), writer.state.undos.length]).toEqual([[], 1]);
  expectStanding(withResults(merged));
  await undo();
  expect(unlike(book, mine)).toEqual([]);
  return merged;
}

test("another copy's session is merged whole", async () => {
  const theirs = playing(STARTED, { supplies: -1 }, { supplies: -1 }, { who: "Zaidie", wounds: 1 });
  expect(readCampaign(await taken(STARTED, theirs))).toEqual(readCampaign(theirs));
});

describe("a ship and a person that they have renamed", () => {
  const renamed = after(
    STARTED,
    renaming(CAMPAIGN_SHIPS, "Zephyr"),
    renaming(PEOPLE, "Lady Z"),
    typingIn(PEOPLE, 0, { pilot: 9 }),
  );
  const theirs = playing(renamed, { who: "Zephyr", money: -100 }, { who: "Lady Z", wounds: 2 });

  test("are the same ones, and their rows count for mine", async () => {
    const { lines } = await compared(STARTED, theirs);
    expect(
      lines
        .filter((line) => !isJournal(line))
        .map(({ key, from, to }) => [key, from, to])
        .sort(),
    ).toEqual([
      ["name", "Astronef", "Zephyr"],
      ["name", "Zaidie", "Lady Z"],
      ["names", "Astronef", "Astronef; Zephyr"],
      ["names", "Zaidie", "Zaidie; Lady Z"],
      ["pilot", 5, 9],
    ]);
    const book = await taken(STARTED, theirs, isJournal);
    expect([namesIn(book), now(book).money, readCampaign(book).crew[0].wounds]).toEqual([
      ["Astronef", "Zaidie"],
      900,
      2,
    ]);
  });

  test("keep the names that I gave them too", async () => {
    const mine = playing(after(STARTED, renaming(CAMPAIGN_SHIPS, "Tern")), { who: "Tern", money: -7 });
    const book = await taken(mine, theirs);
    expect([namesIn(book), now(book, "Tern")]).toMatchObject([["Zephyr", "Lady Z"], { name: "Zephyr", money: 893 }]);
  });
});

test("two people are not one because their skills are alike", async () => {
  const [mine, theirs] = ["Ada", "Otto"].map((name) => withWritten(EMPTY, [[PEOPLE, [{ name, pilot: 5, luck: 2 }]]]));
  expect((await compared(mine, theirs)).lines.map(({ kind }) => kind)).toEqual(["removed", "added"]);
});

test("rows bring their ship and person, and the ship its design's ID", async () => {
  const book = await taken(EMPTY, playing(STARTED, { who: "Zaidie", wounds: 2 }), isJournal);
  expect([namesIn(book), onCardSheet(book)]).toEqual([["Astronef", "Zaidie"], expect.stringContaining("£1000")]);
});

test("a ship that entered play in both copies does so once", async () => {
  const theirs = withShip(EMPTY, ASTRONEF, { day: dayOf("1909-10-01"), purse: 70 });
  const book = await taken(STARTED, after(theirs, renaming(CAMPAIGN_SHIPS, "Zephyr")));
  expect([readCampaign(book).ships.length, now(book)]).toMatchObject([1, { money: 70, supplies: 26 }]);
});

test("on a day that both copies played, their rows come after mine", async () => {
  const [mine, theirs] = [
    ["Moon", "Ceres"],
    ["Mars", "Venus"],
  ].map((places) => playing(STARTED, ...places.map((place) => ({ place }))));
  const book = after(
    await taken(mine, theirs),
    sorting(JOURNAL, (rows) => rows.toReversed()),
  );
  expect(readJournal(book).map(({ place }) => place)).toEqual(["Earth", "Moon", "Ceres", "Mars", "Venus"]);
});

test.each([
  [
    "deletes a person who has rows",
    playing(STARTED, { who: "Zaidie", wounds: 1 }),
    withShip(EMPTY, ASTRONEF),
    ({ of }) => of?.mine?.list?.name === PEOPLE.name,
    '"Zaidie", but no ship or person',
  ],
  [
    "brings a row about nobody",
    STARTED,
    withAdditions(STARTED, [[JOURNAL, [{ date: "1909-09-02", money: 5 }]]]),
    isJournal,
    "count for nobody",
  ],
])("a merge that %s is refused", async (_, mine, theirs, isTicked, why) => {
  const { book, take } = await merging(mine, theirs);
  await expect(take(isTicked)).rejects.toThrow(new RegExp(`^Nothing was taken.*${why}`));
  expect(unlike(book, mine)).toEqual([]);
});

describe("a Campaign ID", () => {
  const [{ id }] = readRoster(STARTED).ships;

  test("is compared, is taken with its ship, and is not lost in bulk", async () => {
    const isId = ({ key }) => key === "campaignId";
    expect((await compared(EMPTY, STARTED)).lines.filter(isId)).toMatchObject([{ label: "Campaign ID", to: id }]);
    const { book, take } = await merging(EMPTY, STARTED);
    await take(isId);
    expect([idAt(book, { sheet: "Ship" }), namesIn(book)]).toEqual([id, ["Astronef"]]);
    expect((await compared(STARTED, EMPTY)).lines.filter(isSafeToTake)).toEqual([]);
  });

  test("follows a design that they moved to the Fleet", async () => {
    const mine = withCells(STARTED, typed({ ShipName: "Tern", Bombs: 2 }));
    const theirs = after(mine, (book) => loadFromFleet(book, "Ship", readFleet(book).ships[4]));
    const book = await taken(mine, theirs);
    expect([designNow(book, readRoster(book).ships[0]).name, readDesign(book).name]).toEqual(["Tern", "Orion"]);
    expect(await differences(book, theirs)).toEqual([]);
  });

  test("comes with a new sheet only if its ship comes too", async () => {
    const theirs = withShip(
      after(STARTED, () => ({ add: anotherShip(ORION, "plain", "Second") })),
      ORION,
      {},
      { sheet: "Second" },
    );
    const [all, alone] = [await taken(STARTED, theirs), await taken(STARTED, theirs, ({ of }) => of?.theirs?.ship)];
    expect([all, alone].map((book) => idAt(book, { sheet: "Second" }))).toEqual([
      readRoster(theirs).ships[1].id,
      undefined,
    ]);
  });

  test("makes a design of the Fleet the same one, however much it has changed", async () => {
    const mine = withShip(EMPTY, ORION, {}, { row: readFleet(EMPTY).ships[4].row });
    const swapped = after(mine, typingIn(FLEET, 4, { name: "Stella" }), typingIn(FLEET, 6, { name: "Orion" }));
    expect((await compared(mine, swapped)).lines.map(({ key }) => key)).toEqual(["name", "name"]);
  });

  test("is no difference from a design file", async () =>
    expect(
      compare(narrowed(await contentsIn(STARTED), contentsOfDesign(ASTRONEF)), contentsOfDesign(ASTRONEF)).lines,
    ).toEqual([]));
});

test("a workbook of format 2 has the campaign of its own upgrade, and takes no rows before that", async () => {
  const old = await savedWorkbook("lived-in-plain", { format: 2 });
  const upgraded = applied(old, writesOf(planUpgrade(await openWorkbook(old))));
  const { lines, remarks } = await compared(old, upgraded);
  expect([linesOf({ lines: lines.filter(isOfCampaign) }), remarks]).toEqual([[], []]);

  const [mine, theirs] = await Promise.all([old, playing(upgraded, { date: "1909-09-11", money: 5 })].map(contentsIn));
  const comparison = compare(mine, theirs);
  const ids = [...byId(comparison)].flatMap(([id, line]) => (isOfCampaign(line) ? id : []));
  expect(ids).toHaveLength(1);
  await expect(
    merge(
      async (decide) => ({ change: decide(old) }),
      () => comparison,
      ids,
    ),
  ).rejects.toThrow(NeedsUpgradeError);
});

test("no report or JSON has anything of a secret row, in either copy", async () => {
  const book = withWritten(STARTED, [[PEOPLE, [{ name: "Spy" }]]]);
  const secret = { date: "1911-11-11", who: "Spy", event: "Sabotage", money: 777, secret: true };
  const roll = { date: "1912-12-12", kind: "Crystal roll", event: "Flawed", crystalLuck: 2.5 };
  const mine = playing(book, secret, { ...secret, date: "1911-11-12", secret: undefined }, roll);
  const theirs = playing(
    after(
      mine,
      typingIn(JOURNAL, 1, { wounds: 888 }),
      typingIn(JOURNAL, 2, { secret: "yes", event: "Poison" }),
      amending(JOURNAL, 3),
    ),
    { ...secret, date: "1911-11-13" },
    { event: "Bought coal" },
  );
  const comparison = await compared(mine, theirs);
  const printed = JSON.stringify([comparisonReport(comparison, ["mine", "theirs"]), comparisonData(comparison)]);
  expect([comparison.lines.length, printed]).toEqual([6, expect.stringContaining("Bought coal")]);
  expect(printed).not.toMatch(/191[12]|Spy|Sabotage|Poison|Flawed|777|888|2\.5\b|wounds|Crystal roll/i);
});

describe("an ether flyer", () => {
  const BOOK = workbookFor(ASTRONEF, "plain", [GAMES_BY_FOLDER.ether]);
  const placed = (book, name) => written(book, placing(book, FLYER_GAME, { name }, dayOf("1889-03-04"), "Mars"));
  const [FLYING, RENAMING] = [
    placed(BOOK, "Kestrel"),
    typingIn(FLYERS, 0, { name: "Hawk", pilotSkill: 1, hullSize: 9, etherSpeed: 1 }),
  ];

  test("is brought into the campaign by its rows, and is the same one by its ID", async () => {
    const book = await taken(BOOK, FLYING, isJournal);
    expect(vesselIn(book, FLYER_GAME, "Kestrel").condition.place).toBe("Mars");
    expect((await compared(FLYING, after(FLYING, RENAMING))).lines.map(({ kind }) => kind)).toEqual(
      Array(4).fill("input"),
    );
  });

  test("that is added without its campaign has no ID", async () => {
    const { book, take } = await merging(after(BOOK, amending(FLYERS, 0)), FLYING);
    await take(({ of }) => of?.theirs?.list === FLYERS);
    expect([readRoster(book).ships, vesselIn(book, FLYER_GAME, "Kestrel").given.id]).toEqual([[], undefined]);
  });

  test("is named by the audit if its ID is another's, or nobody's", () => {
    const [{ id }] = readRoster(FLYING).ships;
    const faults = (id) => audit(calculated(after(FLYING, typingIn(FLYERS, 1, { id })))).map(({ text }) => text);
    expect([faults(id), faults(7)]).toEqual([
      [expect.stringMatching(/^More than one design/)],
      [expect.stringContaining("is 7, but no ship")],
    ]);
  });
});

test("a leg that both copies flew is taken only in place of mine", async () => {
  const flight = { kind: "Flight", place: "Moon", leg: 1 };
  const mine = playing(STARTED, { ...flight, date: "1909-09-20", money: -30, seal: "a" });
  const theirs = playing(STARTED, { ...flight, money: -50, seal: "b" });
  await expect(taken(mine, theirs, isJournal)).rejects.toThrow("both copies flew leg 1");
  expect(now(await taken(mine, theirs, () => true)).money).toBe(950);
});
