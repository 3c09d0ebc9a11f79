/** Doors and ladders: enough to reach every room, by corridors and open rooms wherever there is a choice. */
import { sum } from "../../../lib/maths/numbers";
import { grouped } from "../../../lib/records";
import type { Point } from "../../ship/drawing/polygon";
import { cheapest, type Floor } from "./floor";
import type { PlanRoom, Way } from "./plan";

/** How unwelcome it is to pass through a room. */
function privacyOf({ use, isOpen, room }: PlanRoom): number {
  if (use === "corridor") return 0;
  if (isOpen) return use === "lounge" ? 1 : use === "cabin" || room === "control" ? 5 : 3;
  if (use === "washroom" || room === "strongRoom" || room === "boats") return 90;
  return use === "cabin" || room === "lock" ? 60 : 25;
}

/** In yards. A long ship has several ladders between each pair of decks. */
const BETWEEN_LADDERS = 9;

const isLadder = ({ rooms: [a, b] }: Way) => a.deck !== b.deck;

/** Every place where two rooms meet. */
function meetings(rooms: PlanRoom[]): Way[] {
  const keyOf = (deck: number, [x, y]: Point) => `${deck} ${x} ${y}`;
  const owners = new Map(rooms.flatMap((room) => room.squares.map((square) => [keyOf(room.deck, square), room])));
  return rooms.flatMap((room) =>
    room.squares.flatMap(([x, y]) =>
      (
        [
          [0, 1, 0],
          [0, 0, 1],
          [1, 0, 0],
        ] as const
      ).flatMap(([up, along, across]): Way[] => {
        const square: Point = [x + along, y + across];
        const other = owners.get(keyOf(room.deck + up, square));
        return other && other !== room ? [{ rooms: [room, other], squares: [[x, y], square] }] : [];
      }),
    ),
  );
}

export function waysBetween(rooms: PlanRoom[], floors: Floor[]): Way[] {
  const offGangway = ({ rooms: pair, squares }: Way) =>
    sum(pair.map(({ deck }, end) => Math.abs(squares[end]![1] - floors[deck - 1]!.gangway)));
  const privacy = (way: Way) => sum(way.rooms.map(privacyOf));
  const all = meetings(rooms);
  const walls = grouped(
    all.filter((way) => !isLadder(way)),
    ({ rooms: pair }) =>
      pair
        .map(({ id }) => id)
        .sort()
        .join(),
  );
  const doors = [...walls.values()]
    .map((wall) => cheapest(wall, (way) => offGangway(way) + Math.abs(wall.indexOf(way) - wall.length / 2 + 0.4) / 99)!)
    .sort((a, b) => privacy(a) - privacy(b) || offGangway(a) - offGangway(b));

  // Rooms that are joined share a leader.
  const leaders = new Map<PlanRoom, PlanRoom>();
  const leaderOf = (room: PlanRoom): PlanRoom => (leaders.has(room) ? leaderOf(leaders.get(room)!) : room);
  const ways: Way[] = [];
  for (const door of doors) {
    const [a, b] = door.rooms.map(leaderOf) as [PlanRoom, PlanRoom];
    const isThoroughfare = door.rooms.every(({ isOpen }) => isOpen) && offGangway(door) === 0;
    if (a !== b) leaders.set(...([a, b].sort((p, q) => privacyOf(q) - privacyOf(p)) as [PlanRoom, PlanRoom]));
    if (a !== b || isThoroughfare) ways.push(door);
  }

  const used = new Set(ways.flatMap((way) => way.rooms.map(({ deck }, end) => `${deck} ${way.squares[end]}`)));
  for (const shafts of grouped(all.filter(isLadder), ({ rooms: [lower] }) => lower.deck).values()) {
    const [first, last] = [Math.min, Math.max].map((end) =>
      end(...shafts.map(({ squares }) => squares[0][0])),
    ) as Point;
    const count = Math.max(last - first > BETWEEN_LADDERS ? 2 : 1, Math.round((last - first) / (2 * BETWEEN_LADDERS)));
    for (let index = 0; index < count; index++) {
      const x = first + ((last - first) * (index + 0.5)) / count;
      const placesOf = (way: Way) => way.rooms.map(({ deck }) => `${deck} ${way.squares[0]}`);
      const isTaken = (way: Way) => placesOf(way).some((place) => used.has(place));
      const costOf = (way: Way) =>
        privacy(way) + offGangway(way) * 2.5 + Math.abs(way.squares[0][0] - x) * 0.7 + (isTaken(way) ? 9 : 0);
      const ladder = cheapest(shafts, costOf)!;
      const isNear = (other: Way) =>
        shafts.includes(other) && Math.abs(other.squares[0][0] - ladder.squares[0][0]) < BETWEEN_LADDERS / 2;
      if (index > 0 && (isTaken(ladder) || ways.some(isNear) || !ladder.rooms.every(({ isOpen }) => isOpen))) continue;
      for (const place of placesOf(ladder)) used.add(place);
      ways.push(ladder);
    }
  }
  return ways;
}

export const laddersOf = (ways: Way[]) => ways.filter(isLadder);
export const doorsOf = (ways: Way[]) => ways.filter((way) => !isLadder(way));
