import type { Rules } from "../../catalogue/constants";
import { weaponsOf } from "../../ship/rules/armament";
import { makeOf } from "../../ship/rules/catalogued";
import { componentLines, countLike } from "../../ship/rules/components";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { shipResult } from "../../ship/rules/result";
import { isArmoured } from "../../ship/rules/ship";
import { loadedAcceleration } from "../../travel/rules/underWay";
import type { Condition } from "./condition";
import type { CrewMember } from "./crew";

/** What a campaign knows about a ship. It has no condition until it is added to the campaign. */
interface Played {
  condition?: Condition;
  crew?: CrewMember[];
}

/** What a voyage or a fight needs to know of a ship. */
export function craftOf(design: Design, rules: Rules, played: Played = {}) {
  const lines = componentLines(design, rules);
  return {
    ...design,
    ...shipResult(design, rules),
    ...played,
    name: shipName(design),
    armoured: isArmoured(design),
    weapons: weaponsOf(design, rules),
    makeKind: makeOf(design, rules).kind,
    allLifeboats: countLike("lifeboat", lines),
    allTelescopes: countLike("telescope", lines),
  };
}

export type Craft = ReturnType<typeof craftOf>;

/** The least that a fight needs to know about a ship or other target. */
export type Opponent = Partial<Craft> &
  Pick<Craft, "name" | "mass" | "body" | "maxAcceleration" | "armoured" | "rams" | "platingStops">;

export const lostPairs = ({ enginePairs = 1, condition }: Pick<Opponent, "enginePairs" | "condition">) =>
  Math.min(enginePairs, Math.max(0, enginePairs - (condition?.workingPairs ?? enginePairs)));

type Engined = Pick<Opponent, "maxAcceleration" | "enginePairs" | "condition">;

/** What all the engines would give, after any failure. */
export const ratedNow = ({ maxAcceleration, condition }: Engined) =>
  maxAcceleration * Math.min(1, Math.max(0, 1 - (condition?.thrustLost ?? 0) / 100));

/** With the engines that still work. */
export function presentAcceleration(ship: Engined): number {
  const { enginePairs = 1 } = ship;
  return loadedAcceleration(ratedNow(ship), 1, 0, enginePairs - lostPairs(ship), enginePairs);
}

export const isDesigned = (ship: Opponent): ship is Craft => ship.enginePairs !== undefined;
