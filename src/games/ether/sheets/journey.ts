/** A flyer's dated journey, as a row of the journal. */
import { Passage } from "../../../features/campaign/rules/time";
import { AsTimePasses } from "../../../features/campaign/sheets/journalRows";
import { distanceOn, forEveryone } from "../../../features/campaign/sheets/passing";
import { vesselNow } from "../../../features/campaign/sheets/vesselEdits";
import { VesselRow } from "../../../features/campaign/sheets/vessels";
import { Day, isoDate, shownDate } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { inUnit } from "../../../lib/text/units";
import { formatNumber, quoted } from "../../../lib/text/words";
import { Book } from "../../../workbook/model/book";
import { readHouseRules } from "../../../workbook/model/identity";
import { CONSTANTS, rulesWith } from "../rules/constants";
import { ETHER_PORT, etherDays, planetOf } from "../rules/flyer";
import type { FlyerRow } from "../rules/forces";
import { objectionsTo } from "../rules/journey";
import type { EtherPort } from "../rules/tables";
import { FLYER_GAME } from "./duel";

/** It leaves on its own date, unless it waits for a `later` one. */
export function flyerJourney(book: Book, row: VesselRow, to: EtherPort, others: AsTimePasses[], later?: Day) {
  const { given, condition, damage } = vesselNow(book, FLYER_GAME, row);
  const flyer = given as FlyerRow;
  if (!condition) throw new InputError(`${given.name} is not in the campaign.`);
  const { name: who, place, day } = condition;
  const [from, wait] = [ETHER_PORT.read(place), later === undefined ? 0 : later - Math.floor(day)];
  if (condition.isWrecked) throw new InputError(`${who} is wrecked.`);
  if (!from) throw new InputError(`The journal has ${who} at ${quoted(place)}. It must be at ${ETHER_PORT.accepts}.`);
  if (from === to) throw new InputError(`${who} is at ${to} already.`);
  if (wait < 0) throw new InputError(`${who} cannot leave before ${shownDate(day)}, the date of its latest row.`);
  if (flyer.etherSpeed === 0) throw new InputError(`${who} has an Ether Speed of 0.`);
  const leaves = day + wait;
  const distance = distanceOn(book, planetOf(from), planetOf(to), leaves);
  const days = etherDays(distance, flyer.etherSpeed);
  const far = distance > 0 ? `: ${formatNumber(distance, 1)} million miles in ${inUnit(days, "days")}` : "";
  const event = `${who} leaves ${from} on ${shownDate(leaves)}, and flies to ${to} at Ether Speed ${flyer.etherSpeed}${far}.`;
  const passage: Passage = {
    rows: [{ date: isoDate(leaves + days), who, kind: "Flight", event, place: to, days, game: FLYER_GAME.game }],
    until: leaves + days,
    objections: objectionsTo(flyer, damage, from, to, rulesWith(readHouseRules(book, CONSTANTS))),
    notices: [],
  };
  return forEveryone(book, passage, others);
}
