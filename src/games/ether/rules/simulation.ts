/** "Who would win?": one match-up, played many times by the simple pilot under the workbook's rules. */
import { seededDice, type Dice } from "../../../lib/dice/generator";
import type { LongWork } from "../../../lib/longWork";
import { openingPosition, otherSide, type Battle } from "./battle";
import { rulesWith } from "./constants";
import { DUEL, FATES } from "./duel";
import { SIDES, type DuelSetup } from "./forces";
import { pilot } from "./pilot";

/** In turns. Comfortably longer than the hour of air. */
export const LONGEST_DUEL = 90;
const UNDECIDED = "Undecided";

export function playOut(battle: Battle, dice: Dice): Battle {
  const procedure = DUEL.play(battle, undefined);
  let next = procedure.next();
  while (!next.done && battle.turn <= LONGEST_DUEL) {
    const ask = next.value;
    next = procedure.next(ask.type === "roll" ? dice(ask.dice) : ask.type === "decision" && pilot(battle, ask));
  }
  return battle;
}

function outcomeOf({ end }: Battle): string {
  if (!end?.winner) return UNDECIDED;
  return end.by === "broke off" ? `${otherSide(end.winner)} breaks off` : `${end.winner} wins`;
}

export interface Forecast {
  duels: number;
  /** Each share has its 95% margin of error. */
  outcomes: { label: string; value: number; margin: number }[];
  /** The turns within which a quarter, a half and three quarters of the duels ended. */
  turns: [number, number, number];
  /** What ended the duels that were won, commonest first. */
  causes: { label: string; value: number }[];
}

/** Agresti and Coull's interval, which stays accurate when a share is near 0 or 1. */
export function marginOfError(count: number, tries: number): number {
  const share = (count + 2) / (tries + 4);
  return 1.96 * Math.sqrt((share * (1 - share)) / (tries + 4));
}

export function* forecast(setup: DuelSetup, duels: number, seed: number): LongWork<Forecast> {
  const rules = rulesWith(setup.houseRules);
  const dice = seededDice(seed);
  const outcomes = new Map(
    [...SIDES.flatMap((side) => [`${side} wins`, `${side} breaks off`]), UNDECIDED].map((label) => [label, 0]),
  );
  const causes = new Map<string, number>();
  const lengths = new Uint8Array(duels);
  const count = (tally: Map<string, number>, key: string) => tally.set(key, (tally.get(key) ?? 0) + 1);

  for (let duel = 0; duel < duels; duel++) {
    const battle = playOut(openingPosition(setup, rules), dice);
    const { end } = battle;
    count(outcomes, outcomeOf(battle));
    if (end?.winner && end.by !== "agreement" && end.by !== "broke off")
      count(causes, `${otherSide(end.winner)}: ${FATES[end.by]}`);
    lengths[duel] = Math.min(battle.turn, LONGEST_DUEL);
    yield duel / duels;
  }
  lengths.sort();
  const within = (share: number) => lengths[Math.floor(duels * share)]!;
  return {
    duels,
    outcomes: [...outcomes].map(([label, times]) => ({
      label,
      value: times / duels,
      margin: marginOfError(times, duels),
    })),
    turns: [within(0.25), within(0.5), within(0.75)],
    causes: [...causes].map(([label, times]) => ({ label, value: times / duels })).sort((a, b) => b.value - a.value),
  };
}
