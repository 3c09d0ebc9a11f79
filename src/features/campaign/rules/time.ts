/** Letting time pass for a ship in the campaign, flying a leg of its itinerary, and what then falls due. */
import type { Day } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { mapValues } from "../../../lib/records";
import { DAYS_IN_A_WEEK, inUnit } from "../../../lib/text/units";
import { counted, pounds, quoted } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { weaponsOf } from "../../ship/rules/armament";
import { shipNumbers } from "../../ship/rules/result";
import { fly, type Leg, type Tour } from "../../travel/rules/itinerary";
import { canCallAt, placeInSentence, placesUnder, siteOf } from "../../travel/rules/places";
import { columnFor, strayRounds } from "./ammunition";
import { STOCKS, SUMMED, type Condition, type Rounds, type ShipRow } from "./condition";
import { presentAcceleration } from "./craft";
import { summed } from "./events";
import { isNamed, totalOf, type Due } from "./journal";
import { billFor, purchases } from "./port";
import { clearing, costOfDays, rowFor, type CampaignShip } from "./rows";

export interface Passage extends Due<ShipRow> {
  until: Day;
  /** Why the rules do not allow it. The referee may overrule them. */
  objections: string[];
}

const after = (condition: Condition, rows: ShipRow[]): Condition => ({
  ...condition,
  ...mapValues(SUMMED, (_, key) => atEdge(condition[key] + totalOf(rows, key))),
});

function shortfalls({ supplies, charge }: Condition): string[] {
  return [
    supplies < 0 && `The ship's supplies fall ${inUnit(-supplies, "weeks")} short.`,
    charge < 0 && `The ship's charge falls ${inUnit(-charge, "weeks")} short.`,
  ].filter((each) => each !== false);
}

/** What only the referee may know about the crystals. */
export function crystalSecret(
  { design, condition }: CampaignShip,
  rules: Rules,
): { words: string; isFailing: boolean } {
  const life = Math.max(0, shipNumbers(design, rules).crystalLifeMonths + condition.crystalLuck);
  const isFailing = condition.crystalAge >= life;
  const words = isFailing
    ? "The crystals are failing, and their power halves every few hours. If this is noticed soon, they can still be exchanged."
    : `The crystals will fail at an age of ${inUnit(life, "months")}.`;
  return { words, isFailing };
}

function strayNotice({ weapon }: Rounds): string {
  const column = columnFor(weapon);
  if (!weapon) return "The journal has a Count with no Item. Type its name.";
  return column
    ? `The journal's rounds for ${quoted(weapon)} are not counted. Type them under ${STOCKS[column].label}.`
    : `The journal has a Count for ${quoted(weapon)}, but the ship has no weapon of that name that uses any. Fix the name.`;
}

/** What needs attention. Nothing here is secret. */
export function maintenanceDue({ design, condition }: CampaignShip, rules: Rules): string[] {
  const { supplies, charge, crystalAge, money, engineDamage } = condition;
  const life = shipNumbers(design, rules).crystalLifeMonths;
  const isLow = (weeks: number) => weeks >= 0 && weeks < 1;
  return [
    ...shortfalls(condition),
    isLow(supplies) && "The ship has less than a week of supplies.",
    isLow(charge) && "The ship has less than a week of charge.",
    crystalAge >= life && "The crystals have reached the end of their designed life.",
    engineDamage > 0 && "The engines need servicing.",
    money < 0 && `The ship owes ${pounds(-money)}.`,
    ...strayRounds(weaponsOf(design, rules), condition).map(strayNotice),
  ].filter((each) => each !== false);
}

function passage(ship: CampaignShip, rows: ShipRow[], rules: Rules, objections: string[] = []): Passage {
  const condition = after(ship.condition, rows);
  const { words, isFailing } = crystalSecret({ ...ship, condition }, rules);
  // A stay may restock the ship, but only after it arrives.
  const onArrival = shortfalls(after(ship.condition, rows.slice(0, 1)));
  const afterStay =
    rows.length > 1 &&
    condition.supplies < 0 &&
    `By the end of the stay, the ship's supplies fall ${inUnit(-condition.supplies, "weeks")} short.`;
  const short = afterStay ? [...onArrival, afterStay] : onArrival;
  return {
    rows,
    until: ship.condition.day + totalOf(rows, "days"),
    objections: [...objections, ...short],
    notices: [
      ...maintenanceDue({ ...ship, condition }, rules),
      ...(isFailing ? [`For the referee only. ${words}`] : []),
    ],
  };
}

