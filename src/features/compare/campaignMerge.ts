/** Taking changes to a campaign, so that every row still has its ship or person, and its place in the day. */
import { attempt } from "../../lib/attempt";
import { InputError } from "../../lib/fields/kinds";
import { grouped } from "../../lib/records";
import { applied } from "../../workbook/edits/applied";
import { describeSpot, editOf, mapEdit, type Change } from "../../workbook/edits/change";
import type { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import type { Spot } from "../../workbook/model/address";
import type { Book, Scalar } from "../../workbook/model/book";
import { whereAfter, type ShipRow } from "../campaign/rules/condition";
import { isNamed, type Dated } from "../campaign/rules/journal";
import { allNames, answersTo, BETWEEN_NAMES } from "../campaign/rules/roster";
import { CAMPAIGN_SHIPS } from "../campaign/sheets/campaignSheet";
import { idErrors } from "../campaign/sheets/idChecks";
import { numbered } from "../campaign/sheets/journalEdits";
import { readableJournal, readRoster } from "../campaign/sheets/journalRows";
import { JOURNAL } from "../campaign/sheets/journalTable";
import { sheetsWithId } from "../fleet/sheets/campaignIds";
import { FLEET } from "../fleet/sheets/fleetTable";
import { templateFor } from "../template/template";
import { CAMPAIGN_LISTS, ID_KEY, idOf, isOnRoster, namedBy } from "./campaign";
import type { Item } from "./item";
import type { Line } from "./line";

export const isOfCampaign = ({ kind, of }: Line) =>
  kind === "id" || CAMPAIGN_LISTS.some((list) => list === (of?.mine ?? of?.theirs)?.list);

const isArriving = ({ kind, of }: Line, list: List) => kind === "added" && of?.theirs?.list === list;

/** The lines, with those of `all` that they cannot do without. */
export function withNeeded(lines: Line[], all: Line[]): Line[] {
  const others = all.filter(({ kind, of, bar }) => !bar && (kind === "id" || isOnRoster(of?.theirs)));
  function neededBy(line: Line): Line[] {
    const { kind, key, of: { theirs } = {} } = line;
    const [id, whose] = [idOf(theirs), theirs?.whose];
    if (theirs && whose && (kind === "added" || key === "who")) {
      const who = String(theirs.entry("who")?.value);
      return others.filter(
        ({ key, of: { mine, theirs } = {} }) =>
          theirs === whose && (!mine || (key === "names" && !answersTo(namedBy(mine), who))),
      );
    }
    if (!id) return [];
    if (isArriving(line, CAMPAIGN_SHIPS))
      return others.filter(
        ({ kind, from, to, of }) => kind === "id" && !from && to === id && isNamed(of?.mine?.name, of?.theirs?.name),
      );
    // An ID leaves one design as it comes to another.
    const leaving = others.filter(({ kind, from }) => kind === "id" && from === id);
    if (kind !== "id") return kind === "added" ? leaving : [];
    return [...leaving, ...others.filter((each) => isArriving(each, CAMPAIGN_SHIPS) && idOf(each.of?.theirs) === id)];
  }
  const taken = new Set(lines);
  for (const line of taken) for (const needed of neededBy(line)) taken.add(needed);
  return [...taken];
}

/** Refuses a leg that both copies have flown since they parted, which would be paid for twice. */
export function checkLegs(lines: Line[], all: Line[]): void {
  const flights = (some: Line[], kind: Line["kind"]) =>
    some.flatMap((line) => {
      const row = line.kind === kind ? (line.of?.mine ?? line.of?.theirs) : undefined;
      return row?.list === JOURNAL && row.values.get("leg") ? { row, leg: row.values.get("leg") } : [];
    });
  const taken = new Set(lines);
  const mine = flights(
    all.filter((line) => !taken.has(line)),
    "removed",
  );
  for (const { row, leg } of flights(lines, "added")) {
    const isOfShip = ({ whose }: Item) => whose?.aliases?.some((alias) => row.whose?.aliases?.includes(alias));
    const own = mine.find((each) => each.leg === leg && isOfShip(each.row));
    if (own)
      throw new InputError(
        `Nothing was taken, because both copies flew leg ${leg}: yours at "${own.row.name}", and theirs at "${row.name}". Untick their flight and its stay, or tick the removal of yours.`,
      );
  }
}

/** A design that is added keeps its Campaign ID if that ship is in my campaign, and has no other design there. */
export function idArriving(book: Book, lines: Line[], line: Line): number | undefined {
  const { list } = line.of!.theirs!;
  const id = idOf(line.of?.theirs);
  if (!id) return undefined;
  const isInPlay =
    attempt(() => readRoster(book)).value?.ships.some((ship) => ship.id === id) ||
    lines.some((each) => isArriving(each, CAMPAIGN_SHIPS) && idOf(each.of?.theirs) === id);
  const isAlike = (item?: Item) => !!item && item.list === list && idOf(item) === id;
  const leaving = lines.filter(({ kind, of }) => (kind === "id" || kind === "removed") && isAlike(of?.mine));
  const first = lines.find(({ kind, of }) => (kind === "id" || kind === "added") && isAlike(of?.theirs));
  const table = list && new ListInBook(book, list);
  const held =
    table?.rows.filter((row) => table.find(row, list === FLEET ? ID_KEY : "id")?.cell?.value === id) ??
    sheetsWithId(book, id);
  return isInPlay && first === line && held.length === leaving.length ? id : undefined;
}

type Put = [Spot, value: Scalar];

/** Nobody loses a name that my rows may use. */
function namesKept(after: Book, lines: Line[]): Put[] {
  const changed = grouped(lines, ({ of }) => (of?.theirs && isOnRoster(of.mine) ? of.mine : undefined));
  return [...changed].flatMap(([mine, own]): Put[] => {
    const taken = own.flatMap(({ key, to = "" }) => (key === "name" || key === "names" ? String(to) : []));
    const names = taken
      .flatMap((each) => each.split(BETWEEN_NAMES))
      .reduce((names, name) => allNames({ name, names }), allNames(namedBy(mine)));
    return taken.length > 0 ? [[new ListInBook(after, mine.list!).spotOf(mine.row!, "names"), names]] : [];
  });
}

/** On a day when both copies added rows, theirs come after mine. */
function dayOrders(book: Book, after: Book): Put[] {
  const [mine, table] = [new Set(new ListInBook(book, JOURNAL).filledRows), new ListInBook(after, JOURNAL)];
  const isRival = (a: Dated<ShipRow>, b: Dated<ShipRow>) =>
    a.order === b.order && (a.order !== undefined || !!(whereAfter(a) && whereAfter(b)));
  return [...grouped(readableJournal(after).journal, ({ day }) => day).values()].flatMap((rows) => {
    const [own, arriving] = [rows.filter(({ row }) => mine.has(row)), rows.filter(({ row }) => !mine.has(row))];
    if (!arriving.some((row) => own.some((other) => isRival(row, other)))) return [];
    return numbered([...own, ...arriving]).map(([row, order]): Put => [table.spotOf(row, "order"), order]);
  });
}

/** These values take the place of any that the change writes to the same cells. */
function amended(change: Change, puts: Put[]): Change {
  const left = new Map(puts.map((put) => [describeSpot(put[0]), put]));
  const edits = (change.edits ?? []).map((edit) =>
    mapEdit(edit, (cell, address) => {
      const where = describeSpot({ sheet: edit.sheet, address });
      const put = left.get(where);
      return put && left.delete(where) ? { ...cell, value: put[1] } : cell;
    }),
  );
  return { ...change, edits: [...edits, ...[...left.values()].map(([spot, value]) => editOf(spot, { value }))] };
}

/** The change that takes these lines, with what the campaign needs besides. It is refused if it would add a fault. */
export function keepingCampaign(book: Book, lines: Line[], change: Change): Change {
  if (!lines.some(isOfCampaign)) return change;
  const after = applied(book, change);
  const settled = amended(change, [...namesKept(after, lines), ...dayOrders(book, after)]);
  const lists = templateFor(book).sheets.flatMap((sheet) => sheet.lists);
  const faultsIn = (each: Book) =>
    [...readableJournal(each).errors, ...idErrors(each, lists)].map(({ message }) => message);
  const known = new Set(faultsIn(book));
  const fault = faultsIn(applied(book, settled)).find((each) => !known.has(each));
  if (fault) throw new InputError(`Nothing was taken, because the campaign would then have this fault. ${fault}`);
  return settled;
}
