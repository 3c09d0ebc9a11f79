/** The referee's screen: the contest table, the Difficulties, the house rules and the secrets. */
import { attempt } from "../../lib/attempt";
import { shownDate } from "../../lib/dates/dates";
import { upTo } from "../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../lib/records";
import { HouseRules, rowsOf, type Table } from "../../lib/rules/constants";
import { header, page, pairs, ruled, section } from "../../lib/text/blocks";
import { tag, type Content, type Markup } from "../../lib/text/markup";
import { inUnit } from "../../lib/text/units";
import { counted, listOf, sentence } from "../../lib/text/words";
import { Book } from "../../workbook/model/book";
import { GAME, PublicCondition } from "../campaign/rules/condition";
import { changesInWords } from "../campaign/rules/conditionInWords";
import { CREW_FIELDS, SKILLS } from "../campaign/rules/crew";
import { isSecret, publicRows } from "../campaign/rules/journal";
import { crystalSecret } from "../campaign/rules/time";
import { woundsOf } from "../campaign/rules/wounds";
import { campaignShip, conditionIn, publicConditionOf, readCampaign } from "../campaign/sheets/campaign";
import { Rules, rulesOf } from "../catalogue/constants";
import { ABOARD, COURSE, HAZARDS, HURTS, NAVIGATION, RAMMING, REFITS, SERVICING } from "../catalogue/encounterTables";
import { ClubRules } from "../catalogue/rows";
import { WORLDBOOK } from "../catalogue/source";
import { targetOf } from "../encounters/rules/contest";
import { readFleet } from "../fleet/sheets/fleet";
import { readSecrets } from "../fleet/sheets/secrets";
import { cardOf } from "../handouts/rules/cardContents";
import { Design } from "../ship/rules/design";
import { clubTitle, shipName } from "../ship/rules/record";
import { readClubRules } from "../ship/sheets/clubRules";
import { readInputs, shipSheets } from "../ship/sheets/readDesign";
import { ALL_CONSTANTS } from "../template/allGames";

/** More would not fit across the page. */
const MOST_RATINGS = 20;

function contestTable({ voyage: { contest } }: Rules): Content {
  const ratings = upTo(Math.min(contest.edge, MOST_RATINGS)).map((index) => index + 1);
  const rows = ratings.map((attack) => [
    attack,
    ...ratings.map((defence) => targetOf({ attack, defence }, contest) || "–"),
  ]);
  return [
    ruled(["", ...ratings], rows, "contest"),
    tag(
      "small",
      {},
      `The attack is down the side, and the defence or Difficulty along the top. Roll this or less on 2D6. For wounds and damage, a failure is column A and a success is B, or C if it is no more than the number divided by ${contest.best}.`,
    ),
  ];
}

const TABLES: Table[] = [NAVIGATION, COURSE, ABOARD, SERVICING, REFITS, RAMMING, HAZARDS, HURTS];

function difficulties(table: Table, house: HouseRules): Markup {
  const labels = Object.values(table.columns).map(({ label }) => label);
  const values = rowsOf(table)[0]!.map(({ name, value, unit, authority }, index): [string, string] => [
    labels[index]!,
    `${inUnit(house[name] ?? value, ["Difficulty", "wounds"].includes(unit) ? "" : unit)}${name in house ? "†" : authority === "house default" ? "*" : ""}`,
  ]);
  return tag("div", {}, tag("h3", {}, table.title), pairs(values));
}

function houseRules(club: ClubRules): string[] {
  return entriesOf(club.houseRules).flatMap(([name, value]) => {
    const usual = ALL_CONSTANTS.get(name);
    return usual ? `${usual.label} is ${value}, and not ${usual.value}.` : [];
  });
}

type Secret = [about: string, words: string];

const notesOn = (designs: Design[]): Secret[] => [
  ...new Map(
    designs.flatMap(({ name, refereeNotes }) =>
      refereeNotes?.trim()
        ? [[`${name} ${refereeNotes}`, [shipName({ name }), refereeNotes.trim()] as Secret] as const]
        : [],
    ),
  ).values(),
];

