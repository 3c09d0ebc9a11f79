/** A referee's log of Forgotten Futures rolls. Each order is one task, with all the figures that it needs. */
import type { Band } from "../../../../core/bands";
import { rollTotal, takeOrder, type Game, type Procedure, type Say, type Setup } from "../../../../core/dice/game";
import { Session } from "../../../../core/dice/session";
import { inUnit } from "../../../../core/units";
import { counted, signed } from "../../../../core/words";
import { columnFor, targetOf, unheldTarget, type Column, type Contest } from "./contest";
import { crystalLuck, effectAfter, meteorFate, pushedAcceleration, type Barrier } from "./voyage";

export interface Trial extends Contest {
  who: string;
  what: string;
  /** What each column means. Without it, the roll only succeeds or fails. */
  columns?: Record<Column, string>;
  /** Column C is split, and a second success gives this. */
  worst?: string;
  /** What failing by at least so much means, from the referee's table. */
  margins?: [margin: number, words: string][];
  /** Even if impossible it is rolled, for the margin. An order without this takes no dice then, as saved logs expect. */
  alwaysRolled?: true;
}

export type Task =
  | { task: "contests"; trials: Trial[] }
  | { task: "rocks"; trial: Trial }
  | { task: "push"; who: string; rated: number }
  | { task: "crystals"; who: string; months: number; bands?: Band[] }
  | { task: "meteor"; who: string; path: Barrier[]; dice?: number };

/** Orders logged in format 1 did not carry these. */
const FORMAT_ONE: { bands: Band[]; dice: number } = {
  bands: [
    [2, 1],
    [4, 0.5],
    [9, 0],
    [11, -0.5],
    [12, -1],
  ],
  dice: 6,
};

function* contest(
  { who, what, columns, worst, margins, alwaysRolled, ...figures }: Trial,
  say: Say,
): Procedure<Column> {
  const target = targetOf(figures);
  const against = `${figures.attack} against ${figures.defence}`;
  if (target === 0 && !alwaysRolled) {
    say?.(`${who}: ${what}. ${against} is impossible.`);
    return "A";
  }
  const modifiers = `${against}: ${target ? `${target} or less` : "impossible, so the roll gives only the margin"}`;
  const meaning = (roll: number) => {
    const column = columnFor(roll, target);
    return columns
      ? [`Column ${column}`, columns[column]].filter(Boolean).join(": ")
      : column === "A"
        ? "Fails"
        : "Succeeds";
  };
  const roll = yield* rollTotal("contest", who, what, 2, meaning, modifiers);
  const margin = roll - (target || unheldTarget(figures));
  if (margins && margin > 0)
    say?.(`The margin is ${margin}. ${margins.findLast(([least]) => margin >= least)?.[1] ?? ""}`.trim());
  const column = columnFor(roll, target);
  if (worst && column === "C")
    yield* rollTotal(
      "split result",
      who,
      `${what}: the split result`,
      2,
      (second) => (second <= target ? worst : "The lesser result"),
      modifiers,
    );
  return column;
}

function* rocks(trial: Trial, say: Say): Procedure {
  if ((yield* contest(trial, say)) === "A") return;
  const column = yield* contest(
    { ...trial, what: "How many strike", columns: { A: "one rock", B: "half a die of rocks", C: "a die of rocks" } },
    say,
  );
  if (column !== "A")
    yield* rollTotal("rocks", trial.who, "Rocks that strike", 1, (die) =>
      counted(column === "B" ? Math.ceil(die / 2) : die, "rock"),
    );
  say?.("Each strikes as a meteor.");
}

function* perform(order: Task, say: Say): Procedure {
  switch (order.task) {
    case "contests":
      for (const trial of order.trials) yield* contest(trial, say);
      return;
    case "rocks":
      return yield* rocks(order.trial, say);
    case "push":
      yield* rollTotal(
        "push",
        order.who,
        "Push the engines",
        2,
        (total) =>
          `${inUnit(pushedAcceleration(order.rated, total), "g")}${total === 2 ? ": a failure, until serviced" : ""}`,
      );
      return;
    case "crystals": {
      const luckOf = (total: number) => crystalLuck(total, order.bands ?? FORMAT_ONE.bands);
      const luck = luckOf(
        yield* rollTotal(
          "crystal life",
          order.who,
          "Crystal life",
          2,
          (total) => ["They fail early", "On schedule", "They outlast it"][Math.sign(luckOf(total)) + 1]!,
        ),
      );
      const shift =
        luck &&
        luck *
          (yield* rollTotal("crystal months", order.who, "By how much", 1, (die) => `${signed(luck * die)} months`));
      return say?.(`The crystals will last ${inUnit(Math.max(0, order.months + shift), "months")}.`);
    }
    case "meteor": {
      let effect = yield* rollTotal("meteor", order.who, "A meteor's Effect", order.dice ?? FORMAT_ONE.dice, (total) =>
        meteorFate(total, order.path),
      );
      for (const [name, figure] of order.path)
        if (effect > 0) say?.(`Effect ${effect} meets ${name}, leaving ${(effect = effectAfter(effect, [figure]))}.`);
    }
  }
}

export const VOYAGE: Game<Setup, { turn: number }> = {
  id: "Voyage",
  title: "Voyage",
  // Each task is logged with all the figures that it was reckoned from.
  figures: new Map(),
  formatOneFigures: {},
  begin: () => ({ turn: 1 }),
  *play(state, say) {
    for (; ; state.turn++) yield* perform(yield* takeOrder<Task>("task", "Referee", "A task"), say);
  },
};

/** The referee's secret: rolled in full, and written nowhere. */
export function inSecret(order: Task, seed: number): string {
  const session = new Session(VOYAGE, { houseRules: {} }, seed);
  session.answer({ order });
  while (session.ask?.type === "roll") session.answer({ dice: "generator" });
  return session.entries
    .slice(2)
    .map(({ dice, outcome }) => `Rolled ${dice}. ${outcome}`)
    .join(" ");
}
