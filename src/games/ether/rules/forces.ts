/** The flyers and guns that a duel is fought with. Their statistics are in books we do not have, so the examples are our own. */
import { Carried } from "../../../features/campaign/rules/damage";
import type { Setup } from "../../../lib/dice/game";
import {
  checkDistinct,
  InputError,
  number,
  oneOf,
  TEXT,
  tidy,
  whole,
  YES_OR_NO,
  type Field,
  type Filled,
} from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { quoted } from "../../../lib/text/words";

export const SIDES = ["Red", "Blue"] as const;
export type Side = (typeof SIDES)[number];

export const MOST_FLYERS = 12;

export const FLYER_FIELDS = {
  name: { label: "Flyer", kind: TEXT },
  side: { label: "Side", kind: oneOf([...SIDES, "Ashore"], { Ashore: ["none"] }), blank: "Ashore" },
  etherSpeed: { label: "Ether Speed", kind: number({ min: 0, max: 100 }) },
  pilotSkill: { label: "Pilot skill", kind: whole(0, 20) },
  reliability: { label: "Engine Reliability", kind: whole(0, 20), blank: 0 },
  hullSize: { label: "Hull Size", kind: whole(1, 100) },
  hullBoxes: { label: "Hull boxes", kind: whole(1, 1000) },
  armour: { label: "Armour", kind: whole(0, 100), blank: 0 },
  crew: { label: "Crew", kind: whole(1, 10_000) },
  batteries: { label: "Batteries", kind: YES_OR_NO, blank: false },
} as const satisfies Record<string, Field>;

/** Why a kind of weapon is useless in space. Undefined if it works. */
export const USELESS = {
  cannon: undefined,
  rocket: undefined,
  "machine gun": "it cannot harm an enclosed flyer",
  shrapnel: "it cannot harm an enclosed flyer",
  liftwood: "liftwood does not work in space",
  dropped: "nothing falls in space",
};

/** The quarters that a gun covers. Each is a quarter circle, centred on the bow, the stern or a beam. */
export const ARCS = {
  fore: ["fore"],
  aft: ["aft"],
  port: ["port"],
  starboard: ["starboard"],
  "fore and sides": ["fore", "port", "starboard"],
  "aft and sides": ["aft", "port", "starboard"],
  "all round": ["fore", "aft", "port", "starboard"],
};

export const GUN_FIELDS = {
  flyer: { label: "Aboard", kind: TEXT },
  name: { label: "Gun", kind: TEXT },
  kind: {
    label: "Kind",
    kind: oneOf(keysOf(USELESS), {
      rocket: ["rockets"],
      "machine gun": ["machinegun"],
      liftwood: ["smutts torpedo", "tether mine"],
      dropped: ["bomb"],
    }),
    blank: "cannon",
  },
  arc: {
    label: "Arc",
    kind: oneOf(keysOf(ARCS), { fore: ["bow", "forward"], aft: ["stern"], "all round": ["turret", "all"] }),
  },
  close: { label: "Close range", kind: whole(0, 100) },
  long: { label: "Long range", kind: whole(0, 100) },
  penetration: { label: "Penetration", kind: whole(0, 100), blank: 0 },
  damage: { label: "Damage Value", kind: whole(1, 100) },
} as const satisfies Record<string, Field>;

export type FlyerRow = Filled<typeof FLYER_FIELDS>;
export type GunRow = Filled<typeof GUN_FIELDS>;

export const EXAMPLE_FLYERS: FlyerRow[] = [
  {
    name: "Kestrel",
    side: "Red",
    etherSpeed: 2.6,
    pilotSkill: 4,
    reliability: 2,
    hullSize: 3,
    hullBoxes: 8,
    armour: 1,
    crew: 12,
    batteries: true,
  },
  {
    name: "Bulwark",
    side: "Blue",
    etherSpeed: 1.8,
    pilotSkill: 3,
    reliability: 0,
    hullSize: 5,
    hullBoxes: 10,
    armour: 2,
    crew: 20,
    batteries: false,
  },
  {
    name: "Gadfly",
    side: "Ashore",
    etherSpeed: 3,
    pilotSkill: 5,
    reliability: 0,
    hullSize: 1,
    hullBoxes: 3,
    armour: 0,
    crew: 4,
    batteries: false,
  },
];

const gun = (
  flyer: string,
  name: string,
  arc: GunRow["arc"],
  close: number,
  long: number,
  penetration: number,
  damage: number,
  kind: GunRow["kind"] = "cannon",
) => ({ flyer, name, kind, arc, close, long, penetration, damage });

export const EXAMPLE_GUNS: GunRow[] = [
  gun("Kestrel", "Long gun", "fore and sides", 4, 8, 3, 2),
  gun("Kestrel", "Stern chaser", "aft and sides", 3, 6, 2, 2),
  gun("Kestrel", "Deck Maxim", "all round", 1, 2, 0, 1, "machine gun"),
  gun("Bulwark", "Heavy gun", "fore", 3, 7, 4, 3),
  gun("Bulwark", "Port gun", "port", 3, 6, 1, 1),
  gun("Bulwark", "Starboard gun", "starboard", 3, 6, 1, 1),
  gun("Gadfly", "Rocket rack", "fore", 2, 4, 2, 2, "rocket"),
];

export interface DuelSetup extends Setup {
  flyers: (FlyerRow & Carried & { side: Side; guns: Omit<GunRow, "flyer">[] })[];
}

/** Puts the guns aboard the flyers that have a side. */
export function armFlyers(flyers: FlyerRow[], guns: GunRow[]): DuelSetup["flyers"] {
  checkDistinct("flyers", flyers);
  const stray = guns.find((each) => !flyers.some(({ name }) => tidy(name) === tidy(each.flyer)));
  if (stray)
    throw new InputError(`The gun ${quoted(stray.name)} is aboard ${quoted(stray.flyer)}, but no flyer has that name.`);
  const short = guns.find(({ close, long }) => long < close);
  if (short) throw new InputError(`The gun ${quoted(short.name)} has a long range shorter than its close range.`);

  const fighting = flyers.flatMap(({ side, ...flyer }) =>
    side === "Ashore"
      ? []
      : {
          ...flyer,
          side,
          guns: guns.filter((each) => tidy(each.flyer) === tidy(flyer.name)).map(({ flyer: _, ...rest }) => rest),
        },
  );
  const empty = SIDES.find((side) => !fighting.some((flyer) => flyer.side === side));
  if (empty)
    throw new InputError(
      `No flyer that can fight is on the ${empty} side. Set a flyer's Side to ${empty} in the table of flyers.`,
    );
  if (fighting.length > MOST_FLYERS)
    throw new InputError(
      `A duel takes at most ${MOST_FLYERS} flyers, and the table has ${fighting.length} with a side.`,
    );
  return fighting;
}
