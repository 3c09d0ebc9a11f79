/** What every drawing of a plan has: a frame and a caption. */
import { tag, type Attributes, type Markup } from "../../../lib/text/markup";
import { counted } from "../../../lib/text/words";
import { FEET_IN_A_YARD } from "../../ship/drawing/decks";
import type { Pen } from "../../ship/drawing/pen";
import type { Point } from "../../ship/drawing/polygon";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { planOf } from "../rules/plan";

const INCHES_IN_A_FOOT = 12;

export function captionOf(design: Design, isUpright: boolean): string[] {
  const inches = Math.round(planOf(design).deckHeight * FEET_IN_A_YARD * INCHES_IN_A_FOOT);
  const [feet, over] = [Math.floor(inches / INCHES_IN_A_FOOT), inches % INCHES_IN_A_FOOT];
  return [
    "One square is one yard.",
    `A deck is ${feet} ft${over ? ` ${over} in` : ""} high.`,
    `The bow is ${isUpright ? "at the top" : "to the right"}.`,
    "The layout is not a game rule.",
  ];
}

/** It is drawn in the text's colour, on no background. */
export function framed(design: Design, pen: Pen, [width, height]: Point, more: Attributes = {}): Markup {
  const { decks, rooms } = planOf(design);
  const about = `Deck plan of ${shipName(design)}: ${counted(decks.length, "deck")} and ${counted(rooms.length, "room")}.`;
  const style = { fill: "none", stroke: "currentColor", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const viewBox = `0 0 ${width} ${Math.ceil(height)}`;
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", class: "deck-plan", viewBox, role: "img", "aria-label": about, ...more },
    tag("g", { ...style, "font-family": "Georgia,'Times New Roman',serif" }, pen.marks),
  );
}
