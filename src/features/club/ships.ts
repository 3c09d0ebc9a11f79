/** A member's ships, each read under the member's rules and under the club's. */
import { attempt, type Attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { grouped } from "../../lib/records";
import type { Book } from "../../workbook/model/book";
import { rowLabel } from "../catalogue/rowChanges";
import { rowsIn, TABLE_KEYS, type ClubRules, type TableKey } from "../catalogue/rows";
import { priceOf } from "../compare/effects";
import { checkFleetRow } from "../fleet/sheets/fleet";
import { FleetInBook } from "../fleet/sheets/fleetInBook";
import { namesUsed, withRowsFound } from "../ship/rules/catalogued";
import { under, type Design } from "../ship/rules/design";
import { shipName } from "../ship/rules/record";
import { checkShipSheet, nameOn, readInputsUnder, shipSheets } from "../ship/sheets/readDesign";

export interface Ship {
  title: string;
  /** Read afresh, since what an extra means depends on the catalogue. */
  under(rules: ClubRules): Design;
  /** Throws unless its own cells show what the rules give. */
  check?(design: Design): void;
}

export const shipsOnSheets = (book: Book): Ship[] =>
  shipSheets(book).map((sheet) => ({
    title: `${nameOn(book, sheet)} (Sheet: ${sheet})`,
    under: (rules) => readInputsUnder(book, sheet, rules),
    check: (design) => checkShipSheet(book, sheet, design),
  }));

export function shipsInFleet(book: Book): Ship[] {
  const fleet = new FleetInBook(book);
  return fleet.table.filledRows.map((row) => ({
    title: `${shipName({ name: String(fleet.find(row, "name")?.cell?.value ?? "") })} (Fleet)`,
    under: (rules) => fleet.read(row, rules),
    check: (design) => checkFleetRow(book, fleet, row, design),
  }));
}

export const shipOfDesign = (design: Design): Ship => ({
  title: shipName(design),
  under: (rules) => withRowsFound(under(design, rules)),
});

export interface PricedShip {
  title: string;
  /** Under whichever rules can read it. */
  design?: Design;
  prices: [own: Attempt<number>, other: Attempt<number>];
}

export function priced({ title, under: read, check }: Ship, own: Attempt<ClubRules>, other: ClubRules): PricedShip {
  const [first, second] = [own.error ? own : attempt(() => read(own.value)), attempt(() => read(other))];
  const price = (design: Attempt<Design>, checking?: Ship["check"]) =>
    design.error ? design : attempt(() => (checking?.(design.value), priceOf(design.value)));
  return { title, design: first.value ?? second.value, prices: [price(first, check), price(second)] };
}

/** Gives the titles of the ships that use a row, or a row that is like it under any of these rules. */
export function usersAmong(ships: PricedShip[], ...rules: ClubRules[]): (table: TableKey, name: string) => string[] {
  const keyOf = (table: TableKey, name: string) => rowLabel(table, tidy(name));
  const uses = TABLE_KEYS.flatMap((table) => {
    const rows = grouped(
      rules.flatMap(({ catalogue }) => rowsIn(catalogue, table)),
      ({ name }) => tidy(name),
    );
    const withLikes = (name: string) => [name, ...(rows.get(tidy(name)) ?? []).flatMap(({ like }) => like ?? [])];
    return ships.flatMap(({ title, design }) => {
      const keys = (design ? namesUsed(design)[table] : []).flatMap(withLikes).map((name) => keyOf(table, name));
      return [...new Set(keys)].map((key) => ({ key, title }));
    });
  });
  const byRow = grouped(uses, ({ key }) => key);
  return (table, name) => (byRow.get(keyOf(table, name)) ?? []).map(({ title }) => title);
}
