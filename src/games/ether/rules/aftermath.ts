/** What a duel did to each flyer, for the campaign. */
import { damageInWords, type Fought } from "../../../features/campaign/rules/damage";
import { openingPosition, type Battle } from "./battle";
import { ENDINGS } from "./duel";
import type { DuelSetup } from "./forces";
import { damageOf } from "./lasting";

export function foughtIn(setup: DuelSetup, { flyers, rules }: Battle): Fought[] {
  const opening = openingPosition(setup, rules).flyers;
  return flyers.map((flyer, index) => {
    const { name, id, fate, hullSize, hullBoxes, crew } = flyer;
    const after = damageOf(flyer);
    const damage = damageInWords(after);
    return {
      name,
      id,
      marks: { hullSize, hullBoxes, crew },
      before: damageOf(opening[index]!),
      after,
      isWrecked: fate === "hull" || fate === "magazine",
      words: `${name} ${fate ? ENDINGS[fate] : "comes through"}${damage ? `. ${damage}` : ", undamaged"}.`,
    };
  });
}
