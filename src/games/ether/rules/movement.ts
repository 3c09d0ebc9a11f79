/** A flyer's move: drift, thrust and turns, with the wakes, rams and boardings that may result. */
import {
  askReferee,
  decide,
  rollTotal,
  type Decision,
  type Move,
  type Procedure,
  type Say,
} from "../../../lib/dice/game";
import { upTo } from "../../../lib/maths/numbers";
import { counted } from "../../../lib/text/words";
import {
  enemiesOf,
  movementPoints,
  wakeOf,
  whyNotBoard,
  whyNotRam,
  whyNotThrust,
  whyNotTurn,
  type Battle,
  type Flyer,
} from "./battle";
import { board } from "./boarding";
import { criticalHit, loseHull, normalHit, startSpinning } from "./damage";
import { collisionHits, wakeRolls } from "./flyer";
import { describeVelocity, isSame, plus, stepIn, turned } from "./hex";

function* wake(battle: Battle, flyer: Flyer, victim: Flyer, range: number, say: Say): Procedure {
  const least = wakeRolls(battle.rules)[range - 1]!;
  const die = yield* rollTotal(
    "wake",
    victim.name,
    `${flyer.name}'s wake`,
    1,
    (face) => (face >= least ? "Turbulence" : "No harm"),
    `${least} or more at range ${range}`,
  );
  if (die < least) return;
  const answers = { none: "No damage", minor: "Minor: one hit", major: "Major: a critical" };
  const severity = yield* askReferee(
    "turbulence",
    `Turbulence shakes ${victim.name}: see Space: 1889, page 132`,
    answers,
    "minor",
  );
  const hit = { target: victim, by: `${flyer.name}'s wake`, from: flyer.at, damage: 1, penetrates: true };
  if (severity !== "none") yield* (severity === "minor" ? normalHit : criticalHit)(battle, hit, say);
}

function* ram(battle: Battle, flyer: Flyer, target: Flyer, say: Say): Procedure {
  const canEvade = !whyNotThrust(target, 1) || !whyNotTurn(target, 1);
  const most = canEvade ? Math.floor(movementPoints(target) / 2) : 0;
  const moves = () =>
    upTo(most + 1).map((points) => ({
      id: `${points}`,
      label: points ? `Spend ${counted(points, "point")}` : "Do not evade",
    }));
  const evade: Decision = {
    type: "decision",
    topic: "evade",
    who: target.name,
    what: "Evade the ram, using points from its next move",
    formerly: "Evade the ram, at the cost of her next move",
    moves,
    usual: `${most}`,
  };
  const evasion = most > 0 ? Number(yield evade) : 0;
  target.evasionOwed += evasion;
  const needed = battle.rules.ramRoll - evasion;
  if (
    (yield* rollTotal(
      "ram",
      flyer.name,
      `Ram ${target.name}`,
      1,
      (die) => (die <= needed ? "They collide" : "A miss"),
      `${needed} or less`,
    )) > needed
  )
    return;

  for (const [ship, other] of [
    [flyer, target],
    [target, flyer],
  ] as const) {
    const hitsOn = (die: number) => collisionHits(other.hullSize, die);
    const hits = hitsOn(
      yield* rollTotal(
        "collision",
        ship.name,
        "Collision damage",
        1,
        (die) => counted(hitsOn(die), "hull hit"),
        `Against Hull Size ${other.hullSize}`,
      ),
    );
    startSpinning(battle, ship, say);
    if (hits > 0) yield* loseHull(ship, hits, say);
  }
}

function movesFor(battle: Battle, flyer: Flyer, points: number): Move[] {
  const against = (id: string, label: string, whyNot: (target: Flyer) => string | undefined) =>
    enemiesOf(battle, flyer).map((target) => ({
      id: `${id} ${battle.flyers.indexOf(target)}`,
      name: `${id} ${target.name}`,
      label: `${label} ${target.name}`,
      withheld: whyNot(target),
    }));
  return [
    { id: "port", label: "Turn to port", withheld: whyNotTurn(flyer, points) },
    { id: "thrust", label: "Thrust", withheld: whyNotThrust(flyer, points) },
    { id: "starboard", label: "Turn to starboard", withheld: whyNotTurn(flyer, points) },
    { id: "end", label: "End move" },
    ...against("ram", "Ram", (target) => whyNotRam(flyer, target)),
    ...against("board", "Board", (target) => whyNotBoard(flyer, target, battle.rules)),
    { id: "strike", label: "Surrender" },
  ];
}

export function* move(battle: Battle, flyer: Flyer, say: Say): Procedure {
  if (flyer.powerBackIn !== undefined && battle.turn >= flyer.powerBackIn) flyer.powerBackIn = undefined;
  flyer.at = plus(flyer.at, flyer.velocity);
  if (flyer.velocity.q || flyer.velocity.r) say?.(`${flyer.name} drifts ${describeVelocity(flyer.velocity)}.`);
  const moving = (battle.moving = { flyer, points: movementPoints(flyer) });
  flyer.evasionOwed = 0;
  const shaken: Flyer[] = [];
  let hasTurned = false;

  for (;;) {
    const order = yield* decide("move", flyer.name, "Move", () => movesFor(battle, flyer, moving.points));
    if (order === "thrust") {
      const astern = wakeOf(flyer);
      for (const victim of battle.flyers) {
        const range = isSame(victim.at, astern[0]!) ? 1 : isSame(victim.at, astern[1]!) ? 2 : 0;
        if (range === 0 || victim.fate || shaken.includes(victim)) continue;
        shaken.push(victim);
        yield* wake(battle, flyer, victim, range, say);
      }
      flyer.velocity = plus(flyer.velocity, stepIn(flyer.facing));
      if (battle.rules.thrustMovesAtOnce) flyer.at = plus(flyer.at, stepIn(flyer.facing));
      say?.(`Its velocity is now ${describeVelocity(flyer.velocity)}.`);
    } else if (order === "port" || order === "starboard") {
      flyer.facing = turned(flyer.facing, order === "port" ? -1 : 1);
      hasTurned = true;
      say?.(`It faces direction ${flyer.facing}.`);
    } else {
      const [act, index] = order.split(" ");
      if (act === "strike") flyer.fate = "struck";
      if (act === "ram") yield* ram(battle, flyer, battle.flyers[Number(index)]!, say);
      if (act === "board") yield* board(flyer, battle.flyers[Number(index)]!, say);
      break;
    }
    moving.points--;
  }
  if (hasTurned && flyer.boilerDestroyed) flyer.lastTurnTaken = true;
  flyer.helmOut = false;
  battle.moving = undefined;
}
