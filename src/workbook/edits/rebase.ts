/** Aiming a change at where its cells are now, and the error if the workbook has changed since. */
import { InputError } from "../../lib/fields/kinds";
import { areaOf, pointsAt, rangeOf, type Spot } from "../model/address";
import { cellAt, definitionIn, idOf, isSameEntry, sameName, sheetNamed, type Book, type Sheet } from "../model/book";
import { CellError, cellsWritten, describeSpot, type Change, type Layout } from "./change";
import { cellsRead, sheetsConcerned, type Sealed } from "./expectations";
import { describeLine, SIDES, spotOn, userOf } from "./lines";
import { addPart, blockOf, type Parts } from "./parts";
import { isSameResult } from "./reading";
import { Relocator } from "./relocator";

/** The parts of `now` that hold the cells which a change, or its Undo, expects. */
export function partsExpected(change: Sealed, now: Book): Parts {
  const { expects, edits = [], dependsOn = [], undoDependsOn = [] } = change;
  const relocator = new Relocator(expects, now);
  const parts: Parts = new Map();
  const add = (name: string, spot?: Spot) => {
    const sheet = relocator.sheet(name);
    if (sheet) addPart(parts, idOf(sheet), spot ? [areaOf(spot.address)] : []);
  };
  for (const name of sheetsConcerned(change)) add(name);
  for (const spot of [...dependsOn, ...undoDependsOn]) add(spot.sheet, relocator.spot(spot));
  for (const edit of edits) add(edit.sheet, relocator.spot({ ...edit, address: rangeOf(blockOf(edit)) }));
  return parts;
}

/** A formula elsewhere that would break if these sheets were deleted, unless the same change replaces it. */
function dependant(book: Book, removed: Sheet[], replaced: Spot[]): Spot | undefined {
  const names = book.names.filter((each) => !each.scope && removed.some(({ name }) => pointsAt(each.refersTo, name)));
  const words = new Set([
    ...names.map(({ name }) => name.toLowerCase()),
    ...removed.map(({ name }) => `${name.replaceAll("'", "''")}!`.toLowerCase()),
  ]);
  const mentions = (formula: string) =>
    formula
      .match(/"[^"]*"|'(?:[^']|'')+'!|[\p{L}\p{N}_.\\]+!?/gu)
      ?.some((word) => words.has(word.replace(/^'(.*)'!$/, "$1!").toLowerCase()));
  for (const { name: sheet, cells } of book.sheets.filter((each) => !removed.includes(each))) {
    const isReplaced = (each: string) => replaced.some((spot) => spot.sheet === sheet && spot.address === each);
    const address = Object.keys(cells).find((each) => mentions(cells[each]?.formula ?? "") && !isReplaced(each));
    if (address) return { sheet, address };
  }
  return undefined;
}

