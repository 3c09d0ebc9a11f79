/** Hits and critical hits: the two damage tables of Some Notes on the Ether. */
import { askReferee, decide, rollEach, rollTotal, type Procedure, type Say } from "../../../lib/dice/game";
import { inBand } from "../../../lib/maths/bands";
import { sum } from "../../../lib/maths/numbers";
import { counted } from "../../../lib/text/words";
import { bears, gunName, type Battle, type Flyer } from "./battle";
import { USUAL_RULES } from "./constants";
import type { Hex } from "./hex";

export interface Hit {
  target: Flyer;
  /** "Kestrel's Long gun" */
  by: string;
  /** Where it came from. */
  from: Hex;
  damage: number;
  penetrates: boolean;
}

const BEHIND_ARMOUR = new Set<string>([
  "Hull",
  "Cabin",
  "Ether propellor hit",
  "Steering jets out",
  "Ether propellor destroyed",
]);

/** The source does not say when a flyer is beaten, so the referee does. */
export function* askIfBeaten(flyer: Flyer, by: "hull" | "crew"): Procedure {
  if (flyer.fate || (by === "hull" ? flyer.hullLeft : flyer.crewLeft) > 0) return;
  const ruling = yield* askReferee(
    "beaten",
    `${flyer.name} has no ${by} left`,
    { out: "It is out of the fight", on: "It fights on" },
    "out",
  );
  if (ruling === "out") flyer.fate = by;
}

export function* loseHull(flyer: Flyer, boxes: number, say: Say): Procedure {
  flyer.hullLeft = Math.max(0, flyer.hullLeft - boxes);
  say?.(`${flyer.name} loses ${counted(boxes, "hull box", "hull boxes")}, and has ${flyer.hullLeft}.`);
  yield* askIfBeaten(flyer, "hull");
}

export function startSpinning(battle: Battle, flyer: Flyer, say: Say): void {
  flyer.spinsUntil = battle.turn + (battle.rules.spinEndsWithTurn ? 0 : 1);
  say?.(`${flyer.name} spins, and can neither manoeuvre nor fire.`);
}

function limitAir(battle: Battle, flyer: Flyer, turns: number, say: Say): void {
  flyer.airUntil = Math.min(flyer.airUntil ?? Infinity, battle.turn + turns);
  say?.(`Its crew can live until the end of turn ${flyer.airUntil}.`);
}

function stoppedByArmour(where: string, { penetrates }: Hit, say: Say): boolean {
  const stopped = !penetrates && BEHIND_ARMOUR.has(where);
  if (stopped) say?.("The armour holds.");
  return stopped;
}

/** Hits are rolled for one after another, so each roll names the source of its hit. */
function* rollFor({ target, by }: Hit, topic: string, what: string, dice: number, meaning: (total: number) => string) {
  return sum(yield* rollEach({ topic, who: target.name, what: `${what}, from ${by}`, formerly: what, dice, meaning }));
}

export function* criticalHit(battle: Battle, hit: Hit, say: Say): Procedure {
  const { target, damage } = hit;
  const { rules } = battle;
  const criticalOf = (total: number) => inBand(rules.criticalHits, total) ?? "Spinning";
  const critical = criticalOf(yield* rollFor(hit, "critical", "Critical hit", 2, criticalOf));
  if (stoppedByArmour(critical, hit, say)) return;

  switch (critical) {
    case "Spinning":
      return startSpinning(battle, target, say);
    case "Boiler destroyed":
      target.boilerDestroyed = true;
      say?.("Each gun has one shot left, and the jets one turn.");
      return target.batteries ? undefined : limitAir(battle, target, rules.powerlessTurns, say);
    case "Magazine": {
      const authority = rules.magazineBlast === USUAL_RULES.magazineBlast ? "house default" : "house rule";
      const moves = () => [
        { id: "none", label: "Nothing explodes" },
        { id: "blast", label: `It blows out ${counted(rules.magazineBlast, "hull box", "hull boxes")} (${authority})` },
        { id: "lost", label: "The flyer blows up" },
      ];
      const what = `${target.name}'s magazine is hit: see Sky Galleons of Mars`;
      const ruling = yield* decide("magazine", "Referee", what, moves, "blast");
      if (ruling === "lost") target.fate = "magazine";
      return ruling === "blast" ? yield* loseHull(target, rules.magazineBlast, say) : undefined;
    }
    case "Bridge hit": {
      const answers = { none: "No effect on the fight", helm: "The flyer loses its next move" };
      if (
        (yield* askReferee("bridge", `${target.name}'s bridge is hit: see Sky Galleons of Mars`, answers, "helm")) ===
        "helm"
      )
        target.helmOut = true;
      return;
    }
    case "Greenhouse hit":
      target.greenhouseLost = true;
      return limitAir(battle, target, rules.airTurns, say);
    case "Solar boiler hit":
      target.powerBackIn = battle.turn + 1;
      return say?.("It has no Agility or thrust until it moves next turn.");
    case "Ether propellor hit":
      target.propellorDamage += damage;
      return say?.(`Its Agility and Movement Points fall by ${damage}.`);
    case "Atmospheric propulsion hit":
      target.airscrewDamage += damage;
      return say?.(`Its speed in air falls by ${damage}.`);
    case "Steering jets out":
      target.jetsOut = true;
      return say?.("It cannot turn until they are repaired.");
    case "Ether propellor destroyed":
      target.propellorDestroyed = true;
      return say?.("It has no Agility, and cannot thrust.");
  }
}

function* cabinHit({ rules }: Battle, { target, damage }: Hit, say: Say): Procedure {
  const casualties = Math.min(damage, target.crewLeft);
  const who = (die: number) => (die >= rules.officerRoll ? "Officers or bridge crew" : "Ordinary crew");
  if ((yield* rollTotal("cabin", target.name, "Who is hit in the cabin", 1, who)) >= rules.officerRoll)
    target.officersHit += casualties;
  target.crewLeft -= casualties;
  say?.(`${casualties} hit, and ${target.crewLeft} left. A player character takes one die of damage, and may save.`);
  yield* askIfBeaten(target, "crew");
}

export function* normalHit(battle: Battle, hit: Hit, say: Say): Procedure {
  const { target, from } = hit;
  const locationOf = (die: number) => inBand(battle.rules.hitLocations, die) ?? "Critical";
  let location: string = locationOf(yield* rollFor(hit, "hit location", "Hit location", 1, locationOf));
  if (location === "Critical") return yield* criticalHit(battle, hit, say);

  if (location === "Gun") {
    const exposed = target.guns.filter((gun) => !gun.wrecked && bears(target, gun, from));
    const moves = () =>
      exposed.map((each, index) => ({ id: `${index}`, name: gunName(target, each), label: each.name }));
    const gun =
      exposed[
        exposed.length > 1
          ? Number(yield* decide("gun hit", "Referee", `Which gun of ${target.name}'s is hit`, moves, "0"))
          : 0
      ];
    if (gun) {
      gun.wrecked = true;
      return say?.(`${gun.name} is wrecked.`);
    }
    say?.("No gun faces the shot, so it strikes the hull.");
    location = "Hull";
  }
  if (stoppedByArmour(location, hit, say)) return;
  yield* location === "Hull" ? loseHull(target, hit.damage, say) : cabinHit(battle, hit, say);
}