function secretsIn(book: Book): Secret[] {
  const [campaign, { ships, covers }] = [readCampaign(book), readSecrets(book)];
  const designs = [
    ...shipSheets(book).map((sheet) => readInputs(book, sheet)),
    ...readFleet(book).ships.map(({ design }) => design),
  ];
  const crystals = campaign.ships.flatMap(({ name }): Secret[] => {
    const ship = conditionIn(campaign, name)?.hasSecret && campaignShip(book, campaign, name);
    return ship ? [[name, crystalSecret(ship, rulesOf(ship.design)).words]] : [];
  });
  const rows = campaign.journal.flatMap((row): Secret[] => {
    const words = [row.event && sentence(row.event), changesInWords({ change: row })].filter(Boolean).join(" ");
    const about = [shownDate(row.day, { dateStyle: "medium" }), row.whose].filter(Boolean).join(", ");
    return (isSecret(row) || covers(row.who)) && !["Start", "Crystal roll"].includes(row.kind ?? "") && words
      ? [[about, words]]
      : [];
  });
  const truths = campaign.ships.flatMap(({ name }): Secret[] => {
    const ship = attempt(() => campaignShip(book, campaign, name)).value;
    if (!ship || covers(name)) return [];
    const stateOf = (condition?: PublicCondition) =>
      cardOf(ship.design, condition).standing?.map((pair) => pair.join(" ")) ?? [];
    const known = publicConditionOf(campaign.journal, name, ship.design);
    const [truth, shown] = [stateOf({ ...ship.condition, awaitsRefit: !!known?.awaitsRefit }), stateOf(known)];
    const hidden = truth.filter((line) => !shown.includes(line));
    return hidden.length > 0 ? [[`${name}, in truth`, `${hidden.join("; ")}.`]] : [];
  });
  const told = publicRows(campaign.journal);
  const persons = campaign.crew.flatMap((member): Secret[] => {
    const { name, ship, wounds } = member;
    const hurt = counted(wounds, "wound");
    if (!covers(name)) {
      const known = woundsOf(told, GAME, name);
      return known === wounds ? [] : [[`${name}, in truth`, `${hurt}.`]];
    }
    const skills = (["body", ...keysOf(SKILLS)] as const).flatMap((key) =>
      member[key] === undefined ? [] : `${CREW_FIELDS[key].label} ${member[key]}`,
    );
    return [[name, sentence(["a secret person", ...(ship ? [`aboard ${ship}`] : []), ...skills, hurt].join(", "))]];
  });
  const named: Secret[] = ships.length > 0 ? [["Secret ships", `${listOf(ships, "and")}.`]] : [];
  return [...named, ...persons, ...truths, ...crystals, ...notesOn(designs), ...rows];
}

/** With no workbook, the rules and the notes are the design's. */
export function screenPage(design: Design, book?: Book): Markup {
  const club = book ? readClubRules(book, ALL_CONSTANTS) : design;
  const [rules, secrets] = [houseRules(club), book ? secretsIn(book) : notesOn([design])];
  return page(
    header("Referee's screen", clubTitle(club) || WORLDBOOK.title),
    section("contests", "The contest table", contestTable(rulesOf(club))),
    section(
      "screen",
      "Difficulties",
      tag(
        "div",
        {},
        TABLES.map((table) => difficulties(table, club.houseRules)),
      ),
      tag("small", {}, "* A house default. † A house rule."),
    ),
    section("", "House rules", tag("p", {}, rules.join(" ") || "None: every number is the book's, or our ruling.")),
    section(
      "secrets",
      "Secrets",
      secrets.length === 0 && tag("p", {}, "None."),
      secrets.map(([about, words]) => tag("p", {}, tag("b", {}, `${about}: `), words)),
    ),
  );
}
