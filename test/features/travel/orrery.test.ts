import { Body, EclipticLongitude, MakeTime } from "astronomy-engine";
import { USUAL_RULES } from "../../../src/features/catalogue/constants";
import { degreesApart, outlook } from "../../../src/features/travel/rules/orrery";
import { PLANET_NAMES } from "../../../src/features/travel/rules/places";
import { DAY, dayOf, isoDate, shownDate } from "../../../src/lib/dates/dates";
import { DATES, NOT_DATES } from "../../support/travel";

// The astronomers' oppositions of Mars, and the transit of Venus.
test.each([
  ["Mars", "1 January 1909", "24 September 1909"],
  ["Mars", "1 October 1876", "5 September 1877"],
  ["Venus", "1 January 1882", "6 December 1882"],
  ["Venus", "6 December 1882", "6 December 1882"],
])("from Earth to %s, the window after %s is %s", (planet, from, window) => {
  const { best } = outlook("Earth", planet, dayOf(from), USUAL_RULES);
  expect(Math.abs(best - dayOf(window))).toBeLessThanOrEqual(1);
  expect(degreesApart("Earth", planet, best, USUAL_RULES)).toBeLessThan(0.5);
});

function furthestFromAstronomyEngine(planet, firstYear, lastYear) {
  const [first, last] = [dayOf(`${firstYear}-01-01`), dayOf(`${lastYear}-12-31`)];
  let furthest = 0;
  for (let day = first; day <= last; day += Math.round((last - first) / 150)) {
    const noon = MakeTime(new Date(`${isoDate(day)}T12:00Z`));
    const turn = Math.abs(EclipticLongitude(Body.Earth, noon) - EclipticLongitude(Body[planet], noon));
    furthest = Math.max(
      furthest,
      Math.abs(Math.min(turn, 360 - turn) - degreesApart("Earth", planet, day, USUAL_RULES)),
    );
  }
  return furthest;
}

test.each(PLANET_NAMES.filter((planet) => planet !== "Earth"))(
  "the position of %s matches Astronomy Engine",
  (planet) => {
    expect(furthestFromAstronomyEngine(planet, 1850, 2050)).toBeLessThan({ Pluto: 1.6, Mercury: 0.5 }[planet] ?? 0.4);
    if (planet !== "Pluto") expect(furthestFromAstronomyEngine(planet, 1600, 2400)).toBeLessThan(1.8);
  },
);

test.each([
  ["Moon", 0],
  ["Ceres", 180],
])("the Earth and %s have no window, and are always %d degrees apart", (place, degrees) => {
  expect([outlook("Earth", place, 0, USUAL_RULES), degreesApart("Earth", place, 0, USUAL_RULES)]).toEqual([
    { ahead: [] },
    degrees,
  ]);
});

test.each(DATES)("%s is a date", (text) => expect(shownDate(dayOf(text))).toBe("4 March 1889"));

test.each([...NOT_DATES, ""])("%j is not a date", (text) => expect(dayOf(text)).toBeUndefined());

test("Excel's date numbers are read as dates, except for its false leap day in 1900", () => {
  const dates = [1, 59, 61, 3555.9].map((serial) => isoDate(DAY.read(serial)));
  expect(dates).toEqual(["1900-01-01", "1900-02-28", "1900-03-01", "1909-09-24"]);
  expect([0, 60, 1e6, 1e300, true].map(DAY.read)).toEqual(Array(5).fill(undefined));
});
