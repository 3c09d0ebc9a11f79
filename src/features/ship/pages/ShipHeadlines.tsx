import { Headlines } from "../../../ui/Numbers";
import type { Rules } from "../../catalogue/constants";
import { bodyNote } from "../rules/bands";
import { RESULTS, shownResult, type ResultKey, type ShipResult } from "../rules/result";

const KEYS = ["totalCost", "monthlyCost", "mass", "body"] as const;

export function ShipHeadlines({ ship, rules }: { ship: ShipResult; rules: Rules }) {
  const note = bodyNote(ship.mass, rules);
  const shown = (key: ResultKey) => (
    <>
      {shownResult(ship, key, rules)}
      {key === "body" && note && <small>{note}</small>}
    </>
  );
  return <Headlines of={KEYS.map((key) => [RESULTS[key].label, shown(key)])} />;
}
