/** The pane's Undo bar. It is shown under every page, and names the change that it will undo. */
import { Link } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { someOf } from "../../lib/text/words";
import { useAction, type Work } from "../../ui/Action";
import { Message } from "../../ui/Message";
import { useWorkbook, writer } from "../../ui/workbook";
import type { FormattingFailure } from "../../workbook/edits/reading";
import { nextUndo } from "../../workbook/edits/writer";

/** The formatting that Excel refused in the last change. The rest of the change was made. */
function FormattingFailures({ of = [] }: { of?: FormattingFailure[] }) {
  const [dismissed, dismiss] = useState<FormattingFailure[]>();
  if (of.length === 0 || of === dismissed) return null;
  const sheetsOf = (kind: string) => of.flatMap(({ sheet, what }) => (what === kind ? sheet : []));
  const kinds = [...new Set(of.map(({ what }) => what))].map((kind) => `the ${kind} on ${someOf(sheetsOf(kind), 3)}`);
  return (
    <Message>
      Every value and formula was written, but Excel refused {kinds.join("; ")}.{" "}
      <Link inline onClick={() => dismiss(of)}>
        Dismiss
      </Link>
    </Message>
  );
}

/** `children` go at the end of the bar. */
export function UndoBar({ page, children }: { page: string; children?: ReactNode }) {
  const workbook = useWorkbook();
  const next = nextUndo(workbook, workbook.shipSheet);
  const { button, error, outcome } = useAction(page);
  const undo: Work = async ({ ask }) => {
    if (!next) return undefined;
    await writer.undo(next, ask);
    return `Undid ${next.title}.`;
  };
  const isElsewhere = !next && workbook.undos.length > 0;

  return (
    <footer>
      <FormattingFailures of={workbook.formattingFailures} />
      {outcome}
      {error && next && (
        <div className="buttons">{button("Keep this change and skip it", () => writer.forget(next))}</div>
      )}
      <div className="undo-bar">
        {button("Undo", undo, { disabledFocusable: !next, "aria-label": next && `Undo ${next.title}` })}
        <small title={next?.title}>
          {next ? `Last change: ${next.title}` : `Nothing to undo${isElsewhere ? " for this ship" : ""}.`}
        </small>
        {children}
      </div>
    </footer>
  );
}
