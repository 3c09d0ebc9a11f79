/** The Itinerary sheet: a whole voyage on one page, with its workings below. */

import { upTo } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { fixed, remarkCell, result, text, working } from "../../../workbook/layout/cells";
import { dateFormula, wasRead, type OtherDate } from "../../../workbook/layout/dateSteps";
import { input, Inputs, workingLine } from "../../../workbook/layout/inputs";
import { layOutList } from "../../../workbook/layout/lists";
import { layOutPhrases, wordsLine } from "../../../workbook/layout/phrases";
import type { PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { firstProblem } from "../../../workbook/layout/rowChecks";
import { CAUTION, INDENTED, LEFT, RIGHT, SIGNED_POUNDS, STYLES } from "../../../workbook/layout/styles";
import type { Style } from "../../../workbook/model/book";
import { cellUnder } from "../../../workbook/model/tables";
import { CLASSES, FITTINGS } from "../../catalogue/fittings";
import { WORLDBOOK } from "../../catalogue/source";
import { choiceOfShip, ChosenShip, HOW_TO_CHOOSE } from "../../fleet/sheets/chosenShip";
import { ABOARD_STEPS } from "../../ship/sheets/aboard";
import { ACCOUNT_LINES, stepOfLine } from "../rules/account";
import { SHORTFALLS, singular } from "../rules/itinerary";
import { LEG_STEPS, TOTAL_STEPS } from "../rules/steps";
import { layOutFlight, onItinerary, totalOf } from "./flightTable";
import { MEANT } from "./legColumns";
import { rowOfPlace } from "./places";
import { stepCell } from "./scope";
import { LEGS, MOST_LEGS, TOUR_FIELDS } from "./tour";
import { WORDS } from "./words";

export const ITINERARY_DATE: OtherDate = { input: "ItineraryDate", entry: "ItineraryDateTyped", echo: "ItineraryRead" };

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
  ask(
    field("ItineraryCrew"),
    "If blank: battle stations or fourth-class berths, whichever is more, if so many are aboard.",
  );
  ask(field("ItineraryPurse"), "If blank, money is counted from 0 and cannot run out.");
}

/** A line's printed cells. Those with a `from` show that column of Flight, which is named in the row above. */
const SHOWN: [column: string, heading: string, from: string, style: Style][] = [
  ["D", "Degrees apart", "Angle", { format: "0" }],
  ["E", "Days", "Days", TWO_PLACES],
  ["F", "Supplies (weeks)", "SupplyWeeksLeft", TWO_PLACES],
  ["G", "Charge (weeks)", "ChargeWeeksLeft", TWO_PLACES],
  ["H", "Crystals (months)", "CrystalMonthsLeft", ONE_PLACE],
  ["I", "Money left", "MoneyLeft", SIGNED_POUNDS],
  ["J", "Navigation Difficulty", "Difficulty", {}],
  ...["Leaves", "Arrives", "From", "To", "Fails"].map((from, at): [string, string, string, Style] => [
    "MNPQR"[at]!,
    from,
    from,
    STYLES.working,
  ]),
];

