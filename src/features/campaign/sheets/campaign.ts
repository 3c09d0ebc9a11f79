/** Reads a campaign from the workbook: its ships as they stand, and their designs. */
import { attempt } from "../../../lib/attempt";
import { InputError } from "../../../lib/fields/kinds";
import { listOf } from "../../../lib/text/words";
import { CellError, describeSpot } from "../../../workbook/edits/change";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { Book } from "../../../workbook/model/book";
import { isOlder } from "../../../workbook/model/identity";
import { rulesOf } from "../../catalogue/constants";
import { homesWithId, idAt, type Home } from "../../fleet/sheets/campaignIds";
import { checkFleetRow } from "../../fleet/sheets/fleet";
import { FleetInBook } from "../../fleet/sheets/fleetInBook";
import { Design } from "../../ship/rules/design";
import { readClubRules } from "../../ship/sheets/clubRules";
import { readDesign } from "../../ship/sheets/readDesign";
import { GAME, PublicCondition, conditionOf } from "../rules/condition";
import { CrewMember, aboard, isDead } from "../rules/crew";
import { publicRows, rowsAbout } from "../rules/journal";
import { designRecorded, withDetailsOf } from "../rules/recorded";
import { isRepriced } from "../rules/refit";
import { called } from "../rules/roster";
import { CampaignShip } from "../rules/rows";
import { woundsOf } from "../rules/wounds";
import { homeNamed } from "./format2";
import { readKept, type Entered, type Kept } from "./journalRows";
import { JOURNAL } from "./journalTable";

export interface Campaign extends Omit<Kept, "people"> {
  /** Those of other games, which are not among its `ships`. */
  vessels: Entered[];
  crew: CrewMember[];
}

export const NO_CAMPAIGN: Campaign = { journal: [], ships: [], vessels: [], crew: [] };

export function readCampaign(book: Book): Campaign {
  const { journal, ships, people } = readKept(book);
  return {
    journal,
    ships: ships.filter(({ game }) => !game),
    vessels: ships.filter(({ game }) => game),
    crew: people.map((member) => ({ ...member, wounds: woundsOf(journal, GAME, member.name) })),
  };
}

/** By any of its names. Undefined until it is on the Campaign sheet, and has a row. */
export function conditionIn({ journal, ships }: Pick<Campaign, "journal" | "ships">, name: string) {
  const ship = called(ships, name);
  return ship && conditionOf(journal, ship.name);
}

/** Where its design is. Only one of these can be right. */
export function homesOf(book: Book, { id, name, game }: Entered): Home[] {
  if (game) return [];
  if (isOlder(book)) return [homeNamed(book, name) ?? []].flat();
  return id ? homesWithId(book, id) : [];
}

/** The ship of the campaign that has the design on this sheet or row. */
export function shipAt(book: Book, ships: Entered[], home: Home): Entered | undefined {
  const id = idAt(book, home);
  const isThere = (ship: Entered) =>
    homesOf(book, ship).some(({ sheet, row }) => sheet === home.sheet && row === home.row);
  const found = ships.filter((ship) => (isOlder(book) ? isThere(ship) : id && ship.id === id));
  return found.length === 1 ? found[0] : undefined;
}

export function designAt(book: Book, { sheet, row = 0 }: Home): Design {
  if (sheet) return readDesign(book, sheet);
  const fleet = new FleetInBook(book);
  const design = fleet.read(row, readClubRules(book));
  return (checkFleetRow(book, fleet, row, design), design);
}

const described = ({ sheet, row = 0 }: Home) => (sheet ? `the sheet ${sheet}` : `row ${row + 1} of the Fleet's sheet`);

/** Its design as it is now, or undefined if none has its ID. There is no falling back on a namesake. */
export function designNow(book: Book, ship: Entered): Design | undefined {
  const homes = homesOf(book, ship);
  if (homes.length > 1)
    throw new InputError(
      `The designs on ${listOf(homes.map(described), "and")} all have the Campaign ID of ${ship.name}. Pick the right one.`,
    );
  return homes[0] && designAt(book, homes[0]);
}

/** The latest row that records its design. */
export const recordOfDesign = (journal: Kept["journal"], name: string) =>
  rowsAbout(journal, name).findLast(({ design }) => design?.trim());

/** As it entered play or was last refitted. One that was entered by hand has no such record until the pane writes a row. */
function designInPlay(book: Book, { journal }: Campaign, ship: Entered): Design {
  const record = recordOfDesign(journal, ship.name);
  const now = record ? attempt(() => designNow(book, ship)).value : designNow(book, ship);
  if (!record && now) return now;
  if (!record)
    throw new InputError(`No design has the Campaign ID of ${ship.name}. Pick its design under Play > Campaign.`);
  const { value, error } = attempt(() => designRecorded(record.design!, readClubRules(book)));
  if (error) {
    const spot = new ListInBook(book, JOURNAL).spotOf(record.row, "design");
    throw new CellError(
      `The design in cell ${describeSpot(spot)} cannot be read. Empty that cell to use the ship's design as it is now. ${error.message}`,
      spot,
    );
  }
  return now ? withDetailsOf(value, now) : value;
}

/** By any of its names. Its design has the name that the campaign knows it by. */
export function campaignShip(book: Book, campaign: Campaign, name: string): CampaignShip {
  const [ship, condition] = [called(campaign.ships, name), conditionIn(campaign, name)];
  if (!ship) throw new InputError(`The Campaign sheet must list ${name} once.`);
  if (!condition) throw new InputError(`The journal has no row about ${ship.name}. Add it to the campaign.`);
  const design = { ...designInPlay(book, campaign, ship), name: ship.name };
  const dead = aboard(campaign.crew, ship).filter((member) => isDead(member, rulesOf(design).voyage)).length;
  return { design, condition, hands: ship.hands, dead };
}

/** What players may know of the ship that has this design: the sums of its rows that are not secret. */
export function publicConditionAt(
  book: Book,
  { journal, ships }: Campaign,
  home: Home,
  design: Design,
): PublicCondition | undefined {
  const ship = shipAt(book, ships, home);
  return ship && publicConditionOf(journal, ship.name, design);
}

export function publicConditionOf(journal: Kept["journal"], name: string, design: Design): PublicCondition | undefined {
  const condition = conditionOf(publicRows(journal), name);
  return condition && { ...condition, awaitsRefit: isRepriced(condition, design) };
}
