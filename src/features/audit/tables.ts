/** What can be wrong with an Excel Table itself: its name, its size and its headings. */
import { tidy } from "../../lib/fields/kinds";
import { memoised } from "../../lib/records";
import { counted } from "../../lib/text/words";
import { editOf } from "../../workbook/edits/change";
import { referencesIn } from "../../workbook/formula/syntax";
import { absolute, addressOf, areaOf, gridOf, qualified, rangeOf, type Area } from "../../workbook/model/address";
import { isEmpty, sameName, type DefinedName } from "../../workbook/model/book";
import type { Names } from "../../workbook/model/names";
import { columnOf, headingsOf, structuredOf, tableNamed } from "../../workbook/model/tables";
import type { PlacedTable, Placement } from "../template/placement";
import type { Finding } from "./findings";

const UNCHECKED = "Formulas that use it were not checked.";

const tableOver = ({ sheet }: Placement, name: string, area: Area): DefinedName => ({
  name,
  refersTo: qualified(sheet.name, absolute(rangeOf(area))),
  table: {},
});

/** The first row under a Table that holds something else of the template. */
export function rowAfter(placement: Placement, { area }: PlacedTable): number {
  const below = Object.entries(placement.plan.cells).find(
    ([address, cell]) => areaOf(address).top > area.bottom && !isEmpty(cell),
  );
  return (below && placement.row(areaOf(below[0]).top)) ?? Infinity;
}

/** Where a Table was before it was converted to a range, if its headings are all still there. */
function formerArea(placement: Placement, table: PlacedTable): Area | undefined {
  const { cells } = placement.sheet;
  const isFilled = (area: Area) =>
    gridOf(area)
      .flat()
      .some((address) => !isEmpty(cells[address]));
  const areas = Object.keys(cells).flatMap((address) => {
    if (cells[address]?.value !== table.headings[0]) return [];
    const area = { ...areaOf(address) };
    while (!isEmpty(cells[addressOf(area.top, area.right + 1)])) area.right++;
    const headings = headingsOf(placement.sheet, area).map(tidy);
    return table.headings.every((each) => headings.includes(tidy(each))) ? area : [];
  });
  const [area] = areas;
  if (!area || areas.length > 1) return undefined;
  const end = rowAfter(placement, table);
  let bottom = area.top + 1;
  while (bottom + 1 < end && isFilled({ ...area, top: bottom + 1, bottom: bottom + 1 })) bottom++;
  return { ...area, bottom };
}

function missingTable(names: Names, placement: Placement, table: PlacedTable): Omit<Finding, "kind" | "sheet"> {
  const elsewhere = !placement.scope && tableNamed(names.book, table.name);
  if (elsewhere)
    return {
      text: `The table ${table.name} has been moved to the sheet ${elsewhere.sheet}, and was not checked. Move it back.`,
    };
  const area = formerArea(placement, table);
  if (!area)
    return {
      text: `The table ${table.name} has been deleted. ${UNCHECKED} Undo that in Excel, or delete this sheet and rebuild it here.`,
    };
  const canFix = !placement.scope && !names.definition(table.name);
  return {
    address: addressOf(area.top, area.left),
    text: `${table.name} is no longer an Excel Table. ${UNCHECKED}${canFix ? " Restore it, and then the formulas that the audit lists." : ""}`,
    fix: canFix ? tableOver(placement, table.name, area) : undefined,
  };
}

/** A Table of workings must keep its headings and its number of rows. A list has its own checks. */
function workingsFaults(placement: Placement, { name, area, found, columns, headings }: PlacedTable) {
  const { area: now, body } = found!;
  const faults = headings.flatMap((heading, index): Omit<Finding, "kind" | "sheet">[] => {
    if (columns[index] !== undefined) return [];
    const address = addressOf(now.top, now.left + index);
    const isRetyped = now.right - now.left === area.right - area.left && !columns.includes(now.left + index);
    const fix = isRetyped ? editOf({ sheet: placement.sheet.name, address }, { value: heading }) : undefined;
    return [{ address, text: `The table ${name} has lost its heading "${heading}". ${UNCHECKED}`, fix }];
  });
  const [has, needs] = [body.bottom - now.top, area.bottom - area.top];
  if (has === needs) return faults;
  const bottom = now.top + needs;
  const canGrow = has < needs && placement.row(area.bottom) === bottom;
  const text = `The table ${name} has ${counted(has, "row")}, and should have ${needs}.${has > needs ? " Delete the rows that were added." : ""}`;
  const fix = canGrow ? tableOver(placement, found!.name, { ...now, bottom }) : undefined;
  return [...faults, { address: addressOf(now.top, now.left), text, fix }];
}

export function tableFindings(names: Names, placement: Placement): Finding[] {
  const faults = placement.tables.flatMap((table) => {
    const { name, found, list } = table;
    if (!found) return missingTable(names, placement, table);
    if (placement.scope || sameName(found.name, name)) return list ? [] : workingsFaults(placement, table);
    return {
      address: addressOf(found.area.top, found.area.left),
      text: `The table ${name} has been renamed ${found.name}, so the pane cannot find it. ${UNCHECKED} Select a cell of it, and type ${name} under Table Design > Table Name.`,
    };
  });
  return faults.map((fault) => ({ kind: "broken table", sheet: placement.sheet.name, ...fault }));
}

/**
 * Tells whether a formula of the template uses a Table or a column that the workbook has lost. Excel has rewritten every
 * such formula, and would refuse the template's, so the loss is reported and they are not.
 */
export function usesLostTable(names: Names): (formula: string, own: string) => boolean {
  const inTable = memoised((own) =>
    memoised((formula) =>
      referencesIn(formula).some((text) => {
        const { table, columns } = structuredOf(text) ?? {};
        return !!columns && !names.target(columnOf(table || own, ...columns));
      }),
    ),
  );
  return (formula, own) => formula.includes("[") && inTable(own)(formula);
}
