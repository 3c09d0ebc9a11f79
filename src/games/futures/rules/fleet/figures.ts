/** Figures as people write them in a list: £1,500 or 1.500,25 or 26 weeks. */
import { InputError } from "../../../../core/kinds";
import { greatestOf } from "../../../../core/numbers";
import { quoted } from "../../../../core/words";

export type DecimalMark = "." | ",";

const WAYS = {
  ".": /^[+-]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

/** Takes off the column's own unit, and spaces between thousands. Any other unit stays, and is refused later. */
function bare(text: string, unit = ""): string {
  const figure = text.trim().replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, "");
  if (unit === "£") return figure.replace(/^£\s*|\s*£$/, "");
  const word = /\s*([a-z][a-z ]*)$/i.exec(figure);
  return word && [unit, unit.replace(/s$/, "")].includes(word[1]!.toLowerCase()) ? figure.slice(0, word.index) : figure;
}

/** What the text would mean with each decimal mark that can read it. */
export function readingsOf(text: string, unit?: string): Partial<Record<DecimalMark, number>> {
  if (text.length > 40) return {};
  const figure = bare(text, unit);
  if (!/\d/.test(figure)) return {};
  return {
    ...(WAYS["."].test(figure) && { ".": Number(figure.replaceAll(",", "")) }),
    ...(WAYS[","].test(figure) && { ",": Number(figure.replaceAll(".", "").replace(",", ".")) }),
  };
}

/** 1,500 is settled by what its column accepts, and failing that by `mark`, the way the rest of the list is written. */
export function figureIn(
  text: string,
  unit: string | undefined,
  isWhole: boolean,
  mark: DecimalMark | undefined,
): number | string {
  const readings = readingsOf(text, unit);
  const all = [...new Set(Object.values(readings))];
  if (all.length < 2) return all[0] ?? text;
  if (mark) return readings[mark]!;
  // Nobody writes pounds, or a count of things, to three places.
  if (isWhole || unit === "£") return greatestOf(all.map(Math.abs)) * Math.sign(all[0]!);
  throw new InputError(`${quoted(text)} could be ${all.join(" or ")}. Write it as one of those.`);
}
