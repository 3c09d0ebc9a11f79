import { useState, type ReactNode } from "react";
import { changeWorkbook } from "../../excel/change";
import type { Design } from "../../rules/ship/design";
import { differences } from "../../rules/ship/insight";
import { shipName } from "../../rules/ship/record";
import { shipResult } from "../../rules/ship/result";
import { pounds } from "../../rules/words";
import { replacement } from "../../workbook/applyDesign";
import { succession, whatWasKept } from "../../workbook/fleet";
import { useAction } from "../parts/Action";
import { Differences } from "../parts/Differences";
import { Headlines } from "../parts/Figures";
import { Message } from "../parts/Message";
import type { ShipInView } from "../workbook";

interface Props {
  ship: ShipInView;
  /** The ship that the proposal was worked out for. */
  from: Design;
  design: Design;
  /** It is not this ship altered, so this one must be kept. */
  isAnother?: boolean;
  children?: ReactNode;
}

/** A design that could take the place of the ship on the sheet: what would change, then Apply, then Undo. */
export function Proposed({ ship: { sheet, design: current, rules }, from, design, isAnother, children }: Props) {
  const [applied, setApplied] = useState<{ sheet: string; before: Design; after: Design }[]>([]);
  const { button, outcome } = useAction();
  const last = applied.at(-1);
  const { totalCost, monthlyCost, warnings } = shipResult(design, rules);
  const changes = differences(current, design);
  const isStale = [from, ...applied.map(({ after }) => after)].every((known) => differences(known, current).length > 0);

  async function apply() {
    const { added } = await changeWorkbook((book) =>
      isAnother
        ? succession(book, sheet, current, design)
        : { ...replacement(book, sheet, current, design), added: [] },
    );
    setApplied([...applied, { sheet, before: current, after: design }]);
    return `${shipName(design)} now costs ${pounds(totalCost)}.${whatWasKept(added)}`;
  }
  async function undo() {
    await changeWorkbook((book) => replacement(book, last!.sheet, last!.after, last!.before));
    setApplied(applied.slice(0, -1));
    return `${shipName(last!.before)} is as she was.`;
  }

  if (isStale) return <Message>The ship or the rules have changed since this was worked out. Ask again.</Message>;
  return (
    <>
      <Headlines
        of={[
          ["Total cost", pounds(totalCost)],
          ["Running cost a month", pounds(monthlyCost)],
        ]}
      />
      {children}
      {changes.length > 0 ? <Differences of={changes} /> : <p>This is the ship on the sheet.</p>}
      {warnings.map((text) => (
        <Message key={text} intent="warning">
          {text}
        </Message>
      ))}
      <div className="buttons">
        {button("Apply", apply, { appearance: "primary", disabled: changes.length === 0 })}
        {button("Undo", undo, { disabled: !last })}
      </div>
      {outcome}
    </>
  );
}
