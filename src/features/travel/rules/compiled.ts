// Generated from steps.ts by every build. Edit that file, not this one.
import type { Rules } from "../../catalogue/constants";

interface Operands {
  acceleration: number;
  allDays: number;
  allFares: number;
  allProfit: number;
  angle: number;
  anom: number;
  canArrive: boolean;
  canLeave: boolean;
  centre: number;
  charge: number;
  chargeWeeksLeft: number;
  crew?: number;
  crossing: number;
  crystalMonthsLeft: number;
  crystals: number;
  day: number;
  days: number;
  distance: number;
  dues: number;
  ecc: number;
  fares: number;
  first: number;
  firstFares: number;
  firstOver: number;
  fourth: number;
  fourthFares: number;
  fourthOver: number;
  freight: number;
  fromDirection: number;
  fromNeeds: number;
  fromOrbit: number;
  hands: number;
  isByJupiter: boolean;
  isFlown: boolean;
  isLast: boolean;
  isLocal: boolean;
  isLunar: boolean;
  isSamePlace: boolean;
  longitude: number;
  mean: number;
  modifiers: number;
  moneyLeft: number;
  months: number;
  motion: number;
  needs: number;
  paidDays: number;
  perihelion: number;
  place: string;
  purse?: number;
  recharging: number;
  second: number;
  secondFares: number;
  secondOver: number;
  stay: number;
  supplies: number;
  suppliesUsed: number;
  supplyWeeksAfterStay: number;
  supplyWeeksLeft: number;
  third: number;
  thirdFares: number;
  thirdOver: number;
  thrust: number;
  toDirection: number;
  toNeeds: number;
  toOrbit: number;
  tons: number;
  tourAllTelescopes: number;
  tourBattleStations: number;
  tourCargoTons: number;
  tourCrystalLifeMonths: number;
  tourEnduranceWeeks: number;
  tourFirst: number;
  tourFourth: number;
  tourMass: number;
  tourMaxAcceleration: number;
  tourMonthlyCost: number;
  tourMonthlyWear: number;
  tourNavigationModifier: number;
  tourPeopleAboard: number;
  tourSecond: number;
  tourSupplyWeeks: number;
  tourThird: number;
  tourTotalCost: number;
  wages: number;
  wear: number;
  weeks: number;
  willRecharge: boolean;
  willRenew: boolean;
  willResupply: boolean;
}

export const mean = ({ longitude, motion, day }: Pick<Operands, "longitude" | "motion" | "day">, _rules: Pick<Rules, never>) =>
  (longitude + ((motion * (Math.floor(day) - 10957)) / 36525));

export const anom = ({ mean, perihelion }: Pick<Operands, "mean" | "perihelion">, _rules: Pick<Rules, never>) =>
  (((mean - perihelion) * Math.PI) / 180);

export const centre = ({ ecc, anom }: Pick<Operands, "ecc" | "anom">, _rules: Pick<Rules, never>) =>
  (((((2 * ecc) - ((ecc * ecc * ecc) / 4)) * Math.sin(anom)) + (((5 / 4) * (ecc ** 2)) * Math.sin((2 * anom)))) + (((13 / 12) * (ecc * ecc * ecc)) * Math.sin((3 * anom))));

export const direction = ({ mean, centre }: Pick<Operands, "mean" | "centre">, _rules: Pick<Rules, never>) =>
  (mean + ((centre * 180) / Math.PI));

export const apart = ({ fromDirection, toDirection }: Pick<Operands, "fromDirection" | "toDirection">, _rules: Pick<Rules, never>) =>
  Math.abs((((Math.abs((fromDirection - toDirection)) + 180) % 360) - 180));

export const distance = ({ fromOrbit, toOrbit, angle }: Pick<Operands, "fromOrbit" | "toOrbit" | "angle">, _rules: Pick<Rules, never>) =>
  Math.sqrt((((fromOrbit - toOrbit) ** 2) + (((4 * fromOrbit) * toOrbit) * (Math.sin((((angle * Math.PI) / 180) / 2)) ** 2))));

export const crossing = ({ distance, acceleration }: Pick<Operands, "distance" | "acceleration">, rules: Pick<Rules, "gravity">) =>
  ((2 * Math.sqrt(((distance * 5280000000) / (acceleration * rules.gravity)))) / 86400);

export const peakSpeed = ({ distance, acceleration }: Pick<Operands, "distance" | "acceleration">, rules: Pick<Rules, "gravity">) =>
  (Math.sqrt((((distance * 5280000000) * acceleration) * rules.gravity)) / 5280);

