/** A fault of the journal, with the ways to settle it. */
import { useState } from "react";
import { Action, useAction, type Work } from "../../../ui/Action";
import { Choice } from "../../../ui/Form";
import { Problem } from "../../../ui/Message";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { editOf } from "../../../workbook/edits/change";
import { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { withRoom } from "../../../workbook/lists/room";
import { isOlder } from "../../../workbook/model/identity";
import { naming } from "../sheets/campaignEdits";
import { CAMPAIGN_SHIPS, PEOPLE } from "../sheets/campaignSheet";
import { OrderError, WhoError } from "../sheets/journalChecks";
import { keepingOrder } from "../sheets/journalEdits";
import { readRoster } from "../sheets/journalRows";

function WhoIsIt({ error: { who, spot } }: { error: WhoError }) {
  const { value: { ships = [], people = [] } = {} } = useRead(readRoster);
  const [chosen, setChosen] = useState<string>();
  const { button, outcome } = useAction();
  const roster = [...ships, ...people];
  const entry = roster.find(({ name }) => name === chosen) ?? roster[0];
  const choose: Work = async ({ write }) =>
    void (await write(
      (book) =>
        who ? naming(book, entry!, who) : { title: "filling in Who", edits: [editOf(spot, { value: entry!.name })] },
      {},
    ));
  const add =
    (list: List): Work =>
    async ({ write }) => {
      const title = `adding ${who} to the Campaign sheet`;
      await withRoom(write, list, (book) => ({ title, ...new ListInBook(book, list).add([{ name: who }]) }), title);
    };
  return (
    <>
      {entry && (
        <Choice label="Who is it?" value={entry.name} options={roster.map(({ name }) => name)} onChange={setChosen} />
      )}
      <div className="buttons">
        {entry && button(`It is ${entry.name}`, choose)}
        {who && button("Add as a person", add(PEOPLE))}
        {who && button("Add as a ship", add(CAMPAIGN_SHIPS))}
      </div>
      {outcome}
    </>
  );
}

export function JournalFault({ error }: { error: Error }) {
  const isToday = !isOlder(useWorkbook().book);
  return (
    <>
      <Problem error={error} />
      {isToday && error instanceof WhoError && error.matches === 0 && <WhoIsIt error={error} />}
      {isToday && error instanceof OrderError && (
        <Action work={async ({ write }) => void (await write((book) => keepingOrder(book, error.day), {}))}>
          Keep them in their present order
        </Action>
      )}
    </>
  );
}
