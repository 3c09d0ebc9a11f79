/** Reads an older workbook's contents, and lays them out afresh in today's format. */
import { InputError } from "../../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../../lib/records";
import { someOf } from "../../../lib/text/words";
import { applied } from "../../../workbook/edits/applied";
import type { Edit, Layout, Writes } from "../../../workbook/edits/change";
import { describeSpot, inBlocks, spotNamed } from "../../../workbook/edits/change";
import type { Policy } from "../../../workbook/formula/calculator";
import { Calculator, ifKnown } from "../../../workbook/formula/calculator";
import { withRows } from "../../../workbook/layout/lists";
import type { Template } from "../../../workbook/layout/plan";
import type { List } from "../../../workbook/lists/definition";
import { placeOfList } from "../../../workbook/lists/listInBook";
import type { Area, Spot } from "../../../workbook/model/address";
import { areaOf } from "../../../workbook/model/address";
import type { Book, Cell, DefinedName, Sheet, Style } from "../../../workbook/model/book";
import { cellAt, definitionIn, freeSheetName, isOrphan, sheetNamed } from "../../../workbook/model/book";
import type { Edition } from "../../../workbook/model/identity";
import { editionOf } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { CHOOSERS, sourceName } from "../../fleet/sheets/chosenShip";
import { FACTS } from "../../ship/sheets/facts";
import { CALLS } from "../allGames";
import { gamesIn } from "../games";
import type { Opened } from "../open";
import { placements } from "../placement";
import { REVISIONS, revisionsSheet } from "../sheets/revisionsSheet";
import { laidOut, template } from "../template";
import type { Effects, Followed } from "./effects";
import { effectsOf } from "./effects";
import { logPages } from "./format1";
import { KEPT, Kept } from "./kept";
import { Moves } from "./moves";
import type { NewSheet } from "./newSheets";
import { namesOf, newSheets, replaceable } from "./newSheets";
import { upgradeCampaign } from "./oldCampaign";
import { chosenIn, oldLists, zeroedOnShips } from "./oldLists";
import { gatherPeople } from "./oldPeople";
import { heldBy, isFilled } from "./oldRows";
import { Transfer } from "./transfer";

export interface Upgrade {
  /** The sheets that replace the old template's, with every result. */
  sheets: Pick<NewSheet, "sheet" | "title">[];
  replaced: Sheet[];
  /** The template's names, and the user's own. */
  names: DefinedName[];
  /** The old names that go. */
  dropped: DefinedName[];
  /** To the user's own sheets. */
  edits: Edit[];
  layouts: Layout[];
  effects: Effects;
}

export interface Choices {
  edition?: Edition;
  /** Moves each ship's notes to its referee's notes. */
  hidesNotes?: boolean;
  /** What to call a new sheet while the old ones are still there. */
  forNow?(title: string): string;
}

function checkNamesFree(old: Names, made: Template, wanted: DefinedName[]): void {
  const isOwn = (each: DefinedName) => !each.scope && !isOrphan(each) && !definitionIn(made, each);
  const clashes = old.book.names.filter((each) => isOwn(each) && definitionIn({ names: wanted }, each));
  if (clashes.length > 0)
    throw new InputError(
      `This workbook already uses ${someOf(clashes.map(({ name }) => name))}, which the upgrade needs. Rename yours under Formulas > Name Manager.`,
    );
}

/** A number that was shown as a date stays one, and a formula is not taken for text. */
function styleFor({ date, formula }: Cell, style: Style = {}): Style {
  if (date) return { ...style, format: "yyyy-mm-dd" };
  return formula !== undefined && style.format === "@" ? { ...style, format: "General" } : style;
}

