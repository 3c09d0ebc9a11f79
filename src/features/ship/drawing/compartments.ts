/** The side view divided into compartments, whose areas are in proportion to their volumes. */
import { sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Rules } from "../../catalogue/constants";
import { isWeapon } from "../../catalogue/entries";
import { FITTINGS, partsOf } from "../../catalogue/fittings";
import { componentLines, type Line } from "../rules/components";
import type { Design, DesignKey } from "../rules/design";
import { slices, type Polygon } from "./polygon";

const room = (label: string, ...inputs: DesignKey[]) => ({ label, inputs });

const ROOMS = {
  control: room("Control room", "controlRoom", "navigationEngine", "radio", "telescopes"),
  first: room("First class", "firstClass"),
  second: room("Second class", "secondClass"),
  third: room("Third class", "thirdClass"),
  fourth: room("Fourth class", "fourthClass"),
  galley: room("Galley", "people"),
  supplies: room("Supplies", "supplyWeeks"),
  hold: room("Hold", "cargoTons"),
  strongRoom: room("Strong room", "strongRooms"),
  lock: room("Air lock", "airLocks"),
  guns: room("Guns", "maximGuns", "gatlingGuns", "pneumaticCannon", "eightInchGuns"),
  bombs: room("Bomb bay", "bombs"),
  ram: room("Ram", "rams"),
  boats: room("Lifeboats", "lifeboats"),
  airEngines: room("Air engines", "atmosphericPairs"),
  engines: room("Developing engines", "enginePairs"),
  /** Holds whatever belongs to no other room. */
  lockers: room("Lockers"),
};

export type Room = keyof typeof ROOMS | "extra";

/** From stern to bow, and each from top to bottom. The Astronef has its engines low amidships. */
const BAYS: Room[][] = [
  ["airEngines"],
  ["third", "fourth"],
  ["boats", "hold"],
  ["extra"],
  ["supplies", "engines"],
  ["galley", "strongRoom", "lockers", "lock"],
  ["first", "second"],
  ["guns", "bombs"],
  ["control"],
  ["ram"],
];

export interface Compartment {
  room: Room;
  label: string;
  /** Cubic yards. */
  volume: number;
  /** How many parts it holds. */
  count: number;
  outline: Polygon;
}

const INPUTS = new Map<string, DesignKey>(
  keysOf(FITTINGS).flatMap((key) => partsOf(key).map(({ label }) => [label, key])),
);

/** A part goes where the one that it is like would go. An extra that is like none has a room of its own. */
export function roomOf({ item }: Line): Room {
  const input = item && INPUTS.get(item.kind);
  const room = keysOf(ROOMS).find((key) => input && ROOMS[key].inputs.includes(input));
  if (room) return room;
  if (item && isWeapon(item)) return "guns";
  return item?.navigation ? "control" : input ? "lockers" : "extra";
}

/** Less than this share of the ship is too small to draw. */
const LEAST = 1e-5;

export function compartmentsOf(design: Design, rules: Rules, side: Polygon): Compartment[] {
  const lines = componentLines(design, rules);
  const whole = sum(lines.map(({ volume }) => volume));
  const spacesFor = (room: Room): Omit<Compartment, "outline">[] => {
    const own = lines.filter((line) => roomOf(line) === room);
    if (room === "extra") return own.map(({ label, volume, count }) => ({ room, label, volume, count }));
    const all = (key: "volume" | "count") => sum(own.map((line) => line[key]));
    return [{ room, label: ROOMS[room].label, volume: all("volume"), count: all("count") }];
  };
  const bays = BAYS.map((rooms) => rooms.flatMap(spacesFor).filter(({ volume }) => volume > whole * LEAST)).filter(
    ({ length }) => length > 0,
  );
  const volumes = bays.map((bay) => bay.map(({ volume }) => volume));
  return slices(side, 0, volumes.map(sum)).flatMap((slice, at) =>
    slices(slice, 1, volumes[at]!).map((outline, deck) => ({ ...bays[at]![deck]!, outline })),
  );
}
