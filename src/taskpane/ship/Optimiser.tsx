import { useState } from "react";
import { YES_OR_NO } from "../../rules/kinds";
import { LIMIT_FIELDS } from "../../rules/optimiser/limits";
import { optimise, type Candidate, type Optimum } from "../../rules/optimiser/optimise";
import { AIM_FIELDS, BOUND_FIELDS, USUALLY_VARIED, VARIABLES } from "../../rules/optimiser/space";
import { DESIGN_FIELDS, type Design } from "../../rules/ship/design";
import { counted, pounds } from "../../rules/words";
import { Action } from "../parts/Action";
import { Chart, type Point } from "../parts/Chart";
import { useForm } from "../parts/Form";
import { useLongWork } from "../parts/LongWork";
import { Section } from "../parts/Section";
import type { ShipInView } from "../workbook";
import { Proposed } from "./Proposed";

const VARY_FIELDS = Object.fromEntries(
  VARIABLES.map((key) => [key, { label: DESIGN_FIELDS[key].label, kind: YES_OR_NO, blank: false }]),
);

/** More would overlap on a chart this small. */
const MOST_MARKS = 24;

function TradeOff({ ship, from, best, tradeOff, size }: Optimum & { ship: ShipInView; from: Design }) {
  const [chosen, choose] = useState(best);
  const at = ({ totalCost, monthlyCost }: Candidate): Point => [totalCost, monthlyCost];
  // Past this, a trifle off the running cost would squeeze the real choices into a corner.
  const worthwhile = tradeOff.filter(({ totalCost }, index) => index < 2 || totalCost <= 2 * best.totalCost);
  const every = Math.ceil(worthwhile.length / MOST_MARKS);
  const shown = worthwhile.filter((each, index) => each === best || index % every === 0);
  return (
    <Proposed ship={ship} from={from} design={chosen.design}>
      <p className="aside">
        {chosen === best ? `The best of ${counted(size, "design")}.` : "Your choice from the chart."}{" "}
        {shown.length > 1 ? "Choose a point to trade price against running cost." : "None is cheaper to run."}
      </p>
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
    </Proposed>
  );
}

export function Optimiser(ship: ShipInView) {
  const vary = useForm(VARY_FIELDS, Object.fromEntries(USUALLY_VARIED.map((key) => [key, true])));
  const aim = useForm(AIM_FIELDS, { years: 0 });
  const limits = useForm(LIMIT_FIELDS);
  const bounds = useForm(BOUND_FIELDS);
  const { start, result, view } = useLongWork<Optimum>();
  const [asked, setAsked] = useState({ from: ship.design, times: 0 });

  function find() {
    setAsked({ from: ship.design, times: asked.times + 1 });
    const search = {
      ...aim.value,
      ...limits.value,
      ...bounds.value,
      vary: VARIABLES.filter((key) => vary.value![key]),
    };
    start(optimise(ship.design, search, ship.rules));
  }

  return (
    <>
      <p className="aside">
        The payload stays as it is. Tick what may vary. With 0 years, the aim is the lowest price.
      </p>
      {vary.view}
      {aim.view}
      <Section title="Limits">{limits.view}</Section>
      <Section title="How far to look">{bounds.view}</Section>
      <Action primary work={find} disabled={!aim.value || !limits.value || !bounds.value}>
        Find the best
      </Action>
      {view}
      {result && <TradeOff key={asked.times} ship={ship} from={asked.from} {...result} />}
    </>
  );
}
