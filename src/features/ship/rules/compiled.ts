// Generated from steps.ts by every build. Edit that file, not this one.
import type { Rules } from "../../catalogue/constants";
import { bandFor } from "./bands";

interface Operands {
  allAirLocks: number;
  allCoresCost: number;
  allCrystalsCost: number;
  allLifeboats: number;
  allMachineryCost: number;
  allTelescopes: number;
  armoured: boolean;
  atmosphericPairs: number;
  atmosphericPairsNeeded: number;
  baseBody: number;
  battleStations: number;
  berths: number;
  cargoYardsPerTon?: number;
  componentCost: number;
  componentMass: number;
  controlRoom: string;
  coreCost: number;
  coreMass: number;
  crystalCost: number;
  crystalLifeMonths: number;
  crystalMass: number;
  crystalWidth: number;
  earliestYear: number;
  enduranceWeeks: number;
  engineMake: string;
  enginePairs: number;
  engines: number;
  extrasCrew: number;
  hull: string;
  hullCost: number;
  hullWeight: number;
  isArmoured: boolean;
  isWarship: boolean;
  lifeboatsNeeded: number;
  machineryCost: number;
  mass: number;
  maxAcceleration: number;
  misfits: string | undefined;
  monthlyCharge: number;
  monthlyWear: number;
  partsCrew: number;
  people?: number;
  peopleAboard: number;
  platingShare: number;
  platingWeight: number;
  rams: number;
  rechargeCost: number;
  spareCrystals: number;
  structureWeight: number;
  supplyWeeks: number;
  totalCost: number;
  volume: number;
  year?: number;
}

export const peopleAboard = ({ people, berths }: Pick<Operands, "people" | "berths">, _rules: Pick<Rules, never>) =>
  ((people === undefined) ? berths : people);

export const galleys = ({ peopleAboard }: Pick<Operands, "peopleAboard">, _rules: Pick<Rules, never>) =>
  Math.min(1, peopleAboard);

export const galleyExtensions = ({ peopleAboard }: Pick<Operands, "peopleAboard">, rules: Pick<Rules, "galleyServes" | "extensionServes">) =>
  Math.ceil((Math.max(0, (peopleAboard - rules.galleyServes)) / rules.extensionServes));

export const personWeeks = ({ peopleAboard, supplyWeeks }: Pick<Operands, "peopleAboard" | "supplyWeeks">, _rules: Pick<Rules, never>) =>
  (peopleAboard * supplyWeeks);

export const cargoStowage = ({ cargoYardsPerTon }: Pick<Operands, "cargoYardsPerTon">, rules: Pick<Rules, "parts">) =>
  (((cargoYardsPerTon ?? 0) > 0) ? (cargoYardsPerTon ?? 0) : rules.parts.cargo.volume);

export const isArmoured = ({ armoured, hull }: Pick<Operands, "armoured" | "hull">, rules: Pick<Rules, "hulls">) =>
  (armoured || (rules.hulls[hull]!.kind === "brick"));

export const structureWeight = ({ componentMass, hull }: Pick<Operands, "componentMass" | "hull">, rules: Pick<Rules, "hulls">) =>
  (componentMass * rules.hulls[hull]!.structureShare);

export const platingShare = ({ hull, isArmoured }: Pick<Operands, "hull" | "isArmoured">, rules: Pick<Rules, "hulls">) =>
  (rules.hulls[hull]!.platingRate * (isArmoured ? rules.hulls[hull]!.armourFactor : 1));

export const platingWeight = ({ structureWeight, volume, platingShare }: Pick<Operands, "structureWeight" | "volume" | "platingShare">, _rules: Pick<Rules, never>) =>
  ((structureWeight * volume) * platingShare);

export const hullWeight = ({ structureWeight, platingWeight }: Pick<Operands, "structureWeight" | "platingWeight">, _rules: Pick<Rules, never>) =>
  (structureWeight + platingWeight);

