import fc from "fast-check";
import { audit } from "../../../src/features/audit/audit";
import { isFault } from "../../../src/features/audit/findings";
import { rulesWith, USUAL_RULES } from "../../../src/features/catalogue/constants";
import { chooseShip, chosenOn } from "../../../src/features/fleet/sheets/chooseShip";
import { ASTRONEF, sampleNamed, SAMPLES } from "../../../src/features/ship/rules/samples";
import { CALLS } from "../../../src/features/template/allGames";
import { designEntries, filledTemplate, storeResults, template } from "../../../src/features/template/template";
import { readJourney } from "../../../src/features/travel/sheets/journey";
import { PLACES, readTravelRules } from "../../../src/features/travel/sheets/places";
import { LEGS, readTour } from "../../../src/features/travel/sheets/tour";
import { Calculator } from "../../../src/workbook/formula/calculator";
import { treeOf } from "../../../src/workbook/formula/syntax";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { cellsOf, valuesOf } from "../../support/books";
import { after } from "../../support/copies";
import { located, overlaid, where, withCells } from "../../support/edits";
import { inList } from "../../support/fleet";
import { calculated } from "../../support/journal";
import { shifted, withCopyOf, withoutSheet } from "../../support/rearranged";
import { anyTour, expectItinerary, orionsRun, tourOf, withTour } from "../../support/tours";
import { DATES, NOT_DATES } from "../../support/travel";
import { withChange } from "../../support/writer";

const ownPlace = (book, index, key) => inList(book, PLACES, PLACES.examples.length + index, key);

function typed(entries, places = [], design = ASTRONEF) {
  const book = filledTemplate("plain", { ...designEntries(design), ...entries }, template([]));
  withChange(book, new ListInBook(book, PLACES).add(places.map(() => ({}))));
  // Cell by cell, since some are invalid.
  const cells = places.flatMap((place, index) =>
    Object.entries(place).map(([key, value]) => [ownPlace(book, index, key), { value }]),
  );
  return overlaid(book, Object.fromEntries(cells));
}

const recalculated = (...given) => storeResults(typed(...given));
const shows = (book, ...names) => names.map((name) => new Calculator(book, CALLS).evaluate(treeOf(name), ""));

const touring = (tour, ...given) => storeResults(withTour(typed(...given), tour));

test("the sheet agrees with the rules on random voyages, and is read back as it was typed", () => {
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), anyTour, ({ design }, each) => {
      const book = touring(each, {}, [], design);
      expectItinerary(book, design, each, USUAL_RULES);
      expect(readTour(book, readTravelRules(book))).toEqual(each);
    }),
    { seed: 1909, numRuns: 12 },
  );
});

test("the sheet uses a Fleet ship by name, follows house rules, and skips a blank row", () => {
  const [tour, house] = [orionsRun("1908-05-01"), { FirstClassFare: 30, JupiterOrbit: 500 }];
  const spaced = { ...tour, legs: [tour.legs[0], { stay: 99, resupply: true, freight: 5 }, tour.legs[1]] };
  const book = touring(spaced, { ...house, TourShip: " orion " });
  expectItinerary(book, sampleNamed("Orion"), tour, rulesWith(house));
  expect([valuesOf(book)("YearsToPay") > 0, audit(book).filter(isFault)]).toEqual([true, []]);
});

const VULCAN = { name: "Vulcan", orbit: 13, needs: 6, longitude: 10, motion: 660_000 };
const FORGE = { name: "Forge", moonOf: "vulcan", orbit: 0.01 };

test("the user's own places work on both sheets", () => {
  const tour = tourOf("1889-03-04", ["Forge", "Vulcan", "Mars"]);
  const book = touring(tour, { TravelTo: "forge" }, [VULCAN, FORGE]);
  expectItinerary(book, ASTRONEF, tour, readTravelRules(book));
  expect(valuesOf(book)("ItineraryStatus")).toContain(
    "Earth to Forge, fails: the ship cannot call at the leg's end, which needs 6 g; it has 5.",
  );
  expect(["JourneyDistance", "EnginesSuffice"].map(valuesOf(book))).toEqual([80, "No"]);
  expect([readJourney(book).to, audit(book)]).toEqual(["Forge", []]);
});

test.each([
  ["is not listed", [], undefined],
  ["is listed twice", [VULCAN, VULCAN, FORGE], [1, "name"]],
  ["has no planet", [FORGE], [0, "moonOf"]],
  ["has words for a figure", [{ ...VULCAN, needs: "lots" }, FORGE], [0, "needs"]],
  ["has no orbit", [VULCAN, { ...FORGE, orbit: undefined }], [1, "orbit"]],
])("a place that %s is a problem, for the sheets, the audit and the pane", (_, places, cause) => {
  const book = touring(tourOf("1909-09-01", ["Moon", "Forge"]), { TravelTo: "Forge" }, places);
  const to = where(book, "TravelTo");
  expect(["ItineraryStatus", "TravelStatus"].map(valuesOf(book))).toEqual([
    "Problem: In the table Legs, correct To.",
    expect.stringContaining(`Problem: To, in cell ${to.split("!")[1]}, must be a place`),
  ]);
  const causes = cause ? [ownPlace(book, ...cause)] : [to, inList(book, LEGS, 1, "to")];
  expect(located(audit(book))).toEqual(causes.map((cell) => `${cell} invalid input`));
  expect(() => readTour(book, readTravelRules(book))).toThrow(/in cell/);
});

