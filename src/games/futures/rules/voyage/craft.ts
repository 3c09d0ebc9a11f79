import type { Rules } from "../figures";
import type { Design } from "../ship/design";
import { isArmoured } from "../ship/hull";
import { shipName } from "../ship/record";
import { shipResult } from "../ship/result";

/** What a voyage or a fight needs to know of a ship, all of it from her design. */
export function craftOf(design: Design, rules: Rules) {
  return {
    ...design,
    ...shipResult(design, rules),
    name: shipName(design),
    armoured: isArmoured(design.hull, design.armoured),
  };
}

export type Craft = ReturnType<typeof craftOf>;

/** Enough of anything to fight it. */
export type Opponent = Pick<Craft, "name" | "mass" | "body" | "maxAcceleration" | "armoured" | "rams" | "platingStops">;
