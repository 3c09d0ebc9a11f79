/** The state of a duel, and what it allows. */
import { rulesWith, type Rules } from "./constants";
import { agility, agilityLead } from "./flyer";
import { ARCS, SIDES, USELESS, type DuelSetup, type Side } from "./forces";
import { AT_REST, bearingOf, isSame, plus, rangeBetween, stepIn, type Hex } from "./hex";
import { damaged } from "./lasting";

export type Gun = DuelSetup["flyers"][number]["guns"][number] & {
  wrecked: boolean;
  /** The last turn in which it fired. */
  firedIn: number;
  /** Fired since the boiler was destroyed, so never to be reloaded. */
  spent: boolean;
};

export type Fate = "hull" | "crew" | "air" | "magazine" | "boarded" | "struck" | "broke off";

export interface Flyer extends Omit<DuelSetup["flyers"][number], "guns"> {
  guns: Gun[];
  at: Hex;
  velocity: Hex;
  facing: number;
  hullLeft: number;
  crewLeft: number;
  officersHit: number;
  propellorDamage: number;
  airscrewDamage: number;
  propellorDestroyed: boolean;
  boilerDestroyed: boolean;
  /** Without a boiler, the jets work only once more. */
  lastTurnTaken: boolean;
  jetsOut: boolean;
  greenhouseLost: boolean;
  /** After a bridge hit, the flyer loses its next move. */
  helmOut: boolean;
  /** The turn in whose movement a boiler knocked out of line gives power again. */
  powerBackIn: number | undefined;
  /** The last turn of a spin, if the jets work by then. */
  spinsUntil: number | undefined;
  /** The last turn that the crew will live through. */
  airUntil: number | undefined;
  /** Points spent on evasion, which the next move must pay. */
  evasionOwed: number;
  fate: Fate | undefined;
}

export const STEPS = ["Agility", "Initiative", "First side moves", "Fire", "Second side moves", "Fire"];

export interface Battle {
  rules: Rules;
  flyers: Flyer[];
  turn: number;
  /** 1 to 6. */
  step: number;
  /** The flyer that is moving, and its Movement Points. */
  moving: { flyer: Flyer; points: number } | undefined;
  /** The flyers that are out of the fight, in the order that they left it. */
  out: Flyer[];
  /** How the battle ended, and the loser's last flyer. With no winner, both sides left or were lost. */
  end: { winner: Side | undefined; by: Fate | "agreement"; last?: string } | undefined;
}

export const otherSide = (side: Side): Side => (side === SIDES[0] ? SIDES[1] : SIDES[0]);

export function fighting(battle: Battle, side: Side): Flyer[] {
  return battle.flyers.filter((flyer) => flyer.side === side && !flyer.fate);
}

export const enemiesOf = (battle: Battle, flyer: Flyer) => fighting(battle, otherSide(flyer.side));
export const isSpinning = (flyer: Flyer) => flyer.spinsUntil !== undefined;

export function agilityOf(flyer: Flyer): number {
  const disabled =
    isSpinning(flyer) || flyer.boilerDestroyed || flyer.propellorDestroyed || flyer.powerBackIn !== undefined;
  return agility(flyer.etherSpeed, flyer.pilotSkill, flyer.reliability, flyer.propellorDamage, disabled);
}

export const bestAgility = (flyers: Flyer[]) => Math.max(...flyers.map(agilityOf));

export function movementPoints(flyer: Flyer): number {
  return Math.max(0, flyer.pilotSkill - flyer.propellorDamage - flyer.evasionOwed);
}

function whyNotManoeuvre(flyer: Flyer, points: number): string | undefined {
  if (isSpinning(flyer)) return "the flyer is spinning";
  if (flyer.helmOut) return "its bridge was hit";
  return points > 0 ? undefined : "it has no Movement Points left";
}

export function whyNotThrust(flyer: Flyer, points: number): string | undefined {
  if (flyer.propellorDestroyed) return "its propellor is destroyed";
  if (flyer.boilerDestroyed) return "its boiler is destroyed";
  return flyer.powerBackIn === undefined ? whyNotManoeuvre(flyer, points) : "its boiler is out of line with the Sun";
}

export function whyNotTurn(flyer: Flyer, points: number): string | undefined {
  if (flyer.jetsOut) return "its steering jets are out";
  return flyer.lastTurnTaken ? "without a boiler its jets work only once" : whyNotManoeuvre(flyer, points);
}

export function whyNotRam(flyer: Flyer, target: Flyer): string | undefined {
  return isSame(flyer.at, target.at) ? whyNotManoeuvre(flyer, 1) : "they are not in the same hex";
}

