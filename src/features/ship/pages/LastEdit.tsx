/** What the last edit did to the price. Small changes snowball, and that is the heart of the game. */
import { useState } from "react";
import { inUnit } from "../../../lib/text/units";
import { pounds, signed } from "../../../lib/text/words";
import { differences, snowball } from "../rules/insight";
import { shipWorkings } from "../rules/ship";
import type { ShipInView } from "./useShip";

export interface ShipEdit {
  before: ShipInView;
  after: ShipInView;
}

const MOST_LISTED = 3;

/** An invalid input is skipped, so the fixed ship is compared with the last valid one. */
export function useLastEdit(ship: ShipInView | undefined): ShipEdit | undefined {
  const [seen, setSeen] = useState<Partial<ShipEdit>>({});
  const { before, after } = seen;
  if (ship && ship.id !== after?.id) setSeen({ after: ship });
  else if (ship && after && differences(after.design, ship.design).length > 0) setSeen({ before: after, after: ship });
  return before && after && { before, after };
}

export function LastEdit({ before, after }: ShipEdit) {
  const changes = differences(before.design, after.design);
  const effect = snowball(shipWorkings(before.design, before.rules), shipWorkings(after.design, after.rules));
  const money = (amount: number) => signed(Math.round(amount), pounds);
  const edits = changes
    .slice(0, MOST_LISTED)
    .map(({ label, from, to }) => (from.length + to.length > 50 ? `${label} changed` : `${label} ${from} → ${to}`));

  return (
    <div className="card" role="status">
      <small>Last edit</small>
      {edits.join("; ")}
      {changes.length > MOST_LISTED && `, and ${changes.length - MOST_LISTED} more`}
      {Object.values(effect).every((amount) => amount === 0) ? (
        <small>No change in price or mass.</small>
      ) : (
        <>
          <strong className="large">{money(effect.total)}</strong>
          <small className="whole">
            <span>Parts {money(effect.parts)},</span> <span>hull {money(effect.hull)},</span>{" "}
            <span>engines {money(effect.engines)}</span>
          </small>
          <small>
            {signed(effect.mass, (tons) => inUnit(tons, "tons"))}, and {money(effect.monthly)} a month to run
          </small>
        </>
      )}
    </div>
  );
}
