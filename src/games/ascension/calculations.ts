import { COUNT, number, tick } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import { answer, calculation, type Answer, type CalculationResult } from "../../lib/rules/calculation";
import { sourceOf } from "../../lib/rules/houseRules";
import type { Note } from "../../lib/rules/working";
import { listOf } from "../../lib/text/words";
import { USUAL_RULES, type Rules } from "./rules/constants";
import { CLASSES, fleetPoints, type Counts, type ShipClass } from "./rules/forces";
import { ASCENSION_SOURCE } from "./rules/source";
import { dronePenalty, gravityAt, realUnits } from "./rules/space";
import { POINTS } from "./rules/tables";

export const FLEET_FIELDS = Object.fromEntries(
  CLASSES.map((name) => [name, { label: name, kind: COUNT, blank: 0 }]),
) as Record<ShipClass, { label: string; kind: typeof COUNT; blank: 0 }>;

export function calculateFleet(counts: Counts, prices: Counts, rules: Rules, note: Note): CalculationResult {
  const { points, unpriced } = fleetPoints(counts, rules, prices);
  for (const name of CLASSES.filter((each) => counts[each])) {
    const pointsUnder = (ruleSet: Rules) => fleetPoints({ [name]: counts[name] }, ruleSet, prices).points;
    const source = sourceOf(pointsUnder(rules), pointsUnder(USUAL_RULES), ASCENSION_SOURCE);
    note(`${counts[name]} × ${name}`, unpriced.includes(name) ? "unpriced" : pointsUnder(rules), "", source);
  }
  const given: Answer["given"] = [
    ...keysOf(POINTS.rows).map((name): [string, number] => [name, counts[name] ?? 0]),
    ["Other classes' points", points - fleetPoints(counts, rules).points],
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

export const scaleUnder = (rules: Rules) =>
  calculation({
    title: "Gravity, drones and real units",
    fields: { inches: amount("Inches"), turns: amount("Turns"), lineOfFire: tick("A carrier has line of fire") },
    initial: { inches: 2, turns: 4 },
    calculate({ inches, turns, lineOfFire }) {
      const units = realUnits(rules);
      const real = (label: string, measure: keyof typeof units, value: number, unit: string) =>
        answer(label, value * units[measure], unit, "ASCENSIONSCALE", [
          ["On the table", value],
          ["Measure", measure],
        ]);
      return {
        answers: [
          real("As a distance", "inches", inches, "km"),
          real("As a speed", "speed", inches, "km/s"),
          real("As a thrust", "thrust", inches, "g"),
          real("The turns take", "turns", turns, "minutes"),
          answer("Gravity at that height", gravityAt(inches, rules), "inches", "ASCENSIONGRAVITY", [
            ["Inches above the surface", inches],
          ]),
          answer("Drones' modifier to hit", dronePenalty(lineOfFire, rules), "modifier", "DRONEPENALTY", [
            ["Line of fire", lineOfFire],
          ]),
        ],
      };
    },
  });
