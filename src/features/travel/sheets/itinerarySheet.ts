/** The Itinerary sheet: a whole voyage on one page, with its workings below. */

import { upTo } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { capitalised } from "../../../lib/text/words";
import { literal } from "../../../workbook/formula/syntax";
import { fixed, remarkCell, result, text, working } from "../../../workbook/layout/cells";
import { dateFormula, layOutDate } from "../../../workbook/layout/dateSteps";
import { input, Inputs, workingLine } from "../../../workbook/layout/inputs";
import { layOutList } from "../../../workbook/layout/lists";
import type { Meaning, PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { firstProblem } from "../../../workbook/layout/rowChecks";
import { CAUTION, INDENTED, LEFT, RIGHT, SIGNED_POUNDS } from "../../../workbook/layout/styles";
import type { Style } from "../../../workbook/model/book";
import { TRAVEL_RULINGS } from "../../catalogue/rulings";
import { TRAVEL, WORLDBOOK } from "../../catalogue/source";
import { choiceOfShip, ChosenShip, HOW_TO_CHOOSE } from "../../fleet/sheets/chosenShip";
import { ACCOUNT_LINES, stepOfLine } from "../rules/account";
import { SHORTFALLS, singular } from "../rules/itinerary";
import { LEG_STEPS, TOTAL_STEPS } from "../rules/steps";
import { layOutFlight, onItinerary } from "./flightTable";
import { rowOfPlace } from "./places";
import { stepCell } from "./scope";
import { LEGS, MOST_LEGS, TOUR_FIELDS } from "./tour";
import { WORDS } from "./words";

const MEANT: Meaning = { source: TRAVEL, rulings: [TRAVEL_RULINGS.itinerary] };
const [TWO_PLACES, ONE_PLACE]: [Style, Style] = [{ format: "#,##0.00" }, { format: "#,##0.0" }];

function plan(sheet: Planner, inputs: Inputs): void {
  const ask = (cell: PlannedCell, remark: string, height?: number) =>
    inputs.line(
      {
        A: text(cell.label!),
        "B:C": { ...cell, style: { ...cell.style, ...RIGHT } },
        "D:K": remarkCell(remark, { wrap: true }),
      },
      height,
    );
  const field = (name: keyof typeof TOUR_FIELDS, value?: string) => input(name, TOUR_FIELDS[name], value);
  ask(choiceOfShip("Itinerary"), HOW_TO_CHOOSE, 26);
  ask(field("ItineraryFrom", "Earth"), "The ship starts with full supplies, a full charge and new crystals.");
  ask(field("ItineraryDate", "1909-09-01"), "Such as 24 September 1909, or 1889-03-04.");
  ask(field("ItineraryCrew"), "If blank: the battle stations or the fourth-class berths, whichever are more.");
  ask(field("ItineraryPurse"), "If blank, money is counted from 0 and cannot run out.");
}

/** The column L says which row of the workings a line shows, or is 0. */
const SHOWN: [column: string, heading: string, formula: (of: (column: string) => string) => string, style: Style][] = [
  ["A", "Leg by leg", (of) => `${of("Course[Number]")}&". "&${of("Course[Route]")}`, LEFT],
  ["B", "Leaves", () => dateFormula("M#"), {}],
  ["C", "Arrives", () => dateFormula("N#"), {}],
  ["D", "Degrees apart", (of) => of("Course[Angle]"), { format: "0" }],
  ["E", "Days", (of) => of("Course[Days]"), TWO_PLACES],
  ["F", "Supplies left, weeks", (of) => of("Flight[SupplyWeeksLeft]"), TWO_PLACES],
  ["G", "Charge left, weeks", (of) => of("Flight[ChargeWeeksLeft]"), TWO_PLACES],
  ["H", "Crystals left, months", (of) => of("Flight[CrystalMonthsLeft]"), ONE_PLACE],
  ["I", "Money left", (of) => of("Flight[MoneyLeft]"), SIGNED_POUNDS],
  ["J", "Navigation Difficulty", (of) => of("Course[Difficulty]"), {}],
  ["K", "Flies", (of) => `IF(${of("Flight[Failure]")}="","Yes","NO")`, {}],
];

function legByLeg(sheet: Planner): void {
  sheet.line();
  sheet.heading(
    {
      ...Object.fromEntries(SHOWN.map(([column, heading]) => [column, heading])),
      L: "Row",
      M: "Leaves, day",
      N: "Arrives, day",
    },
    39,
  );
  const first = sheet.row + 1;
  for (const leg of upTo(MOST_LEGS)) {
    sheet.line();
    const [row, title] = [`$${sheet.at("L")}`, `Leg ${leg + 1}`];
    const of = (column: string) => `INDEX(${column},${row})`;
    for (const [column, heading, formula, style] of SHOWN) {
      const shown = `IF(${row}>0,${formula(of).replaceAll("#", String(sheet.row))},"")`;
      sheet.put(column, result(undefined, shown, { ...MEANT, label: `${title}: ${heading.toLowerCase()}` }, style));
    }
    const number = `ROWS(P$${first}:P${sheet.row})`;
    sheet.put("L", working(`${title}: its row`, `IF(ItineraryOK,IFERROR(MATCH(${number},Course[Number],0),0),0)`));
    sheet.put("M", working(`${title}: the day it leaves`, `IF(${row}>0,INT(${of("Course[Leaves]")}),0)`));
    sheet.put("N", working(`${title}: the day it arrives`, `IF(${row}>0,INT(${of("Course[Arrives]")}),0)`));
  }
  sheet.plan.highlights.push({ range: `A${first}:K${sheet.row}`, formula: `$K${first}="NO"`, ...CAUTION });
  sheet.smallPrint(
    "A:K",
    "Amounts left are on arrival, and money is after the stay. The Difficulty is at the leg's end, with no tacking and no navigation engine.",
  );
}

const HOUSE_DEFAULTS = ["fares", "freight", "wages", "dues"];

function account(sheet: Planner, ship: ChosenShip): void {
  const line = (name: string, cell: PlannedCell, remark: string, ...styles: Style[]) =>
    sheet.line({
      A: text(cell.label!, ...styles),
      "B:C": { ...result(name, "", {}, ...styles), ...MEANT, ...cell },
      "D:K": remarkCell(remark, INDENTED),
    });
  sheet.gap();
  sheet.heading({ "A:K": "The account" });
  const first = sheet.row + 1;
  for (const [key, label] of entriesOf(ACCOUNT_LINES)) {
    const remark = `${HOUSE_DEFAULTS.includes(key) ? "* " : ""}${LEG_STEPS[stepOfLine(key)].words}`;
    line(
      nameOf("itinerary", key),
      { label, unit: "£", formula: `SUM(Flight[${capitalised(stepOfLine(key))}])` },
      remark,
      SIGNED_POUNDS,
      { bold: key === "profit" },
    );
  }
  line(
    "ItineraryDays",
    { label: "Days, with the stays", unit: "days", formula: "SUM(Course[Days],Course[Stay])" },
    "",
    TWO_PLACES,
  );
  const cellOf = (name: string) =>
    onItinerary(ship)(name) ?? (name.startsWith("All") ? name.replace("All", "Itinerary") : undefined);
  line("BreakEvenFare", stepCell("breakEvenFare", cellOf), TOTAL_STEPS.breakEvenFare.words, { format: '"£"#,##0.00' });
  line("YearsToPay", stepCell("yearsToPay", cellOf), TOTAL_STEPS.yearsToPay.words, ONE_PLACE);
  sheet.calm(`B${first}:B${sheet.row}`);
  sheet.smallPrint(
    "A:K",
    "* The book gives no such rate. Ours is a house default, under Itineraries on the Rules sheet.",
  );
}

function workings(sheet: Planner, ship: ChosenShip): void {
  const line = (name: string, label: string, formula: string) => workingLine(sheet, name, label, formula, MEANT);
  layOutDate(sheet, "ItineraryDate");
  line("ItineraryDateKnown", "The date is valid", "ItineraryDateIsDate");
  line("ItineraryStart", "The start's row", rowOfPlace("ItineraryFromChosen"));
  line("ItineraryFromKnown", "The start is a place", "ItineraryStart>0");
  line("ItineraryHands", "Crew on wages", stepCell("hands", onItinerary(ship)).formula);
  line("ItineraryLegs", "Legs", "MAX(Course[Number])");
  line("FailingRow", "The first leg to fail", 'IFERROR(MATCH("?*",Flight[Failure],0),0)');
  const failing = (column: string) => `INDEX(${column},FailingRow)`;
  line(
    "FailingLeg",
    "In words",
    `IF(FailingRow>0,"Leg "&${failing("Course[Number]")}&", "&${failing("Course[Route]")},"")`,
  );
  line("Failure", "Why", `IF(FailingRow>0,FailingLeg&", fails: "&${failing("Flight[Failure]")}&".","")`);
  line("TourTitle", "The ship", `IF(TRIM(${ship.fact("ShipName")})="","Unnamed ship",TourName)`);
  line(
    "Verdict",
    "The banner",
    'IF(FailingRow=0,TourTitle&" can complete the voyage.","Note. "&TourTitle&" falls short. "&Failure)',
  );

  sheet.heading({ A: "A shortfall's words (ShortWords)", B: "<After it", C: "<After 1" });
  const first = sheet.row + 1;
  for (const [key, [start, end]] of entriesOf(SHORTFALLS)) {
    const words = (own: string) =>
      own.endsWith("#")
        ? working(`Words for ${key}`, `${literal(own.slice(0, -1))}&${ship.fact("MaxAcceleration")}`)
        : fixed(`Words for ${key}`, own);
    sheet.line({ A: words(start), B: words(end), C: words(singular(end)) });
  }
  sheet.nameRows("ShortWords", "A:C", first);
}

export function itinerarySheet(): SheetPlan {
  const sheet = new Planner("Itinerary", [27, 11, 11, 9, 9, 9, 9, 9, 12, 10, 7]);
  const [inputs, ship] = [new Inputs(sheet, "Itinerary", WORDS), new ChosenShip("Itinerary")];
  sheet.title("A:F", "Itinerary", "G:K", WORLDBOOK.title);
  inputs.banner("A:K", "Verdict", "ItineraryDays");
  sheet.plan.frozenRows = sheet.row;
  plan(sheet, inputs);
  layOutList(sheet, LEGS, "K");
  legByLeg(sheet);
  account(sheet, ship);
  sheet.printTo("K");

  layOutFlight(sheet, ship);
  const tooMany = `IF(COUNTIF(Legs[Name],"?*")>ItineraryLegs,"Only the first ${MOST_LEGS} rows of the table Legs can be flown.","")`;
  inputs.checks([firstProblem("Legs"), tooMany, "RulesProblem", "TourProblem"]);
  workings(sheet, ship);
  ship.layOut(sheet);
  return sheet.plan;
}