export const hullCost = ({ hullWeight, hull }: Pick<Operands, "hullWeight" | "hull">, rules: Pick<Rules, "hulls" | "hullPrice">) =>
  (hullWeight * (rules.hulls[hull]!.price ?? rules.hullPrice));

export const mass = ({ componentMass, hullWeight }: Pick<Operands, "componentMass" | "hullWeight">, _rules: Pick<Rules, never>) =>
  (componentMass + hullWeight);

export const crystalWidth = ({ maxAcceleration, mass, enginePairs }: Pick<Operands, "maxAcceleration" | "mass" | "enginePairs">, rules: Pick<Rules, "crystalDivisor">) =>
  (((maxAcceleration * mass) / enginePairs) / rules.crystalDivisor);

export const crystalMass = ({ crystalWidth }: Pick<Operands, "crystalWidth">, rules: Pick<Rules, "crystalDensity">) =>
  ((crystalWidth * crystalWidth * crystalWidth) * rules.crystalDensity);

export const crystalCost = ({ crystalMass }: Pick<Operands, "crystalMass">, rules: Pick<Rules, "crystalPrice">) =>
  (crystalMass * rules.crystalPrice);

export const coreMass = ({ enduranceWeeks, crystalMass }: Pick<Operands, "enduranceWeeks" | "crystalMass">, rules: Pick<Rules, "coreFactor" | "rootWeeksOnly">) =>
  Math.sqrt((enduranceWeeks * ((crystalMass * rules.coreFactor) ** (1 + rules.rootWeeksOnly))));

export const coreCost = ({ coreMass }: Pick<Operands, "coreMass">, rules: Pick<Rules, "corePrice">) =>
  (coreMass * rules.corePrice);

export const machineryCost = ({ engineMake, crystalCost, coreCost }: Pick<Operands, "engineMake" | "crystalCost" | "coreCost">, rules: Pick<Rules, "makes">) =>
  (rules.makes[engineMake]!.base + (rules.makes[engineMake]!.share * (crystalCost + coreCost)));

export const engines = ({ enginePairs }: Pick<Operands, "enginePairs">, _rules: Pick<Rules, never>) =>
  (enginePairs * 2);

export const allCrystalsCost = ({ engines, spareCrystals, crystalCost }: Pick<Operands, "engines" | "spareCrystals" | "crystalCost">, _rules: Pick<Rules, never>) =>
  ((engines + spareCrystals) * crystalCost);

export const allCoresCost = ({ engines, coreCost }: Pick<Operands, "engines" | "coreCost">, _rules: Pick<Rules, never>) =>
  (engines * coreCost);

export const allMachineryCost = ({ engines, machineryCost }: Pick<Operands, "engines" | "machineryCost">, _rules: Pick<Rules, never>) =>
  (engines * machineryCost);

export const totalCost = ({ componentCost, hullCost, allCrystalsCost, allCoresCost, allMachineryCost }: Pick<Operands, "componentCost" | "hullCost" | "allCrystalsCost" | "allCoresCost" | "allMachineryCost">, _rules: Pick<Rules, never>) =>
  ((((componentCost + hullCost) + allCrystalsCost) + allCoresCost) + allMachineryCost);

export const crystalLifeMonths = ({ crystalWidth, maxAcceleration }: Pick<Operands, "crystalWidth" | "maxAcceleration">, rules: Pick<Rules, "crystalLifeFactor">) =>
  ((crystalWidth * rules.crystalLifeFactor) / maxAcceleration);

export const rechargeCost = ({ allCoresCost }: Pick<Operands, "allCoresCost">, rules: Pick<Rules, "rechargeShare">) =>
  (allCoresCost * rules.rechargeShare);

export const monthlyWear = ({ engines, crystalCost, crystalLifeMonths }: Pick<Operands, "engines" | "crystalCost" | "crystalLifeMonths">, _rules: Pick<Rules, never>) =>
  ((engines * crystalCost) / crystalLifeMonths);

