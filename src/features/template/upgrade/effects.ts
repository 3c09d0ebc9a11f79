/** What an upgrade will change, for the user to see before agreeing. */
import { formatNumber, quoted, someOf } from "../../../lib/text/words";
import { describeSpot } from "../../../workbook/edits/change";
import { Calculator, ifKnown } from "../../../workbook/formula/calculator";
import { treeOf } from "../../../workbook/formula/syntax";
import { sameResult } from "../../../workbook/formula/values";
import type { Spot } from "../../../workbook/model/address";
import type { Book } from "../../../workbook/model/book";
import { cellAt, isError } from "../../../workbook/model/book";
import { CALLS } from "../allGames";
import { KEPT } from "./kept";
import type { Use } from "./moves";
import { Moves } from "./moves";

export interface Effects {
  /** The template's results, each as a sentence. */
  results: string[];
  /** The user's formulas and names that will give something else, or may. */
  changed: string[];
  /** Those that will come through the Kept sheet. */
  cutOff: string[];
  /** Those that find cells by text or through several sheets. */
  blind: string[];
  deleted: string[];
  altered: string[];
  kept: string[];
  /** What the old journal leaves open. */
  questions: string[];
}

/** One of the user's formulas or names. A formula has the cell that it goes to. */
export interface Followed extends Use {
  where: string;
  to?: Spot;
}

interface Found {
  questions: string[];
  uses: Followed[];
  deleted: string[];
  strays: Spot[];
  altered: Spot[];
  results: Spot[];
}

export function effectsOf(
  before: Book,
  after: Book,
  moves: Moves,
  { uses, strays, altered, results, deleted, questions }: Found,
): Effects {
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
  const whose = (test: (use: Followed) => unknown) => uses.flatMap((use) => (test(use) ? use.where : []));
  const calculator = new Calculator(after, CALLS, () => "stored");
  /** Where the calculator can run the formula, that settles it. */
  const mayChange = ({ cells, isReshaped, to }: Followed) => {
    if (!cells.some(differs) && !(isReshaped && to)) return false;
    const { formula = "", value } = (to && cellAt(after, to)) ?? {};
    const now = to && ifKnown(() => calculator.evaluate(treeOf(formula), to.sheet, to.address));
    return now === undefined || value === undefined || !sameResult(value, now);
  };
  return {
    results: results
      .filter((from) => typeof cellAt(before, from)?.value === "number" && differs(from))
      .map((from) => `${describeSpot(from)} from ${valuesAt(from).map(shown).join(" to ")}`),
    changed: whose(mayChange),
    blind: whose(({ isBlind }) => isBlind),
    deleted,
    cutOff: whose(({ isCutOff }) => isCutOff),
    altered: altered.map(
      (from) => `${describeSpot(from)}${moves.get(from) ? ` (afterwards ${moves.get(from)!.address})` : ""}`,
    ),
    kept: strays.map(describeSpot),
    questions,
  };
}

/** A sentence for each kind that there is. `most` are named in each. */
export function pointsOf(
  { results, changed, blind, cutOff, deleted, altered, kept, questions }: Effects,
  most = Infinity,
): string[] {
  const points: [string[], string][] = [
    [results, "These results change"],
    [questions, "The journal leaves these open. Settle them under Play > Campaign"],
    [changed, "Check these formulas of yours, which may give something else now that their cells have changed"],
    [
      blind,
      "Check these too. A reference made by INDIRECT or OFFSET, or through several sheets, cannot follow its cell",
    ],
    [deleted, "These had been deleted, and come back as in a new workbook, where the Ship sheet has the blank ship"],
    [
      cutOff,
      `These refer to cells that are gone or rearranged. They now go through the ${KEPT} sheet, and will miss some later edits, such as a new row`,
    ],
    [altered, "You typed over these formulas of the template. Your changes stay, and the audit can restore them"],
    [kept, `What you typed in these cells has no place on the new sheets, and goes to the ${KEPT} sheet`],
  ];
  return points.flatMap(([places, words]) => (places.length > 0 ? `${words}: ${someOf(places, most)}.` : []));
}

export const mayChangeResults = ({ results, changed, blind, deleted }: Effects) =>
  [results, changed, blind, deleted].some(({ length }) => length > 0);
