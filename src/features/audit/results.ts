/** Whether the stored results follow from the inputs. */
import { dayOf } from "../../lib/dates/dates";
import { entriesOf, memoisedFor } from "../../lib/records";
import { counted } from "../../lib/text/words";
import { editOf } from "../../workbook/edits/change";
import { Calculator, ifKnown, type Policy } from "../../workbook/formula/calculator";
import {
  callsOurs,
  NAMESPACE,
  nodesOf,
  ourCall,
  TooLarge,
  treeOf,
  Unknown,
  type Node,
} from "../../workbook/formula/syntax";
import { sameResult } from "../../workbook/formula/values";
import type { PlannedCell, SheetPlan } from "../../workbook/layout/plan";
import { addressOf, areaOf } from "../../workbook/model/address";
import {
  isBusy,
  isError,
  isOrphan,
  type Book,
  type Cell,
  type DefinedName,
  type Sheet,
} from "../../workbook/model/book";
import { cellIn, cellsWhere } from "../../workbook/model/cellAccess";
import { dateAsText, DAYS_TO_1904 } from "../../workbook/model/dates";
import { Grid } from "../../workbook/model/grid";
import { CALLS } from "../template/allGames";
import { type Placement } from "../template/placement";
import { bySheet, isFault, shownValue, type Finding } from "./findings";

/** The cells whose formulas are as they should be, with what the template has for each. */
export type Intact = Map<Sheet, Grid<PlannedCell>>;

/** The most cells of large ranges to read. It is enough for a full journal with a hundred ships. */
const ALLOWANCE = 100_000_000;

const showsNoName = ({ value }: Cell) => isError(value) && value.error === "#NAME?";

/** One of our functions that Excel has not run: the add-in is missing, unbound or still busy. */
function isUncalculated(cell: Cell): boolean {
  return (isBusy(cell.value) || showsNoName(cell)) && callsOurs(cell.formula ?? "");
}

/** Cells anywhere that show #NAME? because one of our functions is missing. Entering the formula again fixes them. */
export function unboundCells(book: Book): Finding[] {
  const isUnbound = (cell: Cell) => showsNoName(cell) && isUncalculated(cell);
  return book.sheets.flatMap((sheet) =>
    cellsWhere(book, sheet, isUnbound, "#NAME?").map(([address, { formula }]): Finding => {
      const spot = { sheet: sheet.name, address };
      const ids = ifKnown(() => nodesOf(treeOf(formula ?? "")).flatMap((node) => ourCall(node) ?? [])) ?? [];
      const unknown = ids.find((id) => !CALLS.has(id));
      if (unknown)
        return {
          ...spot,
          kind: "unbound function",
          text: `There is no function ${NAMESPACE}.${unknown}. Check its spelling.`,
        };
      return {
        ...spot,
        kind: "unbound function",
        text: "Shows #NAME?, so its result was not checked.",
        fix: editOf(spot, { formula }),
      };
    }),
  );
}

/** Recalculates intact formulas. One that depends on a known fault is unknown, so that each fault is reported once. */
export function calculatorFor(book: Book, intact: Intact, findings: Finding[], badNames: string[]): Calculator {
  const faulty = new Set(findings.filter(isFault).map(({ sheet, address }) => `${sheet}!${address}`));
  const policy: Policy = (sheet, address, cell) => {
    if ((faulty.size > 0 && faulty.has(`${sheet.name}!${address}`)) || (cell && isUncalculated(cell))) return "unknown";
    if (cell?.formula === undefined) return "stored";
    const { top, left } = areaOf(address);
    const planned = intact.get(sheet)?.at(top, left);
    return planned && !planned.asStored && !planned.varies ? "calculate" : "stored";
  };
  const bad = new Set(badNames.map((name) => name.toLowerCase()));
  const isSheetGone = findings.some(({ kind }) => kind === "missing sheet");
  const isTrusted = (each: DefinedName) => !bad.has(each.name.toLowerCase()) && !(isSheetGone && isOrphan(each));
  return new Calculator({ ...book, names: book.names.filter(isTrusted) }, CALLS, policy, ALLOWANCE);
}

const hasKnown = memoisedFor((plan: SheetPlan) => Object.values(plan.cells).some(({ field }) => field?.known));

