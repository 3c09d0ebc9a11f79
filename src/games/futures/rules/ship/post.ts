/** A ship for a forum: in Markdown, in BBCode, or laid out as the worldbook lists its own. */
import { oneOf } from "../../../../core/kinds";
import { inUnit } from "../../../../core/units";
import { counted, figure, pounds } from "../../../../core/words";
import { rulesWith } from "../figures";
import { cardOf, carriedBy, HULLS, identityOf, platingOf, rulesBearingOn } from "./card";
import type { Design } from "./design";
import { ENGINES_IN_A_PAIR } from "./engines";
import { shipName } from "./record";
import { shipResult, shownMass } from "./result";

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

interface Dialect {
  /** Makes words safe. */
  words(text: string): string;
  heading(text: string): string;
  bold(text: string): string;
  italic(text: string): string;
  list(items: string[]): string;
  quote(lines: string[]): string;
}

const MARKDOWN: Dialect = {
  // Besides its marks: what would begin a list or a rule, and an address that would become a link.
  words: (text) => text.replace(/[\\`*_[\]<>#|~&$@^]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&"),
  heading: (text) => `## ${text}`,
  bold: (text) => `**${text}**`,
  italic: (text) => `*${text}*`,
  list: (items) => items.map((item) => `- ${item}`).join("\n"),
  quote: (lines) => lines.map((line) => `> ${line}`).join("  \n"),
};

const BBCODE: Dialect = {
  // It has no escape that every forum knows. A space of no width spoils a tag, and does not show.
  words: (text) => text.replaceAll("[", "[\u200B"),
  heading: (text) => `[size=150][b]${text}[/b][/size]`,
  bold: (text) => `[b]${text}[/b]`,
  italic: (text) => `[i]${text}[/i]`,
  list: (items) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"].join("\n"),
  quote: (lines) => `[quote]${lines.join("\n")}[/quote]`,
};

function postIn({ words, heading, bold, italic, list, quote }: Dialect, design: Design): string {
  const { ship, figures, difficulties, guns, houseRules } = cardOf(design);
  const safe = (text: string) => words(oneLine(text));
  const section = (title: string, items: string[]) => items.length > 0 && `${bold(title)}\n\n${list(items)}`;
  const pairs = (all: [string, string][]) => all.map(([label, shown]) => `${label}: ${bold(shown)}`);
  const identity = safe(identityOf(design).join(" · "));
  const shots = guns.map(({ count, name, range, rate, burst, effect, wounds, vacuum, remark = "" }) => {
    const facts = [range, rate, burst && `burst ${burst}`, effect && `Effect ${effect}`, wounds].filter(Boolean);
    return `${bold(`${figure(count)} × ${name}`)}: ${facts.length > 0 ? `${facts.join(", ")}. ` : ""}In vacuum: ${vacuum.toLowerCase()}. ${remark}`.trim();
  });
  const blocks = [
    heading(safe(shipName(design))),
    identity && italic(identity),
    `${bold(pounds(ship.totalCost))}. ${HULLS[design.hull]} hull, in ${platingOf(design)}. ${safe(carriedBy(design).join(", "))}.`,
    section("In play", pairs([...figures, ["Charge", counted(design.enduranceWeeks, "week")]])),
    section("Difficulties", pairs(difficulties)),
    section("Guns", shots),
    section("Warnings", ship.warnings.map(safe)),
    section("House rules", houseRules.map(safe)),
    design.notes?.trim() && quote(design.notes.trim().split("\n").map(safe)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function asInTheBook(design: Design): string {
  const { type, owner, year, flag, base, hull, notes } = design;
  const rules = rulesWith(design.houseRules);
  const ship = shipResult(design, rules);
  const line = (...phrases: (string | number | false | undefined)[]) => oneLine(phrases.filter(Boolean).join(", "));
  const crystals = design.enginePairs * ENGINES_IN_A_PAIR + design.spareCrystals;
  const houseRules = rulesBearingOn(design);
  const lines = [
    shipName(design),
    line(type, owner && `owner ${owner}`, year && `completed ${year}`),
    line(flag, base && `base ${base}`),
    line(...carriedBy(design)),
    line(`Hull ${HULLS[hull].toLowerCase()}`, platingOf(design)),
    line(`Volume ${inUnit(ship.volume, "cubic yards")}`, `mass ${shownMass(ship.mass, rules)}`, `BODY ${ship.body}`),
    ship.airDifficulty !== null &&
      line(
        `Atmospheric speed ${inUnit(ship.airSpeed, "mph")}`,
        `difficulty modifier ${inUnit(ship.airDifficulty, "modifier")}`,
      ),
    line(
      `Engine crystals ${pounds(ship.crystalCost)} (x${figure(crystals)})`,
      `service life ${inUnit(ship.crystalLifeMonths, "months")}`,
      `max ${figure(design.maxAcceleration, 3)}g`,
    ),
    line(
      `Engine cores ${counted(design.enduranceWeeks, "week")} capacity`,
      `recharge cost ${pounds(ship.rechargeCost)}`,
    ),
    `${line(`Cost ${pounds(ship.totalCost)}`, `operating cost ${pounds(ship.monthlyCost)} per month`)}.`,
    houseRules.length > 0 && `House rules: ${houseRules.join(" ")}`,
    notes?.trim(),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

export const POSTS = {
  markdown: (design: Design) => postIn(MARKDOWN, design),
  bbcode: (design: Design) => postIn(BBCODE, design),
  book: asInTheBook,
};

export const POST_STYLE = oneOf(["markdown", "bbcode", "book"], { markdown: ["md"] });
