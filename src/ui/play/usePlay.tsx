/** Playing any game through its log. The workbook is the record; the pane only shows it and adds to it. */
import { Button } from "@fluentui/react-components";
import { useCallback, useMemo, useRef, useSyncExternalStore, type ReactNode } from "react";
import type { Game, Setup } from "../../lib/dice/game";
import { freshSeed } from "../../lib/dice/generator";
import type { Press } from "../../lib/dice/press";
import { Session, type Reply } from "../../lib/dice/session";
import { extendLog, logNames, readLog, shortenLog, startLog, type Log } from "../../workbook/logs/log";
import type { Book } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { useAction, type ButtonOptions, type Work } from "../Action";
import { Choice } from "../Form";
import { useRead, useWorkbook, writer } from "../workbook";
import { chooseLog, logInView, onLogChosen } from "./logInView";

/** The same for each step of one flyer's move, and different as soon as anything else is asked. */
export function questionIn({ name, session: { ask, state, entries } }: Log): string {
  return JSON.stringify([name, state.turn, ask?.who, ask?.what, ask?.type === "roll" && entries.length]);
}

type Given = Reply | Press;

/** Only a single move may be repeated, or queued before the user has seen the new position. */
const moveIn = (given: Given) => ("move" in given ? given.move : undefined);

function isStillOpen({ session: { ask } }: Log, given: Given): boolean {
  return ask?.type === "decision" && ask.moves().some((move) => move.id === moveIn(given) && !move.withheld);
}

export function usePlay<S extends Setup, State extends { turn: number }>(game: Game<S, State>) {
  const { book } = useWorkbook();

  const names = useMemo(() => logNames(book, game), [book, game]);
  const name = useSyncExternalStore(
    onLogChosen,
    useCallback(() => logInView(book, game), [book, game]),
  );
  const action = useAction(name);
  const { value: log, error } = useRead(
    useCallback((open) => (name ? readLog(open, game, name) : undefined), [game, name]),
  );
  const question = log && questionIn(log);
  const waiting = useRef<Given[]>([]);
  const firstClickedAt = useRef<string>();

  /** Moves pressed while this one is being written follow it, for as long as the question stays the same. */
  const answering =
    (first: Given): Work =>
    async ({ ask }) => {
      if (!log) return;
      waiting.current = [];
      const give = async (given: Given, shown: Book) =>
        (await writer.write(extendLog(shown, game, log.name, given), shown, ask)).book;
      let shown = await give(first, book);
      for (let next; (next = waiting.current.shift());) {
        const now = readLog(shown, game, log.name);
        if (questionIn(now) !== question || !isStillOpen(now, next)) return;
        shown = await give(next, shown);
      }
    };

  /** `clicks` counts those in quick succession. Later clicks must not press a button that has appeared since the first. */
  function answer(given: Given, clicks = 1): void {
    if (clicks <= 1) firstClickedAt.current = question;
    else if (firstClickedAt.current !== question || moveIn(given) === undefined) return;
    waiting.current.push(given);
    void action.run(answering(given));
  }

  const picker = names.length > 1 && (
    <Choice
      label="Log in view"
      options={names}
      value={name}
      labelOf={(each = "") => new Names(book).target(each)?.sheet.name ?? each}
      onChange={(each) => each && chooseLog(book, each)}
    />
  );

  return {
    ...action,
    log,
    error,
    picker,
    answer,
    /** A button that gives an answer. One that is withheld keeps its place, and says why. */
    offer: (
      label: ReactNode,
      given: Given,
      withheld?: string,
      props: ButtonOptions & { "data-likeliest"?: boolean } = {},
    ) => (
      <Button
        size="small"
        {...props}
        disabledFocusable={!!withheld}
        title={withheld ?? props.title}
        onClick={({ detail }) => answer(given, detail)}
      >
        {label}
      </Button>
    ),
    /** Begins a new log, with its first answer if there is one already. */
    start:
      (setupFrom: (open: Book) => S, seed?: number, first?: Reply): Work =>
      async ({ write }) => {
        const { change, book: written } = await write((open) => {
          const session = new Session(game, setupFrom(open), seed ?? freshSeed());
          if (first) session.answer(first);
          return startLog(open, game, session);
        }, {});
        chooseLog(written, change.name);
      },
    backTo:
      (kept: number, question?: string): Work =>
      async ({ write }) => {
        const asking = question && { question: { message: question, yes: "Take them back" } };
        if (log) await write((open) => ({ ...shortenLog(open, log.name, kept), ...asking }));
      },
  };
}

export type Play<S extends Setup = Setup, State extends { turn: number } = { turn: number }> = ReturnType<
  typeof usePlay<S, State>
>;

/** What the shared parts need, whatever the game. */
export type AnyPlay = Omit<Play, "start">;
