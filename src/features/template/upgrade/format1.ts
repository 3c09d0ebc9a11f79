/** The steps that only an upgrade from format 1 needs. */
import { attempt } from "../../../lib/attempt";
import { upTo } from "../../../lib/maths/numbers";
import { editOf, spotsNamed, type Edit, type Layout } from "../../../workbook/edits/change";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { logsIn, pageFor } from "../../../workbook/logs/logSheet";
import type { Spot } from "../../../workbook/model/address";
import { cellAt, isEmpty, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { FLEET } from "../../fleet/sheets/fleetTable";
import { MOST_EXTRAS } from "../../ship/rules/design";
import { extraKey } from "../../ship/rules/row";
import { SAMPLES } from "../../ship/rules/samples";
import { shipSheets } from "../../ship/sheets/readDesign";
import { extraNameOf, shipNameOf } from "../../ship/sheets/shipNames";

const NOTE_KEYS = ["notes", "refereeNotes"];

/** For each ship with notes of the user's own: their cell, and the referee's if the workbook has one yet. */
export function ownNotes(book: Book): Spot[][] {
  const [names, fleet] = [new Names(book), attempt(() => new ListInBook(book, FLEET)).value];
  const ships = [
    ...shipSheets(book).map((sheet) => spotsNamed(names, NOTE_KEYS.map(shipNameOf), sheet)),
    ...(fleet?.filledRows.map((row) => NOTE_KEYS.flatMap((key) => fleet.find(row, key)?.spot ?? [])) ?? []),
  ];
  return ships.filter(([spot]) => {
    const cell = spot && cellAt(book, spot);
    return !isEmpty(cell) && !SAMPLES.some(({ design }) => design.notes === cell?.value);
  });
}

/** Format 1 had one cell of notes, which never left the workbook. Notes now go on cards and in links. */
export const editsToHideNotes = (upgraded: Book): Edit[] =>
  ownNotes(upgraded).flatMap(([notes, secret]) => {
    if (!notes || !secret || !isEmpty(cellAt(upgraded, secret))) return [];
    const { value, formula } = cellAt(upgraded, notes) ?? {};
    return [editOf(secret, formula === undefined ? { value } : { formula }), editOf(notes, {})];
  });

const EXTRA_KEYS = ["count", "volume", "mass", "cost", "berths", "crew"];

/** Format 1 counted an extra with no number as none. Typing that 0 keeps the price. */
export function zeroUncountedExtras(book: Book): Edit[] {
  const names = new Names(book);
  const fleet = attempt(() => new ListInBook(book, FLEET)).value;
  const extras: Spot[][] = upTo(MOST_EXTRAS).flatMap((index) => [
    ...shipSheets(book).map((sheet) =>
      spotsNamed(
        names,
        EXTRA_KEYS.map((key) => extraNameOf(index, key)),
        sheet,
      ),
    ),
    ...(fleet?.filledRows.map((row) => EXTRA_KEYS.map((key) => fleet.spotOf(row, extraKey(index, key)))) ?? []),
  ]);
  return extras.flatMap(([count, ...values]) =>
    count && isEmpty(cellAt(book, count)) && values.some((spot) => cellAt(book, spot)?.value)
      ? editOf(count, { value: 0 })
      : [],
  );
}

/** Format 1 set up no page for a log. */
export const logPages = (book: Book): Layout[] =>
  logsIn(book).map(([, { sheet, area }]) => ({ sheet: sheet.name, print: pageFor(area.left) }));
