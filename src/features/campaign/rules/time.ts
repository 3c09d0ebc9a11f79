/** Letting time pass for a ship in play, flying a leg of her itinerary, and what then falls due. */
import type { Day } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { mapValues } from "../../../lib/records";
import { DAYS_IN_A_WEEK, inUnit } from "../../../lib/text/units";
import { counted, pounds } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { shipNumbers } from "../../ship/rules/result";
import { fly, type Leg, type Tour } from "../../travel/rules/itinerary";
import { canCallAt, placeInSentence, placesUnder, siteOf } from "../../travel/rules/places";
import { SUMMED, WRECKED, type Condition, type ShipRow } from "./condition";
import { presentAcceleration } from "./craft";
import { summed } from "./events";
import { isNamed, totalOf, type Due } from "./journal";
import { billFor, purchases } from "./port";
import { clearing, costOfDays, rowFor, type InPlay } from "./rows";

export interface Passage extends Due<ShipRow> {
  until: Day;
  /** Why she cannot do it, by the rules. The referee may overrule them. */
  objections: string[];
}

const after = (condition: Condition, rows: ShipRow[]): Condition => ({
  ...condition,
  ...mapValues(SUMMED, (_, key) => atEdge(condition[key] + totalOf(rows, key))),
});

function shortfalls({ supplies, charge }: Condition): string[] {
  return [
    supplies < 0 && `Her supplies fall ${inUnit(-supplies, "weeks")} short.`,
    charge < 0 && `Her charge falls ${inUnit(-charge, "weeks")} short.`,
  ].filter((each) => each !== false);
}

/** What the referee alone may know of her crystals. */
export function crystalSecret({ design, condition }: InPlay, rules: Rules): { words: string; isFailing: boolean } {
  const life = Math.max(0, shipNumbers(design, rules).crystalLifeMonths + condition.crystalLuck);
  const isFailing = condition.crystalAge >= life;
  const words = isFailing
    ? "Her crystals are failing, and their power halves every few hours. If it is caught soon they can still be exchanged."
    : `Her crystals will fail at an age of ${inUnit(life, "months")}.`;
  return { words, isFailing };
}

/** What needs seeing to, as anyone aboard could tell. */
export function maintenanceDue({ design, condition }: InPlay, rules: Rules): string[] {
  const { supplies, charge, crystalAge, money, engineDamage } = condition;
  const life = shipNumbers(design, rules).crystalLifeMonths;
  const isLow = (weeks: number) => weeks >= 0 && weeks < 1;
  return [
    ...shortfalls(condition),
    isLow(supplies) && "She has less than a week of supplies.",
    isLow(charge) && "She has less than a week of charge.",
    crystalAge >= life && "Her crystals have run their designed life.",
    engineDamage > 0 && "Her engines need servicing.",
    money < 0 && `She owes ${pounds(-money)}.`,
  ].filter((each) => each !== false);
}

function passage(ship: InPlay, rows: ShipRow[], rules: Rules, objections: string[] = []): Passage {
  const condition = after(ship.condition, rows);
  const { words, isFailing } = crystalSecret({ ...ship, condition }, rules);
  // A stay may restock her, but not before she has arrived.
  const short = shortfalls(after(ship.condition, rows.slice(0, 1)));
  return {
    rows,
    until: ship.condition.day + totalOf(rows, "days"),
    objections: [...objections, ...short],
    notices: [
      ...maintenanceDue({ ...ship, condition }, rules),
      ...(isFailing ? [`For the referee alone. ${words}`] : []),
    ],
  };
}

const wagesIn = ({ money }: { money: number }) => (money <= -0.5 ? ` Wages come to ${pounds(-money)}.` : "");

