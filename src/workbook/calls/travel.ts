import { BOOK } from "../../rules/book";
import { TRAVEL } from "../../rules/sources";
import {
  ALIGNMENT,
  DEGREES,
  degreesOf,
  distanceBetween,
  FEET_IN_A_MILE,
  isLunarRun,
  orbitOf,
  PLACE,
  SECONDS_IN_A_DAY,
} from "../../rules/travel/journey";
import { byWord, numberOrWord, type CallGroup, type Given } from "./call";

export function separationFormula(orbit: string, other: string, degrees: string): string {
  return `SQRT((${orbit}-${other})^2+4*${orbit}*${other}*SIN(RADIANS(${degrees})/2)^2)`;
}

export function peakSpeedFormula(millionMiles: string, acceleration: string, gravity: string | number): string {
  return `SQRT(${millionMiles}*1000000*${acceleration}*${gravity}/${FEET_IN_A_MILE})`;
}

function days(millionMiles: string, gravity: string | number): string {
  return `2*SQRT(${millionMiles}*1000000*${FEET_IN_A_MILE}/(acceleration*${gravity}))/${SECONDS_IN_A_DAY}`;
}

function distance(given: Given): string {
  const orbit = (end: string) => numberOrWord(given, end, PLACE, (place) => orbitOf(place, BOOK));
  const [a, b] = [orbit("from"), orbit("to")];
  const alignment = given.constant("alignment");
  const degrees = ALIGNMENT.read(alignment) ? degreesOf(ALIGNMENT.read(alignment)!) : alignment;
  const across =
    degrees === DEGREES.conjunction
      ? `ABS(${a}-${b})`
      : degrees === DEGREES.opposition
        ? `(${a}+${b})`
        : separationFormula(a, b, numberOrWord(given, "alignment", ALIGNMENT, degreesOf));

  // Two names can be the same place, or the two ends of the lunar run. Two orbits cannot.
  const [from, to] = [given.constant("from"), given.constant("to")];
  if (a === "from" || b === "to") return across;
  const [start, end] = [PLACE.read(from), PLACE.read(to)];
  if (start && end) return start === end || isLunarRun(start, end) ? `${distanceBetween(start, end, 0, BOOK)}` : across;
  const isMoon = (side: string) => byWord(given, side, PLACE, (place) => Number(place === "Moon"));
  const neighbours = `AND(NOT(ISNUMBER(from)),NOT(ISNUMBER(to)),${a}=${b})`;
  return `IF(${neighbours},IF(${isMoon("from")}=${isMoon("to")},0,${BOOK.moonDistance}),${across})`;
}

export const TRAVEL_CALLS: CallGroup = {
  title: "Travel",
  source: TRAVEL,
  calls: {
    TRAVELDAYS: {
      parameters: `from to acceleration alignment="conjunction" gravity=${BOOK.gravity}`,
      example: '"Earth","Mars",0.5',
      twin: (given) => days(distance(given), "gravity"),
    },
    TRAVELDISTANCE: {
      parameters: 'from to alignment="conjunction"',
      example: '"Earth","Mars","opposition"',
      twin: distance,
    },
    DISTANCEDAYS: {
      parameters: "millionMiles acceleration",
      example: "46.5,0.5",
      twin: days("millionMiles", BOOK.gravity),
    },
    PEAKSPEED: {
      parameters: "millionMiles acceleration",
      example: "46.5,0.5",
      twin: peakSpeedFormula("millionMiles", "acceleration", BOOK.gravity),
    },
    ORBITRADIUS: {
      parameters: "place",
      example: '"Jupiter"',
      twin: (given) => byWord(given, "place", PLACE, (place) => orbitOf(place, BOOK)),
    },
    TRAVELTABLE: { parameters: 'acceleration alignment="conjunction"', example: '1,"opposition"' },
  },
};
