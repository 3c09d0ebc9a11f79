import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { readBrief } from "../../../src/features/optimiser/rules/brief/brief";
import { shipFor } from "../../../src/features/optimiser/rules/brief/proposal";
import { fitFor } from "../../../src/features/optimiser/rules/fitFor";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF, sampleNamed } from "../../../src/features/ship/rules/samples";
import { voyageAccount } from "../../../src/features/travel/rules/account";
import { firstFailure, fly, verdictOn } from "../../../src/features/travel/rules/itinerary";
import { placesUnder, rowsUnder } from "../../../src/features/travel/rules/places";
import { bestOrder, bestStart } from "../../../src/features/travel/rules/planning";
import { isoDate } from "../../../src/lib/dates/dates";
import { finish } from "../../../src/lib/longWork";
import { sum } from "../../../src/lib/maths/numbers";
import { orionsRun, tourOf } from "../../support/tours";

const ORION = sampleNamed("Orion");
const flown = (design, tour) => fly(design, tour, USUAL_RULES);
const daysOf = (tour) => sum(flown(ASTRONEF, tour).map(({ days, stay }) => days + stay));

test("a voyage matches a calculation by hand", () => {
  // Ceres has no orbital elements: 350 million miles, at 0.5 g and then 2 g.
  const legs = flown(
    ASTRONEF,
    tourOf("1899-12-30", [
      { to: "Moon", stay: 2 },
      { to: "Ceres", stay: 14, recharge: true },
      { to: "Earth", acceleration: 2 },
    ]),
  );
  const near = (...values) => values.map((value) => expect.closeTo(value, 2));
  expect(legs.map(({ days }) => days)).toEqual(near(0.4167, 7.8425, 3.9213));
  expect(legs.map(({ arrives }) => isoDate(arrives))).toEqual(["1899-12-30", "1900-01-09", "1900-01-27"]);
  expect(legs.map(({ supplyWeeksLeft }) => supplyWeeksLeft)).toEqual(near(25.9405, 24.5344, 21.9742));
  expect(legs.map(({ chargeWeeksLeft }) => chargeWeeksLeft)).toEqual(near(51.9405, 50.8201, 51.4398));
  // The lunar run is 2 easier, and a week in flight 2 harder.
  expect(legs.map(({ difficulty }) => difficulty)).toEqual([4, 8, 6]);
});

test.each([
  [{}, [{ to: "Mars", acceleration: 5.25 }], 1, "the engines fall 0.25 g short of this leg's acceleration"],
  [{ maxAcceleration: 1 }, ["Mars"], 1, "the ship cannot leave the leg's start, which needs 1 g; it has 1"],
  [
    { maxAcceleration: 2.9 },
    ["Moon", "Ganymede"],
    2,
    "the ship cannot call at the leg's end, which needs 3 g; it has 2.9",
  ],
  [{}, [{ to: "Mars", fourthClass: 2 }], 1, "there are no berths of the right class for 2 of the passengers"],
  [{ cargoTons: 1 }, [{ to: "Mars", freight: 3.5 }], 1, "the freight is 2.5 tons more than the ship holds"],
  [{ supplyWeeks: 1 }, [{ to: "Moon", stay: 14 }, "Earth"], 2, "the supplies fall 1.12 weeks short"],
  [{ cargoTons: 1 }, [{ to: "Mars", freight: 2 }], 1, "the freight is 1 ton more than the ship holds"],
  [{ supplyWeeks: 1 }, [{ to: "Moon", stay: 14 }], 1, "the supplies fall 1.06 weeks short"],
  [{ enduranceWeeks: 2 }, ["Ceres", "Earth"], 2, "the charge falls 0.25 weeks short"],
])("with %j, %j fails at leg %d", (changes, legs, number, why) => {
  expect(verdictOn(flown({ ...ASTRONEF, ...changes }, tourOf("1909-09-24", legs)))).toMatch(
    new RegExp(`^Leg ${number}, .*: ${why}\\.$`),
  );
});

test("resupplying covers any stay, and only money can run out", () => {
  const tour = tourOf("1909-09-24", [{ to: "Moon", stay: 700, resupply: true }, "Earth"]);
  expect([tour, { ...tour, purse: 1000 }].map((each) => firstFailure(flown(ASTRONEF, each)))).toEqual([null, 1]);
});

