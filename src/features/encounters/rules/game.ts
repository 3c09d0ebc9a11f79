/** A referee's log of Forgotten Futures rolls. Each order is one task, with all the numbers that it needs. */
import { takeOrder, type Game, type Procedure, type Say, type Setup } from "../../../lib/dice/game";
import { Session } from "../../../lib/dice/session";
import { DAYS_IN_A_WEEK, HOURS_IN_A_DAY } from "../../../lib/text/units";
import { merged, summed, VOYAGE_LOG, type CampaignEvent } from "../../campaign/rules/events";
import { forPlayers } from "../../campaign/rules/plainWords";
import type { ContestTable } from "../../catalogue/contestTables";
import { attacking } from "./attack";
import { FORMAT_TWO } from "./format2";
import { cores, crystals, landing, lostEngines, meteor, push, rocks } from "./mishaps";
import { contests, type Trial } from "./trial";

const TASKS = {
  contests: ({ trials }: { trials: Trial[] }, say: Say, table: ContestTable) => contests(trials, say, table),
  attack: attacking,
  rocks,
  push,
  cores,
  crystals,
  meteor,
  landing,
  lostEngines,
};

type Kind = keyof typeof TASKS;

/** `title` is what the log calls it. Orders logged in format 1 had none. */
export type Task = {
  [K in Kind]: { task: K; title?: string; table?: ContestTable } & Parameters<(typeof TASKS)[K]>[0];
}[Kind];

export interface Voyage {
  turn: number;
  /** Of each task that is done. A task is a turn. */
  results: { turn: number; task: Kind; title: string; events: CampaignEvent[] }[];
}

const titleOf = ({ title = "A task" }: Task) => title;

/** As the journal is to have it: in words for the players, and with its hours aloft as time in flight. */
function forJournal({ event, ...rest }: CampaignEvent): CampaignEvent {
  const { hours, isAloft, change = {} } = rest;
  const flown = isAloft &&
    hours && { change: summed(change, { weeksInFlight: hours / HOURS_IN_A_DAY / DAYS_IN_A_WEEK }) };
  return { ...rest, ...flown, event: forPlayers(event) };
}

export const VOYAGE: Game<Setup, Voyage> = {
  id: VOYAGE_LOG,
  title: "Voyage",
  // Each task is logged with all the numbers that it was calculated from.
  constants: new Map(),
  format1Constants: {},
  begin: () => ({ turn: 1, results: [] }),
  *play(state, say) {
    for (; ; state.turn++) {
      const order = yield* takeOrder<Task>("task", "Referee", "A task", titleOf);
      const perform = TASKS[order.task] as (order: Task, say: Say, table: ContestTable) => Procedure<CampaignEvent[]>;
      state.results.push({
        turn: state.turn,
        task: order.task,
        title: titleOf(order),
        events: merged(yield* perform(order, say, order.table ?? FORMAT_TWO.table)).map(forJournal),
      });
    }
  },
};

/** A secret roll by the referee, which is not logged. It takes the dice that are given, and rolls any others. */
export function inSecret(order: Task, seed: number, real: number[] = []) {
  const session = new Session(VOYAGE, { houseRules: {} }, seed);
  const left = [...real];
  session.answer({ order });
  for (let { ask } = session; ask?.type === "roll"; { ask } = session)
    session.answer({ dice: left.length >= ask.dice ? left.splice(0, ask.dice) : "generator" });
  const sentences = session.entries.slice(2).map(({ dice, outcome }) => `Rolled ${dice}. ${outcome}`);
  return { text: sentences.join(" "), events: session.state.results.flatMap(({ events }) => events) };
}
