/** The values of travel: Forgotten Futures II, section 3.8. */
import { ANY_NUMBER, NAME, number, TEXT, type Field, type Filled } from "../../lib/fields/kinds";
import { AMOUNT, constants, FACTOR, table, type Authority } from "../../lib/rules/constants";
import { ONE_G } from "../../lib/text/units";
import { ENGINES, TRAVEL } from "./source";

export const PLANETS = table({
  title: "Orbits",
  list: "Places",
  source: TRAVEL,
  columns: { orbit: { label: "From the Sun", heading: "Orbit", unit: "million miles", kind: FACTOR } },
  rows: {
    Mercury: { label: "Mercury", values: [36.3] },
    Venus: { label: "Venus", values: [67] },
    Earth: { label: "Earth", values: [93] },
    Mars: { label: "Mars", values: [139.5] },
    Jupiter: { label: "Jupiter", values: [483.6] },
    Saturn: { label: "Saturn", values: [883.5] },
    Uranus: { label: "Uranus", values: [1767] },
    Neptune: { label: "Neptune", values: [2790] },
    Pluto: {
      label: "Pluto",
      values: [3673.5],
      authority: "house default",
      note: "39.5 times Earth's. The 1994 value is lost.",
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
      authority: "ruling",
      note: "Gives the printed tables.",
    },
    moonDistance: {
      label: "Earth to the Moon",
      value: 0.239,
      unit: "million miles",
      kind: FACTOR,
      authority: "ruling",
      note: "Otherwise the Moon shares Earth's orbit.",
      cell: { list: "Places", row: "Moon", heading: "Orbit" },
    },
  },
});

const rate = (label: string, value: number, unit: string, authority: Authority = "house default") =>
  ({ label, value, unit, kind: AMOUNT, authority, since: 2 }) as const;

const fare = (label: string, value: number) => rate(`${label}-class fare`, value, "£ a day");

export const TRADE = constants({
  title: "Itineraries",
  source: TRAVEL,
  constants: {
    moonRunHours: { ...rate("A planet to its moon", 10, "hours"), note: "As the book says of the Earth-Moon run." },
    firstClassFare: { ...fare("First", 16), note: "The days are those that the leg takes at 0.5 g, and at least one." },
    secondClassFare: fare("Second", 7),
    thirdClassFare: fare("Third", 3),
    fourthClassFare: fare("Fourth", 2),
    freightRate: rate("Freight", 1, "£ a ton a day"),
    weeklyWage: rate("Wages", 2, "£ a head a week"),
    portDues: rate("Port dues", 0.1, "£ a ton of ship mass"),
    exchangeShare: { ...rate("A crystal in exchange costs", 0.5, "of a new one", "printed"), source: ENGINES },
  },
});

export type Planet = keyof typeof PLANETS.rows;

export const PLACE_FIELDS = {
  name: { label: "Place", kind: NAME },
  moonOf: { label: "Moon of", kind: NAME, optional: true },
  orbit: { label: "Orbit, million miles", kind: FACTOR },
  needs: { label: "A call needs, g", kind: AMOUNT, optional: true },
  longitude: { label: "Mean longitude in 2000", kind: ANY_NUMBER, optional: true },
  motion: { label: "Degrees a century", kind: ANY_NUMBER, optional: true },
  eccentricity: { label: "Eccentricity", kind: number({ min: 0, max: 0.5 }), optional: true },
  perihelion: { label: "Longitude of perihelion", kind: ANY_NUMBER, optional: true },
  note: { label: "Note", kind: TEXT, optional: true },
} as const satisfies Record<string, Field>;

/** Where a column is not headed with its label. */
export const PLACE_HEADINGS = {
  name: "Name",
  orbit: "Orbit",
  needs: "Needs",
  longitude: "Longitude",
  motion: "Motion",
  perihelion: "Perihelion",
  eccentricity: "Ecc",
};

export type PlaceRow = Filled<typeof PLACE_FIELDS>;
