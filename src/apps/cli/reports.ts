/** What the optimise and fleet commands print. */
import { rulesOf } from "../../features/catalogue/constants";
import { HEADLINES, type Optimum } from "../../features/optimiser/rules/optimise";
import type { Saving } from "../../features/optimiser/rules/savings";
import type { Search } from "../../features/optimiser/rules/space";
import type { Design } from "../../features/ship/rules/design";
import { designToData } from "../../features/ship/rules/designFile";
import { differences } from "../../features/ship/rules/insight";
import { withoutSecrets } from "../../features/ship/rules/publicDesign";
import { columns, designRecord, shipName } from "../../features/ship/rules/record";
import { RESULTS, shipResult, shownResult } from "../../features/ship/rules/result";
import { ALL_CONSTANTS } from "../../features/template/allGames";
import { counted, pounds } from "../../lib/text/words";
import { hyphenated } from "./search";

export function withResult(design: Design, { referee }: { referee?: boolean }) {
  return { design: designToData(referee ? design : withoutSecrets(design)), result: shipResult(design) };
}

function savingsTable(savings: Saving[], years = 0): string[] {
  if (savings.length === 0) return ["Every limit is lifted."];
  const rows = savings.map(({ key, limit, saves }) => [
    limit,
    hyphenated(key),
    saves === undefined ? "too many designs" : saves > 0 ? pounds(saves) : "nothing",
  ]);
  return columns([
    ["Limit", "--lift", `Lifting it saves${years > 0 ? ` over ${counted(years, "year")}` : ""}`],
    ...rows,
  ]);
}

export function optimumReport(start: Design, { years }: Search, { best, size }: Optimum, savings: Saving[]): string {
  const rules = rulesOf(start);
  const [before, after] = [shipResult(start, rules), shipResult(best.design, rules)];
  const results = HEADLINES.map((key) => [
    RESULTS[key].label,
    ...[before, after].map((ship) => shownResult(ship, key, rules)),
  ]);
  const changes = differences(start, best.design).map(({ label, from, to }) => `${label}: ${from} to ${to}`);
  return [
    `The best of ${counted(size, "design")} costs ${pounds(best.totalCost)}, against ${pounds(before.totalCost)}.`,
    ...(changes.length > 0 ? changes : ["Nothing needs to change."]),
    "",
    ...columns([["", "As given", "The best"], ...results]),
    "",
    ...savingsTable(savings, years),
    "",
    designRecord(best.design, ALL_CONSTANTS),
  ].join("\n");
}

const FLEET_RESULTS = ["totalCost", "monthlyCost", "mass", "body", "airSpeed"] as const;

export function fleetReport(designs: Design[]): string {
  const rows = designs.map((design) => {
    const rules = rulesOf(design);
    const result = shipResult(design, rules);
    const results = FLEET_RESULTS.map((key) => shownResult(result, key, rules));
    return [shipName(design).slice(0, 40), ...results, String(result.warnings.length)];
  });
  return columns([["Ship", ...FLEET_RESULTS.map((key) => RESULTS[key].label), "Warnings"], ...rows]).join("\n");
}
