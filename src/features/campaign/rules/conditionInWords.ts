/** A ship's condition in words, for its card and the pane. It leaves out the secret crystal life. */
import { shownDate } from "../../../lib/dates/dates";
import { entriesOf } from "../../../lib/records";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { counted, formatNumber, pounds, quoted, signed } from "../../../lib/text/words";
import type { Weapon } from "../../ship/rules/armament";
import { placeInSentence } from "../../travel/rules/places";
import { roundsLabel, roundsLeft, strayRounds, withoutColumns } from "./ammunition";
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

type Pair = [label: string, shown: string];

export const publicCondition = (condition: PublicCondition, weapons: Weapon[]): Pair[] => [
  ["Purse", pounds(condition.money)],
  ...entriesOf(STOCKS).flatMap(([key, { label }]): Pair[] =>
    condition[key] !== 0 || ALWAYS_SHOWN.includes(key) ? [[label, formatNumber(condition[key])]] : [],
  ),
  ...withoutColumns(weapons).map((each): Pair => [
    roundsLabel(each.item.name),
    formatNumber(roundsLeft(each, condition)!),
  ]),
  ...strayRounds(weapons, condition).map(({ weapon, rounds }): Pair => [
    `Rounds not counted: ${quoted(weapon)}`,
    signed(rounds),
  ]),
];

/** "Cannon shells -1 · Hull damage +1" */
export function changesInWords({ change = {}, clears = [], ammunition, hours, isWrecked }: Consequence): string {
  const shown = entriesOf({ wounds: ENTRY_FIELDS.wounds, ...STOCKS });
  const parts = shown.flatMap(([key, { label }]) =>
    clears.some((each) => each === key) ? `${label} back to 0` : change[key] ? `${label} ${signed(change[key])}` : [],
  );
  return [
    isWrecked && "Wrecked",
    hours && `Takes ${counted(hours, "hour")}`,
    change.money && `Purse ${signed(change.money, pounds)}`,
    ...parts,
    ammunition && `${roundsLabel(ammunition.weapon)} ${signed(ammunition.rounds)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