export function planUpgrade({ book, template: made }: Opened, choices: Choices = {}): Upgrade {
  const old = new Names(book);
  const { edition = editionOf(old), hidesNotes = false, forNow = String } = choices;
  const games = gamesIn(old);
  const placed = replaceable(placements(old, made));
  const revisions = placeOfList(old, REVISIONS);
  const chosen = entriesOf(CHOOSERS).map(([on, prefix]) => ({ on, prefix, ...chosenIn(old, prefix) }));
  const wanted = [...template(games).sheets.flatMap(({ lists }) => lists), ...(revisions ? [REVISIONS] : [])];
  const lists = oldLists(
    old,
    placed,
    wanted,
    chosen.flatMap(({ row }) => row ?? []),
  );
  const { ids, questions } = upgradeCampaign(book, lists);
  gatherPeople(old, placed, games, lists);
  const replaced = [...placed.map(({ sheet }) => sheet), ...(revisions ? [revisions.sheet] : [])];
  const staying = book.sheets.filter((sheet) => !replaced.includes(sheet));

  const rowsOf = ({ name }: List) => (lists.get(name)?.rows.findLastIndex((row) => isFilled(book, row)) ?? -1) + 1;
  const plans = withRows(rowsOf, () => [...laidOut(games), ...(revisions ? [revisionsSheet([])] : [])]);
  const taken = staying.map(({ name }) => name);
  const fresh = newSheets(plans, placed, { edition, taken, forNow });
  const keptTitle = freeSheetName(KEPT, [...taken, ...fresh.map(({ title }) => title)]);
  const kept = new Kept(forNow(keptTitle));
  const homes = new Map(fresh.flatMap(({ sheet, from }) => from.map((each) => [each.sheet.name, sheet.name] as const)));
  if (revisions) homes.set(revisions.sheet.name, fresh.at(-1)!.sheet.name);

  const sheets = [...fresh.map(({ sheet }) => sheet), { name: kept.name, cells: kept.cells }];
  let names = new Names({ sheets, names: [] });
  const moves = new Moves(old, made, homes, () => names, kept);
  const transfer = new Transfer(old, () => names, moves, hidesNotes && made.format === 1);
  for (const home of fresh)
    for (const list of wanted)
      if (list.name in home.plan.tables && lists.has(list.name)) transfer.list(home, list, lists.get(list.name)!);
  const defined = namesOf(fresh);
  for (const { on, sheet = "", ours } of chosen) {
    const facts = new Names({ sheets, names: defined }).definition(FACTS, homes.get(sheet))!;
    defined.push({ name: sourceName(on), refersTo: facts.refersTo });
    transfer.settle(ours);
  }
  checkNamesFree(old, made, defined);
  names = new Names({ sheets, names: defined });
  for (const home of fresh) for (const placement of home.from) transfer.sheet(placement, home);
  if (revisions) transfer.settle(titlesAbove(revisions));
  const strays = transfer.rest(replaced, kept);

  const uses: Followed[] = [];
  const followed = (from: Spot, to: Spot): Cell => {
    const { formula, value, date } = cellAt(book, from) ?? {};
    if (formula === undefined) return { value, date };
    const use: Followed = { cells: [], where: describeSpot(from), to };
    uses.push(use);
    return { formula: moves.formula(formula, from.sheet, to.sheet, use), value, date };
  };
  const own = new Set<Cell>();
  const put = (spot: Spot, cell: Cell) => {
    const { cells } = sheetNamed(names.book, spot.sheet)!;
    own.add((cells[spot.address] = { ...cell, style: styleFor(cell, cells[spot.address]?.style) }));
  };
  for (const [from, to] of transfer.carried) put(to, followed(from, to));
  for (const from of zeroedOnShips(old)) put(moves.get(from)!, { value: 0 });
  for (const { prefix, row } of chosen) if (row) put(spotNamed(names, `${prefix}Ship`), heldBy(book, row.inputs.name)!);
  for (const { sheet, id } of ids) if (sheet) put(spotNamed(names, "CampaignId", homes.get(sheet)), { value: id });
  const edits = staying.flatMap(({ name: sheet, cells }) => {
    const formulas = keysOf(cells).filter((address) => cells[address]!.formula !== undefined);
    const moved = formulas.map(
      (address) => [address, { formula: followed({ sheet, address }, { sheet, address }).formula }] as const,
    );
    return inBlocks(sheet, new Map(moved.filter(([address, { formula }]) => formula !== cells[address]!.formula)));
  });
  const isTemplates = ({ name, scope }: DefinedName) =>
    (!scope || homes.has(scope)) && (name === REVISIONS.formerName || !!definitionIn(made, { name, refersTo: "" }));
  for (const each of book.names)
    if (!each.table && !isTemplates(each)) uses.push({ ...moves.name(each), where: `the name ${each.name}` });

  const all = [...defined, ...moves.names];
  const upgrade = {
    sheets: [...fresh, ...kept.sheets.map((sheet) => ({ sheet, title: keptTitle }))],
    replaced,
    names: all,
    dropped: book.names.filter(
      (each) => !each.table && !homes.has(each.scope ?? "") && !definitionIn({ names: all }, each),
    ),
    edits,
    layouts: made.format === 1 ? logPages(book) : [],
  };
  const after = applied(book, writesOf(upgrade));
  calculate(
    after,
    upgrade.sheets.map(({ sheet }) => sheet),
    own,
  );
  const missing = made.sheets.filter(
    (plan) => plan.name !== "Words" && !placed.some((each) => each.plan === plan && !each.scope),
  );
  const { altered, results, lost } = transfer;
  const deleted = [...missing.map(({ name }) => `the sheet ${name}`), ...lost];
  return { ...upgrade, effects: effectsOf(book, after, moves, { uses, strays, altered, results, deleted, questions }) };
}

/** The words that the template put above a list on a sheet of its own. */
const titlesAbove = ({ sheet, area }: { sheet: Sheet; area: Area }): Spot[] =>
  keysOf(sheet.cells)
    .filter((address) => areaOf(address).top < area.top)
    .filter((address) => /^(Revisions$|Forgotten Futures$|Each row is a)/.test(String(sheet.cells[address]?.value)))
    .map((address) => ({ sheet: sheet.name, address }));

/** The user's own formulas may be beyond the calculator, so they keep their last results. */
function calculate(book: Book, sheets: Sheet[], own: Set<Cell>): void {
  const ours = new Set(sheets.map(({ cells }) => cells));
  const isStored = (cells: Sheet["cells"], cell?: Cell) =>
    !ours.has(cells) || (own.has(cell!) && cell?.value !== undefined);
  const policy: Policy = ({ cells }, address) => (isStored(cells, cells[address]) ? "stored" : "calculate");
  const calculator = new Calculator(book, CALLS, policy, Infinity);
  for (const sheet of sheets)
    for (const [address, cell] of entriesOf(sheet.cells))
      if (cell.formula !== undefined) cell.value = ifKnown(() => calculator.valueAt(sheet, address) ?? 0);
}

/** As one change, which only a file can take: in Excel a new sheet cannot have an old one's name. */
export const writesOf = ({ sheets, replaced, names, dropped, edits, layouts }: Omit<Upgrade, "effects">): Writes => ({
  remove: { sheets: replaced, names: [] },
  add: { sheets: sheets.map(({ sheet }) => sheet), names: [] },
  names,
  dropNames: dropped,
  edits,
  layouts,
});
