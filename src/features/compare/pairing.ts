/** Matching the items of one copy with those of the other. */
import { tidy } from "../../lib/fields/kinds";
import type { Item } from "./item";

/** The share of their entries that two items with different names must have in common to count as one renamed item. */
const ALIKE = 0.75;

/** The most pairs to score. Past this, only the same name or the same entries make a match. */
const MOST_WEIGHED = 40_000;

const unnamed = ({ values, naming = [] }: Item) => [...values].filter(([key]) => !naming.includes(key));

function similarity(a: [string, unknown][], b: Item): number {
  const shared = a.filter(([key]) => b.values.has(key));
  const all = a.length + b.values.size - (b.naming ?? []).filter((key) => b.values.has(key)).length - shared.length;
  return all === 0 ? 0 : shared.filter(([key, value]) => b.values.get(key) === value).length / all;
}

/** The best pairs first, so that nothing takes another's better match. Equals keep their order. */
export function bestPairs<A, B>(a: A[], b: B[], scorer: (a: A) => (b: B) => number, least: number): Map<A, B> {
  const weighed = a.flatMap((first) => {
    const scoreOf = scorer(first);
    return b.map((second) => ({ first, second, score: scoreOf(second) })).filter(({ score }) => score >= least);
  });
  const [pairs, taken] = [new Map<A, B>(), new Set<B>()];
  for (const { first, second } of weighed.sort((x, y) => y.score - x.score)) {
    if (pairs.has(first) || taken.has(second)) continue;
    pairs.set(first, second);
    taken.add(second);
  }
  return pairs;
}

/** Each is tried on what the last left over. Items with no key have no match by it. */
const TESTS: [keyOf: (item: Item) => unknown, least: number][] = [
  [({ name, sheet }) => sheet && `${sheet}!${tidy(name)}`, 0],
  [({ name }) => `!${tidy(name)}`, 0],
  [(item) => unnamed(item).length > 0 && JSON.stringify(unnamed(item).sort()), 0],
  [() => true, ALIKE],
  [({ sheet }) => sheet, 0],
  [({ isFirst }) => isFirst, 0],
];

export function paired(a: Item[], b: Item[]): Map<Item, Item> {
  const [pairs, taken] = [new Map<Item, Item>(), new Set<Item>()];
  const scorer = (first: Item) => {
    const entries = unnamed(first);
    return (second: Item) => similarity(entries, second);
  };
  const known = new Map<string, Item[]>();
  const aliasesOf = ({ among, aliases = [] }: Item) => aliases.map((alias) => `${among} ${alias}`);
  for (const item of b) for (const alias of aliasesOf(item)) known.set(alias, [...(known.get(alias) ?? []), item]);
  for (const first of a) {
    const second = aliasesOf(first)
      .flatMap((alias) => known.get(alias) ?? [])
      .find((item) => !taken.has(item));
    if (second) taken.add(pairs.set(first, second).get(first)!);
  }
  for (const [keyOf, least] of TESTS) {
    if (pairs.size === Math.min(a.length, b.length)) break;
    const groups = new Map<string, [Item[], Item[]]>();
    [a.filter((item) => !pairs.has(item)), b.filter((item) => !taken.has(item))].forEach((items, side) => {
      for (const item of items) {
        const own = keyOf(item);
        const key = `${item.among} ${item.mark} ${own}`;
        if (!own) continue;
        const group = groups.get(key) ?? [[], []];
        group[side]?.push(item);
        groups.set(key, group);
      }
    });
    for (const [firsts, seconds] of groups.values()) {
      const size = firsts.length * seconds.length;
      const inOrder = least === 0 && (size === 1 || size > MOST_WEIGHED);
      const matches = inOrder
        ? firsts.slice(0, seconds.length).map((first, index) => [first, seconds[index]!] as const)
        : bestPairs(size > MOST_WEIGHED ? [] : firsts, seconds, scorer, least);
      for (const [first, second] of matches) taken.add(pairs.set(first, second).get(first)!);
    }
  }
  return pairs;
}

export interface Trio {
  mine?: Item;
  theirs?: Item;
  base?: Item;
}

/** Two that came from one item of the starting copy are counterparts, however much each has changed. */
export function matched(mine: Item[], theirs: Item[], base: Item[] = []): Trio[] {
  const [toMine, toTheirs] = [paired(base, mine), paired(base, theirs)];
  const baseOf = new Map([...toMine, ...toTheirs].map(([start, item]) => [item, start]));
  const isNew = (item: Item) => !baseOf.has(item);
  const direct = paired(mine.filter(isNew), theirs.filter(isNew));
  const trios = mine.map((item): Trio => {
    const start = baseOf.get(item);
    return { mine: item, base: start, theirs: start ? toTheirs.get(start) : direct.get(item) };
  });
  const met = new Set(trios.map((trio) => trio.theirs));
  return [
    ...trios,
    ...theirs.filter((item) => !met.has(item)).map((item) => ({ theirs: item, base: baseOf.get(item) })),
  ];
}
