/** Format 1 had one cell of notes, which stayed in the workbook. Since format 2, Notes go on cards and in links. */
import { attempt } from "../../../lib/attempt";
import { editOf, keepingProtection, spotsNamed, type Change } from "../../../workbook/edits/change";
import { ListInBook } from "../../../workbook/lists/list";
import type { Spot } from "../../../workbook/model/address";
import { cellAt, isEmpty, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { FLEET } from "../../fleet/sheets/fleetSheet";
import { SAMPLES } from "../../ship/rules/samples";
import { shipSheets } from "../../ship/sheets/readDesign";
import { shipNameOf } from "../../ship/sheets/shipNames";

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
