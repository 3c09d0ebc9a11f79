/** The side view divided into compartments, whose areas are in proportion to their volumes. */
import { sum } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import type { Rules } from "../../catalogue/constants";
import { componentLines } from "../rules/components";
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
  outline: Polygon;
}

/** Less than this share of the ship is too small to draw. */
const LEAST = 1e-5;

export function compartmentsOf(design: Design, rules: Rules, side: Polygon): Compartment[] {
  const lines = componentLines(design, rules);
  const whole = sum(lines.map(({ volume }) => volume));
  const roomOf = (input?: DesignKey): Room =>
    input ? (keysOf(ROOMS).find((key) => ROOMS[key].inputs.includes(input)) ?? "lockers") : "extra";
  const spacesFor = (room: Room): Omit<Compartment, "outline">[] => {
    const own = lines.filter(({ input }) => roomOf(input) === room);
    if (room === "extra") return own.map(({ label, volume }) => ({ room, label, volume }));
    return [{ room, label: ROOMS[room].label, volume: sum(own.map(({ volume }) => volume)) }];
  };
  const bays = BAYS.map((rooms) => rooms.flatMap(spacesFor).filter(({ volume }) => volume > whole * LEAST)).filter(
    ({ length }) => length > 0,
  );
  const volumes = bays.map((bay) => bay.map(({ volume }) => volume));
  return slices(side, 0, volumes.map(sum)).flatMap((slice, at) =>
    slices(slice, 1, volumes[at]!).map((outline, deck) => ({ ...bays[at]![deck]!, outline })),
  );
}