export function whyNotBoard(flyer: Flyer, target: Flyer, rules: Rules): string | undefined {
  if (!isSame(flyer.at, target.at)) return "they are not in the same hex";
  if (!isSame(flyer.velocity, target.velocity)) return "they are not on the same vector";
  if (isSpinning(flyer)) return "the flyer is spinning";
  const [noPropellor, noJets] = [
    target.propellorDestroyed || target.boilerDestroyed,
    target.jetsOut || target.lastTurnTaken,
  ];
  const isHelpless = rules.boardingNeedsBoth ? noPropellor && noJets : noPropellor || noJets;
  return isHelpless ? undefined : `the target's ${noPropellor ? "steering jets work" : "propellor works"}`;
}

/** The quarter of a flyer that a hex lies in, if the flyer had this facing. */
export function quarterOf(flyer: Flyer, facing: number, other: Hex): string {
  const offBow = (bearingOf(plus(other, flyer.at, -1)) - (facing - 1) * 60 + 720 + 45) % 360;
  return ["fore", "starboard", "aft", "port"][Math.floor(offBow / 90)]!;
}

/** Whether a hex is in the gun's arc. In the same hex, it always is. */
export function bears(flyer: Flyer, gun: Gun, other: Hex, facing = flyer.facing): boolean {
  return isSame(flyer.at, other) || ARCS[gun.arc].includes(quarterOf(flyer, facing, other));
}

export function whyGunIsSilent(gun: Gun): string | undefined {
  return (
    USELESS[gun.kind] ?? (gun.wrecked ? "it is wrecked" : gun.spent ? "it cannot reload without power" : undefined)
  );
}

export function whyNotFire(battle: Battle, flyer: Flyer, gun: Gun, target: Flyer): string | undefined {
  const silent = whyGunIsSilent(gun);
  if (silent) return silent;
  if (isSpinning(flyer)) return "the flyer is spinning";
  if (gun.firedIn === battle.turn) return "it has fired this turn";
  if (rangeBetween(flyer.at, target.at) > gun.long) return "the target is out of range";
  return bears(flyer, gun, target.at) ? undefined : "the target is outside its arc";
}

/** The hexes directly behind, nearest first. A wake follows the facing, not the velocity. */
export function wakeOf(flyer: Pick<Flyer, "at" | "facing">): Hex[] {
  return [plus(flyer.at, stepIn(flyer.facing), -1), plus(flyer.at, stepIn(flyer.facing), -2)];
}

/** One that has lost its greenhouse or its power starts with all the air that such a hit leaves. */
function atStart(given: DuelSetup["flyers"][number], rules: Rules): Flyer {
  const { guns, ...flyer } = given;
  const { wrecked, ...damage } = damaged(given);
  const isPowerless = damage.boilerDestroyed && !flyer.batteries;
  const air = Math.min(
    damage.greenhouseLost ? rules.airTurns : Infinity,
    isPowerless ? rules.powerlessTurns : Infinity,
  );
  return {
    guns: guns.map((gun, index) => ({ wrecked: !!wrecked[index], firedIn: 0, spent: false, ...gun })),
    at: AT_REST,
    velocity: AT_REST,
    facing: 1,
    ...damage,
    lastTurnTaken: false,
    helmOut: false,
    powerBackIn: undefined,
    spinsUntil: undefined,
    airUntil: air < Infinity ? air : undefined,
    evasionOwed: 0,
    fate: undefined,
    ...flyer,
  };
}

/** All at rest and facing the same way, the more Agile side in front. Allies are side by side, two hexes apart. */
export function openingPosition(setup: DuelSetup, rules = rulesWith(setup.houseRules)): Battle {
  const battle: Battle = {
    rules,
    flyers: setup.flyers.map((flyer) => atStart(flyer, rules)),
    turn: 1,
    step: 1,
    moving: undefined,
    out: [],
    end: undefined,
  };
  const [red, blue] = [fighting(battle, "Red"), fighting(battle, "Blue")];
  const [front, rear] = agilityLead(bestAgility(red), bestAgility(blue)) >= 0 ? [red, blue] : [blue, red];
  front.forEach((flyer, place) => (flyer.at = { q: 2 * place, r: -place - rules.openingRange }));
  rear.forEach((flyer, place) => (flyer.at = { q: 2 * place, r: 0 - place }));
  return battle;
}

/** A flyer may have several guns of one name, so the later ones are numbered. */
export function gunName({ guns }: Flyer, gun: Gun): string {
  const place = guns.filter(({ name }) => name === gun.name).indexOf(gun);
  return place > 0 ? `${gun.name} #${place + 1}` : gun.name;
}
