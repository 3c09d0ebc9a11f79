/** The Card sheet: a ship's card in plain formulas. It prints on one page, and all its workings lie below that. */

import { toCol } from "@borgar/fx";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { withUnit } from "../../../lib/text/units";
import { fixed, remarkCell, result, text, working } from "../../../workbook/layout/cells";
import type { SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { AS_IT_IS, CAUTION, FAULT, formatFor, INDENTED, LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { absolute, addressOf, areaOf } from "../../../workbook/model/address";
import type { Style } from "../../../workbook/model/book";
import { WORLDBOOK } from "../../catalogue/source";
import { choiceOfShip, ChosenShip, HOW_TO_CHOOSE } from "../../fleet/sheets/chosenShip";
import { DESIGN_FIELDS } from "../../ship/rules/design";
import { shipNameOf } from "../../ship/rules/names";
import { VERSION_JOIN } from "../../ship/rules/record";
import { RESULTS } from "../../ship/rules/result";
import { CARD_FRAME, placeFrame } from "../../ship/sheets/drawingFrame";
import { bandEdgeHighlight } from "../../ship/sheets/scope";
import { CARD_RESULTS } from "../rules/cardContents";
import { LINES } from "./cardLists";
import { CardWorkings } from "./cardWorkings";

/** Characters. */
const LONGEST_NOTES = 850;

const PLAIN: Style = { ...STYLES.prose, ...AS_IT_IS, valign: "center", wrap: false, align: "left" };

/** Columns from a cell of the page to the working that it shows. */
const ASIDE = 19;

/** For the cell at that address. It shows the formula's result only while the ship can be read. */
function shown(sheet: Planner, address: string, formula: string, label: string, ...styles: Style[]) {
  const { top, left } = areaOf(address);
  const aside = addressOf(top, left + ASIDE);
  sheet.plan.cells[aside] = working(`${label}, before it is shown`, formula);
  return result(undefined, `IF(CardOK,${aside},"")`, { label }, ...styles);
}

function statistics(sheet: Planner, ship: ChosenShip): void {
  sheet.heading({ "A:H": "Game statistics" });
  const all = [
    { key: "maxAcceleration", ...DESIGN_FIELDS.maxAcceleration },
    ...CARD_RESULTS.map((key) => ({ key, ...RESULTS[key] })),
  ];
  const [first, rows] = [sheet.row + 1, all.length / 2];
  for (const row of upTo(rows)) {
    sheet.line();
    [all[row]!, all[row + rows]!].forEach(({ key, label, unit }, side) => {
      sheet.put(
        side ? "C:F" : "A",
        text(["", "£", "people"].includes(unit) ? label : withUnit({ label, unit }), side ? INDENTED : {}),
      );
      const cell = sheet.put(
        side ? "G:H" : "B",
        result(undefined, ship.fact(shipNameOf(key)), { label, unit }, { bold: true }),
      );
      if (key === "mass") sheet.plan.highlights.push({ ...bandEdgeHighlight(absolute(cell)), range: cell });
    });
  }
  sheet.calm(`B${first}:G${sheet.row}`);
}

/** Lines of a list that the workings have closed up. Column K numbers them. `columns` has a style for each one shown. */
function lines(sheet: Planner, list: keyof typeof LINES, columns: Record<string, Style>, height?: number): void {
  for (const line of upTo(LINES[list].count)) {
    const title = `${list}, line ${line + 1}`;
    sheet.line({ K: fixed(`${title}: its number`, LINES[list].start + line + 1) }, height);
    keysOf(columns).forEach((letters, index) => {
      const formula = `IF(CardOK,IFERROR(VLOOKUP($K${sheet.row},CardLines,${toCol(index + 11)}$1,0),""),"")`;
      sheet.put(
        letters,
        result(undefined, formula, { label: `${title}, part ${index + 1}` }, PLAIN, columns[letters]!),
      );
    });
  }
}

export function cardSheet(): SheetPlan {
  const sheet = new Planner("Card", [32, 12, 14, 9, 18, 14, 11, 10, 2, 34]);
  const ship = new ChosenShip("Card");
  const prose = (formula: string, label: string, height: number, ...styles: Style[]) =>
    sheet.line({ "A:H": shown(sheet, `A${sheet.row + 1}`, formula, label, STYLES.prose, LEFT, ...styles) }, height);
  const headed = (title: string, formula: string, label: string, columns = "C:H") =>
    sheet.line(
      {
        "A:B": text(title, STYLES.heading),
        [columns]: result(undefined, formula, { label }, STYLES.column, INDENTED, { bold: false, italic: true }),
      },
      15,
    );
  const [name, notes] = [ship.fact("ShipName"), ship.fact("ShipNotes")];

  sheet.line(
    {
      "A:F": {
        ...shown(sheet, "A1", `IF(TRIM(${name})="","Unnamed ship",TRIM(${name}))`, "Name", STYLES.title, LEFT, {
          wrap: true,
        }),
        name: "CardTitle",
      },
      "G:H": shown(sheet, "G1", "CardTotalCost", RESULTS.totalCost.label, STYLES.subtitle, {
        size: 14,
        italic: false,
        format: formatFor("£"),
      }),
    },
    // Two lines, for a long name.
    44,
  );
  const status = 'IF(CardOK,TEXTJOIN(" · ",TRUE,CardDetails),"Problem: "&CardProblem)';
  sheet.line(
    {
      "A:H": result("CardStatus", status, { label: "Ship details" }, STYLES.headline, {
        size: 10,
        bold: false,
        italic: true,
        wrap: true,
      }),
    },
    27,
  );
  sheet.plan.highlights.push({ range: "A2:H2", formula: "NOT(CardOK)", ...FAULT });
  sheet.line({}, 3);
  prose('"Hull: "&CardHullName&CardPlate&" "&TEXTJOIN(", ",TRUE,CardCarries)', "What the ship carries", 68);
  prose(
    'IF(CardInPlay,TEXTJOIN(" · ",TRUE,CardStocks,CardRefit),TEXTJOIN("",TRUE,CardUnread))',
    "Current condition",
    42,
  );
  statistics(sheet, ship);

  headed("Difficulties", "CardAWeek", "A week in flight", "C:E");
  const [note, top] = [sheet.put("F:H", text("", STYLES.column)), sheet.row + 1];
  lines(
    sheet,
    "Difficulties",
    { A: {}, B: { ...RIGHT, bold: true } },
    (CARD_FRAME.height + 3) / LINES.Difficulties.count,
  );
  placeFrame(sheet, CARD_FRAME, `C${top}:H${sheet.row}`, note, STYLES.column);
  sheet.heading({
    A: "Guns",
    B: "<Range",
    C: "<Rate of fire",
    D: "<Burst",
    E: "<Effect",
    F: "<Wounds",
    "G:H": "<In vacuum",
  });
  lines(sheet, "Guns", {
    A: {},
    B: INDENTED,
    C: INDENTED,
    D: INDENTED,
    E: INDENTED,
    F: INDENTED,
    "G:H": INDENTED,
  });
  prose('TEXTJOIN(" ",TRUE,CardAlerts,CardRemarks)', "Remarks on the guns", 52, { italic: true });
  sheet.heading({ "A:H": "To tick off" });
  lines(sheet, "Stores", { A: {}, "B:H": { size: 11 } }, 14);

  // The About sheet, which has these, may be deleted.
  const club = `IFERROR(TEXTJOIN("${VERSION_JOIN}",TRUE,ClubName,ClubVersion),"")`;
  headed("House rules and notes", club, "The club's rules");
  prose('TEXTJOIN(" ",TRUE,CardClubRows,CardRules)', "The house rules that affect the ship", 42);
  // A row cannot grow with a formula, so the notes run on as one paragraph, and say when there is more.
  prose(
    `LEFT(SUBSTITUTE(${notes},CHAR(10)," "),${LONGEST_NOTES})&IF(LEN(${notes})>${LONGEST_NOTES},"… (continued)","")`,
    "Notes",
    110,
  );
  sheet.smallPrint("A:H", `For ${WORLDBOOK.title}, by ${WORLDBOOK.author}. A number with a * is a house default.`);
  sheet.printTo("H");

  // These stand beside the card, where they are seen and are not printed.
  const aside: Style = { wrap: true, valign: "top", border: undefined };
  Object.assign(sheet.plan.cells, {
    J1: text("Ship to show", STYLES.heading),
    J2: choiceOfShip("Card"),
    J4: remarkCell(HOW_TO_CHOOSE, aside),
    J6: text("Its warnings, if any", STYLES.heading),
    J7: shown(sheet, "J7", 'TEXTJOIN(" ",TRUE,CardWarnings)', "Warnings", LEFT, aside, {
      colour: CAUTION.colour,
    }),
  });
  sheet.plan.merges.push("J7:J20");
  sheet.plan.cells.K1 = text("Line, and column", STYLES.working, { wrap: true });
  for (const index of upTo(7))
    sheet.plan.cells[`${toCol(index + 11)}1`] = fixed(`Column ${index + 2} of the lines`, index + 2);

  new CardWorkings(sheet, ship).layOut();
  return { ...sheet.plan, isLocked: true };
}
