import type { Argument, LiveCall } from "../../../core/calculation";
import { nameOf } from "../../../core/figures";
import { USUAL_RULES, type Rules } from "../rules/figures";
import { isLunarRun, orbitOf, type Place, type Route } from "../rules/travel/journey";

/** A journey as a call of TRAVELDAYS. By name the function knows only the book's figures, so house rules go in as numbers. */
export function liveJourney({ from, to, acceleration, degrees }: Route, rules: Rules): LiveCall {
  const orbit = (place: Place) => nameOf(place === "Moon" ? "Earth" : place, "orbit");
  const end = (label: string, place: Place): [string, Argument] =>
    from === to || isLunarRun(from, to) || orbitOf(place, rules) === orbitOf(place, USUAL_RULES)
      ? [label, place]
      : [`${label} ${place}, orbit`, { formula: orbit(place) }];
  const movedMoon = isLunarRun(from, to) && rules.moonDistance !== USUAL_RULES.moonDistance;
  const given: LiveCall["given"] = [
    movedMoon ? ["Earth, orbit", { formula: "EarthOrbit" }] : end("From", from),
    movedMoon ? ["Moon, orbit", { formula: "EarthOrbit+MoonDistance" }] : end("To", to),
    ["Acceleration, g", acceleration],
    ["Degrees apart", movedMoon ? 0 : degrees],
  ];
  if (rules.gravity !== USUAL_RULES.gravity) given.push(["One g", { formula: "Gravity" }]);
  return { id: "TRAVELDAYS", label: "Days", unit: "days", given };
}
