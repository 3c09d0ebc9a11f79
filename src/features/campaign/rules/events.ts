/** What a result does to a ship or a person. A log holds it as data, so it does not depend on when it is applied. */
import { keysOf } from "../../../lib/records";
import type { Rounds, Stock } from "./condition";

export type Changes = Partial<Record<Stock | "wounds", number>>;

export function summed(...all: Changes[]): Changes {
  const total: Changes = {};
  for (const changes of all) for (const key of keysOf(changes)) total[key] = (total[key] ?? 0) + (changes[key] ?? 0);
  return total;
}

export interface Consequence {
  /** A log counts the pairs that work, and the journal those that are lost. */
  change?: Changes & { workingPairs?: number };
  ammunition?: Rounds;
  /** These go back to 0, from whatever they are. */
  clears?: Stock[];
  /** Hours that it takes, with the engines running or not. */
  hours?: number;
  isAloft?: boolean;
  isWrecked?: boolean;
}

export function changesOf({ change: { workingPairs = 0, ...rest } = {} }: Consequence): Changes {
  return { ...rest, pairsLost: (rest.pairsLost ?? 0) - workingPairs };
}

export interface CampaignEvent extends Consequence {
  /** A secret roll for the life of its crystals. */
  isCrystalRoll?: true;
  /** The deck plan marks its damage. */
  isMeteor?: true;
  who: string;
  event: string;
  /** It happens to a person, and not a ship of that name. */
  isPerson?: true;
}

function both(a: CampaignEvent, b: CampaignEvent): CampaignEvent {
  return {
    ...a,
    ...b,
    event: `${a.event} ${b.event}`,
    change: summed(a.change ?? {}, b.change ?? {}),
    clears: [...(a.clears ?? []), ...(b.clears ?? [])],
    hours: (a.hours ?? 0) + (b.hours ?? 0),
  };
}

/** One for each ship or person, so that each has one row. */
export function merged(events: CampaignEvent[]): CampaignEvent[] {
  const each = new Map<string, CampaignEvent>();
  for (const next of events) {
    const key = `${next.isPerson} ${next.who}`;
    const earlier = each.get(key);
    each.set(key, earlier ? both(earlier, next) : next);
  }
  return [...each.values()];
}

/** The id of the log of voyage rolls. Its turns are separate tasks, not the turns of a battle. */
export const VOYAGE_LOG = "Voyage";
