/** Playing any game through its log. The workbook is the record; the pane only shows it and adds to it. */
import { useMemo, useState } from "react";
import { changeWorkbook } from "../../excel/change";
import { attempt } from "../../rules/attempt";
import type { Game, Setup } from "../../rules/dice/game";
import { freshSeed } from "../../rules/dice/generator";
import { Session, type Answer } from "../../rules/dice/session";
import type { Book } from "../../workbook/book";
import type { Change } from "../../workbook/change";
import { extendLog, logNames, readLog, shortenLog, startLog, type Log } from "../../workbook/log";
import { Names } from "../../workbook/names";
import { useAction } from "../parts/Action";
import { Choice } from "../parts/Form";
import { useWorkbook } from "../workbook";

export function usePlay<S extends Setup, State extends { turn: number }>(game: Game<S, State>) {
  const { book, readAt = 0 } = useWorkbook();
  const action = useAction();
  const [chosen, setChosen] = useState<string>();
  // What we have just written is shown at once, until a later reading of the workbook has it too.
  const [written, setWritten] = useState<{ log: Log<S, State>; at: number }>();
  const names = useMemo(() => logNames(book, game), [book, game]);
  const name = names.find((each) => each === chosen) ?? names[0];
  const read = useMemo(() => attempt(() => (name ? readLog(book, game, name) : undefined)), [book, game, name]);
  const { value: log, error } = written && written.at > readAt ? { value: written.log, error: undefined } : read;

  async function write(decide: (open: Book) => Change & { log: Log<S, State> }, only?: string) {
    const change = await changeWorkbook(decide, { only });
    setWritten({ log: change.log, at: performance.now() });
    setChosen(change.log.name);
  }

  const sheets = names.map((each) => new Names(book).target(each)!.sheet.name);
  const picker = names.length > 1 && (
    <Choice
      label="Log in view"
      options={sheets}
      value={sheets[names.indexOf(name!)]!}
      onChange={(sheet) => (setWritten(undefined), setChosen(names[sheets.indexOf(sheet)]))}
    />
  );

  return {
    ...action,
    log,
    error,
    picker,
    /** Begins a new log, with its first answer if there is one already. */
    start: (setupFrom: (open: Book) => S, seed = freshSeed(), first?: Answer) =>
      write((open) => {
        const session = new Session(game, setupFrom(open), seed);
        if (first) session.answer(first);
        return startLog(open, game, session);
      }),
    answer: (answer: Answer) => write((open) => extendLog(open, game, log!, answer), log!.name),
    undoTo: (kept: number) => write((open) => shortenLog(open, game, log!, kept), log!.name),
  };
}

export type Play<S extends Setup = Setup, State extends { turn: number } = { turn: number }> = ReturnType<
  typeof usePlay<S, State>
>;

/** What the shared parts need, whatever the game. */
export type AnyPlay = Pick<
  Play,
  "button" | "run" | "busy" | "outcome" | "answer" | "undoTo" | "picker" | "error" | "log"
>;
