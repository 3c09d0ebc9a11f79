/** What the optimise and fleet commands print. */
import type { Optimum } from "../rules/optimiser/optimise";
import type { Design } from "../rules/ship/design";
import { designToData } from "../rules/ship/file";
import { differences } from "../rules/ship/insight";
import { columns, designRecord, shipName } from "../rules/ship/record";
import { RESULTS, shipResult } from "../rules/ship/result";
import { inUnit } from "../rules/units";
import { counted, pounds } from "../rules/words";

export function withResult(design: Design) {
  return { design: designToData(design), result: shipResult(design) };
}

export function optimumReport(start: Design, { best, size }: Optimum): string {
  const changes = differences(start, best.design).map(({ label, from, to }) => `${label}: ${from} to ${to}`);
  return [
    `The best of ${counted(size, "design")} costs ${pounds(best.totalCost)}, against ${pounds(shipResult(start).totalCost)}.`,
    ...(changes.length > 0 ? changes : ["Nothing needs to change."]),
    "",
    designRecord(best.design),
  ].join("\n");
}

const FLEET_FIGURES = ["totalCost", "monthlyCost", "mass", "body", "airSpeed"] as const;

export function fleetReport(designs: Design[]): string {
  const rows = designs.map((design) => {
    const result = shipResult(design);
    const figures = FLEET_FIGURES.map((key) => inUnit(result[key], RESULTS[key].unit));
    return [shipName(design).slice(0, 40), ...figures, String(result.warnings.length)];
  });
  return columns([["Ship", ...FLEET_FIGURES.map((key) => RESULTS[key].label), "Warnings"], ...rows]).join("\n");
}
