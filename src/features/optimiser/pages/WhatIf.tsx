import { ANY_NUMBER, choice, type Field } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { pounds } from "../../../lib/text/words";
import { Chart, type ChartPoint } from "../../../ui/Chart";
import { useForm } from "../../../ui/Form";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { PutOnSheet } from "../../fleet/pages/PutOnSheet";
import type { ShipInView } from "../../ship/pages/useShip";
import { peopleAboard } from "../../ship/rules/components";
import { DESIGN_FIELDS, type DesignKey } from "../../ship/rules/design";
import { shownEntry } from "../../ship/rules/insight";
import { RESULTS, shipResult, type ResultKey } from "../../ship/rules/result";
import { marginalCosts, sweep, SWEPT } from "../rules/whatIf";

const FIELDS = {
  input: { label: "Input", kind: choice(...SWEPT.map((key) => [key, DESIGN_FIELDS[key].label] as const)) },
  result: { label: "Result", kind: choice(...entriesOf(RESULTS).map(([key, { label }]) => [key, label] as const)) },
  from: { label: "From", kind: ANY_NUMBER, blank: 0 },
  to: { label: "To", kind: ANY_NUMBER, optional: true },
} as const satisfies Record<string, Field>;

function Swept({
  sheet,
  design,
  rules,
  input,
  result,
  from,
  to,
}: ShipInView & { input: DesignKey; result: ResultKey; from: number; to?: number }) {
  const field = DESIGN_FIELDS[input];
  const { label, unit } = RESULTS[result];
  const now = input === "people" ? peopleAboard(design) : Number(design[input] ?? rules.parts.cargo.volume);
  const points = sweep(design, input, result, [from, to ?? Math.max(10, 2 * now)], rules);
  const values = points.map(({ value }) => value);
  const put = (
    <PutOnSheet
      load={() => import(/* webpackChunkName: "tables" */ "../sheets/variantTables")}
      basis={[input, result, values]}
      table={({ whatIfTable }, book) => whatIfTable(book, sheet, input, result, values)}
    />
  );
  if (field.kind.type === "choice") {
    return (
      <>
        <NumberTable
          head={[field.label, label]}
          rows={points.map((point) => [shownEntry(field, point.value), inUnit(point.result, unit)])}
        />
        {put}
      </>
    );
  }
  const line = points.flatMap((point): ChartPoint[] =>
    point.result === null ? [] : [[Number(point.value), point.result]],
  );
  if (line.length < 2)
    return (
      <Message>
        There is nothing to chart in that range. {field.label} must be {field.kind.accepts}.
      </Message>
    );
  const own = shipResult(design, rules)[result];
  return (
    <>
      <Chart
        description={`${label} goes from ${inUnit(line[0]![1], unit)} to ${inUnit(line.at(-1)![1], unit)}.`}
        x={{ label: field.label }}
        y={{ label: unit ? `${label}, ${unit}` : label }}
        line={line}
        marks={own === null ? [] : [{ at: [now, own], label: `Now: ${inUnit(own, unit)}`, strong: true }]}
      />
      {put}
    </>
  );
}

export default function WhatIf(ship: ShipInView) {
  const { value, view } = useForm(FIELDS, { input: "enginePairs", result: "totalCost" });
  return (
    <>
      {view}
      <p className="aside">If left blank, the range is from 0 to twice the current value, or to 10.</p>
      {value && <Swept {...ship} {...value} />}
      <NumberTable
        head={["One more", "List price", "Total", "A month"]}
        rows={marginalCosts(ship.design, ship.rules).map(({ label, parts, total, monthly }) => [
          label,
          parts ? pounds(parts) : "–",
          pounds(total),
          pounds(monthly),
        ])}
      />
    </>
  );
}
