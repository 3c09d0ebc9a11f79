/** The scenario's own rules, turn by turn. Initiative and firing belong to the base game, and are left to the players. */
import { amountOf, Carried } from "../../../features/campaign/rules/damage";
import { takeOrder, type Game, type Say, type Setup } from "../../../lib/dice/game";
import { checkDistinct, InputError } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { counted, formatNumber } from "../../../lib/text/words";
import { CONSTANTS, rulesWith, type Rules } from "./constants";
import type { StarshipRow } from "./forces";
import { FORMAT_1_CONSTANTS } from "./format1";
import { beamsLeft, DAMAGE_ITEMS } from "./lasting";
import {
  added,
  along,
  headingOf,
  lengthOf,
  markTurn,
  pulled,
  QUARTERS,
  stationAfter,
  strikesPlanet,
  touchesCable,
  type Point,
} from "./space";

export const MOST_STARSHIPS = 60;

export interface ScenarioSetup extends Setup {
  ships: (StarshipRow & Carried)[];
}

export interface Starship extends Omit<StarshipRow, "x" | "y" | "speed">, Carried {
  at: Point;
  velocity: Point;
  moved: boolean;
  overthrust: boolean;
  mark?: { enemy: number; offensive: boolean };
  /** Caught by the cable while already under Overthrust. */
  cannotFire: boolean;
  lost: boolean;
}

export interface Scenario extends Rules {
  ships: Starship[];
  turn: number;
  phase: "Movement" | "Combat";
  /** The players have ended it, with ships left on both sides. */
  isEnded?: true;
}

/** Ships are identified by their index in the list. */
export type ScenarioOrder =
  | { order: "thrust"; ship: number; heading: number; inches: number }
  | { order: "mark"; ship: number; enemy: number; offensive: boolean }
  | { order: "destroy"; ship: number }
  | { order: "damage"; ship: number; part: keyof typeof DAMAGE_ITEMS; count: number }
  | { order: "next" }
  | { order: "end" };

/** How many times the station has moved. */
export const driftsOf = ({ turn, phase }: Scenario) => (phase === "Combat" ? turn : turn - 1);

function shipAt({ ships }: Scenario, index: number): Starship {
  const ship = ships[index];
  if (!ship) throw new RangeError(`No ship is at index ${index} of ${ships.length}.`);
  return ship;
}

function whyImpossible(scenario: Scenario, order: ScenarioOrder): string | undefined {
  if (order.order === "next" || order.order === "end") return undefined;
  const ship = shipAt(scenario, order.ship);
  if (ship.lost) return `${ship.name} is lost.`;
  if (order.order === "destroy") return undefined;
  if (order.order === "damage")
    return order.part !== "hull" && order.count > ship[order.part]
      ? `${ship.name} has ${counted(ship[order.part], "beam")} in that arc.`
      : undefined;
  if (scenario.phase !== "Movement") return "Ships move in the Movement Phase.";
  if (ship.moved) return `${ship.name} has moved this turn.`;
  if (order.order === "thrust")
    return order.inches > scenario.overthrustLimit
      ? `Even Overthrust is limited to ${scenario.overthrustLimit} in this scenario.`
      : undefined;
  const enemy = shipAt(scenario, order.enemy);
  if (enemy.side === ship.side || enemy.lost) return "A mark must be on an enemy that is still in the battle.";
  if (enemy.moved) return `${enemy.name} has moved this turn, and cannot be marked.`;
  return order.offensive || ship.armour ? undefined : `${ship.name} has no improved armour arc for a defensive mark.`;
}

/** Checks a new order. Old logs may hold an offensive mark by a ship with no beams, so replay allows that. */
export function whyNotOrder(scenario: Scenario, order: ScenarioOrder): string | undefined {
  const refusal = whyImpossible(scenario, order);
  if (refusal || order.order !== "mark" || !order.offensive) return refusal;
  const ship = shipAt(scenario, order.ship);
  const isArmed = keysOf(QUARTERS).some((quarter) => ship[quarter] > 0);
  return isArmed ? undefined : `${ship.name} has no beams for an offensive mark.`;
}

const sidesLeft = ({ ships }: Scenario) => [...new Set(ships.filter(({ lost }) => !lost).map(({ side }) => side))];

/** Undefined while the battle goes on. The survivors may fly on after it. */
export function describeEnd(scenario: Scenario): string | undefined {
  const left = sidesLeft(scenario);
  const gone = scenario.ships.find(({ side }) => !left.includes(side));
  if (!gone) return scenario.isEnded && "The battle is broken off.";
  return left[0] ? `${gone.side} has no ship left, and ${left[0]} holds the field.` : "No ship is left in the battle.";
}

function titleOf(scenario: Scenario, order: ScenarioOrder): string {
  if (order.order === "next") return scenario.phase === "Movement" ? "Drift Phase" : "Gravity Phase";
  if (order.order === "end") return "End of the battle";
  const { name } = shipAt(scenario, order.ship);
  if (order.order === "damage") return `${name}: Damage`;
  if (order.order === "destroy") return `${name}: Out of the battle`;
  if (order.order === "mark") return `${name}: ${order.offensive ? "Offensive" : "Defensive"} mark`;
  return `${name}: ${order.inches > scenario.thrustLimit ? "Overthrust" : "Thrust"}`;
}

/** The quarter that a marking ship should turn towards the enemy, and the smallest turn that does so. */
export function bestFacing(ship: Starship, enemy: Point, offensive: boolean) {
  const bearing = headingOf(added(enemy, ship.at, -1));
  const most = Math.max(...keysOf(QUARTERS).map((quarter) => ship[quarter]));
  const quarters = offensive ? keysOf(QUARTERS).filter((quarter) => ship[quarter] === most) : [ship.armour!];
  const turns = quarters.map((quarter) => ({
    quarter,
    bearing,
    turn: markTurn(ship.facing, bearing, quarter, !offensive),
  }));
  return turns.reduce((least, other) => (Math.abs(other.turn) < Math.abs(least.turn) ? other : least));
}

