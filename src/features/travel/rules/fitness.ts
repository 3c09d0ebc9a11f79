/** Whether a ship is fit for a journey. */
import { atEdge } from "../../../lib/maths/numbers";
import { inUnit } from "../../../lib/text/units";
import { formatNumber } from "../../../lib/text/words";
import { rulesOf, type Rules } from "../../catalogue/constants";
import type { EngineMake } from "../../catalogue/shipTables";
import type { Design } from "../../ship/rules/design";
import { isLunarRun, journey, type Route } from "./journey";
import { canCallAt, siteOf } from "./places";

/** The book calls its aim unreliable over long distances, and puts it on the lunar run. */
export const SHORT_RANGE_MAKE: EngineMake = "Tesla-Westinghouse";

export const isShortRange = (make: string, rules: Rules) => rules.makes[make]?.kind === SHORT_RANGE_MAKE;

export interface Demand {
  label: string;
  needs: string;
  has: string;
  isMet: boolean;
}

/** What the ship needs for the journey there and back, with no stay. */
export function demandsOn(ship: Design, route: Route, rules: Rules): Demand[] {
  const { roundTripWeeks } = journey(route, rules);
  const ends = new Set([route.from, route.to].map((place) => siteOf(place, rules)));
  const lasting = (label: string, weeks: number) => ({
    label,
    // Rounded up, so that a ship which falls just short is not shown as having enough.
    needs: inUnit(Math.ceil(atEdge(roundTripWeeks * 100)) / 100, "weeks"),
    has: inUnit(weeks, "weeks"),
    isMet: weeks >= roundTripWeeks,
  });
  const g = (acceleration: number) => `${formatNumber(acceleration, 3)} g`;
  const { maxAcceleration: most } = ship;
  const thrust = (label: string, needs: string, isMet: boolean) => ({ label, needs, has: g(most), isMet });
  return [
    lasting("Supplies", ship.supplyWeeks),
    lasting("Cores", ship.enduranceWeeks),
    thrust("Engines", g(route.acceleration), most >= route.acceleration),
    ...[...ends].flatMap((site) =>
      site.needs > 0
        ? thrust(
            `Leaving ${site.name}`,
            `${canCallAt(site, site.needs) ? "" : "over "}${g(site.needs)}`,
            canCallAt(site, most),
          )
        : [],
    ),
  ];
}

export const isBeyondRange = (design: Design, { from, to }: Pick<Route, "from" | "to">) =>
  isShortRange(design.engineMake, rulesOf(design)) && from !== to && !isLunarRun(from, to);
