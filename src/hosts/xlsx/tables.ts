/** Excel Tables in a file. exceljs loses their calculated columns, so their parts are ours. */

import { upTo } from "../../lib/maths/numbers";
import { grouped } from "../../lib/records";
import { escapeMarkup } from "../../lib/text/words";
import { storedSpelling } from "../../workbook/formula/syntax";
import { absolute, addressOf, isRange, qualified, rangeOf } from "../../workbook/model/address";
import type { Book, DefinedName, Sheet } from "../../workbook/model/book";
import { headingsOf, longSpelling, tablesIn, type TablePlace } from "../../workbook/model/tables";
import type { Tab } from "./outline";
import type { Package } from "./package";
import { SCHEMAS, type Parts } from "./parts";
import { storedText, unescaped } from "./strings";
import { attributeOf, parseXml } from "./xml";

/** A table that shows no headings has nothing to find its columns by, and is left out. */
export function tablesOn(parts: Package, { name: sheet, path }: Tab): DefinedName[] {
  const links = path === undefined ? [] : parts.linksOf(path).filter(({ kind }) => kind === "table");
  return links.flatMap((link) => {
    const table = parseXml(parts.text(link.path));
    const range = attributeOf(table, "ref");
    if (!isRange(range) || attributeOf(table, "headerRowCount") === "0") return [];
    return {
      name: unescaped(attributeOf(table, "displayName")),
      refersTo: qualified(sheet, absolute(range)),
      table: +attributeOf(table, "totalsRowCount") > 0 ? { hasTotals: true } : {},
    };
  });
}

/** The formula that a new row gets: the one that most of the column has. */
function formulaOf({ cells }: Sheet, { name, body }: TablePlace, column: number): string {
  const rows = upTo(body.bottom - body.top + 1).map((row) => cells[addressOf(body.top + row, body.left + column)]);
  const alike = grouped(rows, (cell) => cell?.formula && storedSpelling(longSpelling(name)(cell.formula)));
  const [formula] = [...alike].find(([, { length }]) => 2 * length > rows.length) ?? [];
  return formula ? `<calculatedColumnFormula>${escapeMarkup(formula)}</calculatedColumnFormula>` : "";
}

function tableXml(sheet: Sheet, table: TablePlace, id: number): string {
  const { area, body } = table;
  const columns = headingsOf(sheet, area).map(
    (heading, index) =>
      `<tableColumn id="${index + 1}" name="${escapeMarkup(storedText(heading).replaceAll("\n", "_x000a_"))}">${formulaOf(sheet, table, index)}</tableColumn>`,
  );
  const [name, totals] = [
    escapeMarkup(table.name),
    area.bottom > body.bottom ? 'totalsRowCount="1"' : 'totalsRowShown="0"',
  ];
  return [
    `<table xmlns="${SCHEMAS}/spreadsheetml/2006/main" id="${id}" name="${name}" displayName="${name}" ref="${rangeOf(area)}" ${totals}>`,
    `<autoFilter ref="${rangeOf({ ...area, bottom: body.bottom })}"/>`,
    `<tableColumns count="${columns.length}">${columns.join("")}</tableColumns></table>`,
  ].join("");
}

/** `number` is the sheet's, in the package. */
export function addTables(parts: Parts, book: Book, sheet: Sheet, number: number): void {
  const path = `xl/worksheets/sheet${number}.xml`;
  const links = tablesIn(book).flatMap((table, index) =>
    table.sheet === sheet.name
      ? parts.add(
          path,
          `xl/tables/table${index + 1}.xml`,
          "table",
          "spreadsheetml.table",
          tableXml(sheet, table, index + 1),
        )
      : [],
  );
  const list = links.map((id) => `<tablePart r:id="${id}"/>`).join("");
  if (list) parts.endSheet(path, `<tableParts count="${links.length}">${list}</tableParts>`);
}
