import { useMemo } from "react";
import { changeWorkbook } from "../../excel/change";
import type { Rules } from "../../rules/book";
import { journey, PLANET_NAMES, type Place } from "../../rules/travel/journey";
import { DATE, dayOf, degreesApart, directionOf, outlook, shownDate, type Day } from "../../rules/travel/orrery";
import { figure } from "../../rules/words";
import { entriesEdits, spotOf } from "../../workbook/change";
import { Names } from "../../workbook/names";
import { hasTemplate, NoTemplateError } from "../../workbook/readDesign";
import { useAction } from "../parts/Action";
import { Chart } from "../parts/Chart";
import { Headlines } from "../parts/Figures";
import { useForm } from "../parts/Form";
import { useWorkbook } from "../workbook";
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
  const { button, outcome } = useAction();
  const { ahead, best } = useMemo(() => outlook(from, to, day), [from, to, day]);
  const daysAt = (degrees: number) => journey({ ...trip, degrees }, rules).days;
  const degrees = Number(degreesApart(from, to, day).toFixed(2));
  const least = best === undefined ? undefined : daysAt(degreesApart(from, to, best));

  async function write() {
    await changeWorkbook((book) => {
      if (!hasTemplate(book)) throw new NoTemplateError();
      const names = new Names(book);
      const entries = {
        TravelFrom: from,
        TravelTo: to,
        TravelAcceleration: trip.acceleration,
        TravelAlignment: degrees,
        TravelDate: shownDate(day),
      };
      return { edits: entriesEdits(names, entries), select: spotOf(names, "TravelAlignment") };
    });
    return `The Travel sheet has this journey, at ${degrees}° apart.`;
  }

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
        {button("Write to the Travel sheet", write, { appearance: "primary" })}
        {best !== undefined && best !== day && button("Leave then", () => goTo(best))}
      </div>
      {outcome}
    </>
  );
}

export function Orrery({ trip, rules }: { trip: Trip; rules: Rules }) {
  const kept = new Names(useWorkbook().book).cell("TravelDate")?.value;
  const { value, set, view } = useForm(FIELDS, { date: DATE.read(kept) ?? "1 January 1900" });
  return (
    <>
      {view}
      {value && (
        <OnTheDay trip={trip} day={dayOf(value.date)!} rules={rules} goTo={(day) => set({ date: shownDate(day) })} />
      )}
    </>
  );
}
