/** The people a ship needs and must provide for: Forgotten Futures II, sections 3.3.1 and 3.4. */
import { sum } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import type { Design } from "./design";

export function isWarship(design: Pick<Design, "controlRoom" | "hull">): boolean {
  return design.controlRoom === "military" || design.hull === "brick";
}

export function battleStations(enginePairs: number, eightInchGuns: number, otherGuns: number, rules: Rules): number {
  const gunners = eightInchGuns * rules.eightInchCrew + otherGuns * rules.lightGunCrew;
  return rules.bridgeCrew + enginePairs * rules.enginePairCrew + gunners;
}

export function extrasCrew(design: Design): number {
  return sum(design.extras.map((extra) => extra.count * extra.crew));
}

export function stationsAboard(design: Design, rules: Rules): number {
  const otherGuns = design.maximGuns + design.gatlingGuns + design.pneumaticCannon;
  return battleStations(design.enginePairs, design.eightInchGuns, otherGuns, rules) + extrasCrew(design);
}

export function lifeboatsNeeded(people: number, rules: Rules): number {
  return Math.ceil(people / rules.lifeboatSeats);
}
