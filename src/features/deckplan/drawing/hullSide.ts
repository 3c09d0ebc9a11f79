/** What goes through the ship's side: hatches and guns. */
import { sum, upTo } from "../../../lib/maths/numbers";
import type { Point } from "../../ship/drawing/polygon";
import { countLike } from "../../ship/rules/components";
import { cheapest, shareOf, SIDES, type Side } from "../rules/floor";
import type { Plan, PlanRoom } from "../rules/plan";
import { FloorSpace, middleOfSquares } from "./floorSpace";
import type { Setting } from "./furnish";
import { platingAt } from "./shell";
import * as symbols from "./symbols";
import { SQUARE } from "./symbols";

interface Place {
  square: Point;
  side: Side;
}

/** In squares. A smaller hold is loaded through the ship. */
const LEAST_HATCHED_HOLD = 9;

/** Its squares at the ship's side, to port and then to starboard. */
function atTheSide(plan: Plan, room: PlanRoom): Place[] {
  const { squares, centre } = plan.decks[room.deck - 1]!;
  const floor = new FloorSpace(squares);
  return SIDES.flatMap((side) =>
    room.squares
      .filter(([x, y]) => !floor.has([x, y + side]) && side * (y + 0.5 - centre) >= 0)
      .map((square) => ({ square, side })),
  );
}

/** Whole squares between a room's own and the plating. The room is drawn as reaching over them. */
export function beyondOf(plan: Plan, room: PlanRoom): Point[] {
  return atTheSide(plan, room).flatMap(({ square: [x, y], side }): Point[] => {
    const isInside = (at: number) => side * (platingAt(plan, room.deck, at, side) - y - 0.5) >= 1.5;
    return isInside(x) && isInside(x + 1) ? [[x, y + side]] : [];
  });
}

export function hatchesOf(plan: Plan, room: PlanRoom): Place[] {
  const isHatched = room.room === "boats" || (room.room === "hold" && room.squares.length >= LEAST_HATCHED_HOLD);
  if (!isHatched && room.room !== "lock") return [];
  const [[middle], places] = [middleOfSquares(room.squares), atTheSide(plan, room)];
  return (isHatched ? SIDES : [places[0]?.side]).flatMap((side) => {
    const own = places.filter((place) => place.side === side);
    return cheapest(own, ({ square: [x] }) => Math.abs((x + 0.5) * SQUARE - middle)) ?? [];
  });
}

/** It follows the curve of the plating. */
export function hatch(plan: Plan, deck: number, { square: [x], side }: Place): string {
  const at = (along: number) => platingAt(plan, deck, x + along, side);
  return symbols.outerDoor((x + 0.5) * SQUARE, at(0.5) * SQUARE, (at(0.9) - at(0.1)) / 0.8);
}

/** In the drawing's units: a gun's bore, how far its breech is inside the plating, and its muzzle outside. */
const [LIGHT, NAVAL] = [
  { bore: 2.1, inside: 2, outside: 10 },
  { bore: 4.4, inside: 13, outside: 15 },
];

/** Each fires through a port in the side. A naval gun has a square to itself, and the rest share what is left. */
export function guns(plan: Plan, { room, space, entrances }: Setting): string[] {
  const gun = (x: number, side: Side, { bore, inside, outside }: typeof LIGHT) => {
    const breech = platingAt(plan, room.deck, x, side) * SQUARE - side * inside;
    return symbols.gun(x * SQUARE, breech, [0, side * (inside + outside)], bore);
  };
  const kin = plan.rooms.filter(({ lines }) => lines === room.lines);
  const naval = shareOf(countLike("eightInchGun", room.lines), kin.length, kin.indexOf(room));
  const all = atTheSide(plan, room);
  const roomy = all.filter(({ square }) => !entrances.some((each) => `${each}` === `${square}`));
  const mounts = Math.min(naval, roomy.length);
  const heavy = upTo(mounts).map((at) => roomy[Math.floor(((at + 0.5) * roomy.length) / mounts)]!);
  space.use(heavy.map(({ square }) => square));
  const places = all.filter((place) => !heavy.includes(place));
  const others = sum(room.lines.map(({ count }) => count)) - countLike("eightInchGun", room.lines);
  const light = shareOf(others, kin.length, kin.length - 1 - kin.indexOf(room)) + naval - mounts;
  const count = Math.min(light, 2 * places.length);
  return [
    ...heavy.map(({ square: [x], side }) => gun(x + 0.5, side, NAVAL)),
    ...upTo(count).map((at) => {
      const along = ((at + 0.5) * places.length) / count;
      const { square, side } = places[Math.floor(along)]!;
      return gun(square[0] + (count > places.length ? Math.max(0.25, Math.min(0.75, along % 1)) : 0.5), side, LIGHT);
    }),
  ];
}
