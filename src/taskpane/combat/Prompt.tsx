/** What the game wants next: a roll, with its odds, or a choice among the legal moves. */
import { Input } from "@fluentui/react-components";
import { Fragment, useEffect, useRef, useState, type KeyboardEvent } from "react";
import { oddsBefore, type Decision, type Roll } from "../../rules/dice/game";
import { typedDice } from "../../rules/dice/generator";
import { percent } from "../../rules/units";
import { counted } from "../../rules/words";
import { Bars } from "../parts/Bars";
import type { AnyPlay } from "./usePlay";

function Rolling({ ask, play }: { ask: Roll; play: AnyPlay }) {
  const [typed, setTyped] = useState("");
  const odds = oddsBefore(ask);
  const enter = async () => {
    await play.answer({ dice: typedDice(typed, ask.dice) });
    setTyped("");
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Or the same stroke would go on to press the next step's first button.
    event.preventDefault();
    void play.run(enter);
  };
  return (
    <>
      <small>{[counted(ask.dice, "die", "dice"), ask.modifiers].filter(Boolean).join(" · ")}</small>
      <div className="buttons">
        {play.button("Roll", () => play.answer({ dice: "generator" }), { appearance: "primary" })}
        <Input
          size="small"
          className="dice"
          aria-label="Real dice"
          placeholder="or type real dice"
          value={typed}
          onChange={(_, { value }) => setTyped(value)}
          onKeyDown={onKeyDown}
        />
        {typed && play.button("Use these", enter)}
      </div>
      {odds.length > 0 && <Bars label="Odds" of={odds} show={percent} />}
    </>
  );
}

function Deciding({ ask, play }: { ask: Decision; play: AnyPlay }) {
  const moves = ask.moves();
  const withheld = moves.filter((move) => move.withheld);
  return (
    <>
      <div className="buttons">
        {moves.map(
          ({ id, label, withheld }) =>
            !withheld && <Fragment key={id}>{play.button(label, () => play.answer({ move: id }))}</Fragment>,
        )}
      </div>
      {withheld.length > 0 && (
        <details className="working" open={moves.length - withheld.length === 1}>
          <summary>Not allowed now ({withheld.length})</summary>
          {withheld.map(({ id, label, withheld }) => (
            <small key={id}>
              {label}: {withheld}.
            </small>
          ))}
        </details>
      )}
    </>
  );
}

export function Prompt({ play, stage }: { play: AnyPlay; stage?: string }) {
  const { ask, entries } = play.log!.session;
  const card = useRef<HTMLDivElement>(null);
  const steps = useRef(entries.length);
  // The button that was pressed is often gone, and the keyboard should not have to find its way back.
  useEffect(() => {
    if (steps.current !== entries.length && document.hasFocus() && document.activeElement === document.body)
      card.current?.querySelector("button")?.focus();
    if (steps.current !== entries.length && ask?.type === "roll") card.current?.scrollIntoView({ block: "nearest" });
    steps.current = entries.length;
  }, [entries.length, ask?.type]);

  const last = entries.at(-1)!;
  if (ask?.type === "order" && entries.length === 1 && !play.outcome) return null;
  return (
    <div className="card prompt" ref={card} data-step={entries.length}>
      <div role="status">
        {(last.dice || last.outcome) && (
          <small>
            {last.dice && (
              <strong>
                {last.who} rolled {last.dice}.{" "}
              </strong>
            )}
            {last.outcome}
          </small>
        )}
        {ask && ask.type !== "order" && (
          <>
            {stage && <small className="stage">{stage}</small>}
            <h2>
              {ask.who}: {ask.what}
            </h2>
          </>
        )}
      </div>
      {ask?.type === "roll" && <Rolling ask={ask} play={play} />}
      {ask?.type === "decision" && <Deciding ask={ask} play={play} />}
      {play.outcome}
      {entries.length > 1 && (
        <div className="undo">
          {play.button("Undo", () => play.undoTo(entries.length - 1), { appearance: "subtle" })}
        </div>
      )}
    </div>
  );
}
