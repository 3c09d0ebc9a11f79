/** Every constant of Forgotten Futures, with its default value or a house rule. */
import { COUNT } from "../../lib/fields/kinds";
import { memoisedFor } from "../../lib/records";
import {
  AMOUNT,
  constants,
  constantsIn,
  constantValues,
  rulingSwitch,
  tableValues,
  type Authority,
  type GameConstants,
  type HouseRules,
} from "../../lib/rules/constants";
import { SEALS, VOYAGE_TABLES, voyageConstants } from "./encounterTables";
import { entriesUnder } from "./entries";
import { inPart } from "./fittings";
import { Catalogue, ClubRules } from "./rows";
import * as ship from "./shipTables";
import { COMPONENTS, worldbook } from "./source";
import type { PlaceRow } from "./travelTables";
import { PLANETS, TRADE, TRAVEL_CONSTANTS } from "./travelTables";

const switches = {
  angleOnReturnBlow: rulingSwitch(
    "A ram's angle counts both ways",
    0,
    worldbook("3.9.1"),
    "Neither example applies it to the return blow.",
  ),
  shotAgainstBody: {
    ...rulingSwitch(
      "A shot at armour rolls against BODY",
      0,
      worldbook("3.3.1"),
      "At 1, no listed gun can pierce military armour.",
    ),
    since: 2,
  },
};

const houseDefaults = {
  jovianAcceleration: {
    label: "A call at Jupiter needs",
    value: 3,
    unit: "g",
    kind: AMOUNT,
    source: worldbook("3.6"),
    authority: "house default",
    note: "The book's 3 g Orion barely has the power.",
    since: 2,
  },
} as const;

const rounds = (part: string, label: string, value: number, unit: string, authority: Authority = "house default") =>
  ({ label, value, unit, kind: COUNT, authority, since: 2, ...inPart(part, "Rounds") }) as const;

export const AMMUNITION = constants({
  title: "Ammunition",
  source: COMPONENTS,
  constants: {
    maximBursts: rounds("Maxim gun", "A Maxim gun has", 10, "bursts"),
    gatlingBursts: rounds("Powered Gatling gun", "A Gatling gun has", 10, "bursts"),
    cannonShells: rounds("Pneumatic cannon", "A pneumatic cannon has", 20, "shells"),
    eightInchShells: rounds("8-inch gun", "An 8-inch gun has", 50, "shells", "printed"),
  },
});

export const SHIP_TABLES = [
  ship.PARTS,
  ship.NAVIGATION_ENGINES,
  ship.HULL_WEIGHTS,
  ship.HULL_QUALITIES,
  ship.BODY_BANDS,
  ship.SHIP_CONSTANTS,
  ship.ENGINE_MAKES,
  ship.ENGINE_CONSTANTS,
  ship.CREW_CONSTANTS,
];

/** The constants that a ship's design can depend on. */
export const SHIP_CONSTANTS = constantsIn({ tables: SHIP_TABLES });

export const GAME_TABLES: GameConstants = {
  tables: [...SHIP_TABLES, PLANETS, TRAVEL_CONSTANTS, SEALS, AMMUNITION, TRADE],
  helperTables: VOYAGE_TABLES,
  switches,
  houseDefaults,
};

export const CONSTANTS = constantsIn(GAME_TABLES);

function buildRules(club: ClubRules) {
  const house = club.houseRules;
  return {
    ...entriesUnder(club, CONSTANTS),
    bodyBands: Object.values(tableValues(ship.BODY_BANDS, house)),
    planets: tableValues(PLANETS, house),
    ...constantValues(ship.SHIP_CONSTANTS, house),
    ...constantValues(ship.ENGINE_CONSTANTS, house),
    ...constantValues(ship.CREW_CONSTANTS, house),
    ...constantValues(TRAVEL_CONSTANTS, house),
    ...constantValues(AMMUNITION, house),
    ...constantValues(TRADE, house),
    voyage: voyageConstants(house),
    ...constantValues({ constants: { ...switches, ...houseDefaults } }, house),
  };
}

/** A workbook brings its own table of places. */
export type Rules = ReturnType<typeof buildRules> & { places?: PlaceRow[] };

export const USUAL_RULES: Rules = buildRules({ houseRules: {} });

/** They are new, unless they are the usual ones. */
export function rulesWith(houseRules: HouseRules = {}, catalogue?: Catalogue): Rules {
  return catalogue || Object.keys(houseRules).length > 0 ? buildRules({ houseRules, catalogue }) : USUAL_RULES;
}

type Tree = { [key: string]: Tree | number };

/** Where the rules hold a constant, as the keys that lead to it. */
export function pathOf(name: string): string[] {
  const MARK = -Infinity;
  const search = (tree: Tree): string[][] =>
    Object.entries(tree).flatMap(([key, each]) =>
      each === MARK
        ? [[key]]
        : typeof each === "object" && key !== "house"
          ? search(each).map((rest) => [key, ...rest])
          : [],
    );
  return search(buildRules({ houseRules: { [name]: MARK } }) as object as Tree)[0] ?? [];
}

/** Changes one constant of `rules` in place, for trying thousands of values. Never pass shared rules, or a shared `club`. */
export function constantSetter(rules: Rules, name: string, club?: ClubRules): (value: number) => void {
  // A club's rows may take their blanks from this one.
  if (club?.catalogue && CONSTANTS.get(name)?.cell)
    return (value) => {
      club.houseRules[name] = value;
      Object.assign(rules, entriesUnder(club, CONSTANTS));
    };
  const path = pathOf(name);
  const key = path.pop() ?? name;
  const owner = path.reduce((tree, each) => tree[each] as Tree, rules as object as Tree);
  return (value) => void (owner[key] = value);
}

const NO_ROWS = {};

/** A Fleet's ships share their house rules and their catalogue. */
const sharedRules = memoisedFor((houseRules: HouseRules) =>
  memoisedFor((rows: object) => rulesWith(houseRules, rows === NO_ROWS ? undefined : (rows as Catalogue))),
);

/** The rules that apply to a design. They are shared, so they must not be changed. */
export const rulesOf = ({ houseRules, catalogue }: ClubRules): Rules => sharedRules(houseRules)(catalogue ?? NO_ROWS);
