/** Reads what is declared public from a workbook of today's format. It takes values, and never formulas. */
import { attempt } from "../../lib/attempt";
import { isoDate } from "../../lib/dates/dates";
import { entryFor, InputError, isBlank } from "../../lib/fields/kinds";
import { isMarked } from "../../lib/fields/secret";
import { entriesOf, grouped, picked } from "../../lib/records";
import type { Entries } from "../../workbook/edits/change";
import { Template } from "../../workbook/layout/plan";
import { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { checkNoStrays } from "../../workbook/lists/readList";
import type { Book, Scalar } from "../../workbook/model/book";
import { checkUpgraded } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { readNamed, withCellError } from "../../workbook/model/readCells";
import { isSecret } from "../campaign/rules/journal";
import { designRecorded, recorded } from "../campaign/rules/recorded";
import { numbered } from "../campaign/sheets/journalEdits";
import { readJournal } from "../campaign/sheets/journalRows";
import { JOURNAL } from "../campaign/sheets/journalTable";
import { catalogueOf, ClubRules, rowsIn } from "../catalogue/rows";
import { ClubTemplate, readClubTemplate } from "../club/clubTemplate";
import { idAt } from "../fleet/sheets/campaignIds";
import { nameChosenOn } from "../fleet/sheets/chooseShip";
import { readFleet } from "../fleet/sheets/fleet";
import { publicCatalogue } from "../fleet/sheets/secretItems";
import { keepingSecrets, readSecrets, Secrets } from "../fleet/sheets/secrets";
import { Design } from "../ship/rules/design";
import { publicPart } from "../ship/rules/publicDesign";
import { readDesign, shipSheets } from "../ship/sheets/readDesign";
import { sameFormula } from "../template/compareFormulas";
import { templateFor } from "../template/template";
import { LEGS } from "../travel/sheets/tour";
import { PUBLIC_INPUTS, PUBLIC_LISTS, PublicList } from "./declared";

type Row = Record<string, Scalar | undefined>;

export interface PublicShip {
  design: Design;
  campaignId?: number;
  /** The sheet that it was on, unless it was in the Fleet. */
  sheet?: string;
}

export interface PublicContents {
  club: ClubTemplate;
  ships: PublicShip[];
  /** By the Table's name. */
  lists: Map<string, Row[]>;
  inputs: Entries;
  /** The rows of the catalogue that only secret ships use. */
  secretRows: string[];
}

function shipsIn(book: Book, secrets: Secrets): PublicShip[] {
  const { ships, faults } = readFleet(book);
  if (faults[0]) throw faults[0];
  return [
    ...shipSheets(book).map((sheet) => ({ sheet, design: readDesign(book, sheet), campaignId: idAt(book, { sheet }) })),
    ...ships.map(({ row, checked }) => ({ design: checked(), campaignId: idAt(book, { row }) })),
  ].map((ship) => ({ ...ship, design: keepingSecrets(ship.design, secrets) }));
}

function clubOf(book: Book, secrets: Secrets) {
  const club = readClubTemplate(book);
  const { catalogue, secretRows } = publicCatalogue(book, club.catalogue, secrets);
  const noted = <R extends Row>(row: R) => (row.note ? { ...row, note: secrets.masked(String(row.note)) } : row);
  const notedRows = catalogueOf((table) => rowsIn(catalogue, table).map(noted));
  return { club: { ...club, catalogue: notedRows, places: club.places.map(noted) }, secretRows };
}

/** Each day's rows are numbered afresh, since a gap would show where a secret row was. */
function journalOf(book: Book, club: ClubRules, secrets: Secrets): Row[] {
  const table = new ListInBook(book, JOURNAL);
  const rows = readJournal(book).filter((row) => !isSecret(row) && !secrets.covers(row.who));
  const orders = new Map([...grouped(rows, ({ day }) => day).values()].flatMap(numbered));
  const designOn = (row: number, text: string) =>
    withCellError(table.spotOf(row, "design"), JOURNAL.fields.design, (what) => {
      const { value, error } = attempt(() => designRecorded(text, club));
      if (error) throw new InputError(`${what} cannot be read. Empty that cell. ${error.message}`);
      return recorded(keepingSecrets(value, secrets));
    });
  return rows.map((row) => ({
    ...row,
    date: isoDate(row.day),
    order: orders.get(row.row) ?? row.order,
    design: row.design?.trim() ? designOn(row.row, row.design) : undefined,
  }));
}

function rowsOf(book: Book, list: List): Row[] {
  const table = new ListInBook(book, list);
  checkNoStrays(table);
  return table.filledRows.map((row) => {
    const began = table.dateOn(row, "began");
    return { ...table.read(row), ...(began && { began }) };
  });
}

function publicRow(row: Row, { keys, links = [], prose = [] }: PublicList, { covers, masked }: Secrets): Row {
  const kept = picked(row, keys);
  for (const key of prose) if (kept[key]) kept[key] = masked(String(kept[key]));
  for (const key of links) if (covers(kept[key])) delete kept[key];
  // A flyer needs a skill once it has lost its pilot.
  return row.pilot && !kept.pilot && keys.includes("pilotSkill") ? { pilotSkill: 0, ...kept } : kept;
}

/** `isLeftOut` says whether the inputs under a name are about a secret. One that still follows its link is left to. */
function inputsOf(book: Book, { sheets }: Template, isLeftOut: (about: string) => boolean): Entries {
  const names = new Names(book);
  const planned = new Map(sheets.flatMap(({ cells }) => Object.values(cells)).map((cell) => [cell.name, cell]));
  const entryOf = (name: string): [string, Scalar | undefined][] => {
    const [{ field, link } = {}, target] = [planned.get(name), names.target(name)];
    const cell = names.cell(name);
    if (!field || !target || (link && sameFormula(link, cell?.formula, target.sheet.name))) return [];
    const value = readNamed(names, name, field);
    return [[name, typeof cell?.value === "number" && !cell.date ? cell.value : entryFor(field, value)]];
  };
  return Object.fromEntries(
    entriesOf(PUBLIC_INPUTS).flatMap(([about, others]) => {
      if (!isLeftOut(about)) return [about, ...others].flatMap(entryOf);
      return planned.get(about)?.link ? [] : [[about, undefined]];
    }),
  );
}

export function publicContents(book: Book): PublicContents {
  checkUpgraded(book);
  const [names, made, secrets] = [new Names(book), templateFor(book), readSecrets(book)];
  const ships = shipsIn(book, secrets);
  const { club, secretRows } = clubOf(book, secrets);
  const isLeftOut = (about: string) =>
    secrets.covers(about === "TourShip" ? nameChosenOn(book, "Itinerary") : names.cell(about)?.value);
  const lists = made.sheets
    .flatMap((plan) => plan.lists)
    .flatMap((list) => {
      const declared = PUBLIC_LISTS[list.name];
      if (!declared) return [];
      const { owner = "" } = declared;
      // An invention with no inventor is by the one at the top of its sheet.
      const isSecretRow = (row: Row) =>
        owner === "inventor" && isBlank(row.inventor) ? isLeftOut("InventorName") : secrets.covers(row[owner]);
      const all = list === JOURNAL ? journalOf(book, club, secrets) : rowsOf(book, list);
      const rows = list === LEGS && isLeftOut("TourShip") ? [] : all.filter((row) => !isSecretRow(row));
      return [[list.name, rows.map((row) => publicRow(row, declared, secrets))] as const];
    });
  return {
    club,
    secretRows,
    ships: ships.flatMap((ship) => (isMarked(ship.design.secret) ? [] : { ...ship, design: publicPart(ship.design) })),
    lists: new Map(lists),
    inputs: inputsOf(book, made, isLeftOut),
  };
}
