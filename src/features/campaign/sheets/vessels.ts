/** Reading the other games' vessels as they stand. A row of a game's table and a row of the Campaign sheet share an ID. */

import { SECRET_MARK } from "../../../lib/fields/secret";
import { recordOf } from "../../../lib/records";
import { quoted } from "../../../lib/text/words";
import { CellError, Edit } from "../../../workbook/edits/change";
import { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { readList } from "../../../workbook/lists/readList";
import { Book } from "../../../workbook/model/book";
import { OnBadCell, tryRead } from "../../../workbook/model/readCells";
import { CAMPAIGN_ID } from "../../ship/rules/design";
import { Condition, conditionOf, Rounds } from "../rules/condition";
import { Carried, Damage, HULL } from "../rules/damage";
import { isNamed } from "../rules/journal";
import { answersTo, Named } from "../rules/roster";
import { Entered, readKept, readRoster } from "./journalRows";

export const VESSEL_FIELDS = { id: CAMPAIGN_ID, secret: SECRET_MARK };

export interface VesselRow {
  name: string;
  id?: number;
}

export interface VesselGame {
  game: NonNullable<Entered["game"]>;
  /** "flyer" */
  noun: string;
  list: List;
  places: string[];
  /** Each kind of damage that this vessel can have, besides its hull's. */
  itemsOf(book: Book, name: string): string[];
  /** Puts its new name in the other cells that name it. */
  renaming?(book: Book, entry: Named, name: string): Edit[];
}

export interface Vessel<Row extends VesselRow = VesselRow> {
  given: Row;
  /** Its row of the Campaign sheet. */
  entry?: Entered;
  condition?: Condition;
  damage: Damage;
  /** What the journal counts under an Item that this vessel lacks. */
  strays: Rounds[];
  /** Why its damage cannot be known. */
  fault?: CellError;
}

export const countIn = (condition: Condition | undefined, item: string) =>
  (item === HULL ? condition?.hullDamage : condition?.rounds?.find(({ weapon }) => isNamed(weapon, item))?.rounds) ?? 0;

/** Undefined unless just one ship of the Campaign sheet has that ID, and is of that game. */
export function entryWithId(ships: Entered[], { game }: VesselGame, id: number): Entered | undefined {
  const [entry, another] = ships.filter((ship) => ship.id === id);
  return !another && entry?.game === game ? entry : undefined;
}

const rowsWithId = (table: ListInBook<List["fields"]>, id?: number) =>
  table.filledRows.filter((row) => CAMPAIGN_ID.kind.read(table.find(row, "id")?.cell?.value) === id);

/** The journal is read only if one of them has an ID. */
export function vesselsOf<Row extends VesselRow>(book: Book, game: VesselGame, rows: Row[]): Vessel<Row>[] {
  const table = new ListInBook(book, game.list);
  const kept = rows.some(({ id }) => id) ? readKept(book) : undefined;
  return rows.map((given) => {
    const unplayed = { given, damage: {}, strays: [] };
    if (!given.id || !kept) return unplayed;
    const [own, entry] = [rowsWithId(table, given.id), entryWithId(kept.ships, game, given.id)];
    const why =
      own.length > 1
        ? `is on ${own.length} rows. Clear it from any copy`
        : `must be the ID of just one row of the Campaign sheet, whose Game is ${game.game}. Correct it, or clear it`;
    if (own.length > 1 || !entry) return { ...unplayed, fault: table.rowError(own.at(-1)!, "id", why) };
    const [condition, items] = [conditionOf(kept.journal, entry.name), game.itemsOf(book, given.name)];
    const counts = [HULL, ...items].map((item) => [item, countIn(condition, item)] as const);
    return {
      given,
      entry,
      condition,
      damage: recordOf(counts.filter(([, count]) => count)),
      strays: condition?.rounds?.filter(({ weapon }) => !items.some((item) => isNamed(item, weapon))) ?? [],
    };
  });
}

export const readVessels = (book: Book, game: VesselGame, mark?: OnBadCell) =>
  vesselsOf(book, game, readList(book, game.list, mark) as unknown as VesselRow[]);

export const strayWords = ({ given, entry, strays: [stray] }: Vessel) =>
  stray && entry && !answersTo(entry, given.name)
    ? `${entry.name} is now ${given.name}. Under Damage and repairs, give the campaign the new name.`
    : stray &&
      `The journal has a Count for ${stray.weapon ? quoted(stray.weapon) : "no Item"}, which is no damage that ${given.name} can have. Correct the Item, or repair it.`;

/** These rows, each with its damage. One that cannot fight is marked and left out. `whyNot` gives the game's own reasons. */
export function fitToFight<Row extends VesselRow>(
  book: Book,
  game: VesselGame,
  rows: Row[],
  mark?: OnBadCell,
  whyNot?: (vessel: Vessel<Row>) => string | false,
): (Row & Carried)[] {
  const table = new ListInBook(book, game.list);
  function checked(vessel: Vessel<Row>) {
    const { given, entry, condition, damage, fault } = vessel;
    if (fault) throw fault;
    if (!entry) return given;
    const unfit = condition?.isWrecked ? "is wrecked" : whyNot?.(vessel);
    const why = unfit ? `${given.name} ${unfit}, and cannot fight until it is repaired.` : strayWords(vessel);
    if (why) throw new CellError(why, table.spotOf(rowsWithId(table, given.id)[0]!));
    return { ...given, damage };
  }
  return vesselsOf(book, game, rows).flatMap((vessel) => tryRead(() => [checked(vessel)], mark) ?? []);
}

/** Those of the Campaign sheet that no row of their game's table has the ID of. */
export function unlinked(book: Book, game: VesselGame): Entered[] {
  const table = new ListInBook(book, game.list);
  return readRoster(book).ships.filter(
    (ship) => ship.game === game.game && (!ship.id || rowsWithId(table, ship.id).length === 0),
  );
}
