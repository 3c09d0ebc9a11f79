/** Where a ship can go: the planets, their moons and whatever the user adds. */
import { choice, InputError, oneOf, tidy } from "../../../lib/fields/kinds";
import { keysOf, memoisedFor } from "../../../lib/records";
import { capitalised, quoted } from "../../../lib/text/words";
import type { Rules } from "../../catalogue/constants";
import { USUAL_RULES } from "../../catalogue/constants";
import { PLANETS, type PlaceRow, type Planet } from "../../catalogue/travelTables";
import * as step from "./compiled";

export const PLANET_NAMES = keysOf(PLANETS.rows);

/** A place's name. */
export type Place = string;

/** JPL's approximate elements for 1800 to 2050, in the order of the fields. */
const ELEMENTS: Record<Planet, [number, number, number, number]> = {
  Mercury: [252.2503235, 149472.67411175, 0.20563593, 77.45779628],
  Venus: [181.9790995, 58517.81538729, 0.00677672, 131.60246718],
  Earth: [100.46457166, 35999.37244981, 0.01671123, 102.93768193],
  Mars: [-4.55343205, 19140.30268499, 0.0933941, -23.94362959],
  Jupiter: [34.39644051, 3034.74612775, 0.04838624, 14.72847983],
  Saturn: [49.95424423, 1222.49362201, 0.05386179, 92.59887831],
  Uranus: [313.23810451, 428.48202785, 0.04725744, 170.9542763],
  Neptune: [-55.12002969, 218.45945325, 0.00859048, 44.96476227],
  Pluto: [238.92903833, 145.20780515, 0.2488273, 224.06891629],
};

/** House defaults, from the real orbits. */
const FURTHER: PlaceRow[] = [
  { name: "Ceres", orbit: 257 },
  { name: "Io", moonOf: "Jupiter", orbit: 0.262 },
  { name: "Europa", moonOf: "Jupiter", orbit: 0.417 },
  { name: "Ganymede", moonOf: "Jupiter", orbit: 0.665 },
  { name: "Callisto", moonOf: "Jupiter", orbit: 1.17 },
  { name: "Titan", moonOf: "Saturn", orbit: 0.759 },
];

/** The places that need no table. */
export const PLACE = oneOf<Place>(
  [
    ...PLANET_NAMES.flatMap((planet) => (planet === "Earth" ? [planet, "Moon"] : [planet])),
    ...FURTHER.map(({ name }) => name),
  ],
  {
    Earth: ["the earth", "terra"],
    Moon: ["the moon", "luna"],
    Ceres: ["the asteroids", "asteroids", "the asteroid belt", "asteroid belt"],
  },
);

function usualRows(rules: Rules): PlaceRow[] {
  const needs: Partial<Record<Planet, number>> = {
    Earth: rules.liftOffAcceleration,
    Jupiter: rules.jovianAcceleration,
  };
  const planets = PLANET_NAMES.flatMap((name): PlaceRow[] => {
    const [longitude, motion, eccentricity, perihelion] = ELEMENTS[name];
    const planet = { name, ...rules.planets[name], needs: needs[name], longitude, motion, eccentricity, perihelion };
    return name === "Earth" ? [planet, { name: "Moon", moonOf: name, orbit: rules.moonDistance, needs: 0 }] : [planet];
  });
  return [...planets, ...FURTHER];
}

export const rowsUnder = (rules: Rules) => rules.places ?? usualRows(rules);

/** A place, with the values that it inherits from its planet. */
export interface Site {
  name: Place;
  /** Itself, unless it is a moon. */
  planet: PlaceRow;
  /** Million miles. */
  fromPlanet: number;
  /** In g. */
  needs: number;
}

/** By their names in lower case. */
export const sitesUnder = memoisedFor((rules: Rules): Map<string, Site> => {
  const rows = rowsUnder(rules);
  const byName = new Map(rows.toReversed().map((row) => [tidy(row.name), row]));
  const sites = new Map<string, Site>();
  for (const row of rows) {
    const planet = byName.get(tidy(row.moonOf ?? row.name)) ?? row;
    const fromPlanet = planet === row ? 0 : row.orbit;
    sites.set(tidy(row.name), { name: row.name, planet, fromPlanet, needs: row.needs ?? planet.needs ?? 0 });
  }
  return sites;
});

export function siteOf(place: Place, rules: Rules): Site {
  const site = sitesUnder(rules).get(tidy(place));
  if (!site)
    throw new InputError(
      `There is no place called ${quoted(place)}. Add it to the table of places, on the Travel sheet.`,
    );
  return site;
}

/** Every place that these rules know, with any built-in alternative spellings. */
export function placesUnder(rules: Rules) {
  const spellingsOf = (name: Place) => PLACE.options.find(({ value }) => tidy(value) === tidy(name))?.spellings ?? [];
  return choice<Place>(...rowsUnder(rules).map(({ name }) => [name, name, ...spellingsOf(name)] as const));
}

/** Whether engines of so many g can call there. Leaving Earth takes more than its gravity. */
export const canCallAt = ({ name, needs }: Site, g: number) =>
  step.canCall({ place: capitalised(tidy(name)), needs, thrust: g }, USUAL_RULES);

/** The name as written after "at" or "to". */
export const placeInSentence = (place: Place) => (place === "Moon" ? "the Moon" : place);
