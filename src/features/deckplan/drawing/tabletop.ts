/** A deck plan for a virtual tabletop. The grid starts at the top left corner, and every deck is on it. */
import { paragraph } from "../../ship/drawing/paragraph";
import { Pen, shortened } from "../../ship/drawing/pen";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import type { Hit } from "../rules/hits";
import { planOf } from "../rules/plan";
import { drawKey, keyFor } from "./key";
import { drawPanels, sizeOf, wholeOf } from "./panels";
import { captionOf, framed } from "./sheet";
import { SQUARE } from "./symbols";

/** The usual sizes of a square: Roll20's, and Foundry's. */
export const PIXELS = [70, 100] as const;
export type Pixels = (typeof PIXELS)[number];

const SIZE = 8;

/** In squares. The key needs this much, however short the ship. */
const LEAST_WIDTH = 16;

/** The SVG, and the width in pixels at which to draw it. */
export function tabletopOf(design: Design, pixels: Pixels, hits: Hit[] = []) {
  const [plan, pen] = [planOf(design), new Pen()];
  const view = wholeOf(plan, false);
  const [long, deep] = sizeOf(plan, view);
  const across = Math.max(LEAST_WIDTH, long);
  const width = across * SQUARE;
  pen.centred(shortened(shipName(design).toUpperCase(), 2 * SIZE, width / 1.4), width / 2, 26, 2 * SIZE, {
    spread: 1.25,
  });
  const margins: [number, number] = [SQUARE / 2, width - SQUARE / 2];
  const top = Math.ceil(paragraph(pen, captionOf(design, false), 28, { margins, size: SIZE }) / SQUARE);
  const decks = drawPanels(plan, view, SIZE, hits);
  pen.place(decks.pen, [Math.floor((across - long) / 2) * SQUARE, top * SQUARE]);
  const key = drawKey(keyFor(plan, decks.coded, hits.length > 0), width - SQUARE, SIZE);
  pen.place(key.pen, [SQUARE / 2, (top + deep) * SQUARE + SIZE]);
  const down = top + deep + Math.ceil((key.height + 2 * SIZE) / SQUARE);
  const svg = framed(design, pen, [width, down * SQUARE], { color: "#000" }).text;
  return { svg, width: across * pixels, squares: `${across} by ${down} squares of ${pixels} pixels` };
}
