/** Reads a campaign from the workbook. */
import { InputError } from "../../../lib/fields/kinds";
import { isFormat1 } from "../../../workbook/formats/format1";
import { ListInBook } from "../../../workbook/lists/listInBook";
import { readList } from "../../../workbook/lists/readList";
import type { Book } from "../../../workbook/model/book";
import { hasTemplate } from "../../../workbook/model/identity";
import { Names } from "../../../workbook/model/names";
import { readFleet } from "../../fleet/sheets/fleet";
import { under, type Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { SAMPLES } from "../../ship/rules/samples";
import { readClubRules } from "../../ship/sheets/clubRules";
import { nameOn, readDesign, shipSheets } from "../../ship/sheets/readDesign";
import { conditionOf, GAME, type ShipRow } from "../rules/condition";
import { type CrewMember } from "../rules/crew";
import { isNamed, rowsAbout, woundsOf, type Dated } from "../rules/journal";
import { type CampaignShip } from "../rules/rows";
import { CAMPAIGN_SHIPS, CREW, SHIPS_JOURNAL } from "./campaignSheet";
import { orderProblems, unowned } from "./journalChecks";
import { readRowsOf } from "./journalRows";

export { SHIPS_JOURNAL };

export interface Campaign {
  journal: Dated<ShipRow>[];
  /** Those that the Campaign sheet lists. */
  ships: { name: string; hands?: number }[];
  crew: CrewMember[];
}

export const NO_CAMPAIGN: Campaign = { journal: [], ships: [], crew: [] };

export function readCampaign(book: Book): Campaign {
  if (!hasTemplate(book) || isFormat1(new Names(book))) return NO_CAMPAIGN;
  const journal = readRowsOf(book, SHIPS_JOURNAL);
  const [problem] = orderProblems(new ListInBook(book, SHIPS_JOURNAL), journal);
  if (problem) throw problem;
  const crew = readList(book, CREW).map((member) => ({ ...member, wounds: woundsOf(journal, GAME, member.name) }));
  return { journal, ships: readList(book, CAMPAIGN_SHIPS), crew };
}

/** For a card or a link, which cannot warn that a row with no Who may be missing from its sums. */
export function readWholeCampaign(book: Book): Campaign {
  const campaign = readCampaign(book);
  const [problem] = campaign.journal.length > 0 ? unowned(new ListInBook(book, SHIPS_JOURNAL)) : [];
  if (problem) throw problem;
  return campaign;
}

/** A ship is in the campaign from the row that gives it engines or stores. Others may be named in the journal, and have none. */
export function conditionIn({ journal }: Pick<Campaign, "journal">, name: string) {
  const rows = rowsAbout(journal, GAME, name);
  if (!rows.some(({ workingPairs = 0, supplies = 0, charge = 0 }) => Math.max(workingPairs, supplies, charge) > 0))
    return undefined;
  return conditionOf(journal, name);
}

/** The journal knows a ship by its name. Ship sheets are searched first, then the Fleet, then the book's ships. */
export function designNamed(book: Book, name: string): Design | undefined {
  const hasName = (design: Design) => isNamed(shipName(design), name);
  const onSheet = shipSheets(book).find((sheet) => isNamed(nameOn(book, sheet), name));
  if (onSheet) return readDesign(book, onSheet);
  const inFleet = readFleet(book).ships.find(({ design }) => hasName(design));
  const published = SAMPLES.find(({ design }) => hasName(design));
  return inFleet?.checked() ?? (published && under(published.design, readClubRules(book)));
}

export function campaignShip(book: Book, campaign: Campaign, name: string): CampaignShip {
  const [design, condition] = [designNamed(book, name), conditionIn(campaign, name)];
  if (!design)
    throw new InputError(
      `No ship on a sheet or in the Fleet is called ${name}. If it has been renamed, give its new name below.`,
    );
  if (!condition)
    throw new InputError(
      `The journal has no row that gives ${name} engines or stores. Add it to the campaign. If you changed this name by hand, type the old one again and rename the ship below.`,
    );
  return { design, condition, hands: campaign.ships.find((ship) => isNamed(ship.name, name))?.hands };
}
