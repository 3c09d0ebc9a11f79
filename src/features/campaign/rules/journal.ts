/** What has happened in a campaign, as dated rows. Anyone's condition is the sum of the rows that name them. */
import { DATE, type Day } from "../../../lib/dates/dates";
import { NAME, number, oneOf, TEXT, tidy, whole, YES_OR_NO, type Field, type Filled } from "../../../lib/fields/kinds";
import { greatestOf, sum } from "../../../lib/maths/numbers";

/** A gain, or below 0 a loss. */
export const gain = (label: string, unit?: string) =>
  ({ label, unit, kind: number({ min: -1e12, max: 1e12 }), optional: true }) as const;

/** What a row means goes by its kind, and never by its words. */
export const KINDS = oneOf([
  ...(["Note", "Start", "Flight", "Wait", "Port", "Result", "Refit", "Correction", "Wreck", "Healing"] as const),
  ...(["Repair", "Crystal roll", "Experiments", "Royalties", "Income", "Starting money", "Meteor"] as const),
]);

/** A row with no Order comes after those of its day that have one. */
export const LAST_IN_ORDER = 999;

const SINCE = { optional: true, since: 3 } as const;

/** The columns that every game shares. */
export const ENTRY_FIELDS = {
  date: { label: "Date", kind: DATE },
  who: { label: "Who", kind: NAME, optional: true },
  kind: { label: "Kind", kind: KINDS, ...SINCE },
  event: { label: "What happened", kind: TEXT, optional: true },
  money: gain("Money, £", "£"),
  wounds: gain("Wounds"),
  order: { label: "Order", kind: whole(1, LAST_IN_ORDER - 1), ...SINCE },
  session: { label: "Session", kind: whole(1, 100_000), ...SINCE },
  secret: { label: "Secret", kind: YES_OR_NO, ...SINCE },
  game: { label: "Game", kind: NAME, optional: true },
  source: { label: "Applied from", kind: NAME, optional: true },
  seal: { label: "As written", kind: NAME, ...SINCE },
} as const satisfies Record<string, Field>;

export type JournalRow = Filled<typeof ENTRY_FIELDS>;

/** As it was read. `row` is its place on the sheet, from 0, and `whose` is the present name of its Who. */
export type Dated<Row = JournalRow> = Row & { day: Day; row: number; whose?: string };

export const inOrder = (a: Dated, b: Dated) =>
  a.day - b.day || (a.order ?? LAST_IN_ORDER) - (b.order ?? LAST_IN_ORDER) || a.row - b.row;

export const isSecret = ({ secret, kind }: Partial<JournalRow>) => !!secret || kind === "Crystal roll";

/** The results of time passing: rows for the journal, and sentences for the referee alone. */
export interface Due<Row = JournalRow> {
  rows: Row[];
  notices: string[];
}

export const isNamed = (a = "", b = "") => tidy(a) === tidy(b);

/** `who` is a present name. */
export const rowsAbout = <Row extends JournalRow & { whose?: string }>(journal: Row[], who: string) =>
  journal.filter((row) => !!row.who && isNamed(row.whose ?? row.who, who));

export const totalOf = <Key extends string>(rows: Partial<Record<NoInfer<Key>, number>>[], key: Key) =>
  sum(rows.map((row) => row[key] ?? 0));

/** The latest of their dates. */
export const lastDay = (rows: { day: Day }[]): Day | undefined =>
  rows.length > 0 ? greatestOf(rows.map(({ day }) => day)) : undefined;

export const together = <Row>(all: Due<Row>[]): Due<Row> => ({
  rows: all.flatMap(({ rows }) => rows),
  notices: all.flatMap(({ notices }) => notices),
});

/** The rows that the players know of. */
export const publicRows = <Row extends Partial<JournalRow>>(journal: readonly Row[]) =>
  journal.filter((row) => !isSecret(row));
