/** Excel Tables in a file. exceljs loses their calculated columns, so their parts are ours. */

import { upTo } from "../../lib/maths/numbers";
import { escapeMarkup } from "../../lib/text/words";
import { storedSpelling } from "../../workbook/formula/syntax";
import {
  absolute,
  addressOf,
  areaOf,
  gridOf,
  isRange,
  overlap,
  qualified,
  rangeOf,
} from "../../workbook/model/address";
import type { Book, DefinedName, Sheet } from "../../workbook/model/book";
import { calculatedColumn } from "../../workbook/model/calculatedColumn";
import { cellIn } from "../../workbook/model/cellAccess";
import {
  distinctHeadings,
  headingsOf,
  longSpelling,
  TABLE_STYLE,
  tablesIn,
  type TablePlace,
} from "../../workbook/model/tables";
import { withColumnFormats, type FormatOf } from "./columnFormats";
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

/** The sheet without what Excel forbids in a Table. Only the preview, or another program, can have put it there. */
export function fitForTables(book: Book, sheet: Sheet): Sheet {
  const areas = tablesIn(book).flatMap((table) => (table.sheet === sheet.name ? table.area : []));
  if (areas.length === 0) return sheet;
  const headings = areas.flatMap((area) =>
    distinctHeadings(headingsOf(sheet, area)).flatMap((value, column) => {
      const address = addressOf(area.top, area.left + column);
      const { style, formula, value: now } = sheet.cells[address] ?? {};
      return now === value && formula === undefined ? [] : [[address, { value, style }] as const];
    }),
  );
  const cells = headings.length > 0 ? { ...sheet.cells, ...Object.fromEntries(headings) } : sheet.cells;
  const isOutside = (range = "") => !!range && !areas.some((area) => overlap(area, areaOf(range)));
  return {
    ...sheet,
    cells,
    merges: sheet.merges?.filter(isOutside),
    filter: isOutside(sheet.filter) ? sheet.filter : undefined,
  };
}

const inAttribute = (text: string) => escapeMarkup(storedText(text).replaceAll("\n", "_x000a_"));

/** `formatOf` numbers a style. A new row gets the last row's, and the formula that most of the column has. */
function columnXml({ cells }: Sheet, { name, area, body }: TablePlace, index: number, formatOf: FormatOf): string {
  const at = (row: number) => cellIn(cells, row, area.left + index);
  const stored = (formula: string) => escapeMarkup(storedSpelling(longSpelling(name)(formula)));
  const addresses = gridOf({ ...body, left: area.left + index, right: area.left + index }).flat();
  const formula = calculatedColumn(
    addresses.map((address, row) => ({ address, formula: at(body.top + row)?.formula })),
  )?.at(addresses[0]!);
  const total = area.bottom > body.bottom ? at(area.bottom) : undefined;
  const style = at(body.bottom)?.style;
  return [
    `<tableColumn id="${index + 1}" name="${inAttribute(String(at(area.top)?.value))}"`,
    total?.formula && ' totalsRowFunction="custom"',
    !total?.formula && typeof total?.value === "string" && ` totalsRowLabel="${inAttribute(total.value)}"`,
    style && ` dataDxfId="${formatOf(style)}"`,
    ">",
    formula && `<calculatedColumnFormula>${stored(formula)}</calculatedColumnFormula>`,
    total?.formula && `<totalsRowFormula>${stored(total.formula)}</totalsRowFormula>`,
    "</tableColumn>",
  ]
    .filter(Boolean)
    .join("");
}

function tableXml(sheet: Sheet, table: TablePlace, id: number, formatOf: FormatOf): string {
  const { area, body } = table;
  const columns = upTo(area.right - area.left + 1).map((index) => columnXml(sheet, table, index, formatOf));
  const name = escapeMarkup(table.name);
  const totals = area.bottom > body.bottom ? 'totalsRowCount="1"' : 'totalsRowShown="0"';
  return [
    `<table xmlns="${SCHEMAS}/spreadsheetml/2006/main" id="${id}" name="${name}" displayName="${name}" ref="${rangeOf(area)}" ${totals}>`,
    `<autoFilter ref="${rangeOf({ ...area, bottom: body.bottom })}"/>`,
    `<tableColumns count="${columns.length}">${columns.join("")}</tableColumns>`,
    `<tableStyleInfo name="${TABLE_STYLE}" showFirstColumn="0" showLastColumn="0" showRowStripes="0" showColumnStripes="0"/>`,
    "</table>",
  ].join("");
}

/** After the charts, which a sheet must list first. */
export function addTables(parts: Parts, book: Book): void {
  withColumnFormats(parts, (formatOf) =>
    book.sheets.forEach((sheet, number) => {
      const path = `xl/worksheets/sheet${number + 1}.xml`;
      const links = tablesIn(book).flatMap((table, index) => {
        if (table.sheet !== sheet.name) return [];
        const xml = tableXml(sheet, table, index + 1, formatOf);
        return parts.add(path, `xl/tables/table${index + 1}.xml`, "table", "spreadsheetml.table", xml);
      });
      const list = links.map((id) => `<tablePart r:id="${id}"/>`).join("");
      if (list) parts.endSheet(path, `<tableParts count="${links.length}">${list}</tableParts>`);
    }),
  );
}
