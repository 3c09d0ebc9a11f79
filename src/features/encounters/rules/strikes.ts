/** The meteors in a voyage's log. Each one's place comes from its result's check, which the journal keeps too. */
import type { Entry } from "../../../lib/dice/session";
import { checkTo } from "../../campaign/rules/applied";
import type { Strike } from "../../deckplan/rules/hits";
import type { Voyage } from "./game";

export interface MeteorStrike extends Strike {
  /** The ship's name at the time. */
  who: string;
  isHoled: boolean;
}

export function strikesIn(session: { entries: Entry[]; state: Voyage }): MeteorStrike[] {
  return session.state.results.flatMap(({ turn, events: [struck] }) => {
    if (!struck?.isMeteor) return [];
    const { hullDamage, workingPairs } = struck.change ?? {};
    const step = session.entries.findLastIndex((entry) => entry.turn === turn);
    return { who: struck.who, seed: [checkTo({ session }, step)], isHoled: !!hullDamage, isAtEngines: !!workingPairs };
  });
}
