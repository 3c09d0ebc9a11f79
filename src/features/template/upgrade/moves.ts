/** Where each cell of an old workbook is in the new one, and the user's formulas rewritten to follow. */
import { stringifyStructRef, tokenize } from "@borgar/fx";
import { entriesOf, memoisedFor } from "../../../lib/records";
import { describeSpot } from "../../../workbook/edits/change";
import { covers } from "../../../workbook/edits/parts";
import type { Template } from "../../../workbook/layout/plan";
import type { Area, Spot } from "../../../workbook/model/address";
import {
  absolute,
  areaOf,
  boundsOf,
  gridOf,
  LAST_COLUMN,
  LAST_ROW,
  overlap,
  pointsAt,
  qualified,
  rangeOf,
  referenceOf,
  sizeOf,
} from "../../../workbook/model/address";
import type { DefinedName, Sheet } from "../../../workbook/model/book";
import { cellAt, definitionIn, isEmpty, sheetNamed } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import type { Kept } from "./kept";

/** A column of an old list, from its heading to its last row, and the Table's column that it has become. */
export interface MovedColumn {
  sheet: string;
  area: Area;
  table: string;
  heading: string;
}

/** What a formula or a name refers to, on the sheets that are replaced. */
export interface Use {
  cells: Spot[];
  /** Some of them now come through the Kept sheet, and will not follow the workbook as they did. */
  isCutOff?: boolean;
  /** A range has other rows now, so a position or a count in it may differ. */
  isReshaped?: boolean;
  /** It finds cells in a way that cannot be followed. */
  isBlind?: boolean;
}

const spotsIn = (sheet: Sheet, area: Area) =>
  gridOf(area)
    .flat()
    .map((address) => ({ sheet: sheet.name, address }));

const lastCellOf = memoisedFor((sheet: Sheet) => boundsOf(["A1", ...Object.keys(sheet.cells)]));

export class Moves {
  private readonly cells = new Map<string, [from: Spot, to: Spot]>();
  readonly columns: MovedColumn[] = [];
  /** The names that the new workbook needs besides the template's: the user's own, and old ones that they use. */
  readonly names: DefinedName[] = [];
  private readonly uses = new Map<DefinedName, Use>();
  private readonly ranges = new Map<string, [text: string, Use]>();

  constructor(
    private readonly old: Names,
    private readonly made: Template,
    /** The new sheet for each that is replaced. */
    private readonly homes: ReadonlyMap<string, string>,
    private readonly fresh: () => Names,
    private readonly kept: Kept,
  ) {}

  /** The first place given for a cell stands. */
  set(from: Spot, to: Spot): void {
    if (!this.get(from)) this.cells.set(describeSpot(from), [from, to]);
  }

  get = (from: Spot): Spot | undefined => this.cells.get(describeSpot(from))?.[1];

  get all(): [from: Spot, to: Spot][] {
    return [...this.cells.values()];
  }

  /** The same area, if all that it holds has moved together and nothing new is among it. */
  private shifted(sheet: Sheet, area: Area): Spot | undefined {
    const spots = spotsIn(sheet, area);
    const first = spots.find(this.get);
    if (!first) return undefined;
    const [home, from, to] = [this.get(first)!.sheet, areaOf(first.address), areaOf(this.get(first)!.address)];
    const [down, across] = [to.top - from.top, to.left - from.left];
    const moved = {
      top: area.top + down,
      bottom: area.bottom + down,
      left: area.left + across,
      right: area.right + across,
    };
    if (moved.top < 0 || moved.left < 0) return undefined;
    const isInStep = (address: string, index: number) => {
      const there = this.get(spots[index]!);
      if (there) return there.sheet === home && there.address === address;
      return (
        isEmpty(sheet.cells[spots[index]!.address]) && isEmpty(cellAt(this.fresh().book, { sheet: home, address }))
      );
    };
    return gridOf(moved).flat().every(isInStep) ? { sheet: home, address: rangeOf(moved) } : undefined;
  }

  /** A Table's column, if the area is all of an old list's column and little else. It then grows with the Table. */
  private asColumn(sheet: Sheet, area: Area): string | undefined {
    const column = this.columns.find(
      (each) =>
        each.sheet === sheet.name && area.left === area.right && covers(area, { ...each.area, top: each.area.top + 1 }),
    );
    if (!column) return undefined;
    const isOutside = ({ address }: Spot) => !overlap(column.area, areaOf(address));
    if (spotsIn(sheet, area).some((spot) => isOutside(spot) && typeof sheet.cells[spot.address]?.value === "number"))
      return undefined;
    const { table, heading } = column;
    return stringifyStructRef({ table, columns: [heading], sections: area.top > column.area.top ? [] : ["all"] });
  }

