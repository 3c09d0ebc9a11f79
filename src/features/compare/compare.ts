/** What differs between my copy and theirs and, given the copy that both started from, who changed it. */
import { attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import { formatNumber, pounds } from "../../lib/text/words";
import { SHIP_CONSTANTS } from "../catalogue/constants";
import { isNewRow, overlaid, rowChanges, rowsAfter, shownRow } from "../catalogue/rowChanges";
import type { Catalogue, Row } from "../catalogue/rows";
import { rowsUsed } from "../ship/rules/catalogued";
import { under, type Design } from "../ship/rules/design";
import { THE_TEMPLATES } from "./alterations";
import { isUnusedBy, rowsNeededBy, tableOfKey } from "./catalogueRows";
import { contentsOfDesign, rulesIn, type Contents } from "./contents";
import { priceOf } from "./effects";
import { excerpts } from "./excerpts";
import { BY_HAND, differingKeys, isSameEntry, RULES, SHIP_SHEETS, type Item } from "./item";
import { isSecretKey, NONE, sideOf, type Line } from "./line";
import { logLines } from "./logs";
import { ownSheetLines } from "./ownSheets";
import { matched, paired, type Trio } from "./pairing";
import { isAutomatic, type Revision } from "./revisions";
import { designUnder, withExtrasOf } from "./ships";

/** A ship that both copies have. */
export interface ShipPair {
  title: string;
  mine: Item;
  /** Under each copy's own house rules. Missing if the rules cannot give the price that its cells do. */
  designs?: [mine: Design, theirs: Design];
  /** Why they are missing. */
  caveat?: string;
  /** The ship's own changes. */
  lines: Line[];
  /** The changes that its results may depend on, including changes to the rules. */
  alterations: Line[];
}

export interface Comparison {
  lines: Line[];
  /** Changed or not, those on sheets first. */
  ships: ShipPair[];
  /** What could not be compared. */
  remarks: string[];
}

const COPIES = ["In the first copy", "In the other copy"];

const titleOf = ({ name, where }: Item) => `${name} (${where})`;

const groupOf = (item: Item) =>
  item.ship ? titleOf(item) : item.among === RULES ? "House rules and rulings" : item.where;

function entryLines({ mine, theirs, base }: Required<Omit<Trio, "base">> & Trio, hasBase: boolean): Line[] {
  const [other, start] = mine.ship ? [withExtrasOf(mine, theirs), base && withExtrasOf(mine, base)] : [theirs, base];
  const of = { mine, theirs: other };
  return differingKeys(mine, other).map((key) => {
    const [from, to] = [mine.entry(key), other.entry(key)];
    const { kind, label } = (from ?? to)!;
    const absent = kind === "formula" ? THE_TEMPLATES : NONE;
    const isRestoring = kind === "formula" && to?.value === undefined;
    const texts = [from?.shown ?? absent, to?.shown ?? absent] as const;
    const table = !from?.bar && !to?.bar && tableOfKey(key);
    const [mineRow, theirRow] = [from?.value as Row | undefined, to?.value as Row | undefined];
    const [first, second] = table
      ? [shownRow(table, mineRow, theirRow), shownRow(table, theirRow, mineRow)]
      : from && to && kind !== "extra"
        ? excerpts(...texts)
        : texts;
    return {
      kind,
      key,
      group: kind === "row" ? "Catalogue" : groupOf(mine),
      label: mine.list && !mine.ship ? `${mine.name}: ${label}` : label,
      mine: first,
      theirs: second,
      was: start && (start.entry(key)?.shown ?? absent),
      from: from?.value,
      to: to?.value,
      spot: from?.spot ?? mine.spot,
      bar: to?.bar ?? (kind === "note" || (isRestoring && !from?.fix) ? from?.bar : undefined),
      side: hasBase
        ? sideOf(!!start && isSameEntry(mine, start, key), !!start && isSameEntry(other, start, key))
        : undefined,
      of,
    };
  });
}

const BOOKKEEPING = ["names", "order", "seal", "design"];

/** What a row holds besides its name, with no secret. */
function summaryOf(row: Item): string {
  const keys = keysOf(row.list?.fields ?? {}).filter((key) => row.values.has(key) && !row.naming?.includes(key));
  const entries = keys.flatMap((key) => {
    const { label, shown, value } = row.entry(key)!;
    return value === undefined || isSecretKey(key) || BOOKKEEPING.includes(key)
      ? []
      : key === "event"
        ? shown.replace(/\.$/, "")
        : `${label}: ${typeof value === "number" && !Number.isInteger(value) ? formatNumber(value, 2) : shown}`;
  });
  return entries.join("; ") || "a row";
}

/** An item that only one copy has. */
function wholeLine(trio: Trio, hasBase: boolean, owner: Contents): Line {
  const { mine, theirs, base } = trio;
  const item = (mine ?? theirs)!;

  const [design, priced] = [item.ship?.design, designUnder(item, rulesIn(owner).clubRules).value];
  const price = priced && pounds(priceOf(priced));
  const shown = item.ship ? price || "a ship" : item.list ? summaryOf(item) : "a sheet";
  const whole = item.list && !item.ship ? `${item.name}: ${shown}` : item.name;
  const isAsItWas = (own?: Item) => (own && base ? differingKeys(own, base).length === 0 : own === base);
  const bars = [
    mine && !item.list && "A merge never deletes a sheet.",
    theirs && ((!item.list && !item.ship) || item.extrasList) && BY_HAND,
    theirs && !(design ?? item.record) && "One of its inputs cannot be read.",
  ];
  return {
    kind: mine ? "removed" : "added",
    key: item.name,
    group: item.ship ? "Ships added and removed" : item.where,
    label: item.ship ? titleOf(item) : item.name,
    mine: mine ? shown : NONE,
    theirs: theirs ? shown : NONE,
    from: mine && whole,
    to: theirs && whole,
    spot: mine?.spot,
    bar: bars.find((bar) => typeof bar === "string"),
    side: hasBase ? sideOf(isAsItWas(mine), isAsItWas(theirs)) : undefined,
    of: trio,
  };
}

/** Gives each design to the changed ship of the same name, or else the most similar one. The first design also gives the rules. */
function startingFrom(trios: Trio[], designs: Design[]): void {
  const starts = designs.map((design) => contentsOfDesign(design).items as [ship: Item, rules: Item]);
  const changed = trios.filter(({ mine, theirs }) => mine?.ship && theirs && differingKeys(mine, theirs).length > 0);
  const unmatched = starts.flatMap(([ship]) => {
    const trio = changed.find(({ mine, theirs }) =>
      [mine, theirs].some((each) => tidy(each?.name ?? "") === tidy(ship.name)),
    );
    if (trio) trio.base ??= ship;
    return trio ? [] : { ...ship, isFirst: false };
  });
  const isAlone = trios.filter(({ mine }) => mine?.ship).length === 1;
  const left = new Map<Item, Trio>(
    changed.flatMap((trio) => (trio.base ? [] : [[{ ...trio.mine!, among: SHIP_SHEETS }, trio] as const])),
  );
  for (const [ship, item] of paired(unmatched, [...left.keys()])) left.get(item)!.base = ship;
  for (const trio of isAlone ? changed : []) trio.base ??= unmatched[0];
  for (const trio of trios) if (trio.mine?.among === RULES) trio.base = starts[0]?.[1];
}

/** The revisions that both workbooks have, the newest first. */
export function sharedRevisions(mine: Contents, theirs: Contents): Revision[] {
  const ids = new Set(theirs.whole?.revisions.map(({ id }) => id));
  return mine.whole?.revisions.filter((each) => ids.has(each.id) && !isAutomatic(each)) ?? [];
}

/** Each keeps only the rows that either uses. The first also gets those that it lacks, so that it can be changed into the second. */
function pairOf(mine?: Design, theirs?: Design): ShipPair["designs"] {
  if (!mine || !theirs) return undefined;
  if (!mine.catalogue && !theirs.catalogue) return [mine, theirs];
  const used = (catalogue?: Catalogue) => overlaid(rowsUsed(catalogue, mine), rowsUsed(catalogue, theirs));
  const [own, other] = [used(mine.catalogue), used(theirs.catalogue)];
  const lacking = rowsAfter(rowChanges(own, other).filter((change) => change.to && isNewRow(change)));
  return [under(mine, { ...mine, catalogue: overlaid(own, lacking) }), under(theirs, { ...theirs, catalogue: other })];
}

/** `base` is the whole copy that both started from, or some of its ships. */
export function compare(mine: Contents, theirs: Contents, base: Contents | Design[] = []): Comparison {
  const start = Array.isArray(base) ? undefined : base;
  // A list of extras is compared with the ship that carries it, if either copy has one.
  const carried = new Set(
    [...mine.items, ...theirs.items].flatMap(({ extrasList }) => (extrasList?.isCarried ? extrasList.name : [])),
  );
  const kept = ({ items }: Contents) =>
    items.filter(
      ({ among, extrasList }) =>
        !mine.unread.has(among) && !theirs.unread.has(among) && !(extrasList && carried.has(extrasList.name)),
    );
  const trios = matched(kept(mine), kept(theirs), start?.items);
  if (Array.isArray(base)) startingFrom(trios, base);

  const linesOf = new Map(
    trios.map((trio) => {
      const { mine: first, theirs: second } = trio;
      const hasBase = !!trio.base || (!!start && !start.unread.has((first ?? second)!.among));
      if (!first || !second) return [trio, [wholeLine(trio, hasBase, first ? mine : theirs)]];
      return [trio, entryLines({ ...trio, mine: first, theirs: second }, hasBase)];
    }),
  );
  const lines = [...linesOf.values()].flat();
  const shipRules = lines.filter(({ of, key }) => of?.mine?.among === RULES && SHIP_CONSTANTS.has(key));
  const rowLines = lines.filter(({ kind, bar }) => kind === "row" && !bar);
  const clubs = [mine, theirs].map((contents) => rulesIn(contents).clubRules);
  for (const line of lines) line.needs = rowsNeededBy(line, clubs[1]?.catalogue);
  const ships = [...linesOf].flatMap(([{ mine: first, theirs: second }, own]): ShipPair[] => {
    if (!first?.ship || !second) return [];
    const sides = [first, second].map((item, side) => designUnder(item, clubs[side]));
    const designs = pairOf(sides[0]!.value, sides[1]!.value);
    const isUsed = ({ key }: Line) => !!designs?.some((design) => !isUnusedBy(design)(key));
    const alterations = [
      ...own.filter(({ kind }) => kind === "input" || kind === "extra"),
      ...shipRules,
      ...rowLines.filter(isUsed),
    ];
    const why = sides.map(({ error }, side) => error && `${COPIES[side]}: ${error.message}`).find(Boolean);
    return [
      {
        title: titleOf(first),
        mine: first,
        designs,
        caveat: why && `No price is given. ${why}`,
        lines: own,
        alterations,
      },
    ];
  });
  const remarks = [
    ...mine.remarks.map((remark) => `Left out, in the first copy: ${remark}`),
    ...theirs.remarks.map((remark) => `Left out, in the other copy: ${remark}`),
    ...(start?.remarks ?? []).map((remark) => `Left out, in the starting copy: ${remark}`),
  ];
  const [first, second] = [mine.whole, theirs.whole];
  if (!first || !second) return { lines, ships, remarks };
  const { value: own = [], error } = attempt(() => ownSheetLines(first, second, start?.whole));
  return {
    lines: [...lines, ...logLines(first.logs, second.logs, start?.whole?.logs), ...own],
    ships,
    remarks: error ? [...remarks, `Your own sheets are left out. ${error.message}`] : remarks,
  };
}
