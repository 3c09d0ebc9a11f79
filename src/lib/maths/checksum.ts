/** A short FNV-1a hash of the values. It detects accidental edits, not deliberate ones. */
export function checksumOf(values: unknown[]): string {
  let hash = 0x811c9dc5;
  for (const character of values.join("|")) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return `c${(hash >>> 0).toString(36)}`;
}
