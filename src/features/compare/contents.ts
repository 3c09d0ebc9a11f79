/** Reading a workbook, or a design, into what can be compared. */
import { attempt } from "../../lib/attempt";
import type { Field } from "../../lib/fields/kinds";
import { isMarked } from "../../lib/fields/secret";
import type { HouseRules } from "../../lib/rules/constants";
import type { SheetPlan } from "../../workbook/layout/plan";
import { placeOfList } from "../../workbook/lists/listInBook";
import type { Book, Sheet } from "../../workbook/model/book";
import { editionOf, isOlder, whereIs, type Edition } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { SHIP_CONSTANTS } from "../catalogue/constants";
import { ClubRules } from "../catalogue/rows";
import { EXTRAS } from "../fleet/sheets/extrasSheet";
import { FLEET } from "../fleet/sheets/fleetTable";
import { readSecrets, Secrets } from "../fleet/sheets/secrets";
import { clubRulesOf, type Design } from "../ship/rules/design";
import { CATALOGUE_LISTS } from "../ship/sheets/catalogueSheet";
import { readClubRules, usualExtraIn } from "../ship/sheets/clubRules";
import { checkShipSheet } from "../ship/sheets/readDesign";
import { shipNameOf } from "../ship/sheets/shipNames";
import { ALL_CONSTANTS } from "../template/allGames";
import { GAMES } from "../template/games";
import type { Opened } from "../template/open";
import { placements, type Placement } from "../template/placement";
import { ROSTER } from "../template/roster";
import { REVISIONS } from "../template/sheets/revisionsSheet";
import { sheetsOf } from "../template/template";
import { alteredOn, hasAlterations, notesOn, strayNames } from "./alterations";
import { CAMPAIGN_LISTS, ID_KEY, peopleToCome, upgradedCampaign, upgradedRows, withIdentities } from "./campaign";
import { isUnusedBy, rowsOfBook, rowsOfDesign } from "./catalogueRows";
import {
  found,
  inputsOf,
  named,
  RULES,
  SHIP_SHEETS,
  together,
  type Entries,
  type Input,
  type Item,
  type Source,
} from "./item";
import { heldLogs, type HeldLog } from "./logs";
import { meaningAmong, type Meaning } from "./meaning";
import { ownSheetsOf } from "./ownSheets";
import { readRevisions, type Revision } from "./revisions";
import { rowsOf, rowsWithout, shipsOfFleet, type Overrides } from "./rows";
import { shipFrom, shipOfDesign, withMismatch } from "./ships";

export interface Contents {
  items: Item[];
  /** Sets of items that could not be read. */
  unread: Set<string>;
  /** Why something is left out. */
  remarks: string[];
  /** Only a workbook has this. */
  whole?: { book: Book; edition: Edition; meaning: Meaning; logs: HeldLog[]; own: Sheet[]; revisions: Revision[] };
}

const CONSTANTS = new Map(
  [...ALL_CONSTANTS].map(([name, field]): [string, Input] => [
    name,
    { field, usual: field.value, kind: field.authority === "ruling" ? "ruling" : "house rule" },
  ]),
);

function rulesFrom(sourceOf: Source, club: Omit<ClubRules, "houseRules"> | undefined, ...more: Entries[]): Item {
  const constants = inputsOf(CONSTANTS, sourceOf);
  const changed = [...constants.values.keys()].filter((name) => !constants.faults.has(name));
  const houseRules = Object.fromEntries(changed.map((name) => [name, constants.record[name]])) as HouseRules;
  const isValid = [...constants.faults.keys()].every((name) => !SHIP_CONSTANTS.has(name));
  return {
    ...together(constants, ...more),
    among: RULES,
    name: RULES,
    where: RULES,
    ...(isValid && club && { clubRules: { ...club, houseRules } }),
  };
}

/** A constant in a Table is found by its row, so a sort changes nothing. `onLost` is given those that cannot be found. */
const constantSource =
  (names: Names, overrides: Overrides, onLost: (name: string, error?: Error) => void): Source =>
  (name) => {
    const { value: where, error } = attempt(() => whereIs(names, ALL_CONSTANTS.get(name)!));
    if (!where) return void onLost(name, error);
    return overrides.get(name) ?? named(names, () => where)(name);
  };

