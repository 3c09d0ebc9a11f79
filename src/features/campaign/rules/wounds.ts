/** Wounds and their healing. Each of the two games that has wounds counts its own. */
import { isoDate, type Day } from "../../../lib/dates/dates";
import { grouped } from "../../../lib/records";
import { counted } from "../../../lib/text/words";
import { isNamed, lastDay, rowsAbout, type Dated, type Due, type JournalRow } from "./journal";

/** A wound in any other game, or in none, is one of Forgotten Futures. */
export const SPACE_1889 = "Space: 1889";

const isIn1889 = ({ game }: Pick<JournalRow, "game">) => isNamed(game, SPACE_1889);

const woundRows = <Row extends JournalRow>(journal: Row[], game: string, who: string) =>
  rowsAbout(journal, who).filter((row) => row.wounds && isIn1889(row) === isIn1889({ game }));

/** Healing takes off only the wounds before it, so it stops counting if they are deleted. The rows are in order. */
export const woundsOf = (journal: JournalRow[], game: string, who: string) =>
  woundRows(journal, game, who).reduce((left, { wounds = 0 }) => Math.max(0, left + wounds), 0);

/** By its row, what each Healing does that would heal more wounds than there were. */
export function spareHealing(journal: Dated[]): Map<number, number> {
  const spare = new Map<number, number>();
  for (const rows of grouped(journal, (row) => (row.wounds ? `${isIn1889(row)} ${row.whose}` : undefined)).values()) {
    let left = 0;
    for (const { row, kind, wounds = 0 } of rows) {
      if (left + wounds < 0 && kind === "Healing") spare.set(row, 0 - left);
      left = Math.max(0, left + wounds);
    }
  }
  return spare;
}

/** One wound heals every `daysAWound` days since the last was taken or healed, so no day counts twice. */
export function healing(journal: Dated[], game: string, who: string, until: Day, daysAWound: number): Due {
  const since = lastDay(woundRows(journal, game, who)) ?? until;
  const wounds = woundsOf(journal, game, who);
  const healed = Math.min(wounds, Math.floor((until - since) / daysAWound));
  if (healed <= 0) return { rows: [], notices: [] };
  const event = `${who} ${healed === wounds ? "is well again" : `is recovering, with ${counted(wounds - healed, "wound")} left`}.`;
  // The players do not learn of a secret wound from its healing.
  const secret =
    woundsOf(
      journal.filter((row) => !row.secret),
      game,
      who,
    ) < wounds || undefined;
  const date = isoDate(since + Math.ceil(healed) * daysAWound);
  return { rows: [{ date, who, kind: "Healing", event, wounds: -healed, secret, game }], notices: [event] };
}
