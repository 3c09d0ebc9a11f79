// Seeded campaigns, played through the pane's writer and by hand. After each step, every view must tell one story.
import { isNamed, lastDay } from "../../../src/features/campaign/rules/journal";
import { isRepriced, refitCost, refitRows } from "../../../src/features/campaign/rules/refit";
import { allNames, answersTo, freeName } from "../../../src/features/campaign/rules/roster";
import {
  campaignShip,
  conditionIn,
  designNow,
  homesOf,
  readCampaign,
  shipAt,
} from "../../../src/features/campaign/sheets/campaign";
import { rowsForEvents } from "../../../src/features/campaign/sheets/campaignEdits";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { idErrors } from "../../../src/features/campaign/sheets/idChecks";
import { OrderError } from "../../../src/features/campaign/sheets/journalChecks";
import { addRows, endSession, keepingOrder } from "../../../src/features/campaign/sheets/journalEdits";
import { checkedJournal, readJournal, readRoster } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { timePassing } from "../../../src/features/campaign/sheets/passing";
import { loadFromFleet, readFleet, saveToFleet } from "../../../src/features/fleet/sheets/fleet";
import { FleetInBook } from "../../../src/features/fleet/sheets/fleetInBook";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { shipNameOf } from "../../../src/features/ship/rules/names";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { dayOf, isoDate, shownDate } from "../../../src/lib/dates/dates";
import { sum, upTo } from "../../../src/lib/maths/numbers";
import { mapValues } from "../../../src/lib/records";
import { editOf, spotsNamed } from "../../../src/workbook/edits/change";
import { nextUndo, WorkbookWriter } from "../../../src/workbook/edits/writer";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { areaOf } from "../../../src/workbook/model/address";
import { Names } from "../../../src/workbook/model/names";
import { unformatted } from "../../support/books";
import { after } from "../../support/copies";
import { copyOf, overlaid, typed } from "../../support/edits";
import {
  expectStanding,
  onCardPage,
  onCardSheet,
  sorting,
  statusOf,
  typingIn,
  withResults,
  withShip,
  withWritten,
} from "../../support/journal";
import { picker } from "../../support/play";
import { inMemory, NO, withChange, YES } from "../../support/writer";

const STEPS = 45;
const ORION = SAMPLES[4].design;
const SHEET = { sheet: "Ship" };

/** A design's flag is never changed, so it says whose design it really is. */
const FLAGS = ["Red", "Blue"];

const NAMES = ["Astronef", "Orion", "Stella", "A*", "A?", "=Tern", "Tern (2)", "Émile", "O'Hara", "Zephyr ~", "Mk 2"];

function start() {
  const first = { ...ASTRONEF, enginePairs: 2, flag: FLAGS[0] };
  const book = after(workbookFor(first, "plain", []), typingIn(FLEET, 4, { flag: FLAGS[1] }));
  const both = withShip(withShip(book, first), { ...ORION, flag: FLAGS[1] }, {}, { row: readFleet(book).ships[4].row });
  const crew = [
    { name: "Zaidie", ship: "Astronef" },
    { name: "Murgatroyd", ship: "Orion" },
  ];
  return withWritten(both, [[PEOPLE, crew]]);
}

const START = start();
const FLAG_OF = new Map(readRoster(START).ships.map(({ id }, index) => [id, FLAGS[index]]));

class Table {
  book = copyOf(START);
  writer;
  pick;

  constructor(seed) {
    this.pick = picker(seed);
    this.open();
  }

  open() {
    this.writer = new WorkbookWriter(inMemory(this.book));
  }

  write = (decide, reading = {}) =>
    this.writer.writeAfresh(decide, reading, (question) =>
      /a ship in the campaign/.test(question.message) ? NO(question) : YES(),
    );
  add = (decide) => addRows(this.write, "rows", decide);
  byHand = (decide) => withChange(this.book, decide(this.book));
  anyShip = () => this.pick(readRoster(this.book).ships);
  anyIndex = (list) => this.pick([...new ListInBook(this.book, list).filledRows.keys()]);
  anyName = (entry) => this.pick(allNames(entry).split("; "));
  anyDate = () => isoDate(lastDay(checkedJournal(this.book).journal) - this.pick([0, 0, 1, 9]));

  /** Any row but a ship's first. */
  anyEvent = (isWanted = (_) => true) =>
    this.pick([...readJournal(this.book).filter((row) => row.kind !== "Start" && isWanted(row)), undefined].slice(-6));

  /** The pane has noted every name, so typing over one is safe. */
  async rename(list) {
    await this.add(() => []);
    const { ships, people } = readRoster(this.book);
    const name = freeName([...ships, ...people], this.pick(NAMES));
    this.byHand(typingIn(list, this.anyIndex(list), { name }));
  }
}

