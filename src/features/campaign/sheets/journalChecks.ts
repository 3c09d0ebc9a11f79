/** Rows of the journal that can each be read, but would make its sums or its places wrong. The sheet flags the same. */
import { grouped, keysOf, memoised } from "../../../lib/records";
import { listOf, quoted } from "../../../lib/text/words";
import { CellError, describeSpot } from "../../../workbook/edits/change";
import type { Spot } from "../../../workbook/model/address";
import { SUMMED, whereAfter, type ShipRow } from "../rules/condition";
import { isNamed, isSecret, type Dated } from "../rules/journal";
import { answersTo, type Named } from "../rules/roster";

type SpotOf = (row: number, key: string) => Spot;

/** A row that is about nobody of the campaign, or could be about two. */
export class WhoError extends CellError {
  constructor(
    message: string,
    spot: Spot,
    readonly who: string,
    readonly matches: number,
  ) {
    super(message, spot);
  }
}

export class OrderError extends CellError {
  constructor(
    message: string,
    spot: Spot,
    readonly day: number,
  ) {
    super(message, spot);
  }
}

const AMOUNTS = [...keysOf(SUMMED), "rounds", "wounds"] as const;

export const hasAmounts = (row: ShipRow) => AMOUNTS.some((key) => row[key] !== undefined);

export function whoErrors(journal: Dated<ShipRow>[], roster: Named[], spotOf: SpotOf): WhoError[] {
  const matching = memoised((who) => roster.filter((entry) => answersTo(entry, who)));
  return journal.flatMap((row) => {
    const who = row.who?.trim() ?? "";
    const matches = matching(who);
    if (who ? matches.length === 1 : !hasAmounts(row) && !row.place?.trim()) return [];
    // The audit's report may be sent to anyone.
    const [event, is] = isSecret(row) ? ["", "has a name"] : [row.event, `is ${quoted(who)}`];
    const why = !who
      ? `is blank, so the numbers of ${event ? quoted(event) : "this row"} count for nobody. Type whose they are`
      : matches.length === 0
        ? `${is}, but no ship or person on the Campaign sheet has that name`
        : `${is}, which could be ${
            isSecret(row)
              ? "more than one ship or person"
              : listOf(
                  matches.map(({ name }) => name),
                  "or",
                )
          }. On the Campaign sheet, leave that name to one of them`;
    const spot = spotOf(row.row, "who");
    return new WhoError(`Who, in cell ${describeSpot(spot)}, ${why}.`, spot, who, matches.length);
  });
}

/** A ship is where its latest row puts it, so two such rows must be in order. */
export function orderErrors(journal: Dated<ShipRow>[], ships: Named[], spotOf: SpotOf): OrderError[] {
  const placed = grouped(journal.filter(whereAfter), ({ whose }) => whose);
  return ships.flatMap(({ name }) => {
    const rows = placed.get(name) ?? [];
    const last = rows.at(-1);
    const tied = rows.filter(({ day, order }) => day === last?.day && order === last.order);
    if (!last || tied.every((row) => isNamed(whereAfter(row), whereAfter(last)))) return [];
    const numbers = listOf(
      tied.map(({ row }) => String(row + 1)),
      "and",
    );
    const message = `Rows ${numbers} of the journal put ${name} in different places on one day, so their order is in doubt. Number that day's rows under Order.`;
    return new OrderError(message, spotOf(tied[0]!.row, "date"), last.day);
  });
}
