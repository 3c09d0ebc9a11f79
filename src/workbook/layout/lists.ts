/** Laying out the tables that the user fills in. */
import { fromCol, toCol } from "@borgar/fx";
import { entryFor } from "../../lib/fields/kinds";
import { greatestOf, upTo } from "../../lib/maths/numbers";
import type { List } from "../lists/definition";
import { addressOf } from "../model/address";
import type { Scalar, Style } from "../model/book";
import { text } from "./cells";
import { closingLine, columnsOf, formulaFor, rulesFor, type ListColumn } from "./columns";
import { input } from "./inputs";
import type { PlannedCell } from "./plan";
import { type SheetPlan } from "./plan";
import { Planner } from "./planner";
import { STYLES } from "./styles";

/** A list's headings, its rows and its closing line, which runs to the column `last`. */
export function layOutRows(sheet: Planner, list: List, last: string, headingHeight = 26): void {
  const columns = columnsOf(list).map((each, index) => ({
    ...each,
    column: fromCol(list.at?.[each.key] ?? toCol(index)),
  }));
  const line = (cellFor: (column: ListColumn) => PlannedCell, gap: Style, height?: number) => {
    const gaps = upTo(fromCol(last) + 1).filter((at) => list.at && !columns.some(({ column }) => column === at));
    const cells = [
      ...gaps.map((at) => [toCol(at), text("", gap)]),
      ...columns.map((each) => [toCol(each.column), cellFor(each)]),
    ];
    sheet.line(Object.fromEntries(cells), height);
  };
  line(
    ({ heading, style: { align, indent } }) =>
      heading ? text(heading, STYLES.column, { align, indent, wrap: true }) : {},
    STYLES.column,
    headingHeight,
  );
  const top = sheet.row;

  for (const row of upTo(list.rows)) {
    const example: Record<string, Scalar | undefined> = list.examples[row] ?? {};
    const under = (key: string) => addressOf(top + row, columns.find((each) => each.key === key)!.column);
    line(
      ({ key, label, field, formula, unit, style }) =>
        field
          ? {
              ...input("", field, entryFor(field, example[key]), style),
              name: undefined,
              link: list.links?.[row]?.[key],
            }
          : { formula: formulaFor(formula!, under), label, unit, style, listed: true },
      STYLES.label,
    );
  }
  const { validations, highlights } = rulesFor(columns, top, sheet.row - 1);
  sheet.plan.validations.push(...validations);
  sheet.plan.highlights.push(...highlights);
  const right = toCol(greatestOf(columns.map(({ column }) => column)));
  if (list.sortable) sheet.plan.filter = `A${top}:${right}${sheet.row}`;
  sheet.line(list.sortable ? {} : { [`A:${last}`]: closingLine(list) });
  sheet.plan.ranges[list.name] = `A${top}:${right}${sheet.row}`;
  sheet.plan.lists.push(list);
}

/** The same under a title. */
export function layOutList(sheet: Planner, list: List, last: string, headingHeight?: number): void {
  sheet.gap();
  sheet.heading({ [`A:${last}`]: list.title });
  sheet.smallPrint(`A:${last}`, list.about);
  layOutRows(sheet, list, last, headingHeight);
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