/** Column L says which row of Flight a line shows, or is 0. */
function legByLeg(sheet: Planner): void {
  sheet.line();
  // The names are for the formulas, and would only clutter the page.
  const small: Style = { format: ";;;", colour: "#FFFFFF", fill: undefined, border: undefined };
  sheet.line(
    Object.fromEntries(
      SHOWN.map(([column, heading, from]) => {
        const cell = fixed(`The column of Flight for ${heading}`, from);
        return [column, { ...cell, style: { ...cell.style, ...small, align: "right" } }];
      }),
    ),
    3,
  );
  const names = sheet.row;
  const headings = Object.fromEntries(
    SHOWN.map(([column, heading]) => [column, column > "K" ? `<${heading}` : heading]),
  );
  sheet.heading({ A: "Leg by leg", B: "Leaves", C: "Arrives", ...headings, K: "Flies", L: "<Row", O: "<Number" }, 27);
  const first = sheet.row + 1;
  for (const leg of upTo(MOST_LEGS)) {
    sheet.line();
    const row = `$${sheet.at("L")}`;
    const put = (column: string, what: string, formula: string, style: Style = {}) => {
      const meaning = { ...MEANT, label: `Leg ${leg + 1}: ${what.toLowerCase()}` };
      sheet.put(column, result(undefined, `IF(${row},${formula},"")`, meaning, style));
    };
    const [leaves, arrives, number, from, to, fails] = [..."MNOPQR"].map((column) => sheet.at(column));
    put("A", "Route", `${number}&". "&${from}&" to "&${to}`, LEFT);
    put("B", "Leaves", dateFormula(leaves!));
    put("C", "Arrives", dateFormula(arrives!));
    put("K", "Flies", `IF(${fails}<99,"NO","Yes")`);
    for (const [column, heading, , style] of SHOWN)
      put(column, heading, cellUnder("Flight", ["Row", "Fails"], `${column}$${names}`, row), style);
    const place = `IFERROR(MATCH(${number},Flight[Number],0),0)`;
    sheet.put("O", fixed(`Leg ${leg + 1}: its number`, leg + 1));
    sheet.put("L", working(`Leg ${leg + 1}: its row`, `ItineraryOK*${place}`));
  }
  sheet.plan.highlights.push({ range: `A${first}:K${sheet.row}`, formula: `$K${first}="NO"`, ...CAUTION });
  sheet.plan.ranges.LegFlies = `K${first}:K${sheet.row}`;
  sheet.plan.ranges.LegLines = `L${first}:R${sheet.row}`;
  sheet.smallPrint(
    "A:K",
    "Amounts are those left on arrival, and money is after the stay. The Difficulty is at the leg's end, with no tacking and no navigation engine. Rulings: Jupiter or its moons at either end add to it, and so does having no telescope, even on the Moon run.",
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
    line(nameOf("itinerary", key), { label, unit: "£", formula: totalOf(key) }, remark, SIGNED_POUNDS, {
      bold: key === "profit",
    });
  }
  line(
    "ItineraryDays",
    { label: "Days, with the stays", unit: "days", formula: "SUM(Flight[Days],Flight[Stay])" },
    "",
    TWO_PLACES,
  );
  const cellOf = (name: string) => onItinerary(ship)(name) ?? (name === "AllDays" ? "ItineraryDays" : name);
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
  line("ItineraryDateKnown", "The date is not known to be wrong", "IFERROR(ItineraryDateIsDate,TRUE)");
  line("StartRow", "The start's row", rowOfPlace("ItineraryFromChosen"));
  line("ItineraryFromKnown", "The start is a place", "StartRow>0");
  line("Hands", "Crew on wages", stepCell("hands", onItinerary(ship)).formula);
  wordsLine(sheet, "TooManyLegs", "For too many legs", `Only ${MOST_LEGS} rows of Legs can be flown.`);
  line("ItineraryLegs", "Legs", "MAX(Flight[Number])");
  line("Failing", "The first leg to fail", 'IFERROR(MATCH("NO",LegFlies,0),0)');
  for (const [name, column] of entriesOf({ Row: 1, From: 5, To: 6, Check: 7 })) {
    line(`Failing${name}`, `Its ${name.toLowerCase()}`, `IF(Failing>0,INDEX(LegLines,Failing,C${sheet.row + 1}),0)`);
    sheet.put("C", fixed(`The column for its ${name.toLowerCase()}`, column));
  }
  const short = "INDEX(Shortfalls,FailingRow,FailingCheck)";
  line("FailingBy", "By how much, rounded up", `IF(Failing>0,ROUNDUP(ROUND(${short},9),2),0)`);
  sheet.heading({ A: "A shortfall's words (ShortWords)", B: "<For just 1" });
  const first = sheet.row + 1;
  for (const [key, [start, end]] of entriesOf(SHORTFALLS)) {
    const words = (after: string) => fixed(`Words for ${key}`, `${start}#1${after.replace("#", "#2")}.`);
    sheet.line({ A: words(end), B: { ...words(singular(end)), label: `Words for ${key}, for just 1` } });
  }
  sheet.nameRows("ShortWords", "A:B", first);
  line("TourTitle", "The ship", `IF(TRIM(${ship.fact("ShipName")})="","Unnamed ship",TourName)`);
  const when = "Failing";
  layOutPhrases(sheet, "Verdict", [
    { label: "No leg fails", when: "Failing=0", words: "{TourTitle} can complete the voyage." },
    { label: "A leg fails", when, words: "Note. {TourTitle} falls short." },
    { label: "Which leg", when, words: "Leg {Failing}, {FailingFrom}" },
    { label: "Its end", when, words: "to {FailingTo}, fails:" },
    { label: "Why", when, words: `{FailingBy}{${ship.fact("MaxAcceleration")}}` },
  ]);
  sheet.put("D", working("Why: its words", 'IF(Failing>0,INDEX(ShortWords,FailingCheck,1+(FailingBy=1)),"")'));
  line("TourVerdict", "The banner", 'TEXTJOIN(" ",TRUE,Verdict)');
}

/** A club's part counts as the one that it is like. */
function layOutCapacity(sheet: Planner, ship: ChosenShip): void {
  for (const key of CLASSES) {
    const { label } = FITTINGS[key].each;
    const berths = `SUMPRODUCT(--(LineKinds=A${sheet.row + 1}),LineCounts,LineBerths)`;
    sheet.line({
      A: fixed(`The part ${label}`, label),
      B: working(`${label}s`, ship.formula(berths), nameOf("tour", key.replace("Class", ""))),
    });
  }
  workingLine(sheet, "TourAllTelescopes", "Telescopes", ship.formula(ABOARD_STEPS.allTelescopes.formula));
}

export function itinerarySheet(): SheetPlan {
  const sheet = new Planner("Itinerary", [23, 11, 11, 9, 9, 9, 9, 9, 10.5, 10.5, 9]);
  const [inputs, ship] = [new Inputs(sheet, "Itinerary", WORDS), new ChosenShip("Itinerary")];
  sheet.title("A:F", "Itinerary", "G:K", WORLDBOOK.title);
  inputs.banner("A:K", "TourVerdict", "ItineraryDays");
  sheet.plan.frozenRows = sheet.row;
  plan(sheet, inputs);
  layOutList(sheet, LEGS, "K");
  legByLeg(sheet);
  account(sheet, ship);
  sheet.printTo("K");

  const tooMany = `IF(COUNTIF(Legs[Name],"?*")>ItineraryLegs,TooManyLegs,"")`;
  inputs.checks([
    `IF(${wasRead(ITINERARY_DATE)},"",NotRead)`,
    firstProblem("Legs"),
    tooMany,
    "RulesProblem",
    "TourProblem",
  ]);
  layOutFlight(sheet, ship);
  sheet.gap();
  sheet.heading({ "A:K": "Other workings" });
  workings(sheet, ship);
  layOutCapacity(sheet, ship);
  ship.layOut(sheet);
  return sheet.plan;
}
