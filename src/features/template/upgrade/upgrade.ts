/** Taking a workbook from one template to another in place: to update its format, add a game, or restore deleted parts. */
import { InputError } from "../../../lib/fields/kinds";
import { grouped } from "../../../lib/records";
import type { Edit } from "../../../workbook/edits/change";
import {
  cellsWritten,
  editOf,
  keepingProtection,
  mapEdit,
  spotNamed,
  type Change,
  type Writes,
} from "../../../workbook/edits/change";
import { fittedInto } from "../../../workbook/edits/fitting";
import { pushedOn, type Line } from "../../../workbook/edits/lines";
import { EVERYTHING } from "../../../workbook/edits/reading";
import type { Write } from "../../../workbook/edits/write";
import { sameResult } from "../../../workbook/formula/values";
import type { SheetPlan } from "../../../workbook/layout/plan";
import { type Template } from "../../../workbook/layout/plan";
import type { Spot } from "../../../workbook/model/address";
import { cellAt, definitionIn, isBusy, type Book, type DefinedName, type Value } from "../../../workbook/model/book";
import { editionOf } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { BLANK_SHIP } from "../../ship/rules/samples";
import { placements } from "../placement";
import { checkMadeFrom, designEntries, filledSheet, namesOn, template } from "../template";
import { cellEdits, listWrites, namesToDefine } from "./fill";
import { editsToHideNotes, logPages } from "./format1";
import { Growth } from "./growth";
import { layoutOf } from "./layout";
import { editsToKeepResults } from "./news";

interface Purpose {
  title: string;
  /** A sheet of the template to restore: its deleted rows, or the whole sheet if it is gone. */
  restoring?: string;
  /** Moves each ship's notes to its referee's notes. */
  hidesNotes?: boolean;
}

/** The workbook as it will be once these are written, but for the results of formulas. */
function afterWriting(book: Book, edits: Edit[], names: DefinedName[]): Book {
  const written = grouped(cellsWritten({ edits }), ({ sheet }) => sheet);
  const cellsOn = (sheet: string) => (written.get(sheet) ?? []).map(({ address, cell }) => [address, cell]);
  return {
    sheets: book.sheets.map((sheet) => ({
      ...sheet,
      cells: { ...sheet.cells, ...Object.fromEntries(cellsOn(sheet.name)) },
    })),
    names: [...names, ...book.names.filter((old) => !definitionIn({ names }, old))],
  };
}

export class Upgrade {
  constructor(
    private readonly from: Template,
    private readonly to = template(),
    private readonly purpose: Purpose = { title: "the upgrade" },
  ) {}

  /** A copy of a sheet of lists is not read, and is left as it is. */
  private growths(names: Names): Growth[] {
    checkMadeFrom(names, this.from);
    return placements(names, this.from).flatMap((placement) => {
      const plan = this.to.sheets.find(({ name }) => name === placement.plan.name);
      const restores = plan?.name === this.purpose.restoring;
      const isLeft = !plan || (placement.scope && plan.lists.length > 0) || (plan === placement.plan && !restores);
      return isLeft ? [] : new Growth(placement, plan, restores);
    });
  }

  private change(book: Book, writes: Writes): Change {
    const touched = [...(writes.insert ?? []), ...(writes.edits ?? []), ...(writes.layouts ?? [])].map(
      ({ sheet }) => sheet,
    );
    const protection = { ...keepingProtection(book, touched), ...writes.protection };
    const coversTemplate = this.to.format > this.from.format;
    return { ...writes, title: this.purpose.title, anyFormat: true, replacesOurs: true, coversTemplate, protection };
  }

  private namesFor(growths: Growth[], names: Names): DefinedName[] {
    const made = new Names(this.from);
    return growths.flatMap((growth) => namesToDefine(growth, names, made));
  }

  /** The first step. Excel moves every reference, and a workbook with blank rows added is still valid in its old format. */
  makeRoom(book: Book): Change {
    const names = new Names(book);
    const growths = this.growths(names);
    // Whatever would stop the second step stops this one.
    this.namesFor(growths, names);
    this.newSheets(names);
    return this.change(book, { insert: growths.flatMap(({ lacking }) => lacking) });
  }

