/** What each limit costs: the search again, with that one removed and the rest kept. */
import { attempt } from "../../../lib/attempt";
import { asPart, type LongWork } from "../../../lib/longWork";
import type { Rules } from "../../catalogue/constants";
import type { Design } from "../../ship/rules/design";
import { describeLimit, lifted, limitsInForce, type LimitKey } from "./limits";
import { costOver, optimise, type Candidate } from "./optimise";
import { spaceOf, type Search } from "./space";

export interface Saving {
  key: LimitKey;
  /** The limit in words, with its value. */
  limit: string;
  /** Pounds off the price plus the search's years of running. Missing if there would be too many designs to search. */
  saves?: number;
  /** The answer without this limit. Missing whenever `saves` is. */
  best?: Candidate;
}

/** One for each limit in force, in the form's order. `best` is the answer with all of them. */
export function* savings(start: Design, search: Search, rules: Rules, best: Candidate): LongWork<Saving[]> {
  const keys = limitsInForce(search);
  const cost = (candidate: Candidate) => costOver(search.years ?? 0, candidate);
  // With no air speed to reach, the search would try fewer atmospheric pairs, and might miss the answer that we have.
  const mostAtmosphericPairs = spaceOf(start, search, rules).atmosphericPairs.at(-1);
  const found: Saving[] = [];
  for (const [index, key] of keys.entries()) {
    const saving = { key, limit: describeLimit(key, search) };
    const freer = { ...lifted(search, [key]), mostAtmosphericPairs };
    if (attempt(() => spaceOf(start, freer, rules)).error) {
      found.push(saving);
      continue;
    }
    const without = yield* asPart(optimise(start, freer, rules), index, keys.length);
    found.push({ ...saving, saves: cost(best) - cost(without.best), best: without.best });
  }
  return found;
}
