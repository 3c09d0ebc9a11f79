/** What an upgrade will change, for the user to see before agreeing. */
import { formatNumber, quoted, someOf } from "../../../lib/text/words";
import { describeSpot } from "../../../workbook/edits/change";
import { sameResult } from "../../../workbook/formula/values";
import type { Spot } from "../../../workbook/model/address";
import type { Book } from "../../../workbook/model/book";
import { cellAt, isError } from "../../../workbook/model/book";
import { KEPT } from "./kept";
import type { Use } from "./moves";
import { Moves } from "./moves";

export interface Effects {
  /** The template's results, each as a sentence. */
  results: string[];
  /** The user's formulas and names that refer to a cell which will show something else. */
  changed: string[];
  /** Those that will come through the Kept sheet. */
  cutOff: string[];
  altered: string[];
  kept: string[];
}

interface Found {
  /** By where each of the user's formulas is. */
  uses: Map<string, Use>;
  strays: Spot[];
  altered: Spot[];
  results: Spot[];
}

export function effectsOf(before: Book, after: Book, moves: Moves, { uses, strays, altered, results }: Found): Effects {
  const valuesAt = (from: Spot) =>
    [cellAt(before, from), cellAt(after, moves.get(from)!)].map((cell) => cell?.value ?? "");
  const differs = (from: Spot) => {
    const cell = cellAt(before, from);
    // Without the add-in, or a saved result, there is nothing to hold the new one to.
    if (!moves.get(from) || (cell?.formula && (cell.value === undefined || isError(cell.value)))) return false;
    const [was, is] = valuesAt(from);
    return !sameResult(was!, is!);
  };
  const shown = (value: unknown) =>
    typeof value === "number" ? formatNumber(value) : isError(value) ? value.error : quoted(value);
  const whose = (test: (use: Use) => boolean) => [...uses].flatMap(([where, use]) => (test(use) ? where : []));
  return {
    results: results
      .filter((from) => typeof cellAt(before, from)?.value === "number" && differs(from))
      .map((from) => `${describeSpot(from)} from ${valuesAt(from).map(shown).join(" to ")}`),
    changed: whose(({ cells }) => cells.some(differs)),
    cutOff: whose(({ isCutOff }) => isCutOff),
    altered: altered.map(describeSpot),
    kept: strays.map(describeSpot),
  };
}

/** A sentence for each kind that there is. `most` are named in each. */
export function pointsOf({ results, changed, cutOff, altered, kept }: Effects, most = Infinity): string[] {
  const points: [string[], string][] = [
    [results, "These results change"],
    [changed, "These formulas of yours refer to a cell that now shows something else"],
    [
      cutOff,
      `These refer to cells that are gone or rearranged. They keep their values through the ${KEPT} sheet, but will miss some later edits, such as a new row`,
    ],
    [altered, "You typed over these formulas of the template. Your changes stay, and the audit can restore them"],
    [kept, `What you typed in these cells has no place on the new sheets, and goes to the ${KEPT} sheet`],
  ];
  return points.flatMap(([places, words]) => (places.length > 0 ? `${words}: ${someOf(places, most)}.` : []));
}
