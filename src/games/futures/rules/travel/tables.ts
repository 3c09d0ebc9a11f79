/** The figures of travel: Forgotten Futures II, section 3.8. */
import { constants, FACTOR, table } from "../../../../core/figures";
import { ONE_G } from "../../../../core/units";
import { TRAVEL } from "../source";

export const PLANETS = table({
  title: "Orbits",
  source: TRAVEL,
  columns: { orbit: { label: "From the Sun", unit: "million miles", kind: FACTOR } },
  rows: {
    Mercury: { label: "Mercury", figures: [36.3] },
    Venus: { label: "Venus", figures: [67] },
    Earth: { label: "Earth", figures: [93] },
    Mars: { label: "Mars", figures: [139.5] },
    Jupiter: { label: "Jupiter", figures: [483.6] },
    Saturn: { label: "Saturn", figures: [883.5] },
    Uranus: { label: "Uranus", figures: [1767] },
    Neptune: { label: "Neptune", figures: [2790] },
    Pluto: {
      label: "Pluto",
      figures: [3673.5],
      standing: "house default",
      note: "39.5 times Earth's. The 1994 figure is lost.",
    },
  },
});

export const TRAVEL_CONSTANTS = constants({
  title: "Travel",
  source: TRAVEL,
  constants: {
    gravity: {
      label: "One g",
      value: ONE_G,
      unit: "feet a second, each second",
      kind: FACTOR,
      standing: "ruling",
      note: "Gives the printed tables.",
    },
    moonDistance: {
      label: "Earth to the Moon",
      value: 0.239,
      unit: "million miles",
      kind: FACTOR,
      standing: "ruling",
      note: "Otherwise the Moon shares Earth's orbit.",
    },
  },
});

export type Planet = keyof typeof PLANETS.rows;
