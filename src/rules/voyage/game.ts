/** A referee's log of Forgotten Futures rolls. Each order is one task, with all the figures that it needs. */
import { rollTotal, takeOrder, type Game, type Procedure, type Say, type Setup } from "../dice/game";
import { Session } from "../dice/session";
import { inUnit } from "../units";
import { counted, signed } from "../words";
import { columnFor, targetOf, type Column, type Contest } from "./contest";
import { crystalLuck, effectAfter, METEOR_DICE, meteorFate, pushedAcceleration, type Barrier } from "./voyage";

export interface Trial extends Contest {
  who: string;
  what: string;
  /** What each column means. Without it, the roll only succeeds or fails. */
  columns?: Record<Column, string>;
  /** Column C is split, and a second success gives this. */
  worst?: string;
  /** What failing by at least so much means, from the referee's table. */
  margins?: [margin: number, words: string][];
}

export type Task =
  | { task: "contests"; trials: Trial[] }
  | { task: "rocks"; trial: Trial }
  | { task: "push"; who: string; rated: number }
  | { task: "crystals"; who: string; months: number }
  | { task: "meteor"; who: string; path: Barrier[] };

function* contest({ who, what, columns, worst, margins, ...figures }: Trial, say: Say): Procedure<Column> {
  const target = targetOf(figures);
  const against = `${figures.attack} against ${figures.defence}`;
  if (target === 0) {
    say?.(`${who}: ${what}. ${against} is impossible.`);
    return "A";
  }
  const modifiers = `${against}: ${target} or less`;
  const meaning = (roll: number) => {
    const column = columnFor(roll, target);
    return columns
      ? [`Column ${column}`, columns[column]].filter(Boolean).join(": ")
      : column === "A"
        ? "Fails"
        : "Succeeds";
  };
  const roll = yield* rollTotal(who, what, 2, meaning, modifiers);
  if (margins && roll > target)
    say?.(
      `The margin is ${roll - target}. ${margins.findLast(([margin]) => roll - target >= margin)?.[1] ?? ""}`.trim(),
    );
  const column = columnFor(roll, target);
  if (worst && column === "C")
    yield* rollTotal(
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
    yield* rollTotal(trial.who, "Rocks that strike", 1, (die) =>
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
        order.who,
        "Push the engines",
        2,
        (total) =>
          `${inUnit(pushedAcceleration(order.rated, total), "g")}${total === 2 ? ": a failure, until serviced" : ""}`,
      );
      return;
    case "crystals": {
      const luck = crystalLuck(
        yield* rollTotal(
          order.who,
          "Crystal life",
          2,
          (total) => ["They fail early", "On schedule", "They outlast it"][Math.sign(crystalLuck(total)) + 1]!,
        ),
      );
      const shift =
        luck && luck * (yield* rollTotal(order.who, "By how much", 1, (die) => `${signed(luck * die)} months`));
      return say?.(`The crystals will last ${inUnit(Math.max(0, order.months + shift), "months")}.`);
    }
    case "meteor": {
      let effect = yield* rollTotal(order.who, "A meteor's Effect", METEOR_DICE, (total) =>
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
  begin: () => ({ turn: 1 }),
  *play(state, say) {
    for (; ; state.turn++) yield* perform(yield* takeOrder<Task>("Referee", "A task"), say);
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
