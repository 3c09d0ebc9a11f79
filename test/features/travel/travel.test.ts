import fc from "fast-check";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { DEGREES, distanceBetween, journey } from "../../../src/features/travel/rules/journey";
import { PLACE } from "../../../src/features/travel/rules/places";
import { TRAVEL_TIMES } from "../../support/travel";

const trip = (from, to, acceleration, degrees) => journey({ from, to, acceleration, degrees }, USUAL_RULES);

test("there are 112 printed times", () => expect(TRAVEL_TIMES).toHaveLength(112));

test.each(TRAVEL_TIMES)("$from to $to at $table takes $days days", ({ table, from, to, days }) => {
  expect(trip(from, to, 0.5, DEGREES[table]).days).toBeCloseTo(days, 1);
});

test("the Moon is 3.5 hours from Earth at 1 g at any alignment, and otherwise shares Earth's orbit", () => {
  expect(trip("Moon", "Earth", 1, 180).days * 24).toBeCloseTo(3.5, 1);
  expect(trip("Moon", "Mars", 0.5, 0).distance).toBe(46.5);
});

test("the distance from a place to itself is 0", () => expect(trip("Mars", "Mars", 1, 180).days).toBe(0));

test("other angles follow the law of cosines", () => {
  expect(distanceBetween(30, 40, 90, USUAL_RULES)).toBeCloseTo(50, 9);
  expect(distanceBetween(100, 100, 60, USUAL_RULES)).toBeCloseTo(100, 9);
});

test("peak speed is twice the average", () => {
  const { days, peakSpeed } = trip("Earth", "Mars", 0.5, 0);
  expect(peakSpeed).toBeCloseTo((2 * 46.5e6) / (days * 86_400), 9);
});

test("any journey takes as long as its return, and lies between the nearest and the farthest", () => {
  const place = fc.constantFrom(...PLACE.options.map(({ value }) => value));
  fc.assert(
    fc.property(
      place,
      place,
      fc.double({ min: 0.01, max: 5, noNaN: true }),
      fc.integer({ min: -720, max: 720 }),
      (a, b, g, degrees) => {
        const { days } = trip(a, b, g, degrees);
        expect(trip(b, a, g, degrees).days).toBeCloseTo(days, 9);
        expect(days).toBeGreaterThanOrEqual(trip(a, b, g, 0).days);
        expect(days).toBeLessThanOrEqual(trip(a, b, g, 180).days + 1e-9);
      },
    ),
  );
});
