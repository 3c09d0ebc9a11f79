/** Bringing a workbook to today's format in place, by comparing the template that it was made from with today's. */
import { InputError } from "../../core/kinds";
import type { Spot } from "../../spreadsheet/address";
import { cellAt, isBusy, type Book, type Value } from "../../spreadsheet/book";
import { cellsWritten, editOf, spotNamed, type Change } from "../../spreadsheet/changes/change";
import { fittedInto } from "../../spreadsheet/changes/fitting";
import { pushedOn, type Line } from "../../spreadsheet/changes/lines";
import { sameResult } from "../../spreadsheet/formula/values";
import type { SheetPlan } from "../../spreadsheet/layout/plan";
import { Names } from "../../spreadsheet/names";
import { editionOf } from "../../spreadsheet/ours";
import { placements } from "../placement";
import { checkMadeFrom, filledSheet, namesOn, template, type Template } from "../template";
import { cellEdits, layoutOf, listEdits, namesToDefine } from "./fill";
import { Growth } from "./growth";

const TITLE = "upgrading the workbook";

export class Upgrade {
  constructor(
    private readonly from: Template,
    private readonly to = template(),
  ) {}

  /** A copy of a sheet of lists is not read, and is left as it is. */
  private growths(names: Names): Growth[] {
    checkMadeFrom(names, this.from);
    return placements(names, this.from).flatMap((placement) => {
      const plan = this.to.sheets.find(({ name }) => name === placement.plan.name);
      return plan && !(placement.scope && plan.lists.length > 0) ? new Growth(placement, plan) : [];
    });
  }

  private change(book: Book, change: Partial<Change>): Change {
    const touched = [...(change.insert ?? []), ...(change.edits ?? [])].map(({ sheet }) => sheet);
    const locked = book.sheets.filter((sheet) => sheet.protected && touched.includes(sheet.name));
    const protection = Object.fromEntries(locked.map(({ name }) => [name, "as it is" as const]));
    return { ...change, title: TITLE, anyFormat: true, protection };
  }

  /** The first step. Excel moves every reference, and a workbook with blank rows added is still sound in its old format. */
  makeRoom(book: Book): Change {
    const names = new Names(book);
    const growths = this.growths(names);
    // Whatever would stop the second step stops this one.
    for (const growth of growths) namesToDefine(growth, names);
    this.newSheets(names);
    return this.change(book, { insert: growths.flatMap(({ lacking }) => lacking) });
  }

  private newSheets(names: Names): Book | undefined {
    const isNew = (plan: SheetPlan) => !this.from.sheets.some(({ name }) => name === plan.name);
    const isAdded = (plan: SheetPlan) =>
      placements(names, { ...this.to, sheets: [plan] }).some(({ names: own }) =>
        own.every(([name]) => names.target(name)),
      );
    const plans = this.to.sheets.filter((plan) => isNew(plan) && !isAdded(plan));
    if (plans.length === 0) return undefined;
    const sheets = plans.map((plan) => filledSheet(plan, editionOf(names), {}));
    return fittedInto(names.book, { sheets, names: plans.flatMap((plan) => namesOn(plan)) });
  }

  /** The second step. The format's number goes in last, so an upgrade that is cut short is offered again. */
  fillIn(book: Book): Change {
    const names = new Names(book);
    const growths = this.growths(names);
    if (growths.some(({ lacking }) => lacking.length > 0))
      throw new InputError("The workbook changed while it was being upgraded. Nothing is lost: choose Upgrade again.");
    const format = spotNamed(names, "WorkbookFormat");
    const edits = growths.flatMap((growth) => {
      const { sheet } = growth.placement;
      const own = cellEdits(growth, names);
      const written = cellsWritten({ edits: own }).map(({ address, cell }) => [address, cell]);
      const headed = { ...sheet, cells: { ...sheet.cells, ...Object.fromEntries(written) } };
      return [...own, ...growth.plan.lists.flatMap((list) => listEdits(growth, names, list, headed))];
    });
    return this.change(book, {
      add: this.newSheets(names),
      names: growths.flatMap((growth) => namesToDefine(growth, names)),
      edits: [
        ...edits.filter(({ sheet, address }) => sheet !== format.sheet || address !== format.address),
        editOf(format, { value: this.to.format }),
      ],
      layouts: growths.map((growth) => layoutOf(growth, names)),
      joinsLast: true,
    });
  }
}

export interface Shift extends Spot {
  was: Value;
  is?: Value;
}

/** Formulas, the user's or ours, whose result is not what it was. A remark of the template's may be reworded. */
export function changedResults(before: Book, inserted: Line[], after: Book, made: Template): Shift[] {
  const ours = new Set(
    placements(new Names(before), made).flatMap((each) =>
      [...each.cells()].flatMap(({ planned, cell }) => (planned.formula && cell) || []),
    ),
  );
  return before.sheets.flatMap(({ name: sheet, cells }) =>
    Object.entries(cells).flatMap(([address, cell]) => {
      const { formula, value: was } = cell;
      if (formula === undefined || was === undefined) return [];
      const spot = pushedOn({ sheet, address }, inserted);
      const is = cellAt(after, spot)?.value;
      const isReworded = ours.has(cell) && typeof was === "string" && typeof is === "string";
      return isReworded || isBusy(was) || isBusy(is) || sameResult(was, is ?? "") ? [] : { ...spot, was, is };
    }),
  );
}
