/** Another game's vessels in the campaign: where each is, its damage, and its repair. */
import { useCallback, useState, type ReactNode } from "react";
import { DATE, dayOf, isoDate } from "../../../lib/dates/dates";
import { oneOf } from "../../../lib/fields/kinds";
import { capitalised, formatNumber } from "../../../lib/text/words";
import { Action, useAction, Work } from "../../../ui/Action";
import { Choice, useForm } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Message, Problem } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import { Book } from "../../../workbook/model/book";
import { OnBadCell } from "../../../workbook/model/readCells";
import { whereabouts } from "../rules/conditionInWords";
import { lastDay } from "../rules/journal";
import { answersTo } from "../rules/roster";
import { naming } from "../sheets/campaignEdits";
import { addRows } from "../sheets/journalEdits";
import { readJournal } from "../sheets/journalRows";
import { JOURNAL } from "../sheets/journalTable";
import { placing, repairable, repairRows, vesselNow } from "../sheets/vesselEdits";
import { readVessels, strayWords, unlinked, Vessel, VesselGame, VesselRow } from "../sheets/vessels";

interface Props {
  game: VesselGame;
  vessel: Vessel;
}

function Place({ game, vessel: { given, entry, condition } }: Props) {
  const { value: journal = [] } = useRead(readJournal);
  const day = condition?.day ?? lastDay(journal);
  const { value, view } = useForm(
    { date: { label: "Date", kind: DATE }, place: { label: "Now at", kind: oneOf(game.places) } } as const,
    { date: day === undefined ? undefined : isoDate(day), place: game.places[0] },
  );
  const place: Work = async ({ write }) => {
    const decide = (book: Book) => placing(book, game, given, dayOf(value!.date)!, value!.place);
    await addRows(
      write,
      `placing ${given.name} in the campaign`,
      (book) => decide(book).additions,
      (book) => decide(book).edits,
    );
  };
  return (
    <>
      {view}
      <Action work={place} disabled={!value}>
        {entry ? "Set its place" : `Add this ${game.noun}`}
      </Action>
    </>
  );
}

function Repairs({ game, vessel }: Props) {
  const { given, condition } = vessel;
  const { button, outcome } = useAction();
  const [chosen, setChosen] = useState<string>();
  const places = [...new Set([condition?.place || [], game.places].flat())];
  const place = condition?.isWrecked ? (chosen ?? places[0]) : undefined;
  const repair =
    (item?: string): Work =>
    async ({ write }) =>
      void (await addRows(write, `repairing ${given.name}`, (book) => [
        [JOURNAL, repairRows(vesselNow(book, game, given), game, item, item === undefined ? place : undefined)],
      ]));
  const rows = repairable(vessel).map(({ weapon, rounds }) => [
    weapon || "No Item",
    formatNumber(rounds),
    button("Repair", repair(weapon), { "aria-label": `Repair: ${weapon}` }),
  ]);
  if (rows.length === 0 && !place) return <p>It has no damage.</p>;
  return (
    <>
      {strayWords(vessel) && <Message intent="warning">{strayWords(vessel)}</Message>}
      {rows.length > 0 && <NumberTable rows={rows} />}
      {place && <Choice label="Back in service at" value={place} options={places} onChange={setChosen} />}
      <div className="buttons">{button("Repair everything", repair())}</div>
      {outcome}
      <small>
        By house default a repair is free and takes no time. Type any bill, or a part repair, in{" "}
        <TableLink name={JOURNAL.name}>the journal</TableLink>.
      </small>
    </>
  );
}

/** Offers to follow a rename in the game's table. */
function Rename({ game, vessel: { given, entry } }: Props) {
  if (!entry || answersTo(entry, given.name)) return null;
  const renaming = (book: Book) => {
    const { edits = [], ...change } = naming(book, entry, given.name, true);
    return { ...change, edits: [...edits, ...(game.renaming?.(book, entry, given.name) ?? [])] };
  };
  const rename: Work = async ({ write }) => void (await write(renaming, {}));

  return (
    <>
      <p className="aside">The journal calls it {entry.name}.</p>
      <Action work={rename}>Call it {given.name} in the campaign</Action>
    </>
  );
}

/** `more` is what else can be done with one that has a place. */
export function Vessels({ game, more }: { game: VesselGame; more?(vessel: Vessel): ReactNode }) {
  const { value, error, leftOut } = useRoster(
    useCallback(
      (book: Book, mark: OnBadCell) => ({ vessels: readVessels(book, game, mark), lost: unlinked(book, game) }),
      [game],
    ),
  );
  const [chosen, setChosen] = useState<VesselRow>();
  if (error) return <Problem error={error} />;
  const { vessels, lost } = value;
  const vessel =
    vessels.find(({ given }) => given.name === chosen?.name) ??
    vessels.find(({ given }) => given.id && given.id === chosen?.id) ??
    vessels.find(({ entry }) => entry) ??
    vessels[0];
  const { given, condition, fault } = vessel ?? {};
  return (
    <>
      {leftOut}
      {lost.map(({ name, id }) => (
        <p key={name} className="aside">
          {name} is on the Campaign sheet, but no {game.noun} in <TableLink name={game.list.name}>the table</TableLink>{" "}
          has its ID{id && `, ${id},`} as its Campaign ID.
        </p>
      ))}
      {vessel && (
        <div key={given!.id ?? given!.name}>
          <Choice
            label={capitalised(game.noun)}
            value={vessel}
            options={vessels}
            labelOf={(each) => each.given.name}
            onChange={(each) => setChosen(each.given)}
          />
          {fault && <Problem error={fault} />}
          <Rename game={game} vessel={vessel} />
          {condition && (
            <>
              <h3>
                {given!.name}: {whereabouts(condition)}
              </h3>
              <Repairs game={game} vessel={vessel} />
            </>
          )}
          {!fault &&
            !condition?.isWrecked &&
            (condition?.place ? more?.(vessel) : <Place game={game} vessel={vessel} />)}
        </div>
      )}
    </>
  );
}
