/** Which part of the hex map is in view, and how large. */
import { greatestOf, leastOf, upTo } from "../../../lib/maths/numbers";
import { centreOf, HEXSIDES, type Hex } from "../rules/hex";

export interface Point {
  x: number;
  y: number;
}

export interface View {
  /** Units from one hex to the next. */
  scale: number;
  place(hex: Hex): Point;
}

export const [WIDTH, HEIGHT] = [300, 240];
export const FRAME = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH, height: HEIGHT };
export const ROOT_3 = Math.sqrt(3);
const [LARGEST, CLOSE_UP] = [30, 38];
const MARGIN = 26;

function boundsOf(hexes: Hex[]) {
  const along = (axis: keyof Point) => {
    const values = hexes.map((hex) => centreOf(hex)[axis]);
    const [least, most] = [leastOf(values), greatestOf(values)];
    return { span: most - least, middle: (most + least) / 2 };
  };
  return { x: along("x"), y: along("y") };
}

const viewOn = (middle: Point, scale: number): View => ({
  scale,
  place: (hex) => ({
    x: WIDTH / 2 + (centreOf(hex).x - middle.x) * scale,
    y: HEIGHT / 2 + (centreOf(hex).y - middle.y) * scale,
  }),
});

/** Fits all these hexes, with a margin for the ships, which are drawn at a fixed size. */
export function viewOfAll(hexes: Hex[]): View {
  const { x, y } = boundsOf(hexes);
  const scale = Math.min(LARGEST, (WIDTH - 4 * MARGIN) / x.span, (HEIGHT - 2 * MARGIN) / y.span);
  return viewOn({ x: x.middle, y: y.middle }, scale);
}

/** Shows all these hexes in full, shifted towards another hex as far as there is room. */
export function closeUpOf(hexes: Hex[], towards: Hex = hexes[0]!): View {
  const { x, y } = boundsOf(hexes);
  const [across, down] = [x.span + 2 / ROOT_3, y.span + 1];
  const scale = Math.min(CLOSE_UP, WIDTH / across, HEIGHT / down);
  const shifted = (middle: number, wanted: number, spare: number) =>
    middle + Math.max(-spare / 2, Math.min(spare / 2, (wanted - middle) / 2));
  const wanted = centreOf(towards);
  return viewOn(
    { x: shifted(x.middle, wanted.x, WIDTH / scale - across), y: shifted(y.middle, wanted.y, HEIGHT / scale - down) },
    scale,
  );
}

/** Clockwise from the left of side 1, so that side `n` runs from corner `n - 1` to corner `n`. */
export function cornersOf({ x, y }: Point, scale: number): string[] {
  return upTo(HEXSIDES)
    .map((corner) => ((corner - 2) * Math.PI) / 3)
    .map((angle) => `${x + (scale / ROOT_3) * Math.cos(angle)},${y + (scale / ROOT_3) * Math.sin(angle)}`);
}

export const isInView = ({ x, y }: Point) => x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT;

/** Where the line from a point in view to one beyond it comes within `inset` of the edge. */
export function edgeOnWay(from: Point, to: Point, inset: number): Point {
  const share = (start: number, end: number, size: number) =>
    end === start ? 1 : (Math.max(inset, Math.min(size - inset, end)) - start) / (end - start);
  const part = Math.max(0, Math.min(share(from.x, to.x, WIDTH), share(from.y, to.y, HEIGHT)));
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}
