/** The Fleet sheet. Above each column of the Table stand its limits, what one of its part takes, and what it means. */

import { toCol } from "@borgar/fx";
import { entryFor } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { withUnit } from "../../../lib/text/units";
import { mayBeBlank } from "../../../workbook/layout/blanks";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { columnsOf, type ListColumn } from "../../../workbook/layout/columns";
import { banner } from "../../../workbook/layout/inputs";
import { layOutRows } from "../../../workbook/layout/lists";
import type { PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { RIGHT, STYLES } from "../../../workbook/layout/styles";
import { areaOf } from "../../../workbook/model/address";
import { FITTINGS, isCounted, type FittingKey, type Part } from "../../catalogue/fittings";
import { PARTS } from "../../catalogue/shipTables";
import { WORLDBOOK } from "../../catalogue/source";
import { SAMPLES } from "../../ship/rules/samples";
import { ofPart } from "../../ship/sheets/scope";
import { COUNTS, FLEET, NUMBERS, ROW_STEPS } from "./fleetTable";

const LAST_PRINTED = "H";

const COUNTED: Record<string, Part> = {
  cargoTons: "cargo",
  ramCount: "ram",
  galleys: "galley",
  galleyExtensions: "galleyExtension",
  personWeeks: "supplies",
};
const partIn = (key: string) =>
  COUNTED[key] ?? (key in FITTINGS && isCounted(key as FittingKey) ? FITTINGS[key as "airLocks"].each.key : undefined);

const COLUMNS = columnsOf(FLEET).map((column, index) => ({ ...column, letter: toCol(index) }));
const lettersOf = (keys: string[]) => COLUMNS.filter(({ key }) => keys.includes(key));

/** The rows above the numbers. Their titles stand in the column before. */
function figures(sheet: Planner): void {
  const [typed, counted] = [lettersOf(NUMBERS), lettersOf([...NUMBERS, ...COUNTS])];
  const before = COLUMNS[COLUMNS.indexOf(typed[0]!) - 1]!.letter;
  const line = (
    name: string,
    title: string,
    columns: typeof COLUMNS,
    cellFor: (column: (typeof COLUMNS)[number], label: string) => PlannedCell | false,
  ) => {
    sheet.line({ [before]: text(name ? `${title} (${name})` : title, STYLES.working, RIGHT) }, 11.25);
    for (const column of columns)
      sheet.put(
        column.letter,
        cellFor(column, `${column.heading}: ${title.toLowerCase()}`) || text("", STYLES.working),
      );
    if (name) sheet.plan.ranges[name] = sheet.at(`${columns[0]!.letter}:${columns.at(-1)!.letter}`);
  };
  const limit = (
    name: string,
    title: string,
    valueOf: (kind: { min?: number; max?: number; whole?: boolean }, column: ListColumn) => number,
  ) =>
    line(
      name,
      title,
      typed,
      (column, label) => column.field?.kind.type === "number" && fixed(label, valueOf(column.field.kind, column)),
    );

  // A blank compares as 0.
  limit("Least", "Least", ({ min = 0 }, { field }) => (mayBeBlank(field!) ? 0 : min));
  limit("Most", "Most", ({ max = 1e9 }) => max);
  limit("MustBeWhole", "Whole", ({ whole }) => Number(!!whole));
  line(
    "",
    "In the catalogue",
    counted,
    ({ key }, label) => !!partIn(key) && fixed(label, PARTS.rows[partIn(key)!].label),
  );
  const names = sheet.row;
  line(
    "EachBerth",
    "Berths each",
    typed,
    ({ key, letter }, label) => !!partIn(key) && working(label, ofPart(`${letter}$${names}`, "Berths")),
  );
  for (const [heading, title] of entriesOf({ Volume: "yd³ each", Mass: "Tons each", Cost: "£ each" }))
    line(
      `Each${heading}`,
      title,
      counted,
      ({ key, letter }, label) =>
        // The hold's volume depends on the ship, so OtherVolume has it.
        !!partIn(key) &&
        !(key === "cargoTons" && heading === "Volume") &&
        working(label, ofPart(`${letter}$${names}`, heading)),
    );
}

const widthOf = ({ key, field }: ListColumn) =>
  key === "name"
    ? 34
    : field?.kind.type === "text" || key === "engineMake"
      ? 26
      : key in { mass: 1, volume: 1, body: 1, airSpeed: 1 }
        ? 11
        : field
          ? 17
          : key in { status: 1, totalCost: 1, monthlyCost: 1 }
            ? 14
            : 28;

const AMENDED = [
  "Ruling: four of the book's parts lists do not give its printed figures, so we amended them until they do.",
  ...SAMPLES.flatMap(({ design, amended }) => (amended ? `${design.name}: ${amended}` : [])),
].join(" ");

export function fleetSheet(): SheetPlan {
  const sheet = new Planner("Fleet", COLUMNS.map(widthOf));
  const across = `A:${LAST_PRINTED}`;
  sheet.title("A:D", "Fleet", `E:${LAST_PRINTED}`, WORLDBOOK.title);
  const note = `IF(COUNTIF(Fleet[Status],"Check*")>0,K2,AllWell)`;
  const lacksAddIn = "IFERROR(ERROR.TYPE(INDEX(Fleet[Width],1))=5,FALSE)";
  banner(sheet, across, "FleetStatus", `IF(${lacksAddIn},INDEX(ErrorNotes,5),FleetNote)`);
  sheet.put("J", working("Rows with no price", note, "FleetNote"));
  sheet.put("K", fixed("If a row has no price", "Problem: a row has no price. See its Status."));
  sheet.smallPrint(across, AMENDED);
  const top = sheet.row + 1;
  figures(sheet);
  sheet.plan.cells[`A${top}`] = text(FLEET.about, STYLES.prose, { border: undefined, italic: true, valign: "center" });
  sheet.plan.merges.push(`A${top}:${LAST_PRINTED}${sheet.row}`);

  const meaning = ({ key, field, unit }: ListColumn) => {
    const step = field ? undefined : ROW_STEPS[key];
    const label = withUnit({ label: field?.label ?? step?.label ?? "", unit: field?.unit ?? unit });
    if (field?.kind.type === "choice") return `${label}. If blank: ${entryFor(field, field.blank)}.`;
    return step && COLUMNS.findIndex((each) => each.key === key) > 7 ? `${label}. ${step.words}` : label;
  };
  sheet.line(
    Object.fromEntries(
      COLUMNS.map((column, index) => [
        column.letter,
        text(meaning(column), STYLES.note, {
          wrap: true,
          indent: false,
          align: column.style.align,
          ...(index > 7 && { size: 8, valign: "top" }),
        }),
      ]),
    ),
    36,
  );
  layOutRows(sheet, FLEET);
  sheet.plan.frozenColumns = 1;
  sheet.printColumns(LAST_PRINTED, areaOf(sheet.plan.tables.Fleet!).top + 1);
  return sheet.plan;
}
