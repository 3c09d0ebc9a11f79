/** How a member's rules differ from a club's, and what that does to prices, as sections of a report. */
import { entriesOf } from "../../lib/records";
import type { ConstantMap } from "../../lib/rules/constants";
import { pounds, someOf } from "../../lib/text/words";
import type { Section } from "../audit/report";
import type { RowChange } from "../catalogue/rowChanges";
import { CLUB_FIELDS, type ClubRules } from "../catalogue/rows";
import { comparable } from "../compare/item";
import { shownChange, type Difference } from "../ship/rules/insight";
import { ALL_CONSTANTS } from "../template/allGames";
import { CLUB_LISTS, listDifferences } from "./clubLists";
import type { ClubTemplate } from "./clubTemplate";
import type { PricedShip, usersAmong } from "./ships";

/** What to call the member's rules, and the club's. */
export type Sides = [from: string, to: string];

/** A workbook's orbits are compared as places. */
export const BESIDE_PLACES: ConstantMap = new Map([...ALL_CONSTANTS].filter(([, { cell }]) => cell?.list !== "Places"));

export const changedRules = (from: ClubRules, to: ClubRules, among: ConstantMap) =>
  [...among.values()]
    .map(({ name, label, value }) => ({
      name,
      label,
      from: from.houseRules[name] ?? value,
      to: to.houseRules[name] ?? value,
    }))
    .filter((rule) => comparable(rule.from) !== comparable(rule.to));

const section = (title: string, sides: Sides, differences: Difference[]): Section => ({
  heading: [title, ...sides],
  rows: differences.map(({ label, from, to }) => [label, from, to]),
});

export const nameSection = (from: ClubRules, to: ClubRules, sides: Sides) =>
  section(
    "Name and version",
    sides,
    entriesOf(CLUB_FIELDS)
      .filter(([key]) => from.club?.[key]?.normalize() !== to.club?.[key]?.normalize())
      .map(([key, { label }]) => ({ label, from: from.club?.[key] ?? "none", to: to.club?.[key] ?? "none" })),
  );

export const rulesSection = (changed: ReturnType<typeof changedRules>, sides: Sides) =>
  section(
    "House rules",
    sides,
    changed.map(({ label, from, to }) => ({ label, from: String(from), to: String(to) })),
  );

export const listSections = (from: ClubTemplate, to: ClubTemplate, sides: Sides) =>
  entriesOf(CLUB_LISTS).map(([key, of]) => section(of.list.title, sides, listDifferences(of, from[key], to[key])));

export const nameOf = ({ from, to }: RowChange) => (from ?? to)!.name;

export function rowsSection(
  title: string,
  changes: RowChange[],
  usersOf: ReturnType<typeof usersAmong>,
  sides: Sides,
): Section {
  const { heading, rows } = section(title, sides, changes.map(shownChange));
  const users = changes.map((change) => someOf(usersOf(change.table, nameOf(change)), 3) || "no ship");
  return { heading: [...heading, "Used by"], rows: rows.map((row, index) => [...row, users[index]!]) };
}

export const PRICES = "Prices";

const shownPrices = ({ prices }: PricedShip) => prices.map(({ value, error }) => (error ? "no price" : pounds(value)));

/** Those whose price differs, or is missing, come first. `reasons` introduce why one is missing on each side. */
export function pricesSection(ships: PricedShip[], sides: Sides, reasons: Sides): Section {
  const isSteady = (ship: PricedShip) => !ship.prices[0].error && new Set(shownPrices(ship)).size === 1;
  const inOrder = ships.toSorted((a, b) => Number(isSteady(a)) - Number(isSteady(b)));
  return {
    heading: [PRICES, ...sides],
    rows: inOrder.map((ship) => [ship.title, ...shownPrices(ship)]),
    notes: ships.flatMap(({ title, prices: [own, other] }) =>
      own.error && own.error.message === other.error?.message
        ? `${title} has no price. ${own.error.message}`
        : [own, other].flatMap(({ error }, side) => (error ? `${title} ${reasons[side]}. ${error.message}` : [])),
    ),
  };
}
