import { Fragment } from "react";
import { formatNumber } from "../../../lib/text/words";
import { NumberTable } from "../../../ui/Numbers";
import { Fold } from "../../../ui/Section";
import { filledSections, type Report, type Section } from "../../audit/report";
import { PRICES } from "../differences";
import "./club.css";

const FIRST_SHOWN = 12;

/** The pane is too narrow for a fourth column, so that goes under the first. */
function Lines({ heading: [title, from, to, users], rows, notes = [] }: Section) {
  const narrowed = rows.map(([label, ...cells]) => [
    <>
      {label}
      {users && (
        <small>
          {users} {cells[2]}
        </small>
      )}
    </>,
    ...cells.slice(0, 2),
  ]);
  const head = ["Name", ...[from, to].flatMap((side) => side ?? [])];
  return (
    <>
      {rows.length > 0 && <NumberTable words={title !== PRICES} head={head} rows={narrowed} />}
      {notes.map((note, index) => (
        <p key={index} className="aside">
          {note}
        </p>
      ))}
    </>
  );
}

export function ReportView({ of: report }: { of: Report }) {
  return (
    <div className="club-report">
      {filledSections(report).map(({ heading, rows, notes = [] }) => {
        const part = (start: number, end?: number) => ({
          heading,
          rows: rows.slice(start, end),
          notes: notes.slice(start, end),
        });
        const more = Math.max(rows.length, notes.length) - FIRST_SHOWN;
        return (
          <Fragment key={heading[0]}>
            <h3>{heading[0]}</h3>
            <Lines {...part(0, FIRST_SHOWN)} />
            {more > 0 && (
              <Fold title={`${formatNumber(more)} more`}>
                <Lines {...part(FIRST_SHOWN)} />
              </Fold>
            )}
          </Fragment>
        );
      })}
      {report.footnotes.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </div>
  );
}
