/** Any ship of a workbook, as the players know it. */
import { InputError, tidy } from "../../../lib/fields/kinds";
import { isMarked } from "../../../lib/fields/secret";
import { quoted, someOf } from "../../../lib/text/words";
import type { Book } from "../../../workbook/model/book";
import { GAME, type PublicCondition } from "../../campaign/rules/condition";
import { aboard, type CrewMember } from "../../campaign/rules/crew";
import { publicRows } from "../../campaign/rules/journal";
import { called } from "../../campaign/rules/roster";
import { woundsOf } from "../../campaign/rules/wounds";
import {
  Campaign,
  campaignShip,
  conditionIn,
  designNow,
  homesOf,
  publicConditionOf,
  readCampaign,
  shipAt,
} from "../../campaign/sheets/campaign";
import { Entered } from "../../campaign/sheets/journalRows";
import { CONSTANTS } from "../../catalogue/constants";
import type { Strike } from "../../deckplan/rules/hits";
import { unrepairedStrikes } from "../../deckplan/rules/unrepaired";
import type { Home } from "../../fleet/sheets/campaignIds";
import { readFleet } from "../../fleet/sheets/fleet";
import { keepingSecrets, readSecrets } from "../../fleet/sheets/secrets";
import { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { nameOn, readDesign, shipSheets } from "../../ship/sheets/readDesign";

export interface FoundShip extends Home {
  design: Design;
  /** Its name in the campaign, if no sheet or row has its design. */
  playedAs?: string;
}

/** A ship that has not been read yet, so that a fault in one need not stop the others. */
export interface Wanted extends Home {
  name: string;
  read(): FoundShip;
}

function inCampaign(book: Book, campaign: Campaign, entry: Entered): FoundShip {
  const design = designNow(book, entry);
  if (design) return { ...homesOf(book, entry)[0], design: { ...design, name: entry.name } };
  return { design: campaignShip(book, campaign, entry.name).design, playedAs: entry.name };
}

/** Those that have joined the campaign, and are not wrecked as far as the players know. */
export function shipsInPlay(book: Book): Wanted[] {
  const campaign = readCampaign(book);
  const known = { ...campaign, journal: publicRows(campaign.journal) };
  return campaign.ships
    .filter(({ name }) => conditionIn(campaign, name) && !conditionIn(known, name)?.isWrecked)
    .map((entry) => ({ ...homesOf(book, entry)[0], name: entry.name, read: () => inCampaign(book, campaign, entry) }));
}

/** By the name of its sheet, or its own. A ship on a sheet comes before its saved copy in the Fleet. */
export function shipCalled(book: Book, name: string, constants = CONSTANTS, sheets = shipSheets(book)): FoundShip {
  const isIt = (other: string) => tidy(other) === tidy(name);
  const several = (where: string) =>
    new InputError(`More than one ship is called ${quoted(name)}, ${where}. Rename one, or give its sheet's name.`);
  const named = sheets.filter((sheet) => isIt(nameOn(book, sheet)));
  const [sheet, another] = named.length === 1 || !sheets.some(isIt) ? named : sheets.filter(isIt);
  if (another) throw several(`on the sheets ${someOf(named)}`);
  if (sheet) return { sheet, design: readDesign(book, sheet, constants) };

  const { ships, faults } = readFleet(book, constants);
  const [ship, twin] = ships.filter(({ design }) => isIt(shipName(design)));
  if (twin) throw several("in the Fleet");
  if (ship) return { row: ship.row, design: ship.checked() };

  const campaign = readCampaign(book);
  const entry = called(campaign.ships, name);
  if (entry) return inCampaign(book, campaign, entry);
  const { covers } = readSecrets(book);
  const others = new Set([...sheets.map((each) => nameOn(book, each)), ...ships.map(({ design }) => shipName(design))]);
  const hint = faults[0]
    ? `A row of the Fleet cannot be read. ${faults[0].message}`
    : `It has ${someOf(
        [...others].filter((each) => !covers(each)),
        10,
      )}.`;
  throw new InputError(`This workbook has no ship called ${quoted(name)}. ${hint}`);
}

export interface Handout {
  /** It has the mark if it is secret. */
  design: Design;
  condition?: PublicCondition;
  crew?: CrewMember[];
  /** For its deck plan. */
  strikes?: Strike[];
}

/** Its condition and its crew's wounds are the sums of the rows that are not secret. */
export function handoutOf(
  book: Book,
  found: FoundShip,
  campaign = readCampaign(book),
  secrets = readSecrets(book),
): Handout {
  const design = keepingSecrets(found.design, secrets);
  const entry = found.playedAs ? called(campaign.ships, found.playedAs) : shipAt(book, campaign.ships, found);
  if (!entry) return { design };
  const journal = publicRows(campaign.journal);
  const condition = publicConditionOf(journal, entry.name, design);
  const crew = aboard(campaign.crew, entry)
    .filter(({ name }) => isMarked(design.secret) || !secrets.covers(name))
    .map((member) => ({ ...member, wounds: woundsOf(journal, GAME, member.name) }));
  const strikes = unrepairedStrikes(journal, entry.name);
  return {
    design,
    condition: condition && { ...condition, place: secrets.masked(condition.place) },
    ...(crew.length > 0 && { crew }),
    ...(strikes.length > 0 && { strikes }),
  };
}
