/** Which ship each Ship and Card sheet should have a picture of, and putting it there. */
import { attempt } from "../../../lib/attempt";
import { InputError, tidy } from "../../../lib/fields/kinds";
import { applied } from "../../../workbook/edits/applied";
import { spotNamed, type Change } from "../../../workbook/edits/change";
import { pictureOf, type PngOf, type Redrawing } from "../../../workbook/edits/redrawing";
import { referenceOf } from "../../../workbook/model/address";
import { cellAt, DRAWING, sameName, sheetNamed, type Book, type Sheet } from "../../../workbook/model/book";
import { isOlder } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { sourceName } from "../../fleet/sheets/chosenShip";
import { readFleet } from "../../fleet/sheets/fleet";
import { figureOf } from "../../ship/drawing/plate";
import type { Design } from "../../ship/rules/design";
import { shipInputs } from "../../ship/sheets/applyDesign";
import { CARD_FRAME, SHIP_FRAME, type Frame } from "../../ship/sheets/drawingFrame";
import { readInputs } from "../../ship/sheets/readDesign";

/** A frame, on the template's sheet or on a copy. */
interface Framed {
  frame: Frame;
  sheet: string;
}

const framesIn = ({ names }: Book): Framed[] =>
  [SHIP_FRAME, CARD_FRAME].flatMap((frame) =>
    names.flatMap(({ name, refersTo }) => {
      const sheet = sameName(name, `${frame.name}Then`) && referenceOf(refersTo)?.sheet;
      return sheet ? { frame, sheet } : [];
    }),
  );

/** A name in the Fleet, or else a Ship sheet. */
function subjectOf(book: Book, { frame, sheet }: Framed): { name?: string; sheet?: string } {
  if (frame === SHIP_FRAME) return { sheet };
  const names = new Names(book);
  const name = tidy(String(names.cell("CardShip", sheet)?.value ?? ""));
  return name ? { name } : { sheet: names.target(sourceName("Card"), sheet)?.sheet.name };
}

function designIn(book: Book, framed: Framed): Design {
  const { name, sheet } = subjectOf(book, framed);
  if (sheet) return readInputs(book, sheet);
  const [ship, other] = name ? readFleet(book).ships.filter(({ design }) => tidy(design.name ?? "") === name) : [];
  if (!ship || other) throw new InputError(`The sheet ${framed.sheet} has no ship to draw. Its banner says why.`);
  return ship.design;
}

function redrawingOf(book: Book, framed: Framed): Redrawing {
  const { frame, sheet } = framed;
  const at = (part: string) => spotNamed(new Names(book), frame.name + part, sheet).address;
  const { width, height } = frame;
  const picture = { width, height, ...figureOf(designIn(book, framed), frame) };
  return { sheet, address: at(""), picture, stampAt: at("Then"), stamp: { from: at("Now") } };
}

/** A ship that cannot be read keeps its old picture, of which its sheet warns. */
function tryRedrawing(book: Book, framed: Framed): Redrawing[] {
  const { value, error } = attempt(() => redrawingOf(book, framed));
  if (error && !(error instanceof InputError)) throw error;
  return value ? [value] : [];
}

export const redrawingsFor = (book: Book) => framesIn(book).flatMap((framed) => tryRedrawing(book, framed));

/** For a file: the workbook with every drawing up to date. Its formulas must have their results. */
export async function withDrawings(book: Book, pngOf: PngOf): Promise<Book> {
  const names = new Names(book);
  async function drawn(sheet: Sheet): Promise<Sheet> {
    const framed = framesIn(book).find((each) => each.sheet === sheet.name);
    const now = framed && names.cell(`${framed.frame.name}Now`, sheet.name)?.value;
    const [redrawing] = framed && typeof now === "string" ? tryRedrawing(book, framed) : [];
    if (!redrawing?.picture) return sheet;
    const cells = { ...sheet.cells };
    for (const [part, value] of Object.entries({ Then: now, Check: "", Note: "" })) {
      const address = names.target(framed!.frame.name + part, sheet.name)?.address;
      if (address && (part === "Then" || cells[address]?.formula)) cells[address] = { ...cells[address], value };
    }
    // The user may have moved ours, or copied it.
    const { address } = redrawing;
    const ours = sheet.pictures?.filter(({ name }) => name === DRAWING) ?? [];
    const old = ours.find((each) => each.address === address) ?? ours[0];
    const others = sheet.pictures?.filter((each) => each !== old) ?? [];
    return { ...sheet, cells, pictures: [...others, await pictureOf(address, redrawing.picture, pngOf)] };
  }
  return { ...book, sheets: await Promise.all(book.sheets.map(drawn)) };
}

/** Redraws a ship's sheet, and with it the Card and any other that is out of date. */
export function redraw(book: Book, ship?: string): Change {
  const isStale = ({ frame, sheet }: Framed) => !!new Names(book).cell(`${frame.name}Check`, sheet)?.value;
  const drawings = framesIn(book).flatMap((framed) => {
    if (framed.sheet === ship) return redrawingOf(book, framed);
    return framed.frame === CARD_FRAME || isStale(framed) ? tryRedrawing(book, framed) : [];
  });
  return { title: "redrawing", ship, drawings };
}

/** A change that the pane makes, with the drawings that it alters. One Undo takes back both. */
export function withItsDrawings(change: Change, before: Book): Change {
  const { add, edits = [], names = [] } = change;
  const isTouched = (sheet = "") => edits.some((edit) => edit.sheet === sheet) || !!(add && sheetNamed(add, sheet));
  const isPointed = names.some(({ name }) => name === sourceName("Card"));
  const candidates = framesIn({ ...before, names: [...before.names, ...(add?.names ?? [])] });
  // An upgrade's sheets are not whole until its last step.
  if (change.isFinal || isOlder(before) || !(isPointed || candidates.some(({ sheet }) => isTouched(sheet))))
    return change;
  const after = applied(before, change);
  // What a formula in an input will give is not known yet, so that drawing waits for a redraw.
  const isUnsettled = ({ sheet = "" }) =>
    isTouched(sheet) && shipInputs(after, sheet).some((spot) => cellAt(after, spot)?.formula);
  const drawings = framesIn(after)
    .filter((each) => !isUnsettled(subjectOf(after, each)))
    .filter((each) => isTouched(each.sheet) || isTouched(subjectOf(after, each).sheet) || isPointed)
    .flatMap((framed) => {
      const [was] = sheetNamed(before, framed.sheet) ? tryRedrawing(before, framed) : [];
      // Choosing the Card's ship again is a way to ask for its drawing.
      const isAsked = framed.frame === CARD_FRAME && isTouched(framed.sheet);
      return tryRedrawing(after, framed).filter(({ picture }) => isAsked || picture?.svg !== was?.picture?.svg);
    });
  return { ...change, drawings };
}
