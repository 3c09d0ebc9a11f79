/** When an invention is ready, and when monthly money falls due. The source gives only weeks and pounds a month. */
import { dayOf, isoDate, type Day } from "../../../lib/dates/dates";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";

const LONGEST_MONTH = 31;

const dayOfMonth = (day: Day) => Number(isoDate(day).slice(-2));

export function readyOn(began: string | undefined, weeks: number): Day | undefined {
  const day = dayOf(began ?? "");
  return day === undefined ? undefined : day + weeks * DAYS_IN_A_WEEK;
}

/** The first of the next month. */
export function payDayAfter(day: Day): Day {
  const inNextMonth = Math.floor(day) - dayOfMonth(day) + 1 + LONGEST_MONTH;
  return inNextMonth - dayOfMonth(inNextMonth) + 1;
}

/** Each first of a month after one day, up to and including another. */
export function payDays(after: Day, until: Day): Day[] {
  const days: Day[] = [];
  if (after < until) for (let day = payDayAfter(after); day <= until; day = payDayAfter(day)) days.push(day);
  return days;
}
