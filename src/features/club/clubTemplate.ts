/** All that a club's template makes public, read from a workbook of any format. */
import type { CellError } from "../../workbook/edits/change";
import type { Template } from "../../workbook/layout/plan";
import type { Book } from "../../workbook/model/book";
import { hasTemplate, NoTemplateError } from "../../workbook/model/identity";
import { rulesOf } from "../catalogue/constants";
import { TABLE_KEYS, type ClubRules } from "../catalogue/rows";
import { hasCatalogue, readClubRules, typedRows } from "../ship/sheets/clubRules";
import { ALL_CONSTANTS } from "../template/allGames";
import { readClubLists, type ListRow } from "./clubLists";

export interface ClubTemplate extends ClubRules {
  places: ListRow[];
  resultWords: ListRow[];
}

export const catalogueFaults = (book: Book): CellError[] =>
  (hasCatalogue(book) ? TABLE_KEYS : []).flatMap((key) => typedRows(book, key).faults.map(({ error }) => error));

/** A row of the catalogue that has a fault is left out. `made` is the template of a workbook that may be older. */
export function readableRules(book: Book, made?: Template): ClubTemplate {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const rules = readClubRules(book, ALL_CONSTANTS);
  return { ...rules, ...readClubLists(book, rulesOf(rules), made) };
}

/** Refuses, naming the cell, unless all of it can be read. */
export function readClubTemplate(book: Book, made?: Template): ClubTemplate {
  const [fault] = catalogueFaults(book);
  if (fault) throw fault;
  return readableRules(book, made);
}

/** "Leeds Aeronauts, version 1.10" */
export const titleOf = ({ club: { name = "the club's template", version } = {} }: ClubRules) =>
  version ? `${name}, version ${version}` : name;
