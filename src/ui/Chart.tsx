import { scaleLinear } from "d3-scale";
import { formatNumber } from "../lib/text/words";
import { pressable } from "./pressable";

export type ChartPoint = readonly [x: number, y: number];

interface Axis {
  label: string;
  show?(value: number): string;
  ticks?: number[];
}

interface Props {
  /** What the chart shows, for those who cannot see it. */
  description: string;
  x: Axis;
  y: Axis;
  line: ChartPoint[];
  /** Points picked out. Those with `choose` can be pressed. */
  marks?: { at: ChartPoint; label: string; strong?: boolean; choose?(): void }[];
}

const [WIDTH, HEIGHT] = [300, 160];
const MARGIN = { left: 42, right: 16, top: 20, bottom: 32 };

const compact = new Intl.NumberFormat("en-GB", { notation: "compact", maximumSignificantDigits: 4 });
const brief = (value: number) => (Math.abs(value) < 1e4 ? formatNumber(value) : compact.format(value));

export function Chart({ description, x, y, line, marks = [] }: Props) {
  const points = [...line, ...marks.map(({ at }) => at)];
  const extent = (axis: 0 | 1) => [
    Math.min(...points.map((point) => point[axis])),
    Math.max(...points.map((point) => point[axis])),
  ];
  const across = scaleLinear(extent(0), [MARGIN.left, WIDTH - MARGIN.right]);
  const up = scaleLinear(extent(1), [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4);

  return (
    <svg
      className="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role={marks.some(({ choose }) => choose) ? "group" : "img"}
      aria-label={description}
    >
      <text x={0} y={9}>
        {y.label}
      </text>
      {up.ticks(4).map((tick) => (
        <g key={tick} transform={`translate(0 ${up(tick)})`}>
          <line className="faint" x1={MARGIN.left} x2={WIDTH - MARGIN.right} />
          <text x={MARGIN.left - 5} y={3} textAnchor="end">
            {(y.show ?? brief)(tick)}
          </text>
        </g>
      ))}
      {(x.ticks ?? across.ticks(4)).map((tick) => (
        <text key={tick} x={across(tick)} y={HEIGHT - MARGIN.bottom + 14} textAnchor="middle">
          {(x.show ?? brief)(tick)}
        </text>
      ))}
      <text x={(WIDTH + MARGIN.left - MARGIN.right) / 2} y={HEIGHT - 3} textAnchor="middle">
        {x.label}
      </text>
      <polyline className="trace" points={line.map(([a, b]) => `${across(a)},${up(b)}`).join(" ")} />
      {marks.map(({ at, label, strong, choose }, index) => (
        <circle
          key={index}
          className={strong ? "mark strong" : "mark"}
          cx={across(at[0])}
          cy={up(at[1])}
          r={strong ? 5 : 4}
          {...(choose && pressable(label, choose))}
        >
          <title>{label}</title>
        </circle>
      ))}
    </svg>
  );
}
