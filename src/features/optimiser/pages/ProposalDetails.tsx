import { useEffect, useRef, type ReactNode } from "react";
import { counted } from "../../../lib/text/words";
import { NumberTable } from "../../../ui/Numbers";
import { Fold } from "../../../ui/Section";
import { rulesOf } from "../../catalogue/constants";
import { ShipHeadlines } from "../../ship/pages/ShipHeadlines";
import { componentLines } from "../../ship/rules/components";
import { shipName } from "../../ship/rules/record";
import { shipResult, shownResult } from "../../ship/rules/result";
import type { Proposal } from "../rules/brief/proposal";

/** A ship that is on no sheet yet, and the reasons for its design. */
export function ProposalDetails({ design, reasons, children }: Proposal & { children: ReactNode }) {
  const rules = rulesOf(design);
  const ship = shipResult(design, rules);
  const top = useRef<HTMLDivElement>(null);
  // The form above fills a short pane, so the proposal would be out of sight.
  useEffect(() => void top.current?.scrollIntoView({ block: "nearest" }), [design]);
  return (
    <>
      <div className="particulars" ref={top}>
        <h3 className="title">{shipName(design)}</h3>
        <p className="aside">
          {design.type}: {design.hull} hull, {counted(design.enginePairs, "pair")} of {design.engineMake} engines,{" "}
          {design.maxAcceleration} g, {shownResult(ship, "airSpeed", rules)} in air.
        </p>
        <ShipHeadlines ship={ship} rules={rules} />
        {children}
      </div>
      <p>{reasons.join(" ")}</p>
      <Fold title="Parts">
        <NumberTable rows={componentLines(design, rules).map(({ label, count }) => [label, count])} />
      </Fold>
    </>
  );
}
