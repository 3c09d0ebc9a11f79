/** How the changes to one ship and its rules affect its results. */
import { rulesOf } from "../catalogue/constants";
import type { Design } from "../ship/rules/design";
import { GAME_STATS } from "../ship/rules/record";
import { RESULTS, shipResult, shownResult, type ResultKey } from "../ship/rules/result";
import { shipWorkings } from "../ship/rules/ship";
import { warningsFor, type Warning } from "../ship/rules/warnings";
import type { Comparison, ShipPair } from "./compare";
import type { Line } from "./line";
import { altered } from "./priceShares";

const SHOWN = [...new Set<ResultKey>(["totalCost", "monthlyCost", "mass", "volume", ...GAME_STATS])];

export const priceOf = (design: Design) => shipWorkings(design, rulesOf(design)).totalCost;

export function effectsOf([from, to]: [Design, Design]) {
  const [before, after] = [shipResult(from, rulesOf(from)), shipResult(to, rulesOf(to))];
  const results = SHOWN.map((key): [label: string, from: string, to: string] => [
    RESULTS[key].label,
    shownResult(before, key, rulesOf(from)),
    shownResult(after, key, rulesOf(to)),
  ]);
  const [had, has] = [warningsFor(from, before.mass, rulesOf(from)), warningsFor(to, after.mass, rulesOf(to))];
  const like = (warnings: Warning[], { kind }: Warning) => warnings.find((each) => each.kind === kind);
  const changes = (fate: WarningChange["fate"], warnings: Warning[]) => warnings.map(({ text }) => ({ fate, text }));
  return {
    results: results.filter(([, was, is]) => was !== is),
    warnings: [
      ...changes(
        "gained",
        has.filter((warning) => !like(had, warning)),
      ),
      ...changes(
        "changed",
        has.filter((warning) => (like(had, warning) ?? warning).text !== warning.text),
      ),
      ...changes(
        "lost",
        had.filter((warning) => !like(has, warning)),
      ),
    ],
  };
}

interface WarningChange {
  fate: "gained" | "changed" | "lost";
  text: string;
}

export const describeWarningChange = ({ fate, text }: WarningChange) => `Warning ${fate}: ${text}`;

/** Ships with changes of their own, and those that only a rule change affects. A ship on the template's own sheet counts as changed. */
export function changedShips({ ships }: Comparison): { changed: ShipPair[]; ruled: ShipPair[] } {
  const isRuled = ({ designs, alterations }: ShipPair) =>
    !!designs && alterations.length > 0 && Object.values(effectsOf(designs)).some(({ length }) => length > 0);
  const isChanged = (ship: ShipPair) => ship.lines.length > 0 || (!!ship.mine.isFirst && isRuled(ship));
  return { changed: ships.filter(isChanged), ruled: ships.filter((ship) => !isChanged(ship) && isRuled(ship)) };
}

/** The ships whose price would move if these lines were taken. */
export function pricesTaking(ships: ShipPair[], lines: Line[]): { title: string; from: number; to: number }[] {
  const taken = new Set(lines);
  return ships.flatMap(({ title, designs, alterations }) => {
    const mine = designs?.[0];
    const own = alterations.filter((line) => taken.has(line));
    if (!mine || own.length === 0) return [];
    const [from, to] = [priceOf(mine), priceOf(altered(mine, own))];
    return from === to ? [] : { title, from, to };
  });
}
