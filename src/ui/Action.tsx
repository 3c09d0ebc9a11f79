/** Buttons that do something to the workbook, and say how it went. */
import { Button, type ButtonProps } from "@fluentui/react-components";
import { useContext, useRef, useState, type MouseEvent, type ReactNode } from "react";
import type { Change, Question } from "../workbook/edits/change";
import type { OpenBook, Reading } from "../workbook/edits/reading";
import { CallsRefusedError, type Confirm, type Written } from "../workbook/edits/writer";
import { editionOf, hasTemplate, isOlder, MissingGameError } from "../workbook/model/identity";
import { Names } from "../workbook/model/names";
import { Message, Problem } from "./Message";
import { GameAdding } from "./missingGame";
import { useResult } from "./Result";
import { useWorkbook, writer, type Shell } from "./workbook";

export interface ActionContext extends Pick<Shell, "catalogue"> {
  /** Decides on the workbook as the user sees it or, given a `reading`, on a fresh one. */
  write<C extends Change>(decide: (book: OpenBook) => C, reading?: Reading): Promise<Written<C>>;
  ask: Confirm;
}

/** May resolve to a report. */
export type Work = (context: ActionContext) => Promise<ReactNode | void> | ReactNode | void;

export type ButtonOptions = Partial<
  Pick<ButtonProps, "appearance" | "disabled" | "disabledFocusable" | "title" | "aria-label">
>;

type Outcome = { report?: ReactNode; error?: Error; isCancelled?: true; question?: Question & { agree(): void } };

/** An outcome is shown until the workbook is edited, the pane switches to another ship, or `basis` changes. */
export function useAction(basis?: unknown) {
  const { book, revision, shipSheet, shell } = useWorkbook();
  const adding = useContext(GameAdding);
  const outcome = useResult<Outcome>([revision, shipSheet, basis]);
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const setRunning = (now: boolean) => setBusy((running.current = now));
  const show = (shown?: Outcome) => outcome.keep(shown, [writer.state.revision, shipSheet, basis]);

  // If the user does not agree, the promise never resolves and the work stops.
  const ask: Confirm = (question) =>
    new Promise((resolve) => {
      setRunning(false);
      show({ question: { ...question, agree: () => (setRunning(true), show(), resolve()) } });
    });
  const writeAsItIs: ActionContext["write"] = (decide, reading) =>
    (reading ?? book.isGlance) ? writer.writeAfresh(decide, reading ?? {}, ask) : writer.write(decide(book), book, ask);
  // A game that the workbook lacks is added, or it is made plain if it must be, and then the write is retried.
  const write: ActionContext["write"] = async (decide, reading) => {
    try {
      return await writeAsItIs(decide, reading);
    } catch (error) {
      if (
        error instanceof CallsRefusedError &&
        hasTemplate(book) &&
        !isOlder(book) &&
        editionOf(new Names(book)) !== "plain"
      ) {
        await ask({ message: `${error.message} The plain edition gives the same results.`, yes: "Convert to plain" });
        await shell.makePlain(writeAsItIs);
        return writeAsItIs(decide, reading ?? {});
      }
      if (!(error instanceof MissingGameError && adding)) throw error;
      await adding.add(write, writer.state.book ?? book, error);
      return write(decide, reading ?? {});
    }
  };

  async function run(work: Work) {
    if (running.current) return;
    setRunning(true);
    show();
    try {
      show({ report: (await work({ write, ask, catalogue: shell.catalogue })) ?? undefined });
    } catch (error) {
      show({ error: error as Error });
    }
    setRunning(false);
  }

  /** The second click of a double click does nothing, however quick the first was. */
  const once = (press: () => unknown) => (event: MouseEvent) => void (event.detail > 1 || press());
  const button = (label: ReactNode, work: Work, props: ButtonOptions = {}) => (
    <Button size="small" {...props} disabledFocusable={busy || props.disabledFocusable} onClick={once(() => run(work))}>
      {label}
    </Button>
  );

  if (outcome.isStale && outcome.value?.question) outcome.keep({ isCancelled: true });
  const { report, error, question, isCancelled } = (!outcome.isStale && outcome.value) || {};
  const shown = question ? (
    <Message intent="warning">
      {question.message}
      {question.points && (
        <ul>
          {question.points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      )}
      <div className="buttons">
        <Button size="small" appearance="primary" onClick={once(question.agree)}>
          {question.yes}
        </Button>
        <Button size="small" autoFocus onClick={() => show()}>
          Cancel
        </Button>
      </div>
    </Message>
  ) : isCancelled ? (
    <Message>Something changed before you answered, so the action was cancelled. Try again.</Message>
  ) : error ? (
    <Problem error={error} />
  ) : (
    report && <Message intent="success">{report}</Message>
  );
  return { run, button, busy, error, isAsking: !!question, outcome: shown };
}

interface Props {
  work: Work;
  basis?: unknown;
  primary?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

/** One button, with its outcome beneath. */
export function Action({ work, basis, primary, disabled, children }: Props) {
  const { button, outcome } = useAction(basis);
  return (
    <>
      <div className="buttons">
        {button(children, work, { appearance: primary ? "primary" : "secondary", disabled })}
      </div>
      {outcome}
    </>
  );
}
