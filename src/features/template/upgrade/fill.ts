/** What an upgrade writes on one sheet, once there is room. Only cells that still match the older template are replaced. */
import { attempt } from "../../../lib/attempt";
import { InputError } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { CellError, editOf, inBlocks, type Edit, type NewCell, type Writes } from "../../../workbook/edits/change";
import { Calculator, ifKnown } from "../../../workbook/formula/calculator";
import { treeOf } from "../../../workbook/formula/syntax";
import { closingLine, columnsOf } from "../../../workbook/layout/columns";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { absolute, addressOf, areaOf, gridOf, qualified, rangeOf, spotIn } from "../../../workbook/model/address";
import {
  isEmpty,
  isOrphan,
  isSameEntry,
  sameName,
  type Cell,
  type DefinedName,
  type Sheet,
} from "../../../workbook/model/book";
import { editionOf } from "../../../workbook/model/identity";
import type { Names } from "../../../workbook/model/names";
import { CALLS } from "../allGames";
import { editionOfFormula, expectedFormula, sameFormula } from "../compareFormulas";
import { namesOn } from "../template";
import type { Growth } from "./growth";

/** What a cell should hold. Undefined if the upgrade must leave it alone. */
function renewed(growth: Growth, names: Names, from: string, planned: PlannedCell, cell?: Cell): NewCell | undefined {
  const { placement } = growth;
  const older = placement.plan.cells[growth.origin(from) ?? ""];
  if (older?.link)
    return cell?.formula === older.link && planned.link !== older.link ? { formula: planned.link } : undefined;
  if (older?.field) return newLink(names, placement.sheet.name, planned, cell);
  const isNew = isEmpty(older);
  const wasIn = older?.formula === undefined ? undefined : editionOfFormula(placement, older, cell?.formula);
  const isUntouched = isNew ? isEmpty(cell) : older?.formula ? !!wasIn : isSameEntry(older, cell);
  if (!isUntouched) return undefined;

  const formula = expectedFormula(growth, planned, (older?.plain && wasIn) || editionOf(names)) ?? planned.link;
  const styles = isNew && { style: planned.style, formerStyle: older?.style };
  if ((planned.formula ?? planned.link) === undefined)
    return planned.value === cell?.value && !wasIn && (older || !planned.style)
      ? undefined
      : { value: planned.value, ...styles };
  return !formula || sameFormula(formula, cell?.formula, placement.sheet.name) ? undefined : { formula, ...styles };
}

/** A typed input is replaced by its link only if the link gives the same value. */
function newLink({ book }: Names, sheet: string, { link }: PlannedCell, cell?: Cell): Cell | undefined {
  if (!link || cell?.value === undefined || cell.formula !== undefined) return undefined;
  const linked = ifKnown(() => new Calculator(book, CALLS, () => "stored").evaluate(treeOf(link), sheet));
  return linked === cell.value ? { formula: link } : undefined;
}

/** The current plan's cells, plus blanks for dropped cells and for the gaps in a new row, which inherit the style above. */
function cellsPlanned({ placement, plan, row, column }: Growth): Record<string, PlannedCell> {
  const blanks = row.origins.flatMap((top, line) =>
    column.origins.flatMap((left, place): [string, PlannedCell][] => {
      if (top === undefined) return [[addressOf(line, place), { style: {} }]];
      return left !== undefined && placement.plan.cells[addressOf(top, left)]?.formula
        ? [[addressOf(line, place), {}]]
        : [];
    }),
  );
  return { ...Object.fromEntries(blanks), ...plan.cells };
}

export function cellEdits(growth: Growth, names: Names): Edit[] {
  const { sheet } = growth.placement;
  // A new column that runs through an old merged cell has widened it already.
  const covered = new Set(
    growth.plan.merges.flatMap((range) =>
      growth.row.isNew(areaOf(range).top) ? [] : gridOf(areaOf(range)).flat().slice(1),
    ),
  );
  const cells = entriesOf(cellsPlanned(growth)).flatMap(([from, planned]) => {
    const address = covered.has(from) || growth.isInOldList(areaOf(from)) ? undefined : growth.range(areaOf(from));
    const cell = address && renewed(growth, names, from, planned, sheet.cells[address]);
    return cell ? [[address, cell] as const] : [];
  });
  return inBlocks(sheet.name, new Map(cells));
}

