/** The three hulls' shapes and sizes. Only the cylinder's proportions are the worldbook's; the others are ours. */
import { upTo } from "../../../lib/maths/numbers";
import type { Hull } from "../../catalogue/shipTables";
import { areaOf, type Point, type Polygon } from "./polygon";

const CUBIC_FEET_IN_A_YARD = 27;

interface Form {
  /** The length, as a multiple of the height. */
  length: number;
  /** The side view, 1 unit high, with the stern at x = 0 and the axis at y = 0. */
  outline: Polygon;
  /** As a multiple of the height cubed. */
  volume: number;
  /** Seen from above, the share of its full breadth at a point. Each distance is in half-breadths. */
  breadth(fromStern: number, fromBow: number): number;
}

const mirrored = (top: Point[]): Polygon => [
  ...top,
  ...top
    .slice(1, -1)
    .map(([x, y]): Point => [x, -y])
    .reverse(),
];

function cigar(length: number): Form {
  // The radius falls away as the cube of the distance from amidships, which keeps 9/14 of a cylinder's volume.
  const breadth = (aft: number, fore: number) => 1 - Math.abs((aft - fore) / (aft + fore)) ** 3;
  const top = upTo(41).map((step): Point => [(length * step) / 40, -breadth(step, 40 - step) / 2]);
  return { length, outline: mirrored(top), volume: ((Math.PI / 4) * length * 9) / 14, breadth };
}

function cylinder(length: number): Form {
  const stern = upTo(13).map((step): Point => [
    (1 - Math.cos((step * Math.PI) / 24)) / 2,
    -Math.sin((step * Math.PI) / 24) / 2,
  ]);
  const bow = stern.map(([x, y]): Point => [length - x, y]).reverse();
  const breadth = (aft: number, fore: number) => Math.sqrt(1 - (1 - Math.min(1, aft, fore)) ** 2);
  return { length, outline: mirrored([...stern, ...bow]), volume: (Math.PI / 4) * (length - 1 / 3), breadth };
}

function brick(length: number, beam: number): Form {
  const outline: Polygon = [
    [0, 0.2],
    [0.35, -0.5],
    [length - 1.05, -0.5],
    [length, 0.2],
    [length - 0.3, 0.5],
    [0.15, 0.5],
  ];
  const breadth = (aft: number, fore: number) => Math.min(1, 0.6 + aft * 0.5, 0.42 + fore * 0.42);
  return { length, outline, volume: areaOf(outline) * beam, breadth };
}

const FORMS: Record<Hull, Form> = { cigar: cigar(5.5), cylinder: cylinder(6), brick: brick(5, 1.25) };

/** In feet, for a volume in cubic yards. */
export function dimensionsOf(hull: Hull, volume: number): { length: number; height: number } {
  const height = Math.cbrt((volume * CUBIC_FEET_IN_A_YARD) / FORMS[hull].volume);
  return { length: height * FORMS[hull].length, height };
}

/** The side view at this length, with the stern at that point. */
export function outlineOf(hull: Hull, length: number, [x, y]: Point = [0, 0]): Polygon {
  const height = length / FORMS[hull].length;
  return FORMS[hull].outline.map(([along, down]) => [x + along * height, y + down * height]);
}

/** Half the breadth of a deck at `x`, seen from above. It is `half` at the widest, and 0 beyond its ends. */
export function halfBreadthAt(
  hull: Hull,
  { stern, bow, half }: Record<"stern" | "bow" | "half", number>,
  x: number,
): number {
  return x < stern || x > bow ? 0 : half * FORMS[hull].breadth((x - stern) / half, (bow - x) / half);
}