export const monthlyCharge = ({ rechargeCost, enduranceWeeks }: Pick<Operands, "rechargeCost" | "enduranceWeeks">, rules: Pick<Rules, "weeksPerYear">) =>
  (((rechargeCost / enduranceWeeks) * rules.weeksPerYear) / 12);

export const monthlyCost = ({ monthlyWear, monthlyCharge }: Pick<Operands, "monthlyWear" | "monthlyCharge">, _rules: Pick<Rules, never>) =>
  (monthlyWear + monthlyCharge);

export const baseBody = ({ mass }: Pick<Operands, "mass">, rules: Pick<Rules, "bodyBands">) =>
  bandFor(Math.max((Math.round(mass * 1e9) / 1e9), rules.bodyBands[0]!.tons), rules.bodyBands);

export const body = ({ baseBody, hull, isArmoured, rams }: Pick<Operands, "baseBody" | "hull" | "isArmoured" | "rams">, rules: Pick<Rules, "hulls">) =>
  ((baseBody + rules.hulls[hull]!.body) + (Number((isArmoured || (rams > 0))) * rules.hulls[hull]!.reinforcedBody));

export const airSpeed = ({ mass, atmosphericPairs, hull }: Pick<Operands, "mass" | "atmosphericPairs" | "hull">, rules: Pick<Rules, "tonsPerAtmosphericPair" | "baseAirSpeed" | "hulls">) =>
  ((((rules.tonsPerAtmosphericPair / mass) * atmosphericPairs) * rules.baseAirSpeed) * rules.hulls[hull]!.speedFactor);

export const atmosphericPairsNeeded = ({ mass }: Pick<Operands, "mass">, rules: Pick<Rules, "tonsPerAtmosphericPair">) =>
  Math.max(1, Math.ceil((Math.round((mass / rules.tonsPerAtmosphericPair) * 1e9) / 1e9)));

export const airDifficulty = ({ atmosphericPairs, atmosphericPairsNeeded, hull }: Pick<Operands, "atmosphericPairs" | "atmosphericPairsNeeded" | "hull">, rules: Pick<Rules, "hulls">) =>
  (((atmosphericPairs ?? 0) === 0) ? null : ((Math.ceil((atmosphericPairsNeeded / atmosphericPairs)) - 1) + rules.hulls[hull]!.handling));

export const platingStops = ({ isArmoured }: Pick<Operands, "isArmoured">, rules: Pick<Rules, "armourStops" | "plateStops">) =>
  (isArmoured ? rules.armourStops : rules.plateStops);

export const crystalGrowthMonths = ({ crystalMass }: Pick<Operands, "crystalMass">, rules: Pick<Rules, "crystalGrowthRate">) =>
  (crystalMass * rules.crystalGrowthRate);

export const repairModifier = ({ engineMake }: Pick<Operands, "engineMake">, rules: Pick<Rules, "makes">) =>
  rules.makes[engineMake]!.repair;

export const navigationModifier = ({ engineMake }: Pick<Operands, "engineMake">, rules: Pick<Rules, "makes">) =>
  rules.makes[engineMake]!.navigation;

export const totalDollars = ({ totalCost }: Pick<Operands, "totalCost">, rules: Pick<Rules, "dollarsPerPound">) =>
  (totalCost * rules.dollarsPerPound);

export const isWarship = ({ controlRoom, hull }: Pick<Operands, "controlRoom" | "hull">, rules: Pick<Rules, "hulls">) =>
  ((controlRoom === "military") || (rules.hulls[hull]!.kind === "brick"));

export const battleStations = ({ enginePairs, partsCrew, extrasCrew }: Pick<Operands, "enginePairs" | "partsCrew" | "extrasCrew">, rules: Pick<Rules, "bridgeCrew" | "enginePairCrew">) =>
  (((rules.bridgeCrew + (enginePairs * rules.enginePairCrew)) + partsCrew) + extrasCrew);

