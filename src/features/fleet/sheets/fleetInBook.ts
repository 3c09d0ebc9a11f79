/** The Fleet in a workbook, with each ship's extras: in the Extras table, or in an older format's own columns. */

import { attempt } from "../../../lib/attempt";
import { InputError, tidy, type Option } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { grouped, keysOf } from "../../../lib/records";
import { joined, type Writes } from "../../../workbook/edits/change";
import { uncountedIn } from "../../../workbook/formats/format1";
import type { List } from "../../../workbook/lists/definition";
import { ListInBook, placeOfList } from "../../../workbook/lists/listInBook";
import type { Spot } from "../../../workbook/model/address";
import type { Book, Cell } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { designOf, EXTRA_ENTRIES, MOST_EXTRAS, type Design, type Extra } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { designOfRow, extraKey, ROW_FIELDS } from "../../ship/rules/row";
import { sameShip } from "../rules/sideBySide";
import { EXTRAS } from "./extrasSheet";
import { FLEET, fleetRow } from "./fleetTable";

/** Formats 1 and 2 had seven columns for each extra. */
const OLD_FLEET: List = { ...FLEET, fields: ROW_FIELDS };

const EXTRA_CELLS = new Map(
  upTo(MOST_EXTRAS).flatMap((index) =>
    keysOf(EXTRA_ENTRIES).map((key) => [extraKey(index, key), [index, key]] as const),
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

export class FleetInBook {
  readonly table;
  private readonly extras;
  /** The rows of the Extras table, by their list's name in lower case. */
  private readonly lists;
  private readonly uncounted;

  constructor(book: Book) {
    const names = new Names(book);
    this.table = new ListInBook(book, placeOfList(names, FLEET)?.isTable === false ? OLD_FLEET : FLEET);
    const extras = (this.extras = this.table.isTable ? new ListInBook(book, EXTRAS) : undefined);
    this.lists = grouped(extras?.filledRows ?? [], (row) =>
      String(extras?.find(row, "list")?.cell?.value ?? "").toLowerCase(),
    );
    this.uncounted = uncountedIn(names);
  }

  private listOn = (row: number) => String(this.table.find(row, "extras")?.cell?.value ?? "").toLowerCase();

  private extraRows = (row: number) => (this.listOn(row) && this.lists.get(this.listOn(row))) || [];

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

  read(row: number, houseRules: Design["houseRules"]): Design {
    const read: Record<string, Option | undefined> = this.table.read(row);
    if (!this.extras) {
      const counts = Object.fromEntries(upTo(MOST_EXTRAS).map((index) => [extraKey(index, "count"), this.uncounted]));
      return designOfRow({ ...counts, ...read }, houseRules);
    }
    const error = this.listError(row);
    if (error) throw error;
    const extras = this.extraRows(row).map((own): Partial<Extra> => this.extras!.read(own));
    const design = designOf({ ...read, extras, houseRules });
    return { ...design, extras: design.extras.filter((extra) => Object.values(extra).some(Boolean)) };
  }

  /**
   * Adds ships, and gives those on other rows their new extras. A list that another ship also names is left to that ship.
   * It returns the name of each one's list too, for whoever writes the rest of those rows.
   */
  private withExtras(changed: [row: number | undefined, Design][]): { writes: Writes; lists: (string | undefined)[] } {
    const [extras, { table }] = [this.extras!, this];
    const users = grouped(table.filledRows, this.listOn);
    const taken = new Set([...this.lists.keys(), ...users.keys()].map(tidy));
    const [spare, records]: [number[], object[]] = [[], []];
    const lists = changed.map(([row, design]) => {
      if (design.extras.length > MOST_EXTRAS)
        throw new InputError(
          `A row has room for ${MOST_EXTRAS} extras, and ${shipName(design)} has ${design.extras.length}.`,
        );
      const name = row === undefined ? "" : String(table.find(row, "extras")?.cell?.value ?? "");
      const was = row === undefined ? undefined : attempt(() => this.read(row, {})).value;
      if (was && sameShip({ ...design, extras: was.extras }, design)) return name || undefined;
      const isOwn = row !== undefined && !!name && users.get(name.toLowerCase())?.length === 1;
      if (isOwn) spare.push(...this.extraRows(row));
      const list = design.extras.length === 0 ? undefined : isOwn ? name : freeListName(shipName(design), taken);
      records.push(...design.extras.map((extra) => ({ list, ...extra })));
      return list;
    });
    const edits = spare.map((row, index) => extras.edit(row, records[index] ?? {}));
    return { writes: joined([{ edits }, extras.add(records.slice(spare.length))]), lists };
  }

  /** Adds ships and replaces others, in one change. Only the inputs that differ are written, unless a row cannot be read. */
  write(added: Design[], replaced: [row: number, Design][] = []): Writes {
    const { table } = this;
    const { writes, lists } = this.withExtras([
      ...replaced,
      ...added.map((design): [undefined, Design] => [undefined, design]),
    ]);
    const edits = replaced.flatMap(([row, design], index) => {
      const record = fleetRow(design, lists[index]);
      return table.faultsOn(row).length > 0 ? table.edit(row, record) : table.amend(row, record);
    });
    return joined([
      writes,
      { edits },
      table.add(added.map((design, index) => fleetRow(design, lists[replaced.length + index]))),
    ]);
  }
}
