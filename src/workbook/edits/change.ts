/** A change to a workbook, as data. The workbook's logic decides on one, and the writer applies it. */
import { InputError } from "../../lib/fields/kinds";
import { addressOf, areaOf, boundsOf, gridOf, qualified, type Spot } from "../model/address";
import type { Book, Cell, DefinedName, Scalar, Sheet, Style } from "../model/book";
import type { Names } from "../model/names";
import type { Line } from "./lines";
import { type Redrawing } from "./redrawing";

export interface NewCell extends Cell {
  /** For a cell given a style: the one to put back on Undo, since styles are never read. */
  formerStyle?: Style;
  /** A number format, or wrapping, that keeps the rest of the cell's formatting. */
  format?: string;
  wrap?: boolean;
  /** What those were, for Undo. The host reads them just before it writes. */
  former?: Pick<NewCell, "format" | "wrap">;
}

/** New contents for a block of cells that begins at the spot. Null leaves a cell alone, and `{}` empties it. */
export interface Edit extends Spot {
  cells: (NewCell | null)[][];
}

/** What to ask before a change that would lose some of the user's work. */
export interface Question {
  message: string;
  /** A list to go under it. */
  points?: string[];
  yes: string;
}

export interface Layout extends Omit<Sheet, "name" | "id" | "hidden" | "cells" | "gridlines" | "protected" | "filter"> {
  sheet: string;
  /** A range that loses its validation and highlights. */
  cleared?: string;
}

export interface Writes {
  /** Blank rows and columns to insert, in order. A change that does so writes no cells. */
  insert?: Line[];
  /** The same, to delete. */
  close?: Line[];
  /** For what is new on a sheet, since a layout is never read and cannot be put back. */
  layouts?: Layout[];
  /** What its Undo lays out instead. */
  undoLayouts?: Layout[];
  /** New sheets, with their names. */
  add?: Book;
  /** Sheets to delete, as they would be added again. Names that point at them go too. */
  remove?: Book;
  /** New names for sheets, given once the others are deleted. They then take these places among the tabs. */
  rename?: { sheet: string; to: string; position: number }[];
  /** Names to define, or to point elsewhere. A Table is resized. */
  names?: DefinedName[];
  dropNames?: DefinedName[];
  edits?: Edit[];
  /** These go last. Like formatting, one that Excel refuses is only reported. */
  drawings?: Redrawing[];
  /** Whether each of these sheets is protected afterwards. Any protection is lifted for the edits. */
  protection?: Record<string, boolean | "as it is">;
  select?: Spot;
}

export interface Change extends Writes {
  /** Completes "Undo ...". */
  title: string;
  /** The sheet of the ship that it belongs to, if it is one ship's. */
  ship?: string;
  /** Cells or ranges that it was calculated from, besides those that it writes. */
  dependsOn?: Spot[];
  /** The same for its Undo. */
  undoDependsOn?: Spot[];
  question?: Question;
  /** The formulas that it replaces are the template's own, so there is no need to ask. */
  replacesOurs?: boolean;
  /** It also works on a workbook that has not been upgraded. */
  anyFormat?: boolean;
  /** It changes every sheet of the template, so it is refused, as is its Undo, once another has been copied. */
  coversTemplate?: boolean;
  /** It cannot be undone, and nor can anything before it. */
  isFinal?: boolean;
  /** One Undo takes back both it and the last change, if that has the same title. */
  joinsLast?: boolean;
}

/** A problem caused by one cell. */
export class CellError extends InputError {
  constructor(
    message: string,
    readonly spot: Spot,
  ) {
    super(message);
  }
}

export function editOf({ sheet, address }: Spot, cell: NewCell): Edit {
  return { sheet, address, cells: [[cell]] };
}

/** The same block with each of its cells replaced. */
export function mapEdit(edit: Edit, convert: (cell: NewCell, address: string) => NewCell | null): Edit {
  const { top, left } = areaOf(edit.address);
  const cells = edit.cells.map((row, r) => row.map((cell, c) => cell && convert(cell, addressOf(top + r, left + c))));
  return { ...edit, cells };
}

/** Edits of single cells, gathered into a block for each run of rows. Excel takes a block far more quickly. */
export function inBlocks(sheet: string, cells: ReadonlyMap<string, NewCell>): Edit[] {
  const runs: string[][] = [];
  let last = -Infinity;
  for (const address of [...cells.keys()].sort((a, b) => areaOf(a).top - areaOf(b).top)) {
    if (areaOf(address).top > last + 1) runs.push([]);
    last = areaOf(address).top;
    runs.at(-1)?.push(address);
  }
  return runs.map(boundsOf).map((area) => ({
    sheet,
    address: addressOf(area.top, area.left),
    cells: gridOf(area).map((row) => row.map((address) => cells.get(address) ?? null)),
  }));
}

export function cellsWritten({ edits = [] }: Writes): (Spot & { cell: NewCell })[] {
  const written: (Spot & { cell: NewCell })[] = [];
  for (const edit of edits)
    mapEdit(edit, (cell, address) => (written.push({ sheet: edit.sheet, address, cell }), cell));
  return written;
}

/** Several writes as one. They must not touch the same cells, or add sheets of one name. */
export function joined(parts: Writes[]): Writes {
  const added = parts.flatMap(({ add }) => add ?? []);
  const all = <Key extends "edits" | "names" | "layouts" | "undoLayouts">(key: Key) =>
    parts.flatMap((part): unknown[] => part[key] ?? []) as Writes[Key];
  return {
    edits: all("edits"),
    names: all("names"),
    layouts: all("layouts"),
    undoLayouts: all("undoLayouts"),
    ...(added.length > 0 && {
      add: { sheets: added.flatMap(({ sheets }) => sheets), names: added.flatMap(({ names }) => names) },
    }),
  };
}

/** Lifts the protection of these sheets for a change, and puts it back. */
export function keepingProtection(book: Book, sheets: string[]): Writes["protection"] {
  const locked = book.sheets.filter((sheet) => sheet.protected && sheets.includes(sheet.name));
  return Object.fromEntries(locked.map(({ name }) => [name, "as it is"]));
}

export function spotNamed(names: Names, name: string, from = ""): Spot {
  const target = names.target(name, from);
  if (!target)
    throw new InputError(
      `The name ${name} is missing from this workbook, or its cell was deleted. Tools > Audit can say more.`,
    );
  return { sheet: target.sheet.name, address: target.address };
}

export function describeSpot({ sheet, address }: Spot): string {
  return qualified(sheet, address);
}

/** Types values into named cells. A cell that already shows its value is left alone, formula and all. */
export function entriesEdits(names: Names, entries: Entries, from = ""): Edit[] {
  return Object.entries(entries).flatMap(([name, value]) =>
    (names.cell(name, from)?.value ?? "") === (value ?? "") ? [] : [editOf(spotNamed(names, name, from), { value })],
  );
}

/** The cells of those names that the workbook has. */
export function spotsNamed(names: Names, wanted: readonly string[], from = ""): Spot[] {
  return wanted.filter((name) => names.target(name, from)).map((name) => spotNamed(names, name, from));
}

/** What to put in input cells, by name. Undefined leaves a cell blank. */
export type Entries = Record<string, Scalar | undefined>;
