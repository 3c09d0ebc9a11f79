/** Taking some of another copy's changes into this workbook. Only values are written, except a formula ticked by hand. */
import { InputError } from "../../lib/fields/kinds";
import { grouped } from "../../lib/records";
import { OUT_OF_ORDER, outOfOrder } from "../../lib/rules/constants";
import { counted, formatNumber } from "../../lib/text/words";
import {
  CellError,
  describeSpot,
  inBlocks,
  joined,
  keepingProtection,
  type Change,
  type NewCell,
  type Question,
  type Writes,
} from "../../workbook/edits/change";
import { EVERYTHING } from "../../workbook/edits/reading";
import type { Write } from "../../workbook/edits/write";
import { referencesIn } from "../../workbook/formula/syntax";
import { ListInBook } from "../../workbook/lists/listInBook";
import { appendToLog, copyOfLog } from "../../workbook/logs/log";
import type { Spot } from "../../workbook/model/address";
import { freeSheetName, type Book } from "../../workbook/model/book";
import { checkUpgraded, editionOf, MissingGameError, readHouseRules } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { holdsIds } from "../campaign/sheets/idChecks";
import { MOST_ON_THE_SHEET } from "../fleet/sheets/fleet";
import { FleetInBook } from "../fleet/sheets/fleetInBook";
import { FLEET } from "../fleet/sheets/fleetTable";
import { MOST_EXTRAS, type Design, type Extra } from "../ship/rules/design";
import { roomForRows, rowRemovals, rowWrites } from "../ship/sheets/catalogueEdits";
import { ALL_CONSTANTS } from "../template/allGames";
import { anotherShip } from "../template/template";
import { checkLegs, idArriving, isOfCampaign, keepingCampaign, withNeeded } from "./campaignMerge";
import { rowsTaken } from "./catalogueRows";
import type { Comparison } from "./compare";
import { numbering, RULES, type Item } from "./item";
import { isAlteredFormula, isRemoval, type Line } from "./line";
import { isExtraKey } from "./ships";

/** Each line by a key that lasts for as long as both copies have what it shows. */
export function byId({ lines }: Comparison): Map<string, Line> {
  const numbered = numbering();
  return new Map(
    lines.map((line) => [numbered(JSON.stringify([line.group, line.label, line.mine, line.theirs])), line]),
  );
}

/** Whether it may be ticked in bulk. */
export const isSafeToTake = (line: Line) => !line.bar && !isAlteredFormula(line) && !isRemoval(line);

type Put = [Spot, NewCell];

const tooManyExtras = (ship: string, excess: number) =>
  new InputError(`${ship} has no room for so many extras. Tick ${excess} fewer.`);

function extraCells(ship: Item, lines: Line[]): Put[] {
  const taken = new Map(lines.map(({ key, to }) => [key, to as Extra | undefined]));
  const arriving = lines.filter(({ key, to }) => to && !ship.values.has(key)).map(({ to }) => to as Extra);
  const cells = (ship.ship?.slots() ?? []).flatMap(({ key, spots }) => {
    if (key === undefined ? arriving.length === 0 : !taken.has(key)) return [];
    const extra = taken.get(key ?? "") ?? arriving.shift();
    return spots.map(([field, spot]): Put => [spot, { value: extra?.[field] }]);
  });
  if (arriving.length > 0) throw tooManyExtras(ship.name, arriving.length);
  return cells;
}

/** The extras that a ship of the Fleet is to have. */
function refitted(fleet: FleetInBook, { row = 0, name, values, entry }: Item, lines: Line[]) {
  const error = fleet.listError(row);
  if (error) throw error;
  const taken = new Map(lines.map(({ key, to }) => [key, to]));
  const extras = [...new Set([...values.keys(), ...taken.keys()])].filter(isExtraKey).flatMap((key) => {
    const { value, bar, spot } = entry(key) ?? {};
    if (bar && !taken.has(key)) throw new CellError(`${bar} Correct ${describeSpot(spot!)} first.`, spot!);
    return ((taken.has(key) ? taken.get(key) : value) as Extra | undefined) ?? [];
  });
  if (extras.length > MOST_EXTRAS) throw tooManyExtras(name, extras.length - MOST_EXTRAS);
  return { row, name, extras };
}

