import { DAY, type Day } from "../../../lib/dates/dates";
import { ANGLE_IN_DEGREES, either, NOT_NEGATIVE, POSITIVE } from "../../../lib/fields/kinds";
import { withWorking } from "../../../lib/rules/working";
import { optional, replacing, required } from "../../../workbook/functions/arguments";
import { type CallGroup } from "../../../workbook/functions/call";
import { byWord, numberOr, type Given } from "../../../workbook/functions/given";
import { USUAL_RULES, type Rules } from "../../catalogue/constants";
import { TRAVEL } from "../../catalogue/source";
import { plainFrom } from "../../ship/functions/plain";
import { except, numberOrRow, orClubs, rowOf, ruledFunction } from "../../ship/functions/ruled";
import { peakSpeed } from "../rules/compiled";
import { ALIGNMENT, daysToCross, DEGREES, degreesOf, distanceBetween, journey, orbitOf } from "../rules/journey";
import { angleBetween } from "../rules/orrery";
import { PLACE, rowsUnder, siteOf, type Place } from "../rules/places";
import { TRAVEL_STEPS } from "../rules/steps";
import { placeFormulas } from "./plainPlaces";

const placesUnder = rowOf("Places", (rules) => rowsUnder(rules).map(({ name }) => name), PLACE);
const ORBIT = { ...POSITIVE, accepts: "an orbit above 0 million miles" };
const END = orClubs(
  numberOrRow(ORBIT, placesUnder),
  required(
    either(PLACE, ORBIT),
    'A planet, a moon such as "Ganymede", "Ceres", a club\'s place, or any other by its orbit in millions of miles.',
  ),
);
const APART = optional(
  either(ALIGNMENT, ANGLE_IN_DEGREES),
  "conjunction",
  '"conjunction" (nearest, the default), "opposition" (farthest), or up to 360 degrees apart as seen from the Sun.',
);
const DISTANCE = required(NOT_NEGATIVE, "The distance, in millions of miles.");
const ACCELERATION = required(POSITIVE, "Average acceleration, in g.");

function distance(given: Given): string {
  const [start, end] = [placeFormulas(given, "from"), placeFormulas(given, "to")];
  const [a, b] = [numberOr(given, "from", start.orbit), numberOr(given, "to", end.orbit)];
  const alignment = given.constant("alignment");
  const word = ALIGNMENT.read(alignment);
  const degrees = word ? degreesOf(word) : alignment;
  const across =
    degrees === DEGREES.conjunction
      ? `ABS(${a}-${b})`
      : degrees === DEGREES.opposition
        ? `(${a}+${b})`
        : plainFrom(TRAVEL_STEPS, "distance", {
            FromOrbit: a,
            ToOrbit: b,
            Angle: numberOr(given, "alignment", byWord(given, "alignment", ALIGNMENT, degreesOf)),
          })(given);

  // Two names can be the same place, or a planet and its moon. Two orbits cannot.
  if (a === "from" || b === "to") return across;
  const local = `ABS(${start.fromPlanet}-${end.fromPlanet})`;
  const areWords = ["from", "to"].every((side) => given.constant(side) !== undefined);
  if (areWords && !given.hasTables) return start.planet === end.planet ? local : across;
  const samePlanet = `IF(${start.planet}=${end.planet},${local},${across})`;
  const planets = `${numberOr(given, "from", start.planet)}=${numberOr(given, "to", end.planet)}`;
  return areWords ? samePlanet : `IF(AND(NOT(ISNUMBER(from)),NOT(ISNUMBER(to)),${planets}),${local},${across})`;
}

/** A bare orbit has no elements, so it is farthest. */
function degreesOn(from: Place | number, to: Place | number, day: Day, rules: Rules): number {
  const planet = (end: Place | number) =>
    typeof end === "string" ? siteOf(end, rules).planet : { name: "", orbit: end };
  return angleBetween(planet(from), planet(to), day);
}

