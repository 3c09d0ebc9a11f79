/** The table to scale: the planet, its gravity, the station on its cable, and each ship's coming path. */
import { squareAt } from "../../../core/labels";
import { MapLabels } from "../../../ui/play/MapLabels";
import { SHAPES } from "../../../ui/play/shapes";
import { driftsOf, type Scenario, type Starship } from "../rules/scenario";
import { comingPath, pulled, stationAfter, type Point } from "../rules/space";

const TURNS_AHEAD = 4;
const SIZE = 300;
const RULER_INCHES = 5;
const FRAME = squareAt({ x: 0, y: 0 }, SIZE / 2);
const RULER = { x: 32 - SIZE / 2, y: SIZE / 2 - 13, width: 64, height: 26 };

const colourOf = ({ side }: Starship) => (side === "Moultrie" ? "Red" : "Blue");

interface Props {
  scenario: Scenario;
  chosen: number;
  /** The velocity that the order being prepared would give the chosen ship. */
  proposed?: Point;
  onChoose(index: number): void;
}

export function Plot({ scenario, chosen, proposed, onChoose }: Props) {
  const ships = [...scenario.ships.entries()].filter(([, { lost }]) => !lost);
  const reach = Math.max(scenario.stationOrbit, ...ships.flatMap(([, { at }]) => [Math.abs(at.x), Math.abs(at.y)])) + 2;
  const scale = SIZE / 2 / reach;
  const place = ({ x, y }: Point) => [x * scale, -y * scale] as const;
  const [stationX, stationY] = place(stationAfter(driftsOf(scenario), scenario));
  const path = (at: Point, velocity: Point, className: string) => {
    const { points, impact } = comingPath(at, velocity, TURNS_AHEAD, scenario);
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

  const markOf = (at: Point, radius: number) => squareAt({ x: place(at)[0], y: place(at)[1] }, radius);
  const drawn = [
    RULER,
    markOf({ x: 0, y: 0 }, scenario.planetRadius * scale),
    squareAt({ x: stationX, y: stationY }, 5),
    ...ships.map(([, { at }]) => markOf(at, 6)),
  ];
  const named = ships
    .filter(([index]) => index === chosen)
    .map(([, ship]) => ({
      ...markOf(ship.at, 0),
      text: ship.name.slice(0, 24),
      clear: 10,
      className: `name ${colourOf(ship)}`,
    }));

  return (
    <div className="map">
      <svg
        viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`}
        role="img"
        aria-label={`Ascension, its station and ${ships.length} ships. The chosen ship's place and course are given below.`}
      >
        {scenario.gravityBands.map(([height], band) => (
          <circle key={band} className="band" r={(scenario.planetRadius + height) * scale} />
        ))}
        <circle className="faint" r={scenario.stationOrbit * scale} />
        <line className="cable" x2={stationX} y2={stationY} />
        <circle className="planet" r={scenario.planetRadius * scale} />
        <rect className="mark strong" x={stationX - 4} y={stationY - 4} width={8} height={8} />
        <path className="cable" d={`M${-SIZE / 2 + 8} ${SIZE / 2 - 8}h${RULER_INCHES * scale}`} />
        <text x={-SIZE / 2 + 8} y={SIZE / 2 - 13}>
          {RULER_INCHES} inches
        </text>
        {ships.map(([index, ship]) => {
          const [x, y] = place(ship.at);
          const isChosen = index === chosen;
          return (
            <g key={index} className={`${colourOf(ship)} helm`} onClick={() => onChoose(index)}>
              <title>{ship.name}</title>
              <g opacity={isChosen ? 1 : 0.4}>
                {!ship.docked &&
                  path(
                    ship.at,
                    scenario.phase === "Combat" ? pulled(ship.at, ship.velocity, scenario) : ship.velocity,
                    "course",
                  )}
              </g>
              {isChosen && proposed && path(ship.at, proposed, "trace")}
              <path
                className="ship"
                transform={`translate(${x} ${y}) rotate(${ship.facing}) scale(${isChosen ? 0.8 : 0.55})`}
                d={SHAPES[colourOf(ship)]}
              />
            </g>
          );
        })}
        <MapLabels of={named} avoiding={drawn} within={FRAME} />
      </svg>
      <small>Dots are the next {TURNS_AHEAD} drifts. The solid line is the order you are giving.</small>
    </div>
  );
}
