/** The meteors in the journal whose damage a ship still has. */
import { partsOf } from "../../campaign/rules/applied";
import type { ShipRow } from "../../campaign/rules/condition";
import { rowsAbout, totalOf, type Dated } from "../../campaign/rules/journal";
import type { Strike } from "./hits";

/** Repairs go to the oldest damage first, so what is left of it is in the latest rows. */
function stillDamaged(rows: ShipRow[], key: "hullDamage" | "pairsLost"): ShipRow[] {
  let left = totalOf(rows, key);
  return rows.toReversed().filter((row) => {
    const damage = row[key] ?? 0;
    if (damage <= 0 || left <= 0) return false;
    left -= damage;
    return true;
  });
}

/** A row that was typed by hand names no roll, and so has no place. */
export function unrepairedStrikes(journal: Dated<ShipRow>[], ship: string): Strike[] {
  const rows = rowsAbout(journal, ship);
  const damaged = new Set([...stillDamaged(rows, "hullDamage"), ...stillDamaged(rows, "pairsLost")]);
  return rows.flatMap((row) => {
    const { check } = partsOf(row);
    return row.kind === "Meteor" && check && damaged.has(row) ? { seed: [check], isAtEngines: !!row.pairsLost } : [];
  });
}
