/** What makes a campaign's ship, person, design or row the same one in another copy. */
import { attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { memoised } from "../../lib/records";
import type { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { areaOf } from "../../workbook/model/address";
import { cellAt, type Book } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { allNames, BETWEEN_NAMES, called, NAME_FIELDS, type Named } from "../campaign/rules/roster";
import { CAMPAIGN_SHIPS } from "../campaign/sheets/campaignSheet";
import { holdsIds } from "../campaign/sheets/idChecks";
import { JOURNAL } from "../campaign/sheets/journalTable";
import { bearerOf } from "../campaign/sheets/people";
import { idSpot } from "../fleet/sheets/campaignIds";
import { FleetInBook } from "../fleet/sheets/fleetInBook";
import { FLEET } from "../fleet/sheets/fleetTable";
import { CAMPAIGN_ID } from "../ship/rules/design";
import { GAMES, gamesIn } from "../template/games";
import { Placement } from "../template/placement";
import { attributesOf, examplesOf, ROSTER } from "../template/roster";
import { upgradeCampaign, type CampaignMoves } from "../template/upgrade/oldCampaign";
import { oldLists } from "../template/upgrade/oldLists";
import { gatherPeople } from "../template/upgrade/oldPeople";
import { heldBy, isFilled, isSpot, type OldList } from "../template/upgrade/oldRows";
import { inputsOf, type Input, type Item, type Source } from "./item";
import type { Meaning } from "./meaning";
import { departuresOn, rowItem, rowsWithout } from "./rows";

export const CAMPAIGN_LISTS: List[] = [CAMPAIGN_SHIPS, ROSTER, JOURNAL];

export const ID_KEY = "campaignId";

export const isOnRoster = (item?: Item) => item?.list === CAMPAIGN_SHIPS || item?.list === ROSTER;

const textIn = (item: Item, key: string) => String(item.entry(key)?.value ?? "");

export const namedBy = (item: Item): Named => ({ name: textIn(item, "name"), names: textIn(item, "names") });

/** Of a design, or of a ship on the Campaign sheet. */
export const idOf = (item?: Item) => CAMPAIGN_ID.kind.read(item?.values.get(item.ship ? ID_KEY : "id"));

/** An older workbook's campaign, as an upgrade would leave it. */
export function upgradedCampaign(names: Names, placed: Placement[]) {
  const lists = oldLists(names, placed, CAMPAIGN_LISTS, []);
  const { ids } = upgradeCampaign(names.book, lists);
  gatherPeople(names, placed, gamesIn(names), lists);
  return { lists, ids };
}

export function upgradedRows(
  names: Names,
  list: List,
  made: List | undefined,
  meaning: Meaning,
  old?: OldList,
): Item[] {
  const { book } = names;
  const table = made && new ListInBook(book, made);
  return (old?.rows ?? [])
    .filter(({ inputs }) => isFilled(book, { inputs }))
    .map(({ inputs }, index) => {
      const sourceOf: Source = (key) => {
        const origin = inputs[key];
        return origin && { cell: heldBy(book, origin), spot: isSpot(origin) ? origin : undefined };
      };
      const spot = Object.values(inputs).find(isSpot);
      const row = spot && spot.sheet === table?.sheet.name ? areaOf(spot.address).top : -1;
      if (!table?.rows.includes(row)) return rowItem(list, sourceOf, index);
      return { ...rowItem(list, sourceOf, index, departuresOn(names, table, row, meaning)), row };
    });
}

/** A game that the workbook lacks is read as if it had just been added, with its example people. */
export function peopleToCome(names: Names): Item[] {
  const games = gamesIn(names);
  const examples = attributesOf(GAMES.filter((game) => !games.includes(game)))
    .flatMap(examplesOf)
    .filter(({ name }) => !attempt(() => bearerOf(names.book, name)).value);
  return rowsWithout(names, { ...ROSTER, examples }).map((item) => ({ ...item, list: ROSTER }));
}

function withInput(item: Item, key: string, input: Input, source: ReturnType<Source>): Item {
  const own = inputsOf(new Map([[key, input]]), () => source);
  const values = new Map([...[...item.values].filter(([each]) => each !== key), ...own.values]);
  return { ...item, values, entry: (each) => own.entry(each) ?? item.entry(each) };
}

function withId(item: Item, key: string, source: ReturnType<Source>): Item {
  const design = withInput(item, key, { field: CAMPAIGN_ID, kind: "id" }, source);
  return idOf(design) ? { ...design, aliases: [`ID ${idOf(design)}`] } : design;
}

function asVessel(book: Book, item: Item): Item {
  const spot = item.entry("id")?.spot;
  return withId(item, "id", { cell: spot && cellAt(book, spot), spot });
}

function asMember(item: Item): Item {
  const [named, id] = [namedBy(item), idOf(item)];
  const names = allNames(named);
  const source = { cell: { value: names }, spot: item.entry("names")?.spot };
  const { values, ...member } = withInput(item, "names", { field: NAME_FIELDS.names }, source);
  // The link is the pane's formula for a price.
  values.delete("link");
  return {
    ...member,
    values,
    record: item.record && { ...item.record, names, link: undefined },
    aliases: [...(id ? [`ID ${id}`] : []), ...names.split(BETWEEN_NAMES).map((name) => `Name ${tidy(name)}`)],
    mark: `Name ${tidy(named.name)}`,
  };
}

function asEvent(item: Item, memberCalled: (who: string) => Item | undefined): Item {
  const [whose, kind] = [memberCalled(textIn(item, "who")), item.entry("kind")];
  return {
    ...item,
    whose,
    // A ship enters play once.
    aliases: kind?.value === "Start" ? whose?.aliases : undefined,
    mark: textIn(item, "seal") || "typed",
    // A cell that cannot be read may have been meant to say so.
    isSecret: !!item.values.get("secret") || !!kind?.bar || kind?.value === "Crystal roll",
  };
}

/** `oldIds` are those that an upgrade would give. */
export function withIdentities(book: Book, items: Item[], oldIds: CampaignMoves["ids"] = []): Item[] {
  const fleet = attempt(() => new FleetInBook(book).table).value;
  const asDesign = (item: Item): Item => {
    const old = oldIds.find(({ sheet, row }) => sheet === item.sheet && row === item.row);
    const spot = item.list === FLEET ? fleet?.find(item.row!, ID_KEY)?.spot : idSpot(book, item);
    const cell = old ? { value: old.id } : spot && cellAt(book, spot);
    return withId(item, ID_KEY, { cell, spot });
  };
  const known = items.map((item) => {
    if (item.ship) return asDesign(item);
    return isOnRoster(item) ? asMember(item) : holdsIds(item.list) ? asVessel(book, item) : item;
  });
  const roster = known.filter(isOnRoster).map((item) => ({ ...namedBy(item), item }));
  const memberCalled = memoised((who) => called(roster, who)?.item);
  return known.map((item) => (item.list === JOURNAL ? asEvent(item, memberCalled) : item));
}
