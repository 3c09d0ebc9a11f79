/** The quickest way to make a tour: when to start it, and in what order to take its stops. */
import type { Day } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import type { LongWork } from "../../../lib/longWork";
import type { Rules } from "../../catalogue/constants";
import { crossing, type Leg, type Tour } from "./itinerary";
import { siteOf, type Site } from "./places";

export const MOST_STOPS = 8;
/** Days. */
export const LONGEST_WINDOW = 36_525;
const BETWEEN_PAUSES = 500;

interface Stop {
  leg: Leg;
  site: Site;
}

const stopsOf = ({ legs }: Tour, rules: Rules) => legs.map((leg): Stop => ({ leg, site: siteOf(leg.to, rules) }));

/** When the ship is ready to leave the stop. */
const after = (from: Site, leaves: Day, { leg, site }: Stop, rules: Rules) =>
  leaves + crossing(from, site, leaves, leg.acceleration, rules).days + leg.stay;

function ending(from: Site, leaves: Day, stops: Stop[], rules: Rules): Day {
  return stops.reduce((day, stop, index) => after(stops[index - 1]?.site ?? from, day, stop, rules), leaves);
}

export interface Plan {
  tour: Tour;
  /** Stays included. */
  days: number;
}

/** Tries the tour's start day and the `window` days after it. The earliest wins a tie. */
export function* bestStart(tour: Tour, window: number, rules: Rules): LongWork<Plan> {
  const [from, stops] = [siteOf(tour.from, rules), stopsOf(tour, rules)];
  let best = { tour, days: Infinity };
  for (let wait = 0; wait <= window; wait++) {
    const start = tour.start + wait;
    const days = ending(from, start, stops, rules) - start;
    if (days < best.days - 1e-9) best = { tour: { ...tour, start }, days };
    if (wait % BETWEEN_PAUSES === 0) yield wait / (window + 1);
  }
  return best;
}

/** A final leg home stays last. Each stop keeps its stay, acceleration and load. The current order wins a tie. */
export function* bestOrder(tour: Tour, rules: Rules): LongWork<Plan> {
  const [home, stops] = [siteOf(tour.from, rules), stopsOf(tour, rules)];
  const last = stops.at(-1)?.site === home ? stops.splice(-1) : [];
  if (stops.length > MOST_STOPS)
    throw new InputError(`That is ${stops.length} stops to put in order, and the limit is ${MOST_STOPS}.`);
  let best = { order: stops, ends: ending(home, tour.start, [...stops, ...last], rules) };

  function extend(order: Stop[], day: Day, waiting: Stop[]): void {
    // The stays to come are the same in any order.
    if (waiting.reduce((least, { leg }) => least + leg.stay, day) >= best.ends) return;
    const at = order.at(-1)?.site ?? home;
    for (const next of waiting) visit(order, at, day, next, waiting);
    const ends = waiting.length === 0 ? ending(at, day, last, rules) : Infinity;
    if (ends < best.ends - 1e-9) best = { order, ends };
  }
  const visit = (order: Stop[], at: Site, day: Day, next: Stop, waiting: Stop[]) =>
    extend(
      [...order, next],
      after(at, day, next, rules),
      waiting.filter((stop) => stop !== next),
    );

  for (const [index, first] of stops.entries()) {
    yield index / stops.length;
    visit([], home, tour.start, first, stops);
  }
  return { tour: { ...tour, legs: [...best.order, ...last].map(({ leg }) => leg) }, days: best.ends - tour.start };
}
