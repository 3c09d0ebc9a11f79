/** How a number in each unit is shown. The pane, the command and the sheets' number formats all follow this. */
import { formatNumber, pounds, signed } from "./words";

const PLACES: Record<string, number> = {
  "cubic yards": 1,
  tons: 1,
  months: 1,
  mph: 0,
  inches: 2,
  ounces: 2,
  days: 2,
  weeks: 2,
  hours: 1,
  "million miles": 3,
  "miles a second": 0,
};

export function placesFor(unit: string): number | undefined {
  return PLACES[unit];
}

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "under 0.1%";
  if (chance < 1 && chance >= 0.9995) return "over 99.9%";
  return `${formatNumber(chance * 100, 1)}%`;
}

export function inUnit(value: number | string | null, unit = "", places = placesFor(unit)): string {
  if (value === null) return "n/a";
  if (typeof value === "string") return value;
  if (unit === "£") return pounds(value);
  if (unit === "$") return `$${formatNumber(value, 0)}`;
  if (unit === "modifier") return signed(value);
  if (unit === "chance") return percent(value);
  if (unit === "year") return String(value);
  const shown = formatNumber(value, places);
  return `${shown} ${shown === "1" ? unit.replace(/^(ton|week|day|hour|month|ounce)s$/, "$1").replace(/^people$/, "person") : unit}`.trim();
}

export const FEET_IN_A_MILE = 5280;

export const SECONDS_IN_A_DAY = 86_400;

export const DAYS_IN_A_WEEK = 7;

/** Feet per second squared. */
export const ONE_G = 32.2;

/** A label with its unit, unless the unit is never written or is in the label already. */
export const withUnit = ({ label, unit = "" }: { label: string; unit?: string }) =>
  unit === "modifier" || label.toLowerCase().includes(unit) ? label : `${label}, ${unit}`;

export const HOURS_IN_A_DAY = 24;
export const MONTHS_IN_A_YEAR = 12;
export const DAYS_IN_A_CENTURY = 36_525;
