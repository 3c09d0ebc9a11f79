import { useMemo } from "react";
import { figure } from "../../../../core/words";
import { useAction, type Work } from "../../../../ui/Action";
import { Chart } from "../../../../ui/Chart";
import { Headlines } from "../../../../ui/Figures";
import { useForm } from "../../../../ui/Form";
import type { Rules } from "../../rules/figures";
import { journey, PLANET_NAMES, type Place } from "../../rules/travel/journey";
import { DATE, dayOf, degreesApart, directionOf, outlook, shownDate, type Day } from "../../rules/travel/orrery";
import { enterJourney } from "../../sheets/journey";
import { duration, type Trip } from "./trip";

const FIELDS = { date: { label: "Campaign date", kind: DATE } };
const RADIUS = 112;

/** Seen from the north, out to the farther of the two places. */
function System({ trip: { from, to }, day, rules }: { trip: Trip; day: Day; rules: Rules }) {
  const ends = [from, to].map((place) => (place === "Moon" ? "Earth" : place));
  const orbit = (planet: (typeof ends)[number]) => rules.planets[planet].orbit;
  const scale = RADIUS / Math.max(...ends.map(orbit));
  const at = (planet: (typeof ends)[number]) => {
    const angle = (directionOf(planet as Place, day) * Math.PI) / 180;
    return { x: scale * orbit(planet) * Math.cos(angle), y: -scale * orbit(planet) * Math.sin(angle) };
  };
  const [start, end] = ends.map(at);
  return (
    <svg className="chart" viewBox="-150 -130 300 260" role="img" aria-label={`The planets on ${shownDate(day)}`}>
      <circle className="mark strong" r={3} />
      <line className="trace" x1={start!.x} y1={start!.y} x2={end!.x} y2={end!.y} />
      {PLANET_NAMES.filter((planet) => scale * orbit(planet) < RADIUS + 1).map((planet) => {
        const { x, y } = at(planet);
        const isEnd = ends.includes(planet);
        return (
          <g key={planet}>
            <circle className="faint" fill="none" r={scale * orbit(planet)} />
            <circle className="mark" cx={x} cy={y} r={isEnd ? 4 : 2} />
            {(isEnd || scale * orbit(planet) > RADIUS / 5) && (
              <text x={x} y={y + (y > 0 ? 14 : -7)} textAnchor="middle">
                {planet}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

function OnTheDay({ trip, day, rules, goTo }: { trip: Trip; day: Day; rules: Rules; goTo(day: Day): void }) {
  const { from, to } = trip;
  const { button, outcome } = useAction([trip, day]);
  const { ahead, best } = useMemo(() => outlook(from, to, day), [from, to, day]);
  const daysAt = (degrees: number) => journey({ ...trip, degrees }, rules).days;
  const degrees = Number(degreesApart(from, to, day).toFixed(2));
  const least = best === undefined ? undefined : daysAt(degreesApart(from, to, best));

  const record: Work = async ({ write }) => {
    await write((book) => enterJourney(book, { ...trip, degrees, date: shownDate(day, { dateStyle: "medium" }) }));
    return `The Travel sheet has this journey, at ${degrees}° apart.`;
  };

  return (
    <>
      <Headlines
        of={[
          ["Apart on that day", `${figure(degrees, 1)}°`],
          ["Leaving on that day", duration(daysAt(degrees))],
        ]}
      />
      <System trip={trip} day={day} rules={rules} />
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
        {best !== undefined && best !== day && button("Leave then", () => goTo(best))}
      </div>
      {outcome}
    </>
  );
}

export function Orrery({ trip, rules, onSheet }: { trip: Trip; rules: Rules; onSheet?: string }) {
  const { value, set, view } = useForm(FIELDS, { date: "1 January 1900" }, onSheet ? { date: onSheet } : {});
  return (
    <>
      {view}
      {value && (
        <OnTheDay trip={trip} day={dayOf(value.date)!} rules={rules} goTo={(day) => set({ date: shownDate(day) })} />
      )}
    </>
  );
}
