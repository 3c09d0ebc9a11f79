import { dayOf, degreesApart, directionOf, outlook, shownDate } from "../../../src/games/futures/rules/travel/orrery";

// The astronomers' oppositions of Mars, and the transit of Venus.
test.each([
  ["Mars", "1 January 1909", "24 September 1909"],
  ["Mars", "1 October 1876", "5 September 1877"],
  ["Venus", "1 January 1882", "6 December 1882"],
  ["Venus", "6 December 1882", "6 December 1882"],
])("from Earth to %s, the window after %s is %s", (planet, from, window) => {
  const { best } = outlook("Earth", planet, dayOf(from));
  expect(Math.abs(best - dayOf(window))).toBeLessThanOrEqual(1);
  expect(degreesApart("Earth", planet, best)).toBeLessThan(0.5);
});

test("at the March equinox the Earth is at 180 degrees", () => {
  expect(Math.abs(directionOf("Earth", dayOf("1889-03-20")) - 180)).toBeLessThan(0.5);
});

test("the Earth and the Moon have no window", () => {
  expect(outlook("Earth", "Moon", 0)).toEqual({ ahead: [] });
});

test.each(["1889-3-4", "4 March 1889", "4th mar 1889", "March 4, 1889"])("%s is a date", (text) => {
  expect(shownDate(dayOf(text))).toBe("4 March 1889");
});

test.each(["3/4/1889", "29 February 1900", "4 Smarch 1889", "1889-13-01", "0099-01-01", ""])("%j is not", (text) => {
  expect(dayOf(text)).toBeUndefined();
});