/** The ships that join the Fleet and those whose extras change, together, since both write to the Extras table. */
function fleetWrites(book: Book, joining: (Design & { campaignId?: number })[], changing: [Item, Line[]][]): Writes {
  if (joining.length + changing.length === 0) return {};
  const fleet = new FleetInBook(book);
  if (fleet.table.filledRows.length + joining.length > MOST_ON_THE_SHEET && joining.length > 0)
    throw new InputError(`The Fleet sheet holds at most ${formatNumber(MOST_ON_THE_SHEET)} ships. Tick fewer.`);
  return fleet.write(
    joining,
    [],
    changing.map(([ship, lines]) => refitted(fleet, ship, lines)),
  );
}

function cellFor(names: Names, { key, of, kind, label }: Line): Put {
  const [mine, theirs] = [of?.mine?.entry(key), of?.theirs?.entry(key)];
  if (!mine?.spot && kind !== "formula" && !of?.mine?.ship) throw new MissingGameError(of?.mine?.list?.name ?? key);
  const cell = theirs?.cell ?? mine?.fix;
  if (!mine?.spot || !cell)
    throw new InputError(`${label} has no cell in this workbook. See Tools > Audit for details.`);
  const { sheet, address } = mine.spot;
  // Their copy may be of another format, or have names and columns of its own.
  const unknown = referencesIn(theirs?.cell?.formula ?? "0").find(
    (each) => !names.definition(each, sheet) && !names.target(each, sheet, address),
  );
  if (unknown) throw new InputError(`${label}: their formula uses ${unknown}, which this workbook does not have.`);
  return [mine.spot, cell];
}

const addedRows = (lines: Line[]) =>
  grouped(lines, ({ kind, of }) => (kind === "added" ? of?.theirs?.list : undefined));

function checkBands(book: Book, lines: Line[]): void {
  const rules = lines.filter(({ of, key }) => of?.mine?.among === RULES && ALL_CONSTANTS.has(key));
  if (rules.length === 0) return;
  const { houseRules = readHouseRules(book, ALL_CONSTANTS) } = rules[0]?.of?.mine?.clubRules ?? {};
  const band = outOfOrder(ALL_CONSTANTS, {
    ...houseRules,
    ...Object.fromEntries(rules.map(({ key, to }) => [key, Number(to)])),
  });
  if (band) throw new InputError(`${band.label} ${OUT_OF_ORDER}. Tick the other bands too.`);
}

function questionAbout(lines: Line[]): Question | undefined {
  const [formulas, removals] = [lines.filter(isAlteredFormula), lines.filter(isRemoval)];
  if (formulas.length + removals.length === 0) return undefined;
  const messages = [
    removals.length > 0 &&
      `This deletes ${counted(removals.length, "thing")} that your workbook has and theirs does not.`,
    formulas.length > 0 &&
      "These are not the template's formulas, and the audit will count each as a fault. Take them?",
  ];
  return {
    message: messages.filter(Boolean).join(" "),
    points: [
      ...removals.map(
        ({ kind, label, group }) =>
          `Delete ${label}${kind === "removed" && group.startsWith("Ships") ? "" : `, in ${group}`}`,
      ),
      ...formulas.map(({ label, to }) => `${label}: ${to}`),
    ],
    yes: removals.length > 0 ? "Delete and take" : "Take them",
  };
}

