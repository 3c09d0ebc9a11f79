import { sessionLogText } from "../../../src/features/campaign/rules/sessionLog";
import { isTourOver } from "../../../src/features/campaign/rules/time";
import { conditionIn, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { keepingOrder } from "../../../src/features/campaign/sheets/journalEdits";
import { readJournal } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { legFlown, timePassing } from "../../../src/features/campaign/sheets/passing";
import { fragmentFor, shipFromLink } from "../../../src/features/handouts/rules/link";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { PLACES } from "../../../src/features/travel/sheets/places";
import { dayOf } from "../../../src/lib/dates/dates";
import { cardRows } from "../../support/card";
import { after, amending } from "../../support/copies";
import { typed, withCells } from "../../support/edits";
import {
  expectStanding,
  onCardPage,
  onCardSheet,
  sorting,
  statusOf,
  withAdditions,
  withEvents,
  withResults,
  withShip,
  withWritten,
} from "../../support/journal";
import { tourOf, withTour } from "../../support/tours";

const EMPTY = workbookFor(ASTRONEF, "plain", []);
const CREW = [
  { name: "Redgrave", ship: "Astronef" },
  { name: "Zaidie", ship: "Astronef" },
];
const STARTED = withWritten(withShip(EMPTY, ASTRONEF), [[PEOPLE, CREW]]);

const dated = (rows) => [[JOURNAL, rows.map((row) => ({ date: "1909-09-01", who: "Astronef", ...row }))]];
const withRows = (book, ...rows) => withAdditions(book, dated(rows));
const now = (book) => conditionIn(readCampaign(book), "Astronef");
const waiting = (book, days) =>
  withWritten(book, [[JOURNAL, timePassing(book, { ship: "Astronef", days, isAloft: false }, []).rows]]);
const reversing = sorting(JOURNAL, (rows) => rows.toReversed());

test("a row's kind wrecks a ship, and a place called Wrecked does not", () => {
  const [named, wrecked] = [{ place: "Wrecked" }, { kind: "Wreck" }].map((row) => withRows(STARTED, row));
  expect([named, wrecked].map((book) => [now(book).isWrecked, onCardSheet(book).split(".")[0]])).toEqual([
    [false, "Current condition: 1909-09-01, at Wrecked"],
    [true, "Current condition: 1909-09-01, wrecked"],
  ]);
  expect(now(withRows(wrecked, { date: "1909-09-09", place: "Earth" })).isWrecked).toBe(false);
  const linked = (book) => shipFromLink(`#${fragmentFor(ASTRONEF, now(book))}`).standing.isWrecked;
  expect([linked(named), linked(wrecked)]).toEqual([false, true]);
});

test("rows of one day keep their order when the sheet is sorted, and so do typed ones once the pane has written", () => {
  const flown = withWritten(STARTED, dated([{ place: "Moon" }, { place: "Mars" }]));
  const typedIn = withWritten(withRows(flown, { place: "Venus" }), dated([{ date: "1909-09-05", money: 1 }]));
  const sorted = [flown, typedIn].map((book) => after(book, reversing));
  expect(sorted.map((book) => now(book).place)).toEqual(["Mars", "Venus"]);
  for (const book of sorted) expectStanding(withResults(book));
});

test("two places on one day with no order stop the sheet, the pane and the card, until they are numbered", () => {
  const book = withRows(STARTED, { place: "Moon" }, { place: "Mars" });
  expect(() => now(book)).toThrow("Rows 7 and 8 of the journal put Astronef in different places");
  expect([statusOf(book), onCardSheet(book)]).toEqual(Array(2).fill(expect.stringContaining("two places on one day")));
  expect(now(after(book, (each) => keepingOrder(each, dayOf("1909-09-01")), reversing)).place).toBe("Mars");
});

test("a whole campaign typed by hand is the same on the sheet, in the pane and on both cards", () => {
  const book = withRows(
    withAdditions(withCells(EMPTY, typed({ CampaignId: 1 })), [[CAMPAIGN_SHIPS, [{ name: "Astronef", id: 1 }]]]),
    { date: "1 September 1909", place: "Earth", money: 5000, supplies: 7 },
    { date: "20 September 1909", place: "Mars", money: -600, supplies: -3 },
  );
  expect(now(book)).toMatchObject({ place: "Mars", money: 4400, supplies: 4 });
  expectStanding(withResults(book));
  expect(onCardSheet(book)).toContain("1909-09-20, at Mars. Purse: £4400 · Supplies, weeks: 4 ");
  expect(onCardPage(book)).toContain("20 September 1909, at Mars Purse £4,400 Supplies, weeks 4 ");
  // Three crew at £2 a week.
  expect(now(waiting(book, 7))).toMatchObject({ money: 4394, supplies: 3 });
});

test("a secret row counts for the referee, and changes neither card", () => {
  const book = withRows(STARTED, { date: "1909-09-09", event: "A saboteur", place: "Mars", charge: -9, secret: true });
  expect(now(book)).toMatchObject({ place: "Mars", charge: 43 });
  expectStanding(withResults(book));
  expect([cardRows(withResults(book)), onCardPage(book)]).toEqual([
    cardRows(withResults(STARTED)),
    onCardPage(STARTED),
  ]);
});

test("deleting a wound by hand takes its healing with it, so a later wound counts in full", () => {
  const healed = waiting(withRows(STARTED, { who: "Zaidie", wounds: 2 }), 14);
  const wounds = (book) => readCampaign(book).crew[1].wounds;
  expect(readJournal(healed).at(-1)).toMatchObject({ kind: "Healing", wounds: -2 });

  const book = withRows(after(healed, amending(JOURNAL, 1)), { date: "1909-09-16", who: "Zaidie", wounds: 3 });
  expect(wounds(book)).toBe(3);
  expectStanding(withResults(book));
  expect(sessionLogText({ journal: readJournal(book), logs: [] }, { words: String, heading: String })).not.toContain(
    "well again",
  );
  const next = waiting(book, 1);
  expect([readJournal(next).filter(({ kind }) => kind === "Healing"), wounds(next)]).toEqual([[], 3]);
});

test("the dead draw no wages, and do not heal", () => {
  // Two crew at £2, for two weeks.
  const book = waiting(withRows(STARTED, { who: "Zaidie", wounds: 12 }), 14);
  expect([now(book).money, readCampaign(book).crew[1].wounds]).toEqual([992, 12]);
});

test("no time passes for a wrecked ship", () =>
  expect(() => waiting(withRows(STARTED, { kind: "Wreck" }), 1)).toThrow("Astronef is wrecked"));

describe("a tour", () => {
  const touring = (...legs) => [tourOf("1909-09-01", legs), withTour(STARTED, tourOf("1909-09-01", legs))];
  const flown = (book, leg) => withWritten(book, [[JOURNAL, legFlown(book, "Astronef", leg, true, []).rows]]);

  test("asks before a stay that would exhaust the supplies", () => {
    // 26 weeks aboard, and 30 at the Moon, which is a few hours away.
    const [, book] = touring({ to: "Moon", stay: 210, resupply: false });
    const objections = (makesStay) => legFlown(book, "Astronef", 0, makesStay, []).objections;
    expect([objections(true), objections(false)]).toEqual([
      [expect.stringMatching(/end of the stay.* 4\.0\d weeks short/)],
      [],
    ]);
  });

  test("is over after its last leg", () => {
    const [tour, book] = touring("Moon", "Earth");
    const half = flown(book, 0);
    expect([book, half, flown(half, 1)].map((each) => isTourOver(tour, now(each)))).toEqual([false, false, true]);
  });

  test("goes on though a row of Places is half typed", () => {
    const book = withAdditions(touring("Moon")[1], [[PLACES, [{ name: "Vulcan" }]]]);
    expect(now(waiting(flown(book, 0), 1)).place).toBe("Moon");
  });
});

test("a ship that misses joins the campaign beside the ship that it met", () => {
  const joining = [{ design: { ...ASTRONEF, name: "Raider" }, meets: "Astronef" }];
  const book = withEvents(
    withShip(EMPTY, ASTRONEF, { place: "Mars" }),
    [{ who: "Raider", event: "It misses." }],
    joining,
  );
  expect(conditionIn(readCampaign(book), "Raider").place).toBe("Mars");
});
