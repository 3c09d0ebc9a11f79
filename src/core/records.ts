/** `Object.keys` and `Object.entries` for our own tables, whose keys are known. */
export const keysOf = Object.keys as <T extends object>(table: T) => (keyof T & string)[];
export const entriesOf = Object.entries as <T extends object>(table: T) => [keyof T & string, T[keyof T]][];

/** The reverse, given an entry for every key. */
export const recordOf = Object.fromEntries as <Key extends string, V>(entries: (readonly [Key, V])[]) => Record<Key, V>;

export function mapValues<T extends object, V>(
  table: T,
  convert: (value: T[keyof T], key: keyof T & string) => V,
): Record<keyof T & string, V> {
  return recordOf(entriesOf(table).map(([key, value]) => [key, convert(value, key)]));
}

/** Remembers what `work` gave for each text. */
export function memoised<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => (known.has(text) ? known : known.set(text, work(text))).get(text)!;
}
