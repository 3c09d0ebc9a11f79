/** The squares of a room that no furniture may stand on. */
import type { Point } from "../../ship/drawing/polygon";
import type { PlanRoom } from "../rules/plan";
import { FloorSpace } from "./floorSpace";

const STEPS: Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** The shortest way through a room from a square to any of `goals`. */
function wayFrom(start: Point, goals: FloorSpace, room: PlanRoom): Point[] {
  const unseen = new FloorSpace(room.squares);
  const ways = [[start]];
  for (const way of ways) {
    const [x, y] = way.at(-1)!;
    if (goals.has([x, y])) return way;
    const next = STEPS.map(([along, across]): Point => [x + along, y + across]).filter((each) => unseen.has(each));
    unseen.use(next);
    ways.push(...next.map((square) => [...way, square]));
  }
  return [start];
}

export const waysJoining = (stops: Point[], room: PlanRoom) =>
  stops.reduce((ways, stop) => [...ways, ...wayFrom(stop, new FloorSpace(ways), room)], stops.slice(0, 1));

/** The gangway, the doors, hatches and ladders, and the shortest ways that join them all. */
export const aislesIn = (room: PlanRoom, entrances: Point[], gangway: number) =>
  waysJoining([...(room.isOpen ? room.squares.filter(([, y]) => y === gangway) : []), ...entrances], room);
