import { useState } from "react";
import { shownDate } from "../../../lib/dates/dates";
import { keysOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { Chart, type ChartPoint } from "../../../ui/Chart";
import { Choice } from "../../../ui/Form";
import type { Flown } from "../rules/itinerary";

/** For each store: its unit, and how much is left on leaving, on arrival and after the stay. */
const STORES = {
  Supplies: ["weeks", (leg) => [leg.leavesWith.supplies, leg.supplyWeeksLeft, leg.supplyWeeksAfterStay]],
  Charge: ["weeks", (leg) => [leg.leavesWith.charge, leg.chargeWeeksLeft, leg.chargeWeeksLeft]],
  "Crystal life": ["months", (leg) => [leg.leavesWith.crystals, leg.crystalMonthsLeft, leg.crystalMonthsLeft]],
  Money: ["£", ({ moneyLeft, account }) => [moneyLeft - account.profit, moneyLeft, moneyLeft]],
} satisfies Record<string, [string, (leg: Flown) => [number, number, number]]>;

export function TimeLine({ legs }: { legs: Flown[] }) {
  const [store, setStore] = useState<keyof typeof STORES>("Supplies");
  const [unit, amounts] = STORES[store];
  const line = legs.flatMap((leg): ChartPoint[] => {
    const [leaving, arriving, later] = amounts(leg);
    return [
      [leg.leaves, leaving],
      [leg.arrives, arriving],
      [leg.arrives + leg.stay, later],
    ];
  });
  const [[first = 0] = [], [last = 0] = []] = [line[0], line.at(-1)];
  return (
    <>
      <Choice label="Show what is left of" value={store} options={keysOf(STORES)} onChange={setStore} />
      <Chart
        description={`${store} left through the voyage`}
        x={{
          label: "Date",
          ticks: [0.1, 0.5, 0.9].map((share) => first + share * (last - first)),
          show: (tick) => shownDate(tick, { dateStyle: "medium" }),
        }}
        y={{ label: `${store}, ${unit}` }}
        line={line}
        marks={legs.map((leg) => ({
          at: [leg.arrives, amounts(leg)[1]],
          label: `${leg.to}: ${inUnit(amounts(leg)[1], unit)}`,
          strong: !!leg.failure,
        }))}
      />
    </>
  );
}
