/** The contest table of Forgotten Futures, which the worldbook assumes throughout. */
import { chanceOfAtLeast } from "../../../lib/dice/odds";
import { oneOf } from "../../../lib/fields/kinds";
import { unrecorded, type Note } from "../../../lib/rules/working";

export const CONTEST_SOURCE = "Forgotten Futures rules";
/** The printed table runs to this defence. */
export const TABLE_EDGE = 18;
/** Scaling brings both numbers under 12. */
export const LARGEST_SCALED = 11;
/** The divisor for a contest of skills, however high they are. */
export const UNSCALED = 1;
export const HOPELESS = 8;

export const COLUMN = oneOf(["A", "B", "C", "worst"]);
export type Column = "A" | "B" | "C";

export interface Contest {
  attack: number;
  defence: number;
}

/** The target before it is limited to between 2 and 11. */
export function unclampedTarget({ attack, defence }: Contest): number {
  return 7 + attack - defence;
}

/** The roll to make or go under on two dice. 0 is impossible. */
export function targetOf(contest: Contest): number {
  return contest.defence - contest.attack >= HOPELESS ? 0 : Math.min(11, Math.max(2, unclampedTarget(contest)));
}

/** For an Effect or a BODY: the smallest whole number that brings both under 12, if either is off the table. */
export function divisorFor({ attack, defence }: Contest): number {
  const larger = Math.max(attack, defence);
  return larger > TABLE_EDGE ? Math.ceil(larger / LARGEST_SCALED) : UNSCALED;
}

/** Scales, rounding up, and only then adds the modifier. The attack is never less than 1. */
export function scaled(
  contest: Contest,
  divisor = divisorFor(contest),
  modifier = 0,
  note: Note = unrecorded,
): Contest {
  if (divisor > 1) note(`Divide ${Math.round(contest.attack)} and ${contest.defence} by`, divisor, "", CONTEST_SOURCE);
  if (modifier !== 0) note("Then add to the attack", modifier, "modifier", CONTEST_SOURCE);
  const onTable = {
    attack: Math.max(1, Math.ceil(contest.attack / divisor) + modifier),
    defence: Math.ceil(contest.defence / divisor),
  };
  note(
    `${onTable.attack} against ${onTable.defence} needs, on two dice`,
    targetOf(onTable) ? `${targetOf(onTable)} or less` : "impossible",
    "",
    CONTEST_SOURCE,
  );
  return onTable;
}

export function columnFor(roll: number, target: number): Column {
  return roll > target ? "A" : roll <= Math.floor(target / 2) ? "C" : "B";
}

const chanceOfRolling = (most: number) => 1 - chanceOfAtLeast(2, most + 1);

export function successOdds(contest: Contest): number {
  return chanceOfRolling(targetOf(contest));
}

export function columnOdds(contest: Contest): Record<Column, number> {
  const [success, C] = [successOdds(contest), chanceOfRolling(Math.floor(targetOf(contest) / 2))];
  return { A: 1 - success, B: success - C, C };
}

/** The second half of a split column C: that column, then a success. */
export function worstOdds(contest: Contest): number {
  return columnOdds(contest).C * successOdds(contest);
}
