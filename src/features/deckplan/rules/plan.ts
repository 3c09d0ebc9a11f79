/** A ship's deck plan, as rooms on a grid of one yard. It depends on nothing but the design. */
import { InputError } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { grouped, memoisedFor } from "../../../lib/records";
import { formatNumber } from "../../../lib/text/words";
import { rulesOf } from "../../catalogue/constants";
import type { Hull } from "../../catalogue/shipTables";
import type { Deck } from "../../ship/drawing/decks";
import type { Point } from "../../ship/drawing/polygon";
import { ROOMS, type Room } from "../../ship/drawing/rooms";
import { LARGEST, stowageOf } from "../../ship/drawing/stowage";
import { shapeOf } from "../../ship/rules/catalogued";
import { componentLines, total, type Line } from "../../ship/rules/components";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { bestLayout } from "./bestLayout";
import type { Claim } from "./floor";
import { berthsIn } from "./quarters";
import { waysBetween } from "./ways";

export interface PlanRoom extends Omit<Claim, "of"> {
  id: string;
  name: string;
  /** The lowest is 1. */
  deck: number;
  squares: Point[];
  room: Room;
  /** It is for one of the club's parts, or an extra. */
  isSpecial: boolean;
  /** Its share of the berths, engines or other parts of its kind. */
  count: number;
  /** All of those parts. Rooms that share them have the same array. */
  lines: Line[];
}

/** A door between two squares, or a ladder up from the first to the second. */
export interface Way {
  rooms: [PlanRoom, PlanRoom];
  squares: [Point, Point];
}

export interface Plan {
  hull: Hull;
  /** In yards. */
  deckHeight: number;
  /** Lowest first. */
  decks: (Deck & { gangway: number })[];
  rooms: PlanRoom[];
  ways: Way[];
  /** What is aboard. */
  lines: Line[];
}

/** A ram has its squares, but is solid steel. */
const isHollow = ({ room }: PlanRoom) => room !== "ram";

const LOUNGES: Partial<Record<Room, string>> = { first: "saloon", third: "mess", fourth: "mess" };

function nameOf({ of: { room, label }, use }: Claim): string {
  if (use === "corridor") return "Corridor";
  const isBooks = label === ROOMS[room].label;
  if (use === "room") return isBooks && room === "boats" ? "Lifeboat" : label;
  const noun = use === "lounge" ? (LOUNGES[room] ?? use) : use;
  if (isBooks) return `${label.replace(" ", "-")} ${noun}`;
  return use === "cabin" ? label : `${label}, ${noun}`;
}

const idOf = (name: string) =>
  name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "room";

/** Throws an `InputError` for a ship that is too large. */
export const planOf = memoisedFor((design: Design): Plan => {
  const rules = rulesOf(design);
  const lines = componentLines(design, rules);
  const { volume } = total(lines);
  if (volume > LARGEST)
    throw new InputError(
      `${shipName(design)} is too large for a deck plan. Its volume is ${formatNumber(Math.ceil(volume))} cubic yards, and the limit is ${formatNumber(LARGEST)}.`,
    );
  const { deckHeight, decks } = stowageOf(design, rules);
  const floors = decks.map((deck) => bestLayout(deck, deck.pieces));
  const patches = floors
    .flatMap((floor, level) => floor.patches().map((cells) => ({ cells, claim: cells[0]!.claim!, deck: level + 1 })))
    .sort((a, b) => b.deck - a.deck);
  const holders = grouped(patches, ({ claim: { of, use } }) => (use === "room" || use === "cabin" ? of : undefined));
  const numbers = new Map<string, number>();
  const rooms = patches.map((patch): PlanRoom => {
    const { cells, claim, deck } = patch;
    const { of, ...rest } = claim;
    const name = nameOf(claim);
    const number = (numbers.get(idOf(name)) ?? 0) + 1;
    numbers.set(idOf(name), number);
    // Each room has one if there are enough, and the rest go by area.
    const kin = holders.get(of) ?? [];
    const all = claim.use === "cabin" ? berthsIn(of) : of.count;
    const each = Number(all >= kin.length);
    const areaTo = (end: number) => sum(kin.slice(0, end).map((other) => other.cells.length));
    const countTo = (end: number) => Math.round(((all - each * kin.length) * areaTo(end)) / areaTo(kin.length));
    const at = kin.indexOf(patch);
    return {
      ...rest,
      id: `${idOf(name)}-${number}`,
      name,
      deck,
      squares: cells.map(({ x, y }) => [x, y]),
      room: of.room,
      isSpecial: of.lines.length > 0 && (of.room === "extra" || of.label !== ROOMS[of.room].label),
      count: at < 0 ? 0 : each + countTo(at + 1) - countTo(at),
      lines: of.lines,
    };
  });
  return {
    hull: shapeOf(design),
    deckHeight,
    decks: floors.map(({ deck, gangway, cells }) => ({ ...deck, gangway, squares: cells.map(({ x, y }) => [x, y]) })),
    rooms,
    ways: waysBetween(rooms.filter(isHollow), floors),
    lines,
  };
});

/** What `deckplan --json` prints. */
export function planData(design: Design) {
  const { deckHeight, rooms, ways } = planOf(design);
  const doors = new Map(ways.map((way) => way.rooms.map(({ id }) => id)).map((pair) => [pair.join(), pair]));
  return {
    deckHeight,
    rooms: rooms.filter(isHollow).map(({ id, name, deck, squares }) => ({ id, name, deck, squares })),
    doors: [...doors.values()],
  };
}