export const TRAVEL_CALLS: CallGroup = {
  title: "Travel",
  source: TRAVEL,
  calls: {
    TRAVELDAYS: ruledFunction({
      description: "Days for a journey between two places, accelerating half way and braking the rest.",
      parameters: {
        from: END,
        to: END,
        acceleration: required(POSITIVE, "Average acceleration, in g. Commercial ships manage about 0.5."),
        alignment: APART,
        gravity: replacing(
          "Gravity",
          optional(POSITIVE, USUAL_RULES.gravity, "House rule: one g in feet a second each second, in place of 32.2."),
        ),
      },
      example: '"Earth","Mars",0.5',
      work: ({ from, to, acceleration, alignment, gravity }, rules) =>
        daysToCross(distanceBetween(from, to, degreesOf(alignment), rules), acceleration, except(rules, { gravity })),
      plainFormula: plainFrom(TRAVEL_STEPS, "crossing", (given) => ({ Distance: distance(given) })),
    }),

    TRAVELDAYSON: ruledFunction({
      description: "Days for a journey that leaves on a date. A place given by its orbit is taken at its farthest.",
      parameters: {
        from: END,
        to: END,
        acceleration: ACCELERATION,
        date: required(DAY, 'An Excel date in the usual 1900 system, or text such as "1889-03-04".'),
      },
      example: '"Earth","Mars",0.5,"1909-09-24"',
      work: ({ from, to, acceleration, date }, rules) =>
        daysToCross(distanceBetween(from, to, degreesOn(from, to, date, rules), rules), acceleration, rules),
      working: ({ from, to, acceleration, date }, rules) =>
        withWorking((note) =>
          journey({ from, to, acceleration, degrees: degreesOn(from, to, date, rules) }, rules, note),
        ).working,
    }),

    TRAVELDISTANCE: ruledFunction({
      description: "Distance between two places, in millions of miles.",
      parameters: { from: END, to: END, alignment: APART },
      example: '"Earth","Mars","opposition"',
      work: ({ from, to, alignment }, rules) => distanceBetween(from, to, degreesOf(alignment), rules),
      plainFormula: distance,
    }),

    DISTANCEDAYS: ruledFunction({
      description: "Days to cross a distance, accelerating half way and braking the rest.",
      parameters: { millionMiles: DISTANCE, acceleration: ACCELERATION },
      example: "46.5,0.5",
      work: ({ millionMiles, acceleration }, rules) => daysToCross(millionMiles, acceleration, rules),
      plainFormula: plainFrom(TRAVEL_STEPS, "crossing", { Distance: "millionMiles" }),
    }),

    PEAKSPEED: ruledFunction({
      description: "Speed at the half-way point of a journey, in miles a second.",
      parameters: { millionMiles: DISTANCE, acceleration: ACCELERATION },
      example: "46.5,0.5",
      work: ({ millionMiles, acceleration }, rules) => peakSpeed({ distance: millionMiles, acceleration }, rules),
      plainFormula: plainFrom(TRAVEL_STEPS, "peakSpeed", { Distance: "millionMiles" }),
    }),

    ORBITRADIUS: ruledFunction({
      description: "Distance of a planet from the Sun, in millions of miles.",
      parameters: { place: orClubs(placesUnder, required(PLACE, 'A planet, a moon such as "Ganymede", or "Ceres".')) },
      example: '"Jupiter"',
      work: ({ place }, rules) => orbitOf(place, rules),
      plainFormula: (given) => placeFormulas(given, "place").orbit,
    }),

    TRAVELTABLE: ruledFunction({
      description:
        "A table of days between every two planets. It spills over 10 rows and 10 columns, and one more of each for a club's planet.",
      parameters: { acceleration: ACCELERATION, alignment: APART },
      result: "table",
      example: '1,"opposition"',
      work({ acceleration, alignment }, rules) {
        const planets = rowsUnder(rules).flatMap(({ name, moonOf }) => (moonOf || name === "Ceres" ? [] : name));
        const daysBetween = (from: Place, to: Place) =>
          daysToCross(distanceBetween(from, to, degreesOf(alignment), rules), acceleration, rules);
        return [["Days", ...planets], ...planets.map((from) => [from, ...planets.map((to) => daysBetween(from, to))])];
      },
    }),
  },
};
