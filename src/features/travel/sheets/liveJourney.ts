import type { Argument, LiveCall } from "../../../lib/rules/calculation";
import { nameOf } from "../../../lib/rules/constants";
import { USUAL_RULES, type Rules } from "../../catalogue/constants";
import { distanceBetween, orbitOf, type Route } from "../rules/journey";
import { PLACE, PLANET_NAMES, siteOf, type Place } from "../rules/places";

/** A journey as a call of TRAVELDAYS. It knows only built-in places and their default orbits, so others go in as orbits. */
export function liveJourney({ from, to, acceleration, degrees }: Route, rules: Rules): LiveCall {
  const isBuiltIn = (place: Place) => PLACE.read(place) === place;
  const orbit = (place: Place): Argument => {
    const { name, orbit: miles } = siteOf(place, rules).planet;
    const isOnRules = PLANET_NAMES.some((planet) => planet === name && rules.planets[planet].orbit === miles);
    return isOnRules ? { formula: nameOf(name, "orbit") } : miles;
  };
  const end = (label: string, place: Place): [string, Argument] =>
    isBuiltIn(place) && orbitOf(place, rules) === orbitOf(place, USUAL_RULES)
      ? [label, place]
      : [`${label} ${place}, orbit`, orbit(place)];

  const apart = distanceBetween(from, to, degrees, rules);
  const isLocal = siteOf(from, rules).planet === siteOf(to, rules).planet;
  const isAsUsual = [from, to].every(isBuiltIn) && apart === distanceBetween(from, to, degrees, USUAL_RULES);
  const isOnRules = [from, to].every((place) => ["Earth", "Moon"].includes(place)) && apart === rules.moonDistance;
  const ends: LiveCall["given"] = !isLocal
    ? [end("From", from), end("To", to)]
    : isAsUsual
      ? [
          ["From", from],
          ["To", to],
        ]
      : isOnRules
        ? [
            ["Earth, orbit", { formula: "EarthOrbit" }],
            ["Moon, orbit", { formula: "EarthOrbit+MoonDistance" }],
          ]
        : [
            [`${from}, orbit`, orbitOf(from, rules)],
            [`${to}, orbit`, orbitOf(from, rules) + apart],
          ];
  const given: LiveCall["given"] = [
    ...ends,
    ["Acceleration, g", acceleration],
    ["Degrees apart", isLocal && !isAsUsual ? 0 : degrees],
  ];
  if (rules.gravity !== USUAL_RULES.gravity) given.push(["One g", { formula: "Gravity" }]);
  return { id: "TRAVELDAYS", label: "Days", unit: "days", given };
}
