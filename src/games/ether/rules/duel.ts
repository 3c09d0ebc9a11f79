/** The duel, turn by turn, in the six steps of Some Notes on the Ether. */
import { decide, rollTotal, type Game, type Procedure, type Say } from "../../../lib/dice/game";
import { constantsIn } from "../../../lib/rules/constants";
import { formatNumber } from "../../../lib/text/words";
import {
  agilityOf,
  bestAgility,
  enemiesOf,
  fighting,
  openingPosition,
  otherSide,
  type Battle,
  type Fate,
  type Flyer,
} from "./battle";
import { GAME_TABLES } from "./constants";
import { agilityLead } from "./flyer";
import { SIDES, type DuelSetup, type Side } from "./forces";
import { FORMAT_1_CONSTANTS } from "./format1";
import { exchangeFire } from "./gunnery";
import { move } from "./movement";

const [RED, BLUE] = SIDES;

export const FATES: Record<Fate, string> = {
  hull: "hull shot away",
  crew: "crew all hit",
  air: "out of air",
  magazine: "blown up",
  boarded: "taken by boarders",
  struck: "surrendered",
  "broke off": "broke off",
};

export const ENDINGS: Record<Fate, string> = {
  hull: "has its hull shot away",
  crew: "has all its crew hit",
  air: "is out of air",
  magazine: "blows up",
  boarded: "is taken by boarders",
  struck: "surrenders",
  "broke off": "breaks off",
};

export function describeEnd({ winner, by, last }: NonNullable<Battle["end"]>): string {
  if (by === "agreement") return "Both sides agree to part.";
  if (!winner) return "Neither side is left in the fight.";
  return by === "broke off"
    ? `${last} ${ENDINGS[by]}, and ${winner} holds the field.`
    : `${winner} wins: ${last} ${ENDINGS[by]}.`;
}

/** Ends the battle if a side has no flyer left in it. The fate of that side's last flyer is the cause. */
function isOver(battle: Battle): boolean {
  const { flyers, out } = battle;
  for (const flyer of flyers) if (flyer.fate && !out.includes(flyer)) out.push(flyer);
  const left = SIDES.filter((side) => flyers.some((flyer) => flyer.side === side && !flyer.fate));
  const last = left.length < SIDES.length ? out.findLast(({ side }) => side !== left[0]) : undefined;
  if (last?.fate) battle.end ??= { winner: left[0], by: last.fate, last: last.name };
  return battle.end !== undefined;
}

function* recoverFromSpin(flyer: Flyer, turn: number): Procedure {
  if (flyer.fate || flyer.jetsOut || flyer.spinsUntil === undefined || flyer.spinsUntil > turn) return;
  flyer.facing = yield* rollTotal("facing", flyer.name, "Facing after the spin", 1, (die) => `Direction ${die}`);
  flyer.spinsUntil = undefined;
}

function* repairJets(battle: Battle): Procedure {
  const { jetRepairRoll } = battle.rules;
  for (const flyer of battle.flyers) {
    if (flyer.fate || !flyer.jetsOut) continue;
    const die = yield* rollTotal(
      "repair jets",
      flyer.name,
      "Repair the steering jets",
      1,
      (face) => (face <= jetRepairRoll ? "Repaired" : "Still out"),
      `${jetRepairRoll} or less`,
    );
    flyer.jetsOut = die > jetRepairRoll;
    yield* recoverFromSpin(flyer, battle.turn - 1);
  }
}

/** The flyers that are more Agile than every enemy. */
export function freeToLeave(battle: Battle): Flyer[] {
  return battle.flyers.filter(
    (flyer) => !flyer.fate && agilityLead(agilityOf(flyer), bestAgility(enemiesOf(battle, flyer))) > 0,
  );
}

/** On the first turn, to break off is to refuse the fight altogether. */
function* checkAgility(battle: Battle, say: Say): Procedure {
  say?.(
    `Turn ${battle.turn}. Agility: ${battle.flyers
      .filter(({ fate }) => !fate)
      .map((flyer) => `${flyer.name} ${formatNumber(agilityOf(flyer))}`)
      .join(", ")}.`,
  );
  const lead = agilityLead(bestAgility(fighting(battle, RED)), bestAgility(fighting(battle, BLUE)));
  if (lead === 0) {
    const [what, stay, part] =
      battle.turn === 1
        ? ["a fight needs the consent of both", "Both will fight", "One declines"]
        : ["to part needs the consent of both", "Fight on", "Both agree to part"];
    const moves = () => [
      { id: "fight", label: stay },
      { id: "leave", label: part },
    ];
    if ((yield* decide("tie", "Both sides", `Equally Agile: ${what}`, moves, "fight")) === "leave")
      battle.end = { winner: undefined, by: "agreement" };
    return;
  }
  for (const flyer of freeToLeave(battle)) {
    const moves = () => [
      { id: "fight", label: battle.turn === 1 ? "Give battle" : "Fight on" },
      { id: "leave", label: "Break off" },
    ];
    const choice = yield {
      type: "decision",
      topic: "break off",
      who: flyer.name,
      what: "It is more Agile, and may break off",
      formerly: "She is the more Agile, and may break off",
      moves,
    };
    if (choice === "leave") flyer.fate = "broke off";
  }
}

function* initiative(say: Say): Procedure<Side> {
  for (;;) {
    const red = yield* rollTotal("initiative roll", `${RED} side`, "Initiative", 1);
    say?.(`${BLUE} has ${red} to beat.`);
    const blue = yield* rollTotal(
      "initiative roll",
      `${BLUE} side`,
      "Initiative",
      1,
      (die) => (die === red ? "A tie: roll again" : `${die > red ? BLUE : RED} chooses`),
      `Against ${red}`,
    );
    if (red === blue) continue;
    const winner = red > blue ? RED : BLUE;
    const moves = () => [
      { id: "first", label: "Move first" },
      { id: "second", label: "Move second" },
    ];
    return (yield* decide("initiative", `${winner} side`, "Has the Initiative", moves, "second")) === "first"
      ? winner
      : otherSide(winner);
  }
}

function* turn(battle: Battle, say: Say): Procedure {
  battle.step = 1;
  yield* repairJets(battle);
  yield* checkAgility(battle, say);
  if (isOver(battle)) return;
  battle.step++;
  const first = yield* initiative(say);

  for (const side of [first, otherSide(first)]) {
    battle.step++;
    for (const flyer of fighting(battle, side)) if (!flyer.fate && !isOver(battle)) yield* move(battle, flyer, say);
    if (isOver(battle)) return;
    battle.step++;
    yield* exchangeFire(battle, side, say);
    if (isOver(battle)) return;
  }
  for (const flyer of battle.flyers) {
    if (flyer.spinsUntil !== undefined) yield* recoverFromSpin(flyer, battle.turn);
    if (flyer.airUntil !== undefined && battle.turn >= flyer.airUntil) flyer.fate ??= "air";
  }
  if (!isOver(battle)) battle.turn++;
}

export const DUEL: Game<DuelSetup, Battle> = {
  id: "Duel",
  title: "Duel",
  constants: constantsIn({ ...GAME_TABLES, tables: [] }),
  format1Constants: FORMAT_1_CONSTANTS,
  begin: openingPosition,
  *play(battle, say) {
    while (!battle.end) yield* turn(battle, say);
    say?.(describeEnd(battle.end));
  },
};
