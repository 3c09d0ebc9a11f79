/** The itinerary command. */
import { rulesOf, type Rules } from "../../features/catalogue/constants";
import { columns, shipName } from "../../features/ship/rules/record";
import { shipNumbers } from "../../features/ship/rules/result";
import { COSTS, voyageAccount } from "../../features/travel/rules/account";
import { firstFailure, fly, LEG_FIELDS, verdictOn, type Leg } from "../../features/travel/rules/itinerary";
import { placesUnder } from "../../features/travel/rules/places";
import { readTravelRules } from "../../features/travel/sheets/places";
import { DAY, isoDate } from "../../lib/dates/dates";
import { accept, fill, InputError } from "../../lib/fields/kinds";
import { entriesOf } from "../../lib/records";
import { formatNumber, pounds } from "../../lib/text/words";
import { loadWithBook } from "./files";

function legsVia(via: string, rules: Rules): Leg[] {
  const fields = { ...LEG_FIELDS, to: { ...LEG_FIELDS.to, kind: placesUnder(rules) } };
  return via.split(",").map((stop, index) => {
    const [to, stay, ...more] = stop.split(":");
    const what = `Stop ${index + 1} of --via`;
    if (more.length > 0) throw new InputError(`${what} must be PLACE or PLACE:DAYS.`);
    const given: Record<string, string | undefined> = { to, stay };
    return fill(
      fields,
      (key) => given[key],
      (key) => (key === "stay" ? `The stay at ${what.toLowerCase()}` : what),
    );
  });
}

export async function itineraryOf(given: string, options: { start: string; via: string; ship?: string }) {
  const { design, more: places } = await loadWithBook(given, (book) => readTravelRules(book).places, options.ship);
  const rules = { ...rulesOf(design), places };
  const tour = { from: "Earth", start: accept("--start", DAY, options.start), legs: legsVia(options.via, rules) };
  const legs = fly(design, tour, rules);
  const account = voyageAccount(legs, shipNumbers(design, rules).totalCost, rules);
  const data = {
    legs: legs.map(({ from, to, days, arrives, supplyWeeksLeft, chargeWeeksLeft }) => ({
      from,
      to,
      days,
      arrives: isoDate(arrives),
      supplyWeeksLeft,
      chargeWeeksLeft,
    })),
    firstFailure: firstFailure(legs),
  };
  const table = columns([
    ["Leg", "Days", "Arrives", "Supplies, weeks", "Charge, weeks", "Crystals, months", "Difficulty"],
    ...legs.map((leg, index) => [
      `${index + 1}. ${leg.from} to ${leg.to}`,
      leg.days.toFixed(2),
      isoDate(leg.arrives),
      ...[leg.supplyWeeksLeft, leg.chargeWeeksLeft, leg.crystalMonthsLeft].map((left) => left.toFixed(2)),
      formatNumber(leg.difficulty),
    ]),
  ]);
  const costs = entriesOf({ ...COSTS, profit: "In all" }).map(([key, label]) => [
    label,
    pounds(Math.abs(account[key])),
  ]);
  const title = `${shipName(design)}, leaving Earth on ${isoDate(tour.start)}. The table shows what is left on arrival.`;
  return { data, text: [title, "", ...table, "", verdictOn(legs), "", ...columns(costs)].join("\n") };
}