export const roundTripWeeks = ({ crossing }: Pick<Operands, "crossing">, _rules: Pick<Rules, never>) =>
  ((2 * crossing) / 7);

export const canCall = ({ place, thrust, needs }: Pick<Operands, "place" | "thrust" | "needs">, _rules: Pick<Rules, never>) =>
  ((place === "Earth") ? (thrust > needs) : (thrust >= needs));

export const days = ({ isSamePlace, crossing, isLocal }: Pick<Operands, "isSamePlace" | "crossing" | "isLocal">, rules: Pick<Rules, "moonRunHours">) =>
  (isSamePlace ? 0 : Math.max(crossing, ((Number(isLocal) * rules.moonRunHours) / 24)));

export const difficulty = ({ modifiers, weeks }: Pick<Operands, "modifiers" | "weeks">, rules: Pick<Rules, "voyage">) =>
  Math.min(rules.voyage.navigating.most, Math.max(rules.voyage.navigating.least, ((rules.voyage.navigating.basic + modifiers) + (Math.floor(weeks) * rules.voyage.navigating.aWeek))));

export const hands = ({ crew, tourPeopleAboard, tourBattleStations, tourFourth }: Pick<Operands, "crew" | "tourPeopleAboard" | "tourBattleStations" | "tourFourth">, _rules: Pick<Rules, never>) =>
  ((crew === undefined) ? Math.min(tourPeopleAboard, Math.max(tourBattleStations, tourFourth)) : crew);

export const weeks = ({ days }: Pick<Operands, "days">, _rules: Pick<Rules, never>) =>
  (days / 7);

export const months = ({ weeks }: Pick<Operands, "weeks">, rules: Pick<Rules, "weeksPerYear">) =>
  ((weeks / rules.weeksPerYear) * 12);

export const supplyWeeksLeft = ({ supplies, weeks }: Pick<Operands, "supplies" | "weeks">, _rules: Pick<Rules, never>) =>
  (supplies - weeks);

export const supplyWeeksAfterStay = ({ supplyWeeksLeft, willResupply, stay }: Pick<Operands, "supplyWeeksLeft" | "willResupply" | "stay">, _rules: Pick<Rules, never>) =>
  (supplyWeeksLeft - (willResupply ? 0 : (stay / 7)));

export const chargeWeeksLeft = ({ charge, weeks }: Pick<Operands, "charge" | "weeks">, _rules: Pick<Rules, never>) =>
  (charge - weeks);

export const crystalMonthsLeft = ({ crystals, months }: Pick<Operands, "crystals" | "months">, _rules: Pick<Rules, never>) =>
  (crystals - months);

export const nextSupplies = ({ willResupply, tourSupplyWeeks, supplyWeeksAfterStay }: Pick<Operands, "willResupply" | "tourSupplyWeeks" | "supplyWeeksAfterStay">, _rules: Pick<Rules, never>) =>
  (willResupply ? tourSupplyWeeks : supplyWeeksAfterStay);

export const nextCharge = ({ willRecharge, tourEnduranceWeeks, chargeWeeksLeft }: Pick<Operands, "willRecharge" | "tourEnduranceWeeks" | "chargeWeeksLeft">, _rules: Pick<Rules, never>) =>
  (willRecharge ? tourEnduranceWeeks : chargeWeeksLeft);

export const nextCrystals = ({ willRenew, tourCrystalLifeMonths, crystalMonthsLeft }: Pick<Operands, "willRenew" | "tourCrystalLifeMonths" | "crystalMonthsLeft">, _rules: Pick<Rules, never>) =>
  (willRenew ? tourCrystalLifeMonths : crystalMonthsLeft);

export const modifiers = ({ tourNavigationModifier, tourAllTelescopes, isLunar, isByJupiter }: Pick<Operands, "tourNavigationModifier" | "tourAllTelescopes" | "isLunar" | "isByJupiter">, rules: Pick<Rules, "voyage">) =>
  (((tourNavigationModifier + (Number((tourAllTelescopes === 0)) * rules.voyage.navigating.noTelescope)) + (Number(isLunar) * rules.voyage.navigating.lunar)) + (Number(isByJupiter) * rules.voyage.navigating.jupiter));

export const paidDays = ({ isSamePlace, isLocal, crossing, acceleration }: Pick<Operands, "isSamePlace" | "isLocal" | "crossing" | "acceleration">, rules: Pick<Rules, "moonRunHours">) =>
  (isSamePlace ? 0 : Math.max(1, ((Number(isLocal) * rules.moonRunHours) / 24), (crossing * Math.sqrt((acceleration / 0.5)))));