/** `lines` must come from a comparison of this same workbook, and its lists must have room. */
export function mergeOf(book: Book, lines: Line[]): Change {
  checkBands(book, lines);
  const entries = lines.filter(({ of }) => of?.mine && of.theirs);
  const names = new Names(book);
  const equipped = [...grouped(entries, ({ kind, of }) => (kind === "extra" ? of?.mine : undefined))];
  const puts = [
    ...entries.filter(({ kind }) => kind !== "extra" && kind !== "row").map((line) => cellFor(names, line)),
    ...equipped.flatMap(([ship, own]) => (ship.list ? [] : extraCells(ship, own))),
    ...lines.flatMap(({ kind, of: { mine } = {} }) =>
      kind === "removed" && mine?.list
        ? new ListInBook(book, mine.list).inputsOn(mine.row ?? 0).map((spot): Put => [spot, {}])
        : [],
    ),
  ];
  const sheets = [...new Set(puts.map(([{ sheet }]) => sheet))];
  const cellsOn = (name: string) =>
    new Map(puts.flatMap(([{ sheet, address }, cell]) => (sheet === name ? [[address, cell]] : [])));

  // Each new sheet is fitted among those before it.
  let grown = book;
  const adding = (writes: Writes): Writes => {
    const { sheets = [], names: defined = [] } = writes.add ?? {};
    grown = { ...grown, sheets: [...grown.sheets, ...sheets], names: [...grown.names, ...defined] };
    return writes;
  };
  const newSheets = lines.flatMap((line) => {
    const { kind, of, log } = line;
    if (log)
      return log.mine ? appendToLog(log.mine, log.theirs) : adding(copyOfLog(grown, log.theirs.name, log.theirs));
    const { sheet, ship } = (kind === "added" && of?.theirs) || {};
    if (!sheet || !ship?.design) return [];
    const name = freeSheetName(
      sheet,
      grown.sheets.map(({ name }) => name),
    );
    return adding({ add: anotherShip(ship.design, editionOf(names), name, idArriving(book, lines, line)) });
  });
  const added = addedRows(lines);
  const { written, emptied } = rowsTaken(book, lines);
  const rows = [
    rowWrites(book, written),
    { edits: rowRemovals(book, emptied) },
    fleetWrites(
      book,
      (added.get(FLEET) ?? []).map((line) => ({
        ...line.of!.theirs!.ship!.design!,
        campaignId: idArriving(book, lines, line),
      })),
      equipped.filter(([ship]) => ship.list),
    ),
    ...[...added].map(([list, own]) =>
      list === FLEET
        ? {}
        : new ListInBook(book, list).add(
            own.map((line) => ({
              ...line.of?.theirs?.record,
              ...(holdsIds(list) && { id: idArriving(book, lines, line) }),
            })),
          ),
    ),
  ];

  return {
    ...joined([{ edits: sheets.flatMap((sheet) => inBlocks(sheet, cellsOn(sheet))) }, ...newSheets, ...rows]),
    title: `taking ${counted(lines.length, "change")}`,
    protection: keepingProtection(book, [
      ...lines.flatMap(({ kind, spot }) => (kind === "formula" && spot?.sheet) || []),
      ...rows.flatMap(({ edits = [] }) => edits.map(({ sheet }) => sheet)),
    ]),
    question: questionAbout(lines),
  };
}

/** Takes the lines with these ids, with one Undo. `comparing` is called again at each step, so nothing stale is written. */
export async function merge(write: Write, comparing: (book: Book) => Comparison, ids: string[]): Promise<void> {
  const linesIn = (book: Book) => {
    const lines = byId(comparing(book));
    const ticked = ids.map((id) => {
      const line = lines.get(id);
      if (line && !line.bar) return line;
      throw new InputError(
        "The workbook has changed since it was compared, so nothing was taken. Check the changes again.",
      );
    });
    if (ticked.some(isOfCampaign)) checkUpgraded(book);
    checkLegs(ticked, [...lines.values()]);
    return withNeeded(ticked, [...lines.values()]);
  };
  const taking = (book: Book, lines: Line[]) => keepingCampaign(book, lines, mergeOf(book, lines));
  const { change } = await write((book): Change => {
    const lines = linesIn(book);
    const insert = [...addedRows(lines)]
      .flatMap(([list, { length }]) => new ListInBook(book, list).roomFor(length))
      .concat(roomForRows(book, rowsTaken(book, lines).written))
      .sort((a, b) => b.index - a.index);
    if (insert.length === 0) return taking(book, lines);
    // Whatever else would stop the merge stops it before a row is inserted.
    mergeOf(
      book,
      lines.filter(({ kind, of, needs }) => !needs && (kind !== "added" || of?.theirs?.ship)),
    );
    return {
      title: `taking ${counted(lines.length, "change")}`,
      insert,
      protection: keepingProtection(
        book,
        insert.map(({ sheet }) => sheet),
      ),
    };
  }, EVERYTHING);
  if (change.insert) await write((book) => ({ ...taking(book, linesIn(book)), joinsLast: true }), EVERYTHING);
}
