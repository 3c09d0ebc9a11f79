import type { ReactNode } from "react";
import type { ButtonOptions } from "../../../ui/Action";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { Differences } from "../../ship/pages/Differences";
import type { ShipInView } from "../../ship/pages/useShip";
import { under, type Design } from "../../ship/rules/design";
import { differences } from "../../ship/rules/insight";
import { RESULTS, shipResult, shownResult } from "../../ship/rules/result";
import { HEADLINES } from "../rules/optimise";

interface Props {
  ship: Pick<ShipInView, "design" | "rules">;
  design: Design;
  /** Draws the button. */
  apply(buttonProps: ButtonOptions): ReactNode;
  children?: ReactNode;
}

/** A design that could take the place of the ship on the sheet: what it would cost and do, and what would change. */
export function Proposed({ ship: { design: current, rules }, design, apply, children }: Props) {
  const [now, proposed] = [shipResult(current, rules), shipResult(design, rules)];
  const changes = differences(current, under(design, current));
  return (
    <>
      <NumberTable
        head={["Result", "On the sheet", "Proposed"]}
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
