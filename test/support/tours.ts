import fc from "fast-check";
import { shipName } from "../../src/features/ship/rules/record";
import { shipResult } from "../../src/features/ship/rules/result";
import { ACCOUNT_LINES, voyageAccount } from "../../src/features/travel/rules/account";
import { firstFailure, fly, LEG_FIELDS, verdictOn } from "../../src/features/travel/rules/itinerary";
import { PLACE } from "../../src/features/travel/rules/places";
import { LEGS } from "../../src/features/travel/sheets/tour";
import { dayOf, isoDate } from "../../src/lib/dates/dates";
import { fill } from "../../src/lib/fields/kinds";
import { entriesOf } from "../../src/lib/records";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { printedRows } from "./books";
import { typed, withCells } from "./edits";
import { withChange } from "./writer";

/** A leg is a place, or its inputs. */
export const tourOf = (date, legs, more = {}) => ({
  from: "Earth",
  start: dayOf(date),
  legs: legs.map((leg) => ({ ...fill(LEG_FIELDS, (key) => (key === "to" ? "Earth" : leg[key])), to: leg.to ?? leg })),
  ...more,
});

/** The workbook with a tour typed on its Itinerary sheet, and not yet calculated. */
export function withTour(book, { from, start, legs, crew, purse }) {
  const entries = { ItineraryFrom: from, ItineraryDate: isoDate(start), ItineraryCrew: crew, ItineraryPurse: purse };
  const table = new ListInBook(book, LEGS);
  return withChange(withCells(book, typed(entries)), {
    edits: table.rows.map((row, index) => table.edit(row, legs[index] ?? {})),
  });
}

const near = (value) => expect.closeTo(value, 7 - Math.log10(Math.abs(value) + 1));

/** Holds the Itinerary sheet's page to what the rules give. */
export function expectItinerary(book, design, tour, rules) {
  const rows = printedRows(book, "Itinerary");
  const legs = fly(design, tour, rules);
  const name = shipName(design);
  expect(rows[1]).toEqual([
    firstFailure(legs) ? `Note. ${name} falls short. ${verdictOn(legs)}` : `${name} can complete the voyage.`,
  ]);
  expect(rows.filter(([first]) => /^\d+\. /.test(first))).toEqual(
    legs.map((leg, index) => [
      ...[
        `${index + 1}. ${leg.from} to ${leg.to}`,
        isoDate(leg.leaves),
        isoDate(leg.arrives),
        near(leg.degrees),
        near(leg.days),
      ],
      ...[leg.supplyWeeksLeft, leg.chargeWeeksLeft, leg.crystalMonthsLeft, leg.moneyLeft].map(near),
      ...[leg.difficulty, leg.failure ? "NO" : "Yes"],
    ]),
  );
  const account = voyageAccount(legs, shipResult(design, rules).totalCost, rules);
  const under = rows.findIndex(([first]) => first === "The account") + 1;
  expect(rows.slice(under, -1).map(([, value]) => value)).toEqual([
    ...entriesOf(ACCOUNT_LINES).map(([key]) => near(account[key])),
    near(account.days),
    account.breakEvenFare === null ? "n/a" : near(account.breakEvenFare),
    account.yearsToPay === null ? "n/a" : near(account.yearsToPay),
  ]);
}

const FULL = { stay: 7, resupply: true, recharge: true, firstClass: 20, secondClass: 20, thirdClass: 20, freight: 100 };

export const orionsRun = (date) =>
  tourOf(
    date,
    ["Ganymede", "Earth"].map((to) => ({ to, ...FULL })),
  );

const often = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const anyPlace = fc.constantFrom(...PLACE.options.map(({ value }) => value));
const anyLeg = fc.record({
  ...{ to: anyPlace, acceleration: often(fc.constantFrom(0.1, 1, 3)), stay: fc.constantFrom(0, 2.5, 30) },
  ...{ resupply: fc.boolean(), recharge: fc.boolean(), newCrystals: fc.boolean() },
  ...{ firstClass: often(fc.nat(3)), thirdClass: often(fc.nat(3)), freight: often(fc.nat(20)) },
});

export const anyTour = fc
  .tuple(
    fc.integer({ min: 1600, max: 2390 }),
    fc.array(anyLeg, { minLength: 1, maxLength: 12 }),
    anyPlace,
    often(fc.nat(9000)),
  )
  .map(([year, legs, from, purse]) => tourOf(`${year}-02-27`, legs, { from, purse }));
