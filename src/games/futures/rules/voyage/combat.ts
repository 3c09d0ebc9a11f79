/** Ship against ship: Forgotten Futures II, sections 3.3.1 and 3.9. */
import { inBand } from "../../../../core/bands";
import { checkRising, sourceUnder } from "../../../../core/houseRules";
import { oneOf } from "../../../../core/kinds";
import { atEdge } from "../../../../core/numbers";
import { unnoted, type Note } from "../../../../core/working";
import { worldbook } from "../source";
import { divisorFor, scaled, type Contest } from "./contest";
import type { Opponent } from "./craft";
import { RAMMING, RAY_AND_CRYSTALS, type VoyageRules } from "./tables";

/** Added to the skills of all aboard the faster ship. */
export function speedAdvantage(acceleration: number, other: number, rules: VoyageRules): number {
  return Math.max(0, Math.floor(atEdge((acceleration - other) / rules.fighting.advantage)));
}

/** The figure that is each weapon's Effect, and the input that puts it aboard. */
export const SHIP_WEAPONS = {
  "Pneumatic cannon, explosive": { effect: "cannon", aboard: "pneumaticCannon" },
  "Pneumatic cannon, incendiary": {
    effect: "cannonIncendiary",
    aboard: "pneumaticCannon",
    remark: "It then burns through 1D6/2 inches of steel a round, for 1D6/2 rounds.",
  },
  "8-inch gun, explosive": { effect: "eightInch", aboard: "eightInchGuns" },
  "8-inch gun, incendiary": {
    effect: "eightInchIncendiary",
    aboard: "eightInchGuns",
    remark: "It then burns through 1D6 inches of steel a round, for 1D6 rounds.",
  },
  "1000 lb bomb": { effect: "bomb", aboard: "bombs" },
  Torpedo: { effect: "torpedo", aboard: "bombs", remark: "A torpedo is no use away from water." },
  "Maxim gun": { effect: undefined, aboard: "maximGuns" },
  "Gatling gun": {
    effect: undefined,
    aboard: "gatlingGuns",
    remark: "Each burst needs a luck roll at Difficulty 4, and it cannot fire in a vacuum.",
  },
} as const;

/**
 * What a shot with Effect left must win to pierce military armour: its whole Effect against the armour's own figure,
 * or by the other reading what is left of it against the ship's BODY.
 */
export function armourContest(effect: number, { platingStops, body }: Opponent, againstBody: boolean): Contest {
  return againstBody ? { attack: effect - platingStops, defence: body } : { attack: effect, defence: platingStops };
}

const ANGLES = ["head-on", "side-on", "overtaking"] as const;
export const ANGLE = oneOf(ANGLES);
export const MPH_A_POINT = 10;

export function ramEffect(mass: number, speedDifference: number): number {
  return Math.round(speedDifference / MPH_A_POINT + mass);
}

export interface Collision {
  speed: number;
  angle: (typeof ANGLES)[number];
  evading: boolean;
  /** The referee's own, for the ram and for the return blow. */
  divisors: [number | undefined, number | undefined];
}

/** A collision is resolved both ways: first the ram, then the return blow. */
export function blowsOf(
  rammer: Opponent,
  target: Opponent,
  { speed, angle, evading, divisors }: Collision,
  angleBothWays: boolean,
  { house, ramming }: VoyageRules,
  note: Note = unnoted,
) {
  const blow = (by: Opponent, on: Opponent, circumstances: number, chosen: number | undefined) => {
    const effect = note(
      `${by.name}'s Effect: mass, and a tenth of the speed`,
      ramEffect(by.mass, speed),
      "",
      worldbook("3.9.1"),
    );
    const unscaled = { attack: effect, defence: on.body };
    const [divisor, modifier] = [chosen ?? divisorFor(unscaled), circumstances + (by.rams > 0 ? ramming.equipped : 0)];
    if (modifier !== 0) note(`${by.name}'s modifiers`, modifier, "modifier", sourceUnder(house, RAMMING));
    return { by, on, effect, divisor, modifier, contest: scaled(unscaled, divisor, modifier, note) };
  };
  return [
    blow(rammer, target, ramming[angle], divisors[0]),
    blow(target, rammer, (angleBothWays ? ramming[angle] : 0) + (evading ? ramming.evading : 0), divisors[1]),
  ] as const;
}

/** Added to the skill of the pilot who is being bombed. */
export function bombModifier(bombs: number): number {
  return Math.max(1, 7 - bombs);
}

export function rockSkill(skill: number, advantage: number, sameCourse: boolean): number {
  return Math.ceil((skill + advantage) / (sameCourse ? 1 : 2));
}

/** Rolls Royce engines are screened, which halves it. */
export function rayEffect(miles: number, screened: boolean, { house, rayBands }: VoyageRules): number {
  checkRising(house, RAY_AND_CRYSTALS, ({ name }) => name.startsWith("RayMiles"));
  return (inBand(rayBands, miles) ?? 0) / (screened ? 2 : 1);
}
