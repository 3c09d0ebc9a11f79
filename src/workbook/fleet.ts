/** Saving ships to the Fleet sheet, and loading them back. */
import { sameShip } from "../rules/fleet/compare";
import { designOfRow, rowOf } from "../rules/fleet/row";
import { InputError, tidy } from "../rules/kinds";
import type { Design } from "../rules/ship/design";
import { shipName } from "../rules/ship/record";
import { replacement } from "./applyDesign";
import type { Book } from "./book";
import { Question, type Change } from "./change";
import { FLEET } from "./lists/fleet";
import { ListInBook } from "./lists/list";
import { Names } from "./names";
import { CellError, readDesign, readHouseRules } from "./readDesign";

/** The pane reads the whole sheet after each edit, and Excel on the web answers with 5 MB at most. */
export const MOST_ON_THE_SHEET = 300;

export interface Fleet {
  ships: { row: number; design: Design }[];
  /** One for each row that cannot be read. The rest are still of use. */
  faults: CellError[];
}

export function readFleet(book: Book): Fleet {
  const table = new ListInBook(book, FLEET);
  const houseRules = readHouseRules(new Names(book));
  const fleet: Fleet = { ships: [], faults: [] };
  for (const row of table.filledRows) {
    try {
      fleet.ships.push({ row, design: designOfRow(table.read(row), houseRules) });
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      fleet.faults.push(error);
    }
  }
  return fleet;
}

const namesake = ({ ships }: Fleet, ship: Design) =>
  ships.find(({ design }) => tidy(shipName(design)) === tidy(shipName(ship)));

/** Adds the ships that are not there already. One whose name is taken gets a number, so no row is overwritten. */
export function addition(book: Book, designs: Design[]): Change & { added: Design[] } {
  const { ships } = readFleet(book);
  const tooMany = new InputError(
    `The Fleet sheet holds at most ${MOST_ON_THE_SHEET} ships. The command astrowright fleet works out longer lists.`,
  );
  if (designs.length > MOST_ON_THE_SHEET) throw tooMany;
  const known = new Map(ships.map(({ design }) => [tidy(shipName(design)), design]));
  const added = designs.flatMap((design) => {
    for (let copy = 1; ; copy++) {
      const named = copy > 1 ? { ...design, name: `${shipName(design)} (${copy})` } : design;
      const other = known.get(tidy(shipName(named)));
      if (other && sameShip(other, named)) return [];
      if (other) continue;
      known.set(tidy(shipName(named)), named);
      return [named];
    }
  });
  if (ships.length + added.length > MOST_ON_THE_SHEET) throw tooMany;
  return { ...new ListInBook(book, FLEET).add(added.map(rowOf)), added };
}

const CHANGED =
  "That row of the Fleet has been edited since the pane read it, so nothing was changed. Look it over and try again.";

/** Saves the ship on a sheet over its namesake, if the user agrees and that row is still as they were `shown` it. */
export function saving(book: Book, sheet: string, shown: Fleet, agreed: boolean): Change {
  const design = readDesign(book, sheet);
  const old = namesake(readFleet(book), design);
  if (!old || sameShip(old.design, design)) return addition(book, [design]);
  const seen = namesake(shown, design);
  if (!seen || !sameShip(seen.design, old.design)) throw new InputError(CHANGED);
  if (!agreed)
    throw new Question(
      `The Fleet has another ${shipName(design)}. Replace that row? To keep both, rename this ship.`,
      "Replace",
    );
  return { edits: [new ListInBook(book, FLEET).edit(old.row, rowOf(design))] };
}

/** Puts another ship on a Ship sheet. The one that was there joins the fleet first, unless she is in it already. */
export function succession(book: Book, sheet: string, shown: Design, design: Design): Change & { added: Design[] } {
  const { edits = [] } = replacement(book, sheet, shown, design);
  const kept = addition(book, [shown]);
  return { ...kept, edits: [...kept.edits!, ...edits] };
}

export function loading(book: Book, sheet: string, design: Design): ReturnType<typeof succession> {
  const current = readDesign(book, sheet);
  if (!readFleet(book).ships.some((ship) => sameShip(ship.design, design))) throw new InputError(CHANGED);
  return succession(book, sheet, current, { ...design, houseRules: current.houseRules });
}

export function whatWasKept([kept]: Design[]): string {
  return kept ? ` The ship that was there is kept in the Fleet as ${shipName(kept)}.` : "";
}