export const lifeboatsNeeded = ({ peopleAboard }: Pick<Operands, "peopleAboard">, rules: Pick<Rules, "lifeboatSeats">) =>
  Math.ceil((peopleAboard / rules.lifeboatSeats));

export const engineers = ({ enginePairs, peopleAboard }: Pick<Operands, "enginePairs" | "peopleAboard">, _rules: Pick<Rules, never>) =>
  (enginePairs > peopleAboard);

export const undermanned = ({ isWarship, battleStations, peopleAboard }: Pick<Operands, "isWarship" | "battleStations" | "peopleAboard">, _rules: Pick<Rules, never>) =>
  (isWarship && (battleStations > peopleAboard));

export const wrongHull = ({ misfits }: Pick<Operands, "misfits">, _rules: Pick<Rules, never>) =>
  (misfits !== undefined);

export const extrasUnmanned = ({ isWarship, extrasCrew, enginePairs, peopleAboard }: Pick<Operands, "isWarship" | "extrasCrew" | "enginePairs" | "peopleAboard">, _rules: Pick<Rules, never>) =>
  (!isWarship && (extrasCrew > 0) && ((enginePairs + extrasCrew) > peopleAboard));

export const crowded = ({ peopleAboard, berths }: Pick<Operands, "peopleAboard" | "berths">, _rules: Pick<Rules, never>) =>
  (peopleAboard > berths);

export const tooLate = ({ year, earliestYear }: Pick<Operands, "year" | "earliestYear">, _rules: Pick<Rules, never>) =>
  (((year ?? 0) > 0) && ((year ?? 0) < earliestYear));

export const airLock = ({ allAirLocks }: Pick<Operands, "allAirLocks">, _rules: Pick<Rules, never>) =>
  (allAirLocks === 0);

export const fewLifeboats = ({ isWarship, year, allLifeboats, lifeboatsNeeded }: Pick<Operands, "isWarship" | "year" | "allLifeboats" | "lifeboatsNeeded">, rules: Pick<Rules, "lifeboatLawYear">) =>
  (!isWarship && ((year ?? 0) >= rules.lifeboatLawYear) && (allLifeboats < lifeboatsNeeded));

export const atmosphericEngines = ({ atmosphericPairs, atmosphericPairsNeeded }: Pick<Operands, "atmosphericPairs" | "atmosphericPairsNeeded">, _rules: Pick<Rules, never>) =>
  (atmosphericPairs < atmosphericPairsNeeded);

export const telescope = ({ allTelescopes }: Pick<Operands, "allTelescopes">, _rules: Pick<Rules, never>) =>
  (allTelescopes === 0);

export const cores = ({ enduranceWeeks, supplyWeeks }: Pick<Operands, "enduranceWeeks" | "supplyWeeks">, _rules: Pick<Rules, never>) =>
  (enduranceWeeks < supplyWeeks);

export const liftOff = ({ maxAcceleration }: Pick<Operands, "maxAcceleration">, rules: Pick<Rules, "liftOffAcceleration">) =>
  (maxAcceleration <= rules.liftOffAcceleration);

