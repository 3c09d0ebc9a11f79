/** How a plain formula finds a place: in the workbook's Table, or among the book's. */
import { nameOf } from "../../../lib/rules/constants";
import { byWord, respelled, type Given } from "../../../workbook/functions/given";
import { CONSTANTS, USUAL_RULES } from "../../catalogue/constants";
import { PLACE, PLANET_NAMES, siteOf, type Site } from "../rules/places";
import { rowOfPlace } from "../sheets/places";

/** Its planet's orbit, a number that tells that planet from others, and how far it is from that planet. */
export function placeFormulas(given: Given, parameter: string): Record<"orbit" | "planet" | "fromPlanet", string> {
  if (given.hasTables) {
    // INDEX would take a row of 0 for all of them.
    const rowOf = (name: string) => `MATCH(${rowOfPlace(`TRIM(${name})`)},Places[Row],0)`;
    const other = respelled(given, parameter, PLACE);
    const row = other === parameter ? rowOf(parameter) : `IFERROR(${rowOf(parameter)},${rowOf(other)})`;
    const planet = `INDEX(Places[Planet],${row})`;
    return { orbit: `INDEX(Places[Orbit],${planet})`, planet, fromPlanet: `INDEX(Places[From planet],${row})` };
  }
  const of = (formula: (site: Site) => string | number) =>
    byWord(given, parameter, PLACE, (place) => formula(siteOf(place, USUAL_RULES)));
  return {
    orbit: of(({ planet: { name, orbit } }) =>
      CONSTANTS.has(nameOf(name, "orbit")) ? given.rule(nameOf(name, "orbit")) : orbit,
    ),
    planet: of(({ planet }) => PLANET_NAMES.findIndex((name) => name === planet.name)),
    fromPlanet: of(({ name, fromPlanet }) => (name === "Moon" ? given.rule("MoonDistance") : fromPlanet)),
  };
}
