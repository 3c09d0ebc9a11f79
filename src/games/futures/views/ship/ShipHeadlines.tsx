import { Headlines } from "../../../../ui/Figures";
import type { Rules } from "../../rules/figures";
import { RESULTS, shownResult, type ShipResult } from "../../rules/ship/result";

const KEYS = ["totalCost", "monthlyCost", "mass", "body"] as const;

export function ShipHeadlines({ ship, rules }: { ship: ShipResult; rules: Rules }) {
  return <Headlines of={KEYS.map((key) => [RESULTS[key].label, shownResult(ship, key, rules)])} />;
}
