/** The optimiser's answer, the designs that cost more to buy and less to run, and what each limit costs. */
import { useEffect, useRef, useState, type ReactNode } from "react";
import { counted, pounds } from "../../../lib/text/words";
import type { ButtonOptions } from "../../../ui/Action";
import { Chart, type ChartPoint } from "../../../ui/Chart";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { PutOnSheet } from "../../fleet/pages/PutOnSheet";
import type { ShipInView } from "../../ship/pages/useShip";
import type { Design } from "../../ship/rules/design";
import { isShortRange } from "../../travel/rules/fitness";
import type { Candidate, Optimum } from "../rules/optimise";
import type { Saving } from "../rules/savings";
import { Proposed } from "./Proposed";

/** More would overlap on a chart this small. */
const MOST_MARKS = 24;

export interface Found extends Optimum {
  savings: Saving[];
  years: number;
}

interface Props extends Found {
  ship: ShipInView;
  apply(design: Design, buttonProps: ButtonOptions): ReactNode;
}

export function TradeOff({ ship, best, tradeOff, size, savings, years, apply }: Props) {
  const [picked, choose] = useState(best);
  const chosen = tradeOff.includes(picked) ? picked : best;
  const at = ({ totalCost, monthlyCost }: Candidate): ChartPoint => [totalCost, monthlyCost];
  // Past this, a tiny saving in running cost would squeeze the real choices into a corner.
  const worthwhile = tradeOff.filter(({ totalCost }, index) => index < 2 || totalCost <= 2 * best.totalCost);
  const every = Math.ceil(worthwhile.length / MOST_MARKS);
  const shown = worthwhile.filter((each, index) => each === best || index % every === 0);
  const end = useRef<HTMLDivElement>(null);
  // The form fills the pane, so the answer and its Apply button would be out of sight.
  useEffect(() => void end.current?.scrollIntoView({ block: "nearest" }), [best]);
  const losesRange =
    isShortRange(chosen.design.engineMake, ship.rules) && !isShortRange(ship.design.engineMake, ship.rules);
  return (
    <>
      <Proposed ship={ship} design={chosen.design} apply={(buttonProps) => apply(chosen.design, buttonProps)}>
        <p className="aside">
          {chosen === best ? `The best of ${counted(size, "design")}.` : "Your choice from the chart."}{" "}
          {shown.length > 1 ? "Choose a point to trade price against running cost." : "None is cheaper to run."}
        </p>
        {losesRange && (
          <Message intent="warning">{chosen.design.engineMake} engines are hard to navigate beyond the Moon.</Message>
        )}
        {shown.length > 1 && (
          <Chart
            description="Price against running cost"
            x={{ label: "Total cost, £" }}
            y={{ label: "Running cost, £ a month" }}
            line={shown.map(at)}
            marks={shown.map((each) => ({
              at: at(each),
              label: `${pounds(each.totalCost)}, and ${pounds(each.monthlyCost)} a month`,
              strong: each === chosen,
              choose: () => choose(each),
            }))}
          />
        )}
        <PutOnSheet
          load={() => import(/* webpackChunkName: "tables" */ "../sheets/variantTables")}
          basis={shown.map(at)}
          table={({ tradeOffTable }, book) =>
            tradeOffTable(
              book,
              ship.sheet,
              ship.design,
              shown.map(({ design }) => design),
            )
          }
        />
      </Proposed>
      <div ref={end} />
      {savings.length > 0 && (
        <NumberTable
          head={["Removing one limit", years > 0 ? `Saves over ${counted(years, "year")}` : "Saves"]}
          rows={savings.map(({ limit, saves }) => [
            limit,
            saves === undefined ? "too many designs" : saves > 0 ? pounds(saves) : "nothing",
          ])}
        />
      )}
    </>
  );
}
