/** The one Undo. It stands under every page, and names what it will take back. */
import { nextUndo } from "../spreadsheet/changes/desk";
import { useAction, type Work } from "../ui/Action";
import { desk, useWorkbook } from "../ui/workbook";

export function UndoBar() {
  const workbook = useWorkbook();
  const next = nextUndo(workbook, workbook.shipSheet);
  const { button, error, outcome } = useAction();
  const undo: Work = async ({ ask }) => {
    if (!next) return undefined;
    await desk.undo(next, ask);
    return `Undid ${next.title}.`;
  };
  const isElsewhere = !next && workbook.undos.length > 0;

  return (
    <footer>
      {outcome}
      {error && next && (
        <div className="buttons">{button("Let it stand, and go further back", () => desk.forget(next))}</div>
      )}
      <div className="undo-bar">
        {button("Undo", undo, { disabledFocusable: !next, "aria-label": next && `Undo ${next.title}` })}
        <small title={next?.title}>
          {next
            ? `Last change: ${next.title}`
            : `The pane has changed nothing ${isElsewhere ? "for this ship" : "yet"}.`}
        </small>
      </div>
    </footer>
  );
}
