/** A deck plan for a portrait page, A4 or Letter. Each function throws an `InputError` for a ship that is too large. */
import { upTo } from "../../../lib/maths/numbers";
import type { Markup } from "../../../lib/text/markup";
import { paragraph } from "../../ship/drawing/paragraph";
import { Pen, shortened } from "../../ship/drawing/pen";
import type { Point } from "../../ship/drawing/polygon";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import type { Hit } from "../rules/hits";
import { planOf, type Plan } from "../rules/plan";
import { drawKey, keyFor } from "./key";
import { breadthOf, drawPanels, sizeOf, wholeOf, type View } from "./panels";
import { captionOf, framed } from "./sheet";
import { SQUARE } from "./symbols";

/** In quarters of a millimetre: 188 mm by 250 mm. `size` is that of 8-point type. */
const PAGE = { width: 752, height: 1000, margin: 6, heading: 64, size: 11.5, keyBeside: 205, keyBelow: 150 };

/** A square's side on the page: the least that can be read, enough to lie along the page, and the most that is useful. */
const [LEGIBLE, AMPLE, LARGEST] = [15, 24, 44];

const IN_A_MILLIMETRE = 4;

const INNER = PAGE.width - 2 * PAGE.margin;
const DEPTH = PAGE.height - PAGE.heading - PAGE.margin;

/** A square's side, if the key is beside the decks or takes so much of the page below them. */
function sideOf(plan: Plan, view: View, key: "beside" | number): number {
  const [across, down] = sizeOf(plan, view);
  const [width, depth] = key === "beside" ? [INNER - PAGE.keyBeside, DEPTH] : [INNER, DEPTH - key];
  return Math.min(LARGEST, width / across, depth / down);
}

const bestSideOf = (plan: Plan, view: View) =>
  Math.max(sideOf(plan, view, PAGE.keyBelow), view.isUpright ? sideOf(plan, view, "beside") : 0);

/** The ship lies as it does in the cutaway, unless standing it up makes small squares larger. */
function viewOf(plan: Plan): View {
  const [lying, upright] = [wholeOf(plan, false), wholeOf(plan, true)];
  return bestSideOf(plan, lying) >= Math.min(AMPLE, bestSideOf(plan, upright)) ? lying : upright;
}

function page(design: Design, view: View, hits: Hit[], part = ""): Markup {
  const [plan, pen] = [planOf(design), new Pen()];
  const { width, margin, heading, size, keyBeside } = PAGE;
  const [large, spread] = [size * 2, 1.25];
  const name = shortened(shipName(design).toUpperCase(), large, INNER / spread);
  pen.centred(name, width / 2, margin + large, large, { spread });

  const likely = bestSideOf(plan, view);
  const isBeside = view.isUpright && sideOf(plan, view, "beside") === likely;
  const decks = drawPanels(plan, view, Math.min(13, Math.max(8.5, (size * SQUARE) / likely)), hits);
  const key = drawKey(keyFor(plan, decks.coded, hits.length > 0), isBeside ? keyBeside - 10 : INNER, size);
  const side = sideOf(plan, view, isBeside ? "beside" : key.height + size);
  const printed = `On paper, about ${Math.round(side / IN_A_MILLIMETRE)} mm.`;
  const [scale, ...rest] = captionOf(design, view.isUpright);
  const caption = [`Deck plan${part}.`, scale!, printed, ...rest];
  paragraph(pen, caption, margin + large + 5, { margins: [margin, width - margin], size: size * 0.92 });
  const [across, down] = sizeOf(plan, view).map((squares) => squares * side) as Point;
  pen.place(decks.pen, [margin + (INNER - (isBeside ? keyBeside : 0) - across) / 2, heading], side / SQUARE);
  const corner: Point = isBeside ? [width - margin - keyBeside + 10, heading] : [margin, heading + down + size];
  pen.place(key.pen, corner, isBeside ? Math.min(1, DEPTH / key.height) : 1);
  return framed(design, pen, [width, Math.min(PAGE.height, Math.max(heading + down, corner[1] + key.height) + margin)]);
}

/** The whole ship on one page, however small its squares must be. */
export function planMarkup(design: Design, hits: Hit[] = []): Markup {
  return page(design, viewOf(planOf(design)), hits);
}

/** As many pages as it takes to be legible. Lengths of one deck overlap by two squares. */
export function planPages(design: Design, hits: Hit[] = []): Markup[] {
  const plan = planOf(design);
  if (bestSideOf(plan, viewOf(plan)) >= LEGIBLE) return [planMarkup(design, hits)];
  const {
    decks,
    span: [stern, bow],
  } = wholeOf(plan, true);
  const groups: number[][] = [];
  let free = 0;
  for (const deck of decks) {
    const breadth = breadthOf(plan, deck) * LEGIBLE;
    if (breadth > free) [free] = [INNER - PAGE.keyBeside, groups.push([])];
    groups.at(-1)!.push(deck);
    free -= breadth;
  }
  const lengths = Math.ceil((bow - stern - 2) / (Math.floor(DEPTH / LEGIBLE) - 3));
  const long = Math.ceil((bow - stern - 2) / lengths);
  const views = groups.flatMap((group) =>
    upTo(lengths).map((at): View => ({
      decks: group,
      span: [bow - (at + 1) * long - 2, bow - at * long],
      isUpright: true,
    })),
  );
  return views.map((view, at) => page(design, view, hits, `, ${at + 1} of ${views.length}`));
}

/** A file of its own, in ink on white. */
export const planFile = (design: Design, hits: Hit[] = []) =>
  `${planMarkup(design, hits).text.replace(/<svg (.*?)>/, '<svg color="#1f2a44" $1><rect width="100%" height="100%" fill="#fff"/>')}\n`;
