/** What has happened in a campaign, as dated rows. Anyone's condition is the sum of the rows that name them. */
import { DATE, isoDate, type Day } from "../../../lib/dates/dates";
import { NAME, number, TEXT, tidy, type Field, type Filled } from "../../../lib/fields/kinds";
import { atEdge, greatestOf, sum } from "../../../lib/maths/numbers";
import { counted } from "../../../lib/text/words";

/** A gain, or below 0 a loss. */
export const gain = (label: string, unit?: string) =>
  ({ label, unit, kind: number({ min: -1e12, max: 1e12 }), optional: true }) as const;

/** The columns that every game shares. */
export const ENTRY_FIELDS = {
  date: { label: "Date", kind: DATE },
  who: { label: "Who", kind: NAME, optional: true },
  event: { label: "What happened", kind: TEXT, optional: true },
  money: gain("Money, £", "£"),
  wounds: gain("Wounds"),
  game: { label: "Game", kind: NAME, optional: true },
  source: { label: "Applied from", kind: NAME, optional: true },
} as const satisfies Record<string, Field>;

export type JournalRow = Filled<typeof ENTRY_FIELDS>;

/** As it was read. `row` is its place on the sheet, from 0. */
export type Dated<Row = JournalRow> = Row & { day: Day; row: number };

/** The results of time passing: rows for the journal, and sentences for the referee alone. */
export interface Due<Row = JournalRow> {
  rows: Row[];
  notices: string[];
}

export const isNamed = (a = "", b = "") => tidy(a) === tidy(b);

/** A row with no game is for anyone of that name. */
export const rowsAbout = <Row extends JournalRow>(journal: Row[], game: string, who: string) =>
  journal.filter((row) => isNamed(row.who, who) && (!row.game?.trim() || isNamed(row.game, game)));

export const totalOf = <Key extends string>(rows: Partial<Record<NoInfer<Key>, number>>[], key: Key) =>
  sum(rows.map((row) => row[key] ?? 0));

/** The latest of their dates. */
export const lastDay = (rows: { day: Day }[]): Day | undefined =>
  rows.length > 0 ? greatestOf(rows.map(({ day }) => day)) : undefined;

export const woundsOf = (journal: JournalRow[], game: string, who: string) =>
  Math.max(0, totalOf(rowsAbout(journal, game, who), "wounds"));

/** A healing row with no wounds left to heal, as when they were deleted. It would cancel the next wound. */
export const overhealed = (journal: Dated[]): Dated | undefined =>
  journal.findLast(
    ({ wounds = 0, game = "", who = "" }) =>
      wounds < 0 && game && atEdge(totalOf(rowsAbout(journal, game, who), "wounds")) < 0,
  );

/** The new value of each healing row, if the wounds in these rows were deleted. */
export function healingWithout(journal: Dated[], deleted: number[]): Map<number, number> {
  let rest = journal.filter(({ row }) => !deleted.includes(row));
  const left = new Map<number, number>();
  const theirs = journal.filter(({ row, wounds }) => wounds && deleted.includes(row));
  const isTheirs = ({ who, game }: Dated) => theirs.some((each) => isNamed(each.who, who) && isNamed(each.game, game));
  for (let spare: Dated | undefined; (spare = overhealed(rest.filter((each) => isTheirs(each) || !each.game)));) {
    const { row, game = "", who = "", wounds = 0 } = spare;
    left.set(row, Math.min(0, wounds - totalOf(rowsAbout(rest, game, who), "wounds")));
    rest = rest.map((each) => (each.row === row ? { ...each, wounds: left.get(row) } : each));
  }
  return left;
}

/** One wound heals every `daysAWound` days since the last was taken or healed, so no day counts twice. */
export function healing(journal: Dated[], game: string, who: string, until: Day, daysAWound: number): Due {
  const since = lastDay(rowsAbout(journal, game, who).filter(({ wounds }) => wounds)) ?? until;
  const wounds = woundsOf(journal, game, who);
  const healed = Math.min(wounds, Math.floor((until - since) / daysAWound));
  if (healed <= 0) return { rows: [], notices: [] };
  const event = `${who} ${healed === wounds ? "is well again" : `is recovering, with ${counted(wounds - healed, "wound")} left`}.`;
  return {
    rows: [{ date: isoDate(since + Math.ceil(healed) * daysAWound), who, event, wounds: -healed, game }],
    notices: [event],
  };
}

export const together = <Row>(all: Due<Row>[]): Due<Row> => ({
  rows: all.flatMap(({ rows }) => rows),
  notices: all.flatMap(({ notices }) => notices),
});
