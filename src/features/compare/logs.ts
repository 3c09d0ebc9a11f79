/** Logs, which are compared by their checks: each check covers its step and all before it. */
import { attempt } from "../../lib/attempt";
import { counted } from "../../lib/text/words";
import { logsIn, readRows, type LogRows } from "../../workbook/logs/logSheet";
import { addressOf } from "../../workbook/model/address";
import type { Book } from "../../workbook/model/book";
import { NONE, sideOf, type Line } from "./line";
import { bestPairs } from "./pairing";

export interface HeldLog extends LogRows {
  /** Its defined name. */
  name: string;
}

/** One that is damaged has no rows. */
export const heldLogs = (book: Book, onDamage: (error: Error) => void): HeldLog[] =>
  logsIn(book).map(([name, { sheet, area }]) => {
    const { value = { sheet, left: area.left, rows: [] }, error } = attempt(() => readRows(book, name));
    if (error) onDamage(error);
    return { name, ...value };
  });

/** How many entries two logs have in common. */
export function inCommon({ rows: a }: HeldLog, { rows: b }: HeldLog): number {
  const firstDifference = a.findIndex(({ check }, index) => check !== b[index]?.check);
  return firstDifference < 0 ? a.length : firstDifference;
}

function counterparts(a: HeldLog[], b: HeldLog[]): Map<HeldLog, HeldLog> {
  const score = (first: HeldLog) => (second: HeldLog) =>
    first.rows.length === 0 || second.rows.length === 0 ? Number(first.name === second.name) : inCommon(first, second);
  return bestPairs(a, b, score, 1);
}

const endOf = (log?: HeldLog) => log?.rows.at(-1)?.check;

/** The first entry is the forces, and is step 0. */
const lengthOf = (log?: HeldLog) => (!log ? NONE : log.rows[0] ? counted(log.rows.length - 1, "step") : "damaged");

function lineFor(mine: HeldLog | undefined, theirs: HeldLog | undefined, base?: HeldLog[]): Line {
  const log = (mine ?? theirs)!;
  const common = mine && theirs ? inCommon(mine, theirs) : 0;
  const [isMineOn, isTheirsOn] = [mine, theirs].map((each) => (each?.rows.length ?? 0) > common);
  const how =
    !mine || !theirs || common === 0
      ? ""
      : isMineOn && isTheirsOn
        ? `: they differ after step ${common - 1}`
        : ": one has more steps";
  const start = base && counterparts([log], base).get(log);
  const row = mine?.rows[Math.min(common, mine.rows.length - 1)]?.row;
  return {
    kind: "log",
    group: "Logs",
    key: log.name,
    label: log.sheet.name + how,
    mine: lengthOf(mine),
    theirs: lengthOf(theirs),
    from: mine && lengthOf(mine),
    to: theirs && lengthOf(theirs),
    spot: mine && { sheet: mine.sheet.name, address: addressOf(row ?? 0, mine.left) },
    side: base && sideOf(endOf(mine) === endOf(start), endOf(theirs) === endOf(start)),
    ...(theirs && isTheirsOn
      ? { log: { theirs, mine: isMineOn || common === 0 ? undefined : mine } }
      : { bar: "A merge never shortens a log." }),
  };
}

export function logLines(mine: HeldLog[], theirs: HeldLog[], base?: HeldLog[]): Line[] {
  const pairs = counterparts(mine, theirs);
  const met = new Set(pairs.values());
  return [
    ...mine
      .filter((log) => !pairs.has(log) || endOf(log) !== endOf(pairs.get(log)))
      .map((log) => lineFor(log, pairs.get(log), base)),
    ...theirs.filter((log) => !met.has(log)).map((log) => lineFor(undefined, log, base)),
  ];
}
