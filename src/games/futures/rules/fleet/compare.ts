/** Ships side by side. */
import { entriesOf } from "../../../../core/records";
import { inUnit } from "../../../../core/units";
import type { Rules } from "../figures";
import { DESIGN_FIELDS, type Design } from "../ship/design";
import { differences, shownEntry, shownExtras } from "../ship/insight";
import { GAME_FIGURES } from "../ship/record";
import { RESULTS, shipResult, shownResult, type ResultKey } from "../ship/result";
import { SAMPLES } from "../ship/samples";

/** Whether two designs are one ship, whatever rules each carries. */
export function sameShip(a: Design, b: Design): boolean {
  return differences(a, { ...b, houseRules: a.houseRules }).length === 0;
}

export interface Comparison {
  label: string;
  differs: boolean;
  /** A published ship has the book's own figure beside ours. */
  ships: { shown: string; printed?: string }[];
}

const COMPARED = [
  ...new Set<ResultKey>(["totalCost", "monthlyCost", "mass", "volume", ...GAME_FIGURES, "crystalCost", "rechargeCost"]),
];

export function comparison(designs: Design[], rules: Rules): Comparison[] {
  const results = designs.map((design) => shipResult(design, rules));
  const printed = designs.map((design) => SAMPLES.find((sample) => sameShip(sample.design, design))?.printed);
  const line = (label: string, ships: Comparison["ships"]) => ({
    label,
    ships,
    differs: ships.some(({ shown }) => shown !== ships[0]!.shown),
  });
  return [
    ...COMPARED.map((key) => {
      const { label, unit } = RESULTS[key];
      return line(
        label,
        results.map((result, index) => {
          const inBook = printed[index]?.[key];
          return {
            shown: shownResult(result, key, rules),
            printed: inBook === undefined ? undefined : inUnit(inBook, unit).replace(/ [a-z ]+$/, ""),
          };
        }),
      );
    }),
    ...entriesOf(DESIGN_FIELDS)
      .filter(([key]) => key !== "name" && designs.some((design) => design[key]))
      .map(([key, field]) =>
        line(
          field.label,
          designs.map((design) => ({ shown: shownEntry(field, design[key]) })),
        ),
      ),
    line(
      "Extras",
      designs.map((design) => ({ shown: shownExtras(design) })),
    ),
  ];
}
