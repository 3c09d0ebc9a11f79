/** Adding rows to lists that may be full. */
import { Question, type Change } from "../edits/change";
import { Line } from "../edits/lines";
import { type Write } from "../edits/write";
import { type Book } from "../model/book";
import { type List } from "./definition";
import { ListInBook } from "./listInBook";

/**
 * Makes a change, once any rows that it needs have been inserted. One Undo takes back both. With `askFirst`, its
 * question is asked before a row is inserted, and not again.
 */
export async function insertingFirst<C extends Change>(
  write: Write,
  roomIn: (book: Book) => Line[],
  decide: (book: Book) => C,
  title: string,
  askFirst?: (book: Book) => Question | undefined,
): Promise<C> {
  const { change } = await write((book): C | Change => {
    const insert = roomIn(book);
    return insert.length > 0 ? { title, insert, question: askFirst?.(book) } : { ...decide(book), title };
  }, {});
  if (!change.insert?.length) return change as C;
  const asked = askFirst && { question: undefined };
  return (await write((book) => ({ ...decide(book), ...asked, title, joinsLast: true }), {})).change;
}

/** The same for a change that adds to lists, once each has the rows that `needs` gives it. */
export function withRoomIn<C extends Change>(
  write: Write,
  needs: (book: Book) => [List, number][],
  decide: (book: Book) => C,
  title: string,
): Promise<C> {
  const roomIn = (book: Book) => needs(book).flatMap(([list, count]) => new ListInBook(book, list).roomFor(count));
  return insertingFirst(write, roomIn, decide, title);
}

/** The same for one row. */
export const withRoom = <C extends Change>(write: Write, list: List, decide: (book: Book) => C, title: string) =>
  withRoomIn(write, () => [[list, 1]], decide, title);
