/** One deck, furnished and lettered. */
import { tag } from "../../../lib/text/markup";
import { Pen } from "../../ship/drawing/pen";
import type { Point } from "../../ship/drawing/polygon";
import type { Hit } from "../rules/hits";
import type { Plan, PlanRoom } from "../rules/plan";
import { doorsOf, laddersOf } from "../rules/ways";
import { aislesIn } from "./aisles";
import { FloorSpace, middleOfSquares } from "./floorSpace";
import { fittings, furniture } from "./furnish";
import { beyondOf, guns, hatch, hatchesOf } from "./hullSide";
import { codesOf, labelFor, write, type Lettering } from "./labels";
import { platingAt, shell } from "./shell";
import * as symbols from "./symbols";
import { SQUARE, THIN } from "./symbols";

export interface DeckDrawing {
  pen: Pen;
  /** The rooms that are labelled with a code. */
  coded: PlanRoom[];
}

/** Upright, the origin is at the stern on the port side, and the ship runs up the page. */
export function drawDeck(plan: Plan, deck: number, lettering: Lettering, hits: Hit[]): DeckDrawing {
  const [pen, turned] = [new Pen(), new Pen()];
  const onPage = ([x, y]: Point): Point => (lettering.isUpright ? [y, -x] : [x, y]);
  const { gangway, centre } = plan.decks[deck - 1]!;
  const ends = (ways: Plan["ways"]) =>
    ways.flatMap(({ rooms, squares }) => rooms.map((room, end) => ({ room, square: squares[end]!, end })));
  const [doors, ladders] = [
    ends(doorsOf(plan.ways)),
    ends(laddersOf(plan.ways)).filter(({ room }) => room.deck === deck),
  ];
  const [things, barrels, hatches, coded]: [string[], string[], string[], PlanRoom[]] = [[], [], [], []];
  for (const room of plan.rooms.filter((each) => each.deck === deck)) {
    const space = new FloorSpace([...room.squares, ...(room.room === "control" ? beyondOf(plan, room) : [])]);
    space.use(ladders.map(({ square }) => square));
    const outer = hatchesOf(plan, room);
    const inner = [...doors, ...ladders].filter((way) => way.room === room);
    const entrances = [...inner, ...outer].map(({ square }) => square);
    const setting = { room, space, entrances, aisles: aislesIn(room, entrances, gangway), gangway, centre };
    things.push(...fittings(setting));
    if (room.room === "guns") barrels.push(...guns(plan, setting));
    hatches.push(...outer.map((place) => hatch(plan, deck, place)));
    const label = labelFor(room, codesOf(plan).get(room)!, space, lettering);
    things.push(...furniture(setting));
    if (!label) continue;
    if (label.isCode) coded.push(room);
    write(pen, label, onPage(label.at));
  }
  shell(turned, plan, deck);
  const style = { "stroke-width": THIN, "stroke-opacity": 0.75 };
  turned.marks.push(tag("path", { "data-part": "furniture", d: things.join(""), ...style }));
  turned.within("guns", (inner) => inner.blot(barrels));
  turned.within("hatches", (inner) => inner.blot(hatches));
  pen.marks.unshift(tag("g", { transform: lettering.isUpright ? "rotate(-90)" : undefined }, turned.marks));
  for (const { square, end } of ladders) {
    const [x, y] = onPage(middleOfSquares([square]));
    pen.line(symbols.ladder(x, y), THIN * 1.5);
    pen.blot(symbols.arrow(x, y, end ? -1 : 1));
  }
  hits.forEach(({ room, square, side }, index) => {
    if (room.deck !== deck) return;
    const [x, y] = onPage([(square[0] + 0.5) * SQUARE, platingAt(plan, deck, square[0] + 0.5, side) * SQUARE]);
    pen.within("hit", (inner) => markHit(inner, x, y, hits.length > 1 ? `${index + 1}` : ""));
  });
  return { pen, coded };
}

export function markHit(pen: Pen, x: number, y: number, number: string, radius?: number): void {
  pen.marks.push(tag("path", { d: symbols.burst(x, y, radius), fill: "#c4281c", "stroke-width": THIN }));
  pen.marks.push(
    tag("text", { x, y: y + 4, "font-size": 11, "text-anchor": "middle", fill: "#fff", stroke: "none" }, number),
  );
}
