/** The open workbook, which is seldom read whole. */
import { areaOf, contains, type Spot } from "../address";
import { idOf, isSameEntry, type Book, type Sheet } from "../book";

/** Room for a Ship sheet with many rows and columns inserted. */
export const SHIP_CORNER = "A1:AZ500";

export interface Reading {
  /** Every cell. Otherwise a sheet that no workbook name points at is read only as far as a ship could reach. */
  everything?: boolean;
  /** Read only the sheets with these ids. */
  only?: string[];
  /** Also note the active cell, with the merged cells near it, or the selected range, and read its sheet. */
  selection?: "cell" | "range";
}

export interface OpenSheet extends Sheet {
  /** How much of it was read, if not all. */
  extent?: "corner" | "nothing";
}

export interface OpenBook extends Book {
  sheets: OpenSheet[];
  selection?: Spot;
}

/** The newer reading, with what it left out taken from the older. */
export function updated(older: OpenBook | undefined, newer: OpenBook): OpenBook {
  const kept: OpenSheet[] = [];
  const sheets = newer.sheets.map((sheet) => {
    const known = sheet.extent === "nothing" && older?.sheets.find((each) => idOf(each) === idOf(sheet));
    return known ? (kept.push(known), { ...known, name: sheet.name }) : sheet;
  });
  const theirNames = older?.names.filter(({ scope }) => kept.some(({ name }) => name === scope)) ?? [];
  return { ...newer, sheets, names: [...newer.names, ...theirNames] };
}

function isSameSheet(a: OpenSheet, b: OpenSheet | undefined): boolean {
  if (a.name !== b?.name) return false;
  const corner = areaOf(SHIP_CORNER);
  const wasRead = (address: string) =>
    !(a.extent ?? b.extent) || contains(corner, areaOf(address).top, areaOf(address).left);
  const agrees = (address: string) => isSameEntry(a.cells[address], b.cells[address]) || !wasRead(address);
  return a.cells === b.cells || (Object.keys(a.cells).every(agrees) && Object.keys(b.cells).every(agrees));
}

/** Whether anyone has typed, named, added or deleted anything between two readings. A new result is no edit. */
export function wasEdited(older: OpenBook, newer: OpenBook): boolean {
  const namesIn = ({ names }: Book) =>
    String(names.map(({ scope, name, refersTo }) => `${scope}!${name}=${refersTo}`).sort());
  return (
    older.sheets.length !== newer.sheets.length ||
    !older.sheets.every((sheet, index) => isSameSheet(sheet, newer.sheets[index])) ||
    namesIn(older) !== namesIn(newer)
  );
}
