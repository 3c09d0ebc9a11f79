/** The duel's map. Ships keep their size however far apart they drift, and the view zooms in during a move. */
import { ToggleButton } from "@fluentui/react-components";
import { useId, useState, type KeyboardEvent, type Ref } from "react";
import type { Move } from "../../../lib/dice/game";
import { squareAt } from "../../../lib/maps/labels";
import { spread } from "../../../lib/maps/spread";
import { upTo } from "../../../lib/maths/numbers";
import { counted } from "../../../lib/text/words";
import { MapLabels } from "../../../ui/play/MapLabels";
import { SHAPES } from "../../../ui/play/shapes";
import { Tether } from "../../../ui/play/Tether";
import { enemiesOf, isSpinning, wakeOf, type Battle, type Flyer } from "../rules/battle";
import { coursesOf, type Course } from "../rules/courses";
import { AT_REST, centreOf, describeVelocity, HEXSIDES, isSame, plus, rangeBetween, stepIn } from "../rules/hex";
import { Courses } from "./Courses";
import {
  closeUpOf,
  cornersOf,
  edgeOnWay,
  FRAME,
  HEIGHT,
  isInView,
  ROOT_3,
  viewOfAll,
  WIDTH,
  type Point,
} from "./mapView";

/** The smallest scale at which the grid is still worth drawing. */
const SMALLEST = 6;
/** From a ship's centre to its bow. */
const SHIP = 10;
const COMPASS = squareAt({ x: 22, y: 22 }, 20);

const KEYS: Record<string, string> = { ArrowUp: "thrust", ArrowLeft: "port", ArrowRight: "starboard", Enter: "end" };

const driftOf = (flyer: Flyer) => plus(flyer.at, flyer.velocity);

function Grid({ origin, scale }: { origin: Point; scale: number }) {
  const id = useId();
  const [across, down] = [ROOT_3 * scale, scale];
  const centres = [
    [0, 0],
    [across, 0],
    [0, down],
    [across, down],
    [across / 2, down / 2],
  ] as const;
  return (
    <>
      <pattern id={id} patternUnits="userSpaceOnUse" x={origin.x} y={origin.y} width={across} height={down}>
        {centres.map(([x, y], index) => (
          <polygon key={index} className="faint" points={cornersOf({ x, y }, scale).join(" ")} />
        ))}
      </pattern>
      <rect width={WIDTH} height={HEIGHT} fill={`url(#${CSS.escape(id)})`} />
    </>
  );
}

function Compass() {
  return (
    <g transform="translate(22 22)">
      <circle className="backing" r={19} />
      {upTo(HEXSIDES).map((side) => {
        const { x, y } = centreOf(stepIn(side + 1));
        return (
          <text key={side} x={x * 13} y={y * 13 + 3.5} textAnchor="middle">
            {side + 1}
          </text>
        );
      })}
    </g>
  );
}

interface Props {
  battle: Battle;
  /** The allowed moves, while a flyer is asked to move. */
  moves: Move[];
  onMove(id: string): void;
  onCourse(course: Course, clicks: number): void;
  helm: Ref<SVGSVGElement>;
}

