/** One deck, furnished and lettered. */
import { upTo } from "../../../lib/maths/numbers";
import { tag } from "../../../lib/text/markup";
import { Pen } from "../../ship/drawing/pen";
import type { Point } from "../../ship/drawing/polygon";
import { countLike } from "../../ship/rules/components";
import { cheapest } from "../rules/floor";
import type { Hit } from "../rules/hits";
import type { Plan, PlanRoom } from "../rules/plan";
import { doorsOf, laddersOf } from "../rules/ways";
import { FloorSpace, middleOfSquares } from "./floorSpace";
import { fittings, furniture } from "./furnish";
import { codesOf, labelFor, write, type Lettering } from "./labels";
import { platingAt, shell } from "./shell";
import * as symbols from "./symbols";
import { SQUARE, THIN } from "./symbols";

/** Its squares at the ship's side, each with the side that it is on. */
function atTheSide(plan: Plan, { deck, squares }: PlanRoom) {
  const floor = new FloorSpace(plan.decks[deck - 1]!.squares);
  return squares.flatMap(([x, y]) =>
    [-1, 1]
      .filter((side) => !floor.has([x, y + side]) && side * (y + 0.5 - plan.decks[deck - 1]!.centre) >= 0)
      .map((side) => ({ square: [x, y] as Point, side, plating: platingAt(plan, deck, x + 0.5, side) * SQUARE })),
  );
}

function outerDoors(plan: Plan, room: PlanRoom): string[] {
  const [middle] = middleOfSquares(room.squares);
  const places = atTheSide(plan, room);
  const sides = room.room === "lock" ? [places[0]?.side] : [-1, 1];
  return sides.flatMap((side) => {
    const own = places.filter((place) => place.side === side);
    const place = cheapest(own, ({ square: [x] }) => Math.abs((x + 0.5) * SQUARE - middle));
    return place ? symbols.outerDoor((place.square[0] + 0.5) * SQUARE, place.plating) : [];
  });
}

/** Naval guns are fixed, and point forward. The rest fire through ports in the side. */
function guns(plan: Plan, room: PlanRoom, space: FloorSpace): string[] {
  const places = atTheSide(plan, room).sort((a, b) => a.side - b.side);
  const naval = room.isSpecial ? 0 : countLike("eightInchGun", plan.lines);
  const rooms = plan.rooms.filter((each) => each.room === "guns" && !each.isSpecial);
  const heavy = upTo(naval).filter((at) => rooms[at % rooms.length] === room);
  const barrels = heavy.flatMap(() => {
    const block = cheapest(
      [3, 2].flatMap((long) => space.blocks(long, 1)),
      ({ squares }) => -squares.length,
    );
    if (!block || space.blocks(1, 1).length <= block.squares.length) return [];
    space.use(block.squares);
    const long = block.squares.length * SQUARE;
    return symbols.gun(block.middle[0] - long / 2 + 11, block.middle[1], [long - 14, 0], 4.4);
  });
  const count = Math.min(room.count - barrels.length, 2 * places.length);
  const light = upTo(Math.max(0, count)).map((at) => {
    const along = ((at + 0.5) * places.length) / count;
    const { square, side } = places[Math.floor(along)]!;
    const x = square[0] + (count > places.length ? along % 1 : 0.5);
    return symbols.gun(x * SQUARE, platingAt(plan, room.deck, x, side) * SQUARE - side * 2, [0, side * 12], 2.1);
  });
  return [...barrels, ...light];
}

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
  const [things, solids, coded]: [string[], string[], PlanRoom[]] = [[], [], []];
  for (const room of plan.rooms.filter((each) => each.deck === deck)) {
    const space = new FloorSpace(room.squares);
    space.use(ladders.map(({ square }) => square));
    const doorways = doors.filter((door) => door.room === room).map(({ square }) => square);
    const setting = { room, space, doorways, gangway, centre };
    things.push(...fittings(setting));
    if (room.room === "guns") solids.push(...guns(plan, room, space));
    if (room.room === "lock" || room.room === "boats" || (room.room === "hold" && room.squares.length > 8))
      solids.push(...outerDoors(plan, room));
    const label = labelFor(room, codesOf(plan).get(room)!, space, lettering);
    things.push(...furniture(setting));
    if (!label) continue;
    if (label.isCode) coded.push(room);
    write(pen, label, onPage(label.at));
  }
  shell(turned, plan, deck);
  turned.marks.push(tag("path", { d: things.join(""), "stroke-width": THIN, "stroke-opacity": 0.75 }));
  turned.blot(solids);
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
