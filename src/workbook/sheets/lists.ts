/** Laying out the tables that the user fills in. */
import { toCol } from "@borgar/fx";
import { upTo } from "../../rules/numbers";
import { entriesOf } from "../../rules/records";
import type { Scalar } from "../book";
import { COMBATANTS, PRICES, RESULT_WORDS, STARSHIPS, WEAPONS } from "../lists/combat";
import { FLYERS, GUNS } from "../lists/duel";
import type { List } from "../lists/list";
import { CATALOGUE, TRAIT_LIST } from "../lists/prism";
import { entryFor, input, validationFor } from "./inputs";
import { note, Planner, text, type SheetPlan } from "./plan";
import { LEFT, STYLES } from "./styles";

/** `last` is the sheet's last column, which the list's title and notes run to. */
export function layOutList(sheet: Planner, list: List, last: string): void {
  const fields = entriesOf(list.fields);
  const across = `A:${last}`;
  sheet.gap();
  sheet.heading({ [across]: list.title });
  sheet.paragraph(across, list.about, { size: 9, italic: true });
  sheet.line(
    Object.fromEntries(
      fields.map(([, { label, kind }], column) => [
        toCol(column),
        text(label, STYLES.column, kind.type === "text" ? LEFT : {}, { wrap: true }),
      ]),
    ),
    26,
  );
  const top = sheet.row;

  for (const row of upTo(list.rows)) {
    const example = (list.examples[row] ?? {}) as Record<string, Scalar | undefined>;
    sheet.line(
      Object.fromEntries(
        fields.map(([key, field], column) => [
          toCol(column),
          { ...input("", field, entryFor(field, example[key])), name: undefined },
        ]),
      ),
    );
  }
  fields.forEach(([, field], column) =>
    sheet.plan.validations.push(...validationFor(`${toCol(column)}${top + 1}:${toCol(column)}${sheet.row}`, field)),
  );
  sheet.line({ [across]: note(`To make room for more in ${list.title}, insert rows above this line.`) });
  sheet.plan.ranges[list.name] = `A${top}:${toCol(fields.length - 1)}${sheet.row}`;
  sheet.plan.lists.push(list);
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
