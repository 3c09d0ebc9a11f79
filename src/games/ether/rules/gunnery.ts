/** A step of fire. The source leaves gunnery to Sky Galleons, so the rolls to hit are house defaults. */
import { decide, rollTotal, type Move, type Procedure, type Say } from "../../../lib/dice/game";
import { fighting, gunName, otherSide, whyGunIsSilent, whyNotFire, type Battle, type Flyer, type Gun } from "./battle";
import { USUAL_RULES } from "./constants";
import { normalHit, type Hit } from "./damage";
import type { Side } from "./forces";
import { rangeBetween } from "./hex";

interface Shot {
  flyer: Flyer;
  gun: Gun;
  target: Flyer;
  withheld: string | undefined;
}

/** Every gun of a side at every enemy. A move's id is its index here. */
export function shotsFor(battle: Battle, side: Side): Shot[] {
  const shots: Shot[] = [];
  const targets = fighting(battle, otherSide(side));
  for (const flyer of fighting(battle, side)) {
    for (const gun of flyer.guns)
      for (const target of targets)
        shots.push({ flyer, gun, target, withheld: whyNotFire(battle, flyer, gun, target) });
  }
  return shots;
}

/** A gun that can never fire is mentioned only if there is no other. */
function whyNoShot(shots: Shot[]): string {
  const usable = shots.filter(({ gun }) => !whyGunIsSilent(gun));
  return [...new Set((usable.length > 0 ? usable : shots).map(({ withheld }) => withheld))].join(", or ");
}

function* volley(battle: Battle, side: Side, isReply: boolean, hits: Hit[], say: Say): Procedure {
  // A side is asked in its own step even with nothing to fire, so that the log shows why.
  for (let mustAsk = !isReply; ; mustAsk = false) {
    const shots = shotsFor(battle, side);
    const first = shots.findIndex(({ withheld }) => !withheld);
    if (first < 0 && !(mustAsk && shots.length > 0)) return;
    const moves = (): Move[] => [
      ...shots.map(({ flyer, gun, target, withheld }, index) => ({
        id: `${index}`,
        name: `${flyer.name}'s ${gunName(flyer, gun)} at ${target.name}`,
        label: `${flyer.name}'s ${gun.name} at ${target.name}`,
        withheld,
      })),
      { id: "end", label: "Cease fire" },
    ];
    const order = yield* decide(
      "fire",
      `${side} side`,
      isReply ? "Fire at the same time" : "Fire",
      moves,
      first < 0 ? "end" : `${first}`,
    );
    if (first < 0) say?.(`No ${side} gun can fire: ${whyNoShot(shots)}.`);
    if (order === "end") return;

    const { flyer, gun, target } = shots[Number(order)]!;
    gun.firedIn = battle.turn;
    gun.spent = flyer.boilerDestroyed;
    const isClose = rangeBetween(flyer.at, target.at) <= gun.close;
    const toHit = isClose ? "closeHit" : "longHit";
    const least = battle.rules[toHit];
    const authority = least === USUAL_RULES[toHit] ? "house default" : "house rule";
    const modifiers = `${least} or more at ${isClose ? "close" : "long"} range (${authority})`;
    const die = yield* rollTotal(
      "to hit",
      flyer.name,
      `${gun.name} at ${target.name}`,
      1,
      (face) => (face >= least ? "A hit" : "A miss"),
      modifiers,
    );
    if (die >= least)
      hits.push({
        target,
        by: `${flyer.name}'s ${gunName(flyer, gun)}`,
        from: flyer.at,
        damage: gun.damage,
        penetrates: gun.penetration >= target.armour,
      });
  }
}

/** Both sides fire at once, so no hit does its damage until all have fired. */
export function* exchangeFire(battle: Battle, side: Side, say: Say): Procedure {
  const hits: Hit[] = [];
  yield* volley(battle, side, false, hits, say);
  yield* volley(battle, otherSide(side), true, hits, say);
  for (const hit of hits) if (!hit.target.fate) yield* normalHit(battle, hit, say);
}
