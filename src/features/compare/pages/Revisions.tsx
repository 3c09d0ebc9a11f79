/** Saving a revision of a ship, and going back to one. */
import { Button } from "@fluentui/react-components";
import { InputError, NAME, tidy } from "../../../lib/fields/kinds";
import { pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { CellLink, Problem } from "../../../ui/Message";
import { Fold } from "../../../ui/Section";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { EVERYTHING } from "../../../workbook/edits/reading";
import type { Book } from "../../../workbook/model/book";
import { timeNow } from "../../../workbook/model/dates";
import { shipsIn, type Picked, type Ships } from "../../fleet/pages/ships";
import { ALL_CONSTANTS } from "../../template/allGames";
import { goBack, titleOf } from "../goBack";
import { keepRevision, readRevisions, type Revision } from "../revisions";
import { itemFor, mineIn } from "./sides";

const read = (book: Book) => readRevisions(book, ALL_CONSTANTS);

const FIELDS = { name: { label: "What to call this revision", kind: NAME, optional: true } } as const;

interface Props {
  pick: Picked;
  ships: Ships;
  onCompare(revision: Revision): void;
}

export function Revisions({ pick, ships, onCompare }: Props) {
  const { shipSheet } = useWorkbook();
  const { value: { revisions, faults } = { revisions: [], faults: [] }, error } = useRead(read);
  const form = useForm(FIELDS);
  const { button, outcome } = useAction();
  const { name } = ships.listing(pick) ?? pick;
  const isOfShip = ({ ship = "" }: Revision) => tidy(ship) === tidy(name);
  const shipRevisions = revisions.filter(isOfShip);

  const keep: Work = async ({ write }) => {
    const called = form.value?.name?.trim() || `Revision ${shipRevisions.length + 1}`;
    await write((book) => {
      const { value: design, error: fault } = shipsIn(book, shipSheet, ALL_CONSTANTS).designOf(pick);
      if (fault) throw fault;
      return keepRevision(book, design, called, timeNow());
    }, {});
    form.reset();
    return `${name} is saved as ${called}.`;
  };
  const restore =
    (revision: Revision): Work =>
    async ({ write }) => {
      const { change } = await write((book) => {
        const mine = mineIn(book);
        const ship = itemFor(mine, pick, shipSheet);
        if (!ship)
          throw new InputError("Choose a ship that is on a sheet or in the Fleet. The revision will replace it.");
        const question = {
          message: `This revision is of ${revision.ship}. Replace ${name} with it?`,
          yes: "Go back",
        };
        return { ...goBack(book, mine.contents, ship, revision, timeNow()), ...(!isOfShip(revision) && { question }) };
      }, EVERYTHING);
      return change.report;
    };
  const entry = (revision: Revision) => (
    <div key={revision.spot.address} className="entry">
      <CellLink spot={revision.spot}>{titleOf(revision)}</CellLink>
      <small>
        {[!isOfShip(revision) && revision.ship, revision.kept, revision.price !== undefined && pounds(revision.price)]
          .filter(Boolean)
          .join(" · ")}
      </small>
      <div className="buttons">
        <Button size="small" aria-label={`Compare with ${titleOf(revision)}`} onClick={() => onCompare(revision)}>
          Compare
        </Button>
        {button("Go back", restore(revision), { "aria-label": `Go back to ${titleOf(revision)}` })}
      </div>
    </div>
  );

  return (
    <>
      <small>Save a revision before you send a ship. It is used as the starting copy when the ship comes back.</small>
      {form.view}
      <div className="buttons">{button(`Save a revision of ${name}`, keep)}</div>
      {outcome}
      {[error ?? [], faults].flat().map((fault) => (
        <Problem key={fault.message} error={fault} />
      ))}
      {shipRevisions.map(entry)}
      {revisions.length > shipRevisions.length && (
        <Fold title="Under other names">{revisions.filter((each) => !isOfShip(each)).map(entry)}</Fold>
      )}
    </>
  );
}
