/** The numbers in formulas that are no rule of the game. The Rules sheet names them, and they cannot be changed. */

import {
  DAYS_IN_A_CENTURY,
  DAYS_IN_A_WEEK,
  FEET_IN_A_MILE,
  HOURS_IN_A_DAY,
  MONTHS_IN_A_YEAR,
  SECONDS_IN_A_DAY,
} from "../../lib/text/units";

/** What private and commercial ships average, and what the book's tables assume. */
export const CRUISING_ACCELERATION = 0.5;

export const FACTORS: Record<string, [label: string, value: number]> = {
  FeetPerMile: ["Feet in a mile", FEET_IN_A_MILE],
  FeetPerMillionMiles: ["Feet in a million miles", FEET_IN_A_MILE * 1e6],
  SecondsPerDay: ["Seconds in a day", SECONDS_IN_A_DAY],
  HoursPerDay: ["Hours in a day", HOURS_IN_A_DAY],
  DaysPerWeek: ["Days in a week", DAYS_IN_A_WEEK],
  MonthsPerYear: ["Months in a year", MONTHS_IN_A_YEAR],
  DaysPerCentury: ["Days in a century", DAYS_IN_A_CENTURY],
  DayOf2000: ["Days from 1970 to 2000", 10_957],
  Cruising: ["A merchant's g, section 3.8", CRUISING_ACCELERATION],
};