const inFlight = ({ ships }: Scenario) => ships.filter(({ lost, docked }) => !lost && !docked);

function gravity(scenario: Scenario): void {
  for (const ship of inFlight(scenario)) ship.velocity = pulled(ship.at, ship.velocity, scenario);
  // A docked ship has the station's own velocity, which it keeps if it undocks.
  for (const ship of scenario.ships.filter(({ docked }) => docked))
    ship.velocity = added(stationAfter(scenario.turn, scenario), ship.at, -1);
}

function drift(scenario: Scenario, say: Say): void {
  scenario.phase = "Combat";
  say?.("The ships and the station drift.");
  for (const ship of scenario.ships.filter(({ lost }) => !lost)) {
    const next = added(ship.at, ship.velocity);
    ship.lost = strikesPlanet(ship.at, next, scenario);
    ship.at = next;
    if (ship.lost) say?.(`${ship.name} strikes the planet.`);
  }
  for (const ship of inFlight(scenario).filter(({ at }) => touchesCable(at, scenario.turn, scenario))) {
    ship.cannotFire = ship.overthrust;
    ship.overthrust = true;
    say?.(`${ship.name} dodges the elevator, and ${ship.cannotFire ? "may not fire" : "now follows Overthrust"}.`);
  }
  for (const ship of scenario.ships) {
    if (!ship.mark || ship.lost) continue;
    ship.facing =
      (ship.facing + bestFacing(ship, shipAt(scenario, ship.mark.enemy).at, ship.mark.offensive).turn + 360) % 360;
    say?.(`${ship.name} marks on heading ${formatNumber(ship.facing, 0)}.`);
  }
}

function carryOut(scenario: Scenario, order: ScenarioOrder, say: Say): void {
  const refusal = whyImpossible(scenario, order);
  if (refusal) throw new InputError(refusal);
  if (order.order === "next") {
    if (scenario.phase === "Movement") return drift(scenario, say);
    for (const ship of scenario.ships)
      Object.assign(ship, { moved: false, overthrust: false, mark: undefined, cannotFire: false });
    Object.assign(scenario, { turn: scenario.turn + 1, phase: "Movement" });
    gravity(scenario);
    return say?.(`Turn ${scenario.turn} begins, and gravity pulls.`);
  }
  if (order.order === "end") return void (scenario.isEnded = true);
  const ship = shipAt(scenario, order.ship);
  if (order.order === "damage") {
    const { part, count } = order;
    const item = DAMAGE_ITEMS[part];
    ship.damage = { ...ship.damage, [item]: amountOf(ship.damage, item) + count };
    if (part !== "hull") ship[part] -= count;
    return say?.(`${ship.name} is hit. ${item}: ${count}.`);
  }
  if (order.order === "destroy") {
    ship.lost = true;
    return say?.(`${ship.name} is out of the battle.`);
  }
  ship.moved = true;
  if (order.order === "mark") {
    ship.mark = { enemy: order.enemy, offensive: order.offensive };
    return say?.(
      `${ship.name} coasts, and marks ${shipAt(scenario, order.enemy).name} ${order.offensive ? "to attack" : "to defend"}.`,
    );
  }
  ship.facing = order.heading % 360;
  ship.velocity = added(ship.velocity, along(order.heading, order.inches));
  ship.overthrust = order.inches > scenario.thrustLimit;
  ship.docked &&= order.inches === 0;
  say?.(
    `${ship.name} ${ship.overthrust ? "overthrusts" : "thrusts"} ${counted(order.inches, "inch", "inches")} on heading ${formatNumber(ship.facing, 0)}.`,
  );
}

export const ASCENSION: Game<ScenarioSetup, Scenario> = {
  id: "Ascension",
  title: "Battle",
  constants: CONSTANTS,
  format1Constants: FORMAT_1_CONSTANTS,
  begin({ ships, houseRules }) {
    if (ships.length === 0 || ships.length > MOST_STARSHIPS)
      throw new InputError(`The battle takes from 1 to ${MOST_STARSHIPS} ships, and the table has ${ships.length}.`);
    checkDistinct("ships", ships);
    const rules = rulesWith(houseRules);
    const placed = ships.map(({ x, y, speed, ...ship }) => {
      const at = ship.docked ? stationAfter(0, rules) : { x, y };
      if (lengthOf(at) <= rules.planetRadius)
        throw new InputError(`${ship.name} starts inside the planet. Give it a position in the table of ships.`);
      return {
        ...ship,
        ...beamsLeft(ship, ship.damage),
        at,
        velocity: along(ship.facing, speed),
        moved: false,
        overthrust: false,
        cannotFire: false,
        lost: false,
      };
    });
    return { ...rules, ships: placed, turn: 1, phase: "Movement" };
  },
  *play(scenario, say) {
    gravity(scenario);
    for (const side of sidesLeft(scenario))
      say?.(`${side} has ${counted(scenario.ships.filter((ship) => ship.side === side).length, "ship")}.`);
    for (;;) {
      const before = describeEnd(scenario);
      const order = yield* takeOrder<ScenarioOrder>(
        "order",
        "Players",
        `${scenario.phase} Phase`,
        (given) => titleOf(scenario, given),
        (given) => whyNotOrder(scenario, given),
      );
      carryOut(scenario, order, say);
      const end = describeEnd(scenario);
      if (end && end !== before) say?.(end);
    }
  },
};
