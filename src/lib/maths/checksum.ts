/** A short word that changes if any of these values does (FNV-1a). It shows an accident, and is no seal. */
export function checksumOf(values: unknown[]): string {
  let hash = 0x811c9dc5;
  for (const character of values.join("|")) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return `c${(hash >>> 0).toString(36)}`;
}
