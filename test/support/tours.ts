import { shipName } from "../../src/features/ship/rules/record";
import { shipResult } from "../../src/features/ship/rules/result";
import { planOf } from "../../src/features/template/template";
import { ACCOUNT_LINES, voyageAccount } from "../../src/features/travel/rules/account";
import { firstFailure, fly, LEG_FIELDS, verdictOn } from "../../src/features/travel/rules/itinerary";
import { LEG_ENTRIES, legNameOf, MOST_LEGS } from "../../src/features/travel/sheets/tour";
import { dayOf, isoDate } from "../../src/lib/dates/dates";
import { fill } from "../../src/lib/fields/kinds";
import { entriesOf } from "../../src/lib/records";
import { areaOf, gridOf } from "../../src/workbook/model/address";
import { sheetNamed } from "../../src/workbook/model/book";

/** A leg is a place, or its inputs. */
export const tourOf = (date, legs, more = {}) => ({
  from: "Earth",
  start: dayOf(date),
  legs: legs.map((leg) => ({ ...fill(LEG_FIELDS, (key) => (key === "to" ? "Earth" : leg[key])), to: leg.to ?? leg })),
  ...more,
});

/** What to type on the Itinerary sheet. */
export const tourEntries = ({ from, start, legs, crew, purse }) => ({
  ...{ ItineraryFrom: from, ItineraryDate: isoDate(start), ItineraryCrew: crew, ItineraryPurse: purse },
  ...Object.fromEntries(
    [...Array(MOST_LEGS).keys()].flatMap((row) =>
      Object.keys(LEG_ENTRIES).map((key) => {
        const value = legs[row]?.[key];
        return [legNameOf(row, key), typeof value === "boolean" ? (value ? "yes" : "no") : value];
      }),
    ),
  ),
});

const near = (value) => expect.closeTo(value, 7 - Math.log10(Math.abs(value) + 1));

/** Holds the Itinerary sheet's page to what the rules give. */
export function expectItinerary(book, design, tour, rules) {
  const { cells } = sheetNamed(book, "Itinerary");
  const rows = gridOf(areaOf(planOf("Itinerary", []).print.area)).map((row) =>
    row.map((address) => cells[address]?.value ?? "").filter((value) => value !== ""),
  );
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
        near(leg.degrees),
        near(leg.days),
        isoDate(leg.arrives),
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
    account.breakEvenFare === null ? "–" : near(account.breakEvenFare),
    account.yearsToPay === null ? "Never" : near(account.yearsToPay),
  ]);
}

const FULL = { stay: 7, resupply: true, recharge: true, firstClass: 20, secondClass: 20, thirdClass: 20, freight: 100 };

export const orionsRun = (date) =>
  tourOf(
    date,
    ["Ganymede", "Earth"].map((to) => ({ to, ...FULL })),
  );
