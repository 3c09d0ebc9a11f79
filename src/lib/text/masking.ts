/** Putting other words in place of names, wherever a text has them. */
import { tidy } from "../fields/kinds";
import { capitalised } from "./words";

const asPattern = (name: string) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");

/** The `open` names are matched too, longest first, so that a secret Nova leaves HMS Nova alone. */
export function masking(standIns: ReadonlyMap<string, string>, open: readonly string[]): (text: string) => string {
  const byName = new Map([...standIns].map(([name, words]) => [tidy(name), words]));
  const names = [...new Set([...standIns.keys(), ...open])].sort((a, b) => b.length - a.length);
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(the )?(${names.map(asPattern).join("|")})(?![\\p{L}\\p{N}])`, "giu");
  return (text) =>
    text.replace(anyName, (found, _, name: string, at: number) => {
      const words = byName.get(tidy(name));
      // With a secret ship called Hope, the crew may still hope.
      if (!words || (/^\p{Ll}+$/u.test(name) && !standIns.has(name))) return found;
      return /(^|[.!?]\s+)$/.test(text.slice(0, at)) ? capitalised(words) : words;
    });
}