export function passTime(ship: InPlay, days: number, isAloft: boolean, rules: Rules): Passage {
  const { name, day, place, weeksInFlight } = ship.condition;
  if (place === WRECKED)
    throw new InputError(`${name} is wrecked. Choose "No ship" above to let time pass for her people.`);
  const used = costOfDays(ship, days, isAloft, rules);
  const where = isAloft ? "flies on" : weeksInFlight > 0 ? "drifts" : `lies at ${placeInSentence(place)}`;
  const event = `${name} ${where} for ${counted(days, "day")}.${wagesIn(used)}`;
  const changes = { ...used, weeksInFlight: isAloft ? days / DAYS_IN_A_WEEK : 0 };
  return passage(ship, [rowFor(name, day + days, event, changes)], rules);
}

/** From 0: the one after her last, or else the first that starts where she is. */
export function nextLeg({ from, legs }: Tour, { leg, place }: Condition): number {
  const startsHere = (index: number) => index < legs.length && isNamed(legs[index - 1]?.to ?? from, place);
  return startsHere(leg)
    ? leg
    : Math.max(
        0,
        legs.findIndex((_, index) => startsHere(index)),
      );
}

const HER_LOAD = ["berths", "people", "hold"];

/** From where she is, on her own date, with the engines that she has. Days already flown since she left count towards it. */
export function flyLeg(ship: InPlay, planned: Leg, number: number, makesStay: boolean, rules: Rules): Passage {
  const { design, condition, hands } = ship;
  const { name, place } = condition;
  const most = presentAcceleration({ ...design, condition });
  const from = placesUnder(rules).read(place);
  if (most === 0)
    throw new InputError(
      `${name} has no working engines. If that is wrong, type the number under Working pairs in the journal.`,
    );
  if (!from) throw new InputError(`The journal has ${name} at "${place}", which is not on the Places sheet.`);
  const leg = { ...planned, acceleration: Math.min(planned.acceleration, most) };
  const flownAlready = Math.max(0, condition.weeksInFlight) * DAYS_IN_A_WEEK;
  const [flown] = fly(design, { from, start: condition.day - flownAlready, legs: [leg], crew: hands }, rules);
  const { to, account, failure } = flown!;
  const days = Math.max(0, flown!.days - flownAlready);
  const used = costOfDays(ship, days, true, rules);
  const takings = account.fares + account.freight;
  const earns = takings > 0 ? ` Fares and freight bring ${pounds(takings)}.` : "";
  const arrival = rowFor(
    name,
    condition.day + days,
    `${name} flies from ${placeInSentence(from)} to ${placeInSentence(to)}, at ${inUnit(leg.acceleration, "g")}.${earns}${wagesIn(used)} Dues are ${pounds(account.dues)}.`,
    summed(used, { money: takings - account.dues }, clearing(condition, "weeksInFlight")),
    { place: to, leg: number },
  );
  const objections = [
    ...[siteOf(from, rules), siteOf(to, rules)].flatMap((site) =>
      canCallAt(site, most) ? [] : `With ${inUnit(most, "g")} she cannot leave or call at ${site.name}.`,
    ),
    ...(failure && HER_LOAD.includes(failure.what) ? [`On this leg ${failure.why}.`] : []),
  ];
  const inPort = { ...ship, condition: { ...after(condition, [arrival]), day: condition.day + days, place: to } };
  return passage(ship, [arrival, ...(makesStay ? stay(inPort, leg, rules) : [])], rules, [...new Set(objections)]);
}

function stay(ship: InPlay, leg: Leg, rules: Rules): ShipRow[] {
  const { name, day, place } = ship.condition;
  const used = costOfDays(ship, leg.stay, false, rules);
  const { event, changes } = billFor(purchases(ship, leg, leg.stay, rules));
  const lies =
    leg.stay > 0 ? `${name} lies at ${placeInSentence(place)} for ${counted(leg.stay, "day")}.${wagesIn(used)} ` : "";
  return lies || event ? [rowFor(name, day + leg.stay, (lies + event).trim(), summed(used, changes))] : [];
}