test("the audit names a row of Places that no journey uses, and the later of two rows with the same name", () => {
  const book = recalculated({}, [{ name: "Saturn", orbit: 1 }, FORGE]);
  expect(located(audit(book))).toEqual(
    [ownPlace(book, 0, "name"), ownPlace(book, 1, "moonOf")].map((cell) => `${cell} invalid input`),
  );
});

test("a place typed with a wildcard is no place", () =>
  expect(shows(typed({ TravelTo: "M*" }), "TravelOK")).toEqual([false]));

test("a thirteenth leg is refused by the sheet and the pane", () => {
  const twelve = withTour(typed({}), tourOf("1909-09-01", Array(12).fill("Mars")));
  const table = new ListInBook(twelve, LEGS);
  const book = shifted(twelve, "Itinerary", "row", table.area.bottom, 1);
  storeResults(withChange(book, { edits: [table.edit(table.area.bottom, { to: "Venus" })] }));
  expect(valuesOf(book)("ItineraryStatus")).toBe("Problem: Only 12 rows of Legs can be flown.");
  expect(() => readTour(book, readTravelRules(book))).toThrow("first 12 rows");
});

test("the pane finds the sheet's own ship, whether linked or named", () => {
  const book = recalculated({});
  const put = (design, from) =>
    chosenOn(
      after(book, (open) => chooseShip(open, "Itinerary", design, from)),
      "Itinerary",
    );
  const stella = sampleNamed("Stella");
  expect([
    chosenOn(book, "Itinerary"),
    put(ASTRONEF, { sheet: "Ship" }),
    put(stella, { isInFleet: true }),
    put(stella, {}),
  ]).toEqual([
    { design: ASTRONEF, sheet: "Ship" },
    { design: ASTRONEF, sheet: "Ship" },
    { name: "Stella" },
    { name: "Stella" },
  ]);
});

describe("the Travel sheet's date", () => {
  const days = (entries) => shows(typed(entries), "JourneyDays")[0];

  test("sets the alignment, whatever the destination", () => {
    // Mars was at the astronomers' opposition, and Jupiter, in conjunction six days before, was 576 million miles off.
    const on = { TravelDate: "24 September 1909" };
    expect([days(on), days({ ...on, TravelTo: "Ganymede" })]).toEqual([
      expect.closeTo(2.86, 2),
      expect.closeTo(10.06, 1),
    ]);
  });

  test("is overridden by a typed alignment, and the banner says so", () => {
    const book = typed({ TravelDate: "24 September 1909", TravelAlignment: "opposition" });
    expect(shows(book, "JourneyDays", "TravelStatus")).toEqual([
      expect.closeTo(6.39, 2),
      expect.stringContaining("as typed"),
    ]);
  });

  test.each([...DATES, 3555])("may be %j", (date) => {
    expect(shows(typed({ TravelDate: date }), "TravelDateDay")).toEqual([date === 3555 ? 3555 - 25_569 : -29_522]);
  });

  test.each(NOT_DATES)("may not be %j, unless it is only a label", (date) => {
    const isValid = (TravelAlignment) => shows(typed({ TravelDate: date, TravelAlignment }), "TravelOK")[0];
    expect([undefined, 90].map(isValid)).toEqual([false, true]);
  });

  test("in the 1904 date system is read as the sheet reads it, and passes the audit", () => {
    const book = recalculated({ TravelDate: 3555 });
    for (const { cell } of cellsOf(book))
      if (cell.value === 3555) Object.assign(cell, { value: 3555 - 1462, date: !cell.formula });
    expect([readJourney(book).day, audit(book)]).toEqual([3555 - 25_569, []]);
  });
});

describe("a date that the Journal sheet does not read", () => {
  const NOT_READ = expect.stringMatching(/^Problem: The Journal sheet reads this sheet's date/);
  const statuses = (book) => ["TravelStatus", "ItineraryStatus"].map(valuesOf(calculated(book)));

  test("is a problem once that sheet is deleted, though a journey with no date is still worked out", () => {
    const without = (entries) => withoutSheet(typed(entries), "Journal");
    expect(statuses(without({}))).toEqual(["Every input is valid.", NOT_READ]);
    expect(statuses(without({ TravelDate: "1909-09-24" }))).toEqual([NOT_READ, NOT_READ]);
  });

  test.each(["Travel", "Itinerary"])("is a problem on a copy of %s", (sheet) => {
    const book = withCopyOf(typed({ TravelDate: "1909-09-24" }), sheet, "Copy");
    const date = where(book, `${sheet}Date`).replace(sheet, "Copy");
    const status = (cells) => valuesOf(calculated(withCells(book, cells)), "Copy")(`${sheet}Status`);
    expect([status({}), status({ [date]: { value: "1889-03-04" } })]).toEqual([
      expect.not.stringMatching(/^Problem/),
      NOT_READ,
    ]);
  });
});
