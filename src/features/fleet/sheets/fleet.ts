/** Saving ships to the Fleet sheet, and loading them back. */
import { InputError, isBlank, tidy } from "../../../lib/fields/kinds";
import { picked } from "../../../lib/records";
import type { HouseRules } from "../../../lib/rules/constants";
import { counted, formatNumber, listOf, someOf } from "../../../lib/text/words";
import { CellError, describeSpot, joined, type Change } from "../../../workbook/edits/change";
import type { Spot } from "../../../workbook/model/address";
import type { Book } from "../../../workbook/model/book";
import { cellAt } from "../../../workbook/model/book";
import { checkUpgraded } from "../../../workbook/model/identity";
import { tryRead } from "../../../workbook/model/readCells";
import { CONSTANTS } from "../../catalogue/constants";
import { type Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { houseRuleEdits, replacementEdits, shipInputs } from "../../ship/sheets/applyDesign";
import { readClubRules } from "../../ship/sheets/clubRules";
import { holdingSpeed } from "../../ship/sheets/heldSpeed";
import { checkAgainstCells } from "../../ship/sheets/priceCheck";
import { readDesign, readInputs } from "../../ship/sheets/readDesign";
import { REQUIRED } from "../import/otherRows";
import { sameShip } from "../rules/sideBySide";
import { idAt, movingId, rowsWithId, settingId, sheetsWithId } from "./campaignIds";
import { FleetInBook } from "./fleetInBook";

export const MOST_ON_THE_SHEET = 1000;

export interface FleetShip {
  row: number;
  /** As typed. Use `checked` for anything that shows a result. */
  design: Design;
  /** The same, but it refuses a ship whose row would show other results than the rules give. */
  checked(): Design;
}

export interface Fleet {
  ships: FleetShip[];
  /** One for each row that cannot be read. The rest are still of use. */
  faults: CellError[];
  /** One for each ship that has been typed under the table, where it is not read. */
  strays: CellError[];
}

export const checkFleetRow = (book: Book, fleet: FleetInBook, row: number, design: Design) =>
  checkAgainstCells(book, design, {
    result: (key) => fleet.find(row, key)?.spot,
    inputs: () => fleet.table.inputsOn(row),
  });

/** The name on each row that cannot be read. It is still taken. */
function unreadNames({ table }: FleetInBook, { ships }: Fleet): { row: number; name: string }[] {
  const read = new Set(ships.map(({ row }) => row));
  const nameOn = (row: number) => shipName({ name: String(table.find(row, "name")?.cell?.value ?? "") });
  return table.filledRows.flatMap((row) => (read.has(row) ? [] : { row, name: tidy(nameOn(row)) }));
}

export function readFleet(book: Book, constants = CONSTANTS): Fleet {
  const inBook = new FleetInBook(book);
  const { table } = inBook;
  const club = readClubRules(book, constants);
  const strays = table.filledBelow(REQUIRED).map((row) => {
    const spot = table.spotOf(row);
    return new CellError(
      `Skipped ${describeSpot(spot)}, which is below the Fleet's table. Insert a row inside the table, and move the ship there.`,
      spot,
    );
  });
  const fleet: Fleet = { ships: [], faults: [], strays };
  for (const row of table.filledRows) {
    const design = tryRead(
      () => inBook.read(row, club),
      (fault) => fleet.faults.push(fault),
    );
    if (!design) continue;
    fleet.ships.push({ row, design, checked: () => (checkFleetRow(book, inBook, row, design), design) });
  }
  return fleet;
}

/** A ship that arrives with no referee's notes or Secret mark does not erase those that are there. */
export function keepingNotes(there: Design | undefined, arriving: Design): Design {
  const lacking = (["refereeNotes", "secret"] as const).filter((key) => isBlank(arriving[key]));
  return { ...arriving, ...(there && picked(there, lacking)) };
}

/** For a message: which of these cells hold formulas, whose values alone are copied. */
function formulasAmong(book: Book, spots: Spot[]): string {
  const found = spots.filter((spot) => cellAt(book, spot)?.formula !== undefined).map(describeSpot);
  if (found.length === 0) return "";
  return ` ${listOf(found, "and")} ${found.length > 1 ? "hold formulas, and only their values were" : "holds a formula, and only its value was"} copied.`;
}

const MOVED_IN_PLAY =
  " It stays in the campaign, from its row of the Fleet. To show its card, type its name on the Card sheet.";

export interface Reported extends Change {
  /** What to tell the user once it is done. */
  report: string;
}

interface Adding extends Change {
  added: Design[];
  /** The old and new name of each ship whose name was taken. */
  renamed: [string, string][];
}

/**
 * Adds the ships that are not there already. One whose name is taken gets a number, so no row is overwritten. A row
 * of the Fleet matches at most one of `designs`, and only one that `canMatch`. `campaignId` is for a single ship.
 */
export function addToFleet(
  book: Book,
  designs: Design[],
  canMatch = (_: Design, _row: number) => true,
  campaignId?: number,
): Adding {
  checkUpgraded(book);
  const [fleet, inBook] = [readFleet(book), new FleetInBook(book)];
  const { ships } = fleet;
  const tooMany = new InputError(
    `The Fleet sheet holds at most ${formatNumber(MOST_ON_THE_SHEET)} ships. The command astrowright fleet calculates longer lists.`,
  );
  if (designs.length > MOST_ON_THE_SHEET) throw tooMany;
  const nameOf = (design: Design) => tidy(shipName(design));
  const there = ships.map(({ design, row }) => ({ design, row, name: nameOf(design) }));
  const taken = new Set([...there, ...unreadNames(inBook, fleet)].map(({ name }) => name));
  const wanted = new Set(designs.map(nameOf));
  const matched = new Set<Design>();
  const renamed: Adding["renamed"] = [];
  const added = designs.flatMap((design) => {
    for (let copy = 1; ; copy++) {
      const named = copy > 1 ? { ...design, name: `${shipName(design)} (${copy})` } : design;
      const name = nameOf(named);
      if (copy > 1 && wanted.has(name)) continue;
      const same = there.find(
        (other) =>
          other.name === name &&
          canMatch(design, other.row) &&
          !matched.has(other.design) &&
          sameShip(other.design, named),
      );
      if (same) return (matched.add(same.design), []);
      if (taken.has(name)) continue;
      taken.add(name);
      if (copy > 1) renamed.push([shipName(design), shipName(named)]);
      return [named];
    }
  });
  if (inBook.table.filledRows.length + added.length > MOST_ON_THE_SHEET) throw tooMany;
  const home = { row: ships.find(({ design }) => matched.has(design))?.row };
  const moving = campaignId ? movingId(book, campaignId, home, rowsWithId(book, campaignId)) : [];
  return {
    ...joined([inBook.write(added, [], [], campaignId), { edits: moving }]),
    title: `adding ${counted(added.length, "ship")} to the Fleet`,
    // A ship is skipped only while its row is still there.
    dependsOn: ships.filter(({ design }) => matched.has(design)).flatMap(({ row }) => inBook.inputsOn(row)),
    added,
    renamed,
  };
}

/** Adds a list's ships. A ship with no name cannot be matched to a row, so it is always added. */
export function importToFleet(book: Book, designs: Design[]): Reported {
  const { added, renamed, ...change } = addToFleet(book, designs, ({ name }) => !isBlank(name));
  const names = renamed.map(([from, to]) => `${from} as ${to}`);
  const report = [
    `Added ${counted(added.length, "ship")}.`,
    added.length < designs.length && `The Fleet had ${designs.length - added.length} already.`,
    names.length > 0 &&
      `${names.length > 1 ? "Some names were" : "A name was"} taken, so the Fleet has ${someOf(names, 20)}.`,
  ];
  return { ...change, report: report.filter(Boolean).join(" ") };
}

/** Saves the ship on a sheet, replacing one of the same name if the user agrees. */
export function saveToFleet(book: Book, sheet: string): Reported {
  checkUpgraded(book);
  const onSheet = readDesign(book, sheet);
  const name = shipName(onSheet);
  const inputs = shipInputs(book, sheet);
  const [fleet, inBook] = [readFleet(book), new FleetInBook(book)];
  const old = fleet.ships.find((ship) => tidy(shipName(ship.design)) === tidy(name));
  const design = keepingNotes(old?.design, onSheet);
  const row = (old ?? unreadNames(inBook, fleet).find((each) => each.name === tidy(name)))?.row;
  const id = idAt(book, { sheet });
  const isAnothers = (idAt(book, { row }) ?? id) !== id;
  const about = {
    title: `saving ${name} to the Fleet`,
    ship: sheet,
    report: `${name} is in the Fleet.${formulasAmong(book, inputs)}`,
  };
  if (row === undefined || (old && sameShip(old.design, design) && !(id && isAnothers))) {
    const { dependsOn = [], ...added } = addToFleet(book, [design], undefined, id);
    return { ...added, ...about, dependsOn: [...inputs, ...dependsOn] };
  }
  return {
    ...about,
    ...joined([
      inBook.write([], [[row, design]], [], id),
      {
        edits: id
          ? settingId(
              book,
              rowsWithId(book, id).filter((other) => other.row !== row),
            )
          : [],
      },
    ]),
    // Only the inputs that differ are written, but the whole row must still be what the user agreed to replace.
    dependsOn: [...inputs, ...inBook.inputsOn(row)],
    question: {
      message: `The Fleet has another ${name}${old ? "" : ", whose row has an input that cannot be read"}.${isAnothers ? " It is the design of a ship in the campaign." : ""} Replace that row? To keep both, rename this ship.`,
      yes: "Replace",
    },
  };
}

/**
 * Puts another ship on a Ship sheet. The one that was there joins the Fleet first, unless it is in it already,
 * and takes its Campaign ID along. `from` is the new one's row, if it comes from the Fleet.
 */
export function replaceShip(
  book: Book,
  sheet: string,
  design: Design,
  houseRules: HouseRules = {},
  from?: number,
): Reported {
  const [leaving, arriving] = [idAt(book, { sheet }), idAt(book, { row: from })];
  const isFree = (_: Design, row: number) =>
    !leaving || (idAt(book, { row }) ?? (row === from ? 0 : leaving)) === leaving;
  const {
    added,
    edits = [],
    dependsOn = [],
    ...keeping
  } = addToFleet(book, [readInputs(book, sheet)], isFree, leaving);
  const isOnOther = arriving && sheetsWithId(book, arriving).some((other) => other.sheet !== sheet);
  const ids = settingId(book, [{ sheet }], isOnOther ? undefined : arriving);
  const kept = added.map((ship) => ` The ship that was there is kept in the Fleet as ${shipName(ship)}.`);
  return {
    ...keeping,
    ...holdingSpeed(book, sheet),
    title: `putting ${shipName(design)} on ${sheet}`,
    ship: sheet,
    edits: [...edits, ...ids, ...replacementEdits(book, sheet, design), ...houseRuleEdits(book, houseRules)],
    dependsOn: [...dependsOn, ...shipInputs(book, sheet)],
    report: `${shipName(design)} is now on the sheet ${sheet}.${kept.join("")}${leaving ? MOVED_IN_PLAY : ""}`,
  };
}

/** Puts another ship in a row of the Fleet. */
export function replaceRow(book: Book, row: number, design: Design, houseRules: HouseRules = {}): Reported {
  checkUpgraded(book);
  const inBook = new FleetInBook(book);
  const old = shipName(inBook.table.read(row));
  return {
    ...joined([inBook.write([], [[row, design]], [], null), { edits: houseRuleEdits(book, houseRules) }]),
    title: `putting ${shipName(design)} in row ${row + 1} of the Fleet`,
    dependsOn: inBook.inputsOn(row),
    question: { message: `This replaces ${old}, in row ${row + 1} of the Fleet.`, yes: "Replace" },
    report: `${shipName(design)} is now in row ${row + 1} of the Fleet.`,
  };
}

export function loadFromFleet(book: Book, sheet: string, { row, checked }: FleetShip): Reported {
  const { dependsOn = [], report, ...change } = replaceShip(book, sheet, checked(), {}, row);
  const source = new FleetInBook(book).inputsOn(row);
  return { ...change, dependsOn: [...dependsOn, ...source], report: report + formulasAmong(book, source) };
}
