import { ANGLE_IN_DEGREES, COUNT, NOT_NEGATIVE, YES_OR_NO } from "../../../lib/fields/kinds";
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { entriesOf, keysOf, mapValues } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { optional, required } from "../../../workbook/functions/arguments";
import { customFunction, type CallGroup } from "../../../workbook/functions/call";
import { bandFormula, byWord, whether } from "../../../workbook/functions/given";
import { fleetPoints } from "../rules/forces";
import { ASCENSION_SOURCE } from "../rules/source";
import * as space from "../rules/space";
import { GRAVITY, POINTS } from "../rules/tables";
import { ruledFunction } from "./ruled";

const PARAMETER_FOR = {
  "Laser Escort": "laserEscorts",
  "Mine Escort": "mineEscorts",
  "Spine Escort": "spineEscorts",
  "Missile Destroyer": "missileDestroyers",
  "Spine Destroyer": "spineDestroyers",
  "Multi-role Destroyer": "multiRoleDestroyers",
  "Light Carrier": "lightCarriers",
} as const satisfies Record<keyof typeof POINTS.rows, string>;

export const ASCENSION_CALLS: CallGroup = {
  title: "The Battle of Ascension (Starships)",
  source: ASCENSION_SOURCE,
  calls: {
    ASCENSIONGRAVITY: ruledFunction({
      description: "Inches that Ascension's gravity pulls a ship in a turn.",
      parameters: {
        height: required(NOT_NEGATIVE, "Inches above the planet's surface."),
      },
      example: "2",
      work: ({ height }, rules) => space.gravityAt(height, rules),
      plainFormula: (given) =>
        bandFormula(
          `ROUND(height,${EDGE_PLACES})`,
          keysOf(GRAVITY.rows).map((band) => keysOf(GRAVITY.columns).map((column) => given.rule(nameOf(band, column)))),
        ),
    }),

    ASCENSIONSCALE: ruledFunction({
      description: "Converts a Battle of Ascension measurement to real units.",
      parameters: {
        value: required(NOT_NEGATIVE, "The measurement on the game table."),
        measure: required(
          space.SCALE_MEASURE,
          '"inches" gives km, "turns" minutes, "speed" km a second, and "thrust" g.',
        ),
      },
      example: '2,"thrust"',
      work: ({ value, measure }, rules) => value * space.realUnits(rules)[measure],
      plainFormula(given) {
        const [km, minutes] = [given.rule("KilometresAnInch"), given.rule("MinutesATurn")];
        const units = {
          inches: km,
          turns: minutes,
          speed: `${km}/(${minutes}*60)`,
          thrust: `${km}*1000/(${minutes}*60)^2/${space.STANDARD_G}`,
        };
        return `value*${byWord(given, "measure", space.SCALE_MEASURE, (unit) => units[unit])}`;
      },
    }),

    MARKTURN: customFunction({
      description: "Smallest turn for the Mark order, in degrees. Negative is to port.",
      parameters: {
        facing: required(
          ANGLE_IN_DEGREES,
          "The marking ship's heading, in degrees clockwise from north, up to 360 either way.",
        ),
        bearing: required(ANGLE_IN_DEGREES, "The enemy's bearing, in the same way."),
        quarter: required(
          space.QUARTER,
          'The quarter to turn towards the enemy: "fore", "starboard", "aft" or "port".',
        ),
        defensive: optional(YES_OR_NO, false, "TRUE to put the enemy in the centre of that quarter. Default FALSE."),
      },
      example: '0,100,"fore"',
      work: ({ facing, bearing, quarter, defensive }) => space.markTurn(facing, bearing, quarter, defensive),
      plainFormula(given) {
        const turn = `(MOD(bearing-${byWord(given, "quarter", space.QUARTER, (quarter) => space.QUARTERS[quarter])}-facing+180,360)-180)`;
        return `IF(${whether(given, "defensive", YES_OR_NO)},${turn},${turn}-MAX(-45,MIN(45,${turn})))`;
      },
    }),

    DRONEPENALTY: ruledFunction({
      description: "Modifier to a drone strike group's attempts to hit.",
      parameters: {
        lineOfFire: required(YES_OR_NO, "TRUE if any friendly carrier has a line of fire to the target."),
      },
      example: "FALSE",
      work: ({ lineOfFire }, rules) => space.dronePenalty(lineOfFire, rules),
      plainFormula: (given) => `IF(${whether(given, "lineOfFire", YES_OR_NO)},0,${given.rule("DronesOutOfSight")})`,
    }),

    FLEETPOINTS: ruledFunction({
      description: "Points of a fleet for the Battle of Ascension.",
      parameters: {
        laserEscorts: optional(COUNT, 0, "Laser escorts."),
        mineEscorts: optional(COUNT, 0, "Mine escorts."),
        spineEscorts: optional(COUNT, 0, "Spine escorts."),
        missileDestroyers: optional(COUNT, 0, "Missile destroyers."),
        spineDestroyers: optional(COUNT, 0, "Spine destroyers."),
        multiRoleDestroyers: optional(COUNT, 0, "Multi-role destroyers."),
        lightCarriers: optional(COUNT, 0, "Light carriers."),
        otherPoints: optional(NOT_NEGATIVE, 0, "Points of any freighters, cruisers and behemoths, from the base game."),
      },
      example: "6,0,0,3",
      work: (fleet, rules) =>
        fleetPoints(
          mapValues(PARAMETER_FOR, (name) => fleet[name]),
          rules,
        ).points + fleet.otherPoints,
      plainFormula: (given) =>
        [
          ...entriesOf(PARAMETER_FOR).map(([shipClass, name]) => `${name}*${given.rule(nameOf(shipClass, "points"))}`),
          "otherPoints",
        ].join("+"),
    }),
  },
};
