import { DAY, type Day } from "../../../lib/dates/dates";
import { ANGLE_IN_DEGREES, either, NOT_NEGATIVE, POSITIVE } from "../../../lib/fields/kinds";
import { withWorking } from "../../../lib/rules/working";
import { optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { byWord, numberOrWord, type Given } from "../../../workbook/functions/given";
import { USUAL_RULES, usualExcept } from "../../catalogue/constants";
import { TRAVEL } from "../../catalogue/source";
import { plainFrom } from "../../ship/functions/plain";
import { peakSpeed } from "../rules/compiled";
import { ALIGNMENT, daysToCross, DEGREES, degreesOf, distanceBetween, journey, orbitOf } from "../rules/journey";
import { angleBetween } from "../rules/orrery";
import { PLACE, PLANET_NAMES, siteOf, type Place } from "../rules/places";
import { TRAVEL_STEPS } from "../rules/steps";

const END = required(
  either(PLACE, { ...POSITIVE, accepts: "an orbit above 0 million miles" }),
  'A planet, a moon such as "Ganymede", "Ceres", or any other place by its orbit in millions of miles.',
);
const APART = optional(
  either(ALIGNMENT, ANGLE_IN_DEGREES),
  "conjunction",
  '"conjunction" (nearest, the default), "opposition" (farthest), or up to 360 degrees apart as seen from the Sun.',
);
const DISTANCE = required(NOT_NEGATIVE, "The distance, in millions of miles.");
const ACCELERATION = required(POSITIVE, "Average acceleration, in g.");

function distance(given: Given): string {
  const orbit = (end: string) => numberOrWord(given, end, PLACE, (place) => orbitOf(place, USUAL_RULES));
  const [a, b] = [orbit("from"), orbit("to")];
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
            Angle: numberOrWord(given, "alignment", ALIGNMENT, degreesOf),
          })(given);

  // Two names can be the same place, or a planet and its moon. Two orbits cannot.
  const [from, to] = [given.constant("from"), given.constant("to")];
  if (a === "from" || b === "to") return across;
  const [start, end] = [PLACE.read(from), PLACE.read(to)];
  if (start && end)
    return orbitOf(start, USUAL_RULES) === orbitOf(end, USUAL_RULES)
      ? `${distanceBetween(start, end, 0, USUAL_RULES)}`
      : across;
  const fromPlanet = (side: string) => byWord(given, side, PLACE, (place) => siteOf(place, USUAL_RULES).fromPlanet);
  const neighbours = `AND(NOT(ISNUMBER(from)),NOT(ISNUMBER(to)),${a}=${b})`;
  return `IF(${neighbours},ABS(${fromPlanet("from")}-${fromPlanet("to")}),${across})`;
}

/** A bare orbit has no elements, so it is farthest. */
function degreesOn(from: Place | number, to: Place | number, day: Day): number {
  const planet = (end: Place | number) =>
    typeof end === "string" ? siteOf(end, USUAL_RULES).planet : { name: "", orbit: end };
  return angleBetween(planet(from), planet(to), day);
}

export const TRAVEL_CALLS: CallGroup = {
  title: "Travel",
  source: TRAVEL,
  calls: {
    TRAVELDAYS: customFunction({
      description: "Days for a journey between two places, accelerating half way and braking the rest.",
      parameters: {
        from: END,
        to: END,
        acceleration: required(POSITIVE, "Average acceleration, in g. Commercial ships manage about 0.5."),
        alignment: APART,
        gravity: optional(
          POSITIVE,
          USUAL_RULES.gravity,
          "House rule: one g in feet a second each second, in place of 32.2.",
        ),
      },
      example: '"Earth","Mars",0.5',
      work: ({ from, to, acceleration, alignment, gravity }) =>
        daysToCross(
          distanceBetween(from, to, degreesOf(alignment), USUAL_RULES),
          acceleration,
          usualExcept({ gravity }),
        ),
      plainFormula: plainFrom(TRAVEL_STEPS, "crossing", (given) => ({ Distance: distance(given) })),
    }),

    TRAVELDAYSON: customFunction({
      description: "Days for a journey that leaves on a date. A place given by its orbit is taken at its farthest.",
      parameters: {
        from: END,
        to: END,
        acceleration: ACCELERATION,
        date: required(DAY, 'An Excel date in the usual 1900 system, or text such as "1889-03-04".'),
      },
      example: '"Earth","Mars",0.5,"1909-09-24"',
      work: ({ from, to, acceleration, date }) =>
        daysToCross(distanceBetween(from, to, degreesOn(from, to, date), USUAL_RULES), acceleration, USUAL_RULES),
      working: ({ from, to, acceleration, date }) =>
        withWorking((note) =>
          journey({ from, to, acceleration, degrees: degreesOn(from, to, date) }, USUAL_RULES, note),
        ).working,
    }),

    TRAVELDISTANCE: customFunction({
      description: "Distance between two places, in millions of miles.",
      parameters: { from: END, to: END, alignment: APART },
      example: '"Earth","Mars","opposition"',
      work: ({ from, to, alignment }) => distanceBetween(from, to, degreesOf(alignment), USUAL_RULES),
      plainFormula: distance,
    }),

    DISTANCEDAYS: customFunction({
      description: "Days to cross a distance, accelerating half way and braking the rest.",
      parameters: { millionMiles: DISTANCE, acceleration: ACCELERATION },
      example: "46.5,0.5",
      work: ({ millionMiles, acceleration }) => daysToCross(millionMiles, acceleration, USUAL_RULES),
      plainFormula: plainFrom(TRAVEL_STEPS, "crossing", { Distance: "millionMiles" }),
    }),

    PEAKSPEED: customFunction({
      description: "Speed at the half-way point of a journey, in miles a second.",
      parameters: { millionMiles: DISTANCE, acceleration: ACCELERATION },
      example: "46.5,0.5",
      work: ({ millionMiles, acceleration }) => peakSpeed({ distance: millionMiles, acceleration }, USUAL_RULES),
      plainFormula: plainFrom(TRAVEL_STEPS, "peakSpeed", { Distance: "millionMiles" }),
    }),

    ORBITRADIUS: customFunction({
      description: "Distance of a planet from the Sun, in millions of miles.",
      parameters: { place: required(PLACE, 'A planet, a moon such as "Ganymede", or "Ceres".') },
      example: '"Jupiter"',
      work: ({ place }) => orbitOf(place, USUAL_RULES),
      plainFormula: (given) => byWord(given, "place", PLACE, (place) => orbitOf(place, USUAL_RULES)),
    }),

    TRAVELTABLE: customFunction({
      description: "A table of days between every two planets. It spills over 10 rows and 10 columns.",
      parameters: { acceleration: ACCELERATION, alignment: APART },
      result: "table",
      example: '1,"opposition"',
      work({ acceleration, alignment }) {
        const daysBetween = (from: Place, to: Place) =>
          journey({ from, to, acceleration, degrees: degreesOf(alignment) }, USUAL_RULES).days;
        return [
          ["Days", ...PLANET_NAMES],
          ...PLANET_NAMES.map((from) => [from, ...PLANET_NAMES.map((to) => daysBetween(from, to))]),
        ];
      },
    }),
  },
};
