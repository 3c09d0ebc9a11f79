/** Laying out the tables that the user fills in. */
import { toCol } from "@borgar/fx";
import { upTo } from "../../rules/numbers";
import { addressOf } from "../address";
import type { Scalar } from "../book";
import { COMBATANTS, PRICES, RESULT_WORDS, STARSHIPS, WEAPONS } from "../lists/combat";
import { FLYERS, GUNS } from "../lists/duel";
import { FLEET } from "../lists/fleet";
import type { List } from "../lists/list";
import { closingLine, columnsOf, formulaFor, type Column } from "../lists/list";
import { CATALOGUE, TRAIT_LIST } from "../lists/prism";
import { entryFor, input, validationFor } from "./inputs";
import type { PlannedCell } from "./plan";
import { Planner, text, type SheetPlan } from "./plan";
import { LEFT, STYLES } from "./styles";

/** `last` is the column that the list's title and notes run to. */
export function layOutList(sheet: Planner, list: List, last: string): void {
  const columns = columnsOf(list);
  const across = `A:${last}`;
  const line = (cellFor: (column: Column) => PlannedCell, height?: number) =>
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
    const example = (list.examples[row] ?? {}) as Record<string, Scalar | undefined>;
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

export function fleetSheet(): SheetPlan {
  const widths = columnsOf(FLEET).map(({ key, field }) =>
    field?.kind.type === "text" || key === "engineMake" ? 21 : Math.max(key === "status" ? 18 : 12, key.length + 1),
  );
  const sheet = new Planner("Fleet", widths);
  const last = toCol(FLEET.worked!.results.length);
  sheet.title("A:D", "Fleet", `E:${last}`, "Forgotten Futures");
  layOutList(sheet, FLEET, last);
  sheet.printTo(last, { landscape: true });
  return sheet.plan;
}

/** A sheet of nothing but lists. */
function listsSheet(name: string, title: string, game: string, widths: number[], lists: List[]): SheetPlan {
  const sheet = new Planner(name, widths);
  const last = toCol(widths.length - 1);
  const middle = Math.ceil(widths.length / 2);
  sheet.title(`A:${toCol(middle - 1)}`, title, `${toCol(middle)}:${last}`, game);
  for (const list of lists) layOutList(sheet, list, last);
  sheet.printTo(last);
  return sheet.plan;
}

export function listSheets(): SheetPlan[] {
  return [
    listsSheet("Catalogue", "Catalogue", "Prism", [40, 16, 18, 26], [CATALOGUE, TRAIT_LIST]),
    listsSheet("Duel", "Ether Duel", "Space: 1889", [16, 16, 13, 14, 11, 9, 11, 9, 8, 9], [FLYERS, GUNS]),
    listsSheet(
      "Fighters",
      "Personal Combat",
      "Space: 1889",
      [17, 16, 9, 8, 10, 13, 9, 8, 9, 10, 8, 7, 8],
      [COMBATANTS, WEAPONS],
    ),
    listsSheet("Results", "Results", "Forgotten Futures", [16, 9, 70], [RESULT_WORDS]),
    listsSheet(
      "Ascension",
      "The Battle of Ascension",
      "Starships",
      [16, 12, 8, 8, 8, 9, 7, 8, 10, 8, 8, 12],
      [STARSHIPS, PRICES],
    ),
  ];
}