const wagesIn = ({ money }: { money: number }) => (money <= -0.5 ? ` Wages come to ${pounds(-money)}.` : "");

export function passTime(ship: CampaignShip, days: number, isAloft: boolean, rules: Rules): Passage {
  const { name, day, place, weeksInFlight, isWrecked } = ship.condition;
  if (isWrecked) throw new InputError(`${name} is wrecked. Choose "No ship" above to let time pass for its crew.`);
  const used = costOfDays(ship, days, isAloft, rules);
  const where = isAloft ? "flies on" : weeksInFlight > 0 ? "drifts" : `stays at ${placeInSentence(place)}`;
  const event = `${name} ${where} for ${counted(days, "day")}.${wagesIn(used)}`;
  const changes = { ...used, weeksInFlight: isAloft ? days / DAYS_IN_A_WEEK : 0 };
  return passage(ship, [rowFor(name, day + days, isAloft ? "Flight" : "Wait", event, changes)], rules);
}

/** Counts from 0: the leg after the last one flown, or else the first that starts where the ship is. */
export function nextLeg({ from, legs }: Tour, { leg, place }: Condition): number {
  const startsHere = (index: number) => index < legs.length && isNamed(legs[index - 1]?.to ?? from, place);
  return startsHere(leg)
    ? leg
    : Math.max(
        0,
        legs.findIndex((_, index) => startsHere(index)),
      );
}

/** It has flown the last leg, and is still where that ended. */
export const isTourOver = ({ legs }: Tour, { leg, place }: Condition) =>
  legs.length > 0 && leg === legs.length && isNamed(legs.at(-1)!.to, place);

const LOAD_SHORTFALLS = ["berths", "people", "hold"];

/** Uses the ship's current place, date and engines. Days already flown since it left count towards the leg. */
export function flyLeg(ship: CampaignShip, planned: Leg, number: number, makesStay: boolean, rules: Rules): Passage {
  const { design, condition, hands } = ship;
  const { name, place } = condition;
  const most = presentAcceleration({ ...design, condition });
  const from = placesUnder(rules).read(place);
  if (condition.isWrecked) throw new InputError(`${name} is wrecked.`);
  if (most === 0)
    throw new InputError(`${name} has no working engines. If that is wrong, correct Pairs lost in the journal.`);
  if (!from) throw new InputError(`The journal has ${name} at "${place}", which is not in the table of places.`);
  const leg = { ...planned, acceleration: Math.min(planned.acceleration, most) };
  const flownAlready = Math.max(0, condition.weeksFlown) * DAYS_IN_A_WEEK;
  const [flown] = fly(design, { from, start: condition.day - flownAlready, legs: [leg], crew: hands }, rules);
  const { to, account, failure } = flown!;
  const days = Math.max(0, flown!.days - flownAlready);
  const used = costOfDays(ship, days, true, rules);
  const takings = account.fares + account.freight;
  const earns = takings > 0 ? ` Fares and freight bring ${pounds(takings)}.` : "";
  const arrival = rowFor(
    name,
    condition.day + days,
    "Flight",
    `${name} flies from ${placeInSentence(from)} to ${placeInSentence(to)}, at ${inUnit(leg.acceleration, "g")}.${earns}${wagesIn(used)} Dues are ${pounds(account.dues)}.`,
    summed(used, { money: takings - account.dues }, clearing(condition, "weeksInFlight")),
    { place: to, leg: number },
  );
  const objections = [
    ...[siteOf(from, rules), siteOf(to, rules)].flatMap((site) =>
      canCallAt(site, most) ? [] : `With ${inUnit(most, "g")} the ship cannot leave or call at ${site.name}.`,
    ),
    ...(failure && LOAD_SHORTFALLS.includes(failure.what) ? [`On this leg ${failure.why}.`] : []),
  ];
  const inPort = { ...ship, condition: { ...after(condition, [arrival]), day: condition.day + days, place: to } };
  return passage(ship, [arrival, ...(makesStay ? stay(inPort, leg, rules) : [])], rules, [...new Set(objections)]);
}

function stay(ship: CampaignShip, leg: Leg, rules: Rules): ShipRow[] {
  const { name, day, place } = ship.condition;
  const used = costOfDays(ship, leg.stay, false, rules);
  const { event, changes } = billFor(purchases(ship, leg, leg.stay, rules));
  const stays =
    leg.stay > 0 ? `${name} stays at ${placeInSentence(place)} for ${counted(leg.stay, "day")}.${wagesIn(used)} ` : "";
  return stays || event ? [rowFor(name, day + leg.stay, "Port", (stays + event).trim(), summed(used, changes))] : [];
}
