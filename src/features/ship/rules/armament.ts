/** A ship's guns and bombs: Forgotten Futures II, sections 3.3.1 and 3.9.2. */
import type { Rules } from "../../catalogue/constants";
import type { Design } from "./design";

type Gunnery = Rules["voyage"];

export interface Shot {
  name: string;
  range: string;
  rate: string;
  burst: string;
  /** The constant for its Effect. A machine gun's is in the core rules, which we lack. */
  effect?: keyof Gunnery["fighting"];
  remark?: string;
}

export interface Gun {
  label: string;
  /** The first year in which it has seals, or whether it can always or never be used in a vacuum. */
  seals: Exclude<keyof Gunnery["seals"], "upkeep"> | boolean;
  /** What it fires, and the constant for the rounds that each gun has. A bomb is one round. */
  ammunition: string;
  rounds?: "maximBursts" | "gatlingBursts" | "cannonShells" | "eightInchShells";
  shots: Shot[];
}

export const WOUNDS = "A:I B:C C:K";

const machineGun = (name: string, remark: string): Shot[] => [{ name, range: "", rate: "", burst: "", remark }];

const shells = (
  name: string,
  range: string,
  rate: string,
  effect: "cannon" | "eightInch",
  feet: number[],
  die: string,
): Shot[] => [
  { name: `${name}, explosive`, range, rate, burst: `${feet[0]} ft`, effect },
  {
    name: `${name}, incendiary`,
    range,
    rate,
    burst: `${feet[1]} ft`,
    effect: `${effect}Incendiary`,
    remark: `Burns ${die} inches of steel a round, for ${die} rounds.`,
  },
];

/** By design key. */
export const GUNS = {
  maximGuns: {
    label: "Maxim gun",
    seals: "maxim",
    ammunition: "Maxim bursts",
    rounds: "maximBursts",
    shots: machineGun("Maxim gun", "As the core rules' machine gun."),
  },
  gatlingGuns: {
    label: "Gatling gun",
    seals: false,
    ammunition: "Gatling bursts",
    rounds: "gatlingBursts",
    shots: machineGun("Gatling gun", "As the core rules' mini gun. Each burst needs a luck roll."),
  },
  pneumaticCannon: {
    label: "Pneumatic cannon",
    seals: "cannon",
    ammunition: "Cannon shells",
    rounds: "cannonShells",
    shots: shells("Pneumatic cannon", "4 miles", "1 in 2 rounds", "cannon", [10, 15], "1D6/2"),
  },
  eightInchGuns: {
    label: "8-inch gun",
    seals: "eightInch",
    ammunition: "8-inch shells",
    rounds: "eightInchShells",
    shots: shells("8-inch gun", "7 miles", "1 in 3 rounds", "eightInch", [20, 30], "1D6"),
  },
  bombs: {
    label: "1000 lb bomb",
    seals: true,
    ammunition: "Bombs",
    shots: [{ name: "1000 lb bomb", range: "Dropped", rate: "", burst: "20 ft", effect: "bomb" }],
  },
} satisfies Partial<Record<keyof Design, Gun>>;

export type GunKey = keyof typeof GUNS;

/** For a ship with no year, gives the first year in which the gun can fire in a vacuum. */
export function inVacuum({ seals }: Gun, year: number | undefined, rules: Rules): string {
  if (typeof seals === "boolean") return seals ? "Yes" : "Never";
  const from = rules.voyage.seals[seals];
  return year === undefined ? `From ${from}` : year >= from ? "Yes" : `Not till ${from}`;
}

export function roundsAboard(design: Design, key: GunKey, rules: Rules): number {
  const { rounds }: Gun = GUNS[key];
  return design[key] * (rounds ? rules[rounds] : 1);
}
