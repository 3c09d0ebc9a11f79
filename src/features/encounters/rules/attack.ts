/** One attack from end to end: to fire, to hit, to penetrate, to burn and to wound. Forgotten Futures II, 3.3.1 and 3.9. */
import { rollTotal, type Procedure, type Say } from "../../../lib/dice/game";
import { FACES, oddsOf, type Odds } from "../../../lib/dice/odds";
import { atEdge, upTo } from "../../../lib/maths/numbers";
import { capitalised, counted } from "../../../lib/text/words";
import type { Ammunition } from "../../campaign/rules/condition";
import type { CampaignEvent, Consequence } from "../../campaign/rules/events";
import type { ContestTable } from "../../catalogue/contestTables";
import { effectAfter } from "../../travel/rules/underWay";
import { inchesBurnt } from "./combat";
import { successOdds, type Contest } from "./contest";
import { contest } from "./trial";
import { hurt, rollWound, type Victim } from "./wounds";

export interface Burn {
  /** What each pip of a die is worth, in inches a round and in rounds alike. */
  aPip: number;
  /** Of the plating. */
  inches: number;
}

export interface Attack {
  who: string;
  at: string;
  /** "an 8-inch shell" */
  shot: string;
  /** With the journal's column, or else the weapon's name. */
  spends?: [Ammunition | { weapon: string }, number];
  /** A Gatling's luck roll. */
  jam?: Contest;
  /** Without it, the hit is certain. */
  toHit?: Contest;
  /** Without it, the flow ends at the hit. */
  effect?: number;
  /** What the plating takes from the Effect: 0 if the target is outside it. */
  stops: number;
  /** What a shot must win to pierce military armour. */
  piercing?: Contest;
  burn?: Burn;
  victim?: Victim;
}

function burnThroughOdds({ aPip, inches }: Burn): number {
  const faces = upTo(FACES).map((index) => index + 1);
  const ways = faces.flatMap((depth) => faces.filter((rounds) => inchesBurnt(aPip, depth, rounds) >= inches));
  return ways.length / FACES ** 2;
}

/** Each way that it can end, short of the wound. */
export function attackOdds({ jam, toHit, effect, stops, piercing, burn }: Attack, table: ContestTable): Odds[] {
  const chance = (contest?: Contest) => (contest ? successOdds(contest, table) : 1);
  const [fires, hits] = [chance(jam), chance(jam) * chance(toHit)];
  const isPlain = effect === undefined || stops === 0;
  const pierces = isPlain || effect <= stops ? 0 : hits * chance(piercing);
  const burns = burn && !isPlain ? (hits - pierces) * burnThroughOdds(burn) : 0;
  const ends = [
    { label: "It jams", value: 1 - fires },
    { label: "It misses", value: fires - hits },
    { label: isPlain ? "It hits" : "The plating holds", value: hits - pierces - burns },
    { label: "It burns through", value: burns },
    { label: "It penetrates", value: pierces },
  ].filter(({ value }) => atEdge(value) > 0);
  return oddsOf(
    ends.map(({ value }) => value),
    (end) => ends[end]!.label,
  );
}

const shownInches = (inches: number) => counted(inches, "inch", "inches");

/** Gives the inches of steel that it burns through. */
function* burning(who: string, { aPip }: Burn): Procedure<number> {
  const depth = yield* rollTotal(
    "burn",
    who,
    "How fast it burns",
    1,
    (die) => `${shownInches(die * aPip)} of steel a round`,
  );
  const lasting = (die: number) =>
    `For ${counted(die * aPip, "round")}, so ${shownInches(inchesBurnt(aPip, depth, die))} in all`;
  return inchesBurnt(aPip, depth, yield* rollTotal("burn rounds", who, "How long it burns", 1, lasting));
}

/** Gives the Effect that gets inside. */
function* penetrating(
  { who, at, effect = 0, stops, piercing }: Attack,
  say: Say,
  table: ContestTable,
): Procedure<number> {
  const left = effectAfter(effect, [stops]);
  if (left === 0 || !piercing) return left;
  const columns = { A: "it glances off", B: "it penetrates", C: "it penetrates" };
  return (yield* contest({ ...piercing, who, what: `To pierce ${at}'s armour`, columns }, say, table)).column === "A"
    ? 0
    : left;
}

function* striking(attack: Attack, say: Say, table: ContestTable): Procedure<CampaignEvent[]> {
  const { who, at, shot, stops, burn, victim } = attack;
  const sentences = [
    stops > 0 ? `${capitalised(shot)} strikes ${at}.` : `${capitalised(shot)} finds ${at}'s people in the open.`,
  ];
  const report = (words: string) => (sentences.push(words), say?.(words));
  const left = yield* penetrating(attack, say, table);
  let isHoled = left > 0 && stops > 0;
  if (isHoled) report(`It tears through the plating, and reaches the inside with Effect ${left}.`);
  else if (stops > 0) report(burn ? "The burst is spent on the plating, but the fire clings." : "The plating holds.");
  if (burn) {
    const inches = yield* burning(who, burn);
    const isThrough = inches >= burn.inches;
    if (left > 0) report(`The fire eats ${shownInches(inches)} of whatever steel it lands on.`);
    else if (isThrough) report(`It burns through ${shownInches(burn.inches)} of plating, and starts a fire inside.`);
    else report(`It burns out, with ${shownInches(burn.inches - inches)} of plating still intact.`);
    isHoled ||= isThrough && stops > 0;
  }
  const struck = { who: at, event: sentences.join(" "), ...(isHoled && { change: { hullDamage: 1 } }) };
  if (left === 0 || !victim) return [struck];
  return [struck, hurt(at, victim, [yield* rollWound(left, victim, say, table)], `by ${shot}`)];
}

const spending = ([what, count]: NonNullable<Attack["spends"]>): Consequence =>
  typeof what === "string" ? { change: { [what]: -count } } : { ammunition: { ...what, rounds: -count } };

export function* attacking(attack: Attack, say: Say, table: ContestTable): Procedure<CampaignEvent[]> {
  const { who, at, shot, spends, jam, toHit } = attack;
  const fired = (outcome: string): CampaignEvent => ({
    who,
    event: `${who} aims ${spends && spends[1] > 1 ? counted(spends[1], "bomb") : shot} at ${at}, ${outcome}.`,
    ...(spends && spending(spends)),
  });
  if (jam) {
    const luck = yield* contest({ ...jam, who, what: "Luck", means: ["the gun jams", "the gun fires"] }, say, table);
    if (luck.column === "A") return [{ who, event: `${who} opens fire on ${at}, but the gun jams.` }];
  }
  if (toHit) {
    const aim = yield* contest(
      { ...toHit, who, what: `To hit ${at}`, means: ["it goes wide", "it strikes"] },
      say,
      table,
    );
    if (aim.column === "A") return [fired("and misses")];
  } else say?.("It cannot miss.");
  if (attack.effect === undefined) return [fired("and hits")];
  return [fired("and hits"), ...(yield* striking(attack, say, table))];
}
