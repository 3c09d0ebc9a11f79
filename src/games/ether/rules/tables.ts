/** The values of ether flight: Some Notes on the Ether. */
import { whole } from "../../../lib/fields/kinds";
import { AMOUNT, constants, table } from "../../../lib/rules/constants";
import { ETHER } from "./source";

export const ETHER_PORTS = table({
  title: "Ether Speed needed",
  source: ETHER,
  columns: { etherSpeed: { label: "To match", unit: "Ether Speed", kind: AMOUNT } },
  rows: {
    "Earth orbit": { label: "Earth orbit", values: [0.6], note: "Earth's escape velocity." },
    Mars: { label: "Mars", values: [1.3] },
    Earth: { label: "Earth", values: [1.6] },
    Venus: { label: "Venus", values: [2] },
    Mercury: { label: "Mercury", values: [2.6] },
  },
});

export type EtherPort = keyof typeof ETHER_PORTS.rows;

const houseDefault = { authority: "house default" } as const;

export const DUEL_CONSTANTS = constants({
  title: "Ether duel",
  source: ETHER,
  constants: {
    openingRange: { label: "Opening range", value: 10, unit: "hexes", kind: whole(1, 100) },
    airTurns: {
      label: "Air without a greenhouse",
      value: 60,
      unit: "turns",
      kind: whole(1, 1000),
      authority: "ruling",
      note: "An hour, at a minute a turn.",
    },
    powerlessTurns: {
      label: "Life with no power or batteries",
      value: 3,
      unit: "turns",
      kind: whole(1, 1000),
      ...houseDefault,
    },
    closeHit: {
      label: "To hit at close range",
      value: 3,
      unit: "or more, on one die",
      kind: whole(1, 6),
      ...houseDefault,
    },
    longHit: {
      label: "To hit at long range",
      value: 5,
      unit: "or more, on one die",
      kind: whole(1, 6),
      ...houseDefault,
    },
    magazineBlast: { label: "A magazine's blast", value: 4, unit: "hull boxes", kind: whole(0, 1000), ...houseDefault },
  },
});

const die = (label: string, value: number, unit: string) => ({ label, value, unit, kind: whole(1, 6), since: 2 });

export const DUEL_ROLLS = constants({
  title: "Ether duel: rolls",
  source: ETHER,
  constants: {
    ramRoll: die("A ram strikes on", 4, "or less, on one die"),
    nearWakeRoll: die("A wake shakes at 1 hex on", 3, "or more, on one die"),
    farWakeRoll: die("A wake shakes at 2 hexes on", 5, "or more, on one die"),
    jetRepairRoll: die("Steering jets are repaired on", 2, "or less, on one die"),
    officerRoll: die("A cabin hit finds officers on", 6, "or more, on one die"),
  },
});

const upTo = (label: string, roll: number, note?: string) => ({ label, values: [roll], note, since: 2 });
const NEVER = "To drop a result, copy the value above it.";

export const HIT_LOCATIONS = table({
  title: "Ether duel: hit location",
  source: ETHER,
  columns: { hitUpTo: { label: "Up to", unit: "on 1D6", kind: whole(0, 6) } },
  rows: {
    Hull: upTo("Hull", 2),
    Cabin: upTo("Cabin", 4, NEVER),
    Gun: upTo("Gun", 5, "Any higher roll is a critical hit."),
  },
});

export const CRITICAL_HITS = table({
  title: "Ether duel: critical hits",
  source: ETHER,
  columns: { criticalUpTo: { label: "Up to", unit: "on 2D6", kind: whole(1, 12) } },
  rows: {
    Spinning: upTo("Spinning", 2),
    "Boiler destroyed": upTo("Boiler destroyed", 3, NEVER),
    Magazine: upTo("Magazine", 4),
    "Bridge hit": upTo("Bridge hit", 5),
    "Greenhouse hit": upTo("Greenhouse hit", 6),
    "Solar boiler hit": upTo("Solar boiler hit", 7),
    "Ether propellor hit": upTo("Ether propellor hit", 8),
    "Atmospheric propulsion hit": upTo("Atmospheric propulsion hit", 9),
    "Steering jets out": upTo("Steering jets out", 10),
    "Ether propellor destroyed": upTo("Ether propellor destroyed", 11, "Any higher roll is Spinning again."),
  },
});
