import { compare } from "../../src/features/compare/compare";
import { contentsOf } from "../../src/features/compare/contents";
import { startFor } from "../../src/features/compare/copies";
import { byId, isSafeToTake, merge } from "../../src/features/compare/merge";
import { openWorkbook } from "../../src/features/template/open";
import { templateFor } from "../../src/features/template/template";
import { DUEL } from "../../src/games/ether/rules/duel";
import { armFlyers, EXAMPLE_FLYERS, EXAMPLE_GUNS } from "../../src/games/ether/rules/forces";
import { Session } from "../../src/lib/dice/session";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { extendLog, startLog } from "../../src/workbook/logs/log";
import { copyOf } from "./edits";
import { inMemory, openWriter, withChange, YES } from "./writer";

export const contentsIn = async (book) => contentsOf(await openWorkbook(book));

export async function compared(...books) {
  const [mine, theirs, base] = await Promise.all(books.map(contentsIn));
  return compare(mine, theirs, startFor(mine, theirs, base));
}

export const linesOf = ({ lines }) =>
  lines.map(({ group, label, mine, theirs, side }) => [group, label, mine, theirs, side].filter(Boolean).join(" | "));

/** A copy with each of these changes made in turn. */
export const after = (book, ...decisions) =>
  decisions.reduce((now, decide) => withChange(now, decide(now)), copyOf(book));

/** Changes some inputs of a list's row, counting from 0, or with none empties it. Past the last row, it adds one. */
export const amending = (list, index, changes) => (book) => {
  const table = new ListInBook(book, list);
  const row = table.rows[index];
  if (row === undefined) return table.add([changes]);
  return { edits: [table.edit(row, changes ? { ...(table.isBlank(row) ? {} : table.read(row)), ...changes } : {})] };
};

const FORCES = { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} };

export const duel =
  (seed = 7) =>
  (book) =>
    startLog(book, DUEL, new Session(DUEL, FORCES, seed));
export const step = (answer) => (book) => extendLog(book, DUEL, "DuelLog1", answer);

/** `take` merges the lines that are ticked into `book`, a copy of `start`. */
export async function merging(start, theirs) {
  const [book, other] = [copyOf(start), await contentsIn(theirs)];
  const { writer, undo } = await openWriter(inMemory(book));
  const comparing = (now) => compare(contentsOf({ book: now, template: templateFor(now) }), other);
  const lines = [...byId(comparing(book))];
  const take = (isTicked = isSafeToTake, ask = YES) =>
    merge(
      (decide, reading) => writer.writeAfresh(decide, reading, ask),
      comparing,
      lines.filter(([, line]) => isTicked(line)).map(([id]) => id),
    );
  return { book, writer, take, undo };
}
