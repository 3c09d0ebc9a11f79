/** The rolls of a voyage that are not contests: pushed engines, abused cores, crystal life, meteors and landings. */
import { rollTotal, type Procedure, type Say } from "../../../lib/dice/game";
import { totalsOf, type Odds } from "../../../lib/dice/odds";
import type { Band } from "../../../lib/maths/bands";
import { sum, upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { counted, signed } from "../../../lib/text/words";
import type { CampaignEvent } from "../../campaign/rules/events";
import type { ContestTable } from "../../catalogue/contestTables";
import { crystalLuck, effectAfter, meteorFate, pushedAcceleration, type Barrier } from "../../travel/rules/underWay";
import { FORMAT_ONE } from "./format1";
import { FORMAT_TWO } from "./format2";
import { contest, type Trial } from "./trial";
import { hurt, oddsByWound, rollWound, woundOdds, WOUNDS, type Victim, type Wound } from "./wounds";

export function* rocks({ trial }: { trial: Trial }, say: Say, table: ContestTable): Procedure<CampaignEvent[]> {
  const { who, what } = trial;
  const first = yield* contest(trial, say, table);
  if (first.column === "A") return [first.event];
  const columns = { A: "one rock", B: "half a die of rocks", C: "a die of rocks" };
  const { column } = yield* contest({ ...trial, what: "How many strike", columns }, say, table);
  const countOn = (die: number) => (column === "B" ? Math.ceil(die / 2) : die);
  const count =
    column === "A"
      ? 1
      : countOn(yield* rollTotal("rocks", who, "Rocks that strike", 1, (die) => counted(countOn(die), "rock")));
  say?.("Each strikes as a meteor.");
  return [{ who, event: `${what}: the target is struck by ${counted(count, "rock")}.` }];
}

interface Push {
  who: string;
  rated: number;
  percent?: number;
}

export function* push({ who, rated, percent = FORMAT_TWO.percent }: Push, say: Say): Procedure<CampaignEvent[]> {
  const gives = (total: number) =>
    `${inUnit(pushedAcceleration(rated, total, percent), "g")}${total === 2 ? ": a failure, until serviced" : ""}`;
  const total = yield* rollTotal("push", who, "Push the engines", 2, gives);
  const strain = total === 2 ? "Something gives way in the engines." : "The engines shriek, and will need servicing.";
  say?.(strain);
  const thrustLost = Math.max(0, Math.round(100 - pushedAcceleration(100, total, percent)));
  return [
    {
      who,
      event: `The engines are pushed, and give ${gives(total)}. ${strain}`,
      change: { engineDamage: 1, thrustLost },
    },
  ];
}

export function* cores({ who, aPip }: { who: string; aPip: number }): Procedure<CampaignEvent[]> {
  const lose = (die: number) => `abused cores lose ${counted(die * aPip, "week")} of charge`;
  // Saved logs are checked against these exact words.
  const loss = (die: number) => `Her ${lose(die)}`;
  const die = yield* rollTotal("cores", who, "The charge lost", 1, loss);
  return [{ who, event: `The ${lose(die)}.`, change: { charge: -die * aPip } }];
}

/** The referee's ruling, which needs no dice. */
// eslint-disable-next-line require-yield -- every task is a procedure
export function* lostEngines({ who, pairs }: { who: string; pairs: number }, say: Say): Procedure<CampaignEvent[]> {
  const event = `${who} loses ${counted(pairs, "pair")} of engines.`;
  say?.(event);
  return [{ who, event, change: { workingPairs: -pairs } }];
}

/** Its words give nothing away, since anyone may read the journal's text. */
const secretLife = (who: string, months: number): CampaignEvent => ({
  who,
  event: "The crystals are inspected.",
  clears: ["crystalLuck"],
  change: { crystalLuck: months },
});

interface CrystalLife {
  who: string;
  months: number;
  bands?: Band[];
}

export function* crystals(
  { who, months, bands = FORMAT_ONE.bands }: CrystalLife,
  say: Say,
): Procedure<CampaignEvent[]> {
  const verdict = (total: number) =>
    ["They fail early", "On schedule", "They outlast it"][Math.sign(crystalLuck(total, bands)) + 1]!;
  const luck = crystalLuck(yield* rollTotal("crystal life", who, "Crystal life", 2, verdict), bands);
  const shift =
    luck && luck * (yield* rollTotal("crystal months", who, "By how much", 1, (die) => `${signed(luck * die)} months`));
  say?.(`The crystals will last ${inUnit(Math.max(0, months + shift), "months")}.`);
  return [secretLife(who, shift)];
}

interface Meteor {
  who: string;
  /** The hull comes first. */
  path: Barrier[];
  dice?: number;
  /** Stands just inside the hull. */
  victim?: Victim;
}

export function* meteor(
  { who, path, dice = FORMAT_ONE.dice, victim }: Meteor,
  say: Say,
  table: ContestTable,
): Procedure<CampaignEvent[]> {
  const effect = yield* rollTotal("meteor", who, "A meteor's Effect", dice, (total) => meteorFate(total, path));
  const reductions = path.map(([, reduction]) => reduction);
  const after = (barriers: number) => effectAfter(effect, reductions.slice(0, barriers));
  path.forEach(([name], at) => after(at) > 0 && say?.(`Effect ${after(at)} meets ${name}, leaving ${after(at + 1)}.`));
  const isHoled = after(1) > 0;
  const stopsEngines = path.some(([name], at) => name.includes("machinery") && after(at + 1) > 0);
  const harm = isHoled
    ? `Air whistles from a small hole${stopsEngines ? ", and a pair of engines stops" : ""}.`
    : "It rings on the plating, and does no harm.";
  say?.(harm);
  const struck: CampaignEvent = {
    who,
    event: `A meteor of Effect ${effect} strikes the ship. ${meteorFate(effect, path)}. ${harm}`,
    change: { hullDamage: Number(isHoled), workingPairs: stopsEngines ? -1 : 0 },
    isMeteor: true,
  };
  return isHoled && victim
    ? [struck, hurt(who, victim, [yield* rollWound(after(1), victim, say, table)], "by the meteor")]
    : [struck];
}

export interface Landing {
  who: string;
  victim: Victim;
  hitDice: number;
  effectDice: number;
}

export function* landing(
  { who, victim, hitDice, effectDice }: Landing,
  say: Say,
  table: ContestTable,
): Procedure<CampaignEvent[]> {
  const { name } = victim;
  const hits = yield* rollTotal("landing", name, "The lifeboat comes down", hitDice, (total) => counted(total, "hit"));
  const wounds: Wound[] = [];
  for (const hit of upTo(hits)) {
    if (wounds.includes("K")) break;
    const effect = yield* rollTotal("landing effect", name, `Hit ${hit + 1}`, effectDice, (total) => `Effect ${total}`);
    wounds.push(yield* rollWound(effect, victim, say, table));
  }
  const event = hurt(who, victim, wounds, "in the lifeboat's landing");
  say?.(event.event);
  return [event];
}

/** The chance of each wound being the worst that the landing does. */
export function landingOdds({ victim, hitDice, effectDice }: Omit<Landing, "who">, table: ContestTable): Odds[] {
  const order = keysOf(WOUNDS);
  const aHit = totalsOf(effectDice).map((chance, effect) => ({ chance, odds: woundOdds(effect, victim, table) }));
  const noWorseThan = (rank: number) => {
    const one = sum(aHit.flatMap(({ chance, odds }) => order.slice(0, rank + 1).map((wound) => chance * odds[wound])));
    return rank < 0 ? 0 : sum(totalsOf(hitDice).map((chance, hits) => chance * one ** hits));
  };
  return oddsByWound(order.map((_, rank) => noWorseThan(rank) - noWorseThan(rank - 1)));
}
