/**
 * Upgrading the open workbook. The new sheets are first built beside the old, which go on working. One last change then
 * turns the names and the user's formulas to them. So an upgrade that is cut short loses nothing, and can be run again.
 */
import { InputError } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { applied } from "../../../workbook/edits/applied";
import type { Writes } from "../../../workbook/edits/change";
import { keepingProtection } from "../../../workbook/edits/change";
import { EVERYTHING } from "../../../workbook/edits/reading";
import type { Write } from "../../../workbook/edits/write";
import { pointsAt, qualified } from "../../../workbook/model/address";
import type { Book, DefinedName, Sheet } from "../../../workbook/model/book";
import { definitionIn, freeSheetName, isSameEntry, sheetNamed } from "../../../workbook/model/book";
import { Edition } from "../../../workbook/model/identity";
import type { Opened } from "../open";
import type { Upgrade } from "./upgrade";
import { planUpgrade } from "./upgrade";

/** Each new sheet has this name of its own until the last change. */
const UNFINISHED = "AstrowrightUpgrade";
const TITLE = "the upgrade";

const isUnfinished = ({ names }: Book, { name }: Sheet) =>
  names.some((each) => each.scope === name && each.name === UNFINISHED);

const removal = (book: Book): Writes => ({
  remove: { sheets: book.sheets.filter((sheet) => isUnfinished(book, sheet)), names: [] },
});

/** The workbook without the sheets of an upgrade that was cut short. */
export const withoutUnfinished = (book: Book): Book => applied(book, removal(book));

export function planInPlace(opened: Opened, hidesNotes: boolean, edition?: Edition): Upgrade {
  const taken = opened.book.sheets.map(({ name }) => name);
  const forNow = (title: string) => taken[taken.push(freeSheetName(`New ${title}`, taken)) - 1]!;
  return planUpgrade(opened, { hidesNotes, forNow, edition });
}

/** The new sheets, with their Tables and those of their names that are not in use. */
export function building(before: Book, { sheets, names }: Upgrade): Book {
  const added = sheets.map(({ sheet }) => sheet);
  const isOnNew = ({ scope, refersTo }: DefinedName) =>
    added.some(({ name }) => (scope ? scope === name : pointsAt(refersTo, name)));
  return {
    sheets: added,
    names: [
      ...added.map(({ name }) => ({ name: UNFINISHED, refersTo: qualified(name, "$A$1"), scope: name })),
      ...names.filter((each) => !definitionIn(before, each) && isOnNew(each)),
    ],
  };
}

/** `now` must hold what `before` did, or something typed meanwhile would be lost. */
export function switching(before: Book, now: Book, upgrade: Upgrade): Writes {
  const isSame = ({ name, cells }: Sheet) => {
    const present = sheetNamed(now, name)?.cells;
    return (
      present && keysOf({ ...cells, ...present }).every((address) => isSameEntry(cells[address], present[address]))
    );
  };
  const { sheets, replaced, names, dropped, edits, layouts } = upgrade;
  if (!before.sheets.every(isSame) || now.sheets.length !== before.sheets.length + sheets.length)
    throw new InputError("The workbook changed during the upgrade. Nothing is lost: try again.");
  const first = before.sheets.findIndex((sheet) => replaced.includes(sheet));
  const inView = sheets.find(({ title }) => title === before.activeSheet) ?? sheets[1]!;
  const isFormat = ({ name }: DefinedName) => Number(name === "WorkbookFormat");
  return {
    // Once any name has been turned, the new sheets must never be taken for unfinished ones.
    names: names
      .filter((each) => definitionIn(now, each)?.refersTo !== each.refersTo && !each.table)
      .sort((a, b) => isFormat(b) - isFormat(a)),
    dropNames: [...dropped, ...now.names.filter(({ name }) => name === UNFINISHED)],
    edits,
    layouts,
    remove: { sheets: replaced, names: [] },
    rename: sheets.map(({ sheet, title }, index) => ({ sheet: sheet.name, to: title, position: first + index })),
    protection: keepingProtection(
      now,
      edits.map(({ sheet }) => sheet),
    ),
    ...(replaced.some(({ name }) => name === before.activeSheet) &&
      !inView.sheet.hidden && { select: { sheet: inView.sheet.name, address: "A1" } }),
  };
}

/** `before` is the workbook that `upgrade` was planned on. */
export async function carryOut(write: Write, before: Book, upgrade: Upgrade): Promise<void> {
  const step = (decide: (book: Book) => Writes) =>
    write((book) => ({ ...decide(book), title: TITLE, anyFormat: true, isFinal: true }), EVERYTHING);
  await step(removal);
  await step(() => ({ add: building(before, upgrade) }));
  await step((now) => switching(before, now, upgrade));
}