/** The change, aimed at where its cells are now. Throws if any is not as expected; `since` ends that sentence. */
export function rebased({ expects, ...change }: Sealed, now: Book, since: string): Change {
  const relocator = new Relocator(expects, now);
  const refuse = (what: string, spot?: Spot): never => {
    const message = `${what} ${since}`;
    throw spot ? new CellError(message, spot) : new InputError(message);
  };
  const sheetNow = (name: string) => relocator.sheet(name) ?? refuse(`The sheet ${name} has been deleted`);
  const spotNow = (spot: Spot): Spot => {
    sheetNow(spot.sheet);
    return relocator.spot(spot) ?? refuse(`The cell that was ${describeSpot(spot)} has been deleted or moved`);
  };
  const expect = (spot: Spot, found: Spot, isSame: typeof isSameEntry) => {
    if (isSame(cellAt(expects, spot), cellAt(now, found))) return;
    const label = relocator.labelOf(spot);
    refuse(`${label ? `${label}, in cell ${describeSpot(found)},` : describeSpot(found)} has changed`, found);
  };

  if (change.coversTemplate) {
    const known = new Set(expects.sheets.map(({ name }) => relocator.sheet(name)?.name));
    // A copy of one of our sheets has names of its own.
    const copy = now.names.find(({ scope }) => scope && !known.has(scope))?.scope;
    if (copy) refuse(`The sheet ${copy}, which this would leave as it is, has been added`);
  }
  for (const spot of cellsRead(change)) expect(spot, spotNow(spot), isSameResult);
  const edits = change.edits?.map((edit) => {
    const moved = { ...edit, ...spotNow(edit) };
    const found = cellsWritten({ edits: [moved] });
    cellsWritten({ edits: [edit] }).forEach((spot, index) => expect(spot, found[index]!, isSameEntry));
    return moved;
  });

  for (const defined of [...(change.add?.names ?? []), ...(change.names ?? []), ...(change.dropNames ?? [])]) {
    const former = definitionIn(expects, defined);
    const present = definitionIn(now, relocator.definition(defined));
    if (!sameName(former && relocator.definition(former).refersTo, present?.refersTo))
      refuse(`The name ${defined.name} has changed`);
  }
  for (const { name } of change.add?.sheets ?? []) if (sheetNamed(now, name)) refuse(`A sheet ${name} has been added`);

  const removed = (change.remove?.sheets ?? []).map(({ name }) => {
    const sheet = sheetNow(name);
    for (const address of Object.keys({ ...sheetNamed(expects, name)?.cells, ...sheet.cells }))
      expect({ sheet: name, address }, { sheet: sheet.name, address }, isSameEntry);
    return sheet;
  });
  const user = removed.length > 0 && !change.isFinal && dependant(now, removed, cellsWritten({ edits }));
  if (user) refuse(`${describeSpot(user)} has started to depend on it`, user);

  const rename = change.rename?.map((each) => ({ ...each, sheet: sheetNow(each.sheet).name }));
  for (const { to } of rename ?? []) {
    const holder = sheetNamed(now, to);
    if (holder && !removed.includes(holder) && !rename?.some(({ sheet }) => sheet === holder.name))
      refuse(`A sheet ${to} has been added`);
  }

  const close = change.close?.map((line) => {
    const { sheet, address } = spotNow(spotOn(line));
    const found = { ...line, sheet, index: areaOf(address)[SIDES[line.direction]] };
    const holder = userOf(now, found);
    return holder ? refuse(`${describeSpot(holder)} has started to depend on ${describeLine(found)}`, holder) : found;
  });

  const placed = ({ sheet, cleared, ...rest }: Layout): Layout => {
    const rangeNow = (address?: string) => address && spotNow({ sheet, address }).address;
    return { ...rest, sheet: sheetNow(sheet).name, cleared: rangeNow(cleared) };
  };

  return {
    ...change,
    rename,
    close,
    edits,
    drawings: change.drawings?.flatMap((each) => {
      const [corner, stamp] = [each.address, each.stampAt].map((address) => relocator.spot({ ...each, address }));
      return corner && stamp ? { ...each, ...corner, stampAt: stamp.address } : [];
    }),
    layouts: change.layouts?.map(placed),
    undoLayouts: change.undoLayouts?.map(placed),
    remove: change.remove && {
      sheets: change.remove.sheets.map((sheet) => ({ ...sheet, name: sheetNow(sheet.name).name })),
      names: change.remove.names.map((each) => relocator.definition(each)),
    },
    names: change.names?.map((each) => relocator.definition(each)),
    dropNames: change.dropNames?.map((each) => relocator.definition(each)),
    protection: Object.fromEntries(
      Object.entries(change.protection ?? {}).map(([sheet, locked]) => [sheetNow(sheet).name, locked]),
    ),
    undoDependsOn: change.undoDependsOn?.map((spot) => relocator.spot(spot) ?? spot),
    ship: change.ship && (relocator.sheet(change.ship)?.name ?? change.ship),
    select: change.select && (relocator.spot(change.select) ?? (change.add && change.select)),
  };
}
