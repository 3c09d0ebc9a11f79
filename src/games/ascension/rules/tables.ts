/** The printed values of the Battle of Ascension. */
import { number, whole } from "../../../lib/fields/kinds";
import { constants, table } from "../../../lib/rules/constants";
import { ASCENSION_SOURCE } from "./source";

const INCHES = number({ min: 0, max: 200 });
const DISTANCE = number({ min: 0.1, max: 200 });
const row = (label: string, ...values: number[]) => ({ label, values, since: 2 });
const constant = (label: string, value: number, unit: string, kind = INCHES) => ({
  label,
  value,
  unit,
  kind,
  since: 2,
});

export const GRAVITY = table({
  title: "Ascension: gravity",
  source: ASCENSION_SOURCE,
  columns: {
    gravityHeight: { label: "Up to", unit: "inches up", kind: INCHES },
    gravityPull: { label: "Pull", unit: "inches", kind: INCHES },
  },
  rows: {
    first: row("First band", 0.5, 2),
    second: row("Second band", 1.5, 1),
    third: row("Third band", 3, 0.5),
    fourth: row("Fourth band", 4.5, 0.25),
  },
});

export const SCENARIO = constants({
  title: "Ascension: the scenario",
  source: ASCENSION_SOURCE,
  constants: {
    planetRadius: constant("The planet's radius", 1.5, "inches", DISTANCE),
    stationOrbit: constant("The station's orbit", 14, "inches from the centre", DISTANCE),
    stationSpeed: constant("The station moves", 0.75, "inches a turn"),
    thrustLimit: constant("Greatest Thrust", 2, "inches"),
    overthrustLimit: constant("Greatest Overthrust", 4, "inches"),
    dronesOutOfSight: constant("Drones with no line of fire", -1, "to hit", whole(-20, 0)),
    kilometresAnInch: constant("An inch is", 4000, "km", number({ min: 1, max: 1e9 })),
    minutesATurn: constant("A turn is", 15, "minutes", number({ min: 0.1, max: 1e6 })),
  },
});

export const POINTS = table({
  title: "Ascension: ships",
  source: ASCENSION_SOURCE,
  columns: { points: { label: "Points", unit: "each", kind: whole(0, 100_000) } },
  rows: {
    "Laser Escort": row("Laser Escort", 60),
    "Mine Escort": row("Mine Escort", 52),
    "Spine Escort": row("Spine Escort", 56),
    "Missile Destroyer": row("Missile Destroyer", 318),
    "Spine Destroyer": row("Spine Destroyer", 276),
    "Multi-role Destroyer": row("Multi-role Destroyer", 312),
    "Light Carrier": row("Light Carrier", 294),
  },
});
