/** The figures of ether flight: Some Notes on the Ether. */
import { AMOUNT, constants, table } from "../../../core/figures";
import { whole } from "../../../core/kinds";
import { ETHER } from "./source";

export const ETHER_PORTS = table({
  title: "Ether Speed needed",
  source: ETHER,
  columns: { etherSpeed: { label: "To match", unit: "Ether Speed", kind: AMOUNT } },
  rows: {
    "Earth orbit": { label: "Earth orbit", figures: [0.6], note: "Earth's escape velocity." },
    Mars: { label: "Mars", figures: [1.3] },
    Earth: { label: "Earth", figures: [1.6] },
    Venus: { label: "Venus", figures: [2] },
    Mercury: { label: "Mercury", figures: [2.6] },
  },
});

export type EtherPort = keyof typeof ETHER_PORTS.rows;

const houseDefault = { standing: "house default" } as const;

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
      standing: "ruling",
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
