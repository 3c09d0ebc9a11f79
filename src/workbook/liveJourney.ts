import { BOOK, type Rules } from "../rules/book";
import { nameOf } from "../rules/figures";
import { isLunarRun, orbitOf, type Place, type Route } from "../rules/travel/journey";
import type { Argument, LiveCall } from "./insert";

/** A journey as a call of TRAVELDAYS. By name the function knows only the book's figures, so house rules go in as numbers. */
export function liveJourney({ from, to, acceleration, degrees }: Route, rules: Rules): LiveCall {
  const orbit = (place: Place) => nameOf(place === "Moon" ? "Earth" : place, "orbit");
  const end = (label: string, place: Place): [string, Argument] =>
    from === to || isLunarRun(from, to) || orbitOf(place, rules) === orbitOf(place, BOOK)
      ? [label, place]
      : [`${label} ${place}, orbit`, { formula: orbit(place) }];
  const movedMoon = isLunarRun(from, to) && rules.moonDistance !== BOOK.moonDistance;
  const given: LiveCall["given"] = [
    movedMoon ? ["Earth, orbit", { formula: "EarthOrbit" }] : end("From", from),
    movedMoon ? ["Moon, orbit", { formula: "EarthOrbit+MoonDistance" }] : end("To", to),
    ["Acceleration, g", acceleration],
    ["Degrees apart", movedMoon ? 0 : degrees],
  ];
  if (rules.gravity !== BOOK.gravity) given.push(["One g", { formula: "Gravity" }]);
  return { id: "TRAVELDAYS", label: "Days", given };
}
