import { audit } from "../../../src/features/audit/audit";
import { aboard } from "../../../src/features/campaign/rules/crew";
import { campaignShip, designNow, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { linking, nameInCampaign, naming, namingDesign } from "../../../src/features/campaign/sheets/campaignEdits";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { adding } from "../../../src/features/campaign/sheets/journalEdits";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { loadFromFleet, readFleet, saveToFleet } from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { anotherShip, workbookFor } from "../../../src/features/template/template";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { after } from "../../support/copies";
import { typed, withCells } from "../../support/edits";
import {
  calculated,
  expectStanding,
  onCardPage,
  onCardSheet,
  sorting,
  statusOf,
  typingIn,
  withAdditions,
  withEvents,
  withResults,
  withShip,
  withWritten,
} from "../../support/journal";
import { modelOf } from "../../support/model";
import { withChange } from "../../support/writer";

// With two pairs of engines it is not the published Astronef, which is in the Fleet.
const OURS = { ...ASTRONEF, enginePairs: 2 };
const PRICE = expect.closeTo(modelOf(OURS).totalCost, 3);
const ORION = SAMPLES[4].design;
const EMPTY = workbookFor(OURS, "plain", []);
const STARTED = withWritten(withShip(EMPTY, OURS), [[PEOPLE, [{ name: "Zaidie", ship: "Astronef", pilot: 5 }]]]);

const retyped = (book, entries) => withCells(book, typed(entries));
const withRows = (book, ...rows) =>
  withAdditions(book, [[JOURNAL, rows.map((row) => ({ date: "1909-09-02", ...row }))]]);
const shipIn = (book, name = "Astronef") => campaignShip(book, readCampaign(book), name);
const inFleet = (book, name) => readFleet(book).ships.findLast(({ design }) => design.name === name);
const loading = (name) => (book) => loadFromFleet(book, "Ship", inFleet(book, name));
const holed = { who: "Astronef", event: "It is holed.", change: { hullDamage: 1 } };
const faults = (book) => audit(calculated(book)).map(({ sheet, address, text }) => `${sheet}!${address} ${text}`);

function expectOurs(book) {
  const { design, condition } = shipIn(book);
  const now = designNow(book, readCampaign(book).ships[0]);
  expect([shipResult(design).totalCost, shipResult(now).totalCost, condition.money]).toEqual([PRICE, PRICE, 1000]);
  expect(statusOf(book)).toBe("The campaign has reached 1909-09-01.");
}

describe("a ship keeps its own design", () => {
  test("when it is renamed on its sheet", () => {
    const book = retyped(STARTED, { ShipName: "Zephyr" });
    expectOurs(book);
    expect([onCardSheet(book), onCardPage(book)]).toEqual([
      expect.stringContaining("£1000"),
      expect.stringContaining("£1,000"),
    ]);
  });

  test("when another is loaded over it, and when it comes back from a sorted Fleet under another name", () => {
    const away = after(STARTED, loading("Orion"));
    expectOurs(away);
    expect([onCardSheet(away), onCardPage(away)]).toEqual(["", ""]);

    const renamed = after(
      away,
      typingIn(FLEET, -1, { name: "Zephyr" }),
      sorting(FLEET, (rows) => rows.toReversed()),
    );
    expectOurs(renamed);
    const back = after(renamed, loading("Zephyr"));
    expectOurs(back);
    expect([onCardSheet(back), faults(back)]).toEqual([expect.stringContaining("£1000"), []]);
  });

  test("and its namesake is not in the campaign", () => {
    const book = after(STARTED, loading("Astronef"));
    expectOurs(book);
    expect([onCardSheet(book), onCardPage(book)]).toEqual([expect.stringContaining("has a ship of this name"), ""]);
    expect(nameInCampaign(book, readCampaign(book), { design: ASTRONEF, sheet: "Ship" })).toBe("Astronef (2)");
  });

  test("as the journal recorded it, once no design has its ID", () => {
    const book = retyped(STARTED, { CampaignId: undefined, EnginePairs: 1 });
    expect([shipResult(shipIn(book).design).totalCost, designNow(book, readCampaign(book).ships[0])]).toEqual([
      PRICE,
      undefined,
    ]);
  });
});

test("a ship that was typed in, with no design, does not fall back on a namesake", () => {
  const book = withRows(withAdditions(EMPTY, [[CAMPAIGN_SHIPS, [{ name: "Astronef" }]]]), {
    who: "Astronef",
    money: 5,
  });
  expect(() => shipIn(book)).toThrow("No design has the Campaign ID of Astronef");
  const linked = after(book, (now) => ({ edits: linking(now, { name: "Astronef" }, { sheet: "Ship" }) }));
  expect(shipResult(shipIn(linked).design).totalCost).toEqual(PRICE);
});

test.each([
  ["in the pane", (book) => naming(book, readCampaign(book).ships[0], "Zephyr", true)],
  ["on the Campaign sheet", typingIn(CAMPAIGN_SHIPS, 0, { name: "Zephyr" })],
])("after a rename %s, an earlier result and a row typed by either name are the one ship's", (_, renaming) => {
  const renamed = retyped(after(STARTED, renaming), { ShipName: "Zephyr" });
  const book = withRows(
    withEvents(renamed, [holed], [{ design: ASTRONEF }]),
    { who: "astronef", money: -30 },
    { who: "Zephyr", money: -4 },
  );
  const { ships, crew } = readCampaign(book);
  expect([ships.map(({ name }) => name), aboard(crew, ships[0]).length]).toEqual([["Zephyr"], 1]);
  expect(shipIn(book).condition).toMatchObject({ name: "Zephyr", hullDamage: 1, money: 966 });
  expectStanding(withResults(book));
});

test("a renamed person keeps their wounds, and nobody else can take the old name", () => {
  const book = after(withRows(STARTED, { who: "Zaidie", wounds: 2 }), typingIn(PEOPLE, 0, { name: "Lady Redgrave" }));
  expect(readCampaign(book).crew).toMatchObject([{ name: "Lady Redgrave", wounds: 2 }]);
  expectStanding(withResults(book));
  expect(() => naming(book, readCampaign(book).ships[0], "zaidie", true)).toThrow("Lady Redgrave already has the name");
  expect(() => adding(book, [[PEOPLE, [{ name: "Zaidie" }]]])).toThrow("Just one ship or person");
});

describe("the audit names", () => {
  test("every row whose Who is blank, or matches nobody or two, though another row cannot be read", () => {
    const twins = withAdditions(STARTED, [
      [
        PEOPLE,
        [
          { name: "Otto", names: "Doc" },
          { name: "Ada", names: "Doc" },
        ],
      ],
    ]);
    const book = withRows(
      twins,
      { event: "Coal", money: -40 },
      { event: "A day passes." },
      { who: "Astronaf", event: "Sails." },
      { who: "Astronef", date: "soon" },
      { who: "Doc", wounds: 1 },
      { place: "Mars" },
    );
    expect(faults(book)).toEqual(
      [
        /^Journal!B7 .*"Coal" count for nobody/,
        /^Journal!B9 .*"Astronaf", but no ship/,
        /^Journal!A10 Date/,
        /^Journal!B11 .*could be Otto or Ada/,
        /^Journal!B12 .*is blank/,
      ].map((words) => expect.stringMatching(words)),
    );
    const table = new ListInBook(calculated(book), JOURNAL);
    expect(table.filledRows.map((row) => table.find(row, "problem").cell.value)).toEqual([
      "",
      "Who",
      "",
      "Who",
      "Date",
      "Who",
      "Who",
    ]);
  });

  test("a secret row by its cell alone", () => {
    const book = withRows(STARTED, { event: "Bribe", money: -40, secret: true }, { who: "Saboteur", secret: true });
    expect(faults(book)).toEqual([expect.stringMatching(/^Journal!B7 /), expect.stringMatching(/^Journal!B8 /)]);
    expect(faults(book).join()).not.toMatch(/Bribe|Saboteur/);
  });

  test("two designs or two ships with one ID, and an ID that no ship has", () => {
    const [{ id }] = readCampaign(STARTED).ships;
    const book = after(
      withAdditions(STARTED, [[CAMPAIGN_SHIPS, [{ name: "Tern", id }]]]),
      () => ({ add: anotherShip(ORION, "plain", "Copy", id) }),
      ...[id, id, 7].map((campaignId, index) => typingIn(FLEET, index, { campaignId })),
    );
    expect(
      faults(book)
        .filter((each) => / ID/.test(each))
        .sort(),
    ).toEqual(
      [
        /^Campaign!.* More than one ship/,
        /^Copy!.* More than one design .* in Ship!\w+ and Copy!/,
        /^Fleet!.* More than one design/,
        /^Fleet!.* is 7, but no ship/,
      ].map((words) => expect.stringMatching(words)),
    );
  });

  test("nothing when a ship is both on its sheet and saved in the Fleet", () =>
    expect(faults(after(STARTED, (book) => saveToFleet(book, "Ship")))).toEqual([]));
});

test("saving a sister ship of the same name asks before it takes the other's row of the Fleet", () => {
  const book = withShip(after(EMPTY, loading("Orion")), ORION);
  const both = withShip(book, { ...ORION, name: "Orion (2)" }, {}, { row: inFleet(book, "Orion").row });
  expect(saveToFleet(book, "Ship").question).toBeUndefined();
  expect(saveToFleet(both, "Ship").question.message).toContain("It is the design of a ship in the campaign.");
});

test("a published ship that has joined is the same ship when it is picked again", () => {
  const book = withEvents(STARTED, [{ ...holed, who: "Orion" }], [{ design: ORION }]);
  const nameOf = (design) => nameInCampaign(book, readCampaign(book), { design });
  expect([ORION, { ...ORION, bombs: 9 }, ASTRONEF].map(nameOf)).toEqual(["Orion", "Orion (2)", "Astronef (2)"]);
});

test("a design can take the name that its ship was given on the Campaign sheet", () => {
  const renamed = withChange(STARTED, typingIn(CAMPAIGN_SHIPS, 0, { name: "Petrel" })(STARTED));
  expect(readDesign(withChange(renamed, namingDesign(renamed, readCampaign(renamed).ships[0]))).name).toBe("Petrel");
});
