/** The rows and edits that carry a campaign on. */
import { attempt } from "../../../lib/attempt";
import { Day, isoDate } from "../../../lib/dates/dates";
import { InputError, tidy } from "../../../lib/fields/kinds";
import { checksumOf } from "../../../lib/maths/checksum";
import { Change, Edit, editOf, spotNamed } from "../../../workbook/edits/change";
import { List } from "../../../workbook/lists/definition";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { Rules, rulesOf } from "../../catalogue/constants";
import { sameShip } from "../../fleet/rules/sideBySide";
import { movingId, type Home } from "../../fleet/sheets/campaignIds";
import { FleetInBook } from "../../fleet/sheets/fleetInBook";
import { clubRulesOf, Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { readClubRules } from "../../ship/sheets/clubRules";
import { GAME, ShipRow } from "../rules/condition";
import { changesInWords } from "../rules/conditionInWords";
import { CrewMember, isDead } from "../rules/crew";
import { CampaignEvent } from "../rules/events";
import { isNamed, rowsAbout, together, type Due } from "../rules/journal";
import { designRecorded, withDetailsOf } from "../rules/recorded";
import { allNames, answersTo, called, freeName, Named } from "../rules/roster";
import { firstRow, rowOf, type Start } from "../rules/rows";
import { passTime } from "../rules/time";
import { healing } from "../rules/wounds";
import { campaignShip, conditionIn, homesOf, readCampaign, shipAt, type Campaign } from "./campaign";
import { CAMPAIGN_SHIPS, PEOPLE } from "./campaignSheet";
import { linkTo, type Addition } from "./journalEdits";
import { readRoster, type Entered } from "./journalRows";
import { JOURNAL } from "./journalTable";

/** A design, and where it is. */
export interface Joining extends Home {
  design: Design;
  /** The ship that it meets. It joins beside that one, even if nothing happens to it. */
  meets?: string;
}

/** It follows from the name, so two copies of a workbook give a ship the same one. */
export function freeId(taken: Pick<Entered, "id">[], name: string): number {
  let id = (parseInt(checksumOf([tidy(name)]).slice(1), 36) % 900_000) + 100_000;
  while (taken.some((ship) => ship.id === id)) id++;
  return id;
}

const entryRow = (table: ListInBook<typeof CAMPAIGN_SHIPS.fields>, { name }: Entered) =>
  table.filledRows.find((row) => table.read(row).name === name)!;

/** Makes this the design of a ship that is on the Campaign sheet. */
export function linking(book: Book, ship: Entered, home: Home): Edit[] {
  const table = new ListInBook(book, CAMPAIGN_SHIPS);
  const { ships } = readRoster(book);
  const other = shipAt(book, ships, home);
  if (other && other.name !== ship.name) throw new InputError(`That is the design of ${other.name}. Copy it first.`);
  const isShared = ships.filter(({ id }) => id === ship.id).length > 1;
  const id = ship.id && !isShared ? ship.id : freeId(ships, ship.name);
  const [row, formula] = [entryRow(table, ship), linkTo(book, home, id)];
  return [
    ...(id === ship.id ? [] : [editOf(table.spotOf(row, "id"), { value: id })]),
    ...(formula ? [editOf(table.spotOf(row, "link"), { formula })] : []),
    ...movingId(book, id, home),
  ];
}

/** A ship's first row, its line on the Campaign sheet, and the ID beside its design. Its name must be free, or be listed with no rows. */
export function entering(
  book: Book,
  ships: Entered[],
  { design, ...home }: Joining,
  start: Start,
): { additions: Addition[]; edits: Edit[] } {
  const [name, first] = [shipName(design), firstRow(design, start, rulesOf(design))];
  const listed = called(ships, name);
  if (listed) return { additions: [[JOURNAL, [first]]], edits: linking(book, listed, home) };
  const id = freeId(ships, name);
  return {
    additions: [
      [CAMPAIGN_SHIPS, [{ name, id }]],
      [JOURNAL, [first]],
    ],
    edits: movingId(book, id, home),
  };
}

/** A published ship has no cell for an ID. It is the ship that joined with its very design, and has been given no other. */
const joinedAs = (book: Book, { ships, journal }: Campaign, design: Design) =>
  ships.find((ship) => {
    const first = rowsAbout(journal, ship.name).find((row) => row.design);
    const entered =
      first &&
      homesOf(book, ship).length === 0 &&
      attempt(() => designRecorded(first.design!, clubRulesOf(design))).value;
    return (
      entered &&
      tidy(shipName(entered)).startsWith(tidy(shipName(design))) &&
      sameShip(withDetailsOf(entered, design), design)
    );
  });

/** The name that a design would have in the campaign. A second ship of one name gets a number. */
export function nameInCampaign(book: Book, campaign: Campaign, { design, ...home }: Joining): string {
  const hasRows = ({ name }: Named) => conditionIn(campaign, name);
  return (
    (home.sheet || home.row !== undefined ? shipAt(book, campaign.ships, home) : joinedAs(book, campaign, design))
      ?.name ?? freeName([...campaign.ships.filter(hasRows), ...campaign.vessels, ...campaign.crew], shipName(design))
  );
}

/** Those whom an event would change, but who are not in the campaign and cannot join it. */
export function strangersTo(campaign: Campaign, events: CampaignEvent[], joining: Joining[]): string[] {
  const isKnown = ({ who, isPerson }: CampaignEvent) =>
    isPerson
      ? called(campaign.crew, who)
      : (conditionIn(campaign, who) ?? joining.some(({ design }) => isNamed(design.name, who)));
  return events.flatMap((each) => (isKnown(each) || !changesInWords(each) ? [] : each.who));
}

/**
 * Events happen on the later of the ships' dates. The other ship moves on to that date or, if it is one of `joining`,
 * joins the campaign then. An event of anyone else is recorded in words alone.
 */
export function rowsForEvents(
  book: Book,
  events: CampaignEvent[],
  today: Day,
  joining: Joining[] = [],
): { additions: Addition[]; edits: Edit[] } {
  const campaign = readCampaign(book);
  const rules = rulesOf(readClubRules(book));
  const names = events.flatMap(({ who, isPerson }) => (isPerson ? [] : who));
  const fresh = joining.filter(({ design }) =>
    names.some((name) => isNamed(name, design.name) && !conditionIn(campaign, name)),
  );
  const present = new Set([...names, ...fresh.flatMap(({ meets }) => meets ?? [])]);
  const known = [...present].flatMap((name) => conditionIn(campaign, name) ?? []).sort((a, b) => b.day - a.day);

  const { day = today, place = "Earth" } = known[0] ?? {};
  const start = { day, place, purse: 0, how: "is met near" };

  const entered = fresh.map((each) => entering(book, campaign.ships, each, start));
  const waits = known.flatMap(({ name, day: own, isWrecked, weeksInFlight }) => {
    const days = Math.floor(day) - Math.floor(own);
    const ship = days > 0 && !isWrecked && campaignShip(book, campaign, name);
    return ship ? passTime(ship, days, weeksInFlight > 0, rulesOf(ship.design)).rows : [];
  });
  const firsts = fresh.map(({ design }) => firstRow(design, start, rules));
  const now = {
    ...campaign,
    ships: [
      ...campaign.ships,
      ...fresh.flatMap(({ design }) => (called(campaign.ships, design.name) ? [] : { name: shipName(design) })),
    ],
    journal: [...campaign.journal, ...[...firsts, ...waits].map((row) => ({ ...row, day: Math.floor(day), row: 0 }))],
  };
  const rows = events.map((each): ShipRow => {
    const who = each.isPerson ? called(now.crew, each.who)?.name : conditionIn(now, each.who)?.name;
    if (!who) return { date: isoDate(day), kind: "Result", event: each.event, secret: each.isCrystalRoll };
    const ship = each.isPerson ? undefined : campaignShip(book, now, who);
    return rowOf({ ...each, who }, ship, day, ship ? rulesOf(ship.design) : rules);
  });
  return {
    additions: [...entered.flatMap(({ additions }) => additions), [JOURNAL, [...waits, ...rows]]],
    edits: entered.flatMap(({ edits }) => edits),
  };
}

/** Gives a ship or a person another name to answer to. With `isNew`, that becomes its name. */
export function naming(book: Book, entry: Named, name: string, isNew = false): Change {
  const { ships, people } = readRoster(book);
  const other = [...ships, ...people].find((each) => each.name !== entry.name && answersTo(each, name));
  if (other) throw new InputError(`${other.name} already has the name ${name}.`);
  const table = new ListInBook<List["fields"]>(
    book,
    ships.some((each) => each.name === entry.name) ? CAMPAIGN_SHIPS : PEOPLE,
  );
  const row = table.filledRows.find((each) => table.read(each).name === entry.name)!;
  const names = editOf(table.spotOf(row, "names"), { value: allNames({ name, names: allNames(entry) }) });
  return {
    title: isNew ? `renaming ${entry.name} in the campaign` : `counting ${name} as ${entry.name}`,
    edits: [names, ...(isNew ? [editOf(table.spotOf(row, "name"), { value: name })] : [])],
  };
}

/** Gives a ship's design the name that the ship has in the campaign. */
export function namingDesign(book: Book, ship: Entered): Change {
  const spotOf = ({ sheet, row = 0 }: Home) =>
    sheet ? spotNamed(new Names(book), "ShipName", sheet) : new FleetInBook(book).table.spotOf(row, "name");
  return {
    title: `calling the design ${ship.name}`,
    edits: homesOf(book, ship).map((home) => editOf(spotOf(home), { value: ship.name })),
  };
}

/** Those aboard another ship that is still flying follow that ship's date. */
export function crewHealing(campaign: Campaign, ship: string | undefined, until: Day, { voyage }: Rules): Due {
  const isHere = (member: CrewMember) => {
    const own = conditionIn(campaign, member.ship ?? "");
    return !own || own.isWrecked || own.name === ship;
  };
  const living = campaign.crew.filter((member) => isHere(member) && !isDead(member, voyage));
  return together(living.map(({ name }) => healing(campaign.journal, GAME, name, until, voyage.hurts.days)));
}
