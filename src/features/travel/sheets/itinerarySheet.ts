/** The Itinerary sheet: a whole voyage on one page. Below it are the workings, with a column for each leg. */
import { toCol } from "@borgar/fx";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { capitalised } from "../../../lib/text/words";
import { guardedBy, NO_RESULT, remarkCell, result, text } from "../../../workbook/layout/cells";
import { formulaFor } from "../../../workbook/layout/columns";
import { dateFormula, type Step } from "../../../workbook/layout/dateSteps";
import { input, Inputs } from "../../../workbook/layout/inputs";
import { AS_IT_IS } from "../../../workbook/layout/keyed";
import { type Meaning, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { CAUTION, formatFor, INDENTED, LEFT, RIGHT, SIGNED_POUNDS, STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import type { Scalar, Style } from "../../../workbook/model/book";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL, WORLDBOOK } from "../../catalogue/source";
import { choiceOfShip, ChosenShip, HOW_TO_CHOOSE } from "../../fleet/sheets/chosenShip";
import { resultInRow } from "../../fleet/sheets/fleetSheet";
import { RESULTS, type ResultKey } from "../../ship/rules/result";
import { ACCOUNT_LINES, COSTS } from "../rules/account";
import { AT_THE_START, LEG_STEPS } from "./itinerarySteps";
import { LEG_ENTRIES, legNameOf, MOST_LEGS, TOUR_FIELDS } from "./tour";
import { layOutDate } from "./travelSheet";
import { PLACE_STEPS, placeTyped } from "./travelSteps";
import { TRAVEL_WORDS } from "./words";

const guarded = guardedBy("ItineraryOK");
const LEGS = upTo(MOST_LEGS);
const MEANT: Meaning = { source: TRAVEL, rulings: [TRAVEL_RULINGS.itinerary] };

/** The usual formats have conditions, with which a negative number can lose its sign. */
const SIGNED: Record<string, Style> = {
  "£": SIGNED_POUNDS,
  weeks: { format: "#,##0.00" },
  months: { format: "#,##0.0" },
};

const EXAMPLE: Record<string, Scalar>[] = [
  { to: "Moon", stay: 2 },
  { to: "Mars", stay: 7 },
  { to: "Venus", stay: 7 },
  { to: "Earth" },
];

const SHIP_RESULTS: ResultKey[] = [
  "crystalLifeMonths",
  "crystalCost",
  "rechargeCost",
  "peopleAboard",
  "battleStations",
  "navigationModifier",
  "mass",
  "totalCost",
];

/** These are always calculated, since the input checks depend on them. */
const FINDING: Step[] = [
  ["isFlown", "has a destination", 'IFERROR(TRIM({in_to})<>"",TRUE)'],
  ["given", "where it ends", "IF({isFlown},{typed},{last_given})"],
  ...PLACE_STEPS,
  ["known", "may be flown to", "OR(NOT({isFlown}),{isPlace})"],
];
const STEPS = [...FINDING, ...LEG_STEPS];

/** The start's column is B, and the first leg's C. */
const columnOf = (leg: number) => toCol(leg + 2);

/** The workings' rows are not known until the page is laid out, so a formula names a step's cell as `{leg3_days}` till then. */
const stepOf = (leg: number, key: string) => `{leg${leg + 1}_${key}}`;

function forLeg(leg: number, formula: string): string {
  return formulaFor(formula, (key) => {
    const [, whose, own = key] = /^(in|ship|last)_(\w+)/.exec(key) ?? [];
    if (key === "typed") return placeTyped(legNameOf(leg, "to"));
    if (whose === "in") return legNameOf(leg, own);
    if (whose === "ship") return SHIP_RESULTS.some((each) => each === own) ? `{ship_${own}}` : `{${own}}`;
    return stepOf(whose === "last" ? leg - 1 : leg, own);
  });
}

const everyLeg = (key: string) => `${stepOf(0, key)}:${stepOf(MOST_LEGS - 1, key)}`;

function plan(sheet: Planner, inputs: Inputs): void {
  const ask = (name: keyof typeof TOUR_FIELDS, value: string | undefined, remark: string) =>
    inputs.line({
      A: text(TOUR_FIELDS[name].label),
      "B:C": input(name, TOUR_FIELDS[name], value, RIGHT),
      "D:L": remarkCell(remark),
    });
  sheet.gap();
  sheet.heading({ "A:L": "The voyage" });
  const ship = choiceOfShip("Itinerary");
  inputs.line({
    A: text(ship.field.label),
    "B:C": { ...ship, style: { ...ship.style, ...RIGHT } },
    "D:L": remarkCell(HOW_TO_CHOOSE),
  });
  ask("ItineraryFrom", "Earth", "The ship starts with full supplies, a full charge and new crystals.");
  ask("ItineraryDate", "1909-09-01", "Such as 24 September 1909, or 1889-03-04.");
  ask("ItineraryCrew", undefined, "If blank: the battle stations or the fourth-class berths, whichever are more.");
  ask("ItineraryPurse", undefined, "If blank, money is counted from 0 and cannot run out.");

  sheet.gap();
  const fields = entriesOf(LEG_ENTRIES);
  const headings = fields.map(([key, { label }], index) => [toCol(index), key === "to" ? "Legs: where to" : label]);
  sheet.heading({ ...Object.fromEntries(headings), L: "" }, 26);
  for (const leg of LEGS) {
    const cells = fields.map(([key, field], index) => [
      toCol(index),
      {
        ...input(legNameOf(leg, key), field, EXAMPLE[leg]?.[key], key === "to" ? LEFT : {}),
        label: `Leg ${leg + 1}: ${field.label.toLowerCase()}`,
      },
    ]);
    inputs.line(Object.fromEntries(cells));
  }
  inputs.close();
  sheet.smallPrint(
    "A:L",
    "A blank acceleration is 0.5 g. Type yes where the ship resupplies, recharges or changes crystals at the leg's end. Passengers and freight are carried for that leg.",
  );
}

const SHOWN: [columns: string, heading: string, formula: string, unit?: string, style?: Style][] = [
  ["A", "Leg by leg", '{number}&". "&{last_place}&" to "&{place}', "", LEFT],
  ["B", "Leaves", dateFormula("{last_ready}")],
  ["C", "Degrees apart", "{degrees}", "", { format: "0" }],
  ["D", "Days", "{days}", "days"],
  ["E", "Arrives", dateFormula("{arrives}")],
  ["F", "Supplies left, weeks", "{supplyWeeksLeft}", "weeks"],
  ["G", "Charge left, weeks", "{chargeWeeksLeft}", "weeks"],
  ["H", "Crystals left, months", "{crystalMonthsLeft}", "months"],
  ["I:J", "Money left", "{moneyLeft}", "£"],
  ["K", "Navigation Difficulty", "{difficulty}"],
  ["L", "Flies", 'IF({failure}="","Yes","NO")'],
];

function legByLeg(sheet: Planner): void {
  sheet.gap();
  sheet.heading(Object.fromEntries(SHOWN.map(([columns, heading]) => [columns, heading])), 26);
  const first = sheet.row + 1;
  for (const leg of LEGS) {
    const cells = SHOWN.map(([columns, heading, formula, unit = "", style = SIGNED[unit] ?? {}]) => [
      columns,
      result(
        undefined,
        forLeg(leg, `IF(AND(ItineraryOK,{isFlown}),${formula},"")`),
        { ...MEANT, label: `Leg ${leg + 1}: ${heading.toLowerCase()}`, unit },
        style,
      ),
    ]);
    sheet.line(Object.fromEntries(cells));
  }
  sheet.plan.highlights.push({ range: `A${first}:L${sheet.row}`, formula: `$L${first}="NO"`, ...CAUTION });
  sheet.smallPrint(
    "A:L",
    "Amounts left are on arrival, and money is after the stay. The Difficulty is at the leg's end, with no tacking and no navigation engine.",
  );
}

const REMARKS: Partial<Record<keyof typeof ACCOUNT_LINES, string>> = {
  fares: "* By class, for each day that a leg takes at 0.5 g",
  freight: "* By the ton, likewise",
  supplies: "For all the people the ship is supplied for, in flight and in port",
  recharging: "The share of a full charge that is used",
  wear: "The share of crystal life that is used, at the exchange price",
  wages: "* In flight and in port",
  dues: "* By the ship's mass, at each call",
};

function account(sheet: Planner): void {
  const line = (name: string, label: string, formula: string, unit: string, remark = "", ...styles: Style[]) =>
    sheet.line({
      A: text(label, ...styles),
      "B:C": result(name, guarded(formula), { ...MEANT, label, unit }, SIGNED[unit] ?? {}, ...styles),
      "D:L": remarkCell(remark, INDENTED),
    });
  const total = (key: string) => nameOf("itinerary", key);
  sheet.gap();
  sheet.heading({ "A:L": "The account" });
  for (const [key, label] of entriesOf(ACCOUNT_LINES))
    line(total(key), label, `SUM(${everyLeg(`account_${key}`)})`, "£", REMARKS[key], { bold: key === "profit" });
  line("ItineraryDays", "Days, with the stays", `${stepOf(MOST_LEGS - 1, "ready")}-ItineraryDateDay`, "days");
  line(
    "BreakEvenFare",
    "Break-even fare",
    `IF(ItineraryFares>0,FirstClassFare*MAX(0,${keysOf(COSTS).map(total).join("+")}-ItineraryFreight)/ItineraryFares,"${NO_RESULT}")`,
    "£",
    "First class, a day, with the other classes in proportion",
    { format: '"£"#,##0.00' },
  );
  line(
    "YearsToPay",
    "Years to pay back",
    `IF(ItineraryProfit>0,{ship_totalCost}/ItineraryProfit*ItineraryDays/${DAYS_IN_A_WEEK}/WeeksPerYear,"Never")`,
    "years",
    "The ship's price, if it repeats this voyage",
    { format: formatFor("years", { places: 1 }) },
  );
  sheet.smallPrint(
    "A:L",
    "* The book gives no such rate. Ours is a house default, under Itineraries on the Rules sheet.",
  );
}

class Workings extends ChosenShip {
  legs(): void {
    const { sheet } = this;
    for (const key of SHIP_RESULTS)
      this.working(`ship_${key}`, RESULTS[key].label, `IF(TourOK,${resultInRow(key)},"")`);
    const usual = "MIN({ship_peopleAboard},MAX({ship_battleStations},N({fourthClass})))";
    this.working(
      "crewOnWages",
      "Crew on wages",
      guarded(`IF(ItineraryCrew="",${usual},ItineraryCrew)`),
      "ItineraryHands",
    );
    this.working("legs", "Legs", stepOf(MOST_LEGS - 1, "number"), "ItineraryLegs");
    sheet.gap();
    sheet.heading({
      A: "Each leg",
      B: "Start",
      ...Object.fromEntries(LEGS.map((leg) => [columnOf(leg), `Leg ${leg + 1}`])),
    });
    const atStart: Record<string, string> = {
      ...Object.fromEntries(PLACE_STEPS.map(([key, , formula]) => [key, formula])),
      ...AT_THE_START,
      given: placeTyped("ItineraryFrom"),
      known: "{isPlace}",
    };
    for (const step of STEPS) {
      const [key, label, formula] = step;
      sheet.line({ A: text(capitalised(label), STYLES.working) });
      for (const leg of [-1, ...LEGS]) {
        const own = leg < 0 ? atStart[key] : formula;
        if (own === undefined) continue;
        const name = key !== "known" ? undefined : `${leg < 0 ? "ItineraryFrom" : legNameOf(leg, "to")}Known`;
        const meaning = { ...MEANT, label: `${leg < 0 ? "The start" : `Leg ${leg + 1}`}: ${label}` };
        const worked = forLeg(leg, FINDING.includes(step) ? own : guarded(own));
        const address = sheet.put(columnOf(leg), result(name, worked, meaning, STYLES.working, AS_IT_IS));
        this.meanings.set(stepOf(leg, key).slice(1, -1), absolute(address));
      }
    }
  }
}

export function itinerarySheet(): SheetPlan {
  const sheet = new Planner("Itinerary", [26, 12, 11, 10, 11, 11, 11, 12, 9, 9, 11, 7, 2, 80]);
  const inputs = new Inputs(sheet, "Itinerary", "N", TRAVEL_WORDS);
  sheet.title("A:G", "Itinerary", "H:L", WORLDBOOK.title);
  const [ship, verdict] = ['IF(TRIM({name})="","Unnamed ship",{name})', stepOf(MOST_LEGS - 1, "verdict")];
  inputs.banner(
    "A:L",
    `IF(${verdict}="",${ship}&" can complete the voyage.","Note. "&${ship}&" falls short. "&${verdict})`,
  );
  sheet.plan.frozenRows = sheet.row;
  plan(sheet, inputs);
  legByLeg(sheet);
  account(sheet);
  sheet.printTo("L");

  inputs.workings(["A", "B", "C:D", "E:L"], "IF(RulesOK,TourProblem,RulesProblem)");
  layOutDate(inputs, "ItineraryDate", "L", "{isDate}");
  sheet.gap();
  const workings = new Workings(sheet, "Itinerary", "L");
  workings.legs();
  workings.place();
  return sheet.plan;
}
