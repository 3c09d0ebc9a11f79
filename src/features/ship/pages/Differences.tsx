import { NumberTable } from "../../../ui/Numbers";
import type { Difference } from "../rules/insight";

/** What something would change, shown before it does. */
export function Differences({ of }: { of: Difference[] }) {
  if (of.length === 0) return <p>This would change nothing.</p>;
  return (
    <NumberTable
      words
      head={["Would change", "From", "To"]}
      rows={of.map(({ label, from, to }) => [label, from, to])}
    />
  );
}
