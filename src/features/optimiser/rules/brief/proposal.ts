/** From a brief to a whole ship: the cheapest of its role that makes the journey and raises no warning. */
import { InputError } from "../../../../lib/fields/kinds";
import { asPart, type LongWork } from "../../../../lib/longWork";
import { keysOf } from "../../../../lib/records";
import { DAYS_IN_A_WEEK } from "../../../../lib/text/units";
import { counted, formatNumber, listOf, pounds } from "../../../../lib/text/words";
import type { Rules } from "../../../catalogue/constants";
import { ClubRules } from "../../../catalogue/rows";
import { under, type Design } from "../../../ship/rules/design";
import { isShortRange } from "../../../travel/rules/fitness";
import {
  CRUISING_ACCELERATION,
  daysToCross,
  DEGREES,
  distanceBetween,
  isLunarRun,
} from "../../../travel/rules/journey";
import { siteOf } from "../../../travel/rules/places";
import { optimise, type Candidate } from "../optimise";
import { NO_WARNINGS } from "../warningLimits";
import type { Brief } from "./brief";
import { crewFor, hullFor, isMade, outline, passengersOf } from "./outline";
import { ROLES, type Margins } from "./roles";

/** Our own allowances, where the book gives none. */
const RESERVE = 1.25;
const SPARE_THRUST = 0.5;
/** Price falls and then rises with the engines, but a lifeboat or a galley makes a step in it. */
const COSTLIER_IN_A_ROW = 25;

export interface Proposal {
  design: Design;
  /** How the ship was sized, a sentence for each part. */
  reasons: string[];
}

function needsOf({ from, to, andBack, stayWeeks }: Brief, rules: Rules) {
  const ends = [from, to] as const;
  if (from === to) throw new InputError(`The ship would start at ${to}. Give another destination.`);
  const days = daysToCross(distanceBetween(...ends, DEGREES.opposition, rules), CRUISING_ACCELERATION, rules);
  const usual = rules.liftOffAcceleration + SPARE_THRUST;
  const hardest = ends.map((place) => siteOf(place, rules)).reduce((a, b) => (b.needs > a.needs ? b : a));
  return {
    days,
    weeks: Math.ceil((((andBack ? 2 : 1) * days) / DAYS_IN_A_WEEK) * RESERVE + stayWeeks),
    acceleration: Math.max(usual, hardest.needs),
    hardest: hardest.needs > usual && hardest,
    isLunar: isLunarRun(...ends),
  };
}

/** The role's margins, and then each saving on top of the last, with what it gives up. */
function economiesOf(role: Margins, { weeks, acceleration }: ReturnType<typeof needsOf>) {
  let margins: Margins = {
    ...role,
    supplyWeeks: Math.max(weeks, role.supplyWeeks),
    enduranceWeeks: Math.max(weeks, role.enduranceWeeks),
    maxAcceleration: Math.max(acceleration, role.maxAcceleration),
  };
  const cuts: [string, Partial<Margins>][] = [
    ["spare crystals", { spareCrystals: 0 }],
    ["stores and charge beyond the journey", { supplyWeeks: weeks, enduranceWeeks: weeks }],
    [`acceleration beyond ${formatNumber(acceleration)} g`, { maxAcceleration: acceleration }],
    ["a ram", { rams: undefined }],
    ["armour", { armoured: undefined }],
    ["bombs", { bombs: undefined }],
    ["the preferred make of engine", { engineMake: undefined }],
  ];
  const steps = [{ margins, givenUp: [] as string[] }];
  for (const [what, cut] of cuts) {
    if (keysOf(cut).every((key) => cut[key] === margins[key])) continue;
    margins = { ...margins, ...cut };
    steps.push({ margins, givenUp: [...(steps.at(-1)?.givenUp ?? []), what] });
  }
  return steps;
}

function* cheapest(brief: Brief, margins: Margins, fit: string[], rules: Rules): LongWork<Candidate> {
  // A club's make or hull may stand in for the one that it is like.
  const preferred = fit.filter((make) => rules.makes[make]!.kind === margins.engineMake);
  const makes = preferred.length > 0 ? preferred : fit;
  const hulls = keysOf(rules.hulls).filter((hull) => rules.hulls[hull]!.kind === hullFor(brief));
  const search = { vary: ["hull", "engineMake", "atmosphericPairs"], makes, hulls } as const;
  let best: Candidate | undefined;
  let pairs = 0;
  do {
    const start = { ...outline(brief, margins, ++pairs, rules), engineMake: makes[0]! };
    const found = yield* optimise(start, search, rules, NO_WARNINGS);
    if (!best || found.best.totalCost < best.totalCost) best = found.best;
    yield pairs / (best.design.enginePairs + COSTLIER_IN_A_ROW);
  } while (pairs < best.design.enginePairs + COSTLIER_IN_A_ROW);
  return best;
}

export function* shipFor(asked: Brief, rules: Rules, club: ClubRules = { houseRules: {} }): LongWork<Proposal> {
  const needs = needsOf(asked, rules);
  const inRange = keysOf(rules.makes).filter((make) => !isShortRange(make, rules) || needs.isLunar);
  const firstYear = Math.min(...inRange.map((make) => rules.makes[make]!.year));
  const { role, from, to, year = Infinity, budget = Infinity } = asked;
  if (year < firstYear) throw new InputError(`No developing engine was made before ${firstYear}.`);
  const fit = inRange.filter((make) => rules.makes[make]!.year <= year);
  const isEarly = asked.eightInchGuns > 0 && !isMade("eightInchGun", asked, rules);
  const brief = isEarly
    ? { ...asked, eightInchGuns: 0, pneumaticCannon: asked.pneumaticCannon + asked.eightInchGuns }
    : asked;

  const steps = economiesOf(ROLES[role].margins, needs);
  let least = Infinity;
  for (const [index, { margins, givenUp }] of steps.entries()) {
    const parts = asked.budget ? steps.length : 1;
    const { design, totalCost } = yield* asPart(cheapest(brief, margins, fit, rules), index, parts);
    least = Math.min(least, totalCost);
    if (totalCost > budget) continue;
    const passengers = passengersOf(brief);
    const aboard = [
      ...(passengers > 0 ? [counted(passengers, "passenger")] : []),
      ...crewFor(brief, design.enginePairs, rules).who,
    ];
    const reasons = [
      `The design is based on ${ROLES[role].after}.`,
      `${from} to ${to} takes at most ${formatNumber(needs.days, 1)} days at ${CRUISING_ACCELERATION} g. ${brief.andBack ? "Both ways" : "One way"}, with a quarter in reserve${brief.stayWeeks ? " and the stay" : ""}, that needs ${counted(needs.weeks, "week")} of supplies and cores.`,
      needs.hardest &&
        `A call at ${needs.hardest.name} needs ${needs.hardest.needs} g, according to the table of places.`,
      `The ship carries ${listOf(aboard, "and")}${design.lifeboats ? `, with ${counted(design.lifeboats, "lifeboat")}` : ""}.`,
      isEarly && `No 8-inch gun was made before ${rules.parts.eightInchGun.year}, so it has pneumatic cannon instead.`,
      givenUp.length > 0 && `To meet the budget, it goes without ${listOf(givenUp, "and")}.`,
    ];
    return { design: under(design, club), reasons: reasons.filter((reason) => reason !== false) };
  }
  throw new InputError(
    `With its usual equipment, the cheapest ${role} that can do this costs ${pounds(Math.ceil(least))}, against a budget of ${pounds(budget)}. Ask for less, or clear the budget and remove parts on the sheet.`,
  );
}
