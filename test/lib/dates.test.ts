import { DATE, DAY, dayOf, isoDate } from "../../src/lib/dates/dates";
import { readTyped } from "../../src/lib/fields/numerals";

// 4 March 1889 was a Monday.
test.each([
  "1889-03-04",
  "1889-3-4",
  "1889/03/04",
  "4 March 1889",
  "04 mar 1889",
  "March 4th, 1889",
  "4th of March, 1889",
  "the 4th of March 1889",
  "Monday 4 March 1889",
  "Mon, 4 Mar. 1889",
  "1889 March 4",
])("%s is read, and a form rewrites it so that a cell accepts it", (text) => {
  expect(isoDate(dayOf(text))).toBe("1889-03-04");
  expect(dayOf(DATE.read(readTyped("Date", { label: "Date", kind: DATE }, text)))).toBe(dayOf(text));
});

test.each([
  "3/4/1889",
  "4.3.1889",
  "Tuesday 4 March 1889",
  "29 February 1900",
  "31 April 1889",
  "March 1889",
  "4 March 89",
  "1599-12-31",
  "",
])("%j is refused", (text) => expect(dayOf(text)).toBeUndefined());

test("a wrong weekday is named", () =>
  expect(() => DAY.read("Tuesday 4 March 1889")).toThrow("4 March 1889 is a Monday, not a Tuesday."));

test("a number that could be a year is refused, and Excel's other dates are not", () => {
  expect(() => DAY.read(1909)).toThrow("could be a year");
  expect(isoDate(DAY.read(3555))).toBe("1909-09-24");
});
