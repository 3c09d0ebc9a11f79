/** A ship's card, as HTML that needs nothing else. */
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { boxes, header, page, pairs, ruled, section } from "../../../lib/text/blocks";
import { Markup, tag, type Content } from "../../../lib/text/markup";
import { capitalised, formatNumber, pounds, signed } from "../../../lib/text/words";
import { STOCKS, type PublicCondition } from "../../campaign/rules/condition";
import { whereabouts } from "../../campaign/rules/conditionInWords";
import { CREW_FIELDS, CrewMember, SKILLS } from "../../campaign/rules/crew";
import { Rules, rulesOf } from "../../catalogue/constants";
import { WORLDBOOK } from "../../catalogue/source";
import { plateOf } from "../../ship/drawing/plate";
import type { Design } from "../../ship/rules/design";
import { handedOut } from "../../ship/rules/publicDesign";
import { rulesHeading, shipName } from "../../ship/rules/record";
import { cardOf, carriedBy, hullWords, identityOf, MOST_BOXES, platingOf, type Store } from "./cardContents";
import { CARD_STYLE } from "./cardStyle";

type Card = ReturnType<typeof cardOf>;

function gunTable(guns: Card["guns"]): Markup {
  const headings = ["Weapon", "Range", "Rate of fire", "Burst", "Effect", "Wounds", "In vacuum"];
  const rows = guns.map(({ count, name, range, rate, burst, effect, wounds, vacuum, remark }) => {
    const figures = [range, rate, burst, effect, wounds];
    const hasFigures = figures.some(Boolean);
    const line = tag(
      "tr",
      {},
      tag("th", { scope: "row" }, `${formatNumber(count)} × ${name}`),
      hasFigures
        ? figures.map((each, index) => tag("td", { title: headings[index + 1] }, each))
        : tag("td", { colspan: 5 }, remark),
      tag("td", { title: headings.at(-1) }, vacuum),
    );
    const under = tag("tr", {}, tag("td", { colspan: headings.length }, tag("small", {}, remark)));
    return tag("tbody", {}, line, hasFigures && remark && under);
  });
  return tag(
    "table",
    {},
    tag(
      "thead",
      {},
      tag(
        "tr",
        {},
        headings.map((each) => tag("th", { scope: "col" }, each)),
      ),
    ),
    rows,
  );
}

function storeLine({ label, amount, boxes: count, each, isHouseDefault }: Store): [Content, Content] {
  const name = `${label}: ${formatNumber(amount)}${isHouseDefault ? "*" : ""}`;
  return [[name, each > 1 && tag("small", {}, ` (${formatNumber(each)} to a box)`)], boxes(count)];
}

/** The rules set no limit to hull or engine damage, so those tracks always have boxes to spare. */
function damageTrack({ enginePairs }: Design, condition?: PublicCondition): Markup {
  const track = (key: "hullDamage" | "engineDamage" | "pairsLost", room: (now: number) => number): [string, Markup] => {
    const now = Math.max(0, condition?.[key] ?? 0);
    return [STOCKS[key].label, boxes(Math.min(MOST_BOXES, room(now)), now)];
  };
  const open = (least: number) => (now: number) => Math.max(least, 5 * Math.ceil((now + 3) / 5));
  return pairs([track("hullDamage", open(10)), track("engineDamage", open(5)), track("pairsLost", () => enginePairs)]);
}

/** With nobody listed, it has lines to write on. */
function crewTable(crew: CrewMember[], { voyage }: Rules): Content {
  const { critical, killed } = voyage.hurts;
  const wounds = (count = 0) => boxes(Math.min(killed, MOST_BOXES), count);
  const blank = upTo(Math.max(0, 3 - crew.length)).map((): Partial<CrewMember> => ({}));
  const skills = ["body", ...keysOf(SKILLS)] as const;
  return ruled(
    ["Name", ...skills.map((key) => CREW_FIELDS[key].label), `Wounds: ${critical} stop work, ${killed} kill*`],
    [...crew, ...blank].map((member) => [member.name, ...skills.map((key) => member[key]), wounds(member.wounds)]),
  );
}

/** With no `crew`, the card has no table of them. */
export function cardMarkup(design: Design, condition?: PublicCondition, crew?: CrewMember[]): Markup {
  const { ship, statistics, difficulties, aWeek, guns, stores, standing, houseRules } = cardOf(design, condition);
  return page(
    header(shipName(design), identityOf(design).join(" · "), pounds(ship.totalCost)),
    // The crew take the cutaway's room.
    ...(["wide", "narrow"] as const).map((width) =>
      tag("div", { class: width }, plateOf(design, { width, isCut: !crew })),
    ),
    tag(
      "p",
      { class: "aboard" },
      tag("b", {}, `${capitalised(hullWords(design))} hull, in ${platingOf(design)}. `),
      `${carriedBy(design).join(", ")}.`,
    ),
    condition &&
      standing &&
      section("statistics condition", `Current condition: ${whereabouts(condition)}`, pairs(standing)),
    section("statistics", "Game statistics", pairs(statistics)),
    section(
      "difficulties",
      "Difficulties",
      pairs(difficulties),
      tag("small", {}, `Navigation is ${signed(aWeek)} for each week in flight.`),
    ),
    guns.length > 0 && section("guns", "Guns", gunTable(guns)),
    crew && section("crew", "Crew", crewTable(crew, rulesOf(design))),
    section("damage", "Damage", damageTrack(design, condition)),
    section(
      "stores",
      "To tick off",
      pairs(stores.map(storeLine)),
      (crew || stores.some((each) => each.isHouseDefault)) &&
        tag("small", {}, "* A house default: the book gives no number."),
    ),
    houseRules.length > 0 && section("rules", rulesHeading(design), tag("p", {}, houseRules.join(" "))),
    design.notes?.trim() && section("notes", "Notes", tag("p", {}, design.notes.trim())),
    tag("footer", {}, `For ${WORLDBOOK.title}, by ${WORLDBOOK.author}. Made with Astrowright, an unofficial work.`),
  );
}

/** A file that needs nothing else. */
export function htmlFile(title: string, style: string, contents: Content): string {
  const meta = [
    tag("meta", { charset: "utf-8" }),
    tag("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
  ];
  const head = tag("head", {}, meta, tag("title", {}, title), tag("style", {}, new Markup(style)));
  return `<!doctype html>\n${tag("html", { lang: "en-GB" }, head, tag("body", {}, tag("main", {}, contents))).text}\n`;
}

export const cardPage = (design: Design, condition?: PublicCondition, crew?: CrewMember[]) =>
  htmlFile(shipName(design), CARD_STYLE, cardMarkup(handedOut(design), condition, crew));
