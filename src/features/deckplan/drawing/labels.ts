/** What is written in each room: its name if that fits, or else a code that the key explains. */
import { greatestOf } from "../../../lib/maths/numbers";
import { grouped, memoisedFor } from "../../../lib/records";
import { tag } from "../../../lib/text/markup";
import { d, Pen, shortened, widthOf } from "../../ship/drawing/pen";
import type { Point } from "../../ship/drawing/polygon";
import { BERTHS, type Room } from "../../ship/drawing/rooms";
import { cheapest } from "../rules/floor";
import type { Plan, PlanRoom } from "../rules/plan";
import { distance, middleOfSquares, type FloorSpace } from "./floorSpace";
import { boatIn } from "./furnish";
import { SQUARE } from "./symbols";

/** Each room's code, and a shorter name to try first. */
const BRIEF: Partial<Record<Room, [code: string, name?: string]>> = {
  airEngines: ["AE"],
  hold: ["Ho"],
  supplies: ["Su"],
  engines: ["En", "Engines"],
  lockers: ["Lk"],
  strongRoom: ["SR"],
  galley: ["Ga"],
  lock: ["AL"],
  boats: ["LB", "Boat"],
  bombs: ["BB", "Bombs"],
  guns: ["Gu"],
  control: ["CR", "Control"],
  ram: ["Ra"],
};

/** A cabin's number begins with its class, as 101 or 204. Other rooms of one name share a code. */
export const codesOf = memoisedFor(({ rooms }: Plan) => {
  const special = [
    ...new Set(rooms.filter(({ isSpecial, use }) => isSpecial && use === "room").map(({ name }) => name)),
  ];
  const cabins = grouped(rooms, ({ use, room }) => (use === "cabin" ? room : undefined));
  const codeOf = (each: PlanRoom) => {
    const { use, room, name, isSpecial } = each;
    const number = () =>
      String(cabins.get(room)!.indexOf(each) + 1).padStart(Math.max(2, String(cabins.get(room)!.length).length), "0");
    if (use === "cabin") return `${BERTHS.length - BERTHS.indexOf(room)}${number()}`;
    if (use !== "room") return { corridor: "", lounge: "Lo", washroom: "WC" }[use];
    return isSpecial ? `X${special.indexOf(name) + 1}` : name === "Hatch" ? "Ha" : BRIEF[room]![0];
  };
  return new Map(rooms.map((room) => [room, codeOf(room)]));
});

export interface Label {
  lines: string[];
  at: Point;
  size: number;
  /** It reads up the page. */
  isTurned?: boolean;
  /** It needs a line in the key. */
  isCode: boolean;
}

function namesOf({ name, use, room, isSpecial, isOpen }: PlanRoom): string[][] {
  if (use === "washroom" || (use === "cabin" && !isOpen)) return [];
  const whole = shortened(name, 1, Infinity);
  const words = whole.split(" ");
  const broken = words.slice(1).map((_, at) => [words.slice(0, at + 1).join(" "), words.slice(at + 1).join(" ")]);
  const evenest = cheapest(broken, (lines) => greatestOf(lines.map((line) => widthOf(line, 1))));
  const last = words.at(-1)!;
  const brief = use === "lounge" ? last[0]!.toUpperCase() + last.slice(1) : !isSpecial && BRIEF[room]?.[1];
  return [[whole], ...(evenest ? [evenest] : []), ...(brief ? [[brief]] : [])];
}

export interface Lettering {
  size: number;
  /** The bow is at the top of the page, so words run across the ship. */
  isUpright: boolean;
}

/** Takes its squares from `space`, as near as it can to the room's middle. */
export function labelFor(
  room: PlanRoom,
  code: string,
  space: FloorSpace,
  { size, isUpright }: Lettering,
): Label | undefined {
  if (!code) return undefined;
  const isBoat = room.room === "boats";
  const near = isBoat ? boatIn(room).middle : middleOfSquares(room.squares);
  const names = namesOf(room);
  const turned = names.filter(({ length }) => length === 1).map((lines) => ({ lines, isTurned: true, isCode: false }));
  const level = names.map((lines) => ({ lines, isTurned: false, isCode: false }));
  const tries = [...(isBoat && isUpright ? [] : level), ...turned, { lines: [code], isTurned: false, isCode: true }];
  for (const each of tries) {
    const { lines, isTurned, isCode } = each;
    const width = greatestOf(lines.map((line) => widthOf(line, size)));
    // Words may be set a little smaller to save a square, and a code as small as it must be.
    const needed = Math.ceil((width * 0.88 + 5) / SQUARE);
    for (const long of isCode ? [needed, 1] : [needed]) {
      const [along, across] = isUpright === isTurned ? [long, lines.length] : [lines.length, long];
      const block = cheapest(space.blocks(along, across), ({ middle }) => distance(middle, near));
      if (!block) continue;
      space.use(block.squares);
      const spare = isBoat ? 12 : isCode ? 4 : 5;
      return { ...each, at: isBoat ? near : block.middle, size: size * Math.min(1, (long * SQUARE - spare) / width) };
    }
  }
  // A ladder fills the room, so its code goes in a corner.
  return { lines: [code], at: [near[0] + 4, near[1] + 6], size: size * 0.6, isCode: true };
}

export function write(pen: Pen, { lines, size, isTurned }: Label, [x, y]: Point): void {
  const own = new Pen();
  lines.forEach((line, row) => own.centred(line, x, y + size * (0.33 + (row - (lines.length - 1) / 2) * 1.15), size));
  pen.marks.push(...(isTurned ? [tag("g", { transform: d`rotate(-90 ${x} ${y})` }, own.marks)] : own.marks));
}