export const firstFares = ({ paidDays, first }: Pick<Operands, "paidDays" | "first">, rules: Pick<Rules, "firstClassFare">) =>
  ((paidDays * first) * rules.firstClassFare);

export const secondFares = ({ paidDays, second }: Pick<Operands, "paidDays" | "second">, rules: Pick<Rules, "secondClassFare">) =>
  ((paidDays * second) * rules.secondClassFare);

export const thirdFares = ({ paidDays, third }: Pick<Operands, "paidDays" | "third">, rules: Pick<Rules, "thirdClassFare">) =>
  ((paidDays * third) * rules.thirdClassFare);

export const fourthFares = ({ paidDays, fourth }: Pick<Operands, "paidDays" | "fourth">, rules: Pick<Rules, "fourthClassFare">) =>
  ((paidDays * fourth) * rules.fourthClassFare);

export const freight = ({ paidDays, tons }: Pick<Operands, "paidDays" | "tons">, rules: Pick<Rules, "freightRate">) =>
  ((paidDays * tons) * rules.freightRate);

export const fares = ({ firstFares, secondFares, thirdFares, fourthFares }: Pick<Operands, "firstFares" | "secondFares" | "thirdFares" | "fourthFares">, _rules: Pick<Rules, never>) =>
  (firstFares + secondFares + thirdFares + fourthFares);

export const suppliesUsed = ({ days, stay, tourPeopleAboard }: Pick<Operands, "days" | "stay" | "tourPeopleAboard">, rules: Pick<Rules, "parts">) =>
  ((((days + stay) / 7) * tourPeopleAboard) * rules.parts.supplies.cost);

export const recharging = ({ tourMonthlyCost, tourMonthlyWear, months }: Pick<Operands, "tourMonthlyCost" | "tourMonthlyWear" | "months">, _rules: Pick<Rules, never>) =>
  ((tourMonthlyCost - tourMonthlyWear) * months);

export const wear = ({ months, tourMonthlyWear }: Pick<Operands, "months" | "tourMonthlyWear">, rules: Pick<Rules, "exchangeShare">) =>
  ((months * tourMonthlyWear) * rules.exchangeShare);

export const wages = ({ days, stay, hands }: Pick<Operands, "days" | "stay" | "hands">, rules: Pick<Rules, "weeklyWage">) =>
  ((((days + stay) / 7) * hands) * rules.weeklyWage);

export const dues = ({ isFlown, tourMass }: Pick<Operands, "isFlown" | "tourMass">, rules: Pick<Rules, "portDues">) =>
  (isFlown ? (tourMass * rules.portDues) : 0);

export const profit = ({ fares, freight, suppliesUsed, recharging, wear, wages, dues }: Pick<Operands, "fares" | "freight" | "suppliesUsed" | "recharging" | "wear" | "wages" | "dues">, _rules: Pick<Rules, never>) =>
  ((fares + freight) - (suppliesUsed + recharging + wear + wages + dues));

export const firstOver = ({ first, tourFirst }: Pick<Operands, "first" | "tourFirst">, _rules: Pick<Rules, never>) =>
  Math.max(0, (first - tourFirst));

export const secondOver = ({ second, tourSecond }: Pick<Operands, "second" | "tourSecond">, _rules: Pick<Rules, never>) =>
  Math.max(0, (second - tourSecond));

export const thirdOver = ({ third, tourThird }: Pick<Operands, "third" | "tourThird">, _rules: Pick<Rules, never>) =>
  Math.max(0, (third - tourThird));

export const fourthOver = ({ fourth, tourFourth }: Pick<Operands, "fourth" | "tourFourth">, _rules: Pick<Rules, never>) =>
  Math.max(0, (fourth - tourFourth));

export const shortOfThrust = ({ acceleration, tourMaxAcceleration }: Pick<Operands, "acceleration" | "tourMaxAcceleration">, _rules: Pick<Rules, never>) =>
  (acceleration - tourMaxAcceleration);

export const cannotLeave = ({ canLeave, fromNeeds }: Pick<Operands, "canLeave" | "fromNeeds">, _rules: Pick<Rules, never>) =>
  (canLeave ? 0 : fromNeeds);

export const cannotArrive = ({ canArrive, toNeeds }: Pick<Operands, "canArrive" | "toNeeds">, _rules: Pick<Rules, never>) =>
  (canArrive ? 0 : toNeeds);

export const shortOfBerths = ({ firstOver, secondOver, thirdOver, fourthOver }: Pick<Operands, "firstOver" | "secondOver" | "thirdOver" | "fourthOver">, _rules: Pick<Rules, never>) =>
  (firstOver + secondOver + thirdOver + fourthOver);

