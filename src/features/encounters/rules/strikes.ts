/** The meteors in a voyage's log. Their places come from its seed and turns, so they take no dice and survive a reload. */
import type { Strike } from "../../deckplan/rules/hits";
import type { Voyage } from "./game";

export interface MeteorStrike extends Strike {
  /** The ship's name at the time. */
  who: string;
  isHoled: boolean;
}

export function strikesIn({ seed, state }: { seed: number; state: Voyage }): MeteorStrike[] {
  return state.results.flatMap(({ turn, task, events: [struck] }) => {
    if (task !== "meteor" || !struck) return [];
    const { hullDamage, workingPairs } = struck.change ?? {};
    return { who: struck.who, seed: [seed, turn], isHoled: !!hullDamage, isAtEngines: !!workingPairs };
  });
}
