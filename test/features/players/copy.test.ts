import { audit } from "../../../src/features/audit/audit";
import { isClean } from "../../../src/features/audit/findings";
import { bestAt } from "../../../src/features/campaign/rules/crew";
import { readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { clubWorkbook } from "../../../src/features/club/save";
import { chooseShip } from "../../../src/features/fleet/sheets/chooseShip";
import { readFleet } from "../../../src/features/fleet/sheets/fleet";
import { readSecrets } from "../../../src/features/fleet/sheets/secrets";
import { screenPage } from "../../../src/features/pack/screen";
import { playersCopy } from "../../../src/features/players/copy";
import { PUBLIC_INPUTS, PUBLIC_LISTS } from "../../../src/features/players/declared";
import { secretsHeldBy } from "../../../src/features/players/leftOut";
import { DESIGN_FIELDS } from "../../../src/features/ship/rules/design";
import { publicPart } from "../../../src/features/ship/rules/publicDesign";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { template, workbookFor } from "../../../src/features/template/template";
import { LEGS } from "../../../src/features/travel/sheets/tour";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { editionOf } from "../../../src/workbook/model/identity";
import { Names } from "../../../src/workbook/model/names";
import { longCampaign } from "../../../tools/bench/large";
import { valuesOf } from "../../support/books";
import { after, compared, linesOf } from "../../support/copies";
import { typed, withCells } from "../../support/edits";
import { calculated, expectStanding, typingIn } from "../../support/journal";
import { leaksIn, textOfXlsx, withSecrets } from "../../support/secrets";
import { shownIn } from "../../support/vessels";

const faultsIn = (book) => audit(book).filter((finding) => !isClean([finding]));

const source = withSecrets();

describe("a campaign with a marker in every secret place", () => {
  let [bytes, copy, leftOut] = [];
  beforeAll(async () => {
    const marked = withCells(source, { Lifeboats: { formula: '0+N("MARKED formula")', value: 0 } });
    for (const { cells } of marked.sheets) cells.ZZ1 = { value: "MARKED margin" };
    const made = playersCopy(marked);
    bytes = await writeXlsx(made.book);
    [copy, leftOut] = [await readXlsx(bytes), made.leftOut];
  });

  test("no part of the file has one, though the referee's file has them all", async () => {
    expect(new Set(leaksIn(textOfXlsx(await writeXlsx(source)))).size).toBeGreaterThan(25);
    expect(leaksIn(textOfXlsx(bytes))).toEqual([]);
    expect(secretsHeldBy(copy)).toEqual([]);
  });

  test("it is a plain workbook that audits clean, with the sums of the public rows", () => {
    expect([editionOf(new Names(copy)), faultsIn(copy)]).toEqual(["plain", []]);
    expectStanding(copy);
    // £1,000 less £30, and no bribe.
    expect(shownIn(copy, CAMPAIGN_SHIPS, ["name", "place", "money", "hullDamage", "refit"])).toEqual([
      { Name: "Astronef", Place: "Earth", Money: 970, "Hull damage": 2 },
      { Name: "Vigilant", Place: "Earth", Money: 50 },
    ]);
    expect(shownIn(copy, PEOPLE, ["name", "ship", "wounds"]).slice(-2)).toEqual([
      { Name: "Zaidie", Aboard: "Astronef", Wounds: 2 },
      { Name: "Hostage" },
    ]);
  });

  test("public rows stay, with no secret name and no gap in their order", () => {
    expect(
      readCampaign(copy)
        .journal.slice(2)
        .map(({ order, event }) => [order, event]),
    ).toEqual([
      [1, "An unknown ship holes the Astronef."],
      [2, "Zaidie is knifed by a stranger."],
    ]);
    expect(readDesign(copy, "Ship")).toMatchObject({
      notes: "Last seen fleeing an unknown ship.",
      extras: [{ name: "Piano" }],
    });
    expect(readDesign(copy, "Vigilant").hull).toBe("brick");
    expect(readFleet(copy).ships.map(({ design }) => design.name)).toEqual([
      ...SAMPLES.map(({ design }) => design.name),
      "Packet",
    ]);
  });

  test("the referee is told what was left out", () => {
    expect(leftOut.slice(0, -1)).toEqual([
      "The referee's notes on: Astronef and Packet",
      "Secret ships: MARKED Raider, MARKED Ghost, MARKED wreck and MARKED flyer",
      "Secret people: MARKED spy and MARKED gunner",
      "7 rows of the journal",
      'Secret names in 2 other rows, which say "an unknown ship" or "a stranger"',
      "The crystals' real life",
      "Dice seeds and logs: Duel 1",
      "1 revision",
      "Your own sheets: MARKED plot",
      "Catalogue rows that only secret ships use: MARKED ray",
    ]);
  });
});

test("a workbook with no secret loses nothing", async () => {
  const open = calculated(
    withCells(
      workbookFor({ ...ASTRONEF, houseRules: { LifeboatCost: 900 } }, "add-in"),
      typed({ TravelTo: "Venus", ItineraryPurse: 800, CardShip: "Orion", FlyerADamage: 2, FlyerBSpeed: 9 }),
    ),
  );
  expect(secretsHeldBy(open)).toEqual([]);
  expect(linesOf(await compared(open, playersCopy(open).book))).toEqual([]);
});

test("when the first ship is the secret one, another takes its sheet, and its journeys go with it", async () => {
  const shown = after(source, (book) =>
    chooseShip(book, "Card", readDesign(book, "MARKED escort's tab"), { sheet: "MARKED escort's tab" }),
  );
  const hidden = calculated(withCells(shown, typed({ ShipSecret: "yes", ItineraryPurse: 4321, TravelTo: "Saturn" })));
  const { book } = playersCopy(hidden);
  expect(faultsIn(book)).toEqual([]);
  expect(["ShipName", "CardName", "TravelTo"].map(valuesOf(book))).toEqual(["Vigilant", "Vigilant", "Mars"]);
  expect([new Names(book).cell("ItineraryPurse").value, new ListInBook(book, LEGS).filledRows]).toEqual([
    undefined,
    [],
  ]);
  expect(readFleet(book).ships.map(({ design }) => design.name)).not.toContain("Astronef");
});

test("a mark on the Campaign sheet covers a design that has since been renamed", () => {
  const book = withCells(after(source, typingIn(CAMPAIGN_SHIPS, 0, { secret: true })), typed({ ShipName: "Swan" }));
  expect(["Swan", " astronef", "Vigilant"].map(readSecrets(book).covers)).toEqual([true, true, false]);
});

test("a secret name is replaced only where it is that name", () => {
  const book = withCells(workbookFor({ ...ASTRONEF, name: "Nova", secret: "y" }, "plain", []), {});
  expect(readSecrets(book).masked("HMS Nova sees a nova. NOVA flees from Novara, and the Nova's crew cheer.")).toBe(
    "HMS Nova sees a nova. An unknown ship flees from Novara, and an unknown ship's crew cheer.",
  );
});

test("a row that cannot be read stops the copy, and its cell is named", () => {
  const book = after(source, typingIn(JOURNAL, 3, { secret: "perhaps" }));
  expect(() => playersCopy(book)).toThrow(/^Secret, in cell Journal!E\d+, must be no or yes/);
});

test("these are all the columns and inputs that are not declared public", () => {
  const { sheets } = template();
  const elsewhere = ["Fleet", "Extras", "Hulls", "Makes", "Parts", "Places", "Results"];
  const columns = sheets
    .flatMap(({ lists }) => lists)
    .filter(({ name }) => !elsewhere.includes(name))
    .flatMap(({ name, fields }) => {
      expect(Object.keys(fields)).toEqual(expect.arrayContaining(PUBLIC_LISTS[name]?.keys ?? []));
      return Object.keys(fields).flatMap((key) => (PUBLIC_LISTS[name]?.keys.includes(key) ? [] : `${name}.${key}`));
    });
  expect(columns.join(" ")).toBe(
    "InPlay.secret InPlay.link Roster.secret Journal.crystalLuck Journal.secret Journal.source Journal.seal " +
      "Flyers.secret Inventions.id Devices.id Starships.secret",
  );
  const inputs = sheets
    .filter(({ name }) => name !== "Ship" && name !== "About")
    .flatMap(({ cells }) =>
      Object.values(cells).filter(({ field, listed, constant }) => field && !listed && !constant),
    );
  expect(inputs.map(({ name }) => name).sort()).toEqual(Object.entries(PUBLIC_INPUTS).flat(2).sort());
  const shown = publicPart({ ...DESIGN_FIELDS, newField: 1 });
  expect([...Object.keys(DESIGN_FIELDS), "newField"].filter((key) => !(key in shown))).toEqual([
    "refereeNotes",
    "secret",
    "newField",
  ]);
});

test("a secret name's last word is replaced, and a secret part, but not a place or a public name", () => {
  const book = after(source, (now) =>
    new ListInBook(now, PEOPLE).add(
      ["Silas Crake", "Madame Venus", "Evil Zaidie"].map((name) => ({ name, secret: "yes" })),
    ),
  );
  expect(readSecrets(book).masked("Crake smiled at Zaidie on Venus, as the Raider's MARKED ray hit the Piano.")).toBe(
    "A stranger smiled at Zaidie on Venus, as an unknown ship's unknown device hit the Piano.",
  );
  expect(readSecrets(book).masked("The Crakes fire two MARKED rays, and a marked-ray from the MARKED-Raider.")).toBe(
    "Strangers fire two unknown devices, and an unknown device from an unknown ship.",
  );
});

test("the referee's screen has the secret people, and the true sums", () => {
  const text = screenPage(ASTRONEF, source).text.replace(/<[^>]*>/g, "");
  expect(text).toContain("MARKED spy: a secret person, aboard Astronef, Pilot 9, 1 wound.");
  expect(text).toContain("Zaidie, in truth: 7 wounds.");
  // £970, less the bribe.
  expect(text).toMatch(/Astronef, in truth: .*776,153/);
});

test("a secret person is not picked to roll, though they are the best", () => {
  const crew = readCampaign(source).crew.map((member) => ({ ...member, wounds: 0 }));
  expect(bestAt(crew, "pilot", USUAL_RULES.voyage).name).toBe("Zaidie");
});

test("a club's template has no secret either", async () => {
  const text = textOfXlsx(await writeXlsx(clubWorkbook(source, "plain")));
  expect([leaksIn(text), text.includes("Piano")]).toEqual([[], true]);
});

test("a journal longer than the template's is whole in the copy, with its checks and spare rows", async () => {
  const source = longCampaign(90);
  const copy = await readXlsx(await writeXlsx(playersCopy(source).book), { looks: true });
  const eventsIn = (book, isWanted) => {
    const table = new ListInBook(book, JOURNAL);
    return table.filledRows
      .map((row) => table.read(row))
      .filter(isWanted)
      .map(({ event }) => event);
  };
  expect(eventsIn(copy, Boolean)).toEqual(eventsIn(source, ({ secret }) => !secret));
  const table = new ListInBook(copy, JOURNAL);
  expect(table.rows.length - table.filledRows.length).toBe(3);
  const { address } = table.spotOf(table.rows.at(-1), "kind");
  expect(table.sheet.validations.filter(({ range }) => range.endsWith(`:${address}`))).toHaveLength(1);
  expect(faultsIn(copy)).toEqual([]);
});