export const tooManyPeople = ({ first, second, third, fourth, hands, tourPeopleAboard }: Pick<Operands, "first" | "second" | "third" | "fourth" | "hands" | "tourPeopleAboard">, _rules: Pick<Rules, never>) =>
  (((first + second + third + fourth) + hands) - tourPeopleAboard);

export const shortOfHold = ({ tons, tourCargoTons }: Pick<Operands, "tons" | "tourCargoTons">, _rules: Pick<Rules, never>) =>
  (tons - tourCargoTons);

export const shortOfSupplies = ({ isLast, supplyWeeksAfterStay, supplyWeeksLeft }: Pick<Operands, "isLast" | "supplyWeeksAfterStay" | "supplyWeeksLeft">, _rules: Pick<Rules, never>) =>
  (-(isLast ? supplyWeeksAfterStay : supplyWeeksLeft));

export const shortOfCharge = ({ chargeWeeksLeft }: Pick<Operands, "chargeWeeksLeft">, _rules: Pick<Rules, never>) =>
  (-chargeWeeksLeft);

export const shortOfCrystals = ({ crystalMonthsLeft }: Pick<Operands, "crystalMonthsLeft">, _rules: Pick<Rules, never>) =>
  (-crystalMonthsLeft);

export const shortOfMoney = ({ purse, moneyLeft }: Pick<Operands, "purse" | "moneyLeft">, _rules: Pick<Rules, never>) =>
  ((purse === undefined) ? 0 : (-moneyLeft));

export const breakEvenFare = ({ allFares, allProfit }: Pick<Operands, "allFares" | "allProfit">, rules: Pick<Rules, "firstClassFare">) =>
  ((allFares > 0) ? (rules.firstClassFare * Math.max(0, (1 - (allProfit / allFares)))) : null);

export const yearsToPay = ({ allProfit, tourTotalCost, allDays }: Pick<Operands, "allProfit" | "tourTotalCost" | "allDays">, rules: Pick<Rules, "weeksPerYear">) =>
  ((allProfit > 0) ? ((((tourTotalCost / allProfit) * allDays) / 7) / rules.weeksPerYear) : null);

export function skySteps({ longitude, motion, day, perihelion, ecc }: Pick<Operands, "longitude" | "motion" | "day" | "perihelion" | "ecc">, _rules: Pick<Rules, never>) {
  const mean = (longitude + ((motion * (Math.floor(day) - 10957)) / 36525));
  const anom = (((mean - perihelion) * Math.PI) / 180);
  const centre = (((((2 * ecc) - ((ecc * ecc * ecc) / 4)) * Math.sin(anom)) + (((5 / 4) * (ecc ** 2)) * Math.sin((2 * anom)))) + (((13 / 12) * (ecc * ecc * ecc)) * Math.sin((3 * anom))));
  const direction = (mean + ((centre * 180) / Math.PI));
  return { mean, anom, centre, direction };
}

