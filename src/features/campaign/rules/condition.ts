/** How a ship stands in a campaign: the sums of her rows in the journal. Her design is never altered by play. */
import type { Day } from "../../../lib/dates/dates";
import { NAME, whole, type Field, type Filled } from "../../../lib/fields/kinds";
import { atEdge } from "../../../lib/maths/numbers";
import { mapValues } from "../../../lib/records";
import { ENTRY_FIELDS, gain, lastDay, rowsAbout, totalOf, type Dated } from "./journal";

/** What the journal calls this game. */
export const GAME = "Forgotten Futures";

/** Her place, once she is destroyed. */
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

/** What anyone may know of her. */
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
  game,
  leg: { label: "Leg flown", kind: whole(0, 100), optional: true },
  crystalLuck,
  source,
} as const satisfies Record<string, Field>;

export type ShipRow = Filled<typeof JOURNAL_FIELDS>;

export const SUMMED = { money, days, crystalLuck, ...STOCKS };

export type Stock = keyof typeof SUMMED;

export interface Condition extends Record<Stock, number> {
  name: string;
  /** With her time of day, which is what the days taken leave over. */
  day: Day;
  place: string;
  /** The last of the itinerary that she flew. */
  leg: number;
  /** The referee has rolled for the crystals that she has now. */
  hasSecret: boolean;
}

/** As much of it as anyone may know. */
export type PublicCondition = Pick<Condition, "day" | "place" | "money" | keyof typeof STOCKS>;

/** How the source of such a row begins. */
export const SECRET_ROLL = "Secret roll";

export const isSecretRoll = ({ source = "" }: Pick<ShipRow, "source">) => source.startsWith(SECRET_ROLL);

const changesCrystals = (row: ShipRow) => (row.crystalAge ?? 0) < 0 || (!!row.crystalLuck && !isSecretRoll(row));

/** Undefined until she has a row. */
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
    hasSecret: sums.crystalLuck !== 0 || rows.findLastIndex(isSecretRoll) > rows.findLastIndex(changesCrystals),
  };
}