const typingAt = (row, key, value) => (book) => ({
  edits: [editOf(new ListInBook(book, JOURNAL).spotOf(row, key), { value })],
});
const emptying = (row) => (book) => ({ edits: [new ListInBook(book, JOURNAL).emptying(row)] });
const typing = (name, value) => (book) => ({ edits: [editOf(spotOf(book, name), { value })] });
const spotOf = (book, name) => spotsNamed(new Names(book), [name])[0];
const shuffling = (list, pick) =>
  sorting(list, (rows) =>
    rows
      .map((row) => [pick(upTo(99)), row])
      .sort(([a], [b]) => a - b)
      .map(([, row]) => row),
  );

const MOVES = {
  async "let time pass"(t) {
    const [ship, days, isAloft] = [t.anyShip().name, t.pick([0.4, 3, 8, 15]), t.pick([true, false])];
    await t.add((book) => [[JOURNAL, timePassing(book, { ship, days, isAloft }, []).rows]]);
  },
  async "apply a hit"(t) {
    const events = [
      { who: t.anyName(t.anyShip()), event: "Holed.", change: { hullDamage: 1, workingPairs: -1 }, hours: 5 },
      {
        who: t.anyName(t.pick(readRoster(t.book).people)),
        isPerson: true,
        event: "Hurt.",
        change: { wounds: t.pick([1, 2, 3]) },
      },
    ];
    await t.add((book) => rowsForEvents(book, events, 0, [{ design: ASTRONEF }, { design: ORION }]).additions);
  },
  async refit(t) {
    const ship = t.anyShip();
    const [home] = homesOf(t.book, ship);
    const [key, value] = [t.pick(["enginePairs", "lifeboats", "supplyWeeks"]), t.pick([1, 2, 3, 4])];
    const spot = home.sheet ? spotOf(t.book, shipNameOf(key)) : new FleetInBook(t.book).find(home.row, key).spot;
    t.byHand(() => ({ edits: [editOf(spot, { value })] }));
    const [how, wanted] = [t.pick(["refit", "refit", "correct", "leave"]), designNow(t.book, ship)];
    if (how === "leave") return;
    await t.add((book) => {
      const played = campaignShip(book, readCampaign(book), ship.name);
      return [[JOURNAL, refitRows(played, wanted, how === "refit" ? refitCost(played, wanted) : undefined)]];
    });
    expect(campaignShip(t.book, readCampaign(t.book), ship.name).design[key]).toBe(value);
  },
  "rename on the sheet": (t) => t.byHand(typing("ShipName", t.pick(NAMES))),
  "rename in the Fleet": (t) => t.byHand(typingIn(FLEET, t.anyIndex(FLEET), { name: t.pick(NAMES) })),
  "rename a ship on the Campaign sheet": (t) => t.rename(CAMPAIGN_SHIPS),
  "rename a person": (t) => t.rename(PEOPLE),
  "save to the Fleet": (t) => t.write((book) => saveToFleet(book, "Ship")),
  "load from the Fleet"(t) {
    const { ships } = readFleet(t.book);
    const { row } = t.pick([t.pick(ships), ...ships.filter(({ design }) => FLAGS.includes(design.flag))]);
    return t.write((book) =>
      loadFromFleet(
        book,
        "Ship",
        readFleet(book).ships.find((ship) => ship.row === row),
      ),
    );
  },
  "sort the journal": (t) => t.byHand(shuffling(JOURNAL, t.pick)),
  "sort another table": (t) => t.byHand(shuffling(t.pick([FLEET, CAMPAIGN_SHIPS, PEOPLE]), t.pick)),
  "type a row"(t) {
    const who = t.pick([...Array(6).fill(` ${t.anyName(t.anyShip()).toUpperCase()}`), "Nobody", undefined]);
    const row = {
      date: t.anyDate(),
      who,
      money: t.pick([-15, 120.25]),
      place: t.pick(["Moon", "Mars", undefined]),
      secret: t.pick([true, undefined]),
    };
    t.byHand((book) => new ListInBook(book, JOURNAL).add([row]));
  },
  "correct a row"(t) {
    const event = t.anyEvent(({ who }) => who);
    const [key, value] = t.pick([
      ["supplies", -2],
      ["secret", "yes"],
      ["date", t.anyDate()],
      ["place", "Venus"],
    ]);
    if (event) t.byHand(typingAt(event.row, key, value));
  },
  "delete a wound"(t) {
    const event = t.anyEvent(({ wounds }) => wounds > 0);
    if (event) t.byHand(emptying(event.row));
  },
  "end the session": (t) => t.write(endSession),
  async undo(t) {
    await t.writer.read();
    const undo = nextUndo(t.writer.state, "Ship");
    if (undo) await t.writer.undo(undo, YES);
  },
  /** A file keeps 15 digits, and the pane forgets its Undo. */
  reload(t) {
    const kept = (cell) =>
      typeof cell.value === "number" ? { ...cell, value: Number(cell.value.toPrecision(15)) } : cell;
    t.book = { ...t.book, sheets: t.book.sheets.map((sheet) => ({ ...sheet, cells: mapValues(sheet.cells, kept) })) };
    t.open();
  },
};

