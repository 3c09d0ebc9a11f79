import { Action, type Work } from "../../../ui/Action";
import { writer } from "../../../ui/workbook";

import { WHAT_IS_PUBLIC } from "../leftOut";

const List = ({ items }: { items: string[] }) => (
  <ul>
    {items.map((item) => (
      <li key={item}>{item}.</li>
    ))}
  </ul>
);

const save: Work = async () => {
  const { playersCopy } = await import(/* webpackChunkName: "players-copy" */ "../copy");
  const { saveWorkbook } = await import(/* webpackChunkName: "players-copy" */ "../../club/pages/saveWorkbook");

  const { book, leftOut } = playersCopy(await writer.calculate());
  return (
    <>
      {await saveWorkbook(book, "Players' copy")} Left out:
      <List items={leftOut} />
    </>
  );
};

export function PlayersCopy({ secrets }: { secrets: string[] }) {
  return (
    <>
      {secrets.length > 0 && (
        <>
          <p>This workbook holds secrets. A players' copy is a new workbook without them:</p>
          <List items={secrets} />
        </>
      )}
      <Action work={save} primary={secrets.length > 0}>
        Save a players' copy
      </Action>
      <small>
        It works without the add-in. {WHAT_IS_PUBLIC} To keep back a ship, a person or a row, type yes in its Secret
        cell.
      </small>
    </>
  );
}
