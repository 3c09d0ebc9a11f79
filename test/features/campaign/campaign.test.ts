import { audit } from "../../../src/features/audit/audit";
import { craftOf } from "../../../src/features/campaign/rules/craft";
import { bestAt } from "../../../src/features/campaign/rules/crew";
import { billFor, purchases, warningsAbout } from "../../../src/features/campaign/rules/port";
import { nextLeg } from "../../../src/features/campaign/rules/time";
import { campaignShip, conditionIn, readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { legFlown, timePassing } from "../../../src/features/campaign/sheets/passing";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { inSecret } from "../../../src/features/encounters/rules/game";
import { cardPage } from "../../../src/features/handouts/rules/cardPage";
import { fragmentFor, shipFromLink } from "../../../src/features/handouts/rules/link";
import { ASTRONEF, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { workbookFor } from "../../../src/features/template/template";
import { fly } from "../../../src/features/travel/rules/itinerary";
import { dayOf, isoDate } from "../../../src/lib/dates/dates";
import { areaOf } from "../../../src/workbook/model/address";
import { cardRows } from "../../support/card";
import { calculated, expectStanding, withAdditions, withEvents, withShip } from "../../support/journal";
import { orionsRun, withTour } from "../../support/tours";
import { calculate, happened, nova } from "../../support/voyage";

const ORION = SAMPLES[4].design;
const START = dayOf("1909-09-01");
const EMPTY = workbookFor(ASTRONEF, "plain", []);
const near = (value) => expect.closeTo(value, 6);

const entered = (book, design, purse = 1000) =>
  withShip(book, design, { purse }, design === ASTRONEF ? { sheet: "Ship" } : {});
const withRows = (book, rows) => withAdditions(book, [[JOURNAL, rows]]);
const passing = (book, days, isAloft, ship = "Astronef") => timePassing(book, { ship, days, isAloft }, []);
const applied = (book, events) => withEvents(book, events, [{ design: SAMPLES[3].design }]);
const now = (book, name = "Astronef") => conditionIn(readCampaign(book), name);
const craftIn = (book, design) => craftOf(design, USUAL_RULES, { condition: now(book, design.name) });

const STARTED = withAdditions(entered(EMPTY, ASTRONEF), [
  [
    PEOPLE,
    [
      { name: "Redgrave", ship: "astronef", pilot: 9 },
      { name: "Zaidie", ship: "Astronef", pilot: 5 },
    ],
  ],
]);

test("a ship joins the campaign with the supplies and ammunition of its design", () =>
  expect(now(STARTED)).toMatchObject({
    ...{ day: START, place: "Earth", money: 1000, supplies: 26, charge: 52, crystalAge: 0, pairsLost: 0 },
    ...{ maximGuns: 40, pneumaticCannon: 80, bombs: 0, hullDamage: 0 },
  }));

test("two weeks use supplies and wages in port, and charge and crystals too in flight", () => {
  // Three crew at £2. A month is 52 / 12 weeks.
  const [port, flight] = [false, true].map((isAloft) => now(withRows(STARTED, passing(STARTED, 14, isAloft).rows)));
  expect(port).toMatchObject({ day: START + 14, supplies: 24, money: 988, charge: 52, crystalAge: 0 });
  expect(flight).toMatchObject({ supplies: 24, money: 988, charge: 50, crystalAge: near(6 / 13), weeksInFlight: 2 });
});

test("hours add up to a day", () => {
  const book = [1, 2, 3].reduce((open) => withRows(open, passing(open, 0.4, false).rows), STARTED);
  expect(readCampaign(book).journal.map(({ day }) => day - START)).toEqual([0, 0, 0, 1]);
  expect(now(book).day).toBeCloseTo(START + 1.2, 6);
});

test("passing time heals living characters, adds other games' payments, and says what is due", () => {
  const hurt = withRows(STARTED, [
    { date: "1909-09-01", who: "Redgrave", wounds: 4 },
    { date: "1909-09-01", who: "Zaidie", wounds: 12 },
  ]);
  const pilot = (book) => bestAt(readCampaign(book).crew, "pilot", USUAL_RULES.voyage)?.name;
  const royalties = (_, until) => ({ rows: [{ date: isoDate(until), who: "Otto", money: 6 }], notices: ["Paid."] });
  const { rows, notices, objections } = timePassing(hurt, { ship: "Astronef", days: 27 * 7 }, [royalties]);
  expect(rows.slice(1).map(({ who, date, wounds, money }) => [who, date, wounds ?? money])).toEqual([
    ["Redgrave", "1909-09-29", -4],
    ["Otto", "1910-03-09", 6],
  ]);
  expect([objections, notices]).toEqual([
    ["The ship's supplies fall 1 week short."],
    ["The ship's supplies fall 1 week short.", "Redgrave is well again.", "Paid."],
  ]);
  expect([pilot(STARTED), pilot(hurt), pilot(withRows(hurt, rows.slice(0, 2)))]).toEqual([
    "Redgrave",
    undefined,
    "Redgrave",
  ]);
});

test("with no ship, time continues from the journal's last date", () =>
  expect(timePassing(STARTED, { days: 30 }, []).rows).toEqual([
    { date: "1909-10-01", kind: "Wait", event: "30 days pass." },
  ]));

describe("the Orion's run to Ganymede and back", () => {
  const tour = orionsRun("1909-09-01");
  const start = entered(calculated(withTour(EMPTY, tour)), ORION, 0);
  const legs = fly(ORION, tour, USUAL_RULES);
  const flown = (book, makesStay = true) =>
    withRows(book, legFlown(book, ORION.name, nextLeg(tour, now(book, ORION.name)), makesStay, []).rows);

  test("ends on the itinerary's date, with its profit and the wear that is not yet paid for", () => {
    const end = flown(flown(start));
    expect(now(end, ORION.name)).toMatchObject({
      day: near(legs[1].arrives + 7),
      place: "Earth",
      money: expect.closeTo(legs[1].moneyLeft + legs[0].account.wear + legs[1].account.wear, 3),
      supplies: near(ORION.supplyWeeks),
      charge: near(ORION.enduranceWeeks),
      crystalAge: near(craftOf(ORION, USUAL_RULES).crystalLifeMonths - legs[1].crystalMonthsLeft),
    });
    expect(nextLeg(tour, now(end, ORION.name))).toBe(0);
    const book = calculated(end);
    expectStanding(book);
    expect(audit(book)).toEqual([]);
  });

  test("counts days already played during the trip only once", () => {
    const midway = withRows(start, passing(start, 7, true, ORION.name).rows);
    const [played, direct] = [midway, start].map((book) => now(flown(book, false), ORION.name));
    for (const key of ["day", "supplies", "charge", "money", "weeksInFlight"])
      expect([key, played[key]]).toEqual([key, expect.closeTo(direct[key], 5)]);
    expect(calculate("Navigation", {}, { ship: craftIn(midway, ORION) }).values[0]).toBe(6 - 2 + 2);
  });

  test("gives a warning with one engine pair lost, and is refused with none left", () => {
    const losing = (pairs) => withRows(start, [{ date: "1909-09-01", who: ORION.name, pairsLost: pairs }]);
    expect(legFlown(losing(1), ORION.name, 0, true, []).objections).toEqual([
      expect.stringMatching(/call at Ganymede/),
    ]);
    expect(() => legFlown(losing(ORION.enginePairs), ORION.name, 0, true, [])).toThrow("no working engines");
  });
});

test("a session's results change the ship's condition, which the helpers then read, but never its design", () => {
  const task = (book, title, values, other) => calculate(title, values, { ship: craftIn(book, ASTRONEF), other }).task;
  // Skill 7 against 6 needs 8, so 11 fails by 3: a day.
  let book = applied(STARTED, happened(task(STARTED, "Navigation"), [5, 6]));
  expect(now(book)).toMatchObject({ day: START + 1, supplies: near(26 - 1 / 7), charge: near(52 - 1 / 7) });
  book = applied(book, happened(task(book, "Pushing"), [3, 4]));
  book = applied(book, happened(task(book, "Abused"), 5));
  expect(now(book)).toMatchObject({ engineDamage: 1, charge: near(49.5 - 1 / 7) });
  expect(calculate("Navigation", {}, { ship: craftIn(book, ASTRONEF) }).values[0]).toBe(8);

  const meteor = happened(task(book, "A meteor", { first: "machinery" }), [6, 6, 6, 6, 6, 1]);
  book = applied(applied(book, meteor), meteor);
  expect(now(book)).toMatchObject({ hullDamage: 2, pairsLost: 1 });
  expect(calculate("Overload", {}, { ship: craftIn(book, ASTRONEF) }).values).toEqual([0]);
  book = applied(book, happened(task(book, "Servicing"), [1, 1]));
  book = applied(book, happened(task(book, "Upkeep"), [1, 1]));
  expect(now(book)).toMatchObject({ hullDamage: 1, pairsLost: 0, engineDamage: 0 });

  // The Nova joins the campaign at the Astronef's location when it is first hit.
  book = applied(book, happened(task(book, "Guns", { weapon: "Pneumatic cannon, incendiary" }, nova), [1, 1], 6, 6));
  expect([now(book).pneumaticCannon, now(book, "HMS Nova")]).toMatchObject([
    79,
    { day: START + 1, place: "Earth", hullDamage: 1, eightInchGuns: 100 },
  ]);
  book = calculated(book);
  expectStanding(book);
  expect([readDesign(book), audit(book)]).toEqual([ASTRONEF, []]);
});

test("crystals take 7 hours each, cost half in exchange, and leave the engines uneven if badly adjusted", () => {
  const aged = withRows(STARTED, [{ date: "1909-09-01", who: "Astronef", crystalAge: 15, crystalLuck: -2 }]);
  const { task, values } = calculate("Replacing", {}, { ship: craftIn(aged, ASTRONEF) });
  // 7 against 8, and 7 against 7. The book prices the ship's crystal at £20,833.
  expect(values).toEqual([near(15 / 36), near(21 / 36), 14, expect.closeTo(20_833, -1)]);
  expect(now(applied(aged, happened(task, [3, 3], [4, 4])))).toMatchObject({
    ...{ day: near(START + 14 / 24), crystalAge: 0, crystalLuck: 0, engineDamage: 1, pairsLost: 0 },
    money: expect.closeTo(1000 - 20_833, -1),
  });
  expect(now(applied(aged, happened(task, [3, 4])))).toMatchObject({ day: near(START + 0.5), crystalAge: 15 });
  expect(calculate("Replacing", { from: "spares" }).task).toBeUndefined();
});

test("the secret crystal life tells the referee when crystals fail, and is not on any card or printed page", () => {
  const { events } = inSecret(calculate("Crystal life").task, 0, [5, 6, 5]);
  const secret = withRows(applied(applied(STARTED, events), events), [
    { date: "1909-09-02", who: "Astronef", crystalAge: 14.2 },
  ]);
  const open = withRows(STARTED, [{ date: "1909-09-02", who: "Astronef", crystalAge: 14.2 }]);
  const due = (book) => passing(book, 1, true).notices;
  expect([now(secret).crystalLuck, due(secret), due(open)]).toEqual([-2.5, [expect.stringContaining("failing")], []]);
  expect(cardPage(ASTRONEF, now(secret))).toBe(cardPage(ASTRONEF, now(open)));
  expect(fragmentFor(ASTRONEF, now(secret))).toBe(fragmentFor(ASTRONEF, now(open)));
  const [secretBook, openBook] = [secret, open].map(calculated);
  expect(cardRows(secretBook)).toEqual(cardRows(openBook));
  const { cells, print } = secretBook.sheets.find(({ name }) => name === "Journal");
  const [address] = Object.entries(cells).find(([, { value }]) => value === -2.5);
  expect(areaOf(address).left).toBeGreaterThan(areaOf(print.area).right);
});

test("a secret roll is remembered, even one that changes nothing, until the crystals are replaced", () => {
  const has = (...rows) =>
    now(
      withRows(
        STARTED,
        rows.map((row) => ({ date: "1909-09-01", who: "Astronef", ...row })),
      ),
    ).hasSecret;
  const kind = "Crystal roll";
  expect([has(), has({ kind }), has({ kind }, { crystalAge: 2 }, { crystalAge: -2 })]).toEqual([false, true, false]);
  expect(has({ kind, crystalLuck: 3 }, { crystalLuck: -3 })).toBe(false);
  expect(has({ source: "Secret roll 7" })).toBe(false);
});

test("a sum of sevenths that comes to 8 weeks has 8 boxes", () => {
  const rows = [{ date: "24 September 1909", who: "Astronef", supplies: -17.9999999999999 }];
  expect(cardRows(calculated(withRows(STARTED, rows)))).toContainEqual(["Supplies, weeks: 8", "□□□□□ □□□"]);
});

test("the card shows the ship's condition, and has boxes for what is left", () => {
  const rows = [
    { date: "24 September 1909", who: "Astronef", place: "Mars", supplies: -20.5, money: -1250, hullDamage: 2 },
  ];
  const book = calculated(withRows(STARTED, rows));
  expect(cardRows(book)).toEqual(
    expect.arrayContaining([
      [
        "Current condition: 1909-09-24, at Mars. Purse: -£250 · Supplies, weeks: 5.5 · Charge, weeks: 52 · Crystal age, months: 0 · Hull damage: 2 · Maxim bursts: 40 · Cannon shells: 80",
      ],
      ["Supplies, weeks: 5.5", "□□□□□ □"],
    ]),
  );
  expect(cardPage(ASTRONEF, now(book))).toMatch(
    /Current condition: 24 September 1909, at Mars.*-£250.*Supplies, weeks: 5\.5/s,
  );
  const { design, standing } = shipFromLink(`#${fragmentFor(ASTRONEF, now(book))}`);
  expect(cardPage(design, standing)).toBe(cardPage(ASTRONEF, now(book)));
  expect(cardRows(EMPTY).join()).not.toContain("Current condition");
});

test("in port, bombs cost £300 and torpedoes £1,000, up to the ship's capacity", () => {
  const book = withRows(entered(EMPTY, SAMPLES[3].design), [{ date: "1909-09-01", who: "HMS Nova", bombs: -5 }]);
  const buy = (orders) =>
    billFor(purchases(campaignShip(book, readCampaign(book), "HMS Nova"), orders, 0, USUAL_RULES));
  expect(buy({ bombs: 3, torpedoes: 1, resupply: true })).toEqual({
    event: "The ship buys 3 bombs and buys 1 torpedo, for £1,900.",
    changes: { money: -1900, bombs: 3, torpedoes: 1 },
  });
  expect(() => buy({ bombs: 4, torpedoes: 1 })).toThrow("6 bomb bays, and that would fill 7");
});

test("in port a ship does not pay for food that it went without, and a bill larger than its purse needs confirmation", () => {
  const starved = withRows(STARTED, passing(STARTED, 40 * 7, true).rows);
  const ship = campaignShip(starved, readCampaign(starved), "Astronef");
  const wanted = purchases(ship, { resupply: true }, 0, USUAL_RULES);
  expect(billFor(wanted).changes).toEqual({ money: -780, supplies: 40 });
  expect(warningsAbout(ship, wanted)).toEqual(["The ship is not in port.", "It costs £780, and the purse has £760."]);
});

test("a failed push costs a tenth of the thrust, and prevents another push, until the ship is serviced", () => {
  const asked = (book, title) => calculate(title, {}, { ship: craftIn(book, ASTRONEF) });
  const failed = applied(STARTED, happened(asked(STARTED, "Pushing").task, [1, 1]));
  expect([asked(failed, "Overload").values, asked(failed, "Pushing").task]).toEqual([[4.5], undefined]);
  const serviced = applied(failed, happened(asked(failed, "Servicing").task, [1, 1]));
  expect(asked(serviced, "Overload").values).toEqual([5]);
});

test("a shot between ships on different dates uses the later date, after time passes for the other ship", () => {
  const both = entered(STARTED, SAMPLES[3].design);
  const apart = withRows(both, passing(both, 14, false, "HMS Nova").rows);
  const { task } = calculate("Guns", { weapon: "Elephant gun", isSure: true, victim: "nobody" }, { other: nova });
  const book = applied(apart, happened(task));
  expect(
    readCampaign(book)
      .journal.slice(-3)
      .map(({ date }) => date),
  ).toEqual(Array(3).fill("1909-09-15"));
  expect(now(book)).toMatchObject({ day: START + 14, supplies: 24 });
});
