/** Whether rows are still as the pane wrote them. The rows of one result stand or fall together. */
import { tidy } from "../../../lib/fields/kinds";
import { checksumOf } from "../../../lib/maths/checksum";
import { grouped, keysOf, memoised } from "../../../lib/records";
import { partsOf } from "./applied";
import { SUMMED, type ShipRow } from "./condition";
import { VOYAGE_LOG } from "./events";

const TOLD = ["who", "kind", "event", "place", "wounds", "weapon", "rounds", ...keysOf(SUMMED)] as const;

/** A spreadsheet keeps only 15 digits. */
const spelt = (value: unknown) => (typeof value === "number" ? value.toPrecision(10) : tidy(String(value ?? "")));

const told = (row: Partial<ShipRow>) => TOLD.map((key) => spelt(row[key] || undefined)).join();

const ownSeal = (row: Partial<ShipRow>) => checksumOf([told(row)]);

/** Whatever has become of the other rows of its result. */
export const isUnedited = (row: ShipRow) => row.seal?.split(" ")[0] === ownSeal(row);

/** What each row's seal should be. A battle's result also depends on the one before it, where its story begins. */
function sealsOf(rows: Partial<ShipRow>[]): string[] {
  const bySource = grouped(rows, ({ source }) => source || undefined);
  const steps = [...bySource.keys()]
    .map((source) => ({ source, ...partsOf({ source }) }))
    .filter(({ name }) => name)
    .sort((a, b) => a.step - b.step);
  const earlier = new Map<string | undefined, string>();
  for (const [name, own] of grouped(steps, ({ name }) => name))
    if (!name.startsWith(VOYAGE_LOG))
      own.forEach(({ source }, index) => earlier.set(source, own[index - 1]?.source ?? ""));
  const ofSource = memoised((source) => checksumOf([earlier.get(source), ...bySource.get(source)!.map(told).sort()]));
  return rows.map((row) => [ownSeal(row), ...(row.source ? [ofSource(row.source)] : [])].join(" "));
}

/** New rows, for a journal that has these already. */
export function sealed<Row extends Partial<ShipRow>>(rows: Row[], journal: ShipRow[]): Row[] {
  const seals = sealsOf([...rows, ...journal.filter(({ source }) => source)]);
  return rows.map((row, index) => ({ ...row, seal: seals[index] }));
}

export function asWritten<Row extends ShipRow>(journal: Row[]): Set<Row> {
  const seals = sealsOf(journal);
  return new Set(journal.filter(({ seal }, index) => seal === seals[index]));
}
