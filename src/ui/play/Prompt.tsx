/** What the game wants next: a roll, with its odds, or a choice among the legal moves. */
import { Fragment, useEffect, useRef, type RefObject } from "react";
import { likeliestMove, oddsBefore, type Decision, type Roll } from "../../lib/dice/game";
import { typedDice } from "../../lib/dice/generator";
import { rollAll, type Shortcut } from "../../lib/dice/press";
import { whole } from "../../lib/fields/kinds";
import { readTyped } from "../../lib/fields/numerals";
import { percent } from "../../lib/text/units";
import { capitalised, counted } from "../../lib/text/words";
import { Bars } from "../Bars";
import { Fold } from "../Section";
import { LastPress } from "./LastPress";
import { Typed } from "./Typed";
import { questionIn, type AnyPlay } from "./usePlay";

/** Beyond this many, the moves that are not allowed would crowd out those that are. */
const MOST_BUTTONS = 12;

interface Asked<Question> {
  ask: Question;
  play: AnyPlay;
  /** The last dice were real ones, so Enter should not roll the next. */
  byHand: boolean;
}

function Rolling({ ask, play, byHand }: Asked<Roll>) {
  const odds = oddsBefore(ask);
  return (
    <>
      <Typed
        play={play}
        label="Real dice"
        placeholder="or type real dice"
        use="Use these"
        read={(text) => ({ dice: typedDice(text, ask.dice) })}
        isLikeliest={byHand}
      >
        {play.offer("Roll", { dice: "generator" }, undefined, { appearance: "primary", "data-likeliest": !byHand })}
        {play.offer("Roll all", rollAll, undefined, { title: "Rolls until there is a choice to make" })}
      </Typed>
      <small className="rolling">{[counted(ask.dice, "die", "dice"), ask.modifiers].filter(Boolean).join(" · ")}</small>
      {odds.length > 0 && (
        <div className="odds" role="group" aria-label="Odds of this roll" tabIndex={0}>
          <Bars label="Odds" of={odds} show={percent} />
        </div>
      )}
    </>
  );
}

function Counting({ ask, play }: Omit<Asked<Decision>, "byHand">) {
  const moves = ask.moves();
  const usual = moves.find(({ id }) => id === likeliestMove(ask))!;
  const field = { label: "How many", kind: whole(0, moves.length - 1) };
  return (
    <Typed
      play={play}
      label={field.label}
      placeholder={`or type 0 to ${moves.length - 1}`}
      use="Use this"
      read={(text) => ({ move: `${readTyped("The number", field, text)}` })}
    >
      {play.offer(usual.label, { move: usual.id }, undefined, { "data-likeliest": true })}
    </Typed>
  );
}

function Deciding({ ask, play, byHand, shortcuts }: Asked<Decision> & { shortcuts: Shortcut[] }) {
  const moves = ask.moves();
  const withheld = moves.filter((move) => move.withheld);
  const likeliest = likeliestMove(ask);
  return (
    <>
      <div className="buttons moves">
        {shortcuts.map(({ label, about, press }) => (
          <Fragment key={label}>
            {play.offer(label, press, undefined, { appearance: "primary", title: about, "data-likeliest": !byHand })}
          </Fragment>
        ))}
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
  /** What gets the keyboard focus when a move begins. */
  helm?: RefObject<SVGSVGElement>;
  shortcuts?: Shortcut[];
}

export function Prompt({ play, stage, helm, shortcuts = [] }: Props) {
  const log = play.log!;
  const { ask, entries } = log.session;
  const question = questionIn(log);
  const card = useRef<HTMLDivElement>(null);
  const asked = useRef(question);
  useEffect(() => {
    if (asked.current === question) return;
    asked.current = question;
    const { activeElement, body } = document;
    // The button that was pressed is gone, so move the keyboard focus to the next likely control.
    const isSteering = activeElement?.role === "application";
    const isMove = ask?.type === "decision" && ask.topic === "move";
    const isLost = isSteering ? !isMove : activeElement === body;
    const likeliest = card.current?.querySelector<HTMLElement>("[data-likeliest=true]") ?? card.current;
    if (document.hasFocus() && isLost) ((isMove && helm?.current) || likeliest)?.focus({ preventScroll: true });
    if (ask?.type === "roll") card.current?.scrollIntoView({ block: "nearest" });
  }, [question, ask, helm]);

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
      {ask?.type === "decision" &&
        (ask.isCount ? (
          <Counting key={question} ask={ask} play={play} />
        ) : (
          <Deciding key={question} ask={ask} play={play} byHand={byHand} shortcuts={shortcuts} />
        ))}
      {play.outcome}
      <LastPress play={play} />
    </div>
  );
}
