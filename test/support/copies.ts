import { compare } from "../../src/features/compare/compare";
import { contentsOf } from "../../src/features/compare/contents";
import { startFor } from "../../src/features/compare/copies";
import { openWorkbook } from "../../src/features/template/open";
import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../src/games/ether/rules/forces";
import { Session } from "../../src/lib/dice/session";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { extendLog, startLog } from "../../src/workbook/logs/log";
import { copyOf } from "./edits";
import { withChange } from "./writer";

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
