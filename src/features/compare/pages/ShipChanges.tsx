/** One ship's changes, what each costs, and what follows from them. */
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
  MEASURES,
  roundedBreakdown,
  whatAShareMeans,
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

function Figures({
  designs,
  bridges,
  ticks: { ends },
  startsFromTheirs,
}: Props & { designs: [Design, Design]; bridges: Breakdowns<Line> }) {
  const [measure, setMeasure] = useState<Measure>("totalCost");
  const [isTurned, setTurned] = useState(startsFromTheirs);
  // Going the other way, each share is the same with its sign changed.
  const turned = <T,>([a, b]: [T, T]): [T, T] => (isTurned ? [b, a] : [a, b]);
  const sign = isTurned ? -1 : 1;
  const { label, unit, places, parts } = MEASURES[measure];
  const { from, to, spans } = roundedBreakdown(bridges, measure);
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
  const { figures, warnings } = effectsOf(turned(designs));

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
        <small>{steps.length > 1 && whatAShareMeans(bridges)} Choose a bar to see where it went.</small>
      )}
      {warnings.map((news) => (
        <Message key={news.text} intent={news.fate === "lost" ? "success" : "warning"}>
          {describeWarningChange(news)}
        </Message>
      ))}
      {figures.length > 0 && (
        <Fold title="What follows" open>
          <NumberTable head={["Figure", first.label, last.label]} rows={figures} />
        </Fold>
      )}
    </>
  );
}

export function ShipChanges(props: Props) {
  const { ship, ticks, startsFromTheirs } = props;
  const { designs, alterations, caveat } = ship;
  const bridges = useMemo(() => designs && breakdownsFor(designs[0], alterations), [designs, alterations]);
  const { spans = [] } = bridges ? roundedBreakdown(bridges, "totalCost") : {};
  const shares = new Map(
    spans.map(({ alteration, share }) => [alteration, share ? signed(startsFromTheirs ? -share : share, pounds) : ""]),
  );
  return (
    <>
      <Lines of={ship.lines} ticks={ticks} shares={shares} />
      {caveat && <Message>{caveat}</Message>}
      {designs && bridges && alterations.length > 0 && <Figures {...props} designs={designs} bridges={bridges} />}
    </>
  );
}