/** Inputs that only their sheet can check, such as a place or a date. */
export function unknownEntries(placement: Placement, calculator: Calculator): Finding[] {
  if (!hasKnown(placement.plan)) return [];
  const sheet = placement.sheet.name;
  return [...placement.cells()].flatMap(({ planned: { name, label, field }, address, cell }): Finding[] => {
    if (!field?.known || ifKnown(() => calculator.evaluate(treeOf(`${name}Known`), sheet, address)) !== false)
      return [];
    const text = `${label} must be ${field.known}, but is ${shownValue(cell?.value)}.`;
    return [{ kind: "invalid input", sheet, address, text }];
  });
}

/** The same in a list, where the row's own check says so. */
export function unknownInLists(book: Book, placement: Placement, calculator: Calculator): Finding[] {
  return placement.lists(book).flatMap((table) =>
    entriesOf(table.list.fields).flatMap(([key, { known }]) =>
      (known ? table.filledRows : []).flatMap((row): Finding[] => {
        const check = table.find(row, `${key}Check`)?.spot;
        if (!check || !ifKnown(() => calculator.valueAt(table.sheet, check.address))) return [];
        const { spot, message } = table.rowError(row, key, `must be ${known}`);
        return [{ kind: "invalid input", ...spot, text: message }];
      }),
    ),
  );
}

/** The text of a date that was typed as a number, in the date system that the calculator does not use. */
function isOtherDateSystem(stored: unknown, formula: string, valueOf: (node: Node) => unknown): boolean {
  const typed = nodesOf(treeOf(formula)).find(({ type }) => type === "ReferenceIdentifier");
  const serial = typed && valueOf(typed);
  if (typeof serial !== "number") return false;
  // Excel has no date before 1900, though LibreOffice has.
  return stored === "?" ? serial < 0 : dayOf(String(stored)) === dayOf(dateAsText(serial + DAYS_TO_1904));
}

/** `isExplained` if a finding already accounts for results that cannot be calculated. */
export function resultFindings(intact: Intact, calculator: Calculator, isExplained: boolean): Finding[] {
  const [wrong, skipped]: [Finding[], Finding[]] = [[], []];
  function check(sheet: Sheet, { label, asStored, varies }: PlannedCell, row: number, column: number): void {
    const { value: stored, formula = "" } = cellIn(sheet.cells, row, column)!;
    // Some programs save no results, so there is none to be wrong.
    if (stored === undefined || varies) return;
    const address = addressOf(row, column);
    const spot = { sheet: sheet.name, address };
    const valueOf = (node: Node) => calculator.evaluate(node, sheet.name, address);
    try {
      const calculated = asStored ? valueOf(treeOf(formula)) : calculator.valueAt(sheet, address);
      if (sameResult(stored, calculated ?? 0) || (asStored && isOtherDateSystem(stored, formula, valueOf))) return;
      const text = `${label} shows ${shownValue(stored)}, but the inputs give ${shownValue(calculated)}.`;
      wrong.push({ ...spot, kind: "wrong result", text, fix: editOf(spot, { formula }) });
    } catch (error) {
      if (!(error instanceof Unknown)) throw error;
      const text =
        error instanceof TooLarge ? "The tables are too long" : `The audit cannot calculate ${error.message}`;
      if (error instanceof TooLarge || !isExplained) skipped.push({ ...spot, kind: "not checked", text });
    }
  }
  for (const [sheet, cells] of intact) cells.each((planned, row, column) => check(sheet, planned, row, column));
  const unchecked = bySheet(skipped).map(([, [first, ...more]]) => ({
    ...first!,
    text: `${first!.text}, so ${counted(more.length + 1, "result was", "results were")} not checked, from this cell on. The formulas match the template. Recalculate the workbook before you trust what they show.`,
  }));
  return [...(calculator.names.book.isManual ? asOld(wrong) : wrong), ...unchecked];
}

/** In manual calculation, all wrong results have the same cause and the same fix. */
function asOld(wrong: Finding[]): Finding[] {
  return wrong.slice(0, 1).map(({ sheet, address, text }) => ({
    kind: "old results",
    sheet,
    address,
    text: `Calculation is manual, and ${counted(wrong.length, "result is", "results are")} older than the inputs. ${text} Press F9, and audit again.`,
  }));
}
