/** How the steps of travel are written on a sheet. */

import { capitalised } from "../../../lib/text/words";
import { inBothEditions } from "../../../workbook/formula/derive";
import { meaningOfStep, scopeOf } from "../../ship/sheets/scope";
import { DEGREES } from "../rules/journey";
import { SKY_STEPS, TRAVEL_STEPS } from "../rules/steps";

export type Key = keyof typeof TRAVEL_STEPS;
export const ENDS = ["From", "To"] as const;

/** A step's formulas and its meaning. `cellOf` gives the cell for a name; a step that has none is written out. */
export function stepCell(key: Key, cellOf: (name: string) => string | undefined) {
  const step = TRAVEL_STEPS[key];
  return { ...meaningOfStep(step), ...inBothEditions(step, scopeOf(cellOf, TRAVEL_STEPS)) };
}

/** The names of the steps for one planet, at one end of a journey. `cellOf` knows FromMean, FromPlanet and so on. */
export function atEnd(end: string, day: string, cellOf: (name: string) => string) {
  const ofPlanet = (heading: string) => `INDEX(Places[${heading}],${cellOf(`${end}Planet`)})`;
  return (name: string): string | undefined => {
    if (["Longitude", "Motion", "Perihelion"].includes(name)) return `N(${ofPlanet(name)})`;
    if (name === "Day") return day;
    return name === "Ecc" || Object.keys(SKY_STEPS).map(capitalised).includes(name) ? cellOf(end + name) : undefined;
  };
}

/** Whether a journey is between these two places, either way. */
export const isLunar = (from: string, to: string) =>
  `OR(${from}&">"&${to}="Earth>Moon",${from}&">"&${to}="Moon>Earth")`;

/** A planet with no direction counts as farthest. */
export const datedAngle = (from: string, to: string, apart: string) =>
  `IF(OR(INDEX(Places[Dated],${from})="",INDEX(Places[Dated],${to})=""),${DEGREES.opposition},${apart})`;
