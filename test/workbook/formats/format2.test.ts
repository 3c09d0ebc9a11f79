// Expected values are the second release's own, from the fixtures' README.
import { readFileSync } from "node:fs";
import { audit } from "../../../src/features/audit/audit";
import { conditionIn, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { CONSTANTS } from "../../../src/features/catalogue/constants";
import { readRevisions } from "../../../src/features/compare/revisions";
import { VOYAGE } from "../../../src/features/encounters/rules/game";
import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { shipFromLink } from "../../../src/features/handouts/rules/link";
import { shipResult } from "../../../src/features/ship/rules/result";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { foldersOf, GAMES } from "../../../src/features/template/games";
import { openWorkbook } from "../../../src/features/template/open";
import { filledTemplate, template, templateOf } from "../../../src/features/template/template";
import { ASCENSION } from "../../../src/games/ascension/rules/scenario";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { FIGHT } from "../../../src/games/skirmish/rules/fight";
import { isoDate } from "../../../src/lib/dates/dates";
import FORMAT_2 from "../../../src/workbook/formats/format-2.json";
import { thaw } from "../../../src/workbook/formats/frozen";
import { readLog } from "../../../src/workbook/logs/log";
import { located, overlaid } from "../../support/edits";
import { fixturePath, LIVED_IN, savedWorkbook } from "../../support/fixtures";

const FROZEN = templateOf(thaw(FORMAT_2, foldersOf(GAMES)));
// The state's `happenings` are now its `events`, and a release may reword what each says.
const UNFINISHED = JSON.parse(
  readFileSync(fixturePath("games.json", 2), "utf8").replaceAll('"happenings"', '"events"'),
  (key, value) => (key === "event" ? undefined : value),
);
const price = (design) => Math.round(shipResult(design).totalCost);

describe.each(LIVED_IN)("%s", (name) => {
  let book;
  beforeAll(async () => (book = await savedWorkbook(name, { format: 2 })));

  test("passes the audit against the frozen template, with its six house rules", () =>
    expect(audit(book, FROZEN).map(({ kind }) => kind)).toEqual(Array(6).fill("house rule")));

  test("gives its ships, Fleet and revisions", () => {
    const ships = ["Ship", "Shanghai Princess"].map((sheet) => readDesign(book, sheet));
    expect(ships.map((ship) => [price(ship), ship.refereeNotes])).toEqual([
      [209_600, "The steward is a spy."],
      [201_350, "Smuggles opium."],
    ]);
    expect(readFleet(book).ships.map(({ design }) => price(design))).toEqual([
      179_638, 201_350, 661_615, 1_132_669, 1_391_777, 761_021, 6_903_364, 5914,
    ]);
    expect(readRevisions(book, CONSTANTS).revisions.map((each) => each.name)).toEqual(["Club rules", "As first drawn"]);
  });

  test("gives its campaign, with the secret roll", () => {
    const campaign = readCampaign(book);
    const { day, ...condition } = conditionIn(campaign, "Astronef");
    expect([isoDate(day), campaign.crew.map(({ wounds }) => wounds)]).toEqual(["1909-09-10", [1, 0]]);
    expect(condition).toMatchObject({
      place: "Moon",
      money: expect.closeTo(4969.57),
      engineDamage: 1,
      crystalLuck: -4,
    });
  });

  test.each(UNFINISHED)("resumes $sheet where it was left", (left) => {
    const game = [DUEL, VOYAGE, FIGHT, ASCENSION].find(({ id }) => id === left.game);
    const { session } = readLog(book, game, left.name);
    expect(session.entries).toHaveLength(left.entries);
    expect(JSON.parse(JSON.stringify(session.state))).toMatchObject(left.state);
    expect(session.ask).toMatchObject(left.ask);
    expect(session.dice(10)).toEqual(left.nextDice);
  });
});

test("without its About sheet, format 2 is still told from today's", async () => {
  const books = [await savedWorkbook("futures-only", { format: 2 }), filledTemplate("plain", {}, template([]))];
  const opened = books.map((book) => openWorkbook({ ...book, sheets: book.sheets.slice(1) }));
  expect((await Promise.all(opened)).map(({ format }) => format)).toEqual([2, 3]);
});

test("the frozen template keeps each list's row check", async () => {
  const book = overlaid(await savedWorkbook("lived-in-plain", { format: 2 }), {
    "Places!A22": { value: "ceres" },
    "Places!B23": { value: "Io" },
    "Campaign!A7": { value: "Astronef" },
    "Campaign!A18": { value: "Murgatroyd" },
  });
  // Each row of the journal could now be about either of the two.
  const isOwn = ({ sheet, kind }) => sheet !== "Journal" && kind === "invalid input";
  expect(located(audit(book, FROZEN).filter(isOwn))).toEqual(
    ["Places!A22", "Places!B23", "Campaign!A7", "Campaign!A18"].map((cell) => `${cell} invalid input`),
  );
});

test("a link to a ship in play opens with its condition", () => {
  const { design, standing } = shipFromLink(readFileSync("test/fixtures/link-1/in-play.txt", "utf8"));
  expect([price(design), standing.place, Math.round(standing.money)]).toEqual([209_600, "Moon", 4970]);
});