test("the accounts match a calculation by hand", () => {
  const ship = shipResult(ORION);
  const tour = tourOf("1909-01-01", [
    { to: "Ceres", acceleration: 2, stay: 3.0787, firstClass: 10, thirdClass: 5, freight: 25 },
  ]);
  const account = voyageAccount(flown(ORION, tour), ship.totalCost, USUAL_RULES);
  // A week in all, 3.9213 days of it in flight, and paid as 7.8425.
  expect(account).toMatchObject({
    fares: expect.closeTo(7.8425 * (160 + 15), 1),
    freight: expect.closeTo(7.8425 * 25, 1),
    supplies: expect.closeTo(90 * 10, 1),
    recharging: expect.closeTo((ship.rechargeCost * 3.9213) / 210, 1),
    wear: expect.closeTo((10 * ship.crystalCost * 3.9213) / (364 / 12) / ship.crystalLifeMonths, 1),
    wages: expect.closeTo(30 * 2, 1),
    dues: expect.closeTo(ship.mass / 10, 6),
    yearsToPay: null,
  });
  const scale = account.breakEvenFare / 16;
  const higherFares = { ...USUAL_RULES, firstClassFare: 16 * scale, thirdClassFare: 3 * scale };
  expect(fly(ORION, tour, higherFares)[0].moneyLeft).toBeCloseTo(0, 6);
});

test.each(["1908-01-29", "1908-05-01", "1908-08-15"])("the Orion roughly breaks even to Ganymede from %s", (date) => {
  const legs = flown(ORION, orionsRun(date));
  const { profit, fares, freight } = voyageAccount(legs, 1, USUAL_RULES);
  expect([firstFailure(legs), Math.abs(profit) < 0.03 * (fares + freight)]).toEqual([null, true]);
});

const STOPS = [
  { to: "Saturn", stay: 30 },
  "Venus",
  { to: "Ganymede", acceleration: 1 },
  { to: "Mercury", stay: 40 },
  "Ceres",
  "Mars",
];

test.each([0, 30, 800])("the best start within %d days matches exhaustive search", (window) => {
  const tour = tourOf("1889-03-04", STOPS);
  const all = [...Array(window + 1).keys()].map((wait) => daysOf({ ...tour, start: tour.start + wait }));
  const best = finish(bestStart(tour, window, USUAL_RULES));
  expect([best.tour.start - tour.start, best.days]).toEqual([
    all.indexOf(Math.min(...all)),
    expect.closeTo(Math.min(...all), 6),
  ]);
});

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));

test.each([
  ["1889-03-04", []],
  ["1909-09-24", ["Earth"]],
  ["1925-06-01", ["Earth"]],
])("the best order from %s, ending %j, matches exhaustive search", (date, home) => {
  const least = Math.min(...orders(STOPS).map((order) => daysOf(tourOf(date, [...order, ...home]))));
  const best = finish(bestOrder(tourOf(date, [...STOPS, ...home]), USUAL_RULES));
  expect([best.days, daysOf(best.tour)]).toEqual([expect.closeTo(least, 6), expect.closeTo(least, 6)]);
  expect(best.tour.legs.slice(STOPS.length).map(({ to }) => to)).toEqual(home);
});

test("nine stops are refused", () => {
  expect(() => finish(bestOrder(tourOf("1909-09-24", Array(9).fill("Mars")), USUAL_RULES))).toThrow("the limit is 8");
});

describe("fitting a ship for a voyage", () => {
  const tour = tourOf("1909-09-24", [{ to: "Ganymede", stay: 30 }, { to: "Saturn", resupply: true }, "Earth"]);
  const start = { ...sampleNamed("Shanghai Princess"), supplyWeeks: 1, enduranceWeeks: 1, maxAcceleration: 1.5 };

  test("the ship completes it, keeps its payload, and would fail with less", () => {
    const fitted = finish(fitFor(start, tour, USUAL_RULES));
    expect([firstFailure(flown(start, tour)), firstFailure(flown(fitted, tour))]).toEqual([1, null]);
    expect(fitted).toMatchObject({ hull: start.hull, cargoTons: start.cargoTons, maxAcceleration: 3 });
    for (const key of ["supplyWeeks", "enduranceWeeks"])
      expect(firstFailure(flown({ ...fitted, [key]: fitted[key] - 1 }, tour))).not.toBeNull();
  });

  test("a load that the ship cannot hold is named", () => {
    const overloaded = tourOf("1909-09-24", ["Ganymede", { to: "Earth", freight: 5000 }]);
    expect(() => finish(fitFor(start, overloaded, USUAL_RULES))).toThrow(
      /^Leg 2, Ganymede to Earth, fails: the freight/,
    );
  });
});

test("a brief recognises the user's own place, and the acceleration needed to stop there", () => {
  const rules = { ...USUAL_RULES, places: [...rowsUnder(USUAL_RULES), { name: "Vulcan (II)b", orbit: 13, needs: 4 }] };
  const brief = readBrief("A yacht to Vulcan (II)b", undefined, placesUnder(rules));
  expect([brief.to, brief.unread, finish(shipFor(brief, rules)).design.maxAcceleration >= 4]).toEqual([
    "Vulcan (II)b",
    [],
    true,
  ]);
});