function rulesOf(names: Names, overrides: Overrides, remarks: string[], meaning: Meaning, more: Entries[]): Item {
  const rows = attempt(() => rowsOfBook(names, meaning));
  if (rows.error) remarks.push(rows.error.message);
  const lost = new Map<string, Error | undefined>();
  const rules = rulesFrom(
    constantSource(names, overrides, (name, error) => lost.set(name, error)),
    attempt(() => readClubRules(names.book, new Map())).value,
    rows.value ?? found([]),
    ...more,
  );
  remarks.push(...new Set([...lost.values()].flatMap((error) => error?.message ?? [])));
  return [...lost.keys()].some((name) => SHIP_CONSTANTS.has(name)) ? { ...rules, clubRules: undefined } : rules;
}

/** Only formats 1 and 2 had these. They have no inputs, but may have notes or altered formulas. */
const RETIRED = ["Places", "Results", "Audit", "Words", "Backgrounds"].map((name) => ({ name, cells: {} }));

/** A sheet that the workbook lacks is read as if it had just been added. */
function sheetItem(
  plan: Pick<SheetPlan, "name" | "cells">,
  names: Names,
  placement: Placement | undefined,
  more: Entries[],
): Item {
  const sourceOf: Source = placement ? named(names, (key) => key, placement.sheet.name) : () => undefined;
  const cells = Object.values(plan.cells).flatMap(({ name, field, ...cell }) =>
    name && field && !cell.constant ? { name, field, ...cell } : [],
  );
  const usualOf = (field: Field, value: unknown) => field.kind.read(value) ?? field.blank;
  const inputs = new Map(
    cells.map(({ name, field, label, value }) => [
      name,
      { field, label, usual: value === undefined ? field.blank : usualOf(field, value) },
    ]),
  );
  const isLinked = (name: string) => (sourceOf(name) ?? { cell: { formula: "" } }).cell?.formula !== undefined;
  return {
    ...together(inputsOf(inputs, sourceOf), ...more),
    among: `Sheet: ${plan.name}`,
    name: placement?.scope ?? plan.name,
    where: placement?.sheet.name ?? plan.name,
    sheet: placement?.sheet.name,
    follows: new Set(cells.flatMap(({ name, link }) => (link && isLinked(name) ? name : []))),
  };
}

/** A report does not show a secret ship, or a row or an input that names a secret ship or person. */
const markingSecrets =
  ({ covers, masked }: Secrets) =>
  (item: Item): Item => {
    const tells = (value: unknown) => typeof value === "string" && (covers(value) || masked(value) !== value);
    const secretKeys = item.among === RULES ? [] : [...item.values.keys()].filter((key) => tells(item.values.get(key)));
    const isSecret = item.ship ? covers(item.name) : !!item.list && secretKeys.length > 0;
    return isSecret ? Object.assign(item, { isSecret }) : Object.assign(item, { secretKeys });
  };

