/** The Fleet in a workbook, with each ship's extras: in the Extras table, or in an older format's own columns. */

import { attempt } from "../../../lib/attempt";
import { InputError, tidy, type Option } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { grouped, keysOf } from "../../../lib/records";
import { editOf, joined, type Edit, type Writes } from "../../../workbook/edits/change";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook, placeOfList } from "../../../workbook/lists/listInBook";
import type { Spot } from "../../../workbook/model/address";
import type { Book, Cell } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { rulesOf } from "../../catalogue/constants";
import { ClubRules } from "../../catalogue/rows";
import { extraFrom } from "../../ship/rules/catalogued";
import {
  CAMPAIGN_ID,
  designOf,
  EXTRA_FIELDS,
  extraOf,
  MOST_EXTRAS,
  type Design,
  type Extra,
} from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { designOfRow, extraKey, ROW_FIELDS, type Row } from "../../ship/rules/row";
import { chosenRows, inCatalogue, usualExtraIn } from "../../ship/sheets/clubRules";
import { sameExtras } from "../rules/sideBySide";
import { EXTRAS } from "./extrasSheet";
import { FLEET, fleetRow } from "./fleetTable";

/** Formats 1 and 2 had seven columns for each extra. */
const OLD_FLEET: List = { ...FLEET, fields: ROW_FIELDS };

const EXTRA_CELLS = new Map(
  upTo(MOST_EXTRAS).flatMap((index) =>
    keysOf(EXTRA_FIELDS).map((key) => [extraKey(index, key), [index, key]] as const),
  ),
);

/** SUMIF would take these for a pattern, a comparison, a number or a truth value. */
const asListName = (name: string) =>
  name
    .replace(/[?*~]/g, "")
    .replace(/^[\s<>=]+/, "")
    .trim()
    .slice(0, 100)
    .replace(/^(?=\P{L}|(true|false)$|.*\d|$)/iu, "List ")
    .trim();

/** A name for a new list, after its ship. It joins those that are `taken`, which are in lower case. */
export function freeListName(ship: string, taken: Set<string>): string {
  const wanted = asListName(ship);
  let name = wanted;
  for (let copy = 2; taken.has(tidy(name)); copy++) name = `${wanted} (${copy})`;
  taken.add(tidy(name));
  return name;
}

/** A ship and the extras that it is to have. A new one has no row. */
interface Carrier {
  row?: number;
  name: string;
  extras: Extra[];
}

/** Only the inputs that differ are written, unless the row cannot be read. */
const rewriting = (table: ListInBook<List["fields"]>, row: number, record: Row) =>
  table.faultsOn(row).length > 0 ? [table.edit(row, record)] : table.amend(row, record);

export class FleetInBook {
  readonly table;
  readonly extras;
  /** The rows of the Extras table, by their list's name in lower case. */
  private readonly lists;
  private readonly usual;

  constructor(private readonly book: Book) {
    const names = new Names(book);
    this.table = new ListInBook(book, placeOfList(names, FLEET)?.isTable === false ? OLD_FLEET : FLEET);
    const extras = (this.extras = this.table.isTable ? new ListInBook(book, EXTRAS) : undefined);
    this.lists = grouped(extras?.filledRows ?? [], (row) =>
      String(extras?.find(row, "list")?.cell?.value ?? "").toLowerCase(),
    );
    this.usual = usualExtraIn(names);
  }

  /** In lower case. */
  listOn = (row: number) => String(this.table.find(row, "extras")?.cell?.value ?? "").toLowerCase();

  extraRows = (row: number) => (this.listOn(row) && this.lists.get(this.listOn(row))) || [];

  /** A ship's cell, by a key of a flat row such as `extra1Cost`. */
  find(row: number, key: string): { spot: Spot; cell?: Cell } | undefined {
    const [index, field] = EXTRA_CELLS.get(key) ?? [];
    if (!this.extras || index === undefined) return this.table.find(row, key);
    const own = this.extraRows(row)[index];
    return own === undefined ? undefined : this.extras.find(own, field!);
  }

  inputsOn = (row: number): Spot[] => [
    ...this.table.inputsOn(row),
    ...this.extraRows(row).flatMap((own) => this.extras!.inputsOn(own)),
  ];

  /** What is wrong with the list that a row names, if anything. */
  listError(row: number) {
    const { length } = this.extraRows(row);
    if (!this.listOn(row) || (length > 0 && length <= MOST_EXTRAS)) return undefined;
    return this.table.rowError(
      row,
      "extras",
      length === 0 ? "names no list on the Extras sheet" : `names a list of more than ${MOST_EXTRAS} extras`,
    );
  }

  read(row: number, club: ClubRules): Design {
    const read: Record<string, Option | undefined> = this.table.read(row);
    const [choices, rules] = [designOf({ ...read, extras: [], ...club }), rulesOf(club)];
    const rows = chosenRows(this.book, choices, rules, (key) => this.table.spotOf(row, key));
    if (!this.extras) return designOfRow(read, club, this.usual);
    const extras = this.typedExtras(row).map(([own, typed]) =>
      inCatalogue(this.book, this.extras!.spotOf(own, "name"), "Name", (what) => extraFrom(what, typed, rules)),
    );
    return { ...choices, ...rows, extras };
  }

