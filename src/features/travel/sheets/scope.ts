/** How the steps of travel are written on a sheet. */

import { inBothEditions } from "../../../workbook/formula/derive";
import { meaningOfStep, scopeOf } from "../../ship/sheets/scope";
import { TRAVEL_STEPS } from "../rules/steps";

export type Key = keyof typeof TRAVEL_STEPS;
export const ENDS = ["From", "To"] as const;

/** A step's formulas and its meaning. `cellOf` gives the cell for a name; a step that has none is written out. */
export function stepCell(key: Key, cellOf: (name: string) => string | undefined) {
  const step = TRAVEL_STEPS[key];
  return { ...meaningOfStep(step), ...inBothEditions(step, scopeOf(cellOf, TRAVEL_STEPS)) };
}

/** Whether a journey is between these two places, either way. */
export const isLunar = (from: string, to: string) => `OR(${from}&${to}="EarthMoon",${from}&${to}="MoonEarth")`;
