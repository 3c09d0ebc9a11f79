/** The table to scale: the planet, its gravity, the station on its cable, and each ship's predicted path. */
import { squareAt } from "../../../lib/maps/labels";
import { spread } from "../../../lib/maps/spread";
import { MapLabels } from "../../../ui/play/MapLabels";
import { SHAPES } from "../../../ui/play/shapes";
import { Tether } from "../../../ui/play/Tether";
import { driftsOf, type Scenario, type Starship } from "../rules/scenario";
import { comingPath, impactOf, pulled, stationAfter, type Point } from "../rules/space";

const TURNS_AHEAD = 4;
const SIZE = 300;
const RULER_INCHES = 5;
const FRAME = squareAt({ x: 0, y: 0 }, SIZE / 2);
const RULER = { x: 8 - SIZE / 2, y: SIZE / 2 - 8 };
/** Distance from centre to bow, for an ordinary ship and for the chosen one. */
const [SHIP, CHOSEN] = [6, 8];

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
    const { points: drifts, impact } = comingPath(at, velocity, TURNS_AHEAD, scenario);
    const points = impact ? drifts.with(-1, impactOf(drifts.at(-2) ?? at, drifts.at(-1)!)) : drifts;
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
  const positions = spread(
    ships.map(([, { at }]) => markOf(at, 0)),
    SHIP + CHOSEN,
    FRAME,
    [{ x: stationX, y: stationY }],
  );
  const marks = ships.map(([index, ship], each) => ({ index, ship, drawn: positions[each]! }));
  const sizeOf = (index: number) => (index === chosen ? CHOSEN : SHIP);
  const obstacles = [
    markOf({ x: 0, y: 0 }, scenario.planetRadius * scale),
    squareAt({ x: stationX, y: stationY }, 5),
    ...marks.map(({ index, drawn }) => squareAt(drawn, sizeOf(index))),
  ];
  const named = marks
    .filter(({ index }) => index === chosen)
    .map(({ ship, drawn }) => ({
      ...drawn,
      text: ship.name.slice(0, 24),
      clear: 10,
      className: `name ${colourOf(ship)}`,
    }));
  const ruler = { x: RULER.x + RULER_INCHES * scale, y: RULER.y, text: `${RULER_INCHES} inches`, clear: 1 };

  return (
    <div className="map">
      <svg
        viewBox={`${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`}
        role="img"
        aria-label={`Ascension, its station and ${ships.length} ships. The chosen ship's position and course are given below.`}
      >
        {scenario.gravityBands.map(([height], band) => (
          <circle key={band} className="band" r={(scenario.planetRadius + height) * scale} />
        ))}
        <circle className="faint" r={scenario.stationOrbit * scale} />
        <line className="cable" x2={stationX} y2={stationY} />
        <circle className="planet" r={scenario.planetRadius * scale} />
        <rect className="mark strong" x={stationX - 4} y={stationY - 4} width={8} height={8} />
        <path className="cable" d={`M${RULER.x} ${RULER.y}H${ruler.x}`} />
        {marks.map(({ index, ship, drawn }) => (
          <g key={index} className={`${colourOf(ship)} helm`} onClick={() => onChoose(index)}>
            <g opacity={index === chosen ? 1 : 0.4}>
              {!ship.docked &&
                path(
                  ship.at,
                  scenario.phase === "Combat" ? pulled(ship.at, ship.velocity, scenario) : ship.velocity,
                  "course",
                )}
            </g>
            {index === chosen && proposed && path(ship.at, proposed, "trace")}
            <Tether place={markOf(ship.at, 0)} drawn={drawn} />
          </g>
        ))}
        {marks.map(({ index, ship, drawn: { x, y } }) => (
          <path
            key={index}
            className={`ship helm ${colourOf(ship)}`}
            transform={`translate(${x} ${y}) rotate(${ship.facing}) scale(${sizeOf(index) / 11})`}
            d={SHAPES[colourOf(ship)]}
            onClick={() => onChoose(index)}
          >
            <title>{ship.name}</title>
          </path>
        ))}
        <MapLabels of={[...named, ruler]} avoiding={obstacles} within={FRAME} />
      </svg>
      <small>Dots are the next {TURNS_AHEAD} drifts. The solid line is the order you are giving.</small>
    </div>
  );
}