  /** A reference, with its sheet and with every `$`, to what an area has become. */
  private range(sheet: Sheet, whole: Area): [text: string, Use] {
    const key = qualified(sheet.name, rangeOf(whole));
    const { bottom, right } = lastCellOf(sheet);
    const area = {
      ...whole,
      bottom: whole.bottom === LAST_ROW ? Math.max(whole.top, bottom) : whole.bottom,
      right: whole.right === LAST_COLUMN ? Math.max(whole.left, right) : whole.right,
    };
    const find = (): [string, Use] => {
      const cells = spotsIn(sheet, area);
      const column = sizeOf(area) > 1 && this.asColumn(sheet, area);
      // Its heading may be reworded.
      if (column)
        return [column, { cells: cells.filter(this.get).slice(Number(column.includes("#"))), isReshaped: true }];
      const moved = this.shifted(sheet, area);
      const { sheet: home, address } = moved ?? this.kept.block(sheet, area, this.get);
      const isLost = (spot: Spot) => !this.get(spot) && sheet.cells[spot.address]?.formula !== undefined;
      const isInList = this.columns.some((each) => each.sheet === sheet.name && overlap(each.area, area));
      return [qualified(home, absolute(address)), { cells, isCutOff: !moved && (isInList || cells.some(isLost)) }];
    };
    return this.ranges.get(key) ?? this.ranges.set(key, find()).get(key)!;
  }

  /** The old template named some of a list's columns, such as JournalMoney. A formula now gets Journal[Money]. */
  private columnNamed(defined: DefinedName): [text: string, Use] | undefined {
    const target = definitionIn(this.made, defined) && !this.isTemplates(defined) && this.old.target(defined.refersTo);
    const isColumn = target && sizeOf(target.area) > 1 && this.asColumn(target.sheet, target.area);
    return isColumn ? this.range(target.sheet, target.area) : undefined;
  }

  /** Not every program can read a name that refers to a Table's column. */
  private byAddress(column: string): string {
    const { sheet, area } = this.fresh().target(column)!;
    return qualified(sheet.name, absolute(rangeOf(area)));
  }

  /** Whether the new template has this name, in the place where the old one's sheet has gone. */
  isTemplates({ name, scope }: DefinedName): boolean {
    return !!definitionIn(this.fresh().book, { name, refersTo: "", scope: scope && this.homes.get(scope) });
  }

  /** Carries a name over, unless the template has it. */
  name(defined: DefinedName): Use {
    const known = this.uses.get(defined);
    if (known) return known;
    const use: Use = { cells: [] };
    this.uses.set(defined, use);
    const { name, refersTo, scope } = defined;
    const target = this.old.target(refersTo);
    if (this.isTemplates(defined))
      use.cells = target && sizeOf(target.area) === 1 ? spotsIn(target.sheet, target.area) : [];
    else {
      const moved = this.formula(refersTo, scope ?? "", undefined, use);
      this.names.push({ name, refersTo: moved, ...(scope && { scope: this.homes.get(scope) ?? scope }) });
    }
    return use;
  }

  /** A formula that stood on the sheet `from`, for the sheet `to`. What it refers to is added to `use`. */
  formula(formula: string, from: string, to: string | undefined, use: Use): string {
    const note = ({ cells, ...flags }: Use) => {
      use.cells = use.cells.concat(cells);
      for (const [flag, isSet] of entriesOf(flags)) use[flag] ||= isSet;
    };
    const respelt = ({ type, value }: { type: string; value: string }): string => {
      if (type === "func" && /^(INDIRECT|OFFSET)$/i.test(value)) use.isBlind = true;
      const reference = type.startsWith("range") ? referenceOf(value) : undefined;
      if (!reference) return value;
      // Ship:Card!B11 runs through several sheets.
      if (reference.sheet?.includes(":")) use.isBlind = true;
      const sheet = sheetNamed(this.old.book, reference.sheet ?? from);
      const home = sheet && this.homes.get(sheet.name);
      if ("name" in reference) {
        const defined = this.old.definition(reference.name, sheet?.name);
        const column = defined && this.columnNamed(defined);
        if (column) return (note(column[1]), to === undefined ? this.byAddress(column[0]) : column[0]);
        if (defined && !defined.table) note(this.name(defined));
        const needsSheet = reference.sheet ?? (defined?.scope && home !== to);
        return home && needsSheet ? qualified(home, reference.name) : value;
      }
      if (!sheet || !home) return value;
      const [text, used] = this.range(sheet, reference.area);
      note(used);
      const [own, at] = [to !== undefined && pointsAt(text, to), text.lastIndexOf("!") + 1];
      const range = value.includes("$") ? text.slice(at) : text.slice(at).replaceAll("$", "");
      if (text.endsWith("]")) return to === undefined ? this.byAddress(text) : text;
      return (own ? "" : text.slice(0, at)) + range;
    };
    return tokenize(formula).map(respelt).join("");
  }
}