  private newSheets(names: Names): Book | undefined {
    const isWanted = ({ name }: SheetPlan) =>
      name === this.purpose.restoring || !this.from.sheets.some((old) => old.name === name);
    const isThere = (plan: SheetPlan) =>
      placements(names, { ...this.to, sheets: [plan] }).some(
        ({ names: own, scope }) =>
          !scope && (plan.name === this.purpose.restoring || own.every(([name]) => names.target(name))),
      );
    const plans = this.to.sheets.filter((plan) => isWanted(plan) && !isThere(plan));
    if (plans.length === 0) return undefined;
    const edition = editionOf(names);
    const entries = { ...designEntries(BLANK_SHIP), WorkbookEdition: edition };
    const sheets = plans.map((plan) => filledSheet(plan, edition, entries));
    return fittedInto(names.book, { sheets, names: plans.flatMap((plan) => namesOn(plan)) });
  }

  /** The second step. The format's number goes in last, so an interrupted upgrade is offered again. */
  fillIn(book: Book): Change {
    const names = new Names(book);
    const growths = this.growths(names);
    if (growths.some(({ lacking }) => lacking.length > 0))
      throw new InputError("The workbook changed during the upgrade. Nothing is lost: try again.");
    const format = this.to.format > this.from.format ? spotNamed(names, "WorkbookFormat") : undefined;
    const parts = growths.flatMap((growth): Writes[] => {
      const { sheet } = growth.placement;
      const edits = cellEdits(growth, names).map((edit) =>
        mapEdit(edit, (cell, address) => (edit.sheet === format?.sheet && address === format.address ? null : cell)),
      );
      const headed = afterWriting({ sheets: [sheet], names: [] }, edits, []).sheets[0]!;
      const lists = growth.plan.lists.map((list) => listWrites(growth, names, list, headed));
      return [{ edits, layouts: [layoutOf(growth)] }, ...lists];
    });
    const opened = growths.filter(
      ({ placement: { plan, sheet }, plan: current }) => sheet.protected && current.lists.length > plan.lists.length,
    );
    const [edits, defined] = [parts.flatMap(({ edits = [] }) => edits), this.namesFor(growths, names)];
    return this.change(book, {
      add: this.newSheets(names),
      names: defined,
      edits: [
        ...edits,
        ...(this.purpose.hidesNotes ? editsToHideNotes(afterWriting(book, edits, defined)) : []),
        ...editsToKeepResults(book, this.from, this.to),
        ...(format ? [editOf(format, { value: this.to.format })] : []),
      ],
      layouts: [
        ...parts.flatMap(({ layouts = [] }) => layouts),
        ...(format && this.from.format === 1 ? logPages(book) : []),
      ],
      protection: Object.fromEntries(opened.map(({ placement }) => [placement.sheet.name, false])),
    });
  }

  /** Both steps, with one Undo. Returns the workbook as it was, and the lines that were inserted. */
  async carryOut(write: Write): Promise<{ before: Book; inserted: Line[] }> {
    let before: Book = { sheets: [], names: [] };
    const { insert: inserted = [] } = (await write((book) => this.makeRoom((before = book)), EVERYTHING)).change;
    await write((book) => ({ ...this.fillIn(book), joinsLast: inserted.length > 0 }), EVERYTHING);
    return { before, inserted };
  }
}

export interface Shift extends Spot {
  was: Value;
  is?: Value;
}

/** Formulas, the user's or ours, whose result has changed. One of ours may be reworded, or no longer shown. */
export function changedResults(before: Book, inserted: Line[], after: Book, made: Template): Shift[] {
  const ours = new Set(
    placements(new Names(before), made).flatMap((each) => [
      ...[...each.cells()].flatMap(({ planned, cell }) => (planned.formula && cell) || []),
      ...each.listedCells(before).flatMap(({ spot, planned }) => (planned.formula && cellAt(before, spot)) || []),
    ]),
  );
  return before.sheets.flatMap(({ name: sheet, cells }) =>
    Object.entries(cells).flatMap(([address, cell]) => {
      const { formula, value: was } = cell;
      if (formula === undefined || was === undefined) return [];
      const spot = pushedOn({ sheet, address }, inserted);
      const is = cellAt(after, spot)?.value;
      const isReworded = ours.has(cell) && typeof is === "string" && (typeof was === "string" || is === "");
      return isReworded || isBusy(was) || isBusy(is) || sameResult(was, is ?? "") ? [] : { ...spot, was, is };
    }),
  );
}
