/** What the game wants next: a roll, with its odds, or a choice among the legal moves. */
import { Button, Input } from "@fluentui/react-components";
import { Fragment, useEffect, useRef, useState, type KeyboardEvent, type RefObject } from "react";
import { attempt } from "../../core/attempt";
import { likeliestMove, oddsBefore, type Decision, type Roll } from "../../core/dice/game";
import { typedDice } from "../../core/dice/generator";
import { percent } from "../../core/units";
import { capitalised, counted } from "../../core/words";
import { Bars } from "../Bars";
import { Problem } from "../Message";
import { Fold } from "../Section";
import { questionIn, type AnyPlay } from "./usePlay";

/** Beyond this many, the moves that are not allowed would bury those that are. */
const MOST_BUTTONS = 12;

function Rolling({ ask, play, byHand }: { ask: Roll; play: AnyPlay; byHand: boolean }) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Error>();
  const odds = oddsBefore(ask);
  const enter = () => {
    const { value: dice, error } = attempt(() => typedDice(typed, ask.dice));
    setRefusal(error);
    if (dice) play.answer({ dice });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Or the same stroke would go on to press the next step's first button.
    event.preventDefault();
    enter();
  };
  return (
    <>
      <div className="buttons">
        {play.offer("Roll", { dice: "generator" }, undefined, { appearance: "primary", "data-likeliest": !byHand })}
        <Input
          size="small"
          className="dice"
          aria-label="Real dice"
          data-likeliest={byHand}
          placeholder="or type real dice"
          value={typed}
          onChange={(_, { value }) => (setTyped(value), setRefusal(undefined))}
          onKeyDown={onKeyDown}
        />
        {typed && (
          <Button size="small" onClick={enter}>
            Use these
          </Button>
        )}
      </div>
      {refusal && <Problem error={refusal} />}
      <small>{[counted(ask.dice, "die", "dice"), ask.modifiers].filter(Boolean).join(" · ")}</small>
      {odds.length > 0 && <Bars label="Odds" of={odds} show={percent} />}
    </>
  );
}

function Deciding({ ask, play }: { ask: Decision; play: AnyPlay }) {
  const moves = ask.moves();
  const withheld = moves.filter((move) => move.withheld);
  const likeliest = likeliestMove(ask);
  return (
    <>
      <div className="buttons">
        {moves
          .filter((move) => !move.withheld || ask.topic === "move" || moves.length <= MOST_BUTTONS)
          .map(({ id, label, withheld }) => (
            <Fragment key={id}>
              {play.offer(label, { move: id }, withheld && capitalised(withheld), {
                "data-likeliest": id === likeliest,
              })}
            </Fragment>
          ))}
      </div>
      {withheld.length > 0 && (
        <Fold title={`Not allowed now (${withheld.length})`} open={moves.length - withheld.length === 1}>
          {withheld.map(({ id, label, withheld }) => (
            <small key={id}>
              {label}: {withheld}.
            </small>
          ))}
        </Fold>
      )}
    </>
  );
}

interface Props {
  play: AnyPlay;
  stage?: string;
  /** What takes the keyboard when a move begins. */
  helm?: RefObject<SVGSVGElement>;
}

export function Prompt({ play, stage, helm }: Props) {
  const log = play.log!;
  const { ask, entries } = log.session;
  const question = questionIn(log);
  const card = useRef<HTMLDivElement>(null);
  const asked = useRef(question);
  useEffect(() => {
    if (asked.current === question) return;
    asked.current = question;
    const { activeElement, body } = document;
    // The button that was pressed is gone, and the keyboard should not have to find its way back.
    const isSteering = activeElement?.role === "application";
    const isMove = ask?.type === "decision" && ask.topic === "move";
    const isLost = isSteering ? !isMove : activeElement === body;
    const likeliest = card.current?.querySelector<HTMLElement>("[data-likeliest=true]") ?? card.current;
    if (document.hasFocus() && isLost) ((isMove && helm?.current) || likeliest)?.focus({ preventScroll: true });
    if (ask?.type === "roll") card.current?.scrollIntoView({ block: "nearest" });
  }, [question, ask, helm]);

  const last = entries.at(-1)!;
  const byHand = entries.findLast(({ source }) => source)?.source === "real dice";
  // What changes from step to step goes beneath the buttons, so that they stay where they are.
  return (
    <div className="card prompt" ref={card} tabIndex={-1} data-step={entries.length}>
      {ask && ask.type !== "order" && (
        <div role="status">
          {stage && <small className="stage">{stage}</small>}
          <h2>
            {ask.who}: {ask.what}
          </h2>
        </div>
      )}
      {ask?.type === "roll" && <Rolling key={log.check} ask={ask} play={play} byHand={byHand} />}
      {ask?.type === "decision" && <Deciding key={question} ask={ask} play={play} />}
      {play.outcome}
      <div className="last">
        <small role="status">
          {entries.length > 1 && (last.dice || last.outcome) && "Last step: "}
          {last.dice && (
            <strong>
              {last.who} rolled {last.dice}.{" "}
            </strong>
          )}
          {last.outcome || (entries.length === 1 && `${last.what}.`)}
        </small>
        {play.button("Take back", play.backTo(entries.length - 1), {
          appearance: "subtle",
          disabledFocusable: entries.length === 1,
        })}
      </div>
    </div>
  );
}
