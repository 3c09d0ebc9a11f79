/** Format 1 had one cell of notes, which stayed in the workbook. Since format 2, Notes go on cards and in links. */
import { attempt } from "../../core/attempt";
import { SAMPLES } from "../../games/futures/rules/ship/samples";
import { FLEET } from "../../games/futures/sheets/fleetTable";
import { shipSheets } from "../../games/futures/sheets/readDesign";
import { shipNameOf } from "../../games/futures/sheets/shipNames";
import type { Spot } from "../../spreadsheet/address";
import { cellAt, isEmpty, type Book } from "../../spreadsheet/book";
import { editOf, keepingProtection, spotsNamed, type Change } from "../../spreadsheet/changes/change";
import { ListInBook } from "../../spreadsheet/list";
import { Names } from "../../spreadsheet/names";

const KEYS = ["notes", "refereeNotes"];

/** For each ship with notes of the user's own: their cell, and the referee's if the workbook has one yet. */
export function ownNotes(book: Book): Spot[][] {
  const [names, fleet] = [new Names(book), attempt(() => new ListInBook(book, FLEET)).value];
  const ships = [
    ...shipSheets(book).map((sheet) => spotsNamed(names, KEYS.map(shipNameOf), sheet)),
    ...(fleet?.filledRows.map((row) => KEYS.flatMap((key) => fleet.find(row, key)?.spot ?? [])) ?? []),
  ];
  return ships.filter(([spot]) => {
    const cell = spot && cellAt(book, spot);
    return !isEmpty(cell) && !SAMPLES.some(({ design }) => design.notes === cell?.value);
  });
}

/** The last step of an upgrade. */
export function makingNotesSecret(book: Book): Change {
  const edits = ownNotes(book).flatMap(([notes, secret]) => {
    if (!notes || !secret || !isEmpty(cellAt(book, secret))) return [];
    const { value, formula } = cellAt(book, notes) ?? {};
    return [editOf(secret, formula === undefined ? { value } : { formula }), editOf(notes, {})];
  });
  const protection = keepingProtection(
    book,
    edits.map(({ sheet }) => sheet),
  );
  return { title: "the upgrade", edits, protection, replacesOurs: true, joinsLast: true, coversTemplate: true };
}
