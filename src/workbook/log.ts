/** A game's log: a sheet of values, a row for each roll or move. It is the only record of a battle. */
import { toCol } from "@borgar/fx";
import type { Game, Setup } from "../rules/dice/game";
import { Session, type Answer, type Entry } from "../rules/dice/session";
import { InputError, isBlank } from "../rules/kinds";
import { upTo } from "../rules/numbers";
import { absolute, addressOf, areaOf, qualified } from "./address";
import type { Book, Cell, Style } from "./book";
import { fittedInto } from "./build";
import type { Change } from "./change";
import { Names } from "./names";
import { CellError } from "./readDesign";
import { Planner, text } from "./sheets/plan";
import { LEFT, STYLES } from "./sheets/styles";

const COLUMNS = [
  ["step", "Step", 6],
  ["turn", "Turn", 6],
  ["who", "Who", 16],
  ["what", "What", 38],
  ["dice", "Dice", 10],
  ["modifiers", "Modifiers", 36],
  ["outcome", "Outcome", 80],
  ["source", "Rolled by", 10],
  ["move", "For replay", 11],
  ["check", "Check", 10],
] as const;

const HEADING_ROW = 3;
const LONGEST_CELL = 32_000;

export interface Log<S extends Setup = Setup, State extends { turn: number } = { turn: number }> {
  /** Its defined name. */
  name: string;
  sheet: string;
  session: Session<S, State>;
  /** Changes with any entry. */
  check: string;
}

/** Chains each row to those above it, so that an edited, deleted or moved row shows. It is not a seal. */
function checkOf(previous: string, values: unknown[]): string {
  let hash = 0x811c9dc5;
  for (const character of [previous, ...values].join("|"))
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return `c${(hash >>> 0).toString(36)}`;
}

/** Rows for entries that follow `before` others, the last of which had this check. */
function rowsFor(entries: Entry[], before: number, previous: string): { rows: Cell[][]; check: string } {
  let check = previous;
  const rows = entries.map((entry, index) => {
    const values = COLUMNS.slice(0, -1).map(([key]) => (key === "step" ? before + index : entry[key as keyof Entry]));
    if (values.some((value) => String(value).length > LONGEST_CELL))
      throw new InputError("This is too much for one row of the log. Try smaller forces.");
    check = checkOf(check, values);
    return [...values, check].map((value, column): Cell => {
      const look: Style = column < COLUMNS.length - 2 ? { ...STYLES.label, wrap: true } : STYLES.working;
      return { value, style: { ...look, ...LEFT, valign: "top" } };
    });
  });
  return { rows, check };
}

const numberOf = (game: Pick<Game, "id">, name: string) =>
  Number(new RegExp(`^${game.id}Log(\\d+)$`, "i").exec(name)?.[1] ?? 0);

/** The names of a game's logs, newest first. */
export function logNames(book: Book, game: Pick<Game, "id">): string[] {
  const names = new Names(book);
  const ours = book.names.filter(({ name, scope }) => !scope && numberOf(game, name) > 0 && names.target(name));
  return ours.map(({ name }) => name).sort((a, b) => numberOf(game, b) - numberOf(game, a));
}

function locate(book: Book, name: string) {
  const target = new Names(book).target(name);
  if (!target) throw new InputError("This log's sheet has been deleted.");
  const { sheet, area } = target;
  const last = Object.keys(sheet.cells).reduce((most, address) => Math.max(most, areaOf(address).top), 0);
  const rows = upTo(last - area.top)
    .map((offset) => area.top + 1 + offset)
    .map((row) => ({
      row,
      values: COLUMNS.map((_, column) => sheet.cells[addressOf(row, area.left + column)]?.value ?? ""),
    }))
    .filter(({ values }) => !values.every(isBlank));
  return { sheet: sheet.name, area, rows };
}

