import { answer, calculation, type Answer, type Reckoning } from "../../core/calculation";
import { COUNT, number, tick } from "../../core/kinds";
import { keysOf } from "../../core/records";
import { listOf } from "../../core/words";
import type { Note } from "../../core/working";
import { CLASSES, fleetPoints, POINTS, type Counts, type ShipClass } from "./rules/forces";
import { ASCENSION_SOURCE } from "./rules/source";
import { dronePenalty, gravityAt, REAL_UNITS } from "./rules/space";

export const FLEET_FIELDS = Object.fromEntries(
  CLASSES.map((name) => [name, { label: name, kind: COUNT, blank: 0 }]),
) as Record<ShipClass, { label: string; kind: typeof COUNT; blank: 0 }>;

export function reckonFleet(counts: Counts, prices: Counts, note: Note): Reckoning {
  const { points, unpriced } = fleetPoints(counts, prices);
  for (const name of CLASSES.filter((each) => counts[each]))
    note(
      `${counts[name]} × ${name}`,
      unpriced.includes(name) ? "unpriced" : fleetPoints({ [name]: counts[name] }, prices).points,
      "",
      ASCENSION_SOURCE,
    );
  const given: Answer["given"] = [
    ...keysOf(POINTS).map((name): [string, number] => [name, counts[name] ?? 0]),
    ["Other classes' points", points - fleetPoints(counts).points],
  ];
  return {
    answers: [answer(unpriced.length > 0 ? "Points so far (incomplete)" : "Points", points, "", "FLEETPOINTS", given)],
    remarks: [
      unpriced.length > 0 &&
        `This leaves out ${listOf(
          unpriced.map((name) => `${counts[name]} × ${name}`),
          "and",
        )}, whose points are in the base game.`,
    ],
  };
}

const amount = (label: string) => ({ label, kind: number({ min: 0, max: 10_000 }), blank: 0 }) as const;

export const SCALE = calculation({
  title: "Gravity, drones and real units",
  fields: { inches: amount("Inches"), turns: amount("Turns"), lineOfFire: tick("A carrier has line of fire") },
  initial: { inches: 2, turns: 4 },
  reckon({ inches, turns, lineOfFire }) {
    const real = (label: string, measure: keyof typeof REAL_UNITS, value: number, unit: string) =>
      answer(label, value * REAL_UNITS[measure], unit, "ASCENSIONSCALE", [
        ["On the table", value],
        ["Measure", measure],
      ]);
    return {
      answers: [
        real("As a distance", "inches", inches, "km"),
        real("As a speed", "speed", inches, "km/s"),
        real("As a thrust", "thrust", inches, "g"),
        real("The turns take", "turns", turns, "minutes"),
        answer("Gravity at that height", gravityAt(inches), "inches", "ASCENSIONGRAVITY", [
          ["Inches above the surface", inches],
        ]),
        answer("Drones' attempts to hit", dronePenalty(lineOfFire), "modifier", "DRONEPENALTY", [
          ["Line of fire", lineOfFire],
        ]),
      ],
    };
  },
});
