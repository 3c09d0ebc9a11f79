/** Dividing the effect of several changes among them: each gets its effect averaged over every order of making them. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { sum, upTo } from "./numbers";

export interface Effort {
  /** With up to this many changes, every order is counted. */
  mostExact: number;
  /** Beyond that, this many are tried. Half are the other half backwards, which is exact for changes that act in pairs. */
  orders: number;
}

export const THOROUGH: Effort = { mostExact: 14, orders: 1000 };
/** It takes a twentieth of the time. */
export const QUICK: Effort = { mostExact: 9, orders: 50 };
const SEED = 1889;

/** Something that begins with none of its changes made. */
export interface Changeable {
  changes: ((isMade: boolean) => void)[];
  /** Its results in its current state. */
  measure(): number[];
}

function overEveryOrder({ changes, measure }: Changeable): number[][] {
  const { length } = changes;
  const first = measure();
  const width = first.length;
  const results = new Float64Array(width << length);
  const sizes = new Uint8Array(1 << length);
  results.set(first);
  // A Gray code reaches every set of changes by making or unmaking one at a time.
  for (let step = 1, made = 0; step < 1 << length; step++) {
    const bit = step & -step;
    const size = sizes[made]!;
    made ^= bit;
    changes[Math.log2(bit)]!((made & bit) > 0);
    sizes[made] = size + (made & bit ? 1 : -1);
    results.set(measure(), made * width);
  }
  // The share of all orders in which a change follows just one given set, by that set's size.
  const weights = [1 / length];
  for (let size = 1; size < length; size++) weights.push((weights[size - 1]! * size) / (length - size));

  return changes.map((_, change) => {
    const share = first.map(() => 0);
    for (let made = 0; made < 1 << length; made++) {
      if (made & (1 << change)) continue;
      const [before, after, weight] = [made * width, (made | (1 << change)) * width, weights[sizes[made]!]!];
      for (let at = 0; at < width; at++) share[at]! += weight * (results[after + at]! - results[before + at]!);
    }
    return share;
  });
}

function overSomeOrders({ changes, measure }: Changeable, orders: number): number[][] {
  const generator = xoroshiro128plus(SEED);
  generator.jump();
  let last = measure();
  const shares = changes.map(() => last.map(() => 0));
  for (let tried = 0; tried < orders; tried += 2) {
    const order: number[] = [];
    for (const change of changes.keys()) order.splice(uniformInt(generator, 0, change), 0, change);
    // Unmaking them in the same order is making them in the opposite one.
    for (const sign of [1, -1])
      for (const change of order) {
        changes[change]!(sign > 0);
        const now = measure();
        for (const at of now.keys()) shares[change]![at]! += (sign * (now[at]! - last[at]!)) / orders;
        last = now;
      }
  }
  return shares;
}

/** For each change, its Shapley value for each result. They add up to the whole difference, whether exact or not. */
export function shapleyShares(
  subject: Changeable,
  { mostExact, orders } = THOROUGH,
): { shares: number[][]; isExact: boolean } {
  const isExact = subject.changes.length <= mostExact;
  return { shares: isExact ? overEveryOrder(subject) : overSomeOrders(subject, orders), isExact };
}

export const roundedTo = (value: number, places: number) => Math.round(value * 10 ** places) / 10 ** places + 0;

/** Rounds shares so that they add up to `total`. Leftover units go where rounding lost most, and a share of 0 stays 0. */
export function roundedShares(shares: number[], total: number, places: number): number[] {
  const exact = shares.map((share) => share * 10 ** places);
  const units = exact.map(Math.round);
  const movable = upTo(shares.length).filter((index) => exact[index] !== 0);
  let remaining = Math.round(total * 10 ** places) - sum(units);
  for (const step = Math.sign(remaining); remaining !== 0 && movable.length > 0; remaining -= step) {
    const loss = (index: number) => step * (exact[index]! - units[index]!);
    units[movable.reduce((most, index) => (loss(index) > loss(most) ? index : most))]! += step;
  }
  return units.map((unit) => unit / 10 ** places + 0);
}