export function readLog<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  name: string,
): Log<S, State> {
  const { sheet, area, rows } = locate(book, name);
  const damaged = (row: number, why: string) =>
    new CellError(
      `The log on the sheet ${sheet} is damaged at row ${row + 1}: ${why} It has been left as it is. Put it right, clear the log from that row down, or start afresh.`,
      { sheet, address: addressOf(row, area.left) },
    );
  if (rows.length === 0) throw damaged(area.top + 1, "its first entry is gone.");

  let check = "";
  const entries = rows.map(({ row, values }) => {
    check = checkOf(check, values.slice(0, -1));
    if (check !== values.at(-1)) throw damaged(row, "the row was edited, or one above it was moved or deleted.");
    return Object.fromEntries(COLUMNS.map(([key], column) => [key, values[column]])) as unknown as Entry;
  });
  try {
    return { name, sheet, check, session: Session.replay(game, entries) };
  } catch (error) {
    throw damaged(
      rows[0]!.row,
      `it cannot be played again. ${error instanceof InputError ? error.message : ""}`.trim(),
    );
  }
}

/** A new log on a sheet of its own. Earlier ones are kept. */
export function startLog<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  session: Session<S, State>,
): Change & { log: Log<S, State> } {
  const number = Math.max(0, ...book.names.map(({ name }) => numberOf(game, name))) + 1;
  const name = `${game.id}Log${number}`;
  const sheet = new Planner(
    `${game.title} ${number}`,
    COLUMNS.map(([, , width]) => width),
  );
  sheet.title("A:F", sheet.plan.name, "G:J", "Kept by the Combat tab");
  sheet.paragraph(
    "A:J",
    "The pane resumes from these rows, so do not edit them. Notes of your own can go to the right.",
    { size: 9, italic: true },
  );
  sheet.line(
    Object.fromEntries(COLUMNS.map(([, heading], column) => [toCol(column), text(heading, STYLES.column, LEFT)])),
    15,
  );
  sheet.plan.frozenRows = HEADING_ROW;
  const { rows, check } = rowsFor(session.entries, 0, "");
  rows.forEach((cells, row) =>
    cells.forEach((cell, column) => (sheet.plan.cells[addressOf(HEADING_ROW + row, column)] = cell)),
  );

  const add = fittedInto(book, {
    sheets: [sheet.plan],
    names: [{ name, refersTo: qualified(sheet.plan.name, absolute(`A${HEADING_ROW}`)) }],
  });
  return { add, log: { name, sheet: add.sheets[0]!.name, session, check } };
}

/** Reads the log afresh, and refuses if it is not the one that the user was looking at. */
function reread<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  seen: Log<S, State>,
) {
  const log = readLog(book, game, seen.name);
  if (log.check !== seen.check)
    throw new InputError(
      "Someone has changed this log since the pane last read it, so nothing was written. Look it over and try again.",
    );
  return { log, ...locate(book, seen.name) };
}

export function extendLog<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  seen: Log<S, State>,
  answer: Answer,
): Change & { log: Log<S, State> } {
  const { log, sheet, area, rows } = reread(book, game, seen);
  log.session.answer(answer);
  const { rows: cells, check } = rowsFor(log.session.entries.slice(rows.length), rows.length, log.check);
  return { edits: [{ sheet, address: addressOf(rows.at(-1)!.row + 1, area.left), cells }], log: { ...log, check } };
}

/** Takes back every entry after the first `kept`. The generator's dice go back too, so undoing never changes a roll. */
export function shortenLog<S extends Setup, State extends { turn: number }>(
  book: Book,
  game: Game<S, State>,
  seen: Log<S, State>,
  kept: number,
): Change & { log: Log<S, State> } {
  const { log, sheet, area, rows } = reread(book, game, seen);
  const cells = upTo(rows.at(-1)!.row - rows[kept]!.row + 1).map(() => COLUMNS.map(() => ({})));
  return {
    edits: [{ sheet, address: addressOf(rows[kept]!.row, area.left), cells }],
    log: {
      ...log,
      check: String(rows[kept - 1]!.values.at(-1)),
      session: Session.replay(game, log.session.entries.slice(0, kept)),
    },
  };
}
