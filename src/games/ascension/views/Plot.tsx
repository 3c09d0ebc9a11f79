/** The table to scale: the planet, its gravity, the station on its cable, and each ship's coming path. */
import { SHAPES } from "../../../ui/play/shapes";
import { driftsOf, type Scenario } from "../rules/scenario";
import { comingPath, GRAVITY_BANDS, PLANET_RADIUS, pulled, STATION, stationAfter, type Point } from "../rules/space";

const TURNS_AHEAD = 4;
const SIZE = 300;
const RULER_INCHES = 5;

interface Props {
  scenario: Scenario;
  chosen: number;
  /** The velocity that the order being prepared would give the chosen ship. */
  proposed?: Point;
  onChoose(index: number): void;
}

export function Plot({ scenario, chosen, proposed, onChoose }: Props) {
  const ships = [...scenario.ships.entries()].filter(([, { lost }]) => !lost);
  const reach = Math.max(STATION.orbit, ...ships.flatMap(([, { at }]) => [Math.abs(at.x), Math.abs(at.y)])) + 2;
  const scale = SIZE / 2 / reach;
  const place = ({ x, y }: Point) => [x * scale, -y * scale] as const;
  const [stationX, stationY] = place(stationAfter(driftsOf(scenario)));
  const path = (at: Point, velocity: Point, className: string) => {
    const { points, impact } = comingPath(at, velocity, TURNS_AHEAD);
    return (
      <>
        <polyline className={className} points={[at, ...points].map((point) => place(point).join()).join(" ")} />
        {points.map((point, step) => (
          <circle key={step} className="ship" cx={place(point)[0]} cy={place(point)[1]} r={1.6} />
        ))}
        {impact && (
          <text
            className="haloed name"
            x={place(points.at(-1)!)[0]}
            y={place(points.at(-1)!)[1] + 4}
            textAnchor="middle"
          >
            ✕
          </text>
        )}
      </>
    );
  };

  return (
    <div className="map">
      <svg
        viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`}
        role="img"
        aria-label={`Ascension, its station and ${ships.length} ships. The chosen ship's place and course are given below.`}
      >
        {GRAVITY_BANDS.map(([height]) => (
          <circle key={height} className="band" r={(PLANET_RADIUS + height) * scale} />
        ))}
        <circle className="faint" r={STATION.orbit * scale} />
        <line className="cable" x2={stationX} y2={stationY} />
        <circle className="planet" r={PLANET_RADIUS * scale} />
        <rect className="mark strong" x={stationX - 4} y={stationY - 4} width={8} height={8} />
        <path className="cable" d={`M${-SIZE / 2 + 8} ${SIZE / 2 - 8}h${RULER_INCHES * scale}`} />
        <text x={-SIZE / 2 + 8} y={SIZE / 2 - 13}>
          {RULER_INCHES} inches
        </text>
        {ships.map(([index, ship]) => {
          const [x, y] = place(ship.at);
          const isChosen = index === chosen;
          return (
            <g
              key={index}
              className={`${ship.side === "Moultrie" ? "Red" : "Blue"} helm`}
              onClick={() => onChoose(index)}
            >
              <title>{ship.name}</title>
              <g opacity={isChosen ? 1 : 0.4}>
                {!ship.docked &&
                  path(ship.at, scenario.phase === "Combat" ? pulled(ship.at, ship.velocity) : ship.velocity, "course")}
              </g>
              {isChosen && proposed && path(ship.at, proposed, "trace")}
              <path
                className="ship"
                transform={`translate(${x} ${y}) rotate(${ship.facing}) scale(${isChosen ? 0.8 : 0.55})`}
                d={SHAPES[ship.side === "Moultrie" ? "Red" : "Blue"]}
              />
              {isChosen && (
                <text
                  className="haloed name"
                  x={x}
                  y={y + 18}
                  textAnchor={x < -90 ? "start" : x > 90 ? "end" : "middle"}
                >
                  {ship.name}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <small>Dots are the next {TURNS_AHEAD} drifts. The solid line is the order you are giving.</small>
    </div>
  );
}
