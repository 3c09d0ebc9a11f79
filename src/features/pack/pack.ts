/** The table pack: an evening's handouts as one printable file. The referee's pages come last, and only if asked for. */
import { hexSheet, recordSheet } from "../../games/ether/handouts";
import { openingPosition } from "../../games/ether/rules/battle";
import { FLYERS, readDuelSetup } from "../../games/ether/sheets/duel";
import { attempt } from "../../lib/attempt";
import { InputError } from "../../lib/fields/kinds";
import { isMarked } from "../../lib/fields/secret";
import { keysOf } from "../../lib/records";
import { page } from "../../lib/text/blocks";
import { tag, type Markup } from "../../lib/text/markup";
import { counted } from "../../lib/text/words";
import { hasList } from "../../workbook/lists/listInBook";
import { Book } from "../../workbook/model/book";
import { readCampaign } from "../campaign/sheets/campaign";
import { rulesOf } from "../catalogue/constants";
import { planPages } from "../deckplan/drawing/plan";
import { hitsOn } from "../deckplan/rules/hits";
import { readSecrets } from "../fleet/sheets/secrets";
import { cardMarkup, htmlFile } from "../handouts/rules/cardPage";
import { Handout, handoutOf, shipsInPlay, Wanted } from "../handouts/sheets/handout";
import { publicPart } from "../ship/rules/publicDesign";
import { shipName } from "../ship/rules/record";
import { BLANK_SHIP } from "../ship/rules/samples";
import { readClubRules } from "../ship/sheets/clubRules";
import { nameOn, readDesign, shipInView } from "../ship/sheets/readDesign";
import { blankRecord } from "./blankRecord";
import { screenPage } from "./screen";
import { PACK_STYLE } from "./style";
import { itineraryPage, logPage } from "./voyage";

/** In the order that they print. */
export const PACK_PARTS = {
  cards: "Ship cards",
  plans: "Deck plans",
  itinerary: "The itinerary",
  log: "The last session's log",
  duel: "Duel record sheets and a hex sheet",
  blank: "A blank design record",
};

const PACK_TITLE = "Table pack";

export type PackPart = keyof typeof PACK_PARTS;

/** Each ship takes a page or two, and a longer pack is slow to print. */
export const MOST_IN_A_PACK = 40;

export interface Evening {
  /** A design file has none. */
  book?: Book;
  ships: Wanted[];
  parts: readonly PackPart[];
  /** Adds the screen, and the pages about secret ships. */
  forReferee?: boolean;
}

interface Page {
  markup: Markup;
  isSecret?: boolean;
}

/** Those that this workbook, or a design alone, could have. */
export const partsOffered = (book?: Book) =>
  keysOf(PACK_PARTS).filter((part) =>
    part === "duel" ? book && hasList(book, FLYERS) : book || !["itinerary", "log"].includes(part),
  );

/** The ship in view, and the campaign's. */
export function usualShips(book: Book, sheet = shipInView(book)): Wanted[] {
  const inPlay = shipsInPlay(book);
  const inView = { sheet, name: nameOn(book, sheet), read: () => ({ sheet, design: readDesign(book, sheet) }) };
  return inPlay.some((ship) => ship.sheet === sheet) ? inPlay : [inView, ...inPlay];
}

function duelPages(book: Book): Page[] {
  const [{ flyers, rules }, { covers }] = [openingPosition(readDuelSetup(book)), readSecrets(book)];
  return [
    ...flyers.map((flyer) => ({ markup: recordSheet(flyer, rules), isSecret: covers(flyer.name) })),
    { markup: hexSheet(rules) },
  ];
}

function pagesOfShip(part: "cards" | "plans", { design, condition, crew = [], strikes }: Handout): Page[] {
  const ship = publicPart(design);
  const markups =
    part === "cards"
      ? [cardMarkup(ship, condition, crew)]
      : planPages(ship, hitsOn(ship, strikes)).map((plan) => page(tag("div", { class: "plan" }, plan)));
  return markups.map((markup) => ({ markup, isSecret: isMarked(design.secret) }));
}

/** `leftOut` says why any part that was asked for is missing. */
export function tablePack({ book, ships, parts, forReferee }: Evening): { html: string; leftOut: string[] } {
  if (ships.length > MOST_IN_A_PACK)
    throw new InputError(`A pack holds at most ${MOST_IN_A_PACK} ships, and this has ${ships.length}. Choose fewer.`);
  const known = book && ([readCampaign(book), readSecrets(book)] as const);
  const leftOut: string[] = [];
  const handouts = ships.flatMap(({ name, read }): Handout[] => {
    const { value: ship, error } = attempt(read);
    if (error) return (leftOut.push(`${name}: ${error.message}`), []);
    return [book && known ? handoutOf(book, ship, ...known) : ship];
  });
  const first = handouts[0]?.design ?? BLANK_SHIP;
  const made = (part: PackPart, what: string, make: () => Page[]): Page[] => {
    const { value = [], error } = parts.includes(part) ? attempt(make) : {};
    if (error) leftOut.push(`${what}: ${error.message}`);
    return value;
  };
  const ofBook = (part: PackPart, make: (open: Book) => Page[]) =>
    made(part, PACK_PARTS[part], () => {
      if (!book) throw new InputError("That needs a workbook.");
      return make(book);
    });
  const rules = rulesOf(book ? readClubRules(book) : first);
  const pages = [
    ...handouts.flatMap((ship) => [
      ...made("cards", `The card of ${shipName(ship.design)}`, () => pagesOfShip("cards", ship)),
      ...made("plans", `The deck plan of ${shipName(ship.design)}`, () => pagesOfShip("plans", ship)),
    ]),
    ...ofBook("itinerary", (open) => [itineraryPage(open)]),
    ...ofBook("log", (open) => [{ markup: logPage(open) }]),
    ...ofBook("duel", duelPages),
    ...made("blank", PACK_PARTS.blank, () => [{ markup: blankRecord(rules) }]),
  ];
  const [open, secret] = [pages.filter((each) => !each.isSecret), pages.filter((each) => each.isSecret)];
  if (secret.length > 0 && !forReferee)
    leftOut.push(`${counted(secret.length, "page")} about secret ships: only the referee's pack has those.`);
  const own = forReferee ? [{ markup: screenPage(first, book) }, ...secret] : [];
  if (open.length + own.length === 0) throw new InputError(["There is nothing to print.", ...leftOut].join(" "));
  const warning = tag("p", { class: "referee" }, "For the referee only");
  const sheets = [
    ...open.map(({ markup }) => tag("div", { class: "sheet" }, markup)),
    ...own.map(({ markup }) => tag("div", { class: "sheet" }, warning, markup)),
  ];
  return { html: htmlFile(PACK_TITLE, PACK_STYLE, sheets), leftOut };
}