export function buildSteps({ armoured, hull, maxAcceleration, enginePairs, enduranceWeeks, engineMake, spareCrystals, rams, atmosphericPairs }: Pick<Operands, "armoured" | "hull" | "maxAcceleration" | "enginePairs" | "enduranceWeeks" | "engineMake" | "spareCrystals" | "rams" | "atmosphericPairs">, { componentMass, volume, componentCost }: Pick<Operands, "componentMass" | "volume" | "componentCost">, rules: Pick<Rules, "hulls" | "hullPrice" | "crystalDivisor" | "crystalDensity" | "crystalPrice" | "coreFactor" | "rootWeeksOnly" | "corePrice" | "makes" | "crystalLifeFactor" | "rechargeShare" | "weeksPerYear" | "bodyBands" | "tonsPerAtmosphericPair" | "baseAirSpeed" | "armourStops" | "plateStops" | "crystalGrowthRate" | "dollarsPerPound">) {
  const isArmoured = (armoured || (rules.hulls[hull]!.kind === "brick"));
  const structureWeight = (componentMass * rules.hulls[hull]!.structureShare);
  const platingShare = (rules.hulls[hull]!.platingRate * (isArmoured ? rules.hulls[hull]!.armourFactor : 1));
  const platingWeight = ((structureWeight * volume) * platingShare);
  const hullWeight = (structureWeight + platingWeight);
  const hullCost = (hullWeight * (rules.hulls[hull]!.price ?? rules.hullPrice));
  const mass = (componentMass + hullWeight);
  const crystalWidth = (((maxAcceleration * mass) / enginePairs) / rules.crystalDivisor);
  const crystalMass = ((crystalWidth * crystalWidth * crystalWidth) * rules.crystalDensity);
  const crystalCost = (crystalMass * rules.crystalPrice);
  const coreMass = Math.sqrt((enduranceWeeks * ((crystalMass * rules.coreFactor) ** (1 + rules.rootWeeksOnly))));
  const coreCost = (coreMass * rules.corePrice);
  const machineryCost = (rules.makes[engineMake]!.base + (rules.makes[engineMake]!.share * (crystalCost + coreCost)));
  const engines = (enginePairs * 2);
  const allCrystalsCost = ((engines + spareCrystals) * crystalCost);
  const allCoresCost = (engines * coreCost);
  const allMachineryCost = (engines * machineryCost);
  const totalCost = ((((componentCost + hullCost) + allCrystalsCost) + allCoresCost) + allMachineryCost);
  const crystalLifeMonths = ((crystalWidth * rules.crystalLifeFactor) / maxAcceleration);
  const rechargeCost = (allCoresCost * rules.rechargeShare);
  const monthlyWear = ((engines * crystalCost) / crystalLifeMonths);
  const monthlyCharge = (((rechargeCost / enduranceWeeks) * rules.weeksPerYear) / 12);
  const monthlyCost = (monthlyWear + monthlyCharge);
  const baseBody = bandFor(Math.max((Math.round(mass * 1e9) / 1e9), rules.bodyBands[0]!.tons), rules.bodyBands);
  const body = ((baseBody + rules.hulls[hull]!.body) + (Number((isArmoured || (rams > 0))) * rules.hulls[hull]!.reinforcedBody));
  const airSpeed = ((((rules.tonsPerAtmosphericPair / mass) * atmosphericPairs) * rules.baseAirSpeed) * rules.hulls[hull]!.speedFactor);
  const atmosphericPairsNeeded = Math.max(1, Math.ceil((Math.round((mass / rules.tonsPerAtmosphericPair) * 1e9) / 1e9)));
  const airDifficulty = (((atmosphericPairs ?? 0) === 0) ? null : ((Math.ceil((atmosphericPairsNeeded / atmosphericPairs)) - 1) + rules.hulls[hull]!.handling));
  const platingStops = (isArmoured ? rules.armourStops : rules.plateStops);
  const crystalGrowthMonths = (crystalMass * rules.crystalGrowthRate);
  const repairModifier = rules.makes[engineMake]!.repair;
  const navigationModifier = rules.makes[engineMake]!.navigation;
  const totalDollars = (totalCost * rules.dollarsPerPound);
  return { componentMass, volume, componentCost, isArmoured, structureWeight, platingShare, platingWeight, hullWeight, hullCost, mass, crystalWidth, crystalMass, crystalCost, coreMass, coreCost, machineryCost, engines, allCrystalsCost, allCoresCost, allMachineryCost, totalCost, crystalLifeMonths, rechargeCost, monthlyWear, monthlyCharge, monthlyCost, baseBody, body, airSpeed, atmosphericPairsNeeded, airDifficulty, platingStops, crystalGrowthMonths, repairModifier, navigationModifier, totalDollars };
}
