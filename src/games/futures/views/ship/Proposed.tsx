import type { ReactNode } from "react";
import type { Look } from "../../../../ui/Action";
import { FigureTable } from "../../../../ui/Figures";
import { Message } from "../../../../ui/Message";
import { HEADLINES } from "../../rules/optimiser/optimise";
import type { Design } from "../../rules/ship/design";
import { differences } from "../../rules/ship/insight";
import { RESULTS, shipResult, shownResult } from "../../rules/ship/result";
import type { ShipInView } from "../useShip";
import { Differences } from "./Differences";

interface Props {
  ship: Pick<ShipInView, "design" | "rules">;
  design: Design;
  /** Draws the button. */
  apply(look: Look): ReactNode;
  children?: ReactNode;
}

/** A design that could take the place of the ship on the sheet: what she would cost and do, and what would change. */
export function Proposed({ ship: { design: current, rules }, design, apply, children }: Props) {
  const [now, proposed] = [shipResult(current, rules), shipResult(design, rules)];
  const changes = differences(current, { ...design, houseRules: current.houseRules });
  return (
    <>
      <FigureTable
        head={["Figure", "On the sheet", "Proposed"]}
        rows={HEADLINES.map((key) => [
          RESULTS[key].label,
          shownResult(now, key, rules),
          <strong>{shownResult(proposed, key, rules)}</strong>,
        ])}
      />
      {children}
      {changes.length > 0 ? (
        <Differences of={changes} />
      ) : (
        <p>This is the ship on the sheet: nothing needs to change.</p>
      )}
      {proposed.warnings.map((text) => (
        <Message key={text} intent="warning">
          {text}
        </Message>
      ))}
      <div className="buttons">{apply({ appearance: "primary", disabled: changes.length === 0 })}</div>
    </>
  );
}
