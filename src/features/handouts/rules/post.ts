/** A ship for a forum: in Markdown, in BBCode, or laid out as the worldbook lists its own. */
import { oneOf } from "../../../lib/fields/kinds";
import { BBCODE, MARKDOWN, oneLine, type Dialect } from "../../../lib/text/dialects";
import { inUnit } from "../../../lib/text/units";
import { capitalised, counted, formatNumber, pounds } from "../../../lib/text/words";
import { rulesOf } from "../../catalogue/constants";
import type { Design } from "../../ship/rules/design";
import { handedOut } from "../../ship/rules/publicDesign";
import { rulesHeading, shipName } from "../../ship/rules/record";
import { shipResult, shownMass } from "../../ship/rules/result";
import { ENGINES_IN_A_PAIR } from "../../ship/rules/ship";
import { cardOf, carriedBy, hullWords, identityOf, platingOf, rulesAffecting } from "./cardContents";

function postIn({ words, heading, bold, italic, list, quote }: Dialect, design: Design): string {
  const { ship, statistics, difficulties, guns, houseRules } = cardOf(design);
  const safe = (text: string) => words(oneLine(text));
  const section = (title: string, items: string[]) => items.length > 0 && `${bold(title)}\n\n${list(items)}`;
  const pairs = (all: [string, string][]) => all.map(([label, shown]) => `${label}: ${bold(shown)}`);
  const identity = safe(identityOf(design).join(" · "));
  const shots = guns.map(({ count, name, range, rate, burst, effect, wounds, vacuum, remark }) => {
    const facts = [range, rate, burst && `burst ${burst}`, effect && `Effect ${effect}`, wounds].filter(Boolean);
    const about = [facts.length > 0 && `${facts.join(", ")}.`, `In vacuum: ${vacuum.toLowerCase()}.`, remark];
    return `${bold(safe(`${formatNumber(count)} × ${name}`))}: ${safe(about.filter(Boolean).join(" "))}`;
  });
  const blocks = [
    heading(safe(shipName(design))),
    identity && italic(identity),
    `${bold(pounds(ship.totalCost))}. ${safe(capitalised(hullWords(design)))} hull, in ${platingOf(design)}. ${safe(carriedBy(design).join(", "))}.`,
    section("Game statistics", pairs([...statistics, ["Charge", counted(design.enduranceWeeks, "week")]])),
    section("Difficulties", pairs(difficulties)),
    section("Guns", shots),
    section("Warnings", ship.warnings.map(safe)),
    section(safe(rulesHeading(design)), houseRules.map(safe)),
    design.notes?.trim() && quote(design.notes.trim().split("\n").map(safe)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function asInTheBook(design: Design): string {
  const { type, owner, year, flag, base, notes } = design;
  const rules = rulesOf(design);
  const ship = shipResult(design, rules);
  const line = (...phrases: (string | number | false | undefined)[]) => oneLine(phrases.filter(Boolean).join(", "));
  const crystals = design.enginePairs * ENGINES_IN_A_PAIR + design.spareCrystals;
  const houseRules = rulesAffecting(design);
  const lines = [
    shipName(design),
    line(type, owner && `owner ${owner}`, year && `completed ${year}`),
    line(flag, base && `base ${base}`),
    line(...carriedBy(design)),
    line(`Hull ${hullWords(design).toLowerCase()}`, platingOf(design)),
    line(`Volume ${inUnit(ship.volume, "cubic yards")}`, `mass ${shownMass(ship.mass, rules)}`, `BODY ${ship.body}`),
    ship.airDifficulty !== null &&
      line(
        `Atmospheric speed ${inUnit(ship.airSpeed, "mph")}`,
        `difficulty modifier ${inUnit(ship.airDifficulty, "modifier")}`,
      ),
    line(
      `Engine crystals ${pounds(ship.crystalCost)} (x${formatNumber(crystals)})`,
      `service life ${inUnit(ship.crystalLifeMonths, "months")}`,
      `max ${formatNumber(design.maxAcceleration, 3)}g`,
    ),
    line(
      `Engine cores ${counted(design.enduranceWeeks, "week")} capacity`,
      `recharge cost ${pounds(ship.rechargeCost)}`,
    ),
    `${line(`Cost ${pounds(ship.totalCost)}`, `operating cost ${pounds(ship.monthlyCost)} per month`)}.`,
    houseRules.length > 0 && oneLine(`${rulesHeading(design)}${design.club ? "." : ":"} ${houseRules.join(" ")}`),
    notes?.trim(),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

export const POSTS = {
  markdown: (design: Design) => postIn(MARKDOWN, handedOut(design)),
  bbcode: (design: Design) => postIn(BBCODE, handedOut(design)),
  book: (design: Design) => asInTheBook(handedOut(design)),
};

export const POST_STYLE = oneOf(["markdown", "bbcode", "book"], { markdown: ["md"] });
