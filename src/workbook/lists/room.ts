/** Adding rows to lists that may be full. */
import { type Change } from "../edits/change";
import { type Write } from "../edits/write";
import { type Book } from "../model/book";
import { type List } from "./definition";
import { ListInBook } from "./listInBook";

/** Makes a change that adds to lists, once each has the rows that `needs` gives it. One Undo takes back both. */
export async function withRoomIn<C extends Change>(
  write: Write,
  needs: (book: Book) => [List, number][],
  decide: (book: Book) => C,
  title: string,
): Promise<C> {
  const roomIn = (book: Book) => needs(book).flatMap(([list, count]) => new ListInBook(book, list).roomFor(count));
  const { change } = await write((book): C | Change => {
    const insert = roomIn(book);
    return insert.length > 0 ? { title, insert } : { ...decide(book), title };
  }, {});
  if (!change.insert?.length) return change as C;
  return (await write((book) => ({ ...decide(book), title, joinsLast: true }), {})).change;
}

/** The same for one row. */
export const withRoom = <C extends Change>(write: Write, list: List, decide: (book: Book) => C, title: string) =>
  withRoomIn(write, () => [[list, 1]], decide, title);