  private typedExtras(row: number): [row: number, Partial<Extra>][] {
    const error = this.listError(row);
    if (error) throw error;
    return this.extraRows(row).flatMap((own) => {
      const { list: _, ...typed } = this.extras!.read(own);
      return Object.values(typed).some(Boolean) ? [[own, typed]] : [];
    });
  }

  private extrasOn = (row: number) => this.typedExtras(row).map(([, typed]) => extraOf(typed));

  /** Makes a list's rows hold these extras. One that stays keeps its row, with any formula or note on it. */
  private refill(rows: number[], list: string, wanted: Extra[]): { edits: Edit[]; unplaced: Extra[] } {
    const extras = this.extras!;
    const nameOn = (row: number) => tidy(String(extras.find(row, "name")?.cell?.value ?? ""));
    const byName = grouped(rows, (row) => `:${nameOn(row)}`);
    const homes = wanted.map((extra) => byName.get(`:${tidy(extra.name ?? "")}`)?.shift());
    const [spare, unplaced]: [number[], Extra[]] = [rows.filter((row) => !homes.includes(row)), []];
    const edits = wanted.flatMap((extra, index) => {
      const row = homes[index] ?? spare.shift();
      if (row === undefined) return (unplaced.push(extra), []);
      return rewriting(extras, row, { list, ...extra });
    });
    return { edits: [...edits, ...spare.map((row) => extras.edit(row, {}))], unplaced };
  }

  /**
   * Writes the extras of new ships and of those on rows, and gives the name of each one's list. A list is changed only
   * if all the ships that name it are to have the same extras. Otherwise a ship that changes gets a list of its own.
   */
  private withExtras(changed: Carrier[]): { writes: Writes; lists: (string | undefined)[] } {
    const { table } = this;
    const users = grouped(table.filledRows, this.listOn);
    const taken = new Set([...this.lists.keys(), ...users.keys()].map(tidy));
    const wanted = new Map(changed.map(({ row, extras }) => [row, extras]));
    const [edits, records, refilled]: [Edit[], object[], Set<string>] = [[], [], new Set()];
    const lists = changed.map(({ row, name: ship, extras }) => {
      if (extras.length > MOST_EXTRAS)
        throw new InputError(`A row has room for ${MOST_EXTRAS} extras, and ${ship} has ${extras.length}.`);
      const isSame = (others?: Extra[]) => !!others && sameExtras(others, extras);
      const name = row === undefined ? "" : String(table.find(row, "extras")?.cell?.value ?? "");
      if (row !== undefined && isSame(attempt(() => this.extrasOn(row)).value)) return name || undefined;

      const isOwn = !!name && users.get(name.toLowerCase())!.every((user) => isSame(wanted.get(user)));
      const list = isOwn ? name : extras.length > 0 ? freeListName(ship, taken) : "";
      if (!refilled.has(list.toLowerCase())) {
        refilled.add(list.toLowerCase());
        const own = this.refill(isOwn ? this.extraRows(row!) : [], list, extras);
        edits.push(...own.edits);
        records.push(...own.unplaced.map((extra) => ({ list, ...extra })));
      }
      return extras.length > 0 ? list : undefined;
    });
    return { writes: joined([{ edits }, this.extras!.add(records)]), lists };
  }

  /** In one change: adds ships, replaces others, and gives the `refitted` other extras and nothing else. A row keeps its Campaign ID, unless one is given, or null. */
  write(
    added: (Design & { campaignId?: number })[],
    replaced: [row: number, Design][] = [],
    refitted: Required<Carrier>[] = [],
    campaignId?: number | null,
  ): Writes {
    const { table } = this;
    const carrier = (design: Design, row?: number) => ({ row, name: shipName(design), extras: design.extras });
    const { writes, lists } = this.withExtras([
      ...replaced.map(([row, design]) => carrier(design, row)),
      ...refitted,
      ...added.map((design) => carrier(design)),
    ]);
    const idOn = (row: number) =>
      campaignId === null
        ? undefined
        : (campaignId ?? CAMPAIGN_ID.kind.read(table.find(row, "campaignId")?.cell?.value));
    const edits = [
      ...replaced.flatMap(([row, design]) =>
        rewriting(table, row, { ...fleetRow(design, lists.shift()), campaignId: idOn(row) }),
      ),
      ...refitted.flatMap(({ row }) => {
        const value = lists.shift();
        return (value ?? "").toLowerCase() === this.listOn(row) ? [] : editOf(table.spotOf(row, "extras"), { value });
      }),
    ];
    return joined([
      writes,
      { edits },
      table.add(
        added.map((design) => ({ ...fleetRow(design, lists.shift()), campaignId: campaignId ?? design.campaignId })),
      ),
    ]);
  }
}
