/**
 * Each main result of a ship and a journey, calculated differently from its own cell. Nothing here is shared with the
 * cells' formulas, even where it reads the same: a mistake in both would pass its check.
 */
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { entriesOf, keysOf, recordOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { FEET_IN_A_MILE, SECONDS_IN_A_DAY } from "../../../lib/text/units";
import { guardedBy } from "../../../workbook/layout/cells";
import { chosen } from "../../../workbook/layout/choices";
import { type CrossCheck } from "../../../workbook/model/ruleSet";
import type { Part } from "../../catalogue/fittings";
import { BODY_BANDS, ENGINE_MAKES, HULL_WEIGHTS, PARTS } from "../../catalogue/shipTables";
import { CHOSEN_PARTS, COUNTED_PARTS, type Load } from "../rules/components";
import { ENGINES_IN_A_PAIR, MONTHS_IN_A_YEAR } from "../rules/engines";
import type { ResultKey } from "../rules/result";
import { shipNameOf } from "./shipNames";

const EXTRAS = { volume: "ExtraVolumes", mass: "ExtraMasses", cost: "ExtraCosts" };

const ABOARD: Record<Part, string> = {
  ...recordOf(entriesOf(COUNTED_PARTS).map(([input, part]) => [part, shipNameOf(input)])),
  ...recordOf(
    entriesOf(CHOSEN_PARTS).flatMap(([input, parts]) =>
      parts.flatMap((part, index) =>
        part ? [[part, `IF(${shipNameOf(input)}Option=${index + 1},1,0)`] as const] : [],
      ),
    ),
  ),
  galley: "MIN(1,PeopleAboard)",
  galleyExtension: "GalleyExtensions",
  supplies: "PersonWeeks",
  cargo: "CargoTons",
  ram: "RamsChosen",
};

function everyPart(measure: keyof Load): string {
  const each = (part: Part) => (part === "cargo" && measure === "volume" ? "CargoStowage" : nameOf(part, measure));
  const loads = keysOf(PARTS.rows).map((part) => `${ABOARD[part]}*${each(part)}`);
  return `${loads.join("+")}+SUMPRODUCT(ExtraCounts,${EXTRAS[measure]})+SUMPRODUCT(1*(ExtraCounts=""),${EXTRAS[measure]})`;
}

const ofHull = (column: string) => chosen("Hull", keysOf(HULL_WEIGHTS.rows), column);
const ofMake = (column: string) => chosen("EngineMake", keysOf(ENGINE_MAKES.rows), column);

const inBand = (band: string) => `ROUND(CheckShipMass,${EDGE_PLACES})>=${nameOf(band, "tons")}`;

const BANDS = keysOf(BODY_BANDS.rows);
const REACHED = BANDS.map((band, index) => (index === 0 ? 1 : `${index + 1}*(${inBand(band)})`));
const BAND = `CHOOSE(MAX(${REACHED.join(",")}),${BANDS.map((band) => nameOf(band, "body")).join(",")})`;

const ENGINES = `${ENGINES_IN_A_PAIR}*EnginePairs`;

/** The checks depend on each other, the inputs and a few workings, never on the results they check. */
export const SHIP_CHECKS: [ResultKey, how: string, formula: string][] = [
  ["volume", "Every part again, from Rules", everyPart("volume")],
  ["componentMass", "Every part again, from Rules", everyPart("mass")],
  ["componentCost", "Every part again, from Rules", everyPart("cost")],
  [
    "hullWeight",
    "Structure and plating as one product",
    `CheckComponentMass*${ofHull("structureShare")}*(1+CheckShipVolume*${ofHull("platingRate")}*IF(IsArmoured,${ofHull("armourFactor")},1))`,
  ],
  ["mass", "The two checks above, added", "CheckComponentMass+CheckHullWeight"],
  [
    "body",
    "The highest band that the mass reaches",
    `${BAND}+${ofHull("body")}+${ofHull("reinforcedBody")}*MAX(IF(IsArmoured,1,0),MIN(1,RamsChosen))`,
  ],
  [
    "airSpeed",
    "From the tons that the engines are rated for",
    `AtmosphericPairs*TonsPerAtmosphericPair*BaseAirSpeed*${ofHull("speedFactor")}/CheckShipMass`,
  ],
  ["crystalWidth", "From the load on one pair", "CheckShipMass/EnginePairs*MaxAcceleration/CrystalDivisor"],
  ["crystalCost", "Straight from the width", "CrystalPrice*CrystalDensity*CheckCrystalWidth^3"],
  [
    "crystalLifeMonths",
    "From the load alone: acceleration cancels",
    "CrystalLifeFactor*CheckShipMass/(EnginePairs*CrystalDivisor)",
  ],
  [
    "coreCost",
    "Straight from the width",
    "CorePrice*CheckCrystalWidth^1.5*SQRT(EnduranceWeeks*CrystalDensity*CoreFactor)",
  ],
  ["rechargeCost", "Core by core", `RechargeShare*CheckCoreCost*${ENGINES}`],
  [
    "totalCost",
    "Engine by engine, then the rest",
    `${ENGINES}*((CheckCrystalCost+CheckCoreCost)*(1+${ofMake("share")})+${ofMake("base")})+SpareCrystals*CheckCrystalCost+CheckHullWeight*HullPrice+CheckComponentCost`,
  ],
  [
    "monthlyCost",
    "A year's cost, divided by 12",
    `(${ENGINES}*CheckCrystalCost*${MONTHS_IN_A_YEAR}/CheckCrystalLifeMonths+CheckRechargeCost*WeeksPerYear/EnduranceWeeks)/${MONTHS_IN_A_YEAR}`,
  ],
];

export const checkOf = (key: ResultKey) => `Check${shipNameOf(key)}`;

const travel = guardedBy("TravelOK");

export const CROSS_CHECKS: CrossCheck[] = [
  ...SHIP_CHECKS.map(([key, how]) => ({ name: shipNameOf(key), how, formula: checkOf(key) })),
  {
    name: "JourneyDistance",
    how: "The distance covered in that time",
    formula: travel(`TravelAcceleration*Gravity*(JourneyDays*${SECONDS_IN_A_DAY}/2)^2/${FEET_IN_A_MILE}/1000000`),
  },
  {
    name: "JourneyPeakSpeed",
    how: "Acceleration for half the time",
    formula: travel(`TravelAcceleration*Gravity*JourneyDays*${SECONDS_IN_A_DAY}/2/${FEET_IN_A_MILE}`),
  },
];

/** A formula that is FALSE if a changed formula has changed a ship's price. `named` spells one of that ship's names. */
export const isPricedByRules = (named: (name: string) => string = String) =>
  `IFERROR(ABS(${named("TotalCost")}-${named(checkOf("totalCost"))})<0.5,TRUE)`;
