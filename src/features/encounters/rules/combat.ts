/** Ship against ship: Forgotten Futures II, sections 3.3.1 and 3.9. */
import { oneOf } from "../../../lib/fields/kinds";
import { inBand } from "../../../lib/maths/bands";
import { atEdge } from "../../../lib/maths/numbers";
import { checkRising, sourceUnder } from "../../../lib/rules/houseRules";
import { unrecorded, type Note } from "../../../lib/rules/working";
import type { Opponent } from "../../campaign/rules/craft";
import { RAMMING, RAY_AND_CRYSTALS, type VoyageRules } from "../../catalogue/encounterTables";
import { worldbook } from "../../catalogue/source";
import { divisorFor, scaled, successOdds, type Contest } from "./contest";

/** Added to the skills of all aboard the faster ship. */
export function speedAdvantage(acceleration: number, other: number, rules: VoyageRules): number {
  return Math.max(0, Math.floor(atEdge((acceleration - other) / rules.fighting.advantage)));
}

export const inchesBurnt = (aPip: number, depthDie: number, roundsDie: number) => aPip * depthDie * aPip * roundsDie;

/** The chance that so many bursts all fire. */
export const gatlingOdds = (luck: number, bursts: number, { fighting, contest }: VoyageRules) =>
  successOdds({ attack: luck, defence: fighting.gatlingLuck }, contest) ** bursts;

/**
 * What a shot with Effect left must win to pierce military armour: its whole Effect against the armour's own value,
 * or by the other reading what is left of it against the ship's BODY.
 */
export function armourContest(effect: number, { platingStops, body }: Opponent, againstBody: boolean): Contest {
  return againstBody ? { attack: effect - platingStops, defence: body } : { attack: effect, defence: platingStops };
}

const ANGLES = ["head-on", "side-on", "overtaking"] as const;
export const ANGLE = oneOf(ANGLES);

export function ramEffect(mass: number, speedDifference: number, { ramSpeed }: VoyageRules): number {
  return Math.round(speedDifference / ramSpeed + mass);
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
  rules: VoyageRules,
  note: Note = unrecorded,
) {
  const { house, ramming, contest: table } = rules;
  const blow = (by: Opponent, on: Opponent, circumstances: number, chosen: number | undefined) => {
    const effect = note(
      `${by.name}'s Effect: mass, and 1 for each ${rules.ramSpeed} mph`,
      ramEffect(by.mass, speed, rules),
      "",
      worldbook("3.9.1"),
    );
    const unscaled = { attack: effect, defence: on.body };
    const [divisor, modifier] = [
      chosen ?? divisorFor(unscaled, table),
      circumstances + (by.rams > 0 ? ramming.equipped : 0),
    ];
    if (modifier !== 0) note(`${by.name}'s modifiers`, modifier, "modifier", sourceUnder(house, RAMMING));
    return { by, on, effect, divisor, modifier, contest: scaled(unscaled, table, divisor, modifier, note) };
  };
  return [
    blow(rammer, target, ramming[angle], divisors[0]),
    blow(target, rammer, (angleBothWays ? ramming[angle] : 0) + (evading ? ramming.evading : 0), divisors[1]),
  ] as const;
}

/** Added to the skill of the pilot who is being bombed. */
export function bombModifier(bombs: number, { bombEvasion }: VoyageRules): number {
  return Math.max(1, bombEvasion - bombs);
}

export function rockSkill(skill: number, advantage: number, sameCourse: boolean, rules: VoyageRules): number {
  return Math.ceil((skill + advantage) / (sameCourse ? 1 : rules.rockDivisor));
}

/** Rolls Royce engines are screened, which weakens it. */
export function rayEffect(miles: number, screened: boolean, { house, rayBands, rayScreening }: VoyageRules): number {
  checkRising(house, RAY_AND_CRYSTALS, ({ name }) => name.startsWith("RayMiles"));
  return (inBand(rayBands, miles) ?? 0) / (screened ? rayScreening : 1);
}
