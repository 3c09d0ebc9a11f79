/** The kinds of room, what goes in each, and where it belongs. The cutaway and the deck plan both follow this. */
import { sum } from "../../../lib/maths/numbers";
import { grouped, keysOf } from "../../../lib/records";
import { isWeapon } from "../../catalogue/entries";
import { FITTINGS, partsOf } from "../../catalogue/fittings";
import type { Line } from "../rules/components";
import type { DesignKey } from "../rules/design";

/** A room with no deck of its own takes its turn in `FROM_THE_KEEL`. */
type Level = "lowest" | "main" | "top" | undefined;

const room = (label: string, level: Level, ...inputs: DesignKey[]) => ({ label, level, inputs });

/** From stern to bow, except that the engines go amidships, and a second ram astern. */
export const ROOMS = {
  airEngines: room("Air engines", "main", "atmosphericPairs"),
  hold: room("Hold", undefined, "cargoTons"),
  supplies: room("Supplies", undefined, "supplyWeeks"),
  engines: room("Developing engines", "lowest", "enginePairs"),
  /** A part that is like none of the book's. */
  extra: room("Extra", undefined),
  /** Holds whatever belongs to no other room. */
  lockers: room("Lockers", "main"),
  strongRoom: room("Strong room", "main", "strongRooms"),
  fourth: room("Fourth class", undefined, "fourthClass"),
  third: room("Third class", undefined, "thirdClass"),
  galley: room("Galley", "main", "people"),
  lock: room("Air lock", "main", "airLocks"),
  second: room("Second class", undefined, "secondClass"),
  boats: room("Lifeboats", "top", "lifeboats"),
  first: room("First class", undefined, "firstClass"),
  bombs: room("Bomb bay", "lowest", "bombs"),
  guns: room("Guns", "top", "maximGuns", "gatlingGuns", "pneumaticCannon", "eightInchGuns"),
  control: room("Control room", "main", "controlRoom", "navigationEngine", "radio", "telescopes"),
  ram: room("Ram", "main", "rams"),
};

export type Room = keyof typeof ROOMS;

export const BERTHS: Room[] = ["fourth", "third", "second", "first"];

export const FROM_THE_KEEL: Room[] = ["engines", "bombs", "hold", "supplies", "extra", ...BERTHS];

const INPUTS = new Map<string, DesignKey>(
  keysOf(FITTINGS).flatMap((key) => partsOf(key).map(({ label }) => [label, key])),
);

/** A part goes where the one that it is like would go. */
export function roomOf({ item }: Line): Room {
  const input = item && INPUTS.get(item.kind);
  const room = keysOf(ROOMS).find((key) => input && ROOMS[key].inputs.includes(input));
  if (room) return room;
  if (item && isWeapon(item)) return "guns";
  return item?.navigation ? "control" : input ? "lockers" : "extra";
}

/** All that the ship has of one kind of room. */
export interface Space {
  room: Room;
  label: string;
  /** Cubic yards. */
  volume: number;
  /** How many parts it holds. */
  count: number;
  lines: Line[];
}

/** In cubic yards. A club's part that is smaller shares the room of any part that it is like. */
const ROOM_OF_ITS_OWN = 2;

/** From stern to bow. Some may have no volume. */
export function spacesOf(lines: Line[]): Space[] {
  const byRoom = grouped(lines, roomOf);
  return keysOf(ROOMS).flatMap((room) => {
    const all = byRoom.get(room) ?? [];
    const isApart = (line: Line) =>
      room === "extra" || (!line.part && !isBooks(line) && (line.volume >= ROOM_OF_ITS_OWN || all.length === 1));
    const space = (label: string, own: Line[]): Space => {
      const total = (key: "volume" | "count") => sum(own.map((line) => line[key]));
      return { room, label, volume: total("volume"), count: total("count"), lines: own };
    };
    const shared = all.filter((line) => !isApart(line));
    const apart = all.filter(isApart).map((line) => space(line.label, [line]));
    return shared.length > 0 ? [...apart, space(ROOMS[room].label, shared)] : apart;
  });
}

const isBooks = ({ item }: Line) => !!item && INPUTS.has(item.name);
