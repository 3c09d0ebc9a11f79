/** A ship's condition in a campaign: the sums of its rows in the journal. */
import type { Day } from "../../../lib/dates/dates";
import { NAME, TEXT, tidy, whole, type Field, type Filled } from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { grouped, mapValues } from "../../../lib/records";
import { ENTRY_FIELDS, gain, lastDay, rowsAbout, totalOf, type Dated } from "./journal";

/** What the journal calls this game. */
export const GAME = "Forgotten Futures";

/** What the sheets show as the place of a destroyed ship. */
export const WRECKED = "(wrecked)";

export const AMMUNITION_COLUMNS = {
  maximGuns: gain("Maxim bursts"),
  gatlingGuns: gain("Gatling bursts"),
  pneumaticCannon: gain("Cannon shells"),
  eightInchGuns: gain("8-inch shells"),
  bombs: gain("Bombs"),
  torpedoes: gain("Torpedoes"),
};

export type Ammunition = keyof typeof AMMUNITION_COLUMNS;

/** The amounts that are not secret. */
export const STOCKS = {
  supplies: gain("Supplies, weeks", "weeks"),
  charge: gain("Charge, weeks", "weeks"),
  crystalAge: gain("Crystal age, months", "months"),
  spareCrystals: gain("Spare crystals"),
  pairsLost: { ...gain("Pairs lost"), since: 3 },
  engineDamage: gain("Engine damage"),
  thrustLost: gain("Thrust lost, %"),
  hullDamage: gain("Hull damage"),
  weeksInFlight: gain("Weeks in flight", "weeks"),
  ...AMMUNITION_COLUMNS,
};

const { date, who, kind, event, money, wounds, order, session, secret, game, source, seal } = ENTRY_FIELDS;
const days = gain("Days taken", "days");
const crystalLuck = gain("Secret: crystal months gained", "months");
const price = { ...gain("Price", "£"), since: 3 } as const;

/** Amounts run from the money to the wounds, and other numbers on to the session. */
export const JOURNAL_FIELDS = {
  date,
  who,
  kind,
  event,
  place: { label: "Now at", kind: NAME, optional: true },
  money,
  days,
  ...STOCKS,
  price,
  crystalLuck,
  rounds: { ...gain("Count"), since: 3 },
  wounds,
  leg: { label: "Leg flown", kind: whole(0, 100), optional: true },
  order,
  session,
  secret,
  weapon: { label: "Item", kind: NAME, optional: true, since: 3 },
  game,
  source,
  seal,
  design: { label: "Design", kind: TEXT, optional: true, since: 3 },
} as const satisfies Record<string, Field>;

export type ShipRow = Filled<typeof JOURNAL_FIELDS>;

export const SUMMED = { money, days, crystalLuck, price, ...STOCKS };

export type Stock = keyof typeof SUMMED;

/** A Count and its Item: a change in the ammunition of a weapon that has no column, or in a vessel's damage. */
export interface Rounds {
  weapon: string;
  rounds: number;
}

export interface Condition extends Record<Stock, number> {
  name: string;
  /** Includes the time of day: the fractional part of the days taken. */
  day: Day;
  place: string;
  /** Until a later row gives it a place. */
  isWrecked: boolean;
  /** Those of its weeks in flight that have brought it nearer. A delay does not. */
  weeksFlown: number;
  /** The last leg of the itinerary that the ship flew. */
  leg: number;
  /** The referee has rolled for the ship's current crystals. */
  hasSecret: boolean;
  /** The sum for each weapon, unless it is 0. */
  rounds?: Rounds[];
}

/** The part that players may see. */
export type PublicCondition = Pick<
  Condition,
  "day" | "place" | "isWrecked" | "money" | "rounds" | keyof typeof STOCKS
> & {
  /** Its design has changed since it entered play, or was last refitted. */
  awaitsRefit?: boolean;
};

/** Where a row leaves its ship, or "" if it does not say. */
export const whereAfter = ({ kind, place = "" }: ShipRow) => (kind === "Wreck" ? WRECKED : place.trim());

const isRoll = ({ kind }: ShipRow) => kind === "Crystal roll";
const changesCrystals = (row: ShipRow) => (row.crystalAge ?? 0) < 0 || (!!row.crystalLuck && !isRoll(row));

const roundsIn = (rows: ShipRow[]): Rounds[] =>
  [...grouped(rows, ({ weapon = "" }) => tidy(weapon)).values()]
    .map((own) => ({ weapon: own[0]!.weapon?.trim() ?? "", rounds: atEdge(totalOf(own, "rounds")) }))
    .filter(({ rounds }) => rounds !== 0);

/** Undefined until the ship has a row. */
export function conditionOf(journal: Dated<ShipRow>[], name: string): Condition | undefined {
  const rows = rowsAbout(journal, name);
  const day = lastDay(rows);
  if (day === undefined) return undefined;
  const sums = mapValues(SUMMED, (_, key) => atEdge(totalOf(rows, key)) + 0);
  return {
    ...sums,
    name,
    day: day + sums.days - Math.floor(sums.days),
    place: rows.findLast(({ place }) => place?.trim())?.place?.trim() ?? "",
    weeksFlown: totalOf(
      rows.slice(rows.findLastIndex(whereAfter) + 1).filter(({ kind }) => kind !== "Result"),
      "weeksInFlight",
    ),
    isWrecked: rows.findLast(whereAfter)?.kind === "Wreck",
    leg: rows.findLast(({ leg }) => leg !== undefined)?.leg ?? 0,
    rounds: roundsIn(rows),
    hasSecret: sums.crystalLuck !== 0 || rows.findLastIndex(isRoll) > rows.findLastIndex(changesCrystals),
  };
}