export function HexMap({ battle, moves, onMove, onCourse, helm }: Props) {
  const mode = battle.moving ? "moving" : "otherwise";
  const [closeUps, setCloseUps] = useState({ moving: true, otherwise: false });
  const isCloseUp = closeUps[mode];
  const flyers = battle.flyers.filter(({ fate }) => battle.end || !fate);
  const focus = battle.moving?.flyer ?? flyers[0]!;
  const ranges = enemiesOf(battle, focus)
    .map((enemy) => ({ enemy, range: rangeBetween(focus.at, enemy.at) }))
    .sort((a, b) => a.range - b.range);
  const summary = ranges
    .map(({ enemy, range }) => `${enemy.name} is ${counted(range, "hex", "hexes")} from ${focus.name}.`)
    .join(" ");

  const courses = isCloseUp && moves.length > 0 ? coursesOf(battle) : [];
  const hasChoice = courses.length > 1;
  const { thrustMovesAtOnce } = battle.rules;
  // If thrust changes only the next drift, the player chooses where that drift ends.
  const from = thrustMovesAtOnce || !hasChoice ? focus.at : driftOf(focus);
  const reach = [from, ...courses.map(({ thrust }) => plus(from, thrust))];
  const view = isCloseUp
    ? closeUpOf(reach, ranges[0]?.enemy.at)
    : viewOfAll(flyers.flatMap((flyer) => [flyer.at, driftOf(flyer)]));
  const { scale, place } = view;

  const positions = spread(
    flyers.map(({ at }) => place(at)),
    2 * SHIP,
    FRAME,
  );
  const ships = flyers.map((flyer, index) => ({ flyer, at: place(flyer.at), drawn: positions[index]! }));
  const obstacles = [
    COMPASS,
    ...ships.flatMap(({ flyer, drawn }) => [squareAt(drawn, SHIP), squareAt(place(driftOf(flyer)), SHIP * 0.6)]),
  ];
  const labels = [
    ...ships
      // The moving flyer's name would hide some of its courses.
      .filter(({ flyer }) => !hasChoice || flyer !== focus)
      .map(({ flyer: { name, side, at }, drawn }) => {
        const named = { text: name.slice(0, 16), className: `name ${side}` };
        if (isInView(drawn)) return { ...drawn, ...named, clear: SHIP + 4 };
        const text = `${named.text}, ${counted(rangeBetween(focus.at, at), "hex", "hexes")}`;
        const start = isInView(place(focus.at)) ? place(focus.at) : FRAME;
        return { ...edgeOnWay(start, drawn, SHIP), ...named, text, clear: 4 };
      }),
    ...ranges
      .filter(({ enemy, range }) => range > 1 && isInView(place(enemy.at)))
      .map(({ enemy, range }) => ({
        ...place(plus(focus.at, plus(enemy.at, focus.at, -1), 0.5)),
        text: `${range}`,
        clear: 2,
      }))
      .filter((label) => !hasChoice && isInView(label)),
  ];

  function onKeyDown(event: KeyboardEvent) {
    const move = moves.find(({ id }) => id === KEYS[event.key]);
    if (!move) return;
    event.preventDefault();
    if (!event.repeat) onMove(move.id);
  }

  return (
    <div className="map">
      <svg
        ref={helm}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="application"
        tabIndex={0}
        onKeyDown={onKeyDown}
        aria-label={`Map. ${summary} While moving: up arrow to thrust, left and right to turn, Enter to end.`}
      >
        {scale >= SMALLEST && <Grid origin={place(AT_REST)} scale={scale} />}
        {scale >= SMALLEST &&
          flyers.flatMap((flyer) =>
            wakeOf(flyer).map((hex, index) => (
              <polygon
                key={flyer.name + index}
                className={`wake ${flyer.side}`}
                opacity={0.3 - index * 0.15}
                points={cornersOf(place(hex), scale).join(" ")}
              />
            )),
          )}
        <Compass />
        {hasChoice && <Courses flyer={focus} courses={courses} from={from} view={view} onChoose={onCourse} />}
        <g pointerEvents={hasChoice ? "none" : undefined}>
          {ranges.map(({ enemy, range }) => {
            const [a, b] = [place(focus.at), place(enemy.at)];
            return range > 1 && <line key={enemy.name} className="range" x1={a.x} y1={a.y} x2={b.x} y2={b.y} />;
          })}
          {ships.map(({ flyer, at, drawn }) => {
            const next = place(driftOf(flyer));
            return (
              <g key={flyer.name} className={flyer.side}>
                {!isSame(flyer.velocity, AT_REST) && (
                  <>
                    <line className="course" x1={drawn.x} y1={drawn.y} x2={next.x} y2={next.y} />
                    <circle className="course" cx={next.x} cy={next.y} r={SHIP * 0.6} />
                  </>
                )}
                {isSpinning(flyer) && <circle className="course" cx={drawn.x} cy={drawn.y} r={SHIP * 1.2} />}
                <Tether place={at} drawn={drawn} />
              </g>
            );
          })}
          {ships.map(({ flyer, drawn: { x, y } }) => (
            <path
              key={flyer.name}
              className={`ship ${flyer.side}`}
              opacity={flyer.fate ? 0.5 : 1}
              transform={`translate(${x} ${y}) rotate(${(flyer.facing - 1) * 60}) scale(${SHIP / 11})`}
              d={SHAPES[flyer.side]}
            >
              <title>{`${flyer.name}, facing ${flyer.facing}; ${describeVelocity(flyer.velocity)}`}</title>
            </path>
          ))}
        </g>
        <MapLabels
          of={labels}
          avoiding={obstacles}
          within={FRAME}
          sparing={hasChoice ? reach.map((hex) => squareAt(place(hex), scale * 0.45)) : []}
        />
      </svg>
      <div className="key">
        <small>
          {hasChoice
            ? `Click the hex to ${thrustMovesAtOnce ? "end in" : "drift to next"}, on the side that the flyer should face.`
            : "A dashed ring is the next drift, and shaded hexes are a wake."}
        </small>
        <ToggleButton size="small" checked={isCloseUp} onClick={() => setCloseUps({ ...closeUps, [mode]: !isCloseUp })}>
          Close-up
        </ToggleButton>
      </div>
    </div>
  );
}
