import { useMemo } from "react";
import { DATE, dayOf, shownDate, type Day } from "../../../lib/dates/dates";
import { formatNumber } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { Chart } from "../../../ui/Chart";
import { useForm } from "../../../ui/Form";
import { Headlines } from "../../../ui/Numbers";
import type { Rules } from "../../catalogue/constants";
import { journey } from "../rules/journey";
import { degreesApart, outlook } from "../rules/orrery";
import { enterJourney, SheetJourney } from "../sheets/journey";
import { System } from "./System";
import { duration, type Trip } from "./trip";

const FIELDS = { date: { label: "Campaign date", kind: DATE } };

function OnTheDay({ trip, day, rules, goTo }: { trip: Trip; day: Day; rules: Rules; goTo(day: Day): void }) {
  const { from, to } = trip;
  const { button, outcome } = useAction([trip, day]);
  const { ahead, best } = useMemo(() => outlook(from, to, day, rules), [from, to, day, rules]);
  const daysAt = (degrees: number) => journey({ ...trip, degrees }, rules).days;
  const degrees = degreesApart(from, to, day, rules);
  const least = best === undefined ? undefined : daysAt(degreesApart(from, to, best, rules));

  const record: Work = async ({ write }) => {
    await write((book) => enterJourney(book, { ...trip, degrees, date: shownDate(day) }));
    return "The Travel sheet has this journey, and its alignment follows the date.";
  };

  return (
    <>
      <Headlines
        of={[
          ["Apart on that day", `${formatNumber(degrees, 1)}°`],
          ["Leaving on that day", duration(daysAt(degrees))],
        ]}
      />
      <System
        calls={[from, to].map((place) => ({ place, day, label: place }))}
        othersOn={day}
        description={`The planets on ${shownDate(day)}`}
        rules={rules}
      />
      {ahead.length > 0 && (
        <Chart
          description="Journey time against the date of departure"
          x={{
            label: "Departure",
            ticks: [0.1, 0.5, 0.9].map((share) => day + share * (ahead.at(-1)![0] - day)),
            show: (tick) => shownDate(tick, { month: "short", year: "numeric" }),
          }}
          y={{ label: "Days" }}
          line={ahead.map(([departure, apart]) => [departure, daysAt(apart)])}
          marks={best === undefined ? [] : [{ at: [best, least!], label: shownDate(best), strong: true }]}
        />
      )}
      {best !== undefined && (
        <p>
          The next best window is {shownDate(best)}: {duration(least!)}.
        </p>
      )}
      <div className="buttons">
        {button("Write to the Travel sheet", record, { appearance: "primary" })}
        {best !== undefined && best !== day && button("Use that date", () => goTo(best))}
      </div>
      {outcome}
    </>
  );
}

/** The orrery's date, which follows the sheet's until it is typed over. `typed` is the day if it has been. */
export function useOrreryDate(onSheet?: SheetJourney) {
  const form = useForm(
    FIELDS,
    { date: "1 January 1900" },
    onSheet?.date ? { date: onSheet.date } : {},
    onSheet?.degrees,
  );
  const day = form.value && dayOf(form.value.date);
  const isExample = !("date" in form.typed) && !onSheet?.date;
  return { ...form, day, isExample, typed: "date" in form.typed ? day : undefined };
}

export function Orrery({ trip, rules, date }: { trip: Trip; rules: Rules; date: ReturnType<typeof useOrreryDate> }) {
  const { day, set, view, isExample } = date;
  return (
    <>
      {view}
      {isExample && <small>This date is an example. Type one to check the ship for it too.</small>}

      {day !== undefined && (
        <OnTheDay trip={trip} day={day} rules={rules} goTo={(next) => set({ date: shownDate(next) })} />
      )}
    </>
  );
}
