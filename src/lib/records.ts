/** `Object.keys` and `Object.entries` for our own tables, whose keys are known. */
export const keysOf = Object.keys as <T extends object>(table: T) => (keyof T & string)[];
export const entriesOf = Object.entries as <T extends object>(table: T) => [keyof T & string, T[keyof T]][];

/** The reverse, given an entry for every key. */
export const recordOf = Object.fromEntries as <Key extends string, V>(entries: (readonly [Key, V])[]) => Record<Key, V>;

export function mapValues<T extends object, V>(
  table: T,
  convert: (value: T[keyof T], key: keyof T & string) => V,
): Record<keyof T & string, V> {
  // A sheet has thousands of cells, and `Object.entries` is several times slower.
  const converted = {} as Record<keyof T & string, V>;
  for (const key of keysOf(table)) converted[key] = convert(table[key], key);
  return converted;
}

/** Caches the result of `work` for each text. The cache is cleared when it reaches `most` entries. */
export function memoised<T>(work: (text: string) => T, most = Infinity): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const kept = known.get(text);
    if (kept !== undefined || known.has(text)) return kept!;
    const result = work(text);
    if (known.size >= most) known.clear();
    known.set(text, result);
    return result;
  };
}

/** Caches the result of `work` for each object, which must not change. */
export function memoisedFor<Key extends object, T extends NonNullable<unknown>>(
  work: (key: Key) => T,
): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!;
}

/** Groups items by key, in the order given. An item with no key is skipped. */
export function grouped<T, Key>(things: readonly T[], keyOf: (thing: T) => Key | undefined): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (key !== undefined && !groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}

/** Those of these keys that have a value. */
export const picked = <T extends object>(record: T, keys: readonly (keyof T)[]) =>
  Object.fromEntries(keys.flatMap((key) => (record[key] === undefined ? [] : [[key, record[key]]]))) as Partial<T>;
