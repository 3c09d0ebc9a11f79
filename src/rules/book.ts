/** Every table and constant together: as the books have them, or patched with house rules. */
import { DUEL_CONSTANTS, ETHER_PORTS } from "./ether/tables";
import { constantValues, rowsOf, tableValues, type Figure, type Group, type HouseRules } from "./figures";
import * as ship from "./ship/tables";
import { OTHER_DEFAULTS, SWITCHES } from "./switches";
import { PLANETS, TRAVEL_CONSTANTS } from "./travel/tables";

/** The figures that the sheets' own formulas use. */
export const SHEET_GROUPS: Group[] = [
  ship.PARTS,
  ship.NAVIGATION_ENGINES,
  ship.HULL_WEIGHTS,
  ship.HULL_QUALITIES,
  ship.BODY_BANDS,
  ship.SHIP_CONSTANTS,
  ship.ENGINE_MAKES,
  ship.ENGINE_CONSTANTS,
  ship.CREW_CONSTANTS,
  PLANETS,
  TRAVEL_CONSTANTS,
  ETHER_PORTS,
];

/** In the order of the Rules sheet. The later ones are for the pane's helpers. */
export const GROUPS: Group[] = [...SHEET_GROUPS, SWITCHES, DUEL_CONSTANTS, OTHER_DEFAULTS];

export const FIGURES: ReadonlyMap<string, Figure> = new Map(
  GROUPS.flatMap(rowsOf)
    .flat()
    .map((figure) => [figure.name, figure]),
);

function figuresWith(house: HouseRules) {
  return {
    parts: tableValues(ship.PARTS, house),
    navigationEngines: tableValues(ship.NAVIGATION_ENGINES, house),
    hullWeights: tableValues(ship.HULL_WEIGHTS, house),
    hullQualities: tableValues(ship.HULL_QUALITIES, house),
    bodyBands: Object.values(tableValues(ship.BODY_BANDS, house)),
    makes: tableValues(ship.ENGINE_MAKES, house),
    planets: tableValues(PLANETS, house),
    etherPorts: tableValues(ETHER_PORTS, house),
    ...constantValues(ship.SHIP_CONSTANTS, house),
    ...constantValues(ship.ENGINE_CONSTANTS, house),
    ...constantValues(ship.CREW_CONSTANTS, house),
    ...constantValues(TRAVEL_CONSTANTS, house),
    ...constantValues(SWITCHES, house),
    ...constantValues(DUEL_CONSTANTS, house),
    ...constantValues(OTHER_DEFAULTS, house),
  };
}

export type Rules = ReturnType<typeof figuresWith>;

export const BOOK: Rules = figuresWith({});

export function rulesWith(house: HouseRules = {}): Rules {
  return Object.keys(house).length === 0 ? BOOK : figuresWith(house);
}
