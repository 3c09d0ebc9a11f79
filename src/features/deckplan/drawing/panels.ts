/** Decks, or lengths of them, set out side by side or one above another, with whole squares between. */
import { sum } from "../../../lib/maths/numbers";
import { tag } from "../../../lib/text/markup";
import { mainDeckOf } from "../../ship/drawing/decks";
import { Pen } from "../../ship/drawing/pen";
import type { Point } from "../../ship/drawing/polygon";
import type { Hit } from "../rules/hits";
import type { Plan, PlanRoom } from "../rules/plan";
import { drawDeck } from "./deck";
import type { Lettering } from "./labels";
import { SQUARE } from "./symbols";

export interface View {
  /** In the order shown. */
  decks: number[];
  /** The x at which it begins and ends. */
  span: Point;
  isUpright: boolean;
}

/** The squares left around the hull, for guns and hits, and those for a deck's title. */
const [MARGIN, TITLE] = [1, 1];

export const decksFromTheTop = ({ decks }: Plan) => decks.map((_, level) => decks.length - level);

export function wholeOf(plan: Plan, isUpright: boolean): View {
  const { bow } = plan.decks[mainDeckOf(plan.decks)]!;
  return { decks: decksFromTheTop(plan), span: [-MARGIN, Math.ceil(bow) + MARGIN], isUpright };
}

export const breadthOf = ({ decks }: Plan, deck: number) => decks[deck - 1]!.width + 2 * MARGIN;

/** In squares, across and down the page. */
export function sizeOf(plan: Plan, { decks, span: [from, to], isUpright }: View): Point {
  const breadth = sum(decks.map((deck) => breadthOf(plan, deck)));
  return isUpright ? [breadth, to - from + TITLE] : [to - from, breadth + decks.length * TITLE];
}

function titleOf({ decks }: Plan, deck: number): string {
  const main = mainDeckOf(decks) + 1;
  const level = deck === main ? "main" : deck === 1 ? "lowest" : deck === decks.length ? "top" : "";
  return decks.length > 1 && level ? `Deck ${deck}, ${level}` : `Deck ${deck}`;
}

export function drawPanels(
  plan: Plan,
  view: View,
  size: Lettering["size"],
  hits: Hit[],
): { pen: Pen; coded: PlanRoom[] } {
  const {
    span: [from, to],
    isUpright,
  } = view;
  const pen = new Pen();
  let offset = 0;
  const coded = view.decks.flatMap((deck) => {
    const drawn = drawDeck(plan, deck, { size, isUpright }, hits);
    const { centre } = plan.decks[deck - 1]!;
    const breadth = breadthOf(plan, deck);
    const port = centre - breadth / 2;
    const [x, y, left, top, width, height] = (
      isUpright ? [offset, TITLE, port, -to, breadth, to - from] : [0, offset + TITLE, from, port, to - from, breadth]
    ).map((squares) => squares * SQUARE) as [number, number, number, number, number, number];
    const title = titleOf(plan, deck);
    if (isUpright) pen.centred(title, x + width / 2, y - 4, size * 1.15, { italic: true });
    else pen.words(title, x + SQUARE / 2, y - 1, size * 1.25, { italic: true });
    // An inner svg shows only what is within its viewBox.
    const frame = { x, y, width, height, viewBox: `${left} ${top} ${width} ${height}`, "data-deck": deck };
    pen.marks.push(tag("svg", frame, drawn.pen.marks));
    offset += breadth + (isUpright ? 0 : TITLE);
    return drawn.coded;
  });
  return { pen, coded };
}