/** A list's new columns and changed formulas, a column at a time. `headed` is the sheet with its new headings. */
export function listWrites({ placement }: Growth, names: Names, list: List, headed: Sheet): Writes {
  const older = placement.plan.lists.find(({ name }) => name === list.name);
  if (!older || older === list || !names.target(list.name)) return {};
  const { book } = names;
  const sheets = book.sheets.map((sheet) => (sheet === placement.sheet ? headed : sheet));
  const [was, is] = [new ListInBook(book, older), new ListInBook({ ...book, sheets }, list)];
  const formulasOn = (table: typeof is, row: number) =>
    new Map(table.cellsOn(row).map(({ key, planned }) => [key, planned.formula]));
  const rows = is.rows.map((row) => ({ row, old: formulasOn(was, row), current: formulasOn(is, row) }));

  const edits: Edit[] = columnsOf(list).flatMap(({ key, style }) => {
    const cells = rows.map(({ row, old, current }) => {
      const [former, formula] = [old.get(key), current.get(key)];
      const cell = headed.cells[is.spotOf(row, key).address];
      if (!old.has(key)) return [isEmpty(cell) ? { formula, style } : null];
      return [former && formula !== former && sameFormula(former, cell?.formula, headed.name) ? { formula } : null];
    });
    const [first] = is.rows;
    return first !== undefined && cells.flat().some(Boolean) ? { ...is.spotOf(first, key), cells } : [];
  });
  // An unedited example gets the extra fields of the current one.
  for (const row of was.filledRows) {
    const typed = attempt(() => was.read(row)).value;
    const index = older.examples.findIndex((example) => JSON.stringify(example) === JSON.stringify(typed));
    const example = list.examples[index];
    if (example && Object.keys(example).length > Object.keys(typed ?? {}).length)
      edits.push(...is.amend(row, { ...example, ...typed }));
  }
  const closing = is.spotOf(is.closingRow);
  const [oldLine, newLine] = [closingLine(older), closingLine(list)];
  if (oldLine.value !== newLine.value && isSameEntry(oldLine, headed.cells[closing.address]))
    edits.push(editOf(closing, { value: newLine.value }));
  const hasGrown = columnsOf(list).length > columnsOf(older).length && rows.length > 0;
  if (!hasGrown) return { edits };
  // An inserted column takes the validation of the one on its left, and a column of text has none to replace it.
  const texts = entriesOf(list.fields).filter(([key, { kind }]) => kind.type === "text" && !(key in older.fields));
  const clearing = texts.map(([key]) => ({
    sheet: headed.name,
    cleared: [is.rows[0] ?? 0, is.closingRow - 1].map((row) => is.spotOf(row, key).address).join(":"),
  }));
  return { edits, layouts: [...clearing, is.layoutTo(is.closingRow - 1)] };
}

/** New names, those that have moved here from another sheet of `made`, and old ones whose range has a new row at an end. */
export function namesToDefine(growth: Growth, names: Names, made: Names): DefinedName[] {
  const { placement, plan } = growth;
  const { sheet, scope } = placement;
  const older = new Map(placement.names);
  return namesOn(plan).flatMap(({ name, refersTo }) => {
    const range = growth.range(areaOf(spotIn(refersTo).address));
    const target = names.target(name, scope);
    const present = target?.sheet === sheet ? rangeOf(target.area) : undefined;
    const former = older.get(name);
    if (!range || range === present) return [];
    const isRestored = !target && growth.row.isNew(areaOf(spotIn(refersTo).address).top);
    if (former && !isRestored && (plan.lists.some((list) => list.name === name) || present !== placement.range(former)))
      return [];
    const own = names.book.names.find((each) => sameName(each.name, name) && each.scope === scope);
    if (own && !made.definition(name) && !isOrphan(own))
      throw new InputError(
        `This workbook already uses the name ${name}, which the upgrade needs. Rename yours under Formulas > Name Manager.`,
      );
    const taken = former ? undefined : gridOf(areaOf(range))[0]?.[0];
    const planned = plan.cells[spotIn(refersTo).address];
    if (taken && planned?.field && growth.origin(spotIn(refersTo).address) && !isEmpty(sheet.cells[taken]))
      throw new CellError(`The upgrade needs the cell ${qualified(sheet.name, taken)}. Move what is in it.`, {
        sheet: sheet.name,
        address: taken,
      });
    return { name, refersTo: qualified(sheet.name, absolute(range)), ...(scope && { scope }) };
  });
}
