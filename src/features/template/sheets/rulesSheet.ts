/** The Rules sheet: every constant, editable as a house rule, with the book's value beside it. */
import { rowsOf, type Constant, type Group } from "../../../lib/rules/constants";
import { HOUSE_RULE } from "../../../lib/rules/houseRules";
import { capitalised } from "../../../lib/text/words";
import { remarkCell, result, text } from "../../../workbook/layout/cells";
import { input, Inputs } from "../../../workbook/layout/inputs";
import { layOutKeyed, type Keyed } from "../../../workbook/layout/keyed";
import { type PlannedCell, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { CAUTION, INDENTED, RIGHT, STYLES } from "../../../workbook/layout/styles";
import type { WordList } from "../../../workbook/layout/words";
import { layOutWords } from "./spellings";

const VALUE_COLUMNS = ["B", "C", "D", "E", "F"];
const BOOK_COLUMNS = ["K", "L", "M", "N", "O"];

function constantCell(constant: Constant): PlannedCell {
  return { ...input(constant.name, constant, constant.value), constant, source: constant.source };
}

function headings(group: Group): Record<string, string> {
  const measures = "columns" in group ? Object.values(group.columns) : undefined;
  const across = (columns: string[], name: (label: string, unit: string) => string) =>
    Object.fromEntries(
      columns.map((column, index) => [
        column,
        measures?.[index] ? name(measures[index].label, measures[index].unit) : "",
      ]),
    );
  return {
    A: group.title,
    ...(measures ? across(VALUE_COLUMNS, (label, unit) => `${label}\n${unit}`) : { B: "Value", "C:F": "<Unit" }),
    G: "<Status",
    H: "<Source",
    I: "<Note",
    ...(measures ? across(BOOK_COLUMNS, (label) => `Book:\n${label.toLowerCase()}`) : { K: "Book", "L:O": "" }),
  };
}

export function rulesSheet(groups: Group[], keyed: Keyed[], words: WordList[]): SheetPlan {
  const sheet = new Planner("Rules", [30, 11, 15, 11, 13, 11, 14, 21, 48, 2, 11, 11, 11, 12, 11, 2, 80, 3, 3, 3, 3]);
  const inputs = new Inputs(sheet, "Rules", "Q", [], " of the Rules sheet");
  sheet.title("A:G", "Rules", "H:I", "Type over any boxed value to make a house rule");
  inputs.banner(
    "A:I",
    `IF(HouseRuleCount=0,"Every value matches the books and our rulings.","Note: house rules in use. Rows changed: "&HouseRuleCount&". The book's values are to the right.")`,
  );
  sheet.plan.frozenRows = 2;

  const first = sheet.row + 1;
  const breaks: number[] = [];
  let pageStart = 0;
  for (const group of groups) {
    const rows = rowsOf(group);
    // A landscape page holds about this many rows, and a table should stay on one page.
    if (sheet.row + rows.length + 2 - pageStart > 46) breaks.push((pageStart = sheet.row) + 1);
    sheet.gap();
    sheet.heading(headings(group), "columns" in group ? 26 : 15);
    const labels =
      "rows" in group ? Object.values(group.rows).map(({ label }) => label) : rows.map(([constant]) => constant!.label);

    rows.forEach((constants, index) => {
      const { unit, source, authority = "printed", note: remark } = constants[0]!;
      const cells: Record<string, PlannedCell> = { A: text(labels[index]!) };
      if ("constants" in group) cells["C:F"] = remarkCell(unit);
      else for (const column of VALUE_COLUMNS) cells[column] = text("");
      constants.forEach((constant, position) => {
        cells[VALUE_COLUMNS[position]!] = constantCell(constant);
        cells[BOOK_COLUMNS[position]!] = {
          value: constant.value,
          fixed: true,
          label: `The book's value for ${constant.label}`,
          style: { ...STYLES.working, ...RIGHT },
        };
      });
      inputs.line({ ...cells, H: remarkCell(source), I: remarkCell(remark) });

      const unchanged = constants.map(({ name }, position) => `${name}=${sheet.at(BOOK_COLUMNS[position]!)}`).join(",");
      const formula = `IF(IFERROR(AND(${unchanged}),FALSE),"${capitalised(authority)}","${HOUSE_RULE}")`;
      sheet.put("G", result(undefined, formula, { label: `Status of ${labels[index]}` }, INDENTED));
    });
  }
  inputs.close();
  sheet.nameRows("Standings", "G", first);
  sheet.plan.highlights.push({
    range: sheet.plan.ranges.Standings!,
    formula: `$G${first}="${HOUSE_RULE}"`,
    ...CAUTION,
  });
  sheet.printTo("I", { landscape: true, breaks });

  inputs.workings(["A", "B:C", "D:E", "F:I"], '""');
  inputs.working(["A", "B:I"], "HouseRuleCount", "Rows with a house rule", `COUNTIF(Standings,"${HOUSE_RULE}")`);
  for (const each of keyed) layOutKeyed(sheet, each, "I");
  sheet.gap();
  layOutWords(sheet, words);
  return sheet.plan;
}
