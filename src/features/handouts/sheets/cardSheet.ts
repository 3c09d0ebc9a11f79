/** The Card sheet: a ship's card in plain formulas. It prints on one page, and all its workings lie below that. */
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { withUnit } from "../../../lib/text/units";
import { remarkCell, result, text } from "../../../workbook/layout/cells";
import { type Meaning, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { FAULT, formatFor, INDENTED, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import type { Style } from "../../../workbook/model/book";
import { WORLDBOOK } from "../../catalogue/source";
import { choiceOfShip, HOW_TO_CHOOSE } from "../../fleet/sheets/chosenShip";
import { IN_FLEET, resultInRow } from "../../fleet/sheets/fleetSheet";
import { DESIGN_FIELDS } from "../../ship/rules/design";
import { RESULTS } from "../../ship/rules/result";
import { bandEdgeHighlight } from "../../ship/sheets/shipFormulas";
import { CARD_RESULTS, DIFFICULTIES } from "../rules/cardContents";
import { CardWorkings, SHOT_COLUMNS, SHOT_LINES, STORE_LINES } from "./cardWorkings";

/** Characters. */
const LONGEST_NOTES = 850;

const PLAIN: Style = { ...STYLES.prose, valign: "center", wrap: false, align: "left" };

export function cardSheet(): SheetPlan {
  const sheet = new Planner("Card", [32, 12, 14, 11, 12, 15, 13, 11]);
  /** In a formula, `{key}` is a cell of the workings. A value shows only while the ship can be read. */
  const shown = (formula: string, meaning: Meaning, ...styles: Style[]) =>
    result(undefined, `IF(CardOK,${formula},"")`, meaning, ...styles);
  const prose = (formula: string, label: string, height: number) =>
    sheet.line({ "A:H": shown(formula, { label }, STYLES.prose, LEFT) }, height);

  sheet.line(
    {
      "A:F": {
        ...shown('IF(TRIM({name})="","Unnamed ship",{name})', { label: "Name" }, STYLES.title, LEFT, { wrap: true }),
        name: "CardTitle",
      },
      "G:H": shown(
        `IF({row}>0,${IN_FLEET.cell("{row}", "totalCost")},{totalCost})`,
        RESULTS.totalCost,
        STYLES.subtitle,
        { size: 14, italic: false },
      ),
    },
    // Two lines, for a long name.
    44,
  );
  const identity = (["type", "year", "owner", "flag", "base"] as const).map(
    (key) => `IF({${key}}="",""," · "&{${key}})`,
  );
  const status = `IF(CardOK,MID(${identity.join("&")},4,999),"Problem: "&CardProblem)`;
  sheet.line(
    {
      "A:H": result("CardStatus", status, { label: "Ship details" }, STYLES.headline, {
        size: 10,
        bold: false,
        italic: true,
      }),
    },
    18,
  );
  sheet.plan.highlights.push({ range: "A2:H2", formula: "NOT(CardOK)", ...FAULT });
  sheet.gap();
  prose("{aboard}", "What the ship carries", 68);
  sheet.line({ "A:H": shown("{condition}", { label: "Current condition" }, STYLES.prose, LEFT) }, 42);

  sheet.heading({ "A:B": "Game statistics", "C:H": "" });
  const statistics = [
    { ...DESIGN_FIELDS.maxAcceleration, formula: "{maxAcceleration}" },
    ...CARD_RESULTS.map((key) => ({ ...RESULTS[key], formula: resultInRow(key) })),
  ].map(({ formula, label, unit }) => ({
    label: ["", "£", "people"].includes(unit) ? label : withUnit({ label, unit }),
    cell: shown(formula, { label, unit }, { bold: true, format: formatFor(unit) }),
  }));
  const rows = statistics.length / 2;
  for (const row of upTo(rows)) {
    const [left, right] = [statistics[row]!, statistics[row + rows]!];
    sheet.line({ A: text(left.label), B: left.cell, "C:F": text(right.label, INDENTED), "G:H": right.cell }, 16);
    for (const [{ cell }, column] of [
      [left, "B"],
      [right, "G"],
    ] as const)
      if (cell.label === RESULTS.mass.label)
        sheet.plan.highlights.push({ ...bandEdgeHighlight(absolute(sheet.at(column))), range: sheet.at(column) });
  }

  sheet.gap();
  sheet.heading({ "A:H": "Difficulties" });
  for (const line of upTo(entriesOf(DIFFICULTIES).length)) {
    const part = (column: string, ...styles: Style[]) =>
      shown(`{difficulty${line}${column}}`, { label: `Difficulty ${line + 1}` }, PLAIN, ...styles);
    sheet.line({
      A: part("Label"),
      B: part("Value", RIGHT, { bold: true }),
      ...(line === 0 && {
        "C:H": shown('"Add "&NavigatingAWeek&" for each week in flight."', { label: "A week in flight" }, STYLES.note, {
          border: undefined,
        }),
      }),
    });
  }

  sheet.gap();
  sheet.heading({
    A: "Guns",
    B: "<Range",
    C: "<Rate of fire",
    D: "<Burst",
    E: "<Effect",
    F: "<Wounds",
    "G:H": "<In vacuum",
  });
  for (const line of upTo(SHOT_LINES)) {
    const cells = SHOT_COLUMNS.map((column, index) => [
      ["A", "B", "C", "D", "E", "F", "G:H"][index],
      shown(
        `{shot${line}${column}}`,
        { label: `Gun ${line + 1}: ${column.toLowerCase()}` },
        PLAIN,
        index > 0 ? INDENTED : {},
      ),
    ]);
    sheet.line(Object.fromEntries(cells));
  }
  sheet.line(
    { "A:H": shown("{remarks}", { label: "Remarks on the guns" }, STYLES.prose, LEFT, { size: 9, italic: true }) },
    38,
  );

  sheet.heading({ "A:H": "To tick off" });
  for (const line of upTo(STORE_LINES)) {
    const part = (column: string, ...styles: Style[]) =>
      shown(`{store${line}${column}}`, { label: `Store ${line + 1}` }, PLAIN, ...styles);
    sheet.line({ A: part("Label"), "B:H": part("Boxes", { size: 11 }) }, 16);
  }

  sheet.heading({ "A:H": "House rules and notes" });
  prose("{houseRules}", "The house rules that affect the ship", 42);
  // A row cannot grow with a formula, so the notes run on as one paragraph, and say when there is more.
  const more = `IF(LEN({notes})>${LONGEST_NOTES},"… (There is more on its sheet.)","")`;
  prose(`MID(SUBSTITUTE({notes},CHAR(10)," "),1,${LONGEST_NOTES})&${more}`, "Notes", 110);
  sheet.smallPrint("A:H", `For ${WORLDBOOK.title}, by ${WORLDBOOK.author}. A number with a * is a house default.`);
  sheet.printTo("H");

  // The choice stands beside the card, where it is seen and is not printed.
  sheet.plan.widths.push(2, 34);
  Object.assign(sheet.plan.cells, {
    J1: text("Ship to show", STYLES.heading),
    J2: choiceOfShip("Card"),
    J4: remarkCell(HOW_TO_CHOOSE, {
      wrap: true,
      valign: "top",
      border: undefined,
    }),
  });

  sheet.gap();
  sheet.heading({ A: "Workings", "B:H": "<Not printed" });
  const workings = new CardWorkings(sheet, "Card", "H");
  workings.layOut();
  workings.place();
  return sheet.plan;
}
