/** A deck plan for the pane or a phone: the decks stand upright, as many to a row as can be read. */
import { greatestOf, upTo } from "../../../lib/maths/numbers";
import type { Markup } from "../../../lib/text/markup";
import { paragraph } from "../../ship/drawing/paragraph";
import { Pen } from "../../ship/drawing/pen";
import type { Design } from "../../ship/rules/design";
import type { Hit } from "../rules/hits";
import { planOf } from "../rules/plan";
import { drawKey, keyFor } from "./key";
import { breadthOf, drawPanels, sizeOf, wholeOf, type View } from "./panels";
import { captionOf, framed } from "./sheet";
import { SQUARE } from "./symbols";

const [WIDTH, SIZE] = [360, 12];

/** The most squares in a row, and the largest that one is drawn. */
const [MOST_ACROSS, LARGEST] = [22, 28];

export function narrowPlan(design: Design, hits: Hit[] = []): Markup {
  const [plan, pen] = [planOf(design), new Pen()];
  const whole = wholeOf(plan, true);
  const abreast = Math.max(1, Math.floor(MOST_ACROSS / greatestOf(whole.decks.map((deck) => breadthOf(plan, deck)))));
  const views = upTo(Math.ceil(whole.decks.length / abreast)).map((row) => ({
    ...whole,
    decks: whole.decks.slice(row * abreast, (row + 1) * abreast),
  }));
  const side = Math.min(LARGEST, WIDTH / greatestOf(views.map((view) => sizeOf(plan, view)[0])));
  let depth = paragraph(pen, captionOf(design, true), 0, { margins: [0, WIDTH], size: SIZE }) + SIZE;
  const coded = views.flatMap((view) => {
    const [across, down] = sizeOf(plan, view);
    const decks = drawPanels(plan, view, Math.min(13, (SIZE * SQUARE) / side), hits);
    pen.place(decks.pen, [(WIDTH - across * side) / 2, depth], side / SQUARE);
    depth += down * side;
    return decks.coded;
  });
  const key = drawKey(keyFor(plan, coded, hits.length > 0), WIDTH, SIZE);
  pen.place(key.pen, [0, depth]);
  return framed(design, pen, [WIDTH, depth + key.height]);
}

/** In squares. */
const CLOSE_UP = 14;

/** The part of a deck around the last of the hits. */
export function closeUp(design: Design, hits: Hit[]): Markup {
  const [plan, { room, square }] = [planOf(design), hits.at(-1)!];
  const [stern, bow] = wholeOf(plan, false).span;
  const from = Math.max(stern, Math.min(bow - CLOSE_UP, square[0] - CLOSE_UP / 2));
  const view: View = { decks: [room.deck], span: [from, from + CLOSE_UP], isUpright: false };
  const { pen } = drawPanels(plan, view, 9.5, hits);
  return framed(design, pen, [CLOSE_UP * SQUARE, sizeOf(plan, view)[1] * SQUARE]);
}
