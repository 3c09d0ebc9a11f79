/** An Effect against a person's BODY, and the wound that each column gives. */
import { rollTotal, type Procedure, type Say } from "../../../lib/dice/game";
import type { TextKind } from "../../../lib/fields/kinds";
import { keysOf, mapValues } from "../../../lib/records";
import { counted } from "../../../lib/text/words";
import type { CampaignEvent } from "../../campaign/rules/events";
import type { ContestTable } from "../../catalogue/contestTables";
import type { VoyageRules } from "../../catalogue/encounterTables";
import { columnFor, columnOdds, scaled, successOdds, targetOf, type Column } from "./contest";
import { needs } from "./trial";

/** From the least to the worst. */
export const WOUNDS = {
  B: "bruised",
  KO: "knocked out",
  F: "grazed",
  I: "injured",
  C: "critically hurt",
  K: "killed",
};

export type Wound = keyof typeof WOUNDS;

/** A column with two is split: a second success gives the second. */
export type WoundColumns = Record<Column, Wound[]>;

const CODE = `(?:${keysOf(WOUNDS).join("|")})`;
const COLUMNS = new RegExp(`^${[..."ABC"].map((column) => `(?:${column}: ?)?(${CODE}(?:/${CODE})?)`).join("[ ,]+")}$`);

/** As the book prints them, "A:I B:C C:C/K", or with no letters for the columns. */
export function woundColumns(text: string): WoundColumns | undefined {
  const [A, B, C] = (COLUMNS.exec(text.trim().toUpperCase()) ?? []).slice(1).map((each) => each.split("/") as Wound[]);
  return A && B && C && { A, B, C };
}

export const WOUND_COLUMNS: TextKind = {
  type: "text",
  accepts: `a wound for each of columns A, B and C, from ${keysOf(WOUNDS).join(", ")}, such as F I C/K`,
  read: (given) => (typeof given === "string" && woundColumns(given) ? given : undefined),
};

export const SHELL_WOUNDS: WoundColumns = { A: ["I"], B: ["C"], C: ["K"] };
export const METEOR_WOUNDS: WoundColumns = { ...SHELL_WOUNDS, C: ["C", "K"] };
export const LANDING_WOUNDS: WoundColumns = { A: ["B", "KO"], B: ["KO", "I"], C: ["C", "K"] };

export interface Victim {
  name: string;
  body: number;
  columns: WoundColumns;
  /** What each wound counts for in the journal. Someone who is not of the crew has no row there. */
  counts?: Record<Wound, number>;
}

export const woundCounts = ({ hurts }: VoyageRules): Record<Wound, number> => ({
  B: 0,
  KO: 0,
  F: hurts.flesh,
  I: hurts.injury,
  C: hurts.critical,
  K: hurts.killed,
});

export function woundOdds(effect: number, { body, columns }: Victim, table: ContestTable): Record<Wound, number> {
  const contest = scaled({ attack: effect, defence: body }, table);
  const [odds, again] = [mapValues(WOUNDS, () => 0), successOdds(contest, table)];
  for (const column of keysOf(columns)) {
    const [lesser = "B", worse = lesser] = columns[column];
    odds[lesser] += columnOdds(contest, table)[column] * (1 - again);
    odds[worse] += columnOdds(contest, table)[column] * again;
  }
  return odds;
}

export function* rollWound(
  effect: number,
  { name, body, columns }: Victim,
  say: Say,
  table: ContestTable,
): Procedure<Wound> {
  const contest = scaled({ attack: effect, defence: body }, table);
  const target = targetOf(contest, table);
  const meaning = (roll: number) => {
    const column = columnFor(roll, target, table);
    return `Column ${column}: ${name} is ${columns[column].map((wound) => WOUNDS[wound]).join(", or ")}`;
  };
  if (target === 0) {
    const [least = "B"] = columns.A;
    say?.(`Effect ${effect} cannot overcome BODY ${body}, so ${name} is only ${WOUNDS[least]}.`);
    return least;
  }
  const roll = yield* rollTotal(
    "wound",
    name,
    `Effect ${effect} against BODY ${body}`,
    2,
    meaning,
    needs(contest, table),
  );
  const [lesser = "B", worse] = columns[columnFor(roll, target, table)];
  if (!worse) return lesser;
  const woundOn = (second: number) => (second <= target ? worse : lesser);
  const split = (second: number) => `${name} is ${WOUNDS[woundOn(second)]}`;
  return woundOn(yield* rollTotal("split result", name, "The split result", 2, split, needs(contest, table)));
}

/** One of the crew has a row of their own. Anyone else is a line in the ship's. */
export function hurt(ship: string, { name, counts }: Victim, wounds: Wound[], by: string): CampaignEvent {
  const worst = keysOf(WOUNDS).findLast((wound) => wounds.includes(wound)) ?? "B";
  const event = `${name} is ${WOUNDS[worst]} ${by}${wounds.length > 1 ? `, after ${counted(wounds.length, "hit")}` : ""}.`;
  if (!counts) return { who: ship, event };
  const total = wounds.reduce((all, wound) => all + counts[wound], 0);
  return { who: name, isPerson: true, event, change: { wounds: total } };
}
