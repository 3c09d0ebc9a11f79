/** One leg of the Itinerary sheet's workings. They match `../rules/`, and the tests check that the two agree. */
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { FEET_IN_A_MILE, SECONDS_IN_A_DAY, DAYS_IN_A_WEEK as WEEK } from "../../../lib/text/units";
import { literal } from "../../../workbook/formula/syntax";
import { type Step } from "../../../workbook/layout/dateSteps";
import { CLASSES } from "../../catalogue/fittings";
import { ENGINES_IN_A_PAIR, MONTHS_IN_A_YEAR } from "../../ship/rules/engines";
import { separationFormula } from "../functions/formulas";
import { ACCOUNT_LINES, COSTS } from "../rules/account";
import { HOURS_IN_A_DAY, SHORTFALLS, singular, type Shortfall } from "../rules/itinerary";
import { CRUISING_ACCELERATION } from "../rules/journey";
import { angleFormula, canCall, direction, isLunar, meanLongitude } from "./travelSteps";

/** In a step, `{key}` is this leg's, `{last_key}` the leg before's, `{in_key}` one of its inputs and `{ship_key}` the ship's. */
const [here, before] = [(key: string) => `{${key}}`, (key: string) => `{last_${key}}`];

/** The start has a column too, for what the first leg takes from the one before it. */
export const AT_THE_START: Record<string, string> = {
  number: "0",
  ready: "ItineraryDateDay",
  supplies: "N({ship_supplyWeeks})",
  charge: "{ship_enduranceWeeks}",
  crystals: "{ship_crystalLifeMonths}",
  moneyLeft: "N(ItineraryPurse)",
  verdict: '""',
};

const isLocal = "{planetRow}={last_planetRow}";

const daysAt = (acceleration: string) =>
  `IF({row}={last_row},0,IF(${isLocal},MoonRunHours/${HOURS_IN_A_DAY},2*SQRT({distance}*1000000*${FEET_IN_A_MILE}/(${acceleration}*Gravity))/${SECONDS_IN_A_DAY}))`;

const overClasses = (term: (key: (typeof CLASSES)[number]) => string) => CLASSES.map(term).join("+");

const ACCOUNT: Record<keyof typeof ACCOUNT_LINES, string> = {
  fares: `{paidDays}*(${overClasses((key) => `N({in_${key}})*${nameOf(key, "fare")}`)})`,
  freight: "{paidDays}*N({in_freight})*FreightRate",
  supplies: `({days}+{stay})/${WEEK}*{ship_peopleAboard}*SuppliesCost`,
  recharging: `{days}/${WEEK}/{ship_enduranceWeeks}*{ship_rechargeCost}`,
  wear: `{months}/{ship_crystalLifeMonths}*{ship_crystalCost}*{ship_enginePairs}*${ENGINES_IN_A_PAIR}*ExchangeShare`,
  wages: `({days}+{stay})/${WEEK}*ItineraryHands*WeeklyWage`,
  dues: "IF({isFlown},{ship_mass}*PortDues,0)",
  profit: `{account_fares}+{account_freight}${keysOf(COSTS)
    .map((key) => `-{account_${key}}`)
    .join("")}`,
};

const SHORT: Record<Shortfall, string> = {
  thrust: "{acceleration}-{ship_maxAcceleration}",
  leaving: `IF(${canCall(before, "{ship_maxAcceleration}")},0,N({last_needs}))`,
  calling: `IF(${canCall(here, "{ship_maxAcceleration}")},0,N({needs}))`,
  berths: overClasses((key) => `MAX(0,N({in_${key}})-N({ship_${key}}))`),
  people: `${overClasses((key) => `N({in_${key}})`)}+ItineraryHands-{ship_peopleAboard}`,
  hold: "N({in_freight})-N({ship_cargoTons})",
  supplies: "-IF({number}=ItineraryLegs,{supplyWeeksAfterStay},{supplyWeeksLeft})",
  charge: "-{chargeWeeksLeft}",
  crystals: "-{crystalMonthsLeft}",
  money: 'IF(ItineraryPurse="",0,-{moneyLeft})',
};

