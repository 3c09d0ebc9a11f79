/** The figures of ether flight: Some Notes on the Ether. */
import { AMOUNT, table } from "../figures";
import { ETHER } from "../sources";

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
