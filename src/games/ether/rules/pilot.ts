/** A simple pilot for simulations. Its tactics are stated in the manual; change them there too. */
import type { Decision } from "../../../lib/dice/game";
import {
  bears,
  enemiesOf,
  whyGunIsSilent,
  whyNotBoard,
  whyNotThrust,
  whyNotTurn,
  type Battle,
  type Flyer,
} from "./battle";
import { AT_REST, bearingOf, HEXSIDES, plus, rangeBetween, turned } from "./hex";

/** Hexes a turn. Any faster and the flyer would overshoot. */
const CLOSING_SPEED = 2;

/** Hexsides to turn, negative to port. */
function turnsTo(facing: number, wanted: number): number {
  return ((wanted - facing + HEXSIDES + 2) % HEXSIDES) - 2;
}

/** The smallest turn that aims the most damage at the enemy. */
function turnsToAim(flyer: Flyer, enemy: Flyer, range: number): number {
  let [best, most] = [0, 0];
  for (const turns of [0, 1, -1, 2, -2, 3]) {
    let weight = 0;
    for (const gun of flyer.guns) {
      if (range <= gun.long && !whyGunIsSilent(gun) && bears(flyer, gun, enemy.at, turned(flyer.facing, turns)))
        weight += gun.damage;
    }
    if (weight > most) [best, most] = [turns, weight];
  }
  return best;
}

function steer(battle: Battle, flyer: Flyer, points: number): string {
  const enemies = enemiesOf(battle, flyer);
  if (enemies.length === 0) return "end";
  const enemy = enemies.reduce((nearest, other) =>
    rangeBetween(flyer.at, other.at) < rangeBetween(flyer.at, nearest.at) ? other : nearest,
  );
  if (flyer.crewLeft > enemy.crewLeft && !whyNotBoard(flyer, enemy, battle.rules))
    return `board ${battle.flyers.indexOf(enemy)}`;
  if (points === 0) return "end";

  let [close, long] = [0, 0];
  for (const gun of flyer.guns)
    if (!whyGunIsSilent(gun)) [close, long] = [Math.max(close, gun.close), Math.max(long, gun.long)];
  const range = rangeBetween(flyer.at, enemy.at);
  const canTurn = !whyNotTurn(flyer, points);
  const helm = (turns: number) => (turns === 0 || !canTurn ? "end" : turns < 0 ? "port" : "starboard");
  const aim = range <= long ? turnsToAim(flyer, enemy, range) : 0;

  // Match the enemy's velocity, and approach until within close range.
  const closing = Math.min(CLOSING_SPEED, Math.max(0, range - close)) / (range || 1);
  const change = plus(plus(enemy.velocity, flyer.velocity, -1), plus(enemy.at, flyer.at, -1), closing);
  if (rangeBetween(change, AT_REST) < 1 || whyNotThrust(flyer, points)) return helm(aim);
  const turns = turnsTo(flyer.facing, turned(1, Math.round(bearingOf(change) / 60)));
  // Within range, save enough points to aim afterwards.
  const needed = range <= long ? Math.abs(turns) + 1 + Math.abs(turnsTo(turns, aim)) : 1;
  if (needed > points) return helm(aim);
  return turns === 0 ? "thrust" : helm(turns);
}

/** Takes the usual answer to everything else: fire every gun that can, move second, evade fully, and every house default. */
export function pilot(battle: Battle, { topic, who, usual }: Decision): string {
  if (topic === "move") {
    if (!battle.moving) throw new Error("The pilot was asked to move, but no flyer is moving.");
    return steer(battle, battle.moving.flyer, battle.moving.points);
  }
  if (topic === "break off") {
    const flyer = battle.flyers.find(({ name }) => name === who);
    if (!flyer) throw new Error(`The pilot was asked about ${who}, who is not in the battle.`);
    return flyer.hullLeft * 3 <= flyer.hullBoxes || flyer.guns.every(whyGunIsSilent) ? "leave" : "fight";
  }
  if (usual === undefined) throw new Error(`The pilot has no answer to "${topic}".`);
  return usual;
}
