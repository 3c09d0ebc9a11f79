/** The contest table of Forgotten Futures, which the worldbook assumes throughout. */
import { chanceOfAtLeast } from "../../../lib/dice/odds";
import { InputError, oneOf } from "../../../lib/fields/kinds";
import { unrecorded, type Note } from "../../../lib/rules/working";
import { CONTEST_SOURCE, type ContestTable } from "../../catalogue/contestTables";

/** The divisor for a contest of skills, however high they are. */
export const UNSCALED = 1;

export const COLUMN = oneOf(["A", "B", "C", "worst"]);
export type Column = "A" | "B" | "C";

export interface Contest {
  attack: number;
  defence: number;
}

/** The target before it is limited to the least and the most. */
export function unclampedTarget({ attack, defence }: Contest, { even }: ContestTable): number {
  return even + attack - defence;
}

/** The roll to make or go under on two dice. 0 is impossible. */
export function targetOf(contest: Contest, table: ContestTable): number {
  const { least, most, hopeless } = table;
  if (least > most) throw new InputError(`A house rule has put ContestLeast, ${least}, above ContestMost, ${most}.`);
  return contest.defence - contest.attack >= hopeless
    ? 0
    : Math.min(most, Math.max(least, unclampedTarget(contest, table)));
}

/** For an Effect or a BODY: the smallest whole number that brings both low enough, if either is off the table. */
export function divisorFor({ attack, defence }: Contest, table: ContestTable): number {
  const larger = Math.max(attack, defence);
  return larger > table.edge ? Math.ceil(larger / table.scaled) : UNSCALED;
}

/** Scales, rounding up, and only then adds the modifier. The attack is never less than 1. */
export function scaled(
  contest: Contest,
  table: ContestTable,
  divisor = divisorFor(contest, table),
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
    targetOf(onTable, table) ? `${targetOf(onTable, table)} or less` : "impossible",
    "",
    CONTEST_SOURCE,
  );
  return onTable;
}

/** The highest roll that gives column C. */
const bestRoll = (target: number, { best }: ContestTable) => Math.floor(target / best);

export function columnFor(roll: number, target: number, table: ContestTable): Column {
  return roll > target ? "A" : roll <= bestRoll(target, table) ? "C" : "B";
}

const chanceOfRolling = (most: number) => 1 - chanceOfAtLeast(2, most + 1);

export function successOdds(contest: Contest, table: ContestTable): number {
  return chanceOfRolling(targetOf(contest, table));
}

export function columnOdds(contest: Contest, table: ContestTable): Record<Column, number> {
  const [success, C] = [successOdds(contest, table), chanceOfRolling(bestRoll(targetOf(contest, table), table))];
  return { A: 1 - success, B: success - C, C };
}

/** The second half of a split column C: that column, then a success. */
export function worstOdds(contest: Contest, table: ContestTable): number {
  return columnOdds(contest, table).C * successOdds(contest, table);
}