/** All that a move may be refused for. */
const REFUSALS = /so nothing was undone|Nothing has happened since|is the design of a ship in the campaign/;

/** The sheet's card and the page differ only in how they write dates, thousands and stops. */
const plainly = (card) =>
  card
    .replace(/\d{4}-\d\d-\d\d/, (date) => shownDate(dayOf(date)))
    .replace(/[,:·]|\.(?= |$)/g, "")
    .replace(/\s+/g, " ")
    .trim();

function expectCards(book, campaign, home, shown) {
  const [sheet, page] = [onCardSheet(shown), onCardPage(book, home)];
  const ship = shipAt(book, campaign.ships, home);
  if (!ship) return expect([sheet.startsWith("Current"), page]).toEqual([false, ""]);
  expect(plainly(sheet)).toBe(plainly(page));
  const open = campaign.journal.filter(({ who, secret }) => answersTo(ship, who) && !secret);
  expect(Number(/Purse (\S+)/.exec(plainly(page))[1].replace("£", ""))).toBeCloseTo(
    sum(open.map(({ money = 0 }) => money)),
    -0.01,
  );
}

function expectAgreement({ book, pick }) {
  const campaign = readCampaign(book);
  expectStanding(withResults(book));

  const designs = campaign.ships.map((ship) => designNow(book, ship));
  expect(designs.map((design) => design?.flag)).toEqual(campaign.ships.map(({ id }) => FLAG_OF.get(id)));
  const isChanged = ({ name }, index) => isRepriced(conditionIn(campaign, name), designs[index]);
  const changed = campaign.ships.filter(isChanged).map(({ name }) => name);
  expect(statusOf(book).split("correction for: ")[1] ?? "").toBe(changed.join(", "));
  expect(idErrors(book)).toEqual([]);

  // The Card sheet refuses a name that is shared, or that Excel takes for a pattern.
  const { ships } = readFleet(book);
  const chosen = pick([undefined, ...ships.filter(({ design }) => FLAGS.includes(design.flag))]);
  const isOnly = ships.filter(({ design }) => isNamed(design.name, chosen?.design.name)).length === 1;
  if (!chosen || !isOnly || /[*?~=]/.test(chosen.design.name)) return expectCards(book, campaign, SHEET, book);
  expectCards(book, campaign, { row: chosen.row }, overlaid(book, typed({ CardShip: chosen.design.name })));
}

/** The sheet and its card must stop for the same fault as the pane. The referee then settles it. */
async function settleFaults(t) {
  for (let error; (error = checkedJournal(t.book).errors[0]);) {
    expect([statusOf(t.book), onCardSheet(t.book)]).toEqual([
      expect.stringMatching(/^Problem/),
      expect.stringContaining("not shown"),
    ]);
    if (error instanceof OrderError) await t.write((book) => keepingOrder(book, error.day));
    else t.byHand(emptying(areaOf(error.spot.address).top));
  }
}

const SEEDS = process.env.SEEDS?.split(",").map(Number) ?? [1889, 1900, 1909];

test.each(SEEDS)("in campaign %i the sheet, the pane and both cards always agree", async (seed) => {
  const [t, played] = [new Table(seed), []];
  const moves = Object.keys(MOVES);
  try {
    for (const step of upTo(STEPS)) {
      // Each move is made at least once.
      const unplayed = moves.filter((move) => !played.includes(move));
      played.push(t.pick(step % 2 && unplayed.length > 0 ? unplayed : moves));
      await (async () => MOVES[played.at(-1)](t))().catch((error) => {
        if (!REFUSALS.test(error.message)) throw error;
      });
      await settleFaults(t);
      expectAgreement(t);
    }
    const saved = await readXlsx(await writeXlsx(unformatted(t.book)));
    const standing = (book) => readRoster(book).ships.map(({ name }) => campaignShip(book, readCampaign(book), name));
    expect(standing(saved)).toEqual(standing(t.book));
  } catch (error) {
    throw new Error(`After: ${played.join(", ")}\n${error.stack}`, { cause: error });
  }
});
