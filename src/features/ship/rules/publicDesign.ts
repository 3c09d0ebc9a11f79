/** What players may know of a design. A key that is not listed here stays with the referee. */
import { InputError } from "../../../lib/fields/kinds";
import { isMarked } from "../../../lib/fields/secret";
import { keysOf, picked } from "../../../lib/records";
import { FITTINGS } from "../../catalogue/fittings";
import type { Design } from "./design";
import { shipName } from "./record";

const PUBLIC_KEYS: (keyof Design)[] = [
  ...(["name", "type", "owner", "flag", "base", "year", "notes"] as const),
  ...keysOf(FITTINGS),
  ...(["hull", "armoured", "engineMake", "maxAcceleration", "enduranceWeeks", "spareCrystals"] as const),
  ...(["extras", "houseRules", "catalogue", "club"] as const),
];

export const publicPart = (design: Design) => picked(design, PUBLIC_KEYS) as Design;

/** For a design file. It keeps its mark, so that a secret ship is still secret wherever it is imported. */
export const withoutSecrets = (design: Design) => picked(design, [...PUBLIC_KEYS, "secret"]) as Design;

/** For a card, a link or a post. */
export function handedOut(design: Design): Design {
  if (isMarked(design.secret))
    throw new InputError(
      `${shipName(design)} is marked Secret, so it has no card, link or post for players. Clear the mark, or print it in the referee's table pack.`,
    );
  return publicPart(design);
}