/** `unrecorded` runs work that visits every cell but depends on no result. */
export function contentsOf({ book, template }: Opened, unrecorded = <T>(work: () => T) => work()): Contents {
  const names = new Names(book);
  // An older Fleet has nothing but its list, and each of its many rows has formulas of its own.
  const sheets = template.sheets.filter(({ lists }) => lists.every(({ name }) => name !== FLEET.formerName));
  const placed = unrecorded(() => placements(names, { ...template, sheets }));
  const meaning = meaningAmong(placed);
  const departures = (placement?: Placement): [Entries, ...Entries[]] | [] =>
    placement
      ? unrecorded(() => [
          together(alteredOn(placement, names, meaning), strayNames(placement, names)),
          notesOn(placement, names, meaning),
        ])
      : [];
  const placedAs = (name: string) =>
    placed.filter(({ plan, scope }) => plan.name === name && !(scope && plan.lists.length > 0));

  const plans = GAMES.flatMap(sheetsOf);
  const ships = placedAs(SHIP_SHEETS).map((placement): Item => {
    const { name: sheet } = placement.sheet;
    const ship = shipFrom(named(names, shipNameOf, sheet), usualExtraIn(names), together(...departures(placement)));
    const item = { ...ship, among: SHIP_SHEETS, where: `Sheet: ${sheet}`, sheet, isFirst: !placement.scope };
    return hasAlterations(item) ? withMismatch(item, book, (design) => checkShipSheet(book, sheet, design)) : item;
  });
  const others = [...plans, ...template.sheets.filter(({ name }) => name === "About"), ...RETIRED]
    .filter(({ name }) => name !== SHIP_SHEETS && name !== RULES)
    .flatMap((plan) => {
      const own = placedAs(plan.name);
      return [...(own.some(({ scope }) => !scope) ? [] : [undefined]), ...own].map((placement) =>
        sheetItem(plan, names, placement, departures(placement)),
      );
    });
  const contents: Contents = { items: [], unread: new Set(), remarks: [] };
  const madeLists = template.sheets.flatMap(({ lists }) => lists);
  const overrides: Overrides = new Map();
  const campaign = isOlder(book) ? attempt(() => upgradedCampaign(names, placed)) : undefined;
  const rows = plans
    .flatMap(({ lists }) => lists)
    .filter((list) => !Object.values(CATALOGUE_LISTS).includes(list))
    .flatMap((list) => {
      const made = madeLists.find(({ name }) => name === list.name || name === list.formerName);
      const { value = [], error } = attempt(() => {
        if (!made && !(campaign && list === ROSTER)) return rowsWithout(names, list);
        if (campaign && CAMPAIGN_LISTS.includes(list)) {
          if (campaign.error) throw campaign.error;
          return upgradedRows(names, list, made, meaning, campaign.value.lists.get(list.name));
        }
        if (list !== FLEET) return rowsOf(names, list, made!, meaning, overrides);
        return shipsOfFleet(
          names,
          made!,
          meaning,
          others.find(({ name }) => name === "Fleet"),
        );
      });
      if (error && !contents.remarks.includes(error.message)) contents.remarks.push(error.message);
      if (error) contents.unread.add(list.name);
      return value;
    });

  const rules = rulesOf(names, overrides, contents.remarks, meaning, departures(placedAs(RULES)[0]));
  const logs = heldLogs(book, (error) => contents.remarks.push(error.message));
  const ours = [
    ...placed.filter(({ plan, scope }) => !(scope && plan.lists.length > 0)).map(({ sheet }) => sheet),
    ...[FLEET, EXTRAS, REVISIONS].flatMap((list) => placeOfList(names, list)?.sheet ?? []),
    ...logs.map(({ sheet }) => sheet),
  ];
  const revisions = attempt(() => readRevisions(book, ALL_CONSTANTS).revisions).value ?? [];
  const isShip = ({ ship }: Item) => !!ship;
  const items = [
    ...ships,
    ...rows.filter(isShip),
    rules,
    ...others,
    ...rows.filter((row) => !isShip(row)),
    ...peopleToCome(names),
  ];
  return {
    ...contents,
    items: withIdentities(book, items, campaign?.value?.ids).map(markingSecrets(readSecrets(book))),
    whole: { book, edition: editionOf(names), meaning, logs, own: ownSheetsOf(names, ours), revisions },
  };
}

const ofShip = (ship: Item, rules: Item): Contents => ({
  items: [ship, rules],
  unread: new Set(),

  remarks: [],
});

export const LINK = "Link";

export function contentsOfDesign(design: Design, where = "Design file"): Contents {
  const { houseRules } = design;
  const rules = rulesFrom(
    (name) => (name in houseRules ? { cell: { value: houseRules[name] } } : undefined),
    clubRulesOf(design),
    rowsOfDesign(design),
  );
  return ofShip(
    {
      ...shipOfDesign(design, where),
      isSecret: isMarked(design.secret),
      isSilentOn: (key) => key === ID_KEY || (where === LINK && (key === "refereeNotes" || key === "secret")),
    },
    { ...rules, isSilentOn: isUnusedBy(design) },
  );
}

export const rulesIn = ({ items }: Contents) => items.find(({ among }) => among === RULES)!;

/** One ship of a workbook and its rules, to compare with a design, which has no notes in its margins. */
export function only(contents: Contents, ship: Item): Contents {
  const bare = (item: Item) => ({ ...item, values: new Map([...item.values].filter(([key]) => !/^note\./.test(key))) });
  return ofShip({ ...bare(ship), among: SHIP_SHEETS, isFirst: true }, bare(rulesIn(contents)));
}
