import { RowLink, useToday } from "../../../features/campaign/pages/Apply";
import { isFrom } from "../../../features/campaign/rules/applied";
import { JOURNAL } from "../../../features/campaign/sheets/journalTable";
import { shownDate } from "../../../lib/dates/dates";
import { number } from "../../../lib/fields/kinds";
import { useAction, type Work as Press } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { withRoom } from "../../../workbook/lists/room";
import { applyExperiments, experimentsTitle, sourceOfExperiments } from "../sheets/experiments";
import type { Work } from "../sheets/ledger";

const COST = {
  cost: { label: "Cost of the experiments, £ (ask the referee)", kind: number({ min: 0, max: 1e9 }), optional: true },
} as const;

/** The Apply button for a working invention in the ledger. Unlike other results, it also sets that row's date. */
export function Experiments({ work, row }: { work: Work; row: number }) {
  const source = sourceOfExperiments(work);
  const { journal = [], today, view: firstDate } = useToday();
  const { value, view } = useForm(COST, {}, {}, source);
  const { button, outcome } = useAction(source);
  const applied = journal.find((each) => isFrom(each, source));
  if (applied)
    return (
      <p className="aside" role="status">
        Its experiments were applied on {shownDate(applied.day)}: <RowLink row={applied.row} /> of the journal.
      </p>
    );

  const title = experimentsTitle(work);
  const apply: Press = async ({ write }) =>
    void (await withRoom(
      write,
      JOURNAL,
      (book) => applyExperiments(book, row, work, value?.cost, today),
      `applying ${title}`,
    ));
  return (
    <>
      <p>
        Apply puts its experiments in the journal
        {work.ready === undefined &&
          `, and begins them on ${today === undefined ? "the campaign's date" : shownDate(today)}`}
        .
      </p>
      {view}
      {firstDate}
      <div className="buttons">{button("Apply", apply, { disabled: !value, "aria-label": `Apply ${title}` })}</div>
      {outcome}
    </>
  );
}
