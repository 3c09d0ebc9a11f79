/** Putting other words in place of names, wherever a text has them. */
import { tidy } from "../fields/kinds";
import { capitalised } from "./words";

const asPattern = (name: string) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/[\s-]+/g, "[\\s-]+");
const keyOf = (name: string) => tidy(name.replaceAll("-", " "));

/**
 * The `open` names are matched too, longest first, so that a secret Nova leaves HMS Nova alone.
 * A stand-in with no article of its own gets one where the name had one.
 */
export function masking(standIns: ReadonlyMap<string, string>, open: readonly string[]): (text: string) => string {
  const byName = new Map([...standIns].map(([name, words]) => [keyOf(name), words]));
  const names = [...new Set([...standIns.keys(), ...open])].sort((a, b) => b.length - a.length).map(asPattern);
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(the |an? )?(${names.join("|")})(s)?(?![\\p{L}\\p{N}])`, "giu");
  return (text) =>
    text.replace(
      anyName,
      (found, article: string | undefined, name: string, plural: string | undefined, at: number) => {
        const standIn = byName.get(keyOf(name));
        // With a secret ship called Hope, the crew may still hope.
        if (!standIn || (/^\p{Ll}+$/u.test(name) && !standIns.has(name))) return found;
        const bare = standIn.replace(/^an? /, "");
        const words = plural ? `${bare}s` : article && bare === standIn ? `an ${bare}` : standIn;
        return /(^|[.!?]\s+)$/.test(text.slice(0, at)) ? capitalised(words) : words;
      },
    );
}
