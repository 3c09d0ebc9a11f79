import type { Day } from "../../../lib/dates/dates";
import { squareAt } from "../../../lib/maps/labels";
import { MapLabels } from "../../../ui/play/MapLabels";
import type { Rules } from "../../catalogue/constants";
import { type PlaceRow } from "../../catalogue/travelTables";
import { directionOf } from "../rules/orrery";
import { rowsUnder, siteOf, type Place } from "../rules/places";

const RADIUS = 112;

export interface Call {
  place: Place;
  /** The day on which it is drawn. */
  day: Day;
  label: string;
}

interface Props {
  /** Joined in order. */
  calls: Call[];
  /** A day on which to show the other planets too. */
  othersOn?: Day;
  description: string;
  rules: Rules;
}

/** Seen from the north, out to the farthest call. */
export function System({ calls, othersOn, description, rules }: Props) {
  const called = calls.map(({ place }) => siteOf(place, rules).planet);
  const scale = RADIUS / Math.max(...called.map(({ orbit }) => orbit));
  const at = ({ orbit }: PlaceRow, degrees: number) => ({
    x: scale * orbit * Math.cos((degrees * Math.PI) / 180),
    y: -scale * orbit * Math.sin((degrees * Math.PI) / 180),
  });
  // A place with no orbital elements is drawn opposite the previous call, as in the calculation.
  let last = (called[1] && calls[1] && directionOf(called[1], calls[1].day)) ?? 0;
  const stops = calls.map(({ day, label }, index) => {
    const planet = called[index]!;
    last = directionOf(planet, day) ?? last + (planet === called[index - 1] ? 0 : 180);
    return { ...at(planet, last), text: label, clear: 5 };
  });
  const planets = rowsUnder(rules).filter((row) => !row.moonOf && scale * row.orbit < RADIUS + 1);
  const others = planets.flatMap((planet) => {
    const isCalled = called.some(({ name }) => name === planet.name);
    const degrees = othersOn === undefined || isCalled ? undefined : directionOf(planet, othersOn);
    return degrees === undefined ? [] : { ...at(planet, degrees), text: planet.name, clear: 3 };
  });
  const sun = { x: 0, y: 0 };
  return (
    <svg className="chart" viewBox="-150 -130 300 260" role="img" aria-label={description}>
      {planets.map(({ name, orbit }) => (
        <circle key={name} className="faint" fill="none" r={scale * orbit} />
      ))}
      <circle className="mark strong" r={3} />
      <polyline className="trace" points={stops.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {[...stops, ...others].map(({ x, y, clear }, index) => (
        <circle key={index} className="mark" cx={x} cy={y} r={clear - 1} />
      ))}
      <MapLabels
        of={[...stops, ...others.filter(({ x, y }) => Math.hypot(x, y) > RADIUS / 5)]}
        avoiding={[sun, ...stops, ...others].map((point) => squareAt(point, 4))}
        within={{ ...sun, width: 300, height: 260 }}
      />
    </svg>
  );
}
