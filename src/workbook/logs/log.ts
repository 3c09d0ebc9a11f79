/** A game's log, which is the only record of a battle: reading it, and the changes that begin, extend and shorten it. */
import type { Game, Setup } from "../../lib/dice/game";
import { give, type Press } from "../../lib/dice/press";
import { replay, ReplayError } from "../../lib/dice/replay";
import { Session, type Entry, type Reply } from "../../lib/dice/session";
import { greatestOf, upTo } from "../../lib/maths/numbers";
import { counted } from "../../lib/text/words";
import { CellError, type Change, type Writes } from "../edits/change";
import { fittedInto } from "../edits/fitting";
import { absolute, addressOf, qualified, rangeOf, type Spot } from "../model/address";
import type { Book } from "../model/book";
import { Names } from "../model/names";
import {
  freeRowAfter,
  HEADING_ROW,
  heightsFor,
  LOG_NAME,
  LOG_WIDTH,
  logSheet,
  readRows,
  rowsFor,
  type LogRows,
} from "./logSheet";

export interface Log<S extends Setup = Setup, State extends { turn: number } = { turn: number }> {
  /** Its defined name. */
  name: string;
  sheet: string;
  session: Session<S, State>;
  /** Changes with any entry. */
  check: string;
}

const numberOf = (game: Pick<Game, "id">, name: string) =>
  Number(new RegExp(`^${game.id}Log(\\d+)$`, "i").exec(name)?.[1] ?? 0);

/** The names of a game's logs, newest first. */
export function logNames(book: Book, game: Pick<Game, "id">): string[] {
  const names = new Names(book);
  const ours = book.names.filter(({ name, scope }) => !scope && numberOf(game, name) > 0 && names.target(name));
  return ours.map(({ name }) => name).sort((a, b) => numberOf(game, b) - numberOf(game, a));
}

const rowSpot = ({ sheet, left }: LogRows, row: number): Spot => ({ sheet: sheet.name, address: addressOf(row, left) });
const lastOf = ({ rows }: LogRows) => rows.at(-1)!;

/** Room for a co-author's next step to have been added, below any notes. */
const ROWS_AHEAD = 50;

/** The entries, and the checks that any further ones would have. A change to a log, and its Undo, depend on these. */
function wholeLog(found: LogRows, adding = 1): Spot[] {
  const { sheet, left, rows } = found;
  const right = left + LOG_WIDTH - 1;
  const last = lastOf(found).row;
  return [
    ...rows.map(({ row }) => ({ top: row, bottom: row, left, right })),
    { top: last + 1, bottom: freeRowAfter(found, last, adding) + adding - 1 + ROWS_AHEAD, left: right, right },
  ].map((area) => ({ sheet: sheet.name, address: rangeOf(area) }));
}

/** A check covers its row and all above it, so an Undo need keep only the last. */
const endOf = (found: LogRows, kept: number, adding?: number) => wholeLog(found, adding).slice(kept - 1);

export function readLog<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  name: string,
): Log<S, State> {
  const found = readRows(book, name);
  const { sheet, rows } = found;
  try {
    const session = replay(game, entriesIn(found));
    return { name, sheet: sheet.name, check: lastOf(found).check, session };
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const { row } = rows[error.step]!;
    throw new CellError(
      `The log on the sheet ${sheet.name} is intact, but cannot be replayed at row ${row + 1}. ${error.message} The log has not been changed.`,
      rowSpot(found, row),
    );
  }
}

function newLog(book: Book, game: Pick<Game, "id" | "title">, entries: Entry[]): { add: Book; name: string } {
  const number =
    greatestOf(
      book.names.map(({ name }) => numberOf(game, name)),
      0,
    ) + 1;
  const name = `${game.id}Log${number}`;
  const sheet = logSheet(`${game.title} ${number}`, rowsFor(entries, 0, "").rows);
  const names = [{ name, refersTo: qualified(sheet.name, absolute(`A${HEADING_ROW}`)) }];
  return { add: fittedInto(book, { sheets: [sheet], names }), name };
}

/** A new log on a sheet of its own. Earlier ones are kept. */
export function startLog<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  session: Session<S, State>,
): Change & { name: string } {
  const { add, name } = newLog(book, game, session.entries);
  return { title: `starting ${game.title} ${numberOf(game, name)}`, add, name };
}

const entriesIn = ({ rows }: LogRows) => rows.map(({ entry }) => entry);

/** Another workbook's log, which had this name there, as the next of its game here. */
export function copyOfLog(book: Book, name: string, log: LogRows): Writes {
  const game = { id: name.replace(LOG_NAME, "$1"), title: log.sheet.name.replace(/ \d+$/, "") };
  return { add: newLog(book, game, entriesIn(log)).add };
}

/** Adds those of `entries` that the log does not have yet. */
function appended(found: LogRows, entries: Entry[]) {
  const step = found.rows.length;
  const { rows, check } = rowsFor(entries.slice(step), step, lastOf(found).check);
  const row = freeRowAfter(found, lastOf(found).row, rows.length);
  return {
    edits: [{ ...rowSpot(found, row), cells: rows }],
    layouts: [{ sheet: found.sheet.name, heights: heightsFor(rows, row) }],
    check,
  };
}

/** Adds the extra entries from the same log in another workbook. */
export const appendToLog = (found: LogRows, further: LogRows): Writes => appended(found, entriesIn(further));

/** Adds all the steps of one press. */
export function extendLog<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  name: string,
  answer: Reply | Press,
): Change & { check: string } {
  const found = readRows(book, name);
  const { session } = readLog(book, game, name);
  give(session, answer);
  const step = found.rows.length;
  const { who, what, dice, outcome } = session.entries[step]!;
  const added = session.entries.length - step;
  const steps = added > 1 ? `steps ${step} to ${step + added - 1}` : `step ${step}`;
  return {
    title: `${steps} of ${found.sheet.name}, ${who}: ${(!dice && outcome.split(/\.( |$)/)[0]) || what}`,
    ...appended(found, session.entries),
    dependsOn: wholeLog(found, added),
    undoDependsOn: endOf(found, step, added),
  };
}

/** Takes back every entry after the first `kept`. The generator's dice go back too, so undoing never changes a roll. */
export function shortenLog(book: Book, name: string, kept: number): Change {
  const found = readRows(book, name);
  const removed = found.rows.slice(kept);
  return {
    title: `taking back ${counted(removed.length, "step")} of ${found.sheet.name}`,
    edits: removed.map(({ row }) => ({ ...rowSpot(found, row), cells: [upTo(LOG_WIDTH).map(() => ({}))] })),
    dependsOn: wholeLog(found),
    undoDependsOn: endOf(found, kept),
  };
}
