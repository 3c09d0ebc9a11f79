/** Buttons that do something to the workbook, and say how it went. */
import { Button, type ButtonProps } from "@fluentui/react-components";
import { useRef, useState, type MouseEvent, type ReactNode } from "react";
import { Question } from "../../workbook/change";
import { Message, Problem } from "./Message";

/** May resolve to a report. If it throws a `Question` and the user agrees, it is run again with `agreed`. */
export type Work = (agreed: boolean) => Promise<ReactNode | void> | ReactNode | void;

type Outcome = { report?: ReactNode; error?: Error; retry?: Work };

export function useAction() {
  const [outcome, setOutcome] = useState<Outcome>({});
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  async function run(work: Work, agreed = false) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setOutcome({});
    try {
      setOutcome({ report: (await work(agreed)) ?? undefined });
    } catch (error) {
      setOutcome({ error: error as Error, retry: work });
    }
    running.current = false;
    setBusy(false);
  }

  /** The second click of a double click does nothing, however quick the first was. */
  const onClick =
    (work: Work, agreed = false) =>
    (event: MouseEvent) =>
      void (event.detail > 1 || run(work, agreed));
  const button = (
    label: ReactNode,
    work: Work,
    props: Partial<Pick<ButtonProps, "appearance" | "disabled" | "title" | "aria-label">> = {},
  ) => (
    <Button size="small" {...props} disabledFocusable={busy} onClick={onClick(work)}>
      {label}
    </Button>
  );

  const { report, error, retry } = outcome;
  const shown =
    error instanceof Question ? (
      <Message intent="warning">
        {error.message}
        <div className="buttons">
          <Button size="small" appearance="primary" onClick={onClick(retry!, true)}>
            {error.yes}
          </Button>
          <Button size="small" autoFocus onClick={() => setOutcome({})}>
            Cancel
          </Button>
        </div>
      </Message>
    ) : error ? (
      <Problem error={error} />
    ) : (
      report && <Message intent="success">{report}</Message>
    );
  return { run, button, busy, outcome: shown };
}

/** One button, with its outcome beneath. */
export function Action({
  work,
  primary,
  disabled,
  children,
}: {
  work: Work;
  primary?: boolean;
  disabled?: boolean;
  children: ReactNode;
}) {
  const { button, outcome } = useAction();
  return (
    <>
      <div className="buttons">
        {button(children, work, { appearance: primary ? "primary" : "secondary", disabled })}
      </div>
      {outcome}
    </>
  );
}