const failure = entriesOf(SHORTFALLS).reduceRight((next, [key, [start, end]]) => {
  const by = `ROUND({short_${key}},${EDGE_PLACES})`;
  const shown = `ROUNDUP(${by},2)`;
  const rest = end.endsWith("#")
    ? `${literal(end.slice(0, -1))}&{ship_maxAcceleration}`
    : singular(end) === end
      ? literal(end)
      : `IF(${shown}=1,${literal(singular(end))},${literal(end)})`;
  return `IF(${by}>0,${literal(start)}&${shown}&${rest},${next})`;
}, '""');

const does = (key: string) => `AND({isFlown},{in_${key}Chosen})`;

const troubles = [
  "IF(N({ship_telescopes})>0,0,AboardNoTelescope)",
  `IF(${isLunar(before, here)},CourseLunar,0)`,
  'IF(OR({planet}="Jupiter",{last_planet}="Jupiter"),CourseJupiter,0)',
];

/** A row with no destination takes no time and changes nothing. */
export const LEG_STEPS: Step[] = [
  ["number", "number", "{last_number}+IF({isFlown},1,0)"],
  ["acceleration", "acceleration, g", `IF({in_acceleration}="",${CRUISING_ACCELERATION},{in_acceleration})`],
  ["stay", "stay, days", "IF({isFlown},N({in_stay}),0)"],
  ["startMean", "mean longitude of its start", meanLongitude(before, "{last_ready}")],
  ["endMean", "mean longitude of its end", meanLongitude(here, "{last_ready}")],
  ["startDirection", "direction of its start", direction(before, "{startMean}")],
  ["endDirection", "direction of its end", direction(here, "{endMean}")],
  ["degrees", "degrees apart", `IF(${isLocal},0,${angleFormula("{startDirection}", "{endDirection}")})`],
  ["distance", "million miles", separationFormula("{last_orbit}", "{orbit}", "{degrees}")],
  ["days", "days in flight", daysAt("{acceleration}")],
  ["months", "months in flight", `{days}/${WEEK}/WeeksPerYear*${MONTHS_IN_A_YEAR}`],
  ["paidDays", "days paid for", `IF({row}={last_row},0,MAX(1,${daysAt(`${CRUISING_ACCELERATION}`)}))`],
  ["arrives", "arrives, in days from 1970", "{last_ready}+{days}"],
  ["ready", "leaves again", "{arrives}+{stay}"],
  ["supplyWeeksLeft", "supplies on arrival", `{last_supplies}-{days}/${WEEK}`],
  ["supplyWeeksAfterStay", "supplies after the stay", `{supplyWeeksLeft}-IF(${does("resupply")},0,{stay}/${WEEK})`],
  ["supplies", "supplies on leaving", `IF(${does("resupply")},N({ship_supplyWeeks}),{supplyWeeksAfterStay})`],
  ["chargeWeeksLeft", "charge on arrival", `{last_charge}-{days}/${WEEK}`],
  ["charge", "charge on leaving", `IF(${does("recharge")},{ship_enduranceWeeks},{chargeWeeksLeft})`],
  ["crystalMonthsLeft", "crystal life on arrival", "{last_crystals}-{months}"],
  ["crystals", "crystal life on leaving", `IF(${does("newCrystals")},{ship_crystalLifeMonths},{crystalMonthsLeft})`],
  [
    "difficulty",
    "navigation Difficulty",
    `MIN(NavigatingMost,MAX(NavigatingLeast,NavigatingBasic+{ship_navigationModifier}+INT({days}/${WEEK})*NavigatingAWeek+${troubles.join("+")}))`,
  ],
  ...entriesOf(ACCOUNT).map(([key, formula]): Step => [
    `account_${key}`,
    `${ACCOUNT_LINES[key].toLowerCase()}, £`,
    formula,
  ]),
  ["moneyLeft", "money left", "{last_moneyLeft}+{account_profit}"],
  ...entriesOf(SHORT).map(([key, formula]): Step => [`short_${key}`, `short of ${key} by`, formula]),
  ["failure", "why it fails", `IF({isFlown},${failure},"")`],
  [
    "verdict",
    "the first failure so far",
    'IF(OR({last_verdict}<>"",{failure}=""),{last_verdict},"Leg "&{number}&", "&{last_place}&" to "&{place}&", fails: "&{failure}&".")',
  ],
];
