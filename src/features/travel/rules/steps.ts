/**
 * The arithmetic of a journey and an itinerary: Forgotten Futures II, section 3.8. Change a rule here and nowhere else.
 * A name that begins with Tour is the ship's. The build compiles these into `compiled.ts`.
 */

import { stepsFrom } from "../../../lib/rules/steps";
import { PROBLEMS } from "../../catalogue/encounterTables";
import type { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL } from "../../catalogue/source";

const stepsOf = stepsFrom<keyof typeof TRAVEL_RULINGS>;
const step = stepsOf(TRAVEL);
const leg = (label: string, unit: string, formula: string, words: string) =>
  step(label, unit, formula, words, { ruling: "itinerary" });
const sky = (label: string, unit: string, formula: string, words: string) =>
  step(label, unit, formula, words, { ruling: "places" });

/** Where one planet stands on a day. */
// prettier-ignore
export const SKY_STEPS = {
  mean: sky("Mean longitude", "degrees", "Longitude+Motion*(INT(Day)-DayOf2000)/DaysPerCentury", "Where it would be at a steady speed."),
  anom: sky("Mean anomaly", "radians", "RADIANS(Mean-Perihelion)", "How far that is past its nearest point to the Sun."),
  centre: sky("Equation of the centre", "radians", "(2*Ecc-Ecc^3/4)*SIN(Anom)+5/4*Ecc^2*SIN(2*Anom)+13/12*Ecc^3*SIN(3*Anom)",
    "How far ahead its oval orbit puts it."),
  direction: sky("Direction", "degrees", "Mean+DEGREES(Centre)", "As seen from the Sun."),
};

// prettier-ignore
export const JOURNEY_STEPS = {
  apart: sky("Angle between the planets", "degrees", "ABS(MOD(ABS(FromDirection-ToDirection)+180,360)-180)", "The shorter way round, from 0 to 180."),
  distance: step("Distance", "million miles", "SQRT((FromOrbit-ToOrbit)^2+4*FromOrbit*ToOrbit*SIN(RADIANS(Angle)/2)^2)",
    "The law of cosines, in its half-angle form.", { ruling: "alignment" }),
  crossing: step("Time to cross", "days", "2*SQRT(Distance*FeetPerMillionMiles/(Acceleration*Gravity))/SecondsPerDay",
    "Accelerating half way, and braking the rest.",
    { call: "ASTRO.TRAVELDAYS(FromOrbit,ToOrbit,Acceleration,Angle,Gravity)", ruling: "travelTime" }),
  peakSpeed: step("Peak speed", "miles a second", "SQRT(Distance*FeetPerMillionMiles*Acceleration*Gravity)/FeetPerMile", "Reached half way.",
    { ruling: "travelTime" }),
  roundTripWeeks: step("There and back", "weeks", "2*Crossing/DaysPerWeek", "With no stay, and at the same alignment."),
  canCall: sky("Can call", "", 'IF(Place="Earth",Thrust>Needs,Thrust>=Needs)', "Leaving Earth takes more than its gravity."),
  days: leg("Days in flight", "days", "IF(IsSamePlace,0,MAX(Crossing,IsLocal*MoonRunHours/HoursPerDay))", "A run among a planet's moons takes at least a fixed time."),
  difficulty: stepsOf(PROBLEMS)("Navigation Difficulty", "",
    "MIN(NavigatingMost,MAX(NavigatingLeast,NavigatingBasic+Modifiers+INT(Weeks)*NavigatingAWeek))", "Harder for each whole week in flight, within limits."),
  hands: leg("Crew on wages", "people", 'IF(Crew="",MIN(TourPeopleAboard,MAX(TourBattleStations,TourFourth)),Crew)',
    "As typed, or else the battle stations or the fourth-class berths, up to the people aboard."),
};

