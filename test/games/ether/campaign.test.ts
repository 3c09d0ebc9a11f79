import { Body, Ecliptic, HelioVector } from "astronomy-engine";
import { sessionLogText } from "../../../src/features/campaign/rules/sessionLog";
import { readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { nameInCampaign } from "../../../src/features/campaign/sheets/campaignEdits";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { lostTrackOf, placing, repairRows } from "../../../src/features/campaign/sheets/vesselEdits";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { GAMES_BY_FOLDER } from "../../../src/features/template/games";
import { workbookFor } from "../../../src/features/template/template";
import { foughtIn } from "../../../src/games/ether/rules/aftermath";
import { agilityOf, movementPoints, openingPosition } from "../../../src/games/ether/rules/battle";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { ITEMS } from "../../../src/games/ether/rules/lasting";
import { FLYER_GAME, FLYERS, GUNS, readDuelSetup } from "../../../src/games/ether/sheets/duel";
import { flyerJourney } from "../../../src/games/ether/sheets/journey";
import { dayOf, isoDate } from "../../../src/lib/dates/dates";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { valuesOf } from "../../support/books";
import { calculated } from "../../support/journal";
import { feed } from "../../support/play";
import { applied, retyped, shownIn, vesselIn, withRows, written } from "../../support/vessels";

const EMPTY = workbookFor(ASTRONEF, "plain", [GAMES_BY_FOLDER.ether]);
const opening = (book, mark) => openingPosition(readDuelSetup(book, mark)).flyers;
const flyer = (book, name) => vesselIn(book, FLYER_GAME, name);
const onSheet = (book) => shownIn(calculated(book), FLYERS, ["hullDamage", ...Object.keys(ITEMS), "problem"]);
const typedFor = (book, who, ...rows) =>
  withRows(
    book,
    rows.map((row) => ({ date: "1889-03-05", who, ...row })),
  );
const renamed = (book, names) =>
  retyped(
    retyped(book, FLYERS, (all) => all.map((each) => ({ ...each, name: names[each.name] ?? each.name }))),
    GUNS,
    (all) => all.map((each) => ({ ...each, flyer: names[each.flyer] ?? each.flyer })),
  );

/** A duel from this workbook, in which `happens` changes the flyers. */
function duel(book, happens) {
  const setup = readDuelSetup(book);
  const battle = openingPosition(setup);
  happens(...battle.flyers);
  return foughtIn(setup, battle);
}

const FIRST = duel(EMPTY, (kestrel, bulwark) => {
  Object.assign(kestrel, {
    hullLeft: 5,
    crewLeft: 10,
    propellorDamage: 1,
    jetsOut: true,
    helmOut: true,
    spinsUntil: 9,
  });
  kestrel.guns[1].wrecked = true;
  Object.assign(bulwark, { boilerDestroyed: true, fate: "struck" });
});
const FOUGHT = applied(EMPTY, FLYER_GAME, FIRST);
const KESTREL = { "Hull damage": 3, "Crew lost": 2, "Propellor damage": 1, "Jets out": 1 };
const WITH_GUN = { ...KESTREL, "Stern chaser wrecked": 1 };

describe("lasting damage", () => {
  test("the end of a duel gives each flyer dated, typed rows", () => {
    const { journal, ships, vessels } = readCampaign(FOUGHT);
    expect(journal.map(({ who, hullDamage, weapon, rounds }) => [who, hullDamage, weapon, rounds].join())).toEqual([
      ",,,",
      "Kestrel,3,Crew lost,2",
      "Kestrel,,Propellor damage,1",
      "Kestrel,,Jets out,1",
      "Kestrel,,Stern chaser wrecked,1",
      "Bulwark,,Boiler destroyed,1",
    ]);
    for (const row of journal)
      expect(row).toMatchObject({ day: dayOf("1889-03-04"), kind: "Result", game: "Space: 1889" });
    expect([ships, vessels.map(({ name }) => name)]).toEqual([[], ["Kestrel", "Bulwark"]]);
    expect(nameInCampaign(FOUGHT, readCampaign(FOUGHT), { design: { ...ASTRONEF, name: "Kestrel" } })).toBe(
      "Kestrel (2)",
    );
  });

  test("the next duel starts with it, less what passes in a turn, and its log replays after a repair", () => {
    const [kestrel, bulwark] = opening(FOUGHT);
    expect(kestrel).toMatchObject({ hullLeft: 5, crewLeft: 10, jetsOut: true, helmOut: false, spinsUntil: undefined });
    expect(kestrel.guns.map(({ wrecked }) => wrecked)).toEqual([false, true, false]);
    // 2.6 + 4 + 2 - 1, and 4 - 1. Bulwark has no batteries.
    expect([agilityOf(kestrel), movementPoints(kestrel), agilityOf(bulwark), bulwark.airUntil]).toEqual([7.6, 3, 0, 3]);

    const session = feed(new Session(DUEL, readDuelSetup(FOUGHT), 1), 2, "leave");
    expect(replay(DUEL, session.entries).state).toEqual(session.state);
    // The jets were repaired on that 2, and nothing else counts twice.
    const after = applied(FOUGHT, FLYER_GAME, foughtIn(session.setup, session.state));
    expect(flyer(after, "Kestrel").damage).toEqual({ ...WITH_GUN, "Jets out": undefined });
  });

  test("the sheets show the same", () => {
    const book = calculated(FOUGHT);
    expect(flyer(book, "Kestrel").damage).toEqual(WITH_GUN);
    expect(onSheet(book)).toEqual([KESTREL, { "Boiler destroyed": 1 }, {}]);
    expect(shownIn(book, GUNS, ["wrecked"]).map(({ Wrecked }) => !!Wrecked)).toEqual(
      [0, 1, 0, 0, 0, 0, 0].map(Boolean),
    );
    expect(["FlyerAAgility", "FlyerBAgility"].map(valuesOf(book))).toEqual([7.6, 0]);
  });

  test("it is repaired from the pane, or by a typed row", () => {
    const one = withRows(FOUGHT, repairRows(flyer(FOUGHT, "Kestrel"), FLYER_GAME, "Crew lost"));
    const typed = typedFor(one, " kestrel", { hullDamage: -2, weapon: " jets  OUT", rounds: -1 });
    expect(opening(typed)[0]).toMatchObject({ hullLeft: 7, crewLeft: 12, jetsOut: false, propellorDamage: 1 });
    expect(onSheet(typed)[0]).toEqual({ "Hull damage": 1, "Propellor damage": 1 });
    const all = withRows(typed, repairRows(flyer(typed, "Kestrel"), FLYER_GAME));
    expect(opening(all)[0]).toMatchObject({ ...opening(EMPTY)[0] });
    expect(() => repairRows(flyer(all, "Kestrel"), FLYER_GAME)).toThrow("does not need");
  });

  test("a repair of more than there was does not swallow the next duel's damage", () => {
    const book = typedFor(FOUGHT, "Kestrel", { hullDamage: -10 });
    expect(opening(book)[0].hullLeft).toBe(8);
    const again = duel(book, (kestrel) => (kestrel.hullLeft = 6));
    expect(opening(applied(book, FLYER_GAME, again, "1889-04-01"))[0].hullLeft).toBe(6);
  });

  test("of two guns with one name, the one that was hit stays wrecked after a sort", () => {
    const twins = retyped(EMPTY, GUNS, (all) =>
      all.map((gun) => ({ ...gun, name: gun.name.replace(/^(Port|Starboard) /, "") })),
    );
    const hit = duel(twins, (_, bulwark) => (bulwark.guns[2].wrecked = true));
    const book = retyped(applied(twins, FLYER_GAME, hit), GUNS, (all) => all.toReversed());
    expect(opening(book)[1].guns.filter(({ wrecked }) => wrecked)).toMatchObject([{ arc: "starboard" }]);
    expect(shownIn(calculated(book), GUNS, ["arc", "wrecked"]).filter(({ Wrecked }) => Wrecked)).toEqual([
      { Arc: "starboard", Wrecked: "Yes" },
    ]);
  });

  test("an Item that the flyer lacks is flagged in the pane and on the sheet", () => {
    const book = typedFor(FOUGHT, "Kestrel", { weapon: "Propeller damage", rounds: -1 });
    expect(() => opening(book)).toThrow('Count for "Propeller damage"');
    expect(onSheet(book)[0]).toEqual({ ...KESTREL, "To correct": "an Item in the journal" });
    expect(opening(withRows(book, repairRows(flyer(book, "Kestrel"), FLYER_GAME, "Propeller damage")))).toHaveLength(2);
  });

  test("a wreck, or a flyer with no crew, cannot fight until it is repaired", () => {
    const lost = (fate) =>
      applied(
        EMPTY,
        FLYER_GAME,
        duel(EMPTY, (kestrel) => (kestrel.fate = fate)),
      );
    expect(() => opening(lost("air"))).toThrow("Kestrel has no crew");
    const book = lost("magazine");
    expect(() => opening(book)).toThrow("Kestrel is wrecked");
    expect(shownIn(calculated(book), FLYERS, ["place"])[0]).toEqual({ Place: "(wrecked)" });
    expect(opening(withRows(book, repairRows(flyer(book, "Kestrel"), FLYER_GAME, undefined, "Mars")))).toHaveLength(2);
  });

  test("the session log tells a typed repair by its Item", () => {
    const { journal } = readCampaign(typedFor(FOUGHT, "Kestrel", { weapon: "Jets out", rounds: -1 }));
    const typed = journal.map((row) => (row.rounds < 0 ? { ...row, seal: undefined } : row));
    const text = sessionLogText({ journal: typed, logs: [], withRolls: false }, { words: String, heading: String });
    expect(text).toContain("Bulwark surrenders. Boiler destroyed: 1.");
    expect(text).toContain("Kestrel: (Jets out -1)");
  });
});

describe("identity", () => {
  const swapped = (book) =>
    retyped(renamed(book, { Kestrel: "Hawk*", Gadfly: "Kestrel" }), FLYERS, (all) => all.toReversed());

  test("damage follows a flyer through a rename and a sort, and never goes to a namesake", () => {
    const later = duel(FOUGHT, (kestrel) => (kestrel.hullLeft -= 1));
    const book = applied(swapped(FOUGHT), FLYER_GAME, later);
    expect([flyer(book, "Hawk*").damage, flyer(book, "Kestrel").damage]).toEqual([
      { ...WITH_GUN, "Hull damage": 4 },
      {},
    ]);
    expect(onSheet(book)).toEqual([{}, { "Boiler destroyed": 1 }, { ...KESTREL, "Hull damage": 4 }]);
    expect(readCampaign(book).vessels).toHaveLength(2);
  });

  test("a rename on the Campaign sheet loses nothing", () => {
    const book = retyped(FOUGHT, CAMPAIGN_SHIPS, ([first, second]) => [second, { ...first, name: "Merlin" }]);
    expect([flyer(book, "Kestrel").damage, onSheet(book)[0]]).toEqual([WITH_GUN, KESTREL]);
  });

  test("one renamed before it ever joined is reported, and its namesake is left alone", () => {
    expect(lostTrackOf(swapped(EMPTY), FLYER_GAME, FIRST)).toEqual(["Kestrel"]);
    const book = applied(swapped(EMPTY), FLYER_GAME, FIRST);
    expect(readCampaign(book).vessels.map(({ name }) => name)).toEqual(["Bulwark"]);
  });

  test("a new flyer with an old one's name joins under another", () => {
    const fresh = retyped(FOUGHT, FLYERS, ([first, ...rest]) => [{ ...first, id: undefined }, ...rest]);
    const book = applied(
      fresh,
      FLYER_GAME,
      duel(fresh, (kestrel) => (kestrel.hullLeft = 7)),
    );
    expect(flyer(book, "Kestrel")).toMatchObject({ entry: { name: "Kestrel (2)" }, damage: { "Hull damage": 1 } });
  });

  test.each([
    ["a copied ID", (all) => all[0].id, "is on 2 rows", [true, false, true]],
    ["an unknown ID", () => 7, "must be the ID of just one row", [false, false, true]],
  ])("%s is flagged", (_, idOf, message, flagged) => {
    const book = retyped(FOUGHT, FLYERS, (all) => all.with(2, { ...all[2], side: "Red", id: idOf(all) }));
    expect(() => opening(book)).toThrow(message);
    expect(onSheet(book).map((row) => row["To correct"] === "Campaign ID")).toEqual(flagged);
  });
});

describe("a journey", () => {
  const at = (name, place, book = EMPTY) =>
    written(book, placing(book, FLYER_GAME, flyer(book, name).given, dayOf("1889-03-04"), place));
  const fly = (book, name, to, others = [], later) => flyerJourney(book, flyer(book, name).given, to, others, later);

  /** By Astronomy Engine's directions, on the book's circles of 93 and 139.5 million miles. */
  function earthToMars(date) {
    const [a, b] = [Body.Earth, Body.Mars].map((body) => Ecliptic(HelioVector(body, new Date(`${date}T12:00Z`))).elon);
    return Math.sqrt(93 ** 2 + 139.5 ** 2 - 2 * 93 * 139.5 * Math.cos(((a - b) * Math.PI) / 180));
  }

  test.each(["1889-03-04", "1890-05-27"])("leaving on %s, it takes the distance over its Ether Speed", (date) => {
    const book = at("Kestrel", "Earth");
    const { rows, objections } = fly(book, "Kestrel", "Mars", [], dayOf(date));
    expect([rows, objections]).toMatchObject([[{ kind: "Flight", who: "Kestrel", place: "Mars" }], []]);
    expect(Math.abs(rows[0].days - earthToMars(date) / 2.6)).toBeLessThan(0.2);
    const arrives = isoDate(dayOf(date) + Math.floor(rows[0].days));
    const flown = calculated(withRows(book, rows));
    expect(shownIn(flown, CAMPAIGN_SHIPS, ["date", "place"])).toEqual([{ Date: arrives, Place: "Mars" }]);
    expect(() => fly(flown, "Kestrel", "Earth", [], dayOf(date))).toThrow("cannot leave before");
  });

  test("time passes for everyone", () => {
    const hurt = { date: "1889-03-04", who: "Ada", wounds: 1 };
    const book = written(at("Kestrel", "Earth"), {
      additions: [
        [PEOPLE, [{ name: "Ada" }]],
        [JOURNAL, [hurt]],
      ],
    });
    const other = jest.fn(() => ({ rows: [], notices: ["Royalties are due."] }));
    const { rows, notices, until } = fly(book, "Kestrel", "Mars", [other]);
    expect(rows[1]).toMatchObject({ who: "Ada", kind: "Healing", wounds: -1 });
    expect([other.mock.calls[0][1], notices.at(-1)]).toEqual([Math.floor(until), "Royalties are due."]);
  });

  test("it needs the Ether Speed of both ends, and a flyer that works", () => {
    expect(fly(at("Bulwark", "Earth"), "Bulwark", "Mars").objections).toEqual([]);
    expect(fly(at("Bulwark", "Earth", FOUGHT), "Bulwark", "Venus").objections).toEqual([
      "From Earth to Venus needs Ether Speed 2, and Bulwark has 1.8.",
      "Its boiler is destroyed.",
    ]);
    expect(fly(at("Bulwark", "Earth"), "Bulwark", "Earth orbit").until).toBe(dayOf("1889-03-04"));
    expect(() => fly(at("Bulwark", "Syrtis Major"), "Bulwark", "Earth")).toThrow('at "Syrtis Major"');
    expect(() => fly(at("Bulwark", "Mars"), "Bulwark", "Mars")).toThrow("already");
  });
});