export function legSteps({ days, supplies, willResupply, stay, charge, crystals, tourSupplyWeeks, willRecharge, tourEnduranceWeeks, willRenew, tourCrystalLifeMonths, tourNavigationModifier, tourAllTelescopes, isLunar, isByJupiter, isSamePlace, isLocal, crossing, acceleration, first, second, third, fourth, tons, tourPeopleAboard, tourMonthlyCost, tourMonthlyWear, hands, isFlown, tourMass, tourFirst, tourSecond, tourThird, tourFourth }: Pick<Operands, "days" | "supplies" | "willResupply" | "stay" | "charge" | "crystals" | "tourSupplyWeeks" | "willRecharge" | "tourEnduranceWeeks" | "willRenew" | "tourCrystalLifeMonths" | "tourNavigationModifier" | "tourAllTelescopes" | "isLunar" | "isByJupiter" | "isSamePlace" | "isLocal" | "crossing" | "acceleration" | "first" | "second" | "third" | "fourth" | "tons" | "tourPeopleAboard" | "tourMonthlyCost" | "tourMonthlyWear" | "hands" | "isFlown" | "tourMass" | "tourFirst" | "tourSecond" | "tourThird" | "tourFourth">, rules: Pick<Rules, "weeksPerYear" | "voyage" | "moonRunHours" | "firstClassFare" | "secondClassFare" | "thirdClassFare" | "fourthClassFare" | "freightRate" | "parts" | "exchangeShare" | "weeklyWage" | "portDues">) {
  const weeks = (days / 7);
  const months = ((weeks / rules.weeksPerYear) * 12);
  const supplyWeeksLeft = (supplies - weeks);
  const supplyWeeksAfterStay = (supplyWeeksLeft - (willResupply ? 0 : (stay / 7)));
  const chargeWeeksLeft = (charge - weeks);
  const crystalMonthsLeft = (crystals - months);
  const nextSupplies = (willResupply ? tourSupplyWeeks : supplyWeeksAfterStay);
  const nextCharge = (willRecharge ? tourEnduranceWeeks : chargeWeeksLeft);
  const nextCrystals = (willRenew ? tourCrystalLifeMonths : crystalMonthsLeft);
  const modifiers = (((tourNavigationModifier + (Number((tourAllTelescopes === 0)) * rules.voyage.navigating.noTelescope)) + (Number(isLunar) * rules.voyage.navigating.lunar)) + (Number(isByJupiter) * rules.voyage.navigating.jupiter));
  const paidDays = (isSamePlace ? 0 : Math.max(1, ((Number(isLocal) * rules.moonRunHours) / 24), (crossing * Math.sqrt((acceleration / 0.5)))));
  const firstFares = ((paidDays * first) * rules.firstClassFare);
  const secondFares = ((paidDays * second) * rules.secondClassFare);
  const thirdFares = ((paidDays * third) * rules.thirdClassFare);
  const fourthFares = ((paidDays * fourth) * rules.fourthClassFare);
  const freight = ((paidDays * tons) * rules.freightRate);
  const fares = (firstFares + secondFares + thirdFares + fourthFares);
  const suppliesUsed = ((((days + stay) / 7) * tourPeopleAboard) * rules.parts.supplies.cost);
  const recharging = ((tourMonthlyCost - tourMonthlyWear) * months);
  const wear = ((months * tourMonthlyWear) * rules.exchangeShare);
  const wages = ((((days + stay) / 7) * hands) * rules.weeklyWage);
  const dues = (isFlown ? (tourMass * rules.portDues) : 0);
  const profit = ((fares + freight) - (suppliesUsed + recharging + wear + wages + dues));
  const firstOver = Math.max(0, (first - tourFirst));
  const secondOver = Math.max(0, (second - tourSecond));
  const thirdOver = Math.max(0, (third - tourThird));
  const fourthOver = Math.max(0, (fourth - tourFourth));
  return { weeks, months, supplyWeeksLeft, supplyWeeksAfterStay, chargeWeeksLeft, crystalMonthsLeft, nextSupplies, nextCharge, nextCrystals, modifiers, paidDays, firstFares, secondFares, thirdFares, fourthFares, freight, fares, suppliesUsed, recharging, wear, wages, dues, profit, firstOver, secondOver, thirdOver, fourthOver };
}

export function shortSteps({ acceleration, tourMaxAcceleration, canLeave, fromNeeds, canArrive, toNeeds, firstOver, secondOver, thirdOver, fourthOver, first, second, third, fourth, hands, tourPeopleAboard, tons, tourCargoTons, isLast, supplyWeeksAfterStay, supplyWeeksLeft, chargeWeeksLeft, crystalMonthsLeft, purse, moneyLeft }: Pick<Operands, "acceleration" | "tourMaxAcceleration" | "canLeave" | "fromNeeds" | "canArrive" | "toNeeds" | "firstOver" | "secondOver" | "thirdOver" | "fourthOver" | "first" | "second" | "third" | "fourth" | "hands" | "tourPeopleAboard" | "tons" | "tourCargoTons" | "isLast" | "supplyWeeksAfterStay" | "supplyWeeksLeft" | "chargeWeeksLeft" | "crystalMonthsLeft" | "purse" | "moneyLeft">, _rules: Pick<Rules, never>) {
  const shortOfThrust = (acceleration - tourMaxAcceleration);
  const cannotLeave = (canLeave ? 0 : fromNeeds);
  const cannotArrive = (canArrive ? 0 : toNeeds);
  const shortOfBerths = (firstOver + secondOver + thirdOver + fourthOver);
  const tooManyPeople = (((first + second + third + fourth) + hands) - tourPeopleAboard);
  const shortOfHold = (tons - tourCargoTons);
  const shortOfSupplies = (-(isLast ? supplyWeeksAfterStay : supplyWeeksLeft));
  const shortOfCharge = (-chargeWeeksLeft);
  const shortOfCrystals = (-crystalMonthsLeft);
  const shortOfMoney = ((purse === undefined) ? 0 : (-moneyLeft));
  return { shortOfThrust, cannotLeave, cannotArrive, shortOfBerths, tooManyPeople, shortOfHold, shortOfSupplies, shortOfCharge, shortOfCrystals, shortOfMoney };
}