/** `Supplies`, `Charge` and `Crystals` are what the ship leaves with. */
// prettier-ignore
export const LEG_STEPS = {
  weeks: leg("Weeks in flight", "weeks", "Days/DaysPerWeek", "The same time, in weeks."),
  months: leg("Months in flight", "months", "Weeks/WeeksPerYear*MonthsPerYear", "The same time, in months."),
  supplyWeeksLeft: leg("Supplies on arrival", "weeks", "Supplies-Weeks", "Used every day."),
  supplyWeeksAfterStay: leg("Supplies after the stay", "weeks", "SupplyWeeksLeft-IF(WillResupply,0,Stay/DaysPerWeek)", "Used in port too, unless it resupplies."),
  chargeWeeksLeft: leg("Charge on arrival", "weeks", "Charge-Weeks", "Used only in flight."),
  crystalMonthsLeft: leg("Crystal life on arrival", "months", "Crystals-Months", "Used only in flight."),
  nextSupplies: leg("Supplies for the next leg", "weeks", "IF(WillResupply,TourSupplyWeeks,SupplyWeeksAfterStay)", "Full, if it resupplies."),
  nextCharge: leg("Charge for the next leg", "weeks", "IF(WillRecharge,TourEnduranceWeeks,ChargeWeeksLeft)", "Full, if it recharges."),
  nextCrystals: leg("Crystal life for the next leg", "months", "IF(WillRenew,TourCrystalLifeMonths,CrystalMonthsLeft)", "New, if they are changed."),
  modifiers: leg("Navigation modifiers", "modifier", "TourNavigationModifier+(TourAllTelescopes=0)*AboardNoTelescope+IsLunar*CourseLunar+IsByJupiter*CourseJupiter",
    "The make, having no telescope, and the course."),
  paidDays: leg("Days paid for", "days", "IF(IsSamePlace,0,MAX(1,IsLocal*MoonRunHours/HoursPerDay,Crossing*SQRT(Acceleration/Cruising)))",
    "What the leg would take at 0.5 g, and at least 1."),
  firstFares: leg("First-class fares", "£", "PaidDays*First*FirstClassFare", "For each day paid for."),
  secondFares: leg("Second-class fares", "£", "PaidDays*Second*SecondClassFare", "For each day paid for."),
  thirdFares: leg("Third-class fares", "£", "PaidDays*Third*ThirdClassFare", "For each day paid for."),
  fourthFares: leg("Fourth-class fares", "£", "PaidDays*Fourth*FourthClassFare", "For each day paid for."),
  freight: leg("Freight", "£", "PaidDays*Tons*FreightRate", "By the ton, for each day paid for."),
  fares: leg("Fares", "£", "SUM(FirstFares,SecondFares,ThirdFares,FourthFares)", "By class, for each day paid for."),
  suppliesUsed: leg("Supplies", "£", "(Days+Stay)/DaysPerWeek*TourPeopleAboard*SuppliesCost", "For everyone it is supplied for, in flight and in port."),
  recharging: leg("Recharging", "£", "(TourMonthlyCost-TourMonthlyWear)*Months", "The share of a full charge that is used."),
  wear: leg("Crystal wear", "£", "Months*TourMonthlyWear*ExchangeShare", "The share of their life used, at the exchange price."),
  wages: leg("Wages", "£", "(Days+Stay)/DaysPerWeek*Hands*WeeklyWage", "In flight and in port."),
  dues: leg("Port dues", "£", "IF(IsFlown,TourMass*PortDues,0)", "By the ship's mass, at each call."),
  profit: leg("Profit", "£", "Fares+Freight-SUM(SuppliesUsed,Recharging,Wear,Wages,Dues)", "Takings, less costs."),
  firstOver: leg("First class with no berth", "", "MAX(0,First-TourFirst)", "First-class passengers with no berth."),
  secondOver: leg("Second class with no berth", "", "MAX(0,Second-TourSecond)", "Second-class passengers with no berth."),
  thirdOver: leg("Third class with no berth", "", "MAX(0,Third-TourThird)", "Third-class passengers with no berth."),
  fourthOver: leg("Fourth class with no berth", "", "MAX(0,Fourth-TourFourth)", "Fourth-class passengers with no berth."),
};

/** By how much a leg falls short, in the order checked. At 0 or less it passes. */
// prettier-ignore
export const SHORT_STEPS = {
  shortOfThrust: leg("Short of thrust", "g", "Acceleration-TourMaxAcceleration", "The leg's g, less the engines'."),
  cannotLeave: leg("Cannot leave", "g", "IF(CanLeave,0,FromNeeds)", "The g that the start needs, if the engines lack it."),
  cannotArrive: leg("Cannot arrive", "g", "IF(CanArrive,0,ToNeeds)", "The same for the end."),
  shortOfBerths: leg("Short of berths", "", "SUM(FirstOver,SecondOver,ThirdOver,FourthOver)", "Passengers with no berth of their class."),
  tooManyPeople: leg("Too many people", "", "SUM(First,Second,Third,Fourth)+Hands-TourPeopleAboard", "Those aboard, less those it is supplied for."),
  shortOfHold: leg("Short of cargo space", "tons", "Tons-TourCargoTons", "The freight, less the hold."),
  shortOfSupplies: leg("Short of supplies", "weeks", "-IF(IsLast,SupplyWeeksAfterStay,SupplyWeeksLeft)", "A long stay fails the next leg, or else this one."),
  shortOfCharge: leg("Short of charge", "weeks", "-ChargeWeeksLeft", "On arrival."),
  shortOfCrystals: leg("Short of crystal life", "months", "-CrystalMonthsLeft", "On arrival."),
  shortOfMoney: leg("Short of money", "£", 'IF(Purse="",0,-MoneyLeft)', "Only if a purse is given."),
};

// prettier-ignore
export const TOTAL_STEPS = {
  breakEvenFare: leg("Break-even fare", "£", 'IF(AllFares>0,FirstClassFare*MAX(0,1-AllProfit/AllFares),"n/a")',
    "First class, a day, with the other classes in proportion."),
  yearsToPay: leg("Years to pay back", "years", 'IF(AllProfit>0,TourTotalCost/AllProfit*AllDays/DaysPerWeek/WeeksPerYear,"n/a")',
    "The ship's price, if it repeats this voyage."),
};

export const TRAVEL_STEPS = { ...SKY_STEPS, ...JOURNEY_STEPS, ...LEG_STEPS, ...SHORT_STEPS, ...TOTAL_STEPS };
