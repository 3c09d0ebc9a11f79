/** A ship's formulas, for the Ship sheet and the Fleet. Each matches a rule in `../rules`, and the tests check that they agree. */
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { entriesOf, keysOf, recordOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import type { Ruling } from "../../../lib/rules/rulings";
import { chosen } from "../../../workbook/layout/choices";
import { CAUTION } from "../../../workbook/layout/styles";
import type { Highlight } from "../../../workbook/model/book";
import { FITTINGS, partsOf, type FittingKey, type Part } from "../../catalogue/fittings";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { BODY_BANDS, ENGINE_MAKES, HULL_WEIGHTS } from "../../catalogue/shipTables";
import { bodyBand } from "../rules/bodyFormula";
import { CHOSEN_PARTS, COUNTED_PARTS, type Load } from "../rules/components";
import { ENGINES_IN_A_PAIR, MONTHS_IN_A_YEAR } from "../rules/engines";
import type { ResultKey } from "../rules/result";
import type { WarningKind } from "../rules/warnings";
import { extraNameOf, shipNameOf } from "./shipNames";

const ofHull = (column: string) => chosen("Hull", keysOf(HULL_WEIGHTS.rows), column);
export const ofMake = (column: string) => chosen("EngineMake", keysOf(ENGINE_MAKES.rows), column);

const hullWeight = (part: string) =>
  `ASTRO.HULLWEIGHT(ComponentMass,ShipVolume,HullChosen,IsArmoured,"${part}",StructureShare,PlatingRate,ArmourFactor)`;

const BANDS = keysOf(BODY_BANDS.rows).map((band) => ({
  tons: nameOf(band, "tons"),
  body: nameOf(band, "body"),
}));

/** The names of the Ship sheet's ranges: a cell for each line of components, and for each extra. */
export const LINE_RANGES = { volume: "LineVolumes", mass: "LineMasses", cost: "LineCosts" };
export const EXTRA_RANGES = {
  count: "ExtraCounts",
  volume: "ExtraVolumes",
  mass: "ExtraMasses",
  cost: "ExtraCosts",
  berths: "ExtraBerths",
  crew: "ExtraCrews",
};

/** The total of a range of the extras' values. A blank number counts as 1. */
const overExtras = (range: string) => `(SUMPRODUCT(ExtraCounts,${range})+SUMPRODUCT((ExtraCounts="")*1,${range}))`;

export const IS_LIGHT = `BandMass<${BANDS[0]!.tons}`;

/** Places, for a mass that is close to the edge of a band. */
export const EDGE_SHOWN = 6;

/** Shows a mass at more places wherever rounding would carry it into another band. */
export function bandEdgeHighlight(mass: string): Omit<Highlight, "range"> {
  const band = (places: number) => bodyBand(`ROUND(N(${mass}),${places})`, BANDS);
  return { formula: `${band(1)}<>${band(EDGE_PLACES)}`, format: `#,##0.00${"#".repeat(EDGE_SHOWN - 2)}`, ...CAUTION };
}

export const RESULT_FORMULAS: Record<ResultKey, string> = {
  peopleAboard: 'IF(People="",Berths,People)',
  volume: "SUM(LineVolumes)",
  componentMass: "SUM(LineMasses)",
  componentCost: "SUM(LineCosts)",
  structureWeight: hullWeight("structure"),
  platingWeight: hullWeight("plating"),
  hullWeight: "StructureWeight+PlatingWeight",
  hullCost: "HullWeight*HullPrice",
  mass: "ComponentMass+HullWeight",
  body: "BaseBody+ShapeBody+IF(OR(IsArmoured,RamsChosen>0),ReinforcedBody,0)",
  platingStops: "IF(IsArmoured,ArmourStops,PlateStops)",
  airSpeed: "TonsPerAtmosphericPair/ShipMass*AtmosphericPairs*BaseAirSpeed*HullSpeedFactor",
  airDifficulty: 'IF(AtmosphericPairs=0,"n/a",ROUNDUP(AtmosphericPairsNeeded/AtmosphericPairs,0)-1+HullHandling)',
  crystalWidth: "ASTRO.CRYSTALWIDTH(MaxAcceleration,ShipMass,EnginePairs,CrystalDivisor)",
  crystalMass: "CrystalWidth^3*CrystalDensity",
  crystalCost: "CrystalMass*CrystalPrice",
  crystalLifeMonths: "CrystalWidth*CrystalLifeFactor/MaxAcceleration",
  crystalGrowthMonths: "CrystalMass*CrystalGrowthRate",
  coreMass: "ASTRO.COREMASS(EnduranceWeeks,CrystalMass,CoreFactor)",
  coreCost: "CoreMass*CorePrice",
  rechargeCost: "AllCoresCost*RechargeShare",
  machineryCost: "MachineryBase+MachineryShare*(CrystalCost+CoreCost)",
  allCrystalsCost: "(Engines+SpareCrystals)*CrystalCost",
  allCoresCost: "Engines*CoreCost",
  allMachineryCost: "Engines*MachineryCost",
  totalCost: "ComponentCost+HullCost+AllCrystalsCost+AllCoresCost+AllMachineryCost",
  totalDollars: "TotalCost*DollarsPerPound",
  monthlyCost: "MonthlyWear+MonthlyCharge",
  repairModifier: ofMake("repair"),
  navigationModifier: ofMake("navigation"),
  navigationEngineModifier: chosen("NavigationEngine", CHOSEN_PARTS.navigationEngine, "modifier"),
  battleStations: "BridgeCrew+EnginePairs*EnginePairCrew+EightInchGuns*EightInchCrew+LightGuns*LightGunCrew+ExtrasCrew",
};

/** Name, label, formula and unit of each step that the printed page leaves out. */
export const WORKINGS: [string, string, string, string?][] = [
  ["Berths", "Berths", `FirstClass+SecondClass+ThirdClass+FourthClass+${overExtras("ExtraBerths")}`, "people"],
  ["GalleyExtensions", "Galley extensions", "ROUNDUP(MAX(0,PeopleAboard-GalleyServes)/ExtensionServes,0)"],
  ["PersonWeeks", "Person-weeks of supplies", "PeopleAboard*SupplyWeeks"],
  ["CargoStowage", "Room for a ton of cargo", 'IF(CargoYardsPerTon="",CargoVolume,CargoYardsPerTon)', "cubic yards"],
  ["IsArmoured", "Counts as armoured", 'OR(ArmouredChosen,HullChosen="brick")'],
  ["StructureShare", "This hull's structure share", ofHull("structureShare")],
  ["PlatingRate", "This hull's plating rate", ofHull("platingRate")],
  ["ArmourFactor", "This hull's armour factor", ofHull("armourFactor")],
  ["HullSpeedFactor", "This hull's speed factor", ofHull("speedFactor")],
  ["HullHandling", "This hull's handling", ofHull("handling"), "modifier"],
  ["BandMass", "Mass, for the BODY table", `ROUND(ShipMass,${EDGE_PLACES})`, "tons"],
  ["BaseBody", "BODY for this mass", bodyBand("BandMass", BANDS)],
  ["ShapeBody", "BODY for this shape", ofHull("body")],
  ["ReinforcedBody", "BODY for armour or a ram", ofHull("reinforcedBody")],
  [
    "AtmosphericPairsNeeded",
    "Atmospheric pairs needed",
    `MAX(1,ROUNDUP(ROUND(ShipMass/TonsPerAtmosphericPair,${EDGE_PLACES}),0))`,
  ],
  ["Engines", "Developing engines", `EnginePairs*${ENGINES_IN_A_PAIR}`],
  ["MachineryBase", "This make's base cost", ofMake("base"), "£"],
  ["MachineryShare", "This make's share", ofMake("share")],
  ["MonthlyWear", "Crystal wear a month", "Engines*CrystalCost/CrystalLifeMonths", "£"],
  ["MonthlyCharge", "Recharging a month", `RechargeCost/EnduranceWeeks*WeeksPerYear/${MONTHS_IN_A_YEAR}`, "£"],
  ["IsWarship", "Counts as a warship", 'OR(ControlRoomChosen="military",HullChosen="brick")'],
  ["LightGuns", "Guns other than 8-inch", "MaximGuns+GatlingGuns+PneumaticCannon"],
  ["ExtrasCrew", "Crew of the extras", overExtras("ExtraCrews"), "people"],
  ["LifeboatsNeeded", "Lifeboats needed", "ROUNDUP(PeopleAboard/LifeboatSeats,0)"],
];

export const WARNING_TESTS: Record<WarningKind, string> = {
  engineers: "EnginePairs>PeopleAboard",
  battleStations: "AND(IsWarship,BattleStations>PeopleAboard)",
  navalGuns: 'AND(EightInchGuns>0,HullChosen<>"brick")',
  extrasCrew: "AND(NOT(IsWarship),ExtrasCrew>0,EnginePairs+ExtrasCrew>PeopleAboard)",
  crowded: "PeopleAboard>Berths",
  tooLate: 'LateParts<>""',
  airLock: "AirLocks=0",
  lifeboats: "AND(NOT(IsWarship),ShipYear>=LifeboatLawYear,Lifeboats<LifeboatsNeeded)",
  atmosphericEngines: "AtmosphericPairs<AtmosphericPairsNeeded",
  telescope: "Telescopes=0",
  cores: "EnduranceWeeks<SupplyWeeks",
  liftOff: "MaxAcceleration<=LiftOffAcceleration",
};

const { armour, body, coreMass, handling, machinery, monthlyCost, people, rounding, warnings } = SHIP_RULINGS;

export const RULING_OF: Partial<Record<ResultKey, Ruling>> = {
  peopleAboard: people,
  platingWeight: armour,
  hullWeight: armour,
  body,
  airSpeed: handling,
  airDifficulty: handling,
  coreMass,
  machineryCost: machinery,
  allMachineryCost: machinery,
  monthlyCost,
  totalCost: rounding,
  battleStations: warnings,
};

/** How many of each part are aboard. */
export const COUNT_FORMULAS: Record<Part, string> = {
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

/** The inputs that have a line of components to themselves. */
export const LINE_INPUTS = keysOf(FITTINGS).filter((input) => partsOf(input).length > 0);

const isChosen = (input: FittingKey): input is keyof typeof CHOSEN_PARTS => input in CHOSEN_PARTS;

export function lineFormula(input: FittingKey, measure: keyof Load): string {
  if (isChosen(input)) return chosen(shipNameOf(input), CHOSEN_PARTS[input], measure);
  const each = (part: Part) => (part === "cargo" && measure === "volume" ? "CargoStowage" : nameOf(part, measure));
  return partsOf(input)
    .map(({ key }) => `${COUNT_FORMULAS[key]}*${each(key)}`)
    .join("+");
}

export function extraFormula(index: number, key: string): string {
  const count = extraNameOf(index, "count");
  return `IF(${count}="",1,${count})*${extraNameOf(index, key)}`;
}
