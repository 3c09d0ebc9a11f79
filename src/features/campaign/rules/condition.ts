/** A ship's condition in a campaign: the sums of its rows in the journal. Play never changes its design. */
import type { Day } from "../../../lib/dates/dates";
import { NAME, tidy, whole, type Field, type Filled } from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { grouped, mapValues } from "../../../lib/records";
import { ENTRY_FIELDS, gain, lastDay, rowsAbout, totalOf, type Dated } from "./journal";

/** What the journal calls this game. */
export const GAME = "Forgotten Futures";

/** The place of a destroyed ship. */
export const WRECKED = "Wrecked";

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
  workingPairs: gain("Working pairs"),
  engineDamage: gain("Engine damage"),
  thrustLost: gain("Thrust lost, %"),
  hullDamage: gain("Hull damage"),
  weeksInFlight: gain("Weeks in flight", "weeks"),
  ...AMMUNITION_COLUMNS,
};

const { date, who, event, money, wounds, game, source } = ENTRY_FIELDS;
const days = gain("Days taken", "days");
const crystalLuck = gain("Secret: crystal months gained", "months");

export const JOURNAL_FIELDS = {
  date,
  who,
  event,
  place: { label: "Now at", kind: NAME, optional: true },
  money,
  days,
  ...STOCKS,
  wounds,
  weapon: { label: "Weapon", kind: NAME, optional: true, since: 3 },
  rounds: { ...gain("Rounds"), since: 3 },
  game,
  leg: { label: "Leg flown", kind: whole(0, 100), optional: true },
  crystalLuck,
  source,
} as const satisfies Record<string, Field>;

export type ShipRow = Filled<typeof JOURNAL_FIELDS>;

export const SUMMED = { money, days, crystalLuck, ...STOCKS };

export type Stock = keyof typeof SUMMED;

/** A change in the ammunition of a weapon that has no column of its own. */
export interface Rounds {
  weapon: string;
  rounds: number;
}

export interface Condition extends Record<Stock, number> {
  name: string;
  /** Includes the time of day: the fractional part of the days taken. */
  day: Day;
  place: string;
  /** The last leg of the itinerary that the ship flew. */
  leg: number;
  /** The referee has rolled for the ship's current crystals. */
  hasSecret: boolean;
  /** The sum for each weapon, unless it is 0. */
  rounds?: Rounds[];
}

/** The part that is not secret. */
export type PublicCondition = Pick<Condition, "day" | "place" | "money" | "rounds" | keyof typeof STOCKS>;

/** The prefix of the source of a secret roll's row. */
export const SECRET_ROLL = "Secret roll";

export const isSecretRoll = ({ source = "" }: Pick<ShipRow, "source">) => source.startsWith(SECRET_ROLL);

const changesCrystals = (row: ShipRow) => (row.crystalAge ?? 0) < 0 || (!!row.crystalLuck && !isSecretRoll(row));

const roundsIn = (rows: ShipRow[]): Rounds[] =>
  [...grouped(rows, ({ weapon = "" }) => tidy(weapon)).values()]
    .map((own) => ({ weapon: own[0]!.weapon?.trim() ?? "", rounds: atEdge(totalOf(own, "rounds")) }))
    .filter(({ rounds }) => rounds !== 0);

/** Undefined until the ship has a row. */
export function conditionOf(journal: Dated<ShipRow>[], name: string): Condition | undefined {
  const rows = rowsAbout(journal, GAME, name);
  const day = lastDay(rows);
  if (day === undefined) return undefined;
  const sums = mapValues(SUMMED, (_, key) => atEdge(totalOf(rows, key)) + 0);
  return {
    ...sums,
    name,
    day: day + sums.days - Math.floor(sums.days),
    place: rows.findLast(({ place }) => place?.trim())?.place?.trim() ?? "",
    leg: rows.findLast(({ leg }) => leg !== undefined)?.leg ?? 0,
    rounds: roundsIn(rows),
    hasSecret: sums.crystalLuck !== 0 || rows.findLastIndex(isSecretRoll) > rows.findLastIndex(changesCrystals),
  };
}
