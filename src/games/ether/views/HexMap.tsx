/** The duel, drawn. The view fits whatever is in it, and ships keep their size however far apart they drift. */
import { ToggleButton } from "@fluentui/react-components";
import { useId, useState, type KeyboardEvent, type Ref } from "react";
import type { Move } from "../../../core/dice/game";
import { squareAt } from "../../../core/labels";
import { upTo } from "../../../core/numbers";
import { counted } from "../../../core/words";
import { MapLabels } from "../../../ui/play/MapLabels";
import { SHAPES } from "../../../ui/play/shapes";
import { enemiesOf, isSpinning, wakeOf, type Battle, type Flyer } from "../rules/battle";
import {
  AT_REST,
  centreOf,
  describeVelocity,
  HEXSIDES,
  isSame,
  plus,
  rangeBetween,
  stepIn,
  turned,
  type Hex,
} from "../rules/hex";

const [WIDTH, HEIGHT] = [300, 220];
/** Units from one hex to the next: at most, in a close-up, and the least at which the grid is still worth drawing. */
const [LARGEST, CLOSE_UP, SMALLEST] = [30, 24, 6];
const MARGIN = 26;
const HELM_RADIUS = 9;
const FRAME = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH, height: HEIGHT };
/** The compass, and the Close-up button. */
const CORNERS = [squareAt({ x: 22, y: 22 }, 20), { x: WIDTH - 42, y: 16, width: 84, height: 32 }];
const ROOT_3 = Math.sqrt(3);

const KEYS: Record<string, string> = { ArrowUp: "thrust", ArrowLeft: "port", ArrowRight: "starboard", Enter: "end" };
const HELM: Record<string, { turn: number; sign: string }> = {
  port: { turn: -1, sign: "↶" },
  thrust: { turn: 0, sign: "▲" },
  starboard: { turn: 1, sign: "↷" },
};

const driftOf = (flyer: Flyer) => plus(flyer.at, flyer.velocity);

function viewOf(hexes: Hex[], fixedScale?: number) {
  const [xs, ys] = [hexes.map((hex) => centreOf(hex).x), hexes.map((hex) => centreOf(hex).y)];
  const span = (values: number[]) => Math.max(...values) - Math.min(...values);
  const middle = (values: number[]) => (Math.max(...values) + Math.min(...values)) / 2;
  const scale = fixedScale ?? Math.min(LARGEST, (WIDTH - 4 * MARGIN) / span(xs), (HEIGHT - 2 * MARGIN) / span(ys));
  const place = (hex: Hex) => ({
    x: WIDTH / 2 + (centreOf(hex).x - middle(xs)) * scale,
    y: HEIGHT / 2 + (centreOf(hex).y - middle(ys)) * scale,
  });
  return { scale, place };
}

function corners({ x, y }: { x: number; y: number }, scale: number): string {
  return upTo(HEXSIDES)
    .map(
      (corner) =>
        `${x + (scale / ROOT_3) * Math.cos((corner * Math.PI) / 3)},${y + (scale / ROOT_3) * Math.sin((corner * Math.PI) / 3)}`,
    )
    .join(" ");
}

function Grid({ origin, scale }: { origin: { x: number; y: number }; scale: number }) {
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
          <polygon key={index} className="faint" points={corners({ x, y }, scale)} />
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

export function HexMap({
  battle,
  moves,
  onMove,
  helm,
}: {
  battle: Battle;
  moves: Move[];
  onMove(id: string, clicks?: number): void;
  helm: Ref<SVGSVGElement>;
}) {
  const [closeUp, setCloseUp] = useState(false);
  const flyers = battle.flyers.filter(({ fate }) => battle.end || !fate);
  const focus = battle.moving?.flyer ?? flyers[0]!;
  const { scale, place } = closeUp
    ? viewOf([focus.at], CLOSE_UP)
    : viewOf(flyers.flatMap((flyer) => [flyer.at, driftOf(flyer)]));
  const size = Math.max(9, scale * 0.45);
  const ranges = enemiesOf(battle, focus).map((enemy) => ({ enemy, range: rangeBetween(focus.at, enemy.at) }));
  const summary = ranges
    .map(({ enemy, range }) => `${enemy.name} is ${counted(range, "hex", "hexes")} from ${focus.name}.`)
    .join(" ");

  const helms = moves.flatMap(({ id, label }) => {
    const order = HELM[id];
    if (!order) return [];
    const [at, way] = [place(focus.at), centreOf(stepIn(turned(focus.facing, order.turn)))];
    const reach = Math.max(scale, size + 11);
    return { id, label, sign: order.sign, x: at.x + way.x * reach, y: at.y + way.y * reach };
  });
  const drawn = [
    ...CORNERS,
    ...flyers.flatMap((flyer) => [squareAt(place(flyer.at), size), squareAt(place(driftOf(flyer)), size * 0.6)]),
    ...helms.map((each) => squareAt(each, HELM_RADIUS)),
  ];
  const labels = [
    ...flyers.map(({ name, side, at }) => ({
      ...place(at),
      text: name.slice(0, 16),
      clear: size + 6,
      className: `name ${side}`,
    })),
    ...ranges
      .filter(({ range }) => range > 1)
      .map(({ enemy, range }) => ({
        ...place(plus(focus.at, plus(enemy.at, focus.at, -1), 0.5)),
        text: `${range}`,
        clear: 2,
      })),
  ].filter(({ x, y }) => x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT);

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
                points={corners(place(hex), scale)}
              />
            )),
          )}
        {ranges.map(({ enemy, range }) => {
          const [a, b] = [place(focus.at), place(enemy.at)];
          return range > 1 && <line key={enemy.name} className="range" x1={a.x} y1={a.y} x2={b.x} y2={b.y} />;
        })}
        {flyers.map((flyer) => {
          const [at, next] = [place(flyer.at), place(driftOf(flyer))];
          return (
            <g key={flyer.name} className={flyer.side} opacity={flyer.fate ? 0.5 : 1}>
              <title>{`${flyer.name}, facing ${flyer.facing}; ${describeVelocity(flyer.velocity)}`}</title>
              {!isSame(flyer.velocity, AT_REST) && (
                <>
                  <line className="course" x1={at.x} y1={at.y} x2={next.x} y2={next.y} />
                  <circle className="course" cx={next.x} cy={next.y} r={size * 0.6} />
                </>
              )}
              {isSpinning(flyer) && <circle className="course" cx={at.x} cy={at.y} r={size * 1.3} />}
              <path
                className="ship"
                transform={`translate(${at.x} ${at.y}) rotate(${(flyer.facing - 1) * 60}) scale(${size / 10})`}
                d={SHAPES[flyer.side]}
              />
            </g>
          );
        })}
        <MapLabels of={labels} avoiding={drawn} within={FRAME} />
        {helms.map(({ id, label, sign, x, y }) => (
          <g
            key={id}
            className="helm"
            transform={`translate(${x} ${y}) rotate(${(focus.facing - 1) * 60})`}
            onClick={({ detail }) => onMove(id, detail)}
          >
            <title>{label}</title>
            <circle r={HELM_RADIUS} />
            <text y={3.5} textAnchor="middle">
              {sign}
            </text>
          </g>
        ))}
        <Compass />
      </svg>
      <ToggleButton size="small" checked={closeUp} onClick={() => setCloseUp(!closeUp)}>
        Close-up
      </ToggleButton>
      <small>A dashed ring is the next drift, and shaded hexes are a wake.</small>
    </div>
  );
}
