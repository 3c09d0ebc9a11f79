/** The hex map. Directions are numbered 1 to 6 clockwise from the top, as in the source. */

/** A position or a velocity: `q` counts hexes in direction 3, and `r` in direction 4. */
export interface Hex {
  q: number;
  r: number;
}

export const HEXSIDES = 6;
export const AT_REST: Hex = { q: 0, r: 0 };

const STEPS: Hex[] = [
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
];

export const stepIn = (direction: number): Hex => STEPS[direction - 1]!;
export const plus = (a: Hex, b: Hex, times = 1): Hex => ({ q: a.q + b.q * times, r: a.r + b.r * times });
export const isSame = (a: Hex, b: Hex) => a.q === b.q && a.r === b.r;

export function rangeBetween(a: Hex, b: Hex): number {
  const { q, r } = plus(a, b, -1);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Turns a direction clockwise by a number of hexsides. */
export function turned(direction: number, by: number): number {
  return ((direction - 1 + by + HEXSIDES * HEXSIDES) % HEXSIDES) + 1;
}

/** Where a hex's centre is, in units of one hex. `y` runs down the page. */
export function centreOf({ q, r }: Hex): { x: number; y: number } {
  return { x: (q * Math.sqrt(3)) / 2, y: r + q / 2 };
}

/** Degrees clockwise from direction 1. */
export function bearingOf(vector: Hex): number {
  const { x, y } = centreOf(vector);
  return (Math.atan2(x, -y) * 180) / Math.PI;
}

/** "2 in direction 1 and 1 in direction 2" */
export function describeVelocity(velocity: Hex): string {
  if (isSame(velocity, AT_REST)) return "at rest";
  const first = turned(1, Math.floor(bearingOf(velocity) / 60 + 1e-9));
  const [a, b] = [stepIn(first), stepIn(turned(first, 1))];
  const parts = [
    [velocity.q * b.r - velocity.r * b.q, first],
    [a.q * velocity.r - a.r * velocity.q, turned(first, 1)],
  ];
  return parts
    .filter(([hexes]) => hexes)
    .map(([hexes, direction]) => `${hexes} in direction ${direction}`)
    .join(" and ");
}
