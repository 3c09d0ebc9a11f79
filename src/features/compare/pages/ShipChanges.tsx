/** One ship's changes, what each costs, and how they affect its results. */
import { Button } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { keysOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { pounds, signed } from "../../../lib/text/words";
import { Choice } from "../../../ui/Form";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { Fold } from "../../../ui/Section";
import { Waterfall } from "../../../ui/Waterfall";
import type { Design } from "../../ship/rules/design";
import type { ShipPair } from "../compare";
import { describeWarningChange, effectsOf } from "../effects";
import type { Line } from "../line";
import {
  breakdownsFor,
  explainShares,
  MEASURES,
  roundedBreakdown,
  type Breakdowns,
  type Measure,
} from "../priceShares";
import { Lines, type Ticks } from "./Lines";

interface Props {
  ship: ShipPair;
  ticks: Ticks;
  startsFromTheirs: boolean;
}

const stepLabel = ({ kind, label }: Line) => (kind === "house rule" || kind === "ruling" ? `Rule: ${label}` : label);

function Effects({
  designs,
  breakdowns,
  ticks: { ends },
  startsFromTheirs,
}: Props & { designs: [Design, Design]; breakdowns: Breakdowns<Line> }) {
  const [measure, setMeasure] = useState<Measure>("totalCost");
  const [isTurned, setTurned] = useState(startsFromTheirs);
  // Going the other way, each share is the same with its sign changed.
  const turned = <T,>([a, b]: [T, T]): [T, T] => (isTurned ? [b, a] : [a, b]);
  const sign = isTurned ? -1 : 1;
  const { label, unit, places, parts } = MEASURES[measure];
  const { from, to, spans } = roundedBreakdown(breakdowns, measure);
  const [first, last] = turned([
    { label: ends[0], value: from },
    { label: ends[1], value: to },
  ]);
  const steps = spans
    .filter(({ share }) => share !== 0)
    .map((span) => ({
      label: stepLabel(span.alteration),
      value: sign * span.share,
      parts: parts
        .map((part, index) => ({ label: part, value: sign * (span.parts[index] ?? 0) }))
        .filter(({ value }) => value),
    }))
    .sort((a, b) => b.value - a.value);
  const { results, warnings } = effectsOf(turned(designs));

  return (
    <>
      <div className="form">
        <Choice
          label="What each change does to"
          value={measure}
          options={keysOf(MEASURES)}
          labelOf={(key) => MEASURES[key].label}
          onChange={setMeasure}
        />
        <Button size="small" onClick={() => setTurned(!isTurned)}>
          Start from {last.label.toLowerCase()}
        </Button>
      </div>
      <Waterfall label={label} from={first} to={last} steps={steps} show={(value) => inUnit(value, unit, places)} />
      {steps.length > 0 && (
        <small>{steps.length > 1 && explainShares(breakdowns)} Choose a bar to see its breakdown.</small>
      )}
      {warnings.map((warning) => (
        <Message key={warning.text} intent={warning.fate === "lost" ? "success" : "warning"}>
          {describeWarningChange(warning)}
        </Message>
      ))}
      {results.length > 0 && (
        <Fold title="Changed results" open>
          <NumberTable head={["Result", first.label, last.label]} rows={results} />
        </Fold>
      )}
    </>
  );
}

export function ShipChanges(props: Props) {
  const { ship, ticks, startsFromTheirs } = props;
  const { designs, alterations, caveat } = ship;
  const breakdowns = useMemo(() => designs && breakdownsFor(designs[0], alterations), [designs, alterations]);
  const { spans = [] } = breakdowns ? roundedBreakdown(breakdowns, "totalCost") : {};
  const shares = new Map(
    spans.map(({ alteration, share }) => [alteration, share ? signed(startsFromTheirs ? -share : share, pounds) : ""]),
  );
  return (
    <>
      <Lines of={ship.lines} ticks={ticks} shares={shares} />
      {caveat && <Message>{caveat}</Message>}
      {designs && breakdowns && alterations.length > 0 && (
        <Effects {...props} designs={designs} breakdowns={breakdowns} />
      )}
    </>
  );
}
