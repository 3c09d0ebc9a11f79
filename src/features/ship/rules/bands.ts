/** The table of BODY by mass, and showing a mass so that it seems to be in the band that it is in. */

import { atEdge, EDGE_PLACES } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";

/** As Excel's LOOKUP finds it. */
export function bandFor(tons: number, bands: Rules["bodyBands"]): number {
  let at = bands.length - 1;
  while (at > 0 && tons < bands[at]!.tons) at--;
  return bands[at]!.body;
}

const bandOf = (mass: number, rules: Rules) => rules.bodyBands.findLast(({ tons }) => atEdge(mass) >= tons);

export const LIGHT_NOTE = "The ship is too light for the BODY table, so the table's first row is used.";

/** What to say beside a ship's BODY, if anything. */
export const bodyNote = (mass: number, rules: Rules) => (bandOf(mass, rules) ? undefined : LIGHT_NOTE);

/** The places at which to show a mass: more than usual if 99.96 tons would otherwise seem to be in the 100-ton band. */
export function placesForMass(mass: number, rules: Rules, usual = 1): number {
  const keepsBand = usual >= EDGE_PLACES || bandOf(Number(mass.toFixed(usual)), rules) === bandOf(mass, rules);
  return keepsBand ? usual : placesForMass(mass, rules, usual + 1);
}
