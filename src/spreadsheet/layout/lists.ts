/** Laying out the tables that the user fills in. */
import { toCol } from "@borgar/fx";
import { entryFor } from "../../core/kinds";
import { upTo } from "../../core/numbers";
import { addressOf } from "../address";
import type { Scalar } from "../book";
import { closingLine, columnsOf, formulaFor, type ListColumn } from "../list";
import { input, validationFor } from "./inputs";
import type { List, PlannedCell } from "./plan";
import { Planner, text, type SheetPlan } from "./plan";
import { LEFT, STYLES } from "./styles";

/** `last` is the column that the list's title and notes run to. */
export function layOutList(sheet: Planner, list: List, last: string): void {
  const columns = columnsOf(list);
  const across = `A:${last}`;
  const line = (cellFor: (column: ListColumn) => PlannedCell, height?: number) =>
    sheet.line(Object.fromEntries(columns.map((column, index) => [toCol(index), cellFor(column)])), height);
  sheet.gap();
  sheet.heading({ [across]: list.title });
  sheet.paragraph(across, list.about, { size: 9, italic: true });
  line(
    ({ heading, field }) => text(heading, STYLES.column, field?.kind.type === "text" ? LEFT : {}, { wrap: true }),
    26,
  );
  const top = sheet.row;

  for (const row of upTo(list.rows)) {
    const example: Record<string, Scalar | undefined> = list.examples[row] ?? {};
    const under = (key: string) =>
      addressOf(
        top + row,
        columns.findIndex((column) => column.key === key),
      );
    line(({ key, label, field, formula, unit, style }) =>
      field
        ? { ...input("", field, entryFor(field, example[key])), name: undefined }
        : { formula: formulaFor(formula!, under), label, unit, style, listed: true },
    );
  }
  columns.forEach(({ field }, column) => {
    if (field)
      sheet.plan.validations.push(...validationFor(`${toCol(column)}${top + 1}:${toCol(column)}${sheet.row}`, field));
  });
  // The pane lengthens a worked list by writing over this line, which it could not do to merged cells.
  sheet.line({ [list.worked ? "A" : across]: closingLine(list) });
  sheet.plan.ranges[list.name] = `A${top}:${toCol(columns.length - 1)}${sheet.row}`;
  sheet.plan.lists.push(list);
}

/** A sheet of nothing but lists. */
export function listsSheet(name: string, title: string, game: string, widths: number[], lists: List[]): SheetPlan {
  const sheet = new Planner(name, widths);
  const last = toCol(widths.length - 1);
  const middle = Math.ceil(widths.length / 2);
  sheet.title(`A:${toCol(middle - 1)}`, title, `${toCol(middle)}:${last}`, game);
  for (const list of lists) layOutList(sheet, list, last);
  sheet.printTo(last);
  return sheet.plan;
}
