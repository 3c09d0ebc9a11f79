/** What each kind of ship is like. The numbers are our own. Each role is based on a ship of section 3.6. */
import type { CLASSES } from "../../../catalogue/fittings";
import type { EngineMake, Hull } from "../../../catalogue/shipTables";
import type { Sketch } from "../../../ship/rules/design";
import type { Place } from "../../../travel/rules/places";

export const GUNS = ["maximGuns", "gatlingGuns", "pneumaticCannon", "eightInchGuns"] as const;

export type Class = (typeof CLASSES)[number];
export type Gun = (typeof GUNS)[number];

/** What the ship has beyond the needs of its journey. A tight budget removes it. */
export interface Margins extends Pick<Sketch, "rams" | "armoured" | "bombs"> {
  maxAcceleration: number;
  supplyWeeks: number;
  enduranceWeeks: number;
  spareCrystals: number;
  /** Without one, the cheapest suitable make. */
  engineMake?: EngineMake;
}

export interface RoleTraits {
  type: string;
  /** Follows the destination in the ship's default name. */
  noun: string;
  /** The published ship that the role is based on. */
  after: string;
  /** Defaults for whatever the brief leaves out. */
  usual: { to: Place; passengers: number; cargoTons: number; guns: number; dense: boolean };
  /** Where passengers of no stated class go. */
  travels: Class;
  /** Guns of no stated kind are mounted in this order, over and over. */
  battery: readonly [Gun, ...Gun[]];
  hull: Hull;
  fittings: Pick<Sketch, "strongRooms" | "searchlights" | "telescopes">;
  margins: Margins;
  /** The passengers fly the ship, as the Redgraves do. */
  ownerFlown?: true;
  /** Crew besides the bridge and the engineers. */
  miners?: number;
  /** Everyone may have to go outside. Otherwise only the engineers do. */
  allDressed?: true;
  bestNavigation?: true;
}

const LIGHT_GUNS = ["maximGuns", "pneumaticCannon"] as const;
const BARE = { maxAcceleration: 0, supplyWeeks: 0, enduranceWeeks: 0, spareCrystals: 2 };

const TRAITS = {
  yacht: {
    type: "Yacht",
    noun: "yacht",
    after: "the Astronef",
    usual: { to: "Mars", passengers: 4, cargoTons: 0, guns: 4, dense: false },
    travels: "firstClass",
    battery: LIGHT_GUNS,
    hull: "cigar",
    fittings: { searchlights: 2, telescopes: 1 },
    margins: {
      maxAcceleration: 4,
      supplyWeeks: 10,
      enduranceWeeks: 52,
      spareCrystals: 0,
      rams: 1,
      engineMake: "Redgrave Standard",
    },
    ownerFlown: true,
    allDressed: true,
  },
  liner: {
    type: "Liner",
    noun: "packet",
    after: "the Orion",
    usual: { to: "Ganymede", passengers: 60, cargoTons: 50, guns: 0, dense: false },
    travels: "secondClass",
    battery: LIGHT_GUNS,
    hull: "cylinder",
    fittings: { strongRooms: 1, searchlights: 2, telescopes: 2 },
    margins: BARE,
  },
  freighter: {
    type: "Freighter",
    noun: "trader",
    after: "the Shanghai Princess",
    usual: { to: "Moon", passengers: 0, cargoTons: 300, guns: 0, dense: true },
    travels: "secondClass",
    battery: LIGHT_GUNS,
    hull: "cylinder",
    fittings: { searchlights: 1, telescopes: 1 },
    margins: BARE,
  },
  miner: {
    type: "Mining ship",
    noun: "prospector",
    after: "the Steel Baron",
    usual: { to: "Ceres", passengers: 0, cargoTons: 150, guns: 2, dense: true },
    travels: "thirdClass",
    battery: LIGHT_GUNS,
    hull: "cylinder",
    fittings: { searchlights: 4, telescopes: 1 },
    margins: {
      maxAcceleration: 2.5,
      supplyWeeks: 26,
      enduranceWeeks: 26,
      spareCrystals: 1,
      armoured: true,
      engineMake: "Redgrave Standard",
    },
    miners: 3,
    allDressed: true,
  },
  warship: {
    type: "Warship",
    noun: "guardship",
    after: "HMS Nova",
    usual: { to: "Moon", passengers: 0, cargoTons: 50, guns: 6, dense: true },
    travels: "fourthClass",
    battery: ["eightInchGuns", "gatlingGuns", "gatlingGuns"],
    hull: "brick",
    fittings: { searchlights: 2, telescopes: 1 },
    margins: {
      maxAcceleration: 4,
      supplyWeeks: 10,
      enduranceWeeks: 26,
      spareCrystals: 4,
      bombs: 6,
      engineMake: "Rolls Royce",
    },
    allDressed: true,
  },
  explorer: {
    type: "Exploratory ship",
    noun: "explorer",
    after: "the Stella",
    usual: { to: "Neptune", passengers: 2, cargoTons: 20, guns: 4, dense: true },
    travels: "firstClass",
    battery: LIGHT_GUNS,
    // The Stella is a cylinder, but the book calls the cigar ideal for exploring.
    hull: "cigar",
    fittings: { searchlights: 2, telescopes: 2 },
    margins: {
      maxAcceleration: 4,
      supplyWeeks: 52,
      enduranceWeeks: 100,
      spareCrystals: 4,
      engineMake: "Redgrave Superlative",
    },
    ownerFlown: true,
    allDressed: true,
    bestNavigation: true,
  },
} as const satisfies Record<string, RoleTraits>;

export type Role = keyof typeof TRAITS;

export const ROLES: Record<Role, RoleTraits> = TRAITS;
