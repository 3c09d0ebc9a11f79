/** The place on a sheet for a ship's drawing. A picture does not recalculate, so a cell says when it is out of date. */
import { result, text } from "../../../workbook/layout/cells";
import { workingLine } from "../../../workbook/layout/inputs";
import { wordsLine } from "../../../workbook/layout/phrases";
import { type Planner } from "../../../workbook/layout/planner";
import { FAULT, STYLES } from "../../../workbook/layout/styles";
import { areaOf, rangeOf } from "../../../workbook/model/address";
import { NOT_DRAWN, type Style } from "../../../workbook/model/book";

export interface Frame {
  /** It begins the names of the frame's cells: CardDrawingNow. */
  name: string;
  /** The picture's, in points. */
  width: number;
  height: number;
  /** There is room for words that can be read. */
  hasScale: boolean;
}

export const SHIP_FRAME: Frame = { name: "Drawing", width: 620, height: 162, hasScale: true };
export const CARD_FRAME: Frame = { name: "CardDrawing", width: 390, height: 96, hasScale: false };

/** The cells that the picture covers, and the one that comments on it. */
export function placeFrame(sheet: Planner, { name }: Frame, range: string, noteAt: string, ...styles: Style[]): void {
  const [corner = ""] = range.split(":");
  sheet.plan.merges.push(range);
  sheet.plan.cells[corner] = { name, label: "Where the drawing goes" };
  const label = "Whether the drawing is out of date";
  const look: Style = { bold: true, italic: false, size: 10, colour: FAULT.colour, align: "right" };
  sheet.plan.cells[noteAt] = result(`${name}Note`, `${name}Check`, { label }, ...styles, look);
}

/** What the drawing depends on, besides the lines of what is aboard. */
export const DRAWN_FROM = ["ShipName", "Flag", "HullKind", "IsArmoured", "ShipVolume"];

/** `cellOf` gives the name, on this sheet, of one of the Ship sheet's. Those lines must be laid out first. */
export function frameWorkings(sheet: Planner, { name }: Frame, cellOf: (name: string) => string): void {
  sheet.gap();
  sheet.heading({ "A:E": "The drawing" });
  // A whole number is spelt alike in every locale, and a root is seldom halfway between two.
  const size = `ROUND(SQRT(${cellOf("ShipVolume")})*SUM(${cellOf("LineCounts")}),0)`;
  workingLine(sheet, undefined, "Volume and parts, as one number", size);
  // The first two lines are the hull and the engine make, which is not drawn.
  const kinds = areaOf(sheet.plan.ranges[cellOf("LineKinds")]!);
  const shown = [...["ShipName", "Flag", "HullKind"].map(cellOf), rangeOf({ ...kinds, top: kinds.top + 2 })];
  const now = `TEXTJOIN("",TRUE,${shown.join()},N(${cellOf("IsArmoured")}),${sheet.at("B")})`;
  workingLine(sheet, `${name}Now`, "What it should show", now);
  const wanted = sheet.at("B");
  // Unlocked, so that a redraw need not lift the sheet's protection, which would clear Excel's own Undo.
  const style = { ...STYLES.working, unlocked: true };
  sheet.line({
    A: text(`What it showed when drawn (${name}Then)`, STYLES.working),
    B: { name: `${name}Then`, label: "What the drawing shows", value: NOT_DRAWN, style },
  });
  const drawn = sheet.at("B");
  wordsLine(sheet, `${name}Words`, "If they differ", "The drawing is missing or out of date.");
  const words = sheet.at("B");
  workingLine(sheet, `${name}Check`, "What to say", `IFERROR(IF(${wanted}=${drawn},"",${words}),${words})`);
}
