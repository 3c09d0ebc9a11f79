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
  const room = await write((book) => ({ title, insert: roomIn(book) }), {});
  const joinsLast = room.change.insert.length > 0;
  return (await write((book) => ({ ...decide(book), title, joinsLast }), {})).change;
}

/** The same for one row. */
export const withRoom = <C extends Change>(write: Write, list: List, decide: (book: Book) => C, title: string) =>
  withRoomIn(write, () => [[list, 1]], decide, title);
