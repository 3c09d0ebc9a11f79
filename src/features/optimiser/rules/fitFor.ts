/** The cheapest version of a design that can complete a tour: the same hull and payload, with new stores and engines. */
import { InputError } from "../../../lib/fields/kinds";
import type { LongWork } from "../../../lib/longWork";
import { atEdge, greatestOf } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Rules } from "../../catalogue/constants";
import type { Design } from "../../ship/rules/design";
import { shipNumbers } from "../../ship/rules/result";
import { isShortRange } from "../../travel/rules/fitness";
import { fly, verdictOn, type Tour } from "../../travel/rules/itinerary";
import { canCallAt, siteOf } from "../../travel/rules/places";
import { lifted, startingLimits } from "./limits";
import { optimise } from "./optimise";
import { ACCELERATION_STEP } from "./space";

const LOADS = ["berths", "people", "hold"];

export function* fitFor(design: Design, tour: Tour, rules: Rules): LongWork<Design> {
  const legs = fly(design, tour, rules);
  const sites = [tour.from, ...legs.map(({ to }) => to)].map((place) => siteOf(place, rules));
  const wholeWeeks = (used: number[]) => Math.max(1, Math.ceil(atEdge(greatestOf(used))));
  const thrusts = sites.map((site) => site.needs + (canCallAt(site, site.needs) ? 0 : ACCELERATION_STEP));
  const isLocal = sites.every(({ planet }) => planet.name === "Earth");
  const makes = keysOf(rules.makes).filter((make) => isLocal || !isShortRange(make, rules));
  const start: Design = {
    ...design,
    supplyWeeks: wholeWeeks(legs.map((leg) => design.supplyWeeks - leg.supplyWeeksAfterStay)),
    enduranceWeeks: wholeWeeks(legs.map((leg) => design.enduranceWeeks - leg.chargeWeeksLeft)),
    maxAcceleration: greatestOf([...thrusts, ...legs.map(({ acceleration }) => acceleration)]),
    engineMake: makes.find((make) => make === design.engineMake) ?? makes[0] ?? design.engineMake,
  };
  const fitted = fly(start, tour, rules);
  if (fitted.some(({ failure }) => LOADS.includes(failure?.what ?? ""))) {
    const overloaded = fitted.map((leg) =>
      LOADS.includes(leg.failure?.what ?? "") ? leg : { ...leg, failure: undefined },
    );
    throw new InputError(`${verdictOn(overloaded)} Lighten that leg, or give the ship more room.`);
  }
  const life = shipNumbers(design, rules).crystalLifeMonths;
  const { best } = yield* optimise(
    start,
    {
      // BODY depends on mass, and the result may be lighter.
      ...lifted(startingLimits(design, rules), ["body"]),
      crystalLife: greatestOf(legs.map((leg) => life - leg.crystalMonthsLeft)),
      vary: ["enginePairs", "engineMake", "atmosphericPairs"],
      makes,
    },
    rules,
  );
  return best.design;
}
