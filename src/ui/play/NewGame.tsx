import type { ReactNode } from "react";
import type { Setup } from "../../lib/dice/game";
import { whole } from "../../lib/fields/kinds";
import type { Book } from "../../workbook/model/book";
import type { OnBadCell } from "../../workbook/model/readCells";
import { useAction, Work } from "../Action";
import { useForm } from "../Form";
import { LeftOut, questionAboutLeftOut, SHOWN_BESIDE } from "../LeftOut";
import { Problem } from "../Message";
import { Section } from "../Section";
import { useWorkbook } from "../workbook";
import "./play.css";
import type { Play } from "./usePlay";

const FIELDS = { seed: { label: "Dice seed (optional)", kind: whole(0, 1e9), optional: true } } as const;

interface Props<S extends Setup, State extends { turn: number }> {
  play: Play<S, State>;
  /** "duel" */
  noun: string;
  setupFrom(book: Book, mark?: OnBadCell): S;
  /** For a helper that is of use before any game has begun. */
  folded?: boolean;
  children: ReactNode;
}

/** Starting a game: the whole view while there is none, and a folded section once there is. */
export function NewGame<S extends Setup, State extends { turn: number }>({
  play,
  noun,
  setupFrom,
  folded,
  children,
}: Props<S, State>) {
  const { value, view } = useForm(FIELDS);
  const { button, outcome } = useAction();
  const { book } = useWorkbook();
  const start: Work = async (context) => {
    const question = questionAboutLeftOut(setupFrom, book, noun);
    if (question) await context.ask(question);
    return play.start((open) => setupFrom(open, SHOWN_BESIDE), value?.seed)(context);
  };
  const offer = (
    <>
      {children}
      <LeftOut by={setupFrom} />
      <div className="buttons">
        {button(`Start a ${play.log ? "new " : ""}${noun}`, start, { appearance: "primary", disabled: !value })}
      </div>
      {outcome}
      {view}
      {play.picker}
    </>
  );
  if (play.log)
    return (
      <Section title={`Another ${noun}`}>
        {offer}
        <p className="aside">The current log is kept.</p>
      </Section>
    );
  return (
    <>
      {play.error && <Problem error={play.error} />}
      {folded && !play.error ? <Section title={`The ${noun}`}>{offer}</Section> : offer}
    </>
  );
}
