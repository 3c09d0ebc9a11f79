/** A ship's condition in words, for its card and the pane. It leaves out the secret crystal life. */
import { shownDate } from "../../../lib/dates/dates";
import { entriesOf } from "../../../lib/records";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { counted, formatNumber, pounds, signed } from "../../../lib/text/words";
import { placeInSentence } from "../../travel/rules/places";
import { STOCKS, WRECKED, type PublicCondition } from "./condition";
import type { Consequence } from "./events";
import { ENTRY_FIELDS } from "./journal";

/** These are shown even at 0. */
export const ALWAYS_SHOWN = ["supplies", "charge", "crystalAge", "workingPairs"];

export function whereabouts({ day, place, weeksInFlight }: PublicCondition): string {
  const aloft = `${counted(weeksInFlight * DAYS_IN_A_WEEK, "day")} out from ${placeInSentence(place)}`;
  const where = place === WRECKED ? "wrecked" : weeksInFlight > 0 ? aloft : place && `at ${placeInSentence(place)}`;
  return [shownDate(day), where].filter(Boolean).join(", ");
}

export const publicCondition = (condition: PublicCondition): [label: string, shown: string][] => [
  ["Purse", pounds(condition.money)],
  ...entriesOf(STOCKS).flatMap(([key, { label }]): [string, string][] =>
    condition[key] !== 0 || ALWAYS_SHOWN.includes(key) ? [[label, formatNumber(condition[key])]] : [],
  ),
];

/** "Cannon shells -1 · Hull damage +1" */
export function changesInWords({ change = {}, clears = [], hours, isWrecked }: Consequence): string {
  const shown = entriesOf({ wounds: ENTRY_FIELDS.wounds, ...STOCKS });
  const parts = shown.flatMap(([key, { label }]) =>
    clears.some((each) => each === key) ? `${label} back to 0` : change[key] ? `${label} ${signed(change[key])}` : [],
  );
  return [
    isWrecked && "Wrecked",
    hours && `Takes ${counted(hours, "hour")}`,
    change.money && `Purse ${signed(change.money, pounds)}`,
    ...parts,
  ]
    .filter(Boolean)
    .join(" · ");
}
