/** Where a ship's mass and money go, and what an edit did to them. */
import { wordFor, type Field, type Option } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { formatNumber } from "../../../lib/text/words";
import { CONSTANTS, type Rules } from "../../catalogue/constants";
import { RowChange, rowChanges, shownRow } from "../../catalogue/rowChanges";
import { rowsUsed } from "./catalogued";
import { componentLines } from "./components";
import { DESIGN_FIELDS, isOneOff, type Design, type Extra } from "./design";
import { type ShipResult } from "./result";
import type { ShipWorkings } from "./ship";

export interface Share {
  label: string;
  value: number;
}

/** The largest first, with the smallest combined. */
function largest(shares: Share[], most = 7): Share[] {
  const sorted = shares.filter(({ value }) => value > 0).toSorted((a, b) => b.value - a.value);
  if (sorted.length <= most) return sorted;
  return [
    ...sorted.slice(0, most - 1),
    { label: "Everything else", value: sum(sorted.slice(most - 1).map(({ value }) => value)) },
  ];
}

export function sharesOf(design: Design, ship: ShipResult, rules: Rules): { mass: Share[]; cost: Share[] } {
  const lines = componentLines(design, rules).map((line) => ({ ...line, label: line.label.replace(/,.*/s, "") }));
  return {
    mass: largest([
      { label: "Hull plating", value: ship.platingWeight },
      { label: "Hull structure", value: ship.structureWeight },
      ...lines.map(({ label, mass }) => ({ label, value: mass })),
    ]),
    cost: largest([
      { label: "Crystals", value: ship.allCrystalsCost },
      { label: "Cores", value: ship.allCoresCost },
      { label: "Engine machinery", value: ship.allMachineryCost },
      { label: "Hull", value: ship.hullCost },
      ...lines.map(({ label, cost }) => ({ label, value: cost })),
    ]),
  };
}

export interface Difference {
  label: string;
  from: string;
  to: string;
}

export function shownEntry(field: Field, value: Option | undefined): string {
  if (value === undefined) return "blank";
  return field.kind.type === "choice" ? wordFor(field.kind, value) : String(value);
}

export function shownExtra(extra: Extra): string {
  if (!isOneOff(extra)) return `${extra.count} × ${extra.name}`;
  const { name = "Extra", count, volume, mass, cost, berths, crew } = extra;
  const people = `${berths ? `, ${berths} berths` : ""}${crew ? `, ${crew} crew` : ""}`;
  return `${count} × ${name} (${volume} yd³, ${mass} tons, £${formatNumber(cost, 6)}${people})`;
}

export const shownExtras = ({ extras }: Design) => extras.map(shownExtra).join("; ") || "none";

export const shownChange = ({ table, label, from, to }: RowChange): Difference => ({
  label,
  from: shownRow(table, from, to),
  to: shownRow(table, to, from),
});

/** Every input and house rule that is not the same in both, and every such row of the catalogue that the second uses. */
export function differences(before: Design, after: Design, constants = CONSTANTS): Difference[] {
  const inputs = entriesOf(DESIGN_FIELDS).map(([key, field]) => ({
    label: field.label,
    from: shownEntry(field, before[key]),
    to: shownEntry(field, after[key]),
  }));
  const rules = [...constants.values()].map(({ name, label, value }) => ({
    label: `Rule: ${label}`,
    from: String(before.houseRules[name] ?? value),
    to: String(after.houseRules[name] ?? value),
  }));
  const rows = rowChanges(rowsUsed(before.catalogue, after), rowsUsed(after.catalogue, after)).map(shownChange);
  return [...inputs, { label: "Extras", from: shownExtras(before), to: shownExtras(after) }, ...rules, ...rows].filter(
    ({ from, to }) => from !== to,
  );
}

/** How a change in price divides between the parts themselves and the extra hull and engines that they need. */
export function snowball(before: ShipWorkings, after: ShipWorkings) {
  const parts = after.componentCost - before.componentCost;
  const hull = after.hullCost - before.hullCost;
  const total = after.totalCost - before.totalCost;
  return {
    parts,
    hull,
    engines: total - parts - hull,
    total,
    monthly: after.monthlyCost - before.monthlyCost,
    mass: after.mass - before.mass,
  };
}
